package source

import (
	"cmp"
	"slices"
	"strings"
)

// subject is the function that is being read, and what is known of its expressions. The readers of
// its texts, its values, its moves and its statements share it, and note their doubts in it.
type subject struct {
	failure
	kinds
	first, in *function
	outer     outerCall
	aliases   map[variable][]piece // variables that hold a text or a list with pegs in it
	setAside  []int
	// guessedLine is the first line that was read by a guess, or 0. With one, a function that is not optimal is refused.
	guessedLine int
	// unclearLine is the first line that may or may not be a move, or 0. With one, a function is refused if that could be its mistake.
	unclearLine int
}

// doubt notes that a line was read by a guess.
func (u *subject) doubt(line int) { u.guessedLine = cmp.Or(u.guessedLine, line) }

func (u *subject) typeOf(name string) string {
	if i := slices.IndexFunc(u.in.params, func(p parameter) bool { return p.name == name }); i >= 0 {
		return u.in.params[i].kind
	}
	return ""
}

func (u *subject) putAside(line int) {
	u.setAside = append(u.setAside, line)
	u.unclearLine = cmp.Or(u.unclearLine, line)
}

func (u *subject) mentions(e *expr, wanted kind) (n int) {
	for part := range e.all() {
		if u.of(u.in, part) == wanted {
			n++
		}
	}
	return n
}

// pegsOutsideCalls reports whether an expression uses a peg for more than to call a function of the file.
func (u *subject) pegsOutsideCalls(e *expr) bool {
	isAlias := e.form == name && u.aliases[variable{u.in, e.text}] != nil
	return u.of(u.in, e) == peg || isAlias || u.callee(e) == nil && slices.ContainsFunc(e.args, u.pegsOutsideCalls)
}

// isShared reports whether what is added to a variable outlives the call.
func (u *subject) isShared(e *expr) bool {
	isParam := slices.ContainsFunc(u.in.params, func(p parameter) bool { return p.name == e.text })
	return !u.in.locals[e.text] || isParam && (!u.language.isC() || strings.ContainsAny(u.typeOf(e.text), "&*["))
}

func (u *subject) pegsIn(pieces []piece) (n int) {
	for _, p := range pieces {
		if p.value != nil {
			n += u.mentions(p.value, peg)
		}
	}
	return n
}

func (u *subject) typeOfValue(e *expr) valueType {
	switch is := u.of(u.in, e); {
	case is == peg:
		return u.outer.pegType
	case is == number || e.form == literal && e.kind == numeral:
		return whole
	case u.isVetted && (e.form == name || e.form == member) && u.isCounter(e.text):
		return whole
	case e.form == literal && e.kind == character:
		return letter
	case e.form == literal || e.calls(conversions+" format Sprintf repeat"):
		return words
	case e.form == binary:
		if a, b := u.typeOfValue(e.args[0]), u.typeOfValue(e.args[1]); max(a, b) == words {
			return words
		} else if min(a, b) != unknown {
			return whole
		}
	}
	return unknown
}

// isCounter reports whether the file counts a variable up anywhere.
func (u *subject) isCounter(name string) bool {
	for i, t := range u.tokens {
		if t.is(name) && !u.at(i-1).is("*") && (u.at(i+1).is("++") || u.at(i+1).is("+=") && u.at(i+2).kind == numeral) {
			return true
		}
	}
	return false
}
