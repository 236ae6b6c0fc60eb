package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/procedure"
)

// lowering turns functions into procedures. It leaves out what cannot affect the moves.
type lowering struct {
	moveFinder
	needed     []*function
	scope      []string         // the variables that are declared at this point
	repeatsPeg int              // a line that gives a call one peg twice
	copied     map[variable]int // the parameters that a line does not just hand on
}

func newLowering(k kinds, first *function, wanted medium, suppose misreading) *lowering {
	u := &subject{kinds: k, first: first, in: first, aliases: map[variable][]piece{}}
	l := &lowering{copied: map[variable]int{}}
	l.moveFinder = moveFinder{
		subject: u, texts: textReader{u}, values: valueReader{subject: u}, lower: l.effects,
		wanted: wanted, misreading: suppose, views: map[medium]string{},
	}
	return l
}

// exitWords are the words that can end a program.
const exitWords = "exit _exit Exit quit abort panic raise throw assert Fatal Fatalf Fatalln"

func (l *lowering) program() *procedure.Program {
	program := &procedure.Program{}
	l.needed = []*function{l.first}
	for i := 0; i < len(l.needed) && l.err == nil; i++ {
		program.Procedures = append(program.Procedures, l.procedure(l.needed[i]))
	}
	if l.values.worksOutSpare { // 6-a-a is no peg, while the machine always finds one
		l.doubt(l.repeatsPeg)
	}
	slices.SortFunc(program.Procedures[1:], func(a, b *procedure.Procedure) int { return a.First - b.First })
	return program
}

func (l *lowering) procedure(fn *function) *procedure.Procedure {
	p := &procedure.Procedure{Name: fn.name, First: l.lineOf(fn), Last: l.tokens[fn.end-1].line}
	l.in = fn
	l.scope = nil
	l.err = fn.err
	if fn != l.first { // that one is vetted before it is translated
		l.err = cmp.Or(vet(l.kinds, l.outer, fn), l.err)
	}
	for _, other := range l.functions {
		isOverload := l.language.typesFirst() && len(l.commaParts(other.head)) != len(fn.params)
		if other != fn && other.name == fn.name && (!isOverload || slices.Contains(l.needed, other)) {
			l.failOn(TwoProcedures, l.lineOf(other), fn.name)
		}
	}
	for i, param := range fn.params {
		is := l.ofParam(fn, i)
		if is != irrelevant {
			p.Params = append(p.Params, param.name)
			l.scope = append(l.scope, param.name)
		}
		if is == mixed || len(p.Params) > procedure.MostParams || is == number && strings.ContainsAny(param.kind, "&*[") {
			l.fail(Parameters, p.First)
		}
		if is == number && unsigned.MatchString(param.kind) {
			l.doubt(p.First) // it never goes below 0
		}
	}
	p.Body = l.block(fn.body)
	return p
}

var unsigned = regexp.MustCompile(`unsigned|size_t|uint|byte|^u`)

func (l *lowering) block(block []statement) (lowered []procedure.Statement) {
	defer func(outer []string) { l.scope = outer }(l.scope)
	for _, s := range block {
		if l.err == nil {
			made := l.statement(s)
			if len(made) == 1 && made[0].Verb == procedure.Moves {
				l.dropHalfLine()
			} else if len(made) > 0 {
				l.dropHalfMove()
			}
			lowered = append(lowered, made...)
		}
	}
	l.dropHalfMove()
	return lowered
}

func (l *lowering) statement(s statement) []procedure.Statement {
	switch {
	case s.action == tests:
		return l.conditional(s)
	case s.action == returns && s.value == nil:
		return []procedure.Statement{{Verb: procedure.Returns, Line: s.line}}
	case s.action == returns:
		return append(l.lowerReturned(s.value), procedure.Statement{Verb: procedure.Returns, Line: s.line})
	case s.action == throws || s.value != nil && s.value.calls(exitWords):
		l.doubt(s.line) // a move that is always illegal shows whether the line is ever reached
		anyPeg := procedure.Expr{{Value: procedure.PegValue(0)}}
		return []procedure.Statement{{Verb: procedure.Moves, Line: s.line, Args: []procedure.Expr{anyPeg, anyPeg}}}
	case s.action == loops:
		l.putAside(s.line) // the vetting refuses it
		return nil
	}
	target := s.value
	if s.value.form == assignment || s.value.steps() {
		target = s.value.args[0]
	}
	is := l.of(l.in, target)
	if s.action == declares && is != irrelevant {
		if slices.Contains(l.scope, target.text) {
			l.failAt(DeclaredTwice, target)
		}
		l.scope = append(l.scope, target.text)
	}
	if is == irrelevant && l.noteAlias(s.value) {
		return nil
	}
	if is == irrelevant || target == s.value {
		return l.effects(s.value)
	}
	return []procedure.Statement{l.set(s.value, is)}
}

func (l *lowering) set(e *expr, is kind) procedure.Statement {
	value := e.args[len(e.args)-1]
	if e.steps() {
		value = &expr{form: literal, token: token{kind: numeral, text: "1", line: e.line}}
	}
	if !e.is("=", ":=") {
		value = &expr{binary, token{text: e.text[:1], line: e.line}, []*expr{e.args[0], value}}
	}
	if is == peg && strings.Contains(l.typeOf(e.args[0].text), "&") {
		l.failAt(Changes, e.args[0]) // it would change the caller's too
	}
	return procedure.Statement{Verb: procedure.Sets, Line: e.line, Name: e.args[0].text, Args: []procedure.Expr{l.values.value(value, is)}}
}

func (l *lowering) conditional(s statement) []procedure.Statement {
	l.dropHalfMove()
	l.lastPopped = ""
	then := l.branch(s.then)
	orElse := l.branch(s.orElse)
	if len(then)+len(orElse) == 0 && !l.isGenerated {
		l.mustMakeNoMove(s.value)
		return nil
	}
	if orElse == nil && l.asksForDisk(s.value, then) {
		l.doubt(s.line) // in a right program it always has one
		return then
	}
	return l.values.test(s.value, s.line, then, orElse)
}

// branch doubts a base case that does nothing but what was set aside: that may be its move.
func (l *lowering) branch(block []statement) []procedure.Statement {
	before := len(l.setAside)
	lowered := l.block(block)
	if len(l.setAside) > before && !slices.ContainsFunc(lowered, func(s procedure.Statement) bool { return s.Verb != procedure.Returns }) {
		l.doubt(l.setAside[before])
	}
	return lowered
}

// harmless are the library's functions that neither move a disk nor stop a program.
const harmless = joined + " void len size length str repr int abs min max pow format repeat isEmpty empty " +
	"peek top back get toString to_string c_str sleep Sleep usleep delay flush fflush Flush newLine getchar getch input setw"

// effects lowers what an expression does, and drops its value.
func (l *lowering) effects(e *expr) (made []procedure.Statement) {
	if made, ok := l.move(e); ok {
		return made
	}
	parts := e.args
	switch called := l.callee(e); {
	case e.form == name && l.aliases[variable{l.in, e.text}] != nil:
		l.fail(LosesMoves, e.line)
	case l.helperCalled(e) != "":
		return l.helperCall(e)
	case called != nil:
		return l.call(called, e)
	case e.form == call && !e.calls(harmless):
		l.failAt(NotFollowed, e)
	case e.form == call && e.receiver() == nil:
		parts = parts[1:]
	case e.form == assignment || e.steps():
		if l.mentions(e.args[0], peg) > 0 || l.of(l.in, e.args[0]) != irrelevant || l.pegsOutsideCalls(e) {
			l.failAt(Changes, e.args[0].root())
		}
	case e.form == choice:
		then := []statement{{line: e.line, value: e.args[1]}}
		orElse := []statement{{line: e.line, value: e.args[2]}}
		return l.conditional(statement{action: tests, line: e.line, value: e.args[0], then: then, orElse: orElse})
	case e.is("&&", "and"):
		return l.conditional(statement{action: tests, line: e.line, value: e.args[0], then: []statement{{line: e.line, value: e.args[1]}}})
	case e.is("||", "or"):
		l.mustMakeNoMove(e.args[1])
	}
	for _, part := range parts {
		isUsed := e.form == binary || e.form == assignment
		if called := l.callee(part); called != nil && l.language == python && isUsed && !alwaysGives(called.body) {
			l.failOn(GivesNone, e.line, called.name) // Python stops at a sum with None in it, here or later
		}
		more := l.effects(part)
		if len(made) > 0 && len(more) > 0 && l.language.isC() {
			l.fail(Unordered, e.line)
		}
		made = append(made, more...)
	}
	return made
}
