package course

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// beTheMachine asks before each step of a run what it will be.
type beTheMachine struct {
	game.Puzzle
	onlyReturns bool   // it takes the other steps by itself
	intro       string // under the first question, if not the usual words
}

type beingTheMachine struct {
	*Course
	beTheMachine
	program  *procedure.Program
	machine  *stackmachine.Machine // in step with the board's
	question *question
	mood     Mood
	last     Words // how the last answer went
}

// question has one right answer, which the machine gave.
type question struct {
	ask     Words
	answers []answer
	help    []string
	told    Words     // after the right answer
	then    *question // asked before the step is taken
	past    bool      // the step has been taken
}

type answer struct {
	Words
	right, tried bool
	shown        *puzzle.Move // what it would do, if it is wrong
}

func (b beTheMachine) begin(c *Course) task {
	c.setUp(b.Puzzle)
	t := &beingTheMachine{Course: c, beTheMachine: b, program: b.Runs()}
	t.machine = stackmachine.Start(t.program, b.Rules, b.Start, b.Goal)
	t.askNext()
	return t
}

func (*beingTheMachine) hear(play.Event) {}

// takeStep plays a step out, and then asks about it, or about the next.
func (b *beingTheMachine) takeStep(about *question) {
	b.machine.Step()
	b.then(play.StepInto)
	if about == nil {
		b.script = append(b.script, b.askNext)
	} else {
		b.script = append(b.script, func() { b.question = about })
	}
}

func (b *beingTheMachine) askNext() {
	before := b.machine.CallStack()
	did := b.machine.Step()
	if b.question, b.misses = nil, 0; did == stackmachine.Nothing {
		b.pass()
		return
	}
	var detail *question
	switch after := b.machine.CallStack(); {
	case did == stackmachine.Called:
		detail = whichCall(after[len(after)-2], after[len(after)-1])
	case did == stackmachine.Returned && len(after) > 0:
		detail = b.whereNext(before[len(before)-1], after[len(after)-1])
	}
	b.machine.Back()
	switch {
	case did == stackmachine.Stopped || b.onlyReturns && (did != stackmachine.Returned || detail == nil):
		b.takeStep(nil)
	case b.onlyReturns:
		b.takeStep(detail)
	default:
		b.question = whatNext(before[len(before)-1], did, detail)
	}
}

func whatNext(top procedure.Call, did stackmachine.Action, then *question) *question {
	q := &question{ask: Words{Key: "what-next", Call: top, N: top.Line}, help: []string{"next-help-1", "next-help-2"}, then: then}
	if top.Line == top.Procedure.First {
		q.ask.Key = "just-begun"
	}
	for i, key := range []string{"a-call", "a-move", "a-return"} {
		a := answer{Words: Words{Key: key}, right: stackmachine.Called+stackmachine.Action(i) == did}
		if a.right {
			q.told.Key = []string{"yes-call", "yes-move", "yes-return"}[i]
		} else if key == "a-move" {
			a.shown = wouldMove(top)
		}
		q.answers = append(q.answers, a)
	}
	return q
}

// wouldMove returns the move of a call's largest disk between its first two pegs, if it has them.
func wouldMove(call procedure.Call) *puzzle.Move {
	var pegs []puzzle.Peg
	for _, arg := range call.Args {
		if peg, is := arg.Peg(); is {
			pegs = append(pegs, peg)
		}
	}
	if len(pegs) < 2 || call.Disks == 0 {
		return nil
	}
	return &puzzle.Move{Disk: call.Disks, From: pegs[0], To: pegs[1]}
}

// whichCall offers the call, and the same with two of its pegs swapped.
func whichCall(caller, callee procedure.Call) *question {
	q := &question{
		ask: Words{Key: "which-call", N: caller.Line}, help: []string{"call-help-1", "call-help-2"}, told: Words{Key: "yes-pegs", Call: callee},
		answers: []answer{{Words: Words{Key: "call", Call: callee}, right: true}},
	}
	for i, first := range callee.Args {
		for j, second := range callee.Args[:i] {
			_, firstIsPeg := first.Peg()
			if _, is := second.Peg(); is && firstIsPeg && first != second && len(q.answers) < 4 {
				other := callee
				other.Args = slices.Clone(callee.Args)
				other.Args[i], other.Args[j] = second, first
				q.answers = append(q.answers, answer{Words: Words{Key: "call", Call: other}, shown: wouldMove(other)})
			}
		}
	}
	if len(q.answers) == 1 {
		return nil
	}
	slices.SortFunc(q.answers, func(a, b answer) int { return strings.Compare(a.Call.String(), b.Call.String()) })
	return q
}

// whereNext is asked with the machine just after the return.
func (b *beingTheMachine) whereNext(returned, caller procedure.Call) *question {
	line := 0 // for nowhere
	if b.machine.Step() != stackmachine.Returned {
		line = b.machine.CallStack()[caller.Depth].Line
	}
	b.machine.Back()
	q := &question{
		ask: Words{Key: "where-next", Call: returned, Caller: caller}, help: []string{"return-help-1", "return-help-2"}, past: true,
		told: Words{Key: "yes-line", Caller: caller, N: line},
	}
	if line == 0 {
		q.told.Key = "yes-done"
	}
	lines := []int{caller.Procedure.First}
	for _, row := range editor.Rows(b.program) {
		acts := row.Part == editor.Block && (row.Statement.Verb == procedure.Calls || row.Statement.Verb == procedure.Moves)
		if acts && row.Procedure.Name == caller.Procedure.Name && (len(lines) < 4 || row.Line() == line) {
			lines = append(lines, row.Line())
		}
	}
	if line != 0 && !slices.Contains(lines, line) {
		lines = append(lines, line)
	}
	for _, n := range slices.Compact(lines) {
		q.answers = append(q.answers, answer{Words: Words{Key: "line", N: n}, right: n == line})
	}
	q.answers = append(q.answers, answer{Words: Words{Key: "nowhere"}, right: line == 0})
	return q
}

func (b *beingTheMachine) hint() {
	b.misses++
	b.mood, b.last = Asking, b.question.ask
	b.last.Key = b.help(b.question.help...)
}

func (b *beingTheMachine) choose(a *answer) {
	q := b.question
	if !a.right {
		b.hint()
		if a.tried, b.mood = true, Wrong; a.shown != nil {
			b.Send(play.Try{Move: *a.shown})
		}
		return
	}
	switch b.mood, b.last, b.misses = Right, q.told, 0; {
	case q.past:
		b.Send(play.Forget)
		b.askNext()
	case q.then == nil || q.then.past:
		b.takeStep(q.then)
	default:
		b.question = q.then
		b.Send(play.Forget)
	}
}

func (b *beingTheMachine) page() Page {
	p := Page{Panel: MachinePanel, Roles: true, Asks: true, Mood: b.mood, Detail: b.last}
	switch {
	case len(b.script) > 0 && b.question == nil:
		p.Headline.Key = "machine-runs"
	case b.question == nil && b.Now.Solved:
		p.Headline, p.Detail, p.Mood, p.Choices = Words{Key: "machine-done"}, Words{Key: "stack-remembers"}, Right, []Choice{b.next()}
	case b.question == nil:
		p.Headline, p.Detail, p.Mood, p.Choices = Words{Key: "machine-stops"}, Words{Key: Story}, Wrong, []Choice{b.next()}
	default:
		if p.Headline = b.question.ask; b.last.Key == "" {
			p.Detail.Key = cmp.Or(b.intro, "read-the-line")
		}
		p.DetailFirst = b.mood == Right
		if p.Hint = b.hint; p.Headline.Key == "which-call" {
			p.Line = p.Headline.N
		}
		for i := range b.question.answers {
			a := &b.question.answers[i]
			p.Choices = append(p.Choices, Choice{Words: a.Words, Tried: a.tried, Do: func() { b.choose(a) }})
		}
	}
	return p
}
