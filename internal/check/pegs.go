package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/check/movelist"
	"hanoi/internal/check/wording"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// ownCall is a source file's outer call: its names for the start, the goal and the spares, and the pegs that those stand for.
type ownCall struct {
	labels []string
	pegs   []puzzle.Peg
}

// ownCallOf places the labels by their natural order if they have one, and else as start A and goal C.
// It has no pegs if there are no labels.
func ownCallOf(program *procedure.Program, rules puzzle.Rules) ownCall {
	if program.Source == nil || program.Source.Labels == nil {
		return ownCall{}
	}
	call := ownCall{labels: program.Source.Labels}
	if from, goal, ok := program.OwnPegs(rules); ok {
		call.pegs = withSpares(from, goal, rules)
		return call
	}
	sides := map[wording.Side]puzzle.Peg{wording.Left: puzzle.A, wording.Middle: puzzle.B, wording.Right: puzzle.C}
	for _, label := range call.labels {
		peg, known := sides[wording.PegSide(label)]
		if i := strings.Index("XYZ", strings.ToUpper(label)); len(label) == 1 && i >= 0 {
			peg = puzzle.Peg(i)
			known = true
		}
		if !known || slices.Contains(call.pegs, peg) || rules == puzzle.FourPegs {
			call.pegs = withSpares(puzzle.A, rules.DefaultGoal(puzzle.A), rules)
			break
		}
		call.pegs = append(call.pegs, peg)
	}
	return call
}

func withSpares(from, goal puzzle.Peg, rules puzzle.Rules) []puzzle.Peg {
	spares := slices.DeleteFunc(slices.Clone(rules.Pegs()), func(peg puzzle.Peg) bool { return peg == from || peg == goal })
	return append([]puzzle.Peg{from, goal}, spares...)
}

// parse reads a peg by the call's own name for it, or else by its letter.
func (call ownCall) parse(name string, rules puzzle.Rules) (puzzle.Peg, error) {
	i := slices.IndexFunc(call.labels, func(label string) bool { return strings.EqualFold(label, name) })
	if i >= 0 && i < len(call.pegs) {
		return call.pegs[i], nil
	}
	return rules.ParsePeg(name)
}

// Pegs returns the start and the goal for a program. What the options leave open is taken from a source file's own call.
func Pegs(program *procedure.Program, o movelist.Options) (from, goal puzzle.Peg, err error) {
	if program.Source != nil && len(program.Roles()) > 1+len(o.Rules.Pegs()) {
		return from, goal, errors.New("it is written for four pegs; give -pegs 4")
	}
	if o.HasScatteredGoal() {
		return from, goal, errors.New("a procedure carries a tower, so -goal goes only with lists of moves")
	}
	call := ownCallOf(program, o.Rules)
	if call.pegs != nil && o.From+o.To == "" && o.Position.Disks() == 0 {
		return call.pegs[0], call.pegs[1], nil
	}
	from, err = call.parse(cmp.Or(o.From, "A"), o.Rules)
	if err != nil {
		return from, goal, fmt.Errorf("-from is %q, but %w", o.From, err)
	}
	goal = o.Rules.DefaultGoal(from)
	if o.To != "" {
		goal, err = call.parse(o.To, o.Rules)
		if err != nil {
			return from, goal, fmt.Errorf("-to is %q, but %w", o.To, err)
		}
	}
	if o.From == "" && call.pegs != nil && call.pegs[0] != goal {
		from = call.pegs[0]
	}
	switch {
	case o.Position.Disks() == 0 && from == goal:
		err = fmt.Errorf("the start and the goal are both %v; give another with -from or -to", goal)
	case o.Position.Disks() > 0 && o.From != "" && o.Position != puzzle.Tower(o.Position.Disks(), from):
		err = fmt.Errorf("-position %v is not a tower on %v, as -from says", o.Position, from)
	}
	return from, goal, err
}

// disobeys reports whether the call is for other pegs than the options ask for, which Pegs has read as from and goal.
func (call ownCall) disobeys(o movelist.Options, from, goal puzzle.Peg) bool {
	if call.pegs == nil || o.Position.Disks() > 0 {
		return false
	}
	return o.From != "" && call.pegs[0] != from || o.To != "" && call.pegs[1] != goal
}
