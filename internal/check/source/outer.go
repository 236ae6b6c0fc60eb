package source

import (
	"slices"
	"strings"

	"hanoi/internal/puzzle"
)

const (
	usualPegs = 3
	mostPegs  = 4
	ourLabels = "ABCD" // as listing.Whole names the pegs
)

// outerCall is what the rest of the file says about the first function, by a call such as hanoi(3, "A", "C", "B").
type outerCall struct {
	exists       bool
	labels       []*expr // the constant for each peg parameter, or nil if any is not known
	series       string  // such as ABCD or 1234, if the labels are from one
	pegType      valueType
	disks        int // the constant for the number, or 0
	adjustedLine int // the call's line if it works the number out, as in hanoi(n - 1, …), or 0
}

// outerCallsOf returns the calls of a function from outside itself and what it calls. See isParsed.
func (f *file) outerCallsOf(fn *function) (calls []*expr) {
	inner := fn.withReached()
	for i, t := range f.tokens {
		if t.text != fn.name || f.calledAt(i) != fn {
			continue
		}
		if slices.ContainsFunc(inner, func(other *function) bool { return other.holdsToken(i) }) {
			continue
		}
		p := f.newParser(f.tokens[i:f.after(i+1)])
		p.skipsLists = true
		e := p.expression()
		if p.err != nil {
			e = newExpr(call, t)
		}
		calls = append(calls, e)
	}
	return calls
}

// isParsed reports whether one of outerCallsOf could be parsed. If not, all that is known is that it exists.
func isParsed(outer *expr) bool { return outer.args != nil }

// readOuterCall takes the pegs' names and type from the first call. Whether that call is right, only a run can tell.
func readOuterCall(k kinds, first *function) outerCall {
	s := &subject{kinds: k, first: first, current: first}
	calls := k.outerCallsOf(first)
	s.outer.exists = len(calls) > 0
	if s.outer.exists && isParsed(calls[0]) {
		args, _ := k.bind(first, calls[0])
		s.outer.labels = s.labelsIn(args)
		s.readNumber(args, calls[0].line)
	}
	s.outer.series = seriesOf(s.outer.labels)
	if k.isGenerated {
		s.outer.series = ourLabels
	}
	s.outer.pegType = s.typeOfPegs()
	return s.outer
}

// labelsIn returns the constants that a call's arguments give as pegs, or nil unless they are all constants, and all differ.
func (s *subject) labelsIn(args []*expr) (labels []*expr) {
	for i, arg := range args {
		if s.kindOfParam(s.first, i) != peg {
			continue
		}
		label := s.constantFor(arg)
		isRepeated := slices.ContainsFunc(labels, func(other *expr) bool { return other.text == label.text })
		if label.form != literal || isRepeated {
			return nil
		}
		labels = append(labels, label)
	}
	return labels
}

// readNumber notes what a call's arguments give as the number of disks.
func (s *subject) readNumber(args []*expr, line int) {
	for i, arg := range args {
		if s.kindOfParam(s.first, i) != number {
			continue
		}
		s.outer.disks, _ = s.constantFor(arg).constant()
		if arg.form == binary {
			s.outer.adjustedLine = line
		}
	}
}

// seriesOf returns the series whose first three or four hold all the labels, or "".
func seriesOf(labels []*expr) string {
	if labels == nil {
		return ""
	}
	pegs := max(usualPegs, min(mostPegs, len(labels)))
	for _, series := range []string{ourLabels, "abcd", "1234", "0123"} {
		isFromAnother := func(label *expr) bool { return len(label.text) != 1 || !strings.Contains(series[:pegs], label.text) }
		if !slices.ContainsFunc(labels, isFromAnother) {
			return series
		}
	}
	return ""
}

// typeOfPegs returns the type that the last peg parameter with a known type is declared with, or else that of the labels.
func (s *subject) typeOfPegs() valueType {
	for i, param := range slices.Backward(s.first.params) {
		if declared := pegTypeWritten(param.writtenType); declared != unknownType && s.kindOfParam(s.first, i) == peg {
			return declared
		}
	}
	if s.outer.labels != nil {
		return s.typeOf(s.outer.labels[0])
	}
	return unknownType
}

// constantFor returns the constant that a name stands for, if the file sets it just once, as in DISKS = 3. Otherwise it returns e.
func (f *file) constantFor(e *expr) *expr {
	if e.form != name {
		return e
	}
	var valuePlaces []int
	for i, t := range f.tokens {
		if t.is(e.text) && f.at(i+1).is("=", ":=") {
			valuePlaces = append(valuePlaces, i+2)
		}
	}
	if len(valuePlaces) != 1 {
		return e
	}
	value := f.at(valuePlaces[0])
	next := f.at(valuePlaces[0] + 1)
	isWholeValue := next.is(";") || next.line > value.line || next.is(",") && f.language.typesFirst()
	if value.isLiteral() && isWholeValue {
		return newExpr(literal, value)
	}
	return e
}

// pegLabelled returns the peg that has a label, where the labels are from a series. With false, the peg is only a default.
func (o outerCall) pegLabelled(label *expr) (puzzle.Peg, bool) {
	i := strings.Index(o.series, label.text)
	if i < 0 {
		return puzzle.A, false
	}
	isAlike := o.labels == nil || o.labels[0].kind == label.kind // "1" is not the peg 1
	exists := i < usualPegs || o.series == ourLabels
	return puzzle.Peg(i), len(label.text) == 1 && isAlike && exists
}

// pegsAddUpTo reports whether the three pegs can be numbers in a row with a total, as 1, 2 and 3 are with 6.
func (o outerCall) pegsAddUpTo(total int) bool {
	if o.labels == nil {
		return total == 0+1+2 || total == 1+2+3
	}
	if total%usualPegs != 0 {
		return false
	}
	middle := total / usualPegs
	for _, label := range o.labels {
		value, ok := label.constant()
		if !ok || value < middle-1 || value > middle+1 {
			return false
		}
	}
	return true
}
