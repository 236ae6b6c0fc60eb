package stackmachine_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/check/judge"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// reference is a plain recursive interpreter that remembers nothing, and notes
// the state after every step. A peg is its number plus pegBase.
type reference struct {
	program  *procedure.Program
	rules    puzzle.Rules
	position puzzle.Position
	moves    int
	lastMove puzzle.Move
	stack    []*referenceCall
	calls    []*referenceCall
	states   []snapshot
	ending   string // illegal, endless or too long; empty while it runs
}

const pegBase = 1 << 20

type referenceCall struct {
	text                      string
	line, depth, before, made int
	start, end                puzzle.Position
}

type snapshot struct {
	did      stackmachine.Action
	depth    int
	top      string
	moves    int
	lastMove puzzle.Move
	position puzzle.Position
}

func snapshotOf(r *stackmachine.Machine) snapshot {
	stack := r.CallStack()
	s := snapshot{r.Last(), len(stack), "", int(r.BigMoves().Int64()), r.LastMove(), r.Position()}
	if len(stack) > 0 {
		s.top = fmt.Sprint(stack[len(stack)-1], r.Top().Line)
	}
	if s.did == stackmachine.Returned {
		s.top += " after " + r.Returned().String()
	}
	return s
}

func (f *reference) note(did stackmachine.Action, suffix string) {
	s := snapshot{did, len(f.stack), "", f.moves, f.lastMove, f.position}
	if len(f.stack) > 0 {
		s.top = fmt.Sprint(f.stack[len(f.stack)-1].text, " ", f.stack[len(f.stack)-1].line)
	}
	s.top += suffix
	f.states = append(f.states, s)
	if len(f.states) > 1500 && f.ending == "" {
		f.ending = "too long"
	}
}

func (f *reference) stop(ending string) {
	f.ending = ending
	f.note(stackmachine.Stopped, "")
}

func (f *reference) call(p *procedure.Procedure, args []int) {
	variables, shown := map[string]int{}, []string{}
	for i, arg := range args {
		variables[p.Params[i]] = arg
		shown = append(shown, fmt.Sprint(arg))
		if arg >= pegBase {
			shown[i] = string(rune('A' + arg - pegBase))
		}
	}
	c := &referenceCall{text: p.Name + "(" + strings.Join(shown, ", ") + ")", line: p.First, depth: len(f.stack), before: f.moves, start: f.position}
	if len(f.stack) == procedure.MostDepth || slices.ContainsFunc(f.stack, func(o *referenceCall) bool { return o.text == c.text && o.start == c.start }) {
		f.stop("endless")
		return
	}
	f.stack, f.calls = append(f.stack, c), append(f.calls, c)
	f.note([]stackmachine.Action{stackmachine.Nothing, stackmachine.Called}[min(c.depth, 1)], "")
	f.block(p.Body, c, variables)
	c.made, c.end = f.moves-c.before, f.position
	if f.ending == "" {
		f.stack = f.stack[:c.depth]
		f.note(stackmachine.Returned, " after "+c.text)
	}
}

func (f *reference) block(statements []procedure.Statement, c *referenceCall, variables map[string]int) (goOn bool) {
	for _, s := range statements {
		var args []int
		for _, e := range s.Args {
			value, _ := f.value(e, variables)
			args = append(args, value)
		}
		switch s.Verb {
		case procedure.Returns:
			return false
		case procedure.Sets:
			variables[s.Name] = args[0]
		case procedure.Tests:
			if !f.block([][]procedure.Statement{s.Else, s.Then}[args[0]], c, variables) {
				return false
			}
		case procedure.Calls:
			c.line = s.Line
			f.call(f.program.Find(s.Name), args)
		case procedure.Moves:
			c.line = s.Line
			from := puzzle.Peg(args[0] - pegBase)
			move := puzzle.Move{Disk: f.position.Top(from), From: from, To: puzzle.Peg(args[1] - pegBase)}
			if next, err := f.rules.Apply(f.position, move); err != nil || len(args) > 2 && args[2] != move.Disk {
				f.stop("illegal")
			} else {
				f.position, f.lastMove, f.moves = next, move, f.moves+1
				f.note(stackmachine.Moved, "")
			}
		}
		if f.ending != "" {
			return false
		}
	}
	return true
}

// value evaluates the operation that ends e, and returns what comes before it.
func (f *reference) value(e procedure.Expr, variables map[string]int) (int, procedure.Expr) {
	term, rest := e[len(e)-1], e[:len(e)-1]
	switch n, isNumber := term.Value.Number(); {
	case term.Op == procedure.Variable:
		return variables[term.Name], rest
	case term.Op == procedure.Constant && isNumber:
		return n, rest
	case term.Op == procedure.Constant:
		peg, _ := term.Value.Peg()
		return int(peg) + pegBase, rest
	}
	b, rest := f.value(rest, variables)
	if term.Op == procedure.PegOf {
		return int(f.position.PegOf(b)) + pegBase, rest
	}
	a, rest := f.value(rest, variables)
	if holds, ok := map[procedure.Op]bool{
		procedure.Equal: a == b, procedure.NotEqual: a != b, procedure.Less: a < b,
		procedure.AtMost: a <= b, procedure.Greater: a > b, procedure.AtLeast: a >= b,
	}[term.Op]; ok {
		return map[bool]int{true: 1}[holds], rest
	}
	return map[procedure.Op]int{procedure.Add: a + b, procedure.Subtract: a - b, procedure.Multiply: a * b, procedure.Divide: a / max(b, 1)}[term.Op], rest
}

func runReference(program *procedure.Program, rules puzzle.Rules, disks int) *reference {
	f := &reference{program: program, rules: rules, position: puzzle.Tower(disks, puzzle.A)}
	f.call(program.Procedures[0], []int{disks, pegBase, pegBase + 2, pegBase + 1})
	return f
}

func (f *reference) verdict(disks int) judge.Verdict {
	switch base := map[puzzle.Rules]float64{puzzle.Classic: 2, puzzle.Adjacent: 3}[f.rules]; {
	case f.ending != "":
		return judge.Verdict(f.ending)
	case f.position.String() != strings.Repeat("C", disks):
		return "unsolved"
	case float64(f.moves) >= math.Pow(base, float64(disks)):
		return "solved"
	}
	return "optimal"
}

// randomProgram begins from procedures that work, so that many get far before they fail.
func randomProgram(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	peg := func() string { return pick("from", "to", "via", "from", "to", "via", "B", "peg(1)") }
	number := func() string { return pick("n-1", "n-1", "n-1", "n-2", "n", "1", "n/2", "2*n-n-1", "n+1") }
	statement := func() string {
		return pick("", "", "if n"+pick("=", "!=", "<", "<=", ">", ">=")+pick("0", "1", "2", "3")+": ", "if n>1: ", "if peg(1)="+peg()+": ") + pick(
			fmt.Sprintf("%s(%s, %s, %s, %s)", pick("f", "g"), number(), peg(), peg(), peg()), pick("f", "g")+"(n-1, from, via, to)",
			fmt.Sprintf("move%s: %s -> %s", pick("", "", " disk n", " disk 1"), peg(), peg()), "return", "via = "+peg())
	}
	shapes := [][]string{
		{"if n>1: @(n-1, from, via, to)", "move disk n: from -> to", "if n>1: @(n-1, via, to, from)"},
		{"if n<1: return", "@(n-1, from, via, to)", "move: from -> to", "@(n-1, via, to, from)"},
		{"if n=1: move: from -> to\n else:\n  @(n-1, from, via, to)\n  @(1, from, to, via)\n  @(n-1, via, to, from)"},
		{"if n>1: @(n-1, from, to, via)", "move: from -> via", "if n>1: @(n-1, to, from, via)", "move: via -> to", "if n>1: @(n-1, from, to, via)"},
	}
	text, shape := "", random.IntN(len(shapes))
	for _, name := range []string{"f", "g"} {
		lines := slices.Clone(shapes[shape])
		for range random.IntN(3) {
			i := random.IntN(len(lines))
			lines = slices.Replace(lines, i, i+random.IntN(2), statement())
		}
		text += name + "(n, from, to, via):\n " + strings.ReplaceAll(strings.Join(lines, "\n "), "@", pick("f", "g")) + "\n"
		shape = []int{shape, random.IntN(len(shapes))}[random.IntN(2)]
	}
	return text
}

func TestRandomProceduresAgainstRecursion(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs thousands of procedures")
	}
	random, endings := rand.New(rand.NewPCG(5, 6)), map[string]int{}
	for range 600 {
		text, rules := randomProgram(random), []puzzle.Rules{puzzle.Classic, puzzle.Classic, puzzle.Classic, puzzle.Adjacent}[random.IntN(4)]
		program := parse(t, text)
		for i, got := range judge.Towers(program, rules, puzzle.A, puzzle.C)[:5] {
			disks := i + 1
			want := runReference(program, rules, disks)
			endings[want.ending]++
			if want.ending == "too long" {
				break
			}
			if got.Verdict != want.verdict(disks) || got.End != want.position || got.Moves.Int64() != int64(want.moves) {
				t.Fatalf("%v: got %+v, want %v after %d moves in %v\n%s", rules, got, want.verdict(disks), want.moves, want.position, text)
			}
			if fresh := judge.One(program, rules, got.Start, puzzle.C); want.ending == "illegal" && !reflect.DeepEqual(got.Fault, fresh.Fault) {
				t.Fatalf("%v, %d disks: got %+v among the towers, and %+v alone\n%s", rules, disks, got.Fault, fresh.Fault, text)
			}
			if len(want.stack) > 100 && endings[want.ending]%200 > 0 {
				continue // a full stack is slow to compare
			}
			if problem := compare(stackmachine.Start(program, rules, got.Start, puzzle.C), want, random); problem != "" {
				t.Fatalf("%v, %d disks: %s\n%s", rules, disks, problem, text)
			}
		}
	}
	if min(endings[""], endings["illegal"], endings["endless"]) < 100 {
		t.Errorf("too little variety: %v", endings)
	}
}

func compare(r *stackmachine.Machine, want *reference, random *rand.Rand) (problem string) {
	states := want.states
	expect := func(what string, i int) {
		if got := snapshotOf(r); got != states[i] && problem == "" {
			problem = fmt.Sprintf("%s step %d: got %+v, want %+v", what, i, got, states[i])
		}
	}
	if end, fault := r.Ending(); end != want.position || (fault == nil) != (want.ending == "") || fault != nil && fault.Endless() != (want.ending == "endless") {
		return fmt.Sprintf("ends in %v with %+v, want %v, %q", end, fault, want.position, want.ending)
	}
	var moves []puzzle.Move
	for _, s := range states {
		if s.did == stackmachine.Moved {
			moves = append(moves, s.lastMove)
		}
	}
	for i := range states {
		expect("forward to", i)
		if i%7 == 0 && !slices.Equal(slices.Collect(r.Ahead()), moves[states[i].moves:]) {
			return fmt.Sprintf("other moves lie ahead of step %d", i)
		}
		r.Step()
	}
	for i := range slices.Backward(states) {
		expect("back to", i)
		r.Back()
	}
	// until returns the first state after i that passes a test, or else the last.
	until := func(i int, test func(snapshot) bool) int {
		for i = min(i+1, len(states)-1); i < len(states)-1 && !test(states[i]); {
			i++
		}
		return i
	}
	for i, round := 0, 0; round < 20; round++ {
		switch depth, move := states[i].depth, 1+random.IntN(want.moves+1); random.IntN(5) {
		case 0:
			r.Over()
			i = until(i, func(s snapshot) bool { return s.depth <= depth })
		case 1:
			r.Out()
			i = until(i, func(s snapshot) bool { return s.depth < depth })
		case 2:
			r.Next()
			i = until(i, func(s snapshot) bool { return s.did == stackmachine.Moved })
		default:
			r.SeekBig(big.NewInt(int64(move)))
			if want.ending == "" {
				move = min(move, want.moves)
			}
			i = until(-1, func(s snapshot) bool { return s.moves == move })
		}
		expect("jump to", i)
	}
	from, to, fewest := random.IntN(want.moves+1), random.IntN(want.moves+2), 1+random.IntN(3)
	var got, wanted []referenceCall
	for c := range r.CallsBetween(big.NewInt(int64(from)), big.NewInt(int64(to)), big.NewInt(int64(fewest))) {
		got = append(got, referenceCall{c.String(), 0, c.Depth, int(c.Before.Int64()), int(c.Moves.Int64()), c.Start, c.End})
	}
	for _, c := range want.calls {
		c.line = 0
		if c.made >= fewest && c.before < to && c.before+c.made >= from {
			wanted = append(wanted, *c)
		}
	}
	if !slices.Equal(got, wanted) {
		return fmt.Sprintf("calls of %d moves in %d to %d: got %v, want %v", fewest, from, to, got, wanted)
	}
	return problem
}
