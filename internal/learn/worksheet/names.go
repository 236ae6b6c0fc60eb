package worksheet

import (
	"regexp"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
)

// inLessonWords returns a program with the names that the lessons give to a plan and its pegs.
func inLessonWords(program *procedure.Program) *procedure.Program {
	if len(program.Procedures[0].Params) > 4 {
		return program // no lesson has four pegs
	}
	names := map[string]string{"hanoi": "carry", "from": "start", "to": "goal", "via": "spare"}
	text := regexp.MustCompile(`\b(hanoi|from|to|via)\b`).ReplaceAllStringFunc(strings.Join(program.Lines, "\n"), func(old string) string {
		return names[old]
	})
	renamed, err := notation.Parse([]byte(text))
	if err != nil {
		panic(err) // the tests deal sheets under every rule
	}
	return renamed
}
