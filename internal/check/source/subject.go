package source

import (
	"cmp"
	"slices"
)

// subject is the function that is being read, and what is known of its expressions. The readers of
// its texts, its values, its moves and its statements share it, and note their doubts in it.
type subject struct {
	failure
	kinds
	first   *function // the recursive function that the program starts with
	current *function // the one that is being read: the first, or one that it leads to
	outer   outerCall
	aliases map[variable][]piece // variables that hold a text or a list with pegs in it, as in line = a + " to " + b

	setAside []int // the lines that are left out, since they seem to make no move
	// guessedLine is the first line that was read by a guess, or 0. With one, a function that is not optimal is refused.
	guessedLine int
	// unclearLine is the first line that may or may not be a move, or 0. With one, a function is refused if that could be its mistake.
	unclearLine int
}

// noteGuess notes that a line was read by a guess. A line of 0 notes nothing.
func (s *subject) noteGuess(line int) { s.guessedLine = cmp.Or(s.guessedLine, line) }

// noteUnclear notes that a line may or may not be a move.
func (s *subject) noteUnclear(line int) { s.unclearLine = cmp.Or(s.unclearLine, line) }

// putAside leaves out a line that seems to make no move, such as print("done").
func (s *subject) putAside(line int) {
	s.setAside = append(s.setAside, line)
	s.noteUnclear(line)
}

// kindOf returns the kind of a variable. Any other expression is irrelevant.
func (s *subject) kindOf(e *expr) kind {
	if e.form != name {
		return irrelevant
	}
	return s.kindOfVariable(s.current.variable(e.text))
}

func (s *subject) isLocal(name string) bool { return s.current.locals[name] }

// aliasFor returns what a variable holds, if it is one of the aliases, and otherwise nil.
func (s *subject) aliasFor(e *expr) []piece {
	if e.form != name {
		return nil
	}
	return s.aliases[s.current.variable(e.text)]
}

// paramType returns the written type of a parameter, and "" for any other name.
func (s *subject) paramType(name string) string {
	if i := s.current.paramIndex(name); i >= 0 {
		return s.current.params[i].writtenType
	}
	return ""
}

// countMentions counts the variables of a kind in an expression.
func (s *subject) countMentions(e *expr, wanted kind) (count int) {
	for part := range e.all() {
		if s.kindOf(part) == wanted {
			count++
		}
	}
	return count
}

func (s *subject) mentionsPeg(e *expr) bool { return s.countMentions(e, peg) > 0 }

func (s *subject) mentionsNumber(e *expr) bool { return s.countMentions(e, number) > 0 }

func (s *subject) countPegsIn(pieces []piece) (count int) {
	for _, p := range pieces {
		if p.value != nil {
			count += s.countMentions(p.value, peg)
		}
	}
	return count
}

// showsPeg reports whether an expression uses a peg for more than to call a function of the file.
// So [(a, b)] does, and hanoi(n - 1, a, c, b) does not.
func (s *subject) showsPeg(e *expr) bool {
	if s.kindOf(e) == peg || s.aliasFor(e) != nil {
		return true
	}
	return s.callee(e) == nil && slices.ContainsFunc(e.args, s.showsPeg)
}

// isShared reports whether what is added to a variable outlives the call.
func (s *subject) isShared(e *expr) bool {
	switch {
	case !s.isLocal(e.text):
		return true
	case s.current.paramIndex(e.text) < 0:
		return false
	case s.language.isC(): // a plain parameter is a copy
		return isReferenceOrArray(s.paramType(e.text))
	}
	return true
}
