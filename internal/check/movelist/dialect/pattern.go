package dialect

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/i18n"
)

// Pattern is a move's wording, given by the user: "ring {disk}: {from} to {to}".
type Pattern struct {
	once  *regexp.Regexp // it ends a line, so a prompt may come before it
	twice *regexp.Regexp // the line holds two moves
}

// The parts of those expressions.
const (
	anyName   = `-?[\pL\pM\pN_]+(?: [\pL\pM]+)*?` // a number or a word, with as few more words as will do
	wordStart = `(?:^|[^\pL\pN])`
	lineEnd   = `[^\pL\pN]*$`
	// betweenMoves has no colon or question mark, which would make the first move a prompt.
	betweenMoves = `[^\pL\pN:?](?:[^:?]*[^\pL\pN:?])?`
)

// ParsePattern reads wording with the fields {from} and {to}, and perhaps {disk}.
// The fields {step} and {} match anything.
func ParsePattern(phrase string) (*Pattern, error) {
	phrase = strings.TrimSpace(wording.Normal(phrase))
	if strings.Count(phrase, "{from}") != 1 || strings.Count(phrase, "{to}") != 1 || strings.Count(phrase, "{disk}") > 1 {
		return nil, errors.New("it must hold {from} and {to} once each, and may hold {disk}, as in 'ring {disk}: {from} to {to}'")
	}
	expression := "(?is)"
	done := 0
	for _, match := range regexp.MustCompile(`\{\w*\}`).FindAllStringIndex(phrase, -1) {
		start, end := match[0], match[1]
		expression += literal(phrase[done:start])
		done = end
		switch field := strings.Trim(phrase[start:end], "{}"); field {
		case "from", "to", "disk":
			expression += `(?P<` + field + `>` + anyName + `)`
		case "step", "":
			expression += `.*?`
		default:
			return nil, fmt.Errorf("there is no field {%s}; the fields are {from}, {to}, {disk}, {step} and {}", field)
		}
	}
	expression += literal(phrase[done:])
	twice, err := regexp.Compile(wordStart + expression + betweenMoves + expression)
	if err != nil {
		return nil, err
	}
	return &Pattern{once: regexp.MustCompile(expression + lineEnd), twice: twice}, nil
}

// reword returns a line that fits the pattern as the tokens of "disk 1 from A to C",
// so that nothing is left to guess. It returns nil if the line does not fit, or fits twice.
func (p *Pattern) reword(text string) (tokens []token) {
	if p == nil {
		return nil
	}
	match := p.once.FindStringSubmatch(text)
	if match == nil || p.twice.MatchString(text) {
		return nil
	}
	for _, field := range []string{"disk", "from", "to"} {
		if i := p.once.SubexpIndex(field); i >= 0 {
			name := wording.NewToken(" ", match[i])
			name.Role &= wording.PegWord // whatever else the word means, here it is a name
			tokens = append(tokens, wording.NewToken(" ", field), name)
		}
	}
	return tokens
}

// patternRoute returns the pegs of a row that was reworded, and so ends in "A to C".
func (r *row) patternRoute() route {
	target := len(r.tokens) - 1
	return r.route(target-2, target)
}

// literal matches a text whatever the amount of space in it.
func literal(text string) string {
	return regexp.MustCompile(`\s+`).ReplaceAllLiteralString(regexp.QuoteMeta(text), `\s+`)
}

// ParseIgnore reads the wording of lines that are not moves. It may come anywhere
// in a line, and {} matches anything.
func ParseIgnore(phrase string) (*regexp.Regexp, error) {
	phrase = strings.TrimSpace(wording.Normal(phrase))
	if strings.Trim(phrase, "{} ") == "" {
		return nil, errors.New("it must hold some words of the lines to ignore, as in 'Goal: {}'")
	}
	return regexp.Compile("(?is)" + strings.ReplaceAll(literal(phrase), `\{\}`, ".*"))
}

// Wordings returns the templates of the moves, as a Pattern would give them, unless one did.
func (r *Reader) Wordings() (wordings []string) {
	if r.lexer.pattern != nil {
		return nil
	}
	for _, model := range r.models {
		if phrase := i18n.Excerpt(r.asPattern(model)); !slices.Contains(wordings, phrase) {
			wordings = append(wordings, phrase)
		}
	}
	return wordings
}

// asPattern writes a move with fields for its values: "Step {}: disk {disk} from {from} to {to}".
func (g *grammar) asPattern(model route) string {
	fields := map[int]string{g.disks.find(model): "{disk}", model.peg1: "{from}", model.peg2: "{to}"}
	if model.reversed != g.backwards {
		fields[model.peg1], fields[model.peg2] = "{to}", "{from}"
	}
	text := ""
	for i, t := range model.tokens {
		isOtherValue := fields[i] == "" && !t.IsWord() && !isMarker(t)
		switch {
		case isOtherValue && i > model.peg2: // a board begins, which is not read
			return text + t.Gap + "{}"
		case isOtherValue:
			text += t.Gap + "{}"
		default:
			text += t.Gap + cmp.Or(fields[i], t.Text)
		}
	}
	ending := wording.LastGap(model.text)
	return strings.TrimSuffix(text, ending) + ending // an arrow at the end is a token as well
}

// inOwnWords undoes a row's rewording.
func (r *row) inOwnWords() *row {
	return &row{line: r.line, text: r.text, tokens: wording.Split(nil, r.text)}
}
