package worksheet

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/check/judge"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

func TestEverySheetOfAFullOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("it deals and checks hundreds of sheets")
	}
	for _, rules := range puzzle.AllRules() {
		for disks := FewestDisks; disks <= MostDisks; disks++ {
			t.Run(fmt.Sprint(rules, disks), func(t *testing.T) {
				seen := map[string]bool{}
				for _, s := range Deal(Order{Rules: rules, Disks: disks, Language: listing.Pseudo, Copies: MostCopies, Seed: 1}) {
					seen[fmt.Sprint(s.Positions)] = true
					for _, p := range s.Positions {
						checkSolution(t, rules, p)
					}
					checkNoCallIsGivenAway(t, s.Trace)
					if rules == puzzle.Classic {
						checkAgainstTheClassicMachine(t, s.Trace)
					}
				}
				if len(seen) != MostCopies {
					t.Errorf("%d different sheets", len(seen))
				}
			})
		}
	}
}

func checkSolution(t *testing.T, rules puzzle.Rules, p Position) {
	at := p.Start
	for _, move := range p.Moves {
		var err error
		at, err = rules.Apply(at, move)
		if err != nil {
			t.Fatalf("from %v: %v", p.Start, err)
		}
	}
	if at != p.Goal || len(p.Moves) < fewestMoves || len(p.Moves) > MostMoves {
		t.Errorf("%v to %v ends at %v after %d moves", p.Start, p.Goal, at, len(p.Moves))
	}
}

func checkNoCallIsGivenAway(t *testing.T, trace Trace) {
	printed := fmt.Sprint(trace.Tree[:GivenCalls])
	for _, m := range trace.Moments {
		for _, call := range m.Stack {
			if strings.Contains(printed, call.String()) {
				t.Errorf("the tree prints %v, which is on a stack", call)
			}
		}
		if strings.Contains(fmt.Sprint(trace.Tree), m.Stack[0].String()) {
			t.Errorf("the stack prints %v, which is in the tree", m.Stack[0])
		}
	}
}

func checkAgainstTheClassicMachine(t *testing.T, trace Trace) {
	machine := func(c procedure.Call) *stackmachine.Machine { return stackmachine.New(c.Start, c.End.PegOf(1)) }
	carries := func(calls any) string { return strings.ReplaceAll(fmt.Sprint(calls), "hanoi", "carry") }
	if want := slices.Collect(machine(trace.Tree[0]).Calls(1)); fmt.Sprint(trace.Tree) != carries(want) {
		t.Errorf("tree %v, want %v", trace.Tree, want)
	}
	for _, moment := range trace.Moments {
		m := machine(moment.Stack[0])
		m.Seek(uint64(moment.Number))
		if !slices.EqualFunc(moment.Stack, m.Stack(), func(c procedure.Call, f stackmachine.Frame) bool {
			return c.String() == carries(f) && c.Line == f.Line
		}) {
			t.Errorf("at move %d: %v, want %v", moment.Number, moment.Stack, m.Stack())
		}
	}
}

func TestTheKeysLineMendsTheProcedure(t *testing.T) {
	for _, rules := range puzzle.AllRules() {
		verdict := func(lines []string, disks int) judge.Verdict {
			program, err := notation.Parse([]byte(strings.Join(lines, "\n")))
			if err != nil {
				t.Fatal(err)
			}
			return judge.One(program, rules, puzzle.Tower(disks, puzzle.A), rules.DefaultGoal(puzzle.A)).Verdict
		}
		mends := mendsFor(rules, listing.Pseudo)
		if len(mends) < 5 {
			t.Errorf("%v has only %d faults", rules, len(mends))
		}
		for _, m := range mends {
			mended, wrong := slices.Clone(m.Faulty.Lines), m.Faulty.Lines[m.Line-1]
			mended[m.Line-1] = strings.Replace(wrong, strings.TrimSpace(wrong), m.Right, 1)
			for disks, smallest := 1, m.Failure.Start.Disks(); disks <= 10; disks++ {
				if verdict(mended, disks) != judge.Optimal || disks <= smallest && verdict(m.Faulty.Lines, disks).Fails() != (disks == smallest) {
					t.Errorf("%v, %d disks: the key is wrong about %q", rules, disks, wrong)
				}
			}
		}
	}
}

// Both use the same names for their parameters, so a twin differs at most in what it calls.
func TestALineThatMayBreakHasNoTwinInOurs(t *testing.T) {
	for _, rules := range puzzle.AllRules() {
		ours := map[string]bool{}
		var note func([]procedure.Statement)
		note = func(block []procedure.Statement) {
			for _, s := range block {
				ours[fmt.Sprint(s.Verb, s.Args)] = true
				note(slices.Concat(s.Then, s.Else))
			}
		}
		for _, p := range inLessonWords(notation.Ours(rules, puzzle.Tower(3, puzzle.A), rules.DefaultGoal(puzzle.A))).Procedures {
			note(p.Body)
		}
		for _, s := range breakable(programToMend(rules)) {
			if ours[fmt.Sprint(s.Verb, s.Args)] {
				t.Errorf("%v: line %d can be copied from ours", rules, s.Line)
			}
		}
	}
}

func TestNoLanguageRenamesAProcedureToMend(t *testing.T) {
	for _, rules := range puzzle.AllRules() {
		for _, language := range listing.Languages() {
			program := programToMend(rules)
			for _, p := range listing.In(language, program).Procedures {
				if program.Find(p.Name) == nil {
					t.Errorf("%v lists one as %s", language, p.Name)
				}
			}
		}
	}
}

func TestMoreCopiesKeepTheFirst(t *testing.T) {
	few, more := Deal(Order{Rules: puzzle.Classic, Disks: 4, Language: listing.Go, Copies: 2, Seed: 9}), Deal(Order{Rules: puzzle.Classic,
		Disks: 4, Language: listing.Go, Copies: 5, Seed: 9})
	if !reflect.DeepEqual(few, more[:2]) {
		t.Error("the first sheets changed")
	}
}

func TestEveryGoalHasStartsEnoughForAClass(t *testing.T) {
	for disks := FewestDisks; disks <= MostDisks; disks++ {
		for _, goal := range allPositions(puzzle.Classic, disks) {
			starts := positionChoices(Order{Disks: disks, Goal: goal})[0].starts
			if sheets := len(starts[0]) * len(starts[1]) * len(starts[2]); sheets < MostCopies {
				t.Errorf("the goal %v gives only %d sheets", goal, sheets)
			}
		}
	}
}

func TestASheetWithAGoalEndsThere(t *testing.T) {
	goal, _ := puzzle.Classic.ParsePosition("BACA")
	for _, p := range Deal(Order{Disks: 4, Goal: goal, Language: listing.Pseudo, Copies: 1, Seed: 1})[0].Positions {
		at := p.Start
		for _, move := range p.Moves {
			at, _ = puzzle.Classic.Apply(at, move)
		}
		if at != goal {
			t.Errorf("from %v the key ends at %v", p.Start, at)
		}
	}
}
