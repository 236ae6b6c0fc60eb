package notation

import (
	"bytes"
	"embed"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

//go:embed ours
var ours embed.FS

// Ours returns a new copy of the program that takes rules.Distance moves from a
// start to a goal: the tower's own procedure from a tower, and otherwise gather.
func Ours(rules puzzle.Rules, start puzzle.Position, goal puzzle.Peg) *procedure.Program {
	var texts [][]byte
	for _, name := range partsOfOurs(rules, start, goal) {
		texts = append(texts, textOf(name))
	}
	return join(texts...)
}

func textOf(name string) []byte {
	text, _ := ours.ReadFile("ours/" + name + ".hanoi")
	return text
}

func join(texts ...[]byte) *procedure.Program {
	program, err := Parse(bytes.Join(texts, []byte("\n")))
	if err != nil {
		panic(err) // the tests run every one
	}
	return program
}

func partsOfOurs(rules puzzle.Rules, start puzzle.Position, goal puzzle.Peg) []string {
	tower := puzzle.IsTower(start)
	from := start.PegOf(1)
	switch {
	case rules == puzzle.Classic && tower:
		return []string{"hanoi"}
	case rules == puzzle.Classic:
		return []string{"gather", "hanoi"}
	case rules == puzzle.FourPegs && tower:
		return []string{"four", "three"}
	case rules == puzzle.FourPegs:
		return []string{"gather-four", "four", "three"}
	case !tower:
		return []string{"gather-ways"}
	case rules == puzzle.Cyclic && rules.Allows(from, goal):
		return []string{"near", "far"}
	case rules == puzzle.Cyclic:
		return []string{"far", "near"}
	case goal == puzzle.B:
		return []string{"inward", "across"}
	case from == puzzle.B:
		return []string{"outward", "across"}
	}
	return []string{"across"}
}
