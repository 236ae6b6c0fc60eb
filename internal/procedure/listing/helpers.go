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
	all := everyHelper(language)
	return func(lines []string) bool {
		text := "\n" + strings.Join(lines, "\n") + "\n\n" // a blank line ends each, so none can have been cut short
		return slices.ContainsFunc(puzzle.AllRules(), func(rules puzzle.Rules) bool {
			asInTemplate := strings.ReplaceAll(text, `"`+ways(rules)+`"`, `"$WAYS"`)
			return strings.Contains(all, asInTemplate)
		})
	}
}

// everyHelper returns a text that holds each helper in each of its forms, which differ by the fault that is
// checked for, and by whether the program keeps a board. What depends on the puzzle is not filled in.
func everyHelper(language Language) string {
	var texts []string
	for _, check := range []string{"", "illegal", "repeats", "deep", "no-disk", "no-root"} {
		for _, hasBoard := range []bool{false, true} {
			needs := map[string]bool{check: true, "peg": hasBoard, "plan": hasBoard}
			for need := range strings.FieldsSeq("move move-top other fourth allowed isqrt divide checked") {
				needs[need] = true
			}
			addImplied(needs)
			texts = append(texts, templateOf(language).keep(needs))
		}
	}
	return strings.NewReplacer(
		"\t", "    ",
		"$PEG", syntaxOf(language).pegType,
		"$DEPTH", strconv.Itoa(procedure.MostDepth),
		"$NUMBER", strconv.Itoa(procedure.MostNumber),
		"$PARAMS", strconv.Itoa(procedure.MostParams),
	).Replace(strings.Join(texts, "\n"))
}
