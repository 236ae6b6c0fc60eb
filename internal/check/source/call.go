package source

import (
	"slices"

	"hanoi/internal/procedure"
)

// helperCall translates a call of a generated helper that stands as a statement.
func (t *translator) helperCall(e *expr) []procedure.Statement {
	if e.calls("enter leave") { // they only count the depth
		return nil
	}
	h, fits := t.helperFor(e)
	if !fits || !e.calls("move move_top moveTop") {
		t.failAt(BadArguments, e)
		return nil
	}
	args := t.values.helperArguments(e, h)
	if e.calls("move") { // the helper takes the disk first, and the machine takes it last
		disk, from, to := args[0], args[1], args[2]
		args = []procedure.Expr{from, to, disk}
	}
	if !t.isWanted(printed) {
		return nil
	}
	return t.newMove("", e.line, args)
}

// call translates a call of a function of the file.
func (t *translator) call(called *function, e *expr) []procedure.Statement {
	args, fits := t.bind(called, e)
	if !fits {
		t.failAt(BadArguments, e)
	}
	mayMove := t.isGenerated || called.leadsTo(t.first) || slices.ContainsFunc(args, t.mentionsPeg)
	if !mayMove {
		t.skipCall(called, args, e.line)
		return nil
	}
	if !slices.Contains(t.needed, called) {
		t.needed = append(t.needed, called)
	}
	s := procedure.Statement{Verb: procedure.Calls, Line: e.line, Name: called.name}
	var before, after []procedure.Statement
	for i, arg := range args {
		is := t.kindOfParam(called, i)
		if is == irrelevant {
			t.passIrrelevant(called.paramVariable(i), arg)
			continue
		}
		// hanoi(--n, …) is n -= 1 and then the call. With n in another argument too, the order would matter.
		if arg.isStep() && is == number && t.countMentions(e, number) == 1 {
			if arg.form == prefix {
				before = append(before, t.change(arg, is))
			} else {
				after = append(after, t.change(arg, is))
			}
			arg = arg.target()
		}
		value := t.values.value(arg, is)
		isRepeated := slices.ContainsFunc(s.Args, func(other procedure.Expr) bool { return slices.Equal(other, value) })
		if is == peg && isRepeated {
			t.repeatedPegLine = e.line
		}
		s.Args = append(s.Args, value)
	}
	return slices.Concat(before, []procedure.Statement{s}, after)
}

// passIrrelevant looks at the argument for a parameter that is no peg or number. It notes one that is not
// just handed on, such as moves[:], since moves that are recorded in it may be lost.
func (t *translator) passIrrelevant(param variable, arg *expr) {
	t.mustMakeNoMove(arg)
	if t.mentionsPeg(arg) {
		t.fail(ShownOtherwise, arg.line)
	}
	if arg.form != name || !t.isShared(arg) {
		t.copiedAt[t.setOf(param)] = arg.line
	}
}

// skipCall sets aside a call of a function that is given no peg, such as draw(). It refuses one that may change the number, or end the program.
func (t *translator) skipCall(called *function, args []*expr, line int) {
	for i, arg := range args {
		param := called.params[i]
		if t.mentionsNumber(arg) && isReference(param.writtenType) {
			t.failOn(Changes, line, param.name)
		}
	}
	for _, fn := range called.withReached() {
		if hasWord(t.tokens[fn.bodyStart:fn.end], exitWords) {
			t.failOn(NotFollowed, line, fn.name)
		}
	}
	t.mustMakeNoMove(newExpr(list, token{line: line}, args...))
	t.putAside(line)
}
