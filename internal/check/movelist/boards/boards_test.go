package boards

import (
	"fmt"
	"strings"
	"testing"

	"hanoi/internal/puzzle"
)

// threeDisks is the boards of the shortest solution from A to C.
func threeDisks() []string {
	return []string{
		"[3, 2, 1] [] []", "[3, 2] [] [1]", "[3] [2] [1]", "[3] [2, 1] []",
		"[] [2, 1] [3]", "[1] [2] [3]", "[1] [] [3, 2]", "[] [] [3, 2, 1]",
	}
}

// stepsIn spells each step as its disk, source and target, or as "jump".
func stepsIn(lines []string) string {
	_, steps := Learn(lines, Options{Pegs: 3, FewestDisks: 3})
	var spelt []string
	for _, step := range steps {
		if step.Jumps {
			spelt = append(spelt, "jump")
		} else {
			spelt = append(spelt, fmt.Sprintf("%d%v%v", step.Move.Disk, step.Move.From, step.Move.To))
		}
	}
	return strings.Join(spelt, " ")
}

func TestTheMovesBetweenBoards(t *testing.T) {
	const solution = "1AC 2AB 1CB 3AC 1BA 2BC 1AC"
	all := threeDisks()
	pegALine := strings.Split(strings.ReplaceAll(strings.Join(all, "\n\n"), "] [", "]\n["), "\n")
	for name, c := range map[string]struct {
		lines []string
		want  string
	}{
		"a board a line":   {all, solution},
		"a peg a line":     {pegALine, solution},
		"no first board":   {all[1:], solution},
		"a board repeated": {append(threeDisks(), all[7]), solution},
		"a board left out": {append(threeDisks()[:4], all[5:]...), "1AC 2AB 1CB jump 2BC 1AC"},
		"no boards":        {[]string{"1 3", "1 2", "3 2"}, ""},
	} {
		if got := stepsIn(c.lines); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestABoardWithMoreDisksThanTheGivenStartIsAJump(t *testing.T) {
	lines := []string{"[2, 1] [] [3]", "[2] [1] [3]", "[] [1] [3, 2]", "[] [] [3, 2, 1]"}
	_, steps := Learn(lines, Options{Pegs: 3, FewestDisks: 3, Start: puzzle.Tower(2, puzzle.A)})
	if len(steps) != len(lines) || !steps[0].Jumps {
		t.Errorf("got %+v, want a jump and then three moves", steps)
	}
}
