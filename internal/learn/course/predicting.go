package course

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Predicting returns one lesson, outside the course, that asks before each step of any puzzle's procedure.
// It is for those who read code, so it speaks of lines, calls and the stack.
func Predicting(p game.Puzzle) []Lesson {
	return []Lesson{{"Predict each step", []step{predict{p}}}}
}

type predict struct{ game.Puzzle }

type predicting struct {
	*Course
	program *procedure.Program
	machine *stackmachine.Machine // in step with the board's
	asked   *prediction           // nil while the machine runs, and at its end
	helps   int                   // misses and hints, for this prediction
	mood    Mood
	last    Text // how the last answer went
}

// prediction has one right answer, which the machine gave.
type prediction struct {
	ask     Text
	line    int // that it is about, if that is not the lit one
	guesses []guess
	help    [2]Text     // the second gives more away
	told    Text        // after the right answer
	then    *prediction // asked before the step is taken
	past    bool        // the step has been taken
}

type guess struct {
	label        Text
	right, tried bool
	shown        *puzzle.Move // what it would do, if it is wrong
}

// mostGuesses keeps the answers to one row.
const mostGuesses = 4

func (p predict) begin(c *Course) activity {
	c.setUp(p.Puzzle)
	t := &predicting{Course: c, program: p.Runs()}
	t.machine = stackmachine.Start(t.program, p.Rules, p.Start, p.GoalPeg())
	t.askNext()
	return t
}

// takeStep plays a step out, and then asks about it, or about the next.
func (p *predicting) takeStep(about *prediction) {
	p.machine.Step()
	p.then(play.StepInto)
	if about == nil {
		p.after(0, p.askNext)
	} else {
		p.after(0, func() { p.asked = about })
	}
}

func (p *predicting) askNext() {
	p.asked = nil
	p.helps = 0
	before := p.machine.CallStack()
	did := p.machine.Step()
	if did == stackmachine.Nothing {
		p.pass()
		return
	}
	var detail *prediction
	switch after := p.machine.CallStack(); {
	case did == stackmachine.Called:
		detail = whichCall(after[len(after)-2], after[len(after)-1])
	case did == stackmachine.Returned && len(after) > 0:
		detail = p.whichLine(after[len(after)-1])
	}
	p.machine.Back()
	if did == stackmachine.Stopped {
		p.takeStep(nil)
		return
	}
	p.asked = whichAction(before[len(before)-1], did)
	p.asked.then = detail
}

func whichAction(top procedure.Call, did stackmachine.Action) *prediction {
	line := strconv.Itoa(top.Line)
	q := &prediction{
		ask: say("{call} has run line {number}, so what comes next?", i18n.Values{"call": top.String(), "number": line}),
		help: [2]Text{
			say("Read on after line {number}, with the n of the lit row.", i18n.Values{"number": line}),
			say("A line whose “if” fails is skipped, and a call with no line left returns."), // This “if” is in English code.
		},
		guesses: []guess{
			{label: say("A call"), right: did == stackmachine.Called}, // This and the next two answer “what comes next?”, on buttons.
			{label: say("A move"), right: did == stackmachine.Moved, shown: wouldMove(top)},
			{label: say("A return"), right: did == stackmachine.Returned},
		},
	}
	if top.Line == top.Procedure.First {
		q.ask = say("{call} has just begun, so what comes first?", i18n.Values{"call": top.String()})
	}
	switch did {
	case stackmachine.Called:
		q.told = say("Yes, a call.")
	case stackmachine.Moved:
		q.told = say("Yes, that was a move.")
	default:
		q.told = say("Yes, a return.")
	}
	return q
}

// wouldMove returns the move of a call's largest disk between its first two pegs, if it has them.
func wouldMove(call procedure.Call) *puzzle.Move {
	var pegs []puzzle.Peg
	for _, arg := range call.Args {
		if peg, isPeg := arg.Peg(); isPeg {
			pegs = append(pegs, peg)
		}
	}
	if len(pegs) < 2 || call.Disks == 0 {
		return nil
	}
	return &puzzle.Move{Disk: call.Disks, From: pegs[0], To: pegs[1]}
}

// whichCall offers the call, and the same with two of its pegs swapped. It returns nil if there are no two.
func whichCall(caller, callee procedure.Call) *prediction {
	calls := []procedure.Call{callee}
	for i, first := range callee.Args {
		for j, second := range callee.Args[:i] {
			_, firstIsPeg := first.Peg()
			_, secondIsPeg := second.Peg()
			if firstIsPeg && secondIsPeg && first != second && len(calls) < mostGuesses {
				other := callee
				other.Args = slices.Clone(callee.Args)
				other.Args[i], other.Args[j] = second, first
				calls = append(calls, other)
			}
		}
	}
	if len(calls) == 1 {
		return nil
	}
	line := strconv.Itoa(caller.Line)
	q := &prediction{
		ask:  say("Which call does line {number} make?", i18n.Values{"number": line}),
		line: caller.Line,
		help: [2]Text{
			say("Look up each name of line {number} in the lit row of the stack.", i18n.Values{"number": line}),
			say("Each peg wears its name: read them in the order of line {number}.", i18n.Values{"number": line}),
		},
		told: say("Yes: {call} has a row of its own now.", i18n.Values{"call": callee.String()}),
	}
	slices.SortFunc(calls, func(a, b procedure.Call) int { return strings.Compare(a.String(), b.String()) })
	for _, call := range calls {
		label := func(i18n.Language) string { return call.String() }
		q.guesses = append(q.guesses, guess{label: label, right: slices.Equal(call.Args, callee.Args), shown: wouldMove(call)})
	}
	return q
}

// whichLine is asked with the machine just after a return.
func (p *predicting) whichLine(caller procedure.Call) *prediction {
	next := 0 // for none
	if p.machine.Step() != stackmachine.Returned {
		next = p.machine.CallStack()[caller.Depth].Line
	}
	p.machine.Back()
	q := &prediction{
		ask: say("Back in {caller}, which line runs next?", i18n.Values{"caller": caller.String()}),
		help: [2]Text{
			say("Its row shows the line that made the call, and that line is finished now."),
			say("It goes on with the line after that one, or ends if there is none."),
		},
		told: say("Yes: its call is over, so it goes on with line {number}.", i18n.Values{"number": strconv.Itoa(next)}),
		past: true,
	}
	if next == 0 {
		q.told = say("Yes: {caller} has no line left.", i18n.Values{"caller": caller.String()})
	}
	lines := []int{caller.Procedure.First}
	for _, row := range editor.Rows(p.program) {
		acts := row.Part == editor.Block && (row.Statement.Verb == procedure.Calls || row.Statement.Verb == procedure.Moves)
		if acts && row.Procedure.Name == caller.Procedure.Name && (len(lines) < mostGuesses || row.Line() == next) {
			lines = append(lines, row.Line())
		}
	}
	if next != 0 && !slices.Contains(lines, next) {
		lines = append(lines, next)
	}
	for _, line := range slices.Compact(lines) {
		q.guesses = append(q.guesses, guess{label: say("Line {number}", i18n.Values{"number": strconv.Itoa(line)}), right: line == next})
	}
	q.guesses = append(q.guesses, guess{label: say("It ends"), right: next == 0}) // An answer, on a button: the call ends.
	return q
}

func (p *predicting) hint() {
	p.mood = Neutral
	p.last = p.asked.help[min(p.helps, len(p.asked.help)-1)]
	p.helps++
}

func (p *predicting) choose(g *guess) {
	if !g.right {
		p.hint()
		p.mood = Wrong
		g.tried = true
		if g.shown != nil {
			p.Send(play.Try{Move: *g.shown})
		}
		return
	}
	q := p.asked
	p.mood = Right
	p.last = q.told
	p.helps = 0
	switch {
	case q.past:
		p.Send(play.Forget)
		p.askNext()
	case q.then == nil || q.then.past:
		p.takeStep(q.then)
	default:
		p.asked = q.then
		p.Send(play.Forget)
	}
}

func (p *predicting) page() Page {
	page := Page{Board: Board{Roles: true}}
	code := Listing{Title: "Procedure", Program: p.Now.Run.Listing, Running: true}
	switch {
	case p.asked == nil && p.Busy():
		page.Headline = say("The machine runs on.")
	case p.asked == nil && p.Now.Solved:
		page.Headline = say("The stack is empty, and the tower is home!")
		page.Detail = say("Each row remembered where its call had to go on.")
		page.Mood = Right
		page.Choices = []Choice{p.next()}
	case p.asked == nil:
		page.Headline = say("Here the procedure stops.")
		page.Story = true
		page.Choices = []Choice{p.next()}
	default:
		page.Headline, page.Detail = p.asked.ask, p.last
		page.DetailMood = p.mood
		if p.last == nil {
			page.Detail = say("Each call under way has a row in the stack, and the lit one is running.")
		}
		page.Hint = p.hint
		code.Line = p.asked.line
		for i, g := range p.asked.guesses {
			choose := func() { p.choose(&p.asked.guesses[i]) }
			page.Choices = append(page.Choices, Choice{Label: g.label, Do: choose, Answer: true, Tried: g.tried})
		}
	}
	page.Cards = []Card{code, Stack{}}
	return page
}
