package source

import (
	"maps"
	"strings"
)

// local is a variable of the function.
type local struct {
	writtenType string
	isConstant  bool
	isResult    bool // it is a named result of Go
}

// scope is the variables that have a value at some point of a function.
type scope map[string]local

func (s scope) has(name string) bool {
	_, ok := s[name]
	return ok
}

func (s scope) hasNamedResult() bool {
	for _, l := range s {
		if l.isResult {
			return true
		}
	}
	return false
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
		if v.language != python { // static declares a variable, and global does not
			v.vetDeclaration(s)
		}
	case evaluates:
		v.vetExpressionStatement(s.value)
	}
}

func (v *vetter) vetIf(s statement) {
	if s.lacksBraces && v.language == golang {
		v.failOn(Missing, s.line, "{")
	}
	if s.value.is("=") {
		v.fail(AssignsInTest, s.line)
	}
	v.vetValue(s.value)
	afterThen := v.vetBlock(s.then)
	afterElse := v.vetBlock(s.orElse)
	if v.language != python {
		return
	}
	// Python's variables outlive their blocks. One has a value if each branch sets it, or never comes back.
	for name := range v.current.locals {
		thenSets := afterThen.has(name) || alwaysEnds(s.then)
		elseSets := afterElse.has(name) || alwaysEnds(s.orElse)
		if thenSets && elseSets {
			v.scope[name] = local{}
		}
	}
}

func (v *vetter) vetReturn(s statement) {
	if s.value == nil {
		if v.returnNeedsValue() {
			v.fail(BadReturn, s.line)
		}
		return
	}
	handsOnVoid := v.language.isC() && v.header.isVoid && v.callee(s.value) != nil // return hanoi(…);
	if v.header.isVoid && !handsOnVoid {
		v.fail(BadReturn, s.line)
	}
	if differ(v.resultType(), v.declaredTypeOf(s.value)) {
		v.fail(BadReturn, s.line)
	}
	if handsOnVoid {
		v.vetExpression(s.value, discarded)
	} else {
		v.vetValue(s.value)
	}
}

// returnNeedsValue reports whether the compiler refuses a bare return here. C only warns of it.
func (v *vetter) returnNeedsValue() bool {
	isStrict := v.language.isTyped() && v.language != plainC
	return isStrict && !v.header.isVoid && !v.scope.hasNamedResult()
}

func (v *vetter) resultType() valueType {
	if v.language == golang {
		return typeWritten(textOf(v.header.results))
	}
	return typeWritten(textOf(v.header.before))
}

// vetFinalReturn refuses a function that has a result and may run off its end, as Java and Go do.
func (v *vetter) vetFinalReturn() {
	isStrict := v.language == java || v.language == golang
	if isStrict && !v.header.isVoid && !alwaysEnds(v.current.body) {
		v.fail(BadReturn, v.lastLineOf(v.current))
	}
}

func (v *vetter) vetDeclaration(s statement) {
	writtenType := textOf(s.typeTokens)
	target := s.value
	if s.value.form == assignment {
		target = s.value.target()
		v.vetValue(s.value.right())
		v.vetAssigned(target.text, writtenType, s.value.right())
	}
	if target.form != name {
		v.failAt(Unexpected, target)
		return
	}
	v.vetNewName(target.text, s.line)
	if v.language.typesFirst() {
		v.vetType(s.typeTokens, "")
	}
	if v.language == java && hasWord(s.typeTokens, "static") {
		v.failOn(NotFollowed, s.line, "static")
	}
	if v.scope.has(target.text) {
		v.failOn(DeclaredTwice, s.line, target.text)
	}
	if v.language == golang && !v.isEverRead(target.text) {
		v.failOn(Unused, s.line, target.text)
	}
	isPointer := strings.Contains(writtenType, "*") // a const char * can be changed
	v.scope[target.text] = local{writtenType: writtenType, isConstant: hasWord(s.typeTokens, "const final") && !isPointer}
}

// isEverRead reports whether a function of Go does more with a variable than declare it and set it.
func (v *vetter) isEverRead(name string) bool {
	for i := v.current.bodyStart; i < v.current.end; i++ {
		if v.tokens[i].is(name) && !v.at(i-1).is("var") && !v.at(i+1).is("=", ":=") {
			return true
		}
	}
	return false
}

// vetExpressionStatement refuses one that does nothing, such as n - 1.
func (v *vetter) vetExpressionStatement(e *expr) {
	isUntyped := !v.language.isTyped()
	isDocstring := isUntyped && e.form == literal && e.kind == quoted
	standsForIf := isUntyped && (e.form == choice || e.is("&&", "and")) // n > 0 && hanoi(…)
	switch {
	case e.isChange():
		v.vetChange(e)
	case isDocstring:
	case e.form == call, e.is("<<"), standsForIf:
		v.vetExpression(e, discarded)
	default:
		v.vetValue(e)
		v.failAt(Unexpected, e)
	}
}

// vetChange looks at an assignment, or at ++ or --.
func (v *vetter) vetChange(e *expr) {
	target := e.target()
	if e.form == prefix && v.language == golang { // it has n++, but no ++n
		v.failAt(NotFollowed, e)
	}
	if e.form == assignment {
		v.vetValue(e.right())
	}
	setsVariable := target.form == name && e.is("=")
	if setsVariable {
		v.vetAssigned(target.text, v.scope[target.text].writtenType, e.right())
	}
	if setsVariable && v.language == python { // that declares it
		v.vetNewName(target.text, e.line)
		v.scope[target.text] = local{}
		return
	}
	if target.form == name && v.scope[target.text].isConstant {
		v.failOn(DeclaredTwice, e.line, target.text)
	}
	v.vetValue(target)
}

// vetAssigned refuses a value of another type than the variable or parameter that is given it.
func (v *vetter) vetAssigned(variable, writtenType string, value *expr) {
	wanted := typeWritten(writtenType)
	if wanted == unknownType {
		return
	}
	if differ(wanted, v.declaredTypeOf(value)) || v.needsConversion(value, writtenType) {
		v.failOn(TypesDiffer, value.line, variable)
	}
}

// needsConversion reports whether a value is a variable whose type is spelt otherwise, as long is from int. Only C converts them all.
func (v *vetter) needsConversion(value *expr, to string) bool {
	if value.form != name || v.language.isC() {
		return false
	}
	from := bareType(v.scope[value.text].writtenType)
	return typeWritten(from) != unknownType && from != bareType(to)
}

// declaredTypeOf is typeOf, but goes by a variable's declaration where it has one.
func (v *vetter) declaredTypeOf(e *expr) valueType {
	if declared := typeWritten(v.scope[e.text].writtenType); e.form == name && declared != unknownType {
		return declared
	}
	if e.isSpareSum() && v.language.isC() { // there, 'A' + 'B' + 'C' - a - b may be a char
		return unknownType
	}
	return v.typeOf(e)
}
