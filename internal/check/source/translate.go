package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// translator turns functions into procedures. It leaves out what cannot affect the moves.
type translator struct {
	moveFinder
	needed          []*function      // the first function, and those that it is found to call with a peg
	scope           []string         // the pegs and numbers that are declared at this point
	repeatedPegLine int              // a line that gives a call one peg twice, or 0
	copiedAt        map[variable]int // for a set of irrelevant parameters, a line that passes something new instead of handing it on
}

func newTranslator(k kinds, first *function, outer outerCall, wanted medium, supposed supposition) *translator {
	s := &subject{kinds: k, first: first, current: first, outer: outer, aliases: map[variable][]piece{}}
	t := &translator{copiedAt: map[variable]int{}}
	t.moveFinder = moveFinder{
		subject:   s,
		texts:     textReader{subject: s},
		values:    valueReader{subject: s},
		effectsOf: t.effects,
		wanted:    wanted,
		supposed:  supposed,
		pegShapes: map[medium]string{},
	}
	return t
}

// exitWords are the words that can end a program.
const exitWords = "exit _exit Exit quit abort panic raise throw assert Fatal Fatalf Fatalln"

// program translates the first function and those that it needs. Any refusal is in t.err.
func (t *translator) program() *procedure.Program {
	program := &procedure.Program{}
	t.needed = []*function{t.first}
	for i := 0; i < len(t.needed) && t.err == nil; i++ { // the list grows as calls are translated
		program.Procedures = append(program.Procedures, t.procedure(t.needed[i]))
	}
	if t.values.usesSpareSum { // 6 - a - a is no peg, while the machine always finds one
		t.noteGuess(t.repeatedPegLine)
	}
	slices.SortFunc(program.Procedures[1:], func(a, b *procedure.Procedure) int { return a.First - b.First })
	t.checkMovesArrive()
	program.Source = t.describeSource()
	return program
}

// checkMovesArrive refuses a program that makes no move, or whose moves may be lost on their way to the outer call.
func (t *translator) checkMovesArrive() {
	for _, v := range t.recordedIn {
		if line := t.copiedAt[v]; line > 0 {
			t.fail(LosesMoves, line)
		}
	}
	if t.found&t.wanted == returned {
		for _, fn := range t.needed {
			t.checkReturned(fn)
		}
	}
	if t.moveLines == nil {
		t.fail(NoMove, 0)
	}
}

// describeSource says what was taken for what. The roles are left for findRoles.
func (t *translator) describeSource() *procedure.Source {
	slices.Sort(t.moveLines)
	slices.Sort(t.setAside)
	source := &procedure.Source{
		Language: string(t.language),
		IsCalled: t.outer.exists,
		Moves:    slices.Compact(t.moveLines),
		SetAside: slices.Compact(t.setAside),
	}
	if !t.isOldSave {
		source.Disks = t.outer.disks
	}
	if t.isPython2 {
		source.Language = "Python 2"
	}
	return source
}

func (t *translator) procedure(fn *function) *procedure.Procedure {
	t.current = fn
	t.err = fn.err
	if fn != t.first { // that one is vetted before it is translated
		t.err = cmp.Or(vet(t.kinds, t.outer, fn), t.err)
	}
	t.refuseNamesakes(fn)
	params := t.parameters(fn)
	t.scope = slices.Clone(params)
	return &procedure.Procedure{Name: fn.name, First: t.firstLineOf(fn), Last: t.lastLineOf(fn), Params: params, Body: t.block(fn.body)}
}

// refuseNamesakes refuses a second function of the same name, unless it is an overload that the moves do not need.
func (t *translator) refuseNamesakes(fn *function) {
	for _, other := range t.functions {
		if other == fn || other.name != fn.name {
			continue
		}
		isOverload := t.language.typesFirst() && t.countParams(other) != len(fn.params)
		if !isOverload || slices.Contains(t.needed, other) {
			t.failOn(TwoProcedures, t.firstLineOf(other), fn.name)
		}
	}
}

var unsignedType = regexp.MustCompile(`unsigned|size_t|uint|byte|^u`)

// parameters returns the names of those that are pegs or numbers.
func (t *translator) parameters(fn *function) (names []string) {
	line := t.firstLineOf(fn)
	for i, param := range fn.params {
		is := t.kindOfParam(fn, i)
		if is == irrelevant {
			continue
		}
		names = append(names, param.name)
		isSharedNumber := is == number && isReferenceOrArray(param.writtenType)
		if is == mixed || isSharedNumber || len(names) > procedure.MostParams {
			t.fail(Parameters, line)
		}
		if is == number && unsignedType.MatchString(param.writtenType) { // it never goes below 0, as the machine's numbers do
			t.noteGuess(line)
		}
	}
	return names
}

func (t *translator) block(block []statement) (translated []procedure.Statement) {
	outerScope := t.scope
	for _, s := range block {
		if t.err != nil {
			break
		}
		made := t.statement(s)
		switch {
		case len(made) == 1 && made[0].Verb == procedure.Moves: // a move may be printed between its pop and its push
			t.dropHalfLine()
		case len(made) > 0:
			t.dropUnfinished()
		}
		translated = append(translated, made...)
	}
	t.dropUnfinished()
	t.scope = outerScope
	return translated
}

func (t *translator) statement(s statement) []procedure.Statement {
	switch {
	case s.action == tests:
		return t.conditional(s)
	case s.action == returns:
		var made []procedure.Statement
		if s.value != nil {
			made = t.translateReturned(s.value)
		}
		return append(made, procedure.Statement{Verb: procedure.Returns, Line: s.line})
	case s.action == loops: // only in format 2, since the vetting refuses it
		t.putAside(s.line)
		return nil
	case s.action == throws, s.value.calls(exitWords):
		return t.exit(s.line)
	}
	return t.simpleStatement(s)
}

// exit translates a line that ends the program. The machine has no such line,
// but a move that is always illegal shows whether it is ever reached.
func (t *translator) exit(line int) []procedure.Statement {
	t.noteGuess(line)
	anyPeg := procedure.Expr{{Value: procedure.PegValue(puzzle.A)}}
	return []procedure.Statement{{Verb: procedure.Moves, Line: line, Args: []procedure.Expr{anyPeg, anyPeg}}}
}

// simpleStatement translates a declaration, or an expression that stands as a statement.
func (t *translator) simpleStatement(s statement) []procedure.Statement {
	target := s.value
	if s.value.isChange() {
		target = s.value.target()
	}
	is := t.kindOf(target)
	if is == irrelevant {
		if t.noteAlias(s.value) {
			return nil
		}
		return t.effects(s.value)
	}
	if s.action == declares {
		if slices.Contains(t.scope, target.text) {
			t.failAt(DeclaredTwice, target)
		}
		t.scope = append(t.scope, target.text)
	}
	if !s.value.isChange() {
		return t.effects(s.value)
	}
	return []procedure.Statement{t.change(s.value, is)}
}

// change translates n = m, n -= 1 or n--, where n is a peg or a number.
func (t *translator) change(e *expr, is kind) procedure.Statement {
	target := e.target()
	operator := e.text[:1] // the - of -= or of --
	var value *expr
	switch {
	case e.isStep():
		one := newExpr(literal, token{kind: numeral, text: "1", line: e.line})
		value = newBinary(operator, e.line, target, one)
	case e.is("=", ":="):
		value = e.right()
	default:
		value = newBinary(operator, e.line, target, e.right())
	}
	if is == peg && strings.Contains(t.paramType(target.text), "&") { // it would change the caller's too
		t.failAt(Changes, target)
	}
	return procedure.Statement{Verb: procedure.Sets, Line: e.line, Name: target.text, Args: []procedure.Expr{t.values.value(value, is)}}
}

func (t *translator) conditional(s statement) []procedure.Statement {
	t.dropUnfinished()
	t.lastPopped = ""
	then := t.branch(s.then)
	orElse := t.branch(s.orElse)
	if len(then) == 0 && len(orElse) == 0 && !t.isGenerated { // the test may then ask anything, as "if verbose:" does
		t.mustMakeNoMove(s.value)
		return nil
	}
	if orElse == nil && t.guardsPop(s.value, then) {
		t.noteGuess(s.line) // in a right program, the pile always has a disk
		return then
	}
	return t.values.test(s.value, s.line, then, orElse)
}

// branch translates a block of a test. If it does nothing but return, a line that was set aside may have been
// the base case's move, such as print("Move the last disk").
func (t *translator) branch(block []statement) []procedure.Statement {
	before := len(t.setAside)
	translated := t.block(block)
	setAside := t.setAside[before:]
	doesMore := slices.ContainsFunc(translated, func(s procedure.Statement) bool { return s.Verb != procedure.Returns })
	if len(setAside) > 0 && !doesMore {
		t.noteGuess(setAside[0])
	}
	return translated
}

// harmless are the library's functions that neither move a disk nor stop a program.
const harmless = template + " void len size length str repr int abs min max pow format repeat isEmpty empty " +
	"peek top back get toString to_string c_str sleep Sleep usleep delay flush fflush Flush newLine getchar getch input setw"

// effects translates what an expression does, and drops its value.
func (t *translator) effects(e *expr) []procedure.Statement {
	if made, ok := t.translateMove(e); ok {
		return made
	}
	parts := e.args
	switch called := t.callee(e); {
	case t.aliasFor(e) != nil: // a move that was put together is used, but not shown
		t.fail(LosesMoves, e.line)
	case t.callsHelper(e):
		return t.helperCall(e)
	case called != nil:
		return t.call(called, e)
	case e.form == call && !e.calls(harmless):
		t.failAt(NotFollowed, e)
	case e.form == call && e.receiver() == nil:
		parts = e.arguments()
	case e.isChange() && t.mayAffectMoves(e):
		t.failAt(Changes, e.target().root())
	case e.form == choice:
		test, then, orElse := e.args[0], e.args[1], e.args[2]
		return t.conditional(statement{action: tests, line: e.line, value: test, then: asBlock(then, e.line), orElse: asBlock(orElse, e.line)})
	case e.isBinary("&&", "and"): // n > 0 && hanoi(…)
		return t.conditional(statement{action: tests, line: e.line, value: e.left(), then: asBlock(e.right(), e.line)})
	case e.isBinary("||", "or"):
		t.mustMakeNoMove(e.right())
	case e.is("and", "or"): // it stands as a name, as in self.and
		t.failAt(Reserved, e)
	}
	return t.effectsOfParts(e, parts)
}

func asBlock(e *expr, line int) []statement {
	return []statement{{action: evaluates, line: line, value: e}}
}

// mayAffectMoves reports whether a change has to do with pegs or the number, as piles[a] = [] and last = a have.
func (t *translator) mayAffectMoves(change *expr) bool {
	target := change.target()
	return t.mentionsPeg(target) || t.kindOf(target) != irrelevant || t.showsPeg(change)
}

// effectsOfParts translates parts of an expression from left to right, such as the calls in hanoi(…) + 1 + hanoi(…).
func (t *translator) effectsOfParts(e *expr, parts []*expr) (made []procedure.Statement) {
	usesValues := e.form == binary || e.form == assignment
	for _, part := range parts {
		called := t.callee(part)
		mayBeNone := t.language == python && called != nil && !alwaysGivesValue(called.body)
		if usesValues && mayBeNone { // Python stops at a sum with None in it, here or later
			t.failOn(GivesNone, e.line, called.name)
		}
		more := t.effects(part)
		if len(made) > 0 && len(more) > 0 && t.language.isC() {
			t.fail(Unordered, e.line)
		}
		made = append(made, more...)
	}
	return made
}
