package listing

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// HelperTest returns a test of whether the lines of a function are those of a helper
// that Whole writes in a language, so that a reader can take it for what it stands for.
// The lines have four spaces for a tab.
func HelperTest(language Language) func(lines []string) bool {
	if language == "c++" { // as people write it
		language = CPP
	}
	var texts []string
	for _, check := range []string{"", "illegal", "repeats", "deep", "no-disk", "no-root"} {
		for _, board := range []bool{false, true} {
			needs := map[string]bool{check: true, "peg": board, "plan": board, "move": true}
			for need := range strings.FieldsSeq("move-top other fourth allowed isqrt divide checked") {
				needs[need] = true
			}
			addImplied(needs)
			texts = append(texts, templateOf(language).keep(needs))
		}
	}
	all := strings.NewReplacer("\t", "    ", "$PEG", syntaxOf(language).pegType, "$DEPTH", strconv.Itoa(procedure.MostDepth),
		"$NUMBER", strconv.Itoa(procedure.MostNumber), "$PARAMS", strconv.Itoa(procedure.MostParams)).Replace(strings.Join(texts, "\n"))
	return func(lines []string) bool {
		text := "\n" + strings.Join(lines, "\n") + "\n\n" // a blank line ends each, so none can have been cut short
		return slices.ContainsFunc(puzzle.AllRules(), func(rules puzzle.Rules) bool {
			return strings.Contains(all, strings.ReplaceAll(text, `"`+ways(rules)+`"`, `"$WAYS"`))
		})
	}
}
