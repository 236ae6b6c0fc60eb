package source

import (
	"slices"
	"strings"
)

// header is what a function's first line says, besides its name and its parameters.
type header struct {
	before   []token // from the start of its statement to its name, such as "static void"
	results  []token // from its parameters to its body, such as "-> None"
	isStatic bool
	isVoid   bool
	isMethod bool // it must be called through self or this
}

func (f *file) headerOf(fn *function) header {
	first := fn.start
	for first > 0 && !f.at(first-1).is(";", "{", "}", ":", "#", ",") {
		first--
	}
	h := header{before: f.tokens[first:fn.start]}
	if start, end := f.after(fn.bracket), min(fn.bodyStart, fn.end); start < end {
		h.results = f.tokens[start:end]
	}
	h.isStatic = hasWord(h.before, "static")
	switch f.language {
	case python:
		h.isMethod = f.isInPythonClass(fn)
	case javaScript:
		bracketFollowsName := fn.bracket == fn.start+1
		h.isMethod = bracketFollowsName && !hasWord(h.before, "function")
	case golang:
		h.isVoid = len(h.results) == 0
	default:
		h.isVoid = hasWord(h.before, "void")
	}
	return h
}

// isInPythonClass reports whether the nearest class or def above a function, and indented less, is a class.
func (f *file) isInPythonClass(fn *function) bool {
	indent := f.tokens[fn.start].indent
	for _, t := range slices.Backward(f.tokens[:fn.start]) {
		if t.indent < indent && t.is("class", "def") {
			return t.is("class")
		}
	}
	return false
}

func (v *vetter) vetHeader() {
	line := v.firstLineOf(v.current)
	switch {
	case v.language == python:
		v.vetPythonHeader(line)
	case v.language == javaScript:
		v.vetJavaScriptHeader(line)
	case v.around.isNested:
		v.failOn(NotFollowed, line, v.current.name)
	case v.language == golang:
		v.vetGoResults()
	default:
		v.vetResultType(line)
	}
	v.vetParameters(line)
}

func (v *vetter) vetPythonHeader(line int) {
	v.vetWordsBeforeName("def staticmethod classmethod")
	v.vetType(v.header.results, "")
	isStatic := hasWord(v.header.before, "staticmethod") || v.tokenAbove(v.current).is("staticmethod")
	if v.header.isMethod && !v.current.hasSelf && !isStatic {
		v.failOn(NoSelf, line, "self")
	}
	if !v.header.isMethod && v.current.hasSelf {
		v.failOn(NotFollowed, line, "self")
	}
	for _, tokens := range v.commaParts(v.current.bracket) {
		afterName := tokens[1:]
		if len(afterName) > 0 && !afterName[0].is(":", "=") { // as in "int n"
			v.failOn(Unexpected, line, afterName[0].text)
		}
		if len(afterName) > 1 && afterName[0].is(":") {
			hint := afterName[1]
			v.vetType([]token{hint}, "")
		}
	}
}

func (v *vetter) vetJavaScriptHeader(line int) {
	v.vetWordsBeforeName("function const let var static export default module exports")
	isInObject := v.at(v.current.start-1).is("{", ",")
	if v.header.isMethod && !v.around.words["class"] && !isInObject {
		v.failOn(Missing, line, "function")
	}
}

// vetWordsBeforeName refuses a word on the function's first line, such as async, that is not in a list.
func (v *vetter) vetWordsBeforeName(known string) {
	for _, t := range v.header.before {
		if t.kind == word && t.line == v.firstLineOf(v.current) && !among(t.text, known) {
			v.failOn(NotFollowed, t.line, t.text)
		}
	}
}

// vetGoResults declares the results that have names, as in (moves []string), and vets the other words as types.
func (v *vetter) vetGoResults() {
	results := v.header.results
	for i, t := range results {
		typeFollows := i+1 < len(results) && (results[i+1].kind == word || results[i+1].is("["))
		if t.kind == word && typeFollows {
			v.scope[t.text] = local{isResult: true}
		} else {
			v.vetType([]token{t}, "")
		}
	}
}

// vetResultType looks at what comes before the function's name in Java, C and C++. Old C lets the type be left out.
func (v *vetter) vetResultType(line int) {
	const modifiers = "public private protected static final"
	before := v.header.before
	lacksType := false
	switch v.language {
	case cpp:
		lacksType = len(before) == 0
	case java:
		lacksType = len(before) == 0 || among(before[len(before)-1].text, modifiers)
	}
	if lacksType {
		v.failOn(Missing, line, "void")
	}
	v.vetType(before, modifiers+" Override")
}

// vetParameters looks at their default values and their types, and declares them.
func (v *vetter) vetParameters(line int) {
	allowsDefaults := !v.language.isTyped() || v.language == cpp
	followsDefault := false
	for i, param := range v.current.params {
		switch {
		case param.defaultValue != nil:
			if !allowsDefaults {
				v.failOn(NotFollowed, line, "=")
			}
			v.vetValue(param.defaultValue)
			followsDefault = true
		case followsDefault && v.language != javaScript:
			v.failOn(Missing, line, param.name+" =")
		}
		if v.language.isTyped() {
			v.vetParameterType(param, v.kindOfParam(v.current, i), line)
		}
		v.scope[param.name] = local{writtenType: param.writtenType, isConstant: strings.HasPrefix(param.writtenType, "final")}
	}
}

// vetParameterType refuses a type that is unknown or missing, and a number of disks that is not whole.
func (v *vetter) vetParameterType(param parameter, is kind, line int) {
	var words []token
	for _, text := range strings.Fields(param.writtenType) {
		if hasLetters(text) {
			words = append(words, token{kind: word, text: text, line: line})
		}
	}
	v.vetType(words, "")
	if words == nil || is == number && typeWritten(param.writtenType) != integerType {
		v.failOn(TypesDiffer, line, param.name)
	}
}

// vetType refuses a word that is no type of the language or of the file, nor in a list of others.
func (v *vetter) vetType(tokens []token, others string) {
	for _, t := range tokens {
		isOwn := v.around.types[t.text] || v.language == python && v.isInView(t.text) // as after "from typing import List"
		if t.kind == word && !isOwn && !among(t.text, v.allowed.types+" "+others) {
			v.failOn(NotFollowed, t.line, t.text)
		}
	}
}
