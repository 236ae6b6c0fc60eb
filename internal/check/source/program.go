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
	recursive := slices.DeleteFunc(slices.Clone(f.functions), func(fn *function) bool { return !fn.leadsTo(fn) })
	if len(recursive) > MostRecursive && f.isVetted && !f.isGenerated {
		f.fail(TooManyRecursive, f.lineOf(recursive[MostRecursive]))
		return nil
	}
	var found *procedure.Program
	refusal := &Error{Problem: NoRecursion}
	for _, fn := range f.candidates() {
		program, err := f.programFrom(fn)
		switch {
		case err == nil && found != nil:
			f.failOn(TwoProcedures, f.lineOf(fn), fn.name)
		case err == nil:
			found = program
		case err.Problem != NoMove:
			f.failOn(err.Problem, err.Line, err.Name) // it may be the one that is meant
			return nil
		default:
			refusal = err
		}
	}
	if found == nil {
		f.fail(refusal.Problem, 0)
		return nil
	}
	if notation.IsBetween(found) { // it solves one puzzle, so a verdict on towers would be wrong
		f.fail(NoRecursion, 0)
		return nil
	}
	return found
}

// candidates returns the functions that may be the first procedure: the recursive
// ones with room for disks and pegs. If the rest of the file calls any, only those.
func (f *file) candidates() (all []*function) {
	for _, fn := range f.functions {
		usesHelpers := slices.ContainsFunc(fn.reach(), func(other *function) bool { return other.isHelper })
		isFirstGenerated := f.isGenerated && !fn.isHelper && usesHelpers && fn.name != "main"
		if len(f.commaParts(fn.head)) >= 3 && fn.leadsTo(fn) || isFirstGenerated {
			all = append(all, fn)
		}
	}
	called := slices.DeleteFunc(slices.Clone(all), func(fn *function) bool {
		return f.callsOf(fn) == nil || slices.ContainsFunc(all, func(other *function) bool { return other.leadsTo(fn) && !fn.leadsTo(other) })
	})
	if len(called) > 0 {
		return called
	}
	return all
}

// reading is a lowering with its program.
type reading struct {
	*lowering
	*procedure.Program
}

func (f *file) programFrom(first *function) (*procedure.Program, *Error) {
	k := f.findKinds(first)
	u := subject{kinds: k, first: first, in: first}
	u.readOuterCall()
	if err := cmp.Or(vet(k, u.outer, first), first.err); err != nil {
		return nil, err
	}
	lower := func(wanted medium, suppose misreading) reading {
		l := newLowering(k, first, wanted, suppose)
		l.outer = u.outer
		return l.read()
	}
	const anyMedium = printed | recorded | popped | handedBack
	r := lower(anyMedium, asUsual)
	if r.found == 0 {
		r = lower(anyMedium, noTrace)
	}
	// A program may show each move in several ways, which must then agree.
	var others []reading
	found := r.found
	for _, in := range []medium{handedBack, popped, recorded, printed} {
		if found&in != 0 && found != in {
			r = lower(in, r.misreading)
			others = append(others, r)
		}
	}
	for _, other := range append(others, r) {
		if other.err != nil {
			return nil, other.err
		}
	}
	r.findRoles()
	if r.err != nil {
		return nil, r.err
	}
	for _, other := range others {
		other.Source = r.Source
		if !r.runsLike(other) {
			r.fail(Doubtful, other.moveLines[0])
		}
		r.doubt(other.guessedLine)
	}
	if !f.isVetted {
		return r.Program, nil
	}

	// A program fails only if it does so however its words are taken.
	solvesIf := func(suppose misreading) bool {
		other := lower(r.wanted, suppose)
		return other.err == nil && other.takeRolesThatSolve()
	}
	switch {
	case r.err != nil || r.solves():
	case r.outer.adjusts > 0: // its number may be that of the largest disk, counted from 0
		r.fail(Doubtful, r.outer.adjusts)
	case r.unclearOrder != nil && solvesIf(goalFirst):
		r.err = r.unclearOrder
	case solvesIf(noDisk):
		r.fail(DiskNumbers, r.firstFailure().Fault.Line)
	}
	r.settleDoubts()
	return r.Program, r.err
}

func (l *lowering) read() reading {
	program := l.program()
	for _, v := range l.records {
		if line := l.copied[v]; line > 0 {
			l.fail(LosesMoves, line)
		}
	}
	if l.found&l.wanted == handedBack {
		for _, fn := range l.needed {
			l.checkHandedBack(fn)
		}
	}
	if l.moveLines == nil {
		l.fail(NoMove, 0)
	}
	slices.Sort(l.moveLines)
	slices.Sort(l.setAside)
	program.Source = &procedure.Source{
		Language: string(l.language),
		IsCalled: l.outer.exists,
		Moves:    slices.Compact(l.moveLines),
		SetAside: slices.Compact(l.setAside),
	}
	if l.isVetted {
		program.Source.Disks = l.outer.disks
	}
	if l.oldPython {
		program.Source.Language = "Python 2"
	}
	return reading{l, program}
}
