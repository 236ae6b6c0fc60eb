package source

import (
	"cmp"
	"slices"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
)

// program returns the program of the one recursive function that moves disks.
func (f *file) program() *procedure.Program {
	f.findFunctions()
	if f.err != nil {
		return nil
	}
	f.findHelpers()
	recursive := slices.DeleteFunc(slices.Clone(f.functions), func(fn *function) bool { return !fn.isRecursive() })
	if len(recursive) > MostRecursive && !f.isOldSave && !f.isGenerated {
		f.fail(TooManyRecursive, f.firstLineOf(recursive[MostRecursive]))
		return nil
	}
	var found *procedure.Program
	problemIfNone := NoRecursion
	for _, fn := range f.candidates() {
		program, err := f.programFrom(fn)
		switch {
		case err == nil && found == nil:
			found = program
		case err == nil:
			f.failOn(TwoProcedures, f.firstLineOf(fn), fn.name)
		case err.Problem == NoMove: // it does something else, and another may be the one
			problemIfNone = NoMove
		default: // it may be the one that is meant
			f.failOn(err.Problem, err.Line, err.Name)
			return nil
		}
	}
	if found == nil {
		f.fail(problemIfNone, 0)
		return nil
	}
	if notation.IsBetween(found) { // it solves one puzzle, so a verdict on towers would be wrong
		f.fail(NoRecursion, 0)
		return nil
	}
	return found
}

// candidates returns the functions that may be the first procedure. If the rest of the file calls any, it returns only those.
func (f *file) candidates() []*function {
	var all, called []*function
	for _, fn := range f.functions {
		if f.mayBeFirst(fn) {
			all = append(all, fn)
		}
	}
	for _, fn := range all {
		servesAnother := slices.ContainsFunc(all, func(other *function) bool { return other.leadsTo(fn) && !fn.leadsTo(other) })
		if f.outerCallsOf(fn) != nil && !servesAnother {
			called = append(called, fn)
		}
	}
	if len(called) > 0 {
		return called
	}
	return all
}

// mayBeFirst reports whether a function is recursive and has room for disks and pegs. In a generated file, any procedure may be first.
func (f *file) mayBeFirst(fn *function) bool {
	const fewestParams = 3 // the number and two pegs
	if fn.isRecursive() && f.countParams(fn) >= fewestParams {
		return true
	}
	usesHelpers := slices.ContainsFunc(fn.reached, func(other *function) bool { return other.isHelper })
	return f.isGenerated && usesHelpers && !fn.isHelper && fn.name != "main"
}

// candidate is a function that may be the first, with what holds for every reading of it.
type candidate struct {
	first *function
	kinds kinds
	outer outerCall
}

// reading is one translation of a candidate. Its err is its refusal, if it has one.
type reading struct {
	*translator
	*procedure.Program
}

func (c candidate) read(wanted medium, supposed supposition) reading {
	t := newTranslator(c.kinds, c.first, c.outer, wanted, supposed)
	return reading{translator: t, Program: t.program()}
}

// programFrom returns the program that starts with a function.
func (f *file) programFrom(first *function) (*procedure.Program, *Error) {
	k := f.findKinds(first)
	c := candidate{first: first, kinds: k, outer: readOuterCall(k, first)}
	if err := cmp.Or(vet(k, c.outer, first), first.err); err != nil {
		return nil, err
	}
	readings := c.readEachMedium()
	for _, r := range readings {
		if r.err != nil {
			return nil, r.err
		}
	}
	r := readings[len(readings)-1]
	r.findRoles()
	if r.err != nil {
		return nil, r.err
	}
	if len(readings) > 1 {
		r.checkAgreement(readings)
	}
	if f.isOldSave {
		return r.Program, nil
	}
	if r.err == nil && !r.solves() {
		c.refuseIfMisread(r)
	}
	r.refuseIfDoubtful()
	return r.Program, r.err
}

// readEachMedium returns a reading for each way in which the function shows its moves, with the one that a user would see last.
// If it shows none, there is one reading, which is refused.
func (c candidate) readEachMedium() []reading {
	all := c.read(anyMedium, asUsual)
	if all.found == 0 {
		all = c.read(anyMedium, noTrace)
	}
	media := slices.DeleteFunc([]medium{returned, popped, recorded, printed}, func(in medium) bool { return all.found&in == 0 })
	if len(media) <= 1 {
		return []reading{all}
	}
	var readings []reading
	for _, in := range media {
		readings = append(readings, c.read(in, all.supposed))
	}
	return readings
}

// checkAgreement refuses a program whose moves differ by medium, as when it prints one move and pops another.
func (r reading) checkAgreement(readings []reading) {
	for _, other := range readings {
		other.Source = r.Source // for the same roles
		if !r.runsLike(other) {
			r.fail(Doubtful, other.moveLines[0])
		}
		r.noteGuess(other.guessedLine)
	}
}

// refuseIfMisread refuses a reading that fails, unless it does so however the program's words are taken.
func (c candidate) refuseIfMisread(r reading) {
	solvesIf := func(supposed supposition) bool {
		other := c.read(r.wanted, supposed)
		return other.err == nil && other.takeRolesThatSolve()
	}
	switch {
	case c.outer.adjustedLine > 0: // its number may be that of the largest disk, counted from 0
		r.fail(Doubtful, c.outer.adjustedLine)
	case r.unclearOrder != nil && solvesIf(goalFirst):
		r.err = r.unclearOrder
	case solvesIf(noDisk):
		r.fail(DiskNumbers, r.firstFailure().Fault.Line)
	}
}
