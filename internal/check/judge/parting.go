package judge

import (
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Parting is the first place at which a run does not do what a right one does.
type Parting struct {
	In          procedure.Call // the call in progress, with the Line that Did is on
	Did, Needed Deed
}

// Deed is a call or a move. With neither, it is a return.
type Deed struct {
	Call *procedure.Call // only its Procedure and Args, if it could not be made
	Move *puzzle.Move
}

// part steps both runs together, over the calls that have the same effect and into those that do not.
func part(program, mended *procedure.Program, result Result) *Parting {
	got := stackmachine.Start(program, result.Rules, result.Start, result.Goal)
	want := stackmachine.Start(mended, result.Rules, result.Start, result.Goal)
	const mostSteps = 1000
	for range mostSteps {
		in := got.Top()
		did := nextDeed(got)
		needed := nextDeed(want)
		switch {
		case in.Procedure == nil || got.Fault() != nil && did == Deed{}:
			return nil
		case did.Call != nil && needed.Call != nil && did.Call.Returns && did.Call.End == needed.Call.End && did.Call.Moves.Cmp(needed.Call.Moves) == 0:
			got.Out()
			want.Out()
		case got.Fault() != nil || !sameDeed(did, needed):
			if stack := got.CallStack(); in.Depth < len(stack) {
				in = stack[in.Depth]
			}
			return &Parting{in, did, needed}
		}
	}
	return nil
}

// nextDeed steps a run past any calls that do nothing, and returns what it does then.
func nextDeed(r *stackmachine.Machine) Deed {
	for r.Step() == stackmachine.Called {
		if call := r.Top(); !call.Returns || call.Disks > 0 {
			return Deed{Call: &call}
		}
		r.Out()
	}
	switch fault := r.Fault(); {
	case r.Last() == stackmachine.Moved:
		return Deed{Move: new(r.LastMove())}
	case fault != nil && fault.Endless():
		return Deed{Call: &fault.Call}
	case fault != nil && fault.Cause == procedure.IllegalMove:
		return Deed{Move: &fault.Refusal.Move}
	}
	return Deed{}
}

func sameDeed(a, b Deed) bool {
	if a.Call != nil && b.Call != nil {
		return a.Call.String() == b.Call.String()
	}
	if a.Move != nil && b.Move != nil {
		return *a.Move == *b.Move
	}
	return a == b
}
