package worksheet

import (
	"embed"
	"slices"
	"strings"

	"hanoi/internal/check/judge"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// The sheet lists our own procedure in full, so the one to mend is built another
// way, and only the lines that have no twin in ours are marked as ones that may break.
//
//go:embed tomend
var toMend embed.FS

const mayBreak = "# may break"

// mostDisksToTry is the tallest tower that a pupil must trace to meet the fault.
const mostDisksToTry = 3

// Mend is a procedure with one wrong line.
type Mend struct {
	Faulty  *procedure.Program
	Line    int
	Right   string       // what that line should be
	Failure judge.Result // of the smallest tower that fails
}

// mendsFor returns the faults that make a small tower fail, and for which the
// judge finds no repair on another line.
func mendsFor(rules puzzle.Rules, language listing.Language) (mends []Mend) {
	program := programToMend(rules)
	right := listing.In(language, program)
	for _, s := range breakable(program) {
		sound := s.Args
		for _, s.Args = range slips(*s) {
			faulty := listing.In(language, program)
			failure := judge.Telling(judge.Towers(faulty, rules, puzzle.A, rules.DefaultGoal(puzzle.A)))
			line := onlyDifference(faulty.Lines, right.Lines)
			if line == 0 || !failure.Verdict.Fails() || failure.Start.Disks() > mostDisksToTry {
				continue
			}
			// On four pegs the judge's budget can run out before it finds any repair.
			if found := judge.Diagnose(faulty, failure); found.Line == line || found.Mistake == judge.Unknown {
				mends = append(mends, Mend{faulty, line, strings.TrimSpace(right.Lines[line-1]), failure})
			}
		}
		s.Args = sound
	}
	return mends
}

func programToMend(rules puzzle.Rules) *procedure.Program {
	name := [...]string{puzzle.Classic: "classic", puzzle.Adjacent: "adjacent", puzzle.Cyclic: "cyclic", puzzle.FourPegs: "four"}[rules]
	text, _ := toMend.ReadFile("tomend/" + name + ".hanoi")
	program, err := notation.Parse(text)
	if err != nil {
		panic(err) // the tests run every one
	}
	return inLessonWords(program)
}

func breakable(program *procedure.Program) (marked []*procedure.Statement) {
	var search func([]procedure.Statement)
	search = func(block []procedure.Statement) {
		for i, s := range block {
			if strings.HasSuffix(program.Lines[s.Line-1], mayBreak) {
				marked = append(marked, &block[i])
			}
			search(s.Then)
			search(s.Else)
		}
	}
	for _, p := range program.Procedures {
		search(p.Body)
	}
	return marked
}

// slips returns wrong arguments for a test that compares n with a number, or for
// a call that takes a number of disks and then pegs.
func slips(s procedure.Statement) (wrong [][]procedure.Expr) {
	n := procedure.Term{Op: procedure.Variable, Name: "n"}
	number := func(value int) procedure.Term { return procedure.Term{Value: procedure.NumberValue(value)} }
	if s.Verb == procedure.Tests {
		for value := range 3 {
			wrong = append(wrong, []procedure.Expr{{n, number(value), {Op: procedure.Equal}}})
		}
		return wrong
	}
	for _, disks := range []procedure.Expr{{n}, {n, number(1), {Op: procedure.Subtract}}} {
		wrong = append(wrong, append([]procedure.Expr{disks}, s.Args[1:]...))
	}
	for i := 1; i < len(s.Args); i++ {
		for j := 1; j < i; j++ {
			swapped := slices.Clone(s.Args)
			swapped[i], swapped[j] = swapped[j], swapped[i]
			wrong = append(wrong, swapped)
		}
	}
	return wrong
}

// onlyDifference returns the number of the one line in which two listings differ, or 0.
func onlyDifference(a, b []string) int {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] && slices.Equal(a[:i], b[:i]) && slices.Equal(a[i+1:], b[i+1:]) {
			return i + 1
		}
	}
	return 0
}
