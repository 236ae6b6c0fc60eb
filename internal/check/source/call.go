package source

import (
	"slices"
	"strings"

	"hanoi/internal/procedure"
)

func (l *lowering) helperCall(e *expr) []procedure.Statement {
	if e.calls("enter leave") {
		return nil
	}
	if !e.calls("move move_top moveTop") || l.builtIn(e).kinds == nil {
		l.failAt(BadArguments, e)
		return nil
	}
	args := l.values.helperArgs(e)
	disk := len(args) - 2
	return l.noteMove(printed, "", e.line, slices.Concat(args[disk:], args[:disk]))
}

func (l *lowering) call(called *function, e *expr) []procedure.Statement {
	args, fits := l.bind(called, e)
	if !fits {
		l.failAt(BadArguments, e)
	}
	if !called.leadsTo(l.first) && !l.isGenerated && !slices.ContainsFunc(args, func(arg *expr) bool { return l.mentions(arg, peg) > 0 }) {
		l.skipCall(called, args, e.line)
		return nil
	}
	if !slices.Contains(l.needed, called) {
		l.needed = append(l.needed, called)
	}
	s := procedure.Statement{Line: e.line, Name: called.name}
	var before, after []procedure.Statement
	for i, arg := range args {
		is := l.ofParam(called, i)
		if is == irrelevant {
			l.passIrrelevant(called, i, arg)
			continue
		}
		if arg.steps() && is == number && l.mentions(e, number) == 1 {
			if arg.form == prefix {
				before = append(before, l.set(arg, is))
			} else {
				after = append(after, l.set(arg, is))
			}
			arg = arg.args[0]
		}
		lowered := l.values.value(arg, is)
		if is == peg && slices.ContainsFunc(s.Args, func(other procedure.Expr) bool { return slices.Equal(other, lowered) }) {
			l.repeatsPeg = e.line
		}
		s.Args = append(s.Args, lowered)
	}
	return slices.Concat(before, []procedure.Statement{s}, after)
}

// passIrrelevant notes an argument that is not just handed on, since moves that are recorded in it may be lost.
func (l *lowering) passIrrelevant(called *function, i int, arg *expr) {
	l.mustMakeNoMove(arg)
	if l.mentions(arg, peg) > 0 {
		l.fail(ShownOtherwise, arg.line)
	}
	if arg.form != name || !l.isShared(arg) {
		l.copied[l.setOf(variable{called, called.params[i].name})] = arg.line
	}
}

// skipCall sets aside a call of a function that is given no peg.
func (l *lowering) skipCall(called *function, args []*expr, line int) {
	for i, arg := range args {
		if l.mentions(arg, number) > 0 && strings.ContainsAny(called.params[i].kind, "&*") {
			l.failOn(Changes, line, called.params[i].name)
		}
	}
	for _, fn := range append(called.reach(), called) {
		if hasWord(l.tokens[fn.opening:fn.end], exitWords) {
			l.failOn(NotFollowed, line, fn.name) // it may end the program
		}
	}
	l.mustMakeNoMove(&expr{list, token{line: line}, args})
	l.putAside(line)
}
