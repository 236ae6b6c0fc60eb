// Package stackmachine runs a recursive procedure without Go recursion, on a call
// stack that is a plain slice. Unless it is given another procedure, it runs this:
//
//	1 hanoi(n, from, to, via):
//	2   if n>1: hanoi(n-1, from, via, to)
//	3   move disk n: from → to
//	4   if n>1: hanoi(n-1, via, to, from)
//
// A call pushes a frame, a return pops one, and [Machine.Step] does one thing at a
// time, so that a window can show each. That is all in machine.go, which is the
// file to read first. compile.go prepares the lines that it runs, and evaluate.go
// and compare.go work out their values.
//
// A tower of 64 disks takes too many steps to run them all. So a machine also has a
// memory of finished calls (memory.go), by which it can skip any call whose end is
// known: see [Machine.Seek], [Machine.Over] and [Machine.Back] in skip.go.
package stackmachine

import (
	"slices"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// Machine is one run of a program. Make one with New or Start.
type Machine struct {
	stack    []frame // the calls in progress, outermost first
	maxDepth int     // the most frames that the stack may hold

	rules    Rules
	position Position // where the disks are

	last  Action // what the latest step did
	move  Move   // its move, if it Moved
	fault *Fault // why it could not go on, if it Stopped

	// The rest is for the memory.
	outermost *record // what the whole run does, or nil if there is nothing to do
	cutoff    *cutoff // where to give up on a run that would not end, or nil
	cost      cost    // of the lines run so far
}

// frame is one call in progress.
type frame struct {
	procedure *routine
	values    []Value // its arguments, and then all else that its lines work with
	line      int     // the number of the line that it last ran, or waits in
	next      *line   // where it resumes, or nil if it has no line left
	steps     int     // how many calls and moves it has made
}

// Action is what one step does.
type Action uint8

// A step is a call, a move or a return.
const (
	Nothing Action = iota
	Called
	Moved
	Returned
	Stopped // at a fault, such as an illegal move; the procedures of New have none
)

// Step runs the innermost call up to its next call, move or return, and says which
// it was. A test or an assignment on the way is no step of its own. After the
// outermost call has returned, or a step has Stopped, it does Nothing.
func (m *Machine) Step() Action {
	if len(m.stack) == 0 || m.fault != nil {
		return Nothing
	}
	if m.cutoff != nil && m.cutoff.isReached(m.stack) {
		return m.stop(m.cutoff.fault, m.cutoff.fault.Line)
	}
	top := m.top()
	values := top.values
	for top.next != nil {
		line := top.next
		top.next = line.next
		m.cost.work += line.work
		for i := range line.operations { // such as the subtraction in n-1
			if fault := m.evaluate(&line.operations[i], values); fault != nil {
				return m.stop(fault, line.number)
			}
		}
		switch line.verb {
		case procedure.Calls:
			return m.call(top, line)
		case procedure.Moves:
			return m.moveDisk(top, line)
		case procedure.Returns:
			top.line = line.number
			return m.pop()
		case procedure.Sets:
			values[line.variable] = values[line.args[0]]
		case procedure.Tests:
			x, y := values[line.args[0]], values[line.args[1]]
			if !line.test.accepts(x, y) {
				return m.stop(line.test.refuse(x, y), line.number)
			}
			if !line.test.holds(x, y) {
				top.next = line.otherwise
			}
		}
	}
	return m.pop()
}

// call pushes a frame for the procedure that a line calls, and hands it its arguments.
func (m *Machine) call(caller *frame, line *line) Action {
	if len(m.stack) == m.maxDepth {
		return m.stop(overflow(line, caller.values), line.number)
	}
	caller.line = line.number
	caller.steps++
	callee := m.push(line.callee)
	for i, arg := range line.args {
		callee.values[i] = caller.values[arg]
	}
	m.last = Called
	return Called
}

// moveDisk makes the move that a line asks for, if the rules allow it.
func (m *Machine) moveDisk(top *frame, line *line) Action {
	move, fault := m.moveOf(line, top.values)
	if fault != nil {
		return m.stop(fault, line.number)
	}
	position, err := m.rules.Apply(m.position, move)
	if err != nil {
		return m.stop(illegal(move, err.(*puzzle.Refusal)), line.number)
	}
	top.line = line.number
	top.steps++
	m.position = position
	m.move = move
	m.last = Moved
	return Moved
}

// push puts a frame on the stack, at the start of a procedure. The frame that was
// last popped from that place is used again, with the constants that it still has.
func (m *Machine) push(p *routine) *frame {
	m.stack = slices.Grow(m.stack, 1)[:len(m.stack)+1]
	top := m.top()
	if top.procedure != p || p.hasVariables {
		top.procedure = p
		top.values = append(top.values[:0], p.values...)
	}
	top.steps = 0
	top.line = p.First
	top.next = p.body
	return top
}

// pop takes the innermost frame off the stack, so that its caller resumes.
func (m *Machine) pop() Action {
	m.stack = m.stack[:len(m.stack)-1]
	m.last = Returned
	return Returned
}

// stop ends the run at a fault, and leaves the stack as it is, to be looked at.
func (m *Machine) stop(fault *Fault, line int) Action {
	fault.Line = line
	m.top().line = line
	m.fault = fault
	m.last = Stopped
	return Stopped
}

func (m *Machine) top() *frame { return &m.stack[len(m.stack)-1] }

// Position returns where the disks are.
func (m *Machine) Position() Position { return m.position }

// Last says what the step that led to this state did: Nothing at the start.
func (m *Machine) Last() Action { return m.last }

// Fault returns why the run cannot go on, once a step has Stopped; otherwise nil.
func (m *Machine) Fault() *Fault { return m.fault }
