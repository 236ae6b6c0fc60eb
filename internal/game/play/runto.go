package play

import (
	"math/big"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/stackmachine"
)

// MostStepsAhead is how far the machine looks for a line.
const MostStepsAhead = 10_000

// RunTo steps the machine until it runs a line of its listing. For a line that is
// no step of its own, such as a test, it takes the next that is.
type RunTo struct{ Line int }

// NotReached says that a RunTo did nothing.
type NotReached struct {
	Line  int
	Never bool // the run ends first; otherwise the line is more than MostStepsAhead away
}

func (NotReached) event() {}

func (c RunTo) apply(p *Player) {
	p.interrupt()
	plan := p.board.game.Plan()
	steps, found := stepsTo(plan.Machine, stepLine(plan.Listing, c.Line))
	if !found {
		p.show(NotReached{Line: c.Line, Never: steps < MostStepsAhead})
		return
	}
	before := plan.BigMoves()
	p.animate(func() {
		p.board.game.Run(func(r *stackmachine.Machine) {
			for range steps {
				r.Step()
			}
		})
	})
	if made := new(big.Int).Sub(p.board.game.Plan().BigMoves(), before); made.Cmp(big.NewInt(1)) > 0 {
		p.flight.land() // no one flight stands for many moves
	}
}

// stepsTo counts the steps until one runs a line or meets a fault, and leaves the run where it was.
func stepsTo(run *stackmachine.Machine, line int) (steps int, found bool) {
	for !found && steps < MostStepsAhead {
		did := run.Step()
		if did == stackmachine.Nothing {
			break
		}
		steps++
		switch did {
		case stackmachine.Called:
			stack := run.CallStack()
			found = stack[len(stack)-1].Line == line || stack[len(stack)-2].Line == line
		case stackmachine.Returned:
			returned := run.Returned()
			found = returned.Line == line && isReturn(returned.Procedure, line)
		case stackmachine.Moved:
			found = run.Top().Line == line
		case stackmachine.Stopped:
			found = true
		}
	}
	for range steps {
		run.Back()
	}
	return steps, found
}

// stepLine returns the header, call, move or return that stands for a line: the one
// that it continues, or else the next in its procedure, or else the last.
func stepLine(program *procedure.Program, line int) int {
	for line > 1 && line <= len(program.Lines) && strings.HasSuffix(strings.TrimSpace(program.Lines[line-2]), ",") {
		line--
	}
	for _, p := range program.Procedures {
		if line <= p.First || line > p.Last {
			continue
		}
		nearest := p.First
		for _, s := range stepsOf(p.Body) {
			if nearest < line {
				nearest = s.Line
			}
		}
		return nearest
	}
	return line
}

// stepsOf returns the statements of a block at which the machine pauses, in the order of the text.
func stepsOf(block []procedure.Statement) (steps []procedure.Statement) {
	for _, s := range block {
		if s.Verb != procedure.Tests && s.Verb != procedure.Sets {
			steps = append(steps, s)
		}
		steps = append(steps, stepsOf(s.Then)...)
		steps = append(steps, stepsOf(s.Else)...)
	}
	return steps
}

func isReturn(p *procedure.Procedure, line int) bool {
	for _, s := range stepsOf(p.Body) {
		if s.Line == line && s.Verb == procedure.Returns {
			return true
		}
	}
	return false
}
