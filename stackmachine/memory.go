package stackmachine

import (
	"errors"
	"slices"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// memory learns what a program does. It steps a machine of its own through the run,
// and keeps a record of each call. When a call comes round again, it skips it.
type memory struct {
	program *Program
	first   *routine // nil if the program has no procedure
	machine Machine
	running []*record          // one for each frame of the machine
	records map[uint64]*record // the latest with each key
}

// cost is what a machine's lines have needed.
type cost struct {
	work  int // out of the budget, procedure.MostWork
	asked int // the largest disk that they asked about, as in peg(n)
}

// The work of more than a line. It bounds the size of the memory as well as the time.
const (
	stepWork = 8  // to record a step
	planWork = 16 // to plan for one disk on four pegs

	valuesPerWork = 16 // that a new frame is filled with
)

func newMemory(program *Program, rules Rules, maxDepth int) *memory {
	mem := &memory{program: program, machine: Machine{rules: rules, maxDepth: maxDepth}, records: map[uint64]*record{}}
	if len(program.Procedures) > 0 {
		mem.first = compile(program)
	}
	return mem
}

// learn returns the record of the outermost call, or nil if there is nothing to do.
func (mem *memory) learn(start Position, goal Peg) *record {
	m := &mem.machine
	if mem.first == nil || !m.rules.Has(goal) || puzzle.Misplaced(start, goal) == 0 {
		return nil
	}
	args := firstArguments(mem.program.Roles(), m.rules, start, goal)
	m.clear()
	m.position = start
	copy(m.push(mem.first).values, args)
	outermost := mem.begin()
	if len(args) < len(mem.first.Params) {
		outermost.args = args
		mem.abandon(&Fault{Cause: procedure.TooManyParams, Name: mem.first.Name, Line: mem.first.First})
	}
	for len(mem.running) > 0 {
		mem.learnStep()
	}
	return outermost
}

// learnStep takes one step, and records it.
func (mem *memory) learnStep() {
	m := &mem.machine
	top := m.top()
	current := mem.current()
	if m.cost.work > procedure.MostWork {
		mem.abandon(&Fault{Cause: procedure.OutOfWork, Line: top.line})
		return
	}
	m.cost.asked = 0
	did := m.Step()
	m.cost.work += stepWork + current.moves.BitLen()/64
	current.reach = max(current.reach, m.cost.asked)
	current.line = top.line
	switch did {
	case Called:
		mem.learnCall()
	case Moved:
		current.addMove(m.move)
	case Returned:
		current.returns = true
		mem.finish()
	case Stopped:
		mem.abandon(m.fault)
	}
}

// learnCall skips the call that the machine has just made, if a record tells how it ends.
func (mem *memory) learnCall() {
	m := &mem.machine
	caller := mem.current()
	m.cost.work += len(m.top().values) / valuesPerWork
	known := mem.recall()
	switch {
	case known == nil:
		mem.begin()
	case known.returns:
		caller.addCall(known)
		m.skip(known)
	case known.fault != nil:
		caller.addCall(known)
		m.skip(known)
		mem.abandon(known.fault)
	default: // it is still running, so it would call itself for ever
		call := Call{Procedure: known.procedure.Procedure, Args: slices.Clone(known.args)}
		mem.abandon(&Fault{Cause: procedure.Repeats, Call: call, Line: caller.line})
	}
}

func (mem *memory) current() *record { return mem.running[len(mem.running)-1] }

// begin opens a record for the call that the machine has just made.
func (mem *memory) begin() *record {
	const usualSteps = 3
	top := mem.machine.top()
	key := keyOf(top.arguments())
	r := &record{
		procedure: top.procedure,
		args:      slices.Clone(top.arguments()),
		start:     mem.machine.position,
		steps:     make([]step, 0, usualSteps),
		line:      top.line,
		depth:     len(mem.running),
		older:     mem.records[key],
	}
	mem.records[key] = r
	mem.running = append(mem.running, r)
	return r
}

// finish closes the innermost record, and adds it to its caller's.
func (mem *memory) finish() {
	r := mem.current()
	r.end = mem.machine.position
	mem.running = mem.running[:len(mem.running)-1]
	if len(mem.running) > 0 {
		mem.current().addCall(r)
	}
}

// abandon ends every call in progress at a fault.
func (mem *memory) abandon(fault *Fault) {
	for len(mem.running) > 0 {
		mem.machine.cost.work += stepWork
		mem.current().fault = fault
		mem.finish()
	}
}

// recall returns a record that holds for the call that the machine has just made, or nil.
func (mem *memory) recall() *record {
	top := mem.machine.top()
	for r := mem.records[keyOf(top.arguments())]; r != nil; r = r.older {
		mem.machine.cost.work++
		if r.procedure == top.procedure && slices.Equal(r.args, top.arguments()) && mem.holds(r) {
			return r
		}
	}
	return nil
}

// holds reports whether an equal call, made now, would do what a record says.
func (mem *memory) holds(r *record) bool {
	m := &mem.machine
	depth := len(mem.running)
	room := m.maxDepth - depth
	switch {
	case !r.returns && r.fault == nil:
		return r.start == m.position
	case r.before(m.position) != m.position:
		return false
	case r.returns:
		return r.height < room
	case r.fault.Cause == procedure.TooDeep:
		// Deeper than before it overflows sooner, which changes nothing if that is still after its moves.
		return depth >= r.depth && r.moveHeight < room
	case r.fault.Cause == procedure.IllegalMove && r.height < room:
		// A refusal can depend on disks beyond the call's reach.
		_, err := m.rules.Apply(r.after(m.position), r.fault.Refusal.Move)
		again, refused := errors.AsType[*puzzle.Refusal](err)
		return refused && *again == *r.fault.Refusal
	}
	return false
}

// arguments returns the values of a frame's parameters.
func (f *frame) arguments() []Value { return f.values[:len(f.procedure.Params)] }

// keyOf need not differ for different arguments, since recall compares them.
func keyOf(args []Value) uint64 {
	var key uint64
	for _, arg := range args {
		key = key*1_000_003 + arg.Key()
	}
	return key
}

// cutoff is a fault that no line can see for itself, since it takes the memory to
// find it: a call repeats one in progress, the budget is spent, or the first call
// cannot be made.
type cutoff struct {
	fault *Fault
	steps []int // that each frame has made by then
}

// cutoffOf returns the cutoff of a run, or nil if it needs none.
func cutoffOf(r *record) *cutoff {
	if r == nil || r.returns {
		return nil
	}
	if !slices.Contains([]procedure.Cause{procedure.Repeats, procedure.OutOfWork, procedure.TooManyParams}, r.fault.Cause) {
		return nil
	}
	c := &cutoff{fault: r.fault}
	for r != nil && !r.returns {
		c.steps = append(c.steps, len(r.steps))
		if len(r.steps) == 0 {
			break
		}
		r = r.steps[len(r.steps)-1].callee
	}
	return c
}

func (c *cutoff) isReached(stack []frame) bool {
	return slices.EqualFunc(stack, c.steps, func(f frame, steps int) bool { return f.steps == steps })
}
