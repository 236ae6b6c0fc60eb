package source

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// local is a variable of the function.
type local struct {
	kind       string // its type, as it is written
	isConstant bool
	isResult   bool // of Go
}

// scope is the variables that have a value at some point of a function.
type scope map[string]local

func (s *scope) declare(name string, l local) {
	if *s == nil {
		*s = scope{}
	}
	(*s)[name] = l
}

// vetBlock returns the variables that have a value at the block's end, and leaves the scope as it was.
func (v *vetter) vetBlock(block []statement) scope {
	outer := v.scope
	v.scope = maps.Clone(outer)
	for i, s := range block {
		if v.language == java && alwaysEnds(block[:i]) {
			v.fail(Unreachable, s.line)
		}
		v.vetStatement(s)
	}
	inner := v.scope
	v.scope = outer
	return inner
}

func alwaysEnds(block []statement) bool {
	return slices.ContainsFunc(block, func(s statement) bool {
		return s.action == returns || s.action == throws || alwaysEnds(s.then) && alwaysEnds(s.orElse)
	})
}

func (v *vetter) vetStatement(s statement) {
	switch s.action {
	case loops:
		v.failOn(NotFollowed, s.line, "for")
	case tests:
		v.vetIf(s)
	case returns:
		v.vetReturn(s)
	case declares:
		v.vetDeclaration(s)
	case shares:
		if v.language != python {
			v.vetDeclaration(s)
		}
	case evaluates:
		v.vetAction(s.value)
	}
}

func (v *vetter) vetIf(s statement) {
	if s.isBare && v.language == golang {
		v.failOn(Missing, s.line, "{")
	}
	if s.value.is("=") {
		v.fail(AssignsInTest, s.line)
	}
	v.vetExpression(s.value, false)
	then := v.vetBlock(s.then)
	orElse := v.vetBlock(s.orElse)
	if v.language != python {
		return
	}
	// Python's variables outlive their blocks.
	for name := range v.in.locals {
		_, afterThen := then[name]
		_, afterElse := orElse[name]
		if (afterThen || alwaysEnds(s.then)) && (afterElse || alwaysEnds(s.orElse)) {
			v.scope.declare(name, local{})
		}
	}
}

func (v *vetter) vetReturn(s statement) {
	hasNamedResult := slices.ContainsFunc(slices.Collect(maps.Values(v.scope)), func(l local) bool { return l.isResult })
	if s.value == nil {
		if v.language.isTyped() && v.language != plainC && !v.header.isVoid && !hasNamedResult {
			v.fail(BadReturn, s.line)
		}
		return
	}
	handsOnNothing := v.language.isC() && v.header.isVoid && v.callee(s.value) != nil
	if v.header.isVoid && !handsOnNothing {
		v.fail(BadReturn, s.line)
	}
	result := spelt(v.header.before)
	if v.language == golang {
		result = spelt(v.header.results)
	}
	if wanted, got := classOf(result), v.classOfValue(s.value); wanted != unknown && got != unknown && wanted != got {
		v.fail(BadReturn, s.line)
	}
	v.vetExpression(s.value, handsOnNothing)
}

// vetEnd looks at the function as a whole.
func (v *vetter) vetEnd() {
	if (v.language == java || v.language == golang) && !v.header.isVoid && !alwaysEnds(v.in.body) {
		v.fail(BadReturn, v.tokens[v.in.end-1].line)
	}
}

func (v *vetter) vetDeclaration(s statement) {
	target := s.value
	if s.value.form == assignment {
		target = s.value.args[0]
		v.vetExpression(s.value.args[1], false)
		v.vetAssigned(spelt(s.tokens), s.value.args[1], target.text)
	}
	if target.form != name {
		v.failAt(Unexpected, target)
		return
	}
	v.vetNewName(target.text, s.line)
	if v.language.typesFirst() {
		v.vetType(s.tokens, "")
	}
	if v.language == java && hasWord(s.tokens, "static") {
		v.failOn(NotFollowed, s.line, "static")
	}
	if _, exists := v.scope[target.text]; exists {
		v.failOn(DeclaredTwice, s.line, target.text)
	}
	if v.language == golang && !v.isRead(target.text) {
		v.failOn(Unused, s.line, target.text)
	}
	isConstant := hasWord(s.tokens, "const final") && !strings.Contains(spelt(s.tokens), "*")
	v.scope.declare(target.text, local{kind: spelt(s.tokens), isConstant: isConstant})
}

func (v *vetter) isRead(name string) bool {
	for i := v.in.opening; i < v.in.end; i++ {
		if v.tokens[i].is(name) && !v.at(i-1).is("var") && !v.at(i+1).is("=", ":=") {
			return true
		}
	}
	return false
}

// vetAction looks at an expression that stands as a statement.
func (v *vetter) vetAction(e *expr) {
	switch {
	case e.form == assignment || e.steps():
		v.vetChange(e)
	case e.form == literal && e.kind == quoted && !v.language.isTyped(): // a function's description
	case e.form == call, e.is("<<"), !v.language.isTyped() && (e.form == choice || e.is("&&", "and")):
		v.vetExpression(e, true)
	default:
		v.vetExpression(e, false)
		v.failAt(Unexpected, e)
	}
}

// vetChange looks at an assignment, or at ++ or --.
func (v *vetter) vetChange(e *expr) {
	target := e.args[0]
	if e.form == prefix && v.language == golang {
		v.failAt(NotFollowed, e)
	}
	if e.form == assignment {
		v.vetExpression(e.args[1], false)
	}
	if target.form == name && e.is("=") {
		v.vetAssigned(v.scope[target.text].kind, e.args[1], target.text)
	}
	if target.form == name && e.is("=") && v.language == python {
		v.vetNewName(target.text, e.line)
		v.scope.declare(target.text, local{})
		return
	}
	if target.form == name && v.scope[target.text].isConstant {
		v.failOn(DeclaredTwice, e.line, target.text)
	}
	v.vetExpression(target, false)
}

// vetAssigned refuses a value of another type than the variable or parameter that is given it.
func (v *vetter) vetAssigned(kind string, value *expr, given string) {
	wanted := classOf(kind)
	got := v.classOfValue(value)
	written := bareType(v.scope[value.text].kind)
	mustBeTheSame := value.form == name && classOf(written) != unknown && !v.language.isC()
	if wanted != unknown && (got != unknown && got != wanted || mustBeTheSame && written != bareType(kind)) {
		v.failOn(TypesDiffer, value.line, given)
	}
}

func (v *vetter) classOfValue(e *expr) valueType {
	if class := classOf(v.scope[e.text].kind); e.form == name && class != unknown {
		return class
	}
	if _, pegs := spare(e); pegs != nil && v.language.isC() { // whose letters are numbers too
		return unknown
	}
	return v.typeOfValue(e)
}

// vetExpression is told whether the expression's value is thrown away.
func (v *vetter) vetExpression(e *expr, isDiscarded bool) {
	switch {
	case e.form == name:
		v.vetUse(e)
	case e.form == call:
		v.vetCall(e, isDiscarded)
	case e.form == member:
		v.vetMember(e)
	case (e.form == assignment || e.steps()) && (v.language == python || v.language == golang):
		v.failAt(NotFollowed, e)
	case e.form == assignment || e.steps():
		v.vetChange(e)
	case e.form == prefix && e.is("*") && !v.language.isC() && v.language != golang, e.form == list && !v.isList(e):
		v.failAt(Unexpected, e)
	default:
		for _, part := range e.args {
			v.vetExpression(part, isDiscarded && !v.language.isTyped())
		}
	}
}

// isList reports whether the language makes a list with the bracket that an expression has.
func (v *vetter) isList(e *expr) bool {
	switch v.language {
	case python:
		return true
	case javaScript:
		return !e.is("(") && e.text != ""
	case java:
		return !e.is("[") && e.text != "" // what follows new and a type
	}
	return e.is("{", ":")
}

func (v *vetter) vetUse(e *expr) {
	_, isLocal := v.scope[e.text]
	at, isOuter := v.around.names[e.text]
	isUnset := v.language == python && v.in.locals[e.text] // a later line makes it the function's own
	switch {
	case isLocal:
	case e.is("self", "cls") && v.in.isMethod:
	case e.is("this") && v.language == java && v.header.isStatic:
		v.failAt(NotStatic, e)
	case e.is("this") && v.language == javaScript && !v.header.isMethod:
		v.failAt(UnknownName, e)
	case among(e.text, v.names):
	case among(e.text, v.keywords):
		v.failAt(Reserved, e)
	case v.language == golang && v.at(v.in.start-1).is(")") && hasWord(v.header.before, e.text): // the method's receiver
	case isUnset, !isOuter:
		v.failAt(UnknownName, e)
	case v.language == java && v.header.isStatic && !v.around.types[e.text] && !v.isStaticField(at):
		v.failAt(NotStatic, e)
	case v.language.isC() && at > v.in.start && !v.around.words["class"]: // it is declared too late
		v.failAt(UnknownName, e)
	}
}

func (v *vetter) isStaticField(at int) bool {
	for ; at >= 0 && !v.at(at).is(";", "{", "}"); at-- {
		if v.at(at).is("static") {
			return true
		}
	}
	return false
}

// vetMember looks at a field, which the rest of the file must know.
func (v *vetter) vetMember(e *expr) {
	const ofLibrary = "sys.stdout time.Second time.Millisecond"
	isLength := e.is("length") && (v.language == java || v.language == javaScript)
	if !v.around.words[e.text] && !isLength && !among(e.path(), ofLibrary) {
		v.failAt(UnknownName, e)
	}
	v.vetExpression(e.args[0], false)
}

func (v *vetter) vetCall(e *expr, isDiscarded bool) {
	function, args := e.args[0], e.args[1:]
	if _, isLocal := v.scope[function.text]; isLocal && function.form == name {
		v.failAt(DeclaredTwice, e)
	}
	if called := v.callee(e); called != nil {
		v.vetOwnCall(e, called, isDiscarded)
	} else if !function.is(joined) && !e.is("(") { // the second is a cast
		v.vetLibraryCall(e, isDiscarded)
	}

	afterKeyword := false
	for _, arg := range args {
		isKeyword := v.language == python && arg.is("=")
		if afterKeyword && !isKeyword {
			v.failAt(BadArguments, e)
		}
		if isKeyword {
			afterKeyword = true
			arg = arg.args[1]
		}
		v.vetExpression(arg, false)
	}
}

func (v *vetter) vetOwnCall(e *expr, called *function, isDiscarded bool) {
	h := v.headerOf(called)
	owner := e.receiver()
	switch {
	case h.isMethod && owner == nil:
		v.failOn(NoSelf, e.line, map[language]string{python: "self", javaScript: "this"}[v.language])
	case !h.isMethod && owner != nil && !v.language.isTyped():
		v.failAt(UnknownName, owner)
	case v.language == java && v.header.isStatic && !h.isStatic:
		v.failAt(NotStatic, e)
	case v.language == cpp && v.around.names[called.name] > v.in.start && !v.around.words["class"]:
		v.failAt(UnknownName, e)
	case h.isVoid && !isDiscarded:
		v.failAt(GivesNone, e)
	case owner != nil:
		v.vetExpression(owner, false)
	}
	args, _ := v.bind(called, e) // the translation refuses those that do not fit
	for i, arg := range args {
		v.vetAssigned(called.params[i].kind, arg, called.params[i].name)
	}
}

func (v *vetter) vetLibraryCall(e *expr, isDiscarded bool) {
	function, args := e.args[0], e.args[1:]
	listed := function.path()
	if owner := e.receiver(); owner != nil && !among(owner.root().text, v.names) || function.root().is("this") {
		listed = "." + function.text
	}
	own := v.find(function.text, len(args))
	switch {
	case own != nil && e.receiver() == nil:
		v.failOn(NoSelf, e.line, "self")
	case own != nil && listed[0] == '.': // a method of the file's, on an object that is not followed
	case among(listed, v.calls) || among(fmt.Sprint(listed, "/", len(args)), v.calls):
	case strings.Contains(" "+v.calls, " "+listed+"/"):
		v.failAt(BadArguments, e)
	default:
		v.failOn(NotFollowed, e.line, strings.TrimPrefix(listed, "."))
	}
	if v.language == cpp && e.calls("pop pop_back") && !isDiscarded {
		v.failAt(GivesNone, e)
	}
	if strings.HasPrefix(listed, ".") && e.receiver() != nil {
		v.vetExpression(e.receiver(), false)
	}
	for _, arg := range args {
		if v.language == python && arg.is("=") && !e.calls("format") && !(e.calls("print") && isPrintOption(arg)) {
			v.failAt(NotFollowed, arg.args[0])
		}
	}
}
