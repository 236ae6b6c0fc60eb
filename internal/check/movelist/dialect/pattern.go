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
type Pattern struct{ wording, twice *regexp.Regexp }

// ParsePattern reads wording with the fields {from} and {to}, and perhaps {disk}.
// The fields {step} and {} match anything.
func ParsePattern(phrase string) (*Pattern, error) {
	phrase = strings.TrimSpace(wording.Normal(phrase))
	if strings.Count(phrase, "{from}") != 1 || strings.Count(phrase, "{to}") != 1 || strings.Count(phrase, "{disk}") > 1 {
		return nil, errors.New("it must hold {from} and {to} once each, and may hold {disk}, as in 'ring {disk}: {from} to {to}'")
	}
	expression, end := "(?is)", 0
	for _, span := range regexp.MustCompile(`\{\w*\}`).FindAllStringIndex(phrase, -1) {
		expression += literal(phrase[end:span[0]])
		end = span[1]
		switch field := phrase[span[0]+1 : end-1]; field {
		case "from", "to", "disk":
			expression += `(?P<` + field + `>-?[\pL\pM\pN_]+(?: [\pL\pM]+)*?)`
		case "step", "":
			expression += `.*?`
		default:
			return nil, fmt.Errorf("there is no field {%s}; the fields are {from}, {to}, {disk}, {step} and {}", field)
		}
	}
	expression += literal(phrase[end:])
	twice, err := regexp.Compile(`(?:^|[^\pL\pN])` + expression + `[^\pL\pN:?](?:[^:?]*[^\pL\pN:?])?` + expression)
	if err != nil {
		return nil, err
	}
	return &Pattern{regexp.MustCompile(expression + `[^\pL\pN]*$`), twice}, nil
}

// reword returns a line that fits the pattern as the tokens of "disk 1 from A to C",
// so that nothing is left to guess. It returns nil if the line does not fit, or fits twice.
func (p *Pattern) reword(text string) (tokens []token) {
	if p == nil {
		return nil
	}
	at := p.wording.FindStringSubmatchIndex(text)
	if at == nil || p.twice.MatchString(text) {
		return nil
	}
	for _, field := range []string{"disk", "from", "to"} {
		if i := p.wording.SubexpIndex(field); i >= 0 {
			name := wording.NewToken(" ", text[at[2*i]:at[2*i+1]])
			name.Role &= wording.PegWord
			tokens = append(tokens, wording.NewToken(" ", field), name)
		}
	}
	return tokens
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
	for _, model := range r.models {
		fields := map[int]string{r.disks.find(model): "{disk}", model.peg1: "{from}", model.peg2: "{to}"}
		if model.reversed != r.backwards {
			fields[model.peg1], fields[model.peg2] = "{to}", "{from}"
		}
		text := ""
		end := model.gapAfter(len(model.tokens) - 1)
		for k, t := range model.tokens {
			if fields[k] == "" && !t.IsWord() && !t.Is(wording.Marker) {
				fields[k] = "{}"
			}
			text += t.Gap + cmp.Or(fields[k], t.Text)
			if k > model.peg2 && fields[k] == "{}" { // a board, which is not read
				end = ""
				break
			}
		}
		if phrase := i18n.Excerpt(strings.TrimSuffix(text, end) + end); r.lexer.pattern == nil && !slices.Contains(wordings, phrase) {
			wordings = append(wordings, phrase)
		}
	}
	return wordings
}

// inOwnWords undoes a row's rewording.
func (r *row) inOwnWords() *row {
	return &row{line: r.line, text: r.text, tokens: wording.Split(nil, r.text)}
}
