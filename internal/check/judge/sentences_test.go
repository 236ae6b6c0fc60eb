package judge

import (
	"fmt"
	"strings"
	"testing"

	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// expectDistinct holds each case of a kind to a whole sentence of its own.
func expectDistinct(t *testing.T, sentences []string) {
	t.Helper()
	seen := map[string]bool{}
	for _, sentence := range sentences {
		if seen[sentence] || !strings.HasSuffix(sentence, ".") || strings.Contains(sentence, "%!") {
			t.Errorf("%q is repeated or broken", sentence)
		}
		seen[sentence] = true
	}
}

func TestEveryFaultAndSyntaxProblemHasItsOwnSentence(t *testing.T) {
	var sentences []string
	for cause := range procedure.TooManyParams + 1 {
		call := procedure.Call{Procedure: &procedure.Procedure{Name: "f"}}
		sentences = append(sentences, SayFault(i18n.Language{}, &procedure.Fault{Cause: cause, Line: 3, Refusal: &puzzle.Refusal{}, Call: call}))
	}
	for problem := range notation.NestedTooDeep + 1 {
		sentences = append(sentences, notation.SayProblem(i18n.Language{}, &notation.Error{Line: 1, Column: 2, Problem: problem, Found: "x"}))
	}
	expectDistinct(t, sentences)
}

func TestEveryMistakeHasItsOwnSentence(t *testing.T) {
	var sentences []string
	for mistake := SeveralLines; mistake <= WrongGoal; mistake++ {
		if PegOrder <= mistake && mistake <= NoBaseCase {
			sentences = append(sentences, SayMistake(i18n.Language{}, Diagnosis{Mistake: mistake, Line: 3}))
		}
		if mistake == SeveralLines || mistake == OffByOne || mistake >= NoBaseCase {
			sentences = append(sentences, SayMistake(i18n.Language{}, Diagnosis{Mistake: mistake}))
		}
	}
	expectDistinct(t, sentences)
}

func TestARefusalNamesItsRule(t *testing.T) {
	for _, rules := range []puzzle.Rules{puzzle.Adjacent, puzzle.Cyclic} {
		_, err := rules.Apply(puzzle.Tower(2, puzzle.A), puzzle.Move{From: puzzle.A, To: puzzle.C})
		got := puzzle.SayRefusal(i18n.Language{}, err.(*puzzle.Refusal), [4]string{"left"})
		if !strings.Contains(got, fmt.Sprintf("from left to C: the %v rule", rules)) || strings.Contains(got, "%!") {
			t.Errorf("got %q", got)
		}
	}
}
