package judge

import (
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Parting is the first place at which a run does not do what a right one does.
type Parting struct {
	In          procedure.Call // the call in progress, with the Line that Did is on
	Did, Needed Action
}

// Action is a call or a move. With neither, it is a return.
type Action struct {
	Call *procedure.Call // only its Procedure and Args, if it could not be made
	Move *puzzle.Move
}

// findParting steps both runs together, over the calls that have the same effect and into those that do not.
func findParting(program, mended *procedure.Program, result Result) *Parting {
	got := stackmachine.Start(program, result.Rules, result.Start, result.Goal)
	want := stackmachine.Start(mended, result.Rules, result.Start, result.Goal)
	const mostSteps = 1000
	for range mostSteps {
		in := got.Top()
		did := nextAction(got)
		needed := nextAction(want)
		switch {
		case in.Procedure == nil: // the run is over
			return nil
		case got.Fault() != nil && did == (Action{}): // it stopped at neither a call nor a move, as at a division by 0
			return nil
		case haveOneEffect(did.Call, needed.Call):
			got.Out()
			want.Out()
		case got.Fault() != nil || !sameAction(did, needed):
			if stack := got.CallStack(); in.Depth < len(stack) { // by now, its Line is that of the action
				in = stack[in.Depth]
			}
			return &Parting{In: in, Did: did, Needed: needed}
		}
	}
	return nil
}

// haveOneEffect reports whether two calls, either of which may be nil, end on the same board after as many moves.
func haveOneEffect(a, b *procedure.Call) bool {
	if a == nil || b == nil {
		return false
	}
	return a.Returns && a.End == b.End && a.Moves.Cmp(b.Moves) == 0
}

// nextAction steps a run past any calls that do nothing, and returns what it does then.
func nextAction(r *stackmachine.Machine) Action {
	for r.Step() == stackmachine.Called {
		if call := r.Top(); !call.Returns || call.Disks > 0 {
			return Action{Call: &call}
		}
		r.Out()
	}
	switch fault := r.Fault(); {
	case r.Last() == stackmachine.Moved:
		return Action{Move: new(r.LastMove())}
	case fault != nil && fault.Endless():
		return Action{Call: &fault.Call}
	case fault != nil && fault.Cause == procedure.IllegalMove:
		return Action{Move: &fault.Refusal.Move}
	}
	return Action{}
}

func sameAction(a, b Action) bool {
	if a.Call != nil && b.Call != nil {
		return a.Call.String() == b.Call.String()
	}
	if a.Move != nil && b.Move != nil {
		return *a.Move == *b.Move
	}
	return a == b
}
