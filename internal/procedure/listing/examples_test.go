package listing_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// example is a program and a puzzle for it.
type example struct {
	name    string
	program *procedure.Program
	rules   puzzle.Rules
	start   puzzle.Position
	goal    puzzle.Peg
}

// puzzleFrom reads rules, a position and a goal, such as "cyclic AAB C".
func puzzleFrom(text string) example {
	words := strings.Fields(text)
	e := example{name: text}
	e.rules, _ = puzzle.ParseRules(words[0])
	e.start, _ = e.rules.ParsePosition(words[1])
	e.goal, _ = e.rules.ParsePeg(words[2])
	return e
}

// ours has every one of our procedures.
func ours() (all []example) {
	for _, text := range []string{
		"classic AAAAA C", "classic CABBCA B", "classic CC C",
		"adjacent AAAA C", "adjacent CCCC B", "adjacent BBBB A", "adjacent BCAAC A",
		"cyclic AAAA B", "cyclic AAAA C", "cyclic CABBA C",
		"four-pegs " + strings.Repeat("B", 20) + " D", "four-pegs DABCCADB D", "four-pegs " + strings.Repeat("BDACCABDDAB", 6)[:64] + " A",
	} {
		e := puzzleFrom(text)
		e.program = notation.Ours(e.rules, e.start, e.goal)
		all = append(all, e)
	}
	return all
}

func fromArchive(t *testing.T, name string) (all []example) {
	archive, err := txtar.ParseFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		e := puzzleFrom(file.Name)
		e.program = parse(t, string(file.Data))
		all = append(all, e)
	}
	return all
}

func examples(t *testing.T, random uint64) []example {
	all := append(ours(), fromArchive(t, "awkward.txtar")...)
	samples, _ := filepath.Glob("../../check/judge/testdata/*.hanoi")
	if len(samples) == 0 {
		t.Fatal("there are no sample procedures")
	}
	for _, path := range samples {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		e := puzzleFrom("classic AAAA C " + filepath.Base(path))
		e.program = parse(t, string(text))
		all = append(all, e)
	}
	for seed := range random {
		e := randomExample(seed)
		e.name = fmt.Sprint("seed ", seed)
		all = append(all, e)
	}
	return all
}
