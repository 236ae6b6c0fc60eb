package source

import (
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/puzzle"
)

// outerCall is what the rest of the file says about the first function's pegs.
type outerCall struct {
	exists    bool
	labels    []*expr // the constant for each peg parameter, or nil if any is not known
	disks     int     // the constant for the number, or 0
	adjusts   int     // the line of a call that works the number out, as n-1 does, or 0
	pegType   valueType
	lettering string // such as ABCD or 1234, if the labels are from one
}

// callsOf returns the calls of a function from outside itself and what it calls. One that cannot be parsed has no args.
func (f *file) callsOf(fn *function) (calls []*expr) {
	inner := append(fn.reach(), fn)
	for i := range f.tokens {
		holdsToken := func(in *function) bool { return in.start <= i && i < in.end }
		if f.tokens[i].text == fn.name && f.calledAt(i) == fn && !slices.ContainsFunc(inner, holdsToken) {
			p := f.parser(f.tokens[i : i+f.tokens[i+1].span+2])
			p.skipsLists = true
			e := p.expression()
			if p.err != nil {
				e = &expr{form: call, token: f.tokens[i]}
			}
			calls = append(calls, e)
		}
	}
	return calls
}

var typeWords = []*regexp.Regexp{
	words:  regexp.MustCompile(`(?i)string|char.*[*\[]`),
	letter: regexp.MustCompile(`(?i)\b(char|character|rune|byte)\b`),
	whole:  regexp.MustCompile(`^(const |unsigned |long |final )*(u?int\d*|long|short|ll|Integer)$`),
}

// labelsIn returns the constants that a call gives as pegs, or nil unless they are all constants, and all differ.
func (u *subject) labelsIn(call *expr) (labels []*expr) {
	if call.args == nil {
		return nil
	}
	args, _ := u.bind(u.first, call)
	for i, arg := range args {
		if u.ofParam(u.first, i) != peg {
			continue
		}
		label := u.constantFor(arg)
		if label.form != literal || slices.ContainsFunc(labels, func(other *expr) bool { return other.text == label.text }) {
			return nil
		}
		labels = append(labels, label)
	}
	return labels
}

// readNumber notes what a call gives as the number of disks.
func (u *subject) readNumber(call *expr) {
	if call.args == nil {
		return
	}
	args, _ := u.bind(u.first, call)
	for i, arg := range args {
		if u.ofParam(u.first, i) != number {
			continue
		}
		u.outer.disks, _ = constant(u.constantFor(arg))
		if arg.form == binary {
			u.outer.adjusts = call.line
		}
	}
}

// readOuterCall takes the pegs' names and type from the first call. Whether that call is right, only a run can tell.
func (u *subject) readOuterCall() {
	if calls := u.callsOf(u.first); calls != nil {
		u.outer.exists = true
		u.outer.labels = u.labelsIn(calls[0])
		u.readNumber(calls[0])
	}
	for _, lettering := range []string{"0123", "1234", "abcd", "ABCD"} {
		used := lettering[:max(3, min(4, len(u.outer.labels)))]
		isFromAnother := func(label *expr) bool { return len(label.text) != 1 || !strings.Contains(used, label.text) }
		if u.isGenerated && lettering == "ABCD" || u.outer.labels != nil && !slices.ContainsFunc(u.outer.labels, isFromAnother) {
			u.outer.lettering = lettering
		}
	}
	if u.outer.labels != nil {
		u.outer.pegType = u.typeOfValue(u.outer.labels[0])
	}
	for i, param := range u.first.params {
		for t := whole; t <= words; t++ {
			if u.ofParam(u.first, i) == peg && typeWords[t].MatchString(param.kind) {
				u.outer.pegType = t
			}
		}
	}
}

// constantFor returns the constant that a name is given, if it is given nothing else.
func (f *file) constantFor(e *expr) *expr {
	var given []int
	for i, t := range f.tokens {
		if e.form == name && t.is(e.text) && f.at(i+1).is("=", ":=") {
			given = append(given, i)
		}
	}
	if len(given) != 1 {
		return e
	}
	value := f.at(given[0] + 2)
	after := f.at(given[0] + 3)
	if value.kind > word && (after.is(";") || after.line > value.line || after.is(",") && f.language.typesFirst()) {
		return &expr{form: literal, token: value}
	}
	return e
}

// pegCalled returns the peg that has a label, where the labels are letters or numbers in their order.
func (o outerCall) pegCalled(label *expr) (puzzle.Peg, bool) {
	i := strings.Index(o.lettering, label.text)
	alike := o.labels == nil || o.labels[0].kind == label.kind
	return puzzle.Peg(max(i, 0)), i >= 0 && len(label.text) == 1 && alike && (i < 3 || o.lettering == "ABCD")
}

// addUpTo reports whether the three pegs can be numbers in a row with a total.
func (o outerCall) addUpTo(total int) bool {
	middle := total / 3
	return total%3 == 0 && (o.labels != nil || total == 3 || total == 6) && !slices.ContainsFunc(o.labels, func(e *expr) bool {
		n, ok := constant(e)
		return !ok || n < middle-1 || n > middle+1
	})
}
