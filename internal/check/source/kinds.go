package source

import (
	"slices"
	"strconv"
)

// kind is what a variable means for the moves.
type kind uint8

const (
	irrelevant kind = iota // such as a counter
	number
	peg
	mixed = number | peg
)

type variable struct {
	in   *function
	name string
}

// kinds sorts variables into sets whose values flow into each other, and gives each set a kind.
type kinds struct {
	*file
	next map[variable]variable // leads to the variable that stands for the set
	kind map[variable]kind     // by that variable
	used map[variable]bool     // as no plain peg is: assigned to, indexed or calculated with
}

// setOf returns the variable that stands for the whole set that one is in.
func (k kinds) setOf(v variable) variable {
	for next, ok := k.next[v]; ok; next, ok = k.next[v] {
		v = next
	}
	return v
}

func (k kinds) of(in *function, e *expr) kind {
	if e.form != name {
		return irrelevant
	}
	return k.kind[k.setOf(variable{in, e.text})]
}

func (k kinds) ofParam(in *function, i int) kind {
	return k.kind[k.setOf(variable{in, in.params[i].name})]
}

func (k kinds) mark(v variable, as kind) {
	if v.in.locals[v.name] {
		k.kind[k.setOf(v)] |= as
	}
}

func (k kinds) join(a, b variable) {
	if a.in.locals[a.name] && b.in.locals[b.name] && k.setOf(a) != k.setOf(b) {
		k.mark(b, k.kind[k.setOf(a)])
		k.next[k.setOf(a)] = k.setOf(b)
	}
}

// flow notes that a variable is given a value.
func (k kinds) flow(to variable, in *function, value *expr) {
	if _, pegs := spare(value); pegs != nil {
		k.mark(to, peg)
		k.mark(variable{in, pegs[0].text}, peg)
		k.mark(variable{in, pegs[1].text}, peg)
		return
	}
	for _, name := range operands(value) {
		k.join(to, variable{in, name})
	}
}

// operands returns the names in a piece of plain arithmetic, and nil for anything else.
func operands(e *expr) (names []string) {
	for part := range e.all() {
		switch {
		case part.form == name:
			names = append(names, part.text)
		case part.kind != numeral && !part.is("+", "-", "*", "/", "//", "++", "--"):
			return nil
		}
	}
	return names
}

// findKinds takes for numbers what a recursive call makes smaller, or else what is
// tested, and for pegs what the calls pass round among the first function's parameters.
func (f *file) findKinds(first *function) kinds {
	k := kinds{f, map[variable]variable{}, map[variable]kind{}, map[variable]bool{}}
	var tested []variable
	for _, in := range append(first.reach(), first) {
		f.parse(in)
		each(in.body, func(s statement) {
			if s.value != nil && !in.isHelper {
				tested = append(tested, k.learn(first, in, s)...)
			}
		})
	}
	if f.isGenerated {
		k.keepAll(first)
	}
	count := func(wanted kind) (n int) {
		for i := range first.params {
			if k.ofParam(first, i) == wanted {
				n++
			}
		}
		return n
	}
	for i, a := range first.params {
		v := variable{first, a.name}
		if slices.ContainsFunc(first.params[:i], func(b parameter) bool { return k.setOf(v) == k.setOf(variable{first, b.name}) }) {
			k.mark(v, peg)
		}
	}
	for _, v := range tested {
		if count(number) == 0 && k.kind[k.setOf(v)] == irrelevant {
			k.mark(v, number)
		}
	}
	// A faulty program may leave a peg in its place in every call.
	for i, param := range first.params {
		if v := (variable{first, param.name}); count(peg) < 3 && k.ofParam(first, i) == irrelevant && !k.used[v] {
			k.mark(v, peg)
		}
	}
	return k
}

// learn returns the variables that a statement compares with a number.
func (k kinds) learn(first, in *function, s statement) (tested []variable) {
	for e := range s.value.all() {
		if e.form == member || e.form == index || e.form == assignment || e.form == prefix || e.form == postfix {
			k.used[variable{in, e.args[0].text}] = true
		}
		switch called := k.callee(e); {
		case k.builtIn(e).kinds != nil:
			for i, as := range k.builtIn(e).kinds[1:] {
				for _, name := range operands(e.args[i+1]) {
					k.mark(variable{in, name}, as)
				}
			}
		case called != nil:
			args, _ := k.bind(called, e)
			for i, arg := range args {
				to := variable{called, called.params[i].name}
				k.flow(to, in, arg)
				k.used[to] = k.used[to] || arg.form == binary
				if result := k.builtIn(arg).kinds; result != nil {
					k.mark(to, result[0])
				} else if called.leadsTo(first) && (arg.is("--") || arg.form == binary && arg.is("-") && arg.args[1].kind == numeral) {
					k.mark(to, number)
				}
			}
		case e.form == assignment && e.args[0].form == name:
			k.flow(variable{in, e.args[0].text}, in, e.args[1])
			if result := k.builtIn(e.args[1]).kinds; result != nil {
				k.mark(variable{in, e.args[0].text}, result[0])
			}
		case s.action == tests && e.form == binary && !e.is("&&", "||", "and", "or"):
			for _, name := range slices.Concat(operands(e.args[0]), operands(e.args[1])) {
				tested = append(tested, variable{in, name})
			}
		}
	}
	return tested
}

// spare recognises 6-a-b, however it is bracketed, and returns the 6 and the two names.
func spare(e *expr) (total int, pegs []*expr) {
	var add func(*expr, int) bool
	add = func(e *expr, sign int) bool {
		n, isConstant := constant(e)
		switch {
		case isConstant:
			total += sign * n
		case e.form == name && sign < 0:
			pegs = append(pegs, e)
		case e.form == binary && e.is("+"):
			return add(e.args[0], sign) && add(e.args[1], sign)
		case e.form == binary && e.is("-"):
			return add(e.args[0], sign) && add(e.args[1], -sign)
		default:
			return false
		}
		return true
	}
	if !add(e, 1) || len(pegs) != 2 {
		return 0, nil
	}
	return total, pegs
}

// constant returns the value of a whole number in decimal, or of a character.
func constant(e *expr) (int, bool) {
	if e.form == prefix && e.is("-") {
		n, ok := constant(e.args[0])
		return -n, ok
	}
	if e.kind == character && len(e.text) == 1 {
		return int(e.text[0]), true
	}
	n, err := strconv.Atoi(e.text)
	return n, e.form == literal && e.kind == numeral && err == nil && strconv.Itoa(n) == e.text && len(e.text) <= 9
}
