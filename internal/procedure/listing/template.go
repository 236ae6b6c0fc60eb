package listing

import (
	"embed"
	"slices"
	"strings"
)

//go:embed languages
var languages embed.FS

// template is a language's file: all that a whole program may hold besides its
// procedures. A line that begins with @ names the needs for which the lines up to
// the next such line are kept: "@a|b !c" is for a or b, without c.
type template string

func templateOf(language Language) template {
	text, _ := languages.ReadFile("languages/" + string(language) + ".txt")
	return template(strings.ReplaceAll(string(text), "\r", ""))
}

// keywords returns the words that no procedure or variable may be called.
func (t template) keywords() []string {
	const helpers = "move move_top moveTop isqrt peg other fourth allowed aside parking divide checked enter leave"
	words, _, _ := strings.Cut(string(t), "\n@library\n")
	keywords := strings.Fields(words)[1:] // after the heading of their part
	return append(keywords, strings.Fields(helpers)...)
}

// library returns more words that no procedure may be called: those of that part,
// and whatever the template's own code mentions.
func (t template) library() (words []string) {
	_, rest, _ := strings.Cut(string(t), "\n@library\n")
	for line := range strings.Lines(rest) {
		for _, notCode := range []string{"@", "//", "# "} {
			line, _, _ = strings.Cut(line, notCode)
		}
		for i, part := range strings.Split(line, `"`) {
			if quoted := i%2 == 1; !quoted {
				words = slices.AppendSeq(words, strings.FieldsFuncSeq(part, func(r rune) bool { return !inName(r) }))
			}
		}
	}
	return words
}

// keep returns the parts that some needs call for.
func (t template) keep(needs map[string]bool) string {
	var text strings.Builder
	kept := false
	for line := range strings.Lines(string(t)) {
		if conditions, ok := strings.CutPrefix(line, "@"); ok {
			kept = areMet(conditions, needs)
		} else if kept {
			text.WriteString(line)
		}
	}
	return text.String()
}

// areMet reports whether each of some conditions, such as "a|b !c", holds.
func areMet(conditions string, needs map[string]bool) bool {
	for condition := range strings.FieldsSeq(conditions) {
		choices, isNegated := strings.CutPrefix(condition, "!")
		isNeeded := slices.ContainsFunc(strings.Split(choices, "|"), func(need string) bool { return needs[need] })
		if isNeeded == isNegated {
			return false
		}
	}
	return true
}
