package dialect

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Pattern is a move's wording, given by the user: "ring {disk}: {from} to {to}".
type Pattern struct{ wording *regexp.Regexp }

// ParsePattern reads wording with the fields {from} and {to}, and perhaps {disk}.
// The fields {step} and {} match anything.
func ParsePattern(wording string) (*Pattern, error) {
	wording = strings.TrimSpace(normal([]byte(wording)))
	if strings.Count(wording, "{from}") != 1 || strings.Count(wording, "{to}") != 1 || strings.Count(wording, "{disk}") > 1 {
		return nil, errors.New("it must hold {from} and {to} once each, and may hold {disk}, as in 'ring {disk}: {from} to {to}'")
	}
	literal := func(text string) string {
		return regexp.MustCompile(`\s+`).ReplaceAllLiteralString(regexp.QuoteMeta(text), `\s+`)
	}
	expression, end := "(?is)", 0
	for _, span := range regexp.MustCompile(`\{\w*\}`).FindAllStringIndex(wording, -1) {
		expression += literal(wording[end:span[0]])
		end = span[1]
		switch field := wording[span[0]+1 : end-1]; field {
		case "from", "to", "disk":
			expression += `(?P<` + field + `>-?[\pL\pM\pN_]+(?: [\pL\pM]+)*?)`
		case "step", "":
			expression += `.*?`
		default:
			return nil, fmt.Errorf("there is no field {%s}; the fields are {from}, {to}, {disk}, {step} and {}", field)
		}
	}
	compiled, err := regexp.Compile(expression + literal(wording[end:]) + `[^\pL\pN]*$`)
	return &Pattern{compiled}, err
}

// split rewords a record that fits the pattern as "disk 1 from A to C", so that
// the rest of the reader has nothing left to guess.
func (p *Pattern) split(l lexer, text string) []token {
	match := p.wording.FindStringSubmatch(text)
	var tokens []token
	for _, field := range []string{"disk", "from", "to"} {
		if i := p.wording.SubexpIndex(field); i >= 0 && match != nil {
			name := l.token(match[i])
			name.role &= pegWord
			tokens = append(tokens, l.token(field), name)
		}
	}
	return tokens
}
