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
	tokens, _ := scan(f.language, strings.ReplaceAll(strings.Join(f.typed, "\n"), "\t", " ")) // its other problems are the listing's too
	for _, t := range tokens {
		r, _ := utf8.DecodeRuneInString(t.text)
		if t.kind != sign || r <= unicode.MaxASCII || f.language == javaScript && unicode.IsSpace(r) {
			continue
		}
		name := fmt.Sprintf("%U", r)
		if unicode.IsGraphic(r) && !unicode.IsSpace(r) {
			name = fmt.Sprintf("%c (%U)", r, r)
		}
		f.err = &Error{Problem: OddCharacter, Line: t.line, Name: name} // it explains any other problem of the scan
		return
	}
}

// vetter holds one function to the lists of its language.
type vetter struct {
	*subject
	allowed
	header header
	scope  scope
	around surroundings
}

// vet returns the first thing in a function that its own language's compiler may refuse, or nil.
func vet(k kinds, outer outerCall, fn *function) *Error {
	if !k.isVetted || fn.isHelper {
		return nil
	}
	v := &vetter{subject: &subject{kinds: k, in: fn, outer: outer}, allowed: allowedIn(k.language)}
	v.header = k.headerOf(fn)
	v.around = k.surroundingsOf(fn)
	v.vetNames()
	if v.err == nil {
		v.err = fn.err
	}
	for i := fn.head; i < fn.end; i++ {
		v.vetToken(i)
	}
	v.vetHeader()
	v.vetBlock(fn.body)
	v.vetEnd()
	return v.err
}

// vetNames refuses a keyword as the name of the function or of a parameter.
func (v *vetter) vetNames() {
	line := v.lineOf(v.in)
	v.vetNewName(v.in.name, line)
	for _, param := range v.in.params {
		v.vetNewName(param.name, line)
	}
}

func (v *vetter) vetNewName(name string, line int) {
	switch {
	case among(name, v.keywords):
		v.failOn(Reserved, line, name)
	case strings.Contains(name, "$") && (v.language == python || v.language == golang):
		v.failOn(NotFollowed, line, "$")
	}
}

// sharedKeywords are those that the parser takes in every language, though only some have them.
const sharedKeywords = "and or is raise throw let const var new"

var plainLayout = regexp.MustCompile(`^(=|![rs])?(:[<>^]?\d*)?$`)

// vetToken looks at what the parser does not keep: how a sign, a string or a keyword is spelt.
func (v *vetter) vetToken(i int) {
	t := v.tokens[i]
	switch {
	case t.kind == sign && !among(t.text, v.signs):
		v.failOn(NotFollowed, t.line, t.text)
	case t.is("->") && v.language == python && i > v.in.opening:
		v.failOn(NotFollowed, t.line, t.text)
	case t.kind == word && among(t.text, sharedKeywords) && !among(t.text, v.keywords+" "+v.types):
		v.failOn(NotFollowed, t.line, t.text)
	case t.kind == character && utf8.RuneCountInString(t.text) != 1:
		v.failOn(NotFollowed, t.line, "'"+t.text+"'")
	case t.oddity != "":
		v.failOn(NotFollowed, t.line, t.oddity)
	case !plainLayout.MatchString(t.layout) && !(strings.HasSuffix(t.layout, "d") && v.isWhole(v.at(i-1))):
		v.failOn(NotFollowed, t.line, t.layout)
	case t.kind == word:
		v.vetImport(i)
	}
}

func (v *vetter) isWhole(t token) bool { return v.typeOfValue(&expr{form: name, token: t}) == whole }

// vetImport refuses a word that needs something at the top of a whole program. A function that is pasted alone needs nothing.
func (v *vetter) vetImport(i int) {
	t := v.tokens[i]
	_, isLocal := v.in.locals[t.text]
	if isLocal || !v.around.isWholeProgram || v.around.types[t.text] || v.find(t.text, 0) != nil {
		return
	}
	isMember := v.at(i - 1).is(".")
	if wanted := v.imports[t.text]; wanted != "" && (!isMember || among("."+t.text+"/1", v.calls) || v.language == java) {
		if !slices.ContainsFunc(strings.Fields(wanted), func(word string) bool { return v.around.words[word] }) {
			v.failOn(NotImported, t.line, t.text)
		}
	}
	const ofStd = "cout endl string vector stack pair to_string setw"
	if v.language == cpp && among(t.text, ofStd) && !v.at(i-1).is("::") && !v.around.words["using"] {
		v.failOn(NotImported, t.line, t.text)
	}
}

// vetVerb refuses a format's verb, such as %5d, unless the language has it for that type of value.
func (u *subject) vetVerb(verb string, of valueType, line int) {
	letter := verb[len(verb)-1:]
	isSized := strings.ContainsAny(verb, "lh") && !u.language.isC()
	switch {
	case !u.isVetted, verb == "%%", verb == "%n" && u.language == java:
	case isSized, !strings.Contains(allowedIn(u.language).verbs[unknown], letter), u.language == javaScript && len(verb) > 2:
		u.failOn(NotFollowed, line, verb)
	case !strings.Contains(allowedIn(u.language).verbs[of], letter):
		u.fail(BadFormat, line)
	}
}
