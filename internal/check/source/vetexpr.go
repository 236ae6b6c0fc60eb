package source

import (
	"fmt"
	"slices"
	"strings"
)

// valueUse is what becomes of an expression's value. A call that gives none is in order only where it is discarded.
type valueUse uint8

const (
	used valueUse = iota
	discarded
)

func (v *vetter) vetValue(e *expr) { v.vetExpression(e, used) }

func (v *vetter) vetExpression(e *expr, use valueUse) {
	hasPointers := v.language.isC() || v.language == golang
	switch {
	case e.form == name:
		v.vetName(e)
	case e.form == call:
		v.vetCall(e, use)
	case e.form == member:
		v.vetMember(e)
	case e.isChange() && (v.language == python || v.language == golang): // there, it can only be a statement
		v.failAt(NotFollowed, e)
	case e.isChange():
		v.vetChange(e)
	case e.isPrefix("*") && !hasPointers, e.form == list && !v.hasSuchList(e):
		v.failAt(Unexpected, e)
	default:
		if v.language.isTyped() { // there, every operand needs a value
			use = used
		}
		for _, part := range e.args {
			v.vetExpression(part, use)
		}
	}
}

// hasSuchList reports whether the language makes a list with the bracket that an expression has.
func (v *vetter) hasSuchList(e *expr) bool {
	hasBracket := e.text != "" // "return a, b" has none
	switch v.language {
	case python:
		return true
	case javaScript:
		return hasBracket && !e.is("(")
	case java:
		return hasBracket && !e.is("[") // the others are what follows new and a type
	}
	return e.is("{", ":")
}

// vetName refuses a name that has no value where it is used.
func (v *vetter) vetName(e *expr) {
	inStaticMethod := v.language == java && v.header.isStatic
	switch {
	case v.scope.has(e.text), e.is("self", "cls") && v.current.hasSelf:
		return
	case e.is("this") && inStaticMethod:
		v.failAt(NotStatic, e)
	case e.is("this") && v.language == javaScript && !v.header.isMethod:
		v.failAt(UnknownName, e)
	case among(e.text, v.allowed.names):
		return
	case among(e.text, v.allowed.keywords):
		v.failAt(Reserved, e)
	case v.isGoReceiver(e.text):
		return
	case v.language == python && v.isLocal(e.text): // a later line makes it the function's own
		v.failAt(UnknownName, e)
	case !v.isInView(e.text):
		v.failAt(UnknownName, e)
	case inStaticMethod && !v.around.types[e.text] && !v.isStaticField(e.text):
		v.failAt(NotStatic, e)
	case v.language.isC() && v.isDeclaredTooLate(e.text):
		v.failAt(UnknownName, e)
	}
}

// isGoReceiver reports whether a name is the g of "func (g *Game) hanoi".
func (v *vetter) isGoReceiver(name string) bool {
	isMethod := v.language == golang && v.at(v.current.start-1).is(")")
	return isMethod && hasWord(v.header.before, name)
}

func (v *vetter) isInView(name string) bool {
	_, ok := v.around.names[name]
	return ok
}

// isDeclaredTooLate reports whether a name first comes below the function, which C and C++ allow only in a class.
func (v *vetter) isDeclaredTooLate(name string) bool {
	return v.around.names[name] > v.current.start && !v.around.words["class"]
}

// isStaticField reports whether static comes before a name, in the statement that first has it.
func (v *vetter) isStaticField(name string) bool {
	for i := v.around.names[name]; i >= 0 && !v.at(i).is(";", "{", "}"); i-- {
		if v.at(i).is("static") {
			return true
		}
	}
	return false
}

// vetMember looks at a field, which the rest of the file or the library must know.
func (v *vetter) vetMember(e *expr) {
	isLength := e.is("length") && (v.language == java || v.language == javaScript)
	isOfLibrary := among(e.path(), "sys.stdout time.Second time.Millisecond")
	if !v.around.words[e.text] && !isLength && !isOfLibrary {
		v.failAt(UnknownName, e)
	}
	v.vetValue(e.operand())
}

func (v *vetter) vetCall(e *expr, use valueUse) {
	function := e.function()
	if function.form == name && v.scope.has(function.text) { // a variable hides the function
		v.failAt(DeclaredTwice, e)
	}
	isCast := e.is("(")
	if called := v.callee(e); called != nil {
		v.vetOwnCall(e, called, use)
	} else if !function.is(template) && !isCast {
		v.vetLibraryCall(e, use)
	}

	followsKeyword := false
	for _, arg := range e.arguments() {
		if v.isKeywordArgument(arg) {
			followsKeyword = true
			v.vetValue(arg.right())
			continue
		}
		if followsKeyword {
			v.failAt(BadArguments, e)
		}
		v.vetValue(arg)
	}
}

// vetOwnCall looks at a call of a function of the file.
func (v *vetter) vetOwnCall(e *expr, called *function, use valueUse) {
	h := v.headerOf(called)
	receiver := e.receiver()
	switch {
	case h.isMethod && receiver == nil && v.language == python:
		v.failOn(NoSelf, e.line, "self")
	case h.isMethod && receiver == nil:
		v.failOn(NoSelf, e.line, "this")
	case !h.isMethod && receiver != nil && !v.language.isTyped():
		v.failAt(UnknownName, receiver)
	case v.language == java && v.header.isStatic && !h.isStatic:
		v.failAt(NotStatic, e)
	case v.language == cpp && v.isDeclaredTooLate(called.name):
		v.failAt(UnknownName, e)
	case h.isVoid && use == used:
		v.failAt(GivesNone, e)
	case receiver != nil:
		v.vetValue(receiver)
	}
	args, _ := v.bind(called, e) // the translation refuses those that do not fit
	for i, arg := range args {
		param := called.params[i]
		v.vetAssigned(param.name, param.writtenType, arg)
	}
}

// vetLibraryCall looks at any other call, which must be in the language's list.
func (v *vetter) vetLibraryCall(e *expr, use valueUse) {
	listed := v.listedName(e)
	isMethod := strings.HasPrefix(listed, ".")
	arguments := len(e.arguments())
	hasNamesake := v.functionNamed(e.function().text, arguments) != nil
	switch {
	case hasNamesake && e.receiver() == nil: // callee took it for no call of the file's, since it is a method
		v.failOn(NoSelf, e.line, "self")
	case hasNamesake && isMethod: // a method of the file's, on an object that is not followed
	case among(listed, v.allowed.calls), among(fmt.Sprintf("%s/%d", listed, arguments), v.allowed.calls):
	case strings.Contains(" "+v.allowed.calls, " "+listed+"/"): // it is listed with another number of arguments
		v.failAt(BadArguments, e)
	default:
		v.failOn(NotFollowed, e.line, strings.TrimPrefix(listed, "."))
	}
	if v.language == cpp && e.calls("pop pop_back") && use == used {
		v.failAt(GivesNone, e)
	}
	if isMethod && e.receiver() != nil {
		v.vetValue(e.receiver())
	}
	v.vetLibraryKeywords(e)
}

// listedName returns a call's name as the lists have it: "System.out.println" for a function of the library, and ".append" for a method.
func (v *vetter) listedName(e *expr) string {
	function := e.function()
	isOnOwnObject := e.receiver() != nil && !among(function.root().text, v.allowed.names)
	if isOnOwnObject || function.root().is("this") {
		return "." + function.text
	}
	return function.path()
}

// vetLibraryKeywords refuses a keyword argument, unless it is a field of format or a known option of print.
func (v *vetter) vetLibraryKeywords(e *expr) {
	if e.calls("format") {
		return
	}
	args := e.arguments()
	i := slices.IndexFunc(args, func(arg *expr) bool {
		isKnown := e.calls("print") && isPrintOption(arg)
		return v.isKeywordArgument(arg) && !isKnown
	})
	if i >= 0 {
		v.failAt(NotFollowed, args[i].left())
	}
}
