package source

import "slices"

// kind is what a variable means for the moves.
type kind uint8

const (
	irrelevant kind = iota // such as a counter
	number                 // of disks
	peg
	mixed = number | peg // there are signs of both
)

// variable is a name in one function.
type variable struct {
	in   *function
	name string
}

func (fn *function) variable(name string) variable { return variable{in: fn, name: name} }

func (fn *function) paramVariable(i int) variable { return fn.variable(fn.params[i].name) }

func (v variable) isLocal() bool { return v.in.locals[v.name] }

// kinds sorts variables into sets whose values flow into each other, and gives each set a kind. The call
// hanoi(n - 1, a, c, b) in hanoi(n, a, b, c) puts b and c into one set. The sets are kept as a union-find forest.
type kinds struct {
	*file
	parent    map[variable]variable // leads towards the variable that stands for the set
	kindOfSet map[variable]kind     // by that variable
	isHandled map[variable]bool     // it is assigned to, indexed or calculated with, as no plain peg is
}

// setOf returns the variable that stands for the whole set that one is in.
func (k kinds) setOf(v variable) variable {
	for {
		parent, ok := k.parent[v]
		if !ok {
			return v
		}
		v = parent
	}
}

func (k kinds) kindOfVariable(v variable) kind { return k.kindOfSet[k.setOf(v)] }

func (k kinds) kindOfParam(fn *function, i int) kind { return k.kindOfVariable(fn.paramVariable(i)) }

func (k kinds) countParamsOfKind(fn *function, wanted kind) (count int) {
	for i := range fn.params {
		if k.kindOfParam(fn, i) == wanted {
			count++
		}
	}
	return count
}

// mark adds a kind to a local variable's set.
func (k kinds) mark(v variable, as kind) {
	if v.isLocal() {
		k.kindOfSet[k.setOf(v)] |= as
	}
}

// join makes one set of two local variables' sets.
func (k kinds) join(a, b variable) {
	if a.isLocal() && b.isLocal() && k.setOf(a) != k.setOf(b) {
		k.mark(b, k.kindOfVariable(a))
		k.parent[k.setOf(a)] = k.setOf(b)
	}
}

// findKinds takes for numbers what a recursive call makes smaller, or else what is
// tested, and for pegs what the calls pass round among the first function's parameters.
func (f *file) findKinds(first *function) kinds {
	k := kinds{file: f, parent: map[variable]variable{}, kindOfSet: map[variable]kind{}, isHandled: map[variable]bool{}}
	var tested []variable
	for _, fn := range first.withReached() {
		f.parse(fn)
		walk(fn.body, func(s statement) {
			if s.value != nil && !fn.isHelper {
				k.learnFrom(s.value, fn, first)
				tested = append(tested, testedBy(s, fn)...)
			}
		})
	}
	if f.isGenerated {
		k.markAllGenerated(first)
	}
	k.markSwappedAsPegs(first)
	for _, v := range tested {
		if k.countParamsOfKind(first, number) == 0 && k.kindOfVariable(v) == irrelevant {
			k.mark(v, number)
		}
	}
	k.markUntouchedAsPegs(first)
	return k
}

// markSwappedAsPegs marks the parameters that take each other's places in some call.
func (k kinds) markSwappedAsPegs(first *function) {
	seen := map[variable]bool{}
	for i := range first.params {
		v := first.paramVariable(i)
		if seen[k.setOf(v)] {
			k.mark(v, peg)
		}
		seen[k.setOf(v)] = true
	}
}

// markUntouchedAsPegs makes up three pegs from the parameters that are only handed on.
// A faulty program may leave a peg in its place in every call.
func (k kinds) markUntouchedAsPegs(first *function) {
	for i := range first.params {
		v := first.paramVariable(i)
		isUntouched := k.kindOfVariable(v) == irrelevant && !k.isHandled[v]
		if isUntouched && k.countParamsOfKind(first, peg) < usualPegs {
			k.mark(v, peg)
		}
	}
}

// learnFrom follows the values in an expression of a function.
func (k kinds) learnFrom(whole *expr, in, first *function) {
	for e := range whole.all() {
		switch e.form {
		case member, index, assignment, prefix, postfix:
			k.isHandled[in.variable(e.operand().text)] = true
		}
		called := k.callee(e)
		h, callsHelper := k.helperFor(e)
		switch {
		case callsHelper:
			k.learnFromHelperCall(e, h, in)
		case called != nil:
			k.learnFromCall(e, called, in, first)
		case e.form == assignment && e.target().form == name:
			k.flow(in.variable(e.target().text), e.right(), in)
		}
	}
}

func (k kinds) learnFromHelperCall(e *expr, h helper, in *function) {
	for i, arg := range e.arguments() {
		for _, name := range arg.arithmeticNames() {
			k.mark(in.variable(name), h.params[i])
		}
	}
}

func (k kinds) learnFromCall(e *expr, called, in, first *function) {
	args, _ := k.bind(called, e) // the translation refuses those that do not fit
	for i, arg := range args {
		param := called.paramVariable(i)
		k.flow(param, arg, in)
		if arg.form == binary {
			k.isHandled[param] = true
		}
		if called.leadsTo(first) && countsDown(arg) {
			k.mark(param, number)
		}
	}
}

// countsDown reports whether an argument is like n - 1 or --n.
func countsDown(arg *expr) bool {
	return arg.is("--") || arg.isBinary("-") && arg.right().kind == numeral
}

// flow notes that a variable is given a value, which is an expression of a function.
func (k kinds) flow(to variable, value *expr, in *function) {
	if sum, ok := value.asSpareSum(); ok {
		k.mark(to, peg)
		for _, p := range sum.pegs {
			k.mark(in.variable(p.text), peg)
		}
		return
	}
	for _, name := range value.arithmeticNames() {
		k.join(to, in.variable(name))
	}
	if h, ok := k.helperFor(value); ok {
		k.mark(to, h.result)
	}
}

// testedBy returns the variables that an if compares or calculates with, such as the n of "if n == 0".
func testedBy(s statement, in *function) (tested []variable) {
	if s.action != tests {
		return nil
	}
	for e := range s.value.all() {
		if e.form != binary || e.is("&&", "||", "and", "or") {
			continue
		}
		for _, name := range slices.Concat(e.left().arithmeticNames(), e.right().arithmeticNames()) {
			tested = append(tested, in.variable(name))
		}
	}
	return tested
}
