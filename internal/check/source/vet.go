package source

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// vetCharacters refuses a character that came along from a web page or a word processor, outside any string or comment.
// The listing shows a no-break space as a plain one, so this looks at the text as it was typed.
func (f *file) vetCharacters() {
	typed := strings.ReplaceAll(strings.Join(f.typedLines, "\n"), "\t", " ")
	tokens, _ := scan(f.language, typed) // its other problems are the listing's too
	for _, t := range tokens {
		r, _ := utf8.DecodeRuneInString(t.text)
		isAllowedSpace := f.language == javaScript && unicode.IsSpace(r)
		if t.kind == sign && r > unicode.MaxASCII && !isAllowedSpace {
			f.err = &Error{Problem: OddCharacter, Line: t.line, Name: nameOfCharacter(r)} // it explains any other problem of the scan
			return
		}
	}
}

// nameOfCharacter returns "“ (U+201C)", or just "U+00A0" for one that cannot be seen.
func nameOfCharacter(r rune) string {
	if unicode.IsGraphic(r) && !unicode.IsSpace(r) {
		return fmt.Sprintf("%c (%U)", r, r)
	}
	return fmt.Sprintf("%U", r)
}

// vetter holds one function to the lists of its language. It looks at the tokens here, at the first line
// in vetheader.go, at the statements in vetbody.go, and at their expressions in vetexpr.go.
type vetter struct {
	*subject
	allowed allowed
	header  header
	scope   scope
	around  surroundings
}

// vet returns the first thing in a function that its own language's compiler may refuse, or nil.
func vet(k kinds, outer outerCall, fn *function) *Error {
	if k.isOldSave || fn.isHelper {
		return nil
	}
	v := &vetter{
		subject: &subject{kinds: k, current: fn, outer: outer},
		allowed: allowedIn(k.language),
		header:  k.headerOf(fn),
		scope:   scope{},
		around:  k.surroundingsOf(fn),
	}
	v.vetNames()
	if v.err == nil { // a keyword as a name explains why the parser failed, so it goes first
		v.err = fn.err
	}
	for i := fn.bracket; i < fn.end; i++ {
		v.vetToken(i)
	}
	v.vetHeader()
	v.vetBlock(fn.body)
	v.vetFinalReturn()
	return v.err
}

// vetNames refuses a keyword as the name of the function or of a parameter.
func (v *vetter) vetNames() {
	line := v.firstLineOf(v.current)
	v.vetNewName(v.current.name, line)
	for _, param := range v.current.params {
		v.vetNewName(param.name, line)
	}
}

func (v *vetter) vetNewName(name string, line int) {
	switch {
	case among(name, v.allowed.keywords):
		v.failOn(Reserved, line, name)
	case strings.Contains(name, "$") && (v.language == python || v.language == golang):
		v.failOn(NotFollowed, line, "$")
	}
}

// vetToken looks at what the parser does not keep: how a sign, a string or a keyword is spelt.
func (v *vetter) vetToken(i int) {
	t := v.tokens[i]
	switch {
	case t.kind == sign && !among(t.text, v.allowed.signs):
		v.failOn(NotFollowed, t.line, t.text)
	case t.is("->") && v.language == python && i > v.current.bodyStart: // it belongs only in the header's hint
		v.failOn(NotFollowed, t.line, t.text)
	case t.kind == word && v.isForeignKeyword(t.text):
		v.failOn(NotFollowed, t.line, t.text)
	case t.kind == character && utf8.RuneCountInString(t.text) != 1:
		v.failOn(NotFollowed, t.line, "'"+t.text+"'")
	case t.oddity != "":
		v.failOn(NotFollowed, t.line, t.oddity)
	case !v.layoutSuits(t.layout, v.at(i-1)):
		v.failOn(NotFollowed, t.line, t.layout)
	case t.kind == word && v.mayNeedImport(t.text):
		v.vetImport(i)
	}
}

// isForeignKeyword reports whether the parser takes a word in every language, though this one lacks it, as Java lacks "and".
func (v *vetter) isForeignKeyword(word string) bool {
	const takenEverywhere = "and or is raise throw let const var new"
	return among(word, takenEverywhere) && !among(word, v.allowed.keywords+" "+v.allowed.types)
}

// plainLayout matches the layouts of Python that suit any value, as in {n=}, {a!r} and {n:>3}.
var plainLayout = regexp.MustCompile(`^(=|![rs])?(:[<>^]?\d*)?$`)

// layoutSuits reports whether a template's layout is sure to work for the value that ends with a token.
func (v *vetter) layoutSuits(layout string, value token) bool {
	if plainLayout.MatchString(layout) {
		return true
	}
	return strings.HasSuffix(layout, "d") && v.typeOf(newExpr(name, value)) == integerType
}

// mayNeedImport reports whether a word is not the file's own. A function that is pasted alone needs no import.
func (v *vetter) mayNeedImport(word string) bool {
	_, isDeclared := v.current.locals[word]
	isOwn := isDeclared || v.around.types[word] || v.functionNamed(word, 0) != nil
	return v.around.isWholeProgram && !isOwn
}

// vetImport refuses a word of the library that needs something at the top of the file, as sys needs "import sys".
func (v *vetter) vetImport(i int) {
	t := v.tokens[i]
	before := v.at(i - 1)
	needed := strings.Fields(v.allowed.imports[t.text])
	isMet := len(needed) == 0 || slices.ContainsFunc(needed, func(word string) bool { return v.around.words[word] })
	// The sleep of Python's time.sleep comes with time. A listed method such as .push needs its own, and so does any of Java's.
	comesWithOwner := before.is(".") && !among("."+t.text+"/1", v.allowed.calls) && v.language != java
	if !isMet && !comesWithOwner {
		v.failOn(NotImported, t.line, t.text)
	}
	needsStd := v.language == cpp && among(t.text, "cout endl string vector stack pair to_string setw")
	if needsStd && !before.is("::") && !v.around.words["using"] {
		v.failOn(NotImported, t.line, t.text)
	}
}

// vetVerb refuses a format's verb, such as %5d, unless the language has it for that type of value.
func (s *subject) vetVerb(verb string, of valueType, line int) {
	isNewline := verb == "%n" && s.language == java
	if s.isOldSave || verb == "%%" || isNewline {
		return
	}
	verbs := allowedIn(s.language).verbs
	letter := verb[len(verb)-1:]
	hasForeignSize := strings.ContainsAny(verb, "lh") && !s.language.isC() // %ld
	hasForeignWidth := len(verb) > len("%d") && s.language == javaScript   // %2d
	switch {
	case hasForeignSize, hasForeignWidth, !strings.Contains(verbs[unknownType], letter):
		s.failOn(NotFollowed, line, verb)
	case !strings.Contains(verbs[of], letter):
		s.fail(BadFormat, line)
	}
}

// vetFields refuses a field of Python's format that may fail: one with an unusual layout, or {} beside {0}.
func (s *subject) vetFields(text string, line int) {
	for _, match := range formatField.FindAllStringSubmatch(text, -1) {
		field, key := match[0], match[1]
		layout := strings.TrimSuffix(strings.TrimPrefix(field, "{"+key), "}")
		mixesNumbering := key == "" && strings.Contains(text, "{0")
		if mixesNumbering || !plainLayout.MatchString(layout) {
			s.failOn(NotFollowed, line, field)
		}
	}
}
