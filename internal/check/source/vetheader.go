package source

import (
	"regexp"
	"slices"
	"strings"
)

// header is what a function's first line says, besides its name and its parameters.
type header struct {
	before   []token // from the start of its statement to its name
	results  []token // from its parameters to its body
	isStatic bool
	isVoid   bool
	isMethod bool // it is reached through self or this
}

func (f *file) headerOf(fn *function) header {
	first := fn.start
	for first > 0 && !f.at(first-1).is(";", "{", "}", ":", "#", ",") {
		first--
	}
	closing := fn.head + f.tokens[fn.head].span
	h := header{before: f.tokens[first:fn.start], results: f.tokens[closing+1 : max(closing+1, min(fn.opening, fn.end))]}
	h.isStatic = hasWord(h.before, "static")
	switch f.language {
	case python:
		h.isMethod = f.isInPythonClass(fn)
	case javaScript:
		h.isMethod = fn.start == fn.head-1 && !hasWord(h.before, "function")
	case golang:
		h.isVoid = len(h.results) == 0
	default:
		h.isVoid = hasWord(h.before, "void")
	}
	return h
}

func (f *file) isInPythonClass(fn *function) bool {
	for i := fn.start; i >= 0; i-- {
		if f.tokens[i].indent < f.tokens[fn.start].indent && f.at(i).is("class", "def") {
			return f.at(i).is("class")
		}
	}
	return false
}

// surroundings is what the rest of a file gives to a function.
type surroundings struct {
	words          map[string]bool // every word of the other lines, with those of imports and directives
	names          map[string]int  // what is in view from the function, with the first token of each
	types          map[string]bool // that the file declares
	isWholeProgram bool
	isNested       bool // in another function
}

func (f *file) surroundingsOf(fn *function) surroundings {
	s := surroundings{words: map[string]bool{}, names: map[string]int{}, types: map[string]bool{}}
	for i, line := range f.lines {
		if i >= f.lineOf(fn) && i < f.tokens[fn.end-1].line {
			continue
		}
		s.words["*"] = s.words["*"] || strings.Contains(line, "import *")
		for _, word := range strings.FieldsFunc(line, func(r rune) bool { return !inWord(r) }) {
			s.words[word] = true
		}
	}
	s.isWholeProgram = f.language == python || s.words["main"]

	hidden := make([]bool, len(f.tokens))
	for _, other := range f.functions {
		encloses := other != fn && other.start < fn.start && fn.end <= other.end
		s.isNested = s.isNested || encloses
		for i := other.head; i < other.end && !encloses; i++ {
			hidden[i] = true
		}
	}
	isGlobal := false // the token is in a global statement of another function
	for i, t := range f.tokens {
		isGlobal = !t.is(";") && (isGlobal || t.is("global") && (i < fn.start || i >= fn.end))
		if _, seen := s.names[t.text]; t.kind == word && !seen && (!hidden[i] || isGlobal) {
			s.names[t.text] = i
		}
		endsTypedef := s.words["typedef"] && !hidden[i] && f.at(i+1).is(";")
		if f.at(i-1).is("class", "struct", "enum", "interface", "record", "type", "using") || endsTypedef {
			s.types[t.text] = true
		}
	}
	return s
}

func (v *vetter) vetHeader() {
	line := v.lineOf(v.in)
	before := v.header.before
	switch {
	case v.language == python:
		v.vetPythonHeader(line)
	case v.language == javaScript:
		v.vetWords(before, "function const let var static export default module exports")
		if v.header.isMethod && !v.around.words["class"] && !v.at(v.in.start-1).is("{", ",") {
			v.failOn(Missing, line, "function")
		}
	case v.around.isNested:
		v.failOn(NotFollowed, line, v.in.name)
	case v.language == golang:
		v.vetGoResults()
	default:
		const modifiers = "public private protected static final"
		if len(before) == 0 && v.language == cpp || v.language == java && (len(before) == 0 || among(before[len(before)-1].text, modifiers)) {
			v.failOn(Missing, line, "void")
		}
		v.vetType(before, modifiers+" Override")
	}

	hasUsual := false
	for i, param := range v.in.params {
		if param.defaultValue != nil && v.language.isTyped() && v.language != cpp {
			v.failOn(NotFollowed, line, "=")
		}
		if param.defaultValue == nil && hasUsual && v.language != javaScript {
			v.failOn(Missing, line, param.name+" =")
		}
		if param.defaultValue != nil {
			hasUsual = true
			v.vetExpression(param.defaultValue, false)
		}
		v.vetParameterType(param, v.ofParam(v.in, i), line)
		v.scope.declare(param.name, local{kind: param.kind, isConstant: strings.HasPrefix(param.kind, "final")})
	}
}

func (v *vetter) vetPythonHeader(line int) {
	v.vetWords(v.header.before, "def staticmethod classmethod")
	v.vetType(v.header.results, "")
	if v.header.isMethod && !v.in.isMethod && !hasWord(v.header.before, "staticmethod") && !v.at(v.in.start-3).is("staticmethod") {
		v.failOn(NoSelf, line, "self")
	}
	if !v.header.isMethod && v.in.isMethod {
		v.failOn(NotFollowed, line, "self")
	}
	for _, tokens := range v.commaParts(v.in.head) {
		if len(tokens) > 1 && !tokens[1].is(":", "=") {
			v.failOn(Unexpected, line, tokens[1].text)
		}
		if len(tokens) > 2 && tokens[1].is(":") {
			v.vetType(tokens[2:3], "")
		}
	}
}

// vetGoResults declares the results that have names.
func (v *vetter) vetGoResults() {
	results := v.header.results
	for i, t := range results {
		if t.kind == word && i+1 < len(results) && (results[i+1].kind == word || results[i+1].is("[")) {
			v.scope.declare(t.text, local{isResult: true})
		} else {
			v.vetType(results[i:i+1], "")
		}
	}
}

func (v *vetter) vetParameterType(param parameter, is kind, line int) {
	if !v.language.isTyped() {
		return
	}
	var tokens []token
	for _, text := range strings.Fields(param.kind) {
		if hasLetters(text) {
			tokens = append(tokens, token{kind: word, text: text, line: line})
		}
	}
	v.vetType(tokens, "")
	if tokens == nil || is == number && classOf(param.kind) != whole {
		v.failOn(TypesDiffer, line, param.name)
	}
}

// vetType refuses a word that is no type of the language or of the file, nor one of some others.
func (v *vetter) vetType(tokens []token, others string) {
	for _, t := range tokens {
		_, isImported := v.around.names[t.text]
		isOwn := v.around.types[t.text] || v.language == python && isImported
		if t.kind == word && !isOwn && !among(t.text, v.types+" "+others) {
			v.failOn(NotFollowed, t.line, t.text)
		}
	}
}

func (v *vetter) vetWords(tokens []token, known string) {
	isUnknown := func(t token) bool { return t.kind == word && t.line == v.lineOf(v.in) && !among(t.text, known) }
	if i := slices.IndexFunc(tokens, isUnknown); i >= 0 {
		v.failOn(NotFollowed, tokens[i].line, tokens[i].text)
	}
}

var (
	wholeType  = regexp.MustCompile(`^((unsigned|signed|long|short|u?int\d*|size_t|Integer|Long) ?)+$`)
	letterType = regexp.MustCompile(`^(char|Character|rune|byte)$`)
	wordsType  = regexp.MustCompile(`^((std :: )?[sS]tring|char (\*|\[ \d* ?\]))$`)
	qualifiers = regexp.MustCompile(`\b(const|final|static|public|private|protected|inline)\b|&`)
)

// bareType returns a type as it is written, without what makes no difference to its values.
func bareType(written string) string {
	return strings.Join(strings.Fields(qualifiers.ReplaceAllString(written, "")), " ")
}

func classOf(written string) valueType {
	switch bare := bareType(written); {
	case wholeType.MatchString(bare):
		return whole
	case letterType.MatchString(bare):
		return letter
	case wordsType.MatchString(bare):
		return words
	}
	return unknown
}

func spelt(tokens []token) string {
	var texts []string
	for _, t := range tokens {
		texts = append(texts, t.text)
	}
	return strings.Join(texts, " ")
}
