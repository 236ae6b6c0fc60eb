package dialect

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/puzzle"
)

// Class is what a line is.
type Class uint8

// A line is unknown until it is shown to be a move, or noise for one of these reasons.
const (
	Unknown Class = iota
	IsMove
	Blank
	Prose    // it names fewer than two pegs, and is not worded like a move
	Board    // it draws or lists the pegs
	Call     // it tells of a call, or of several disks
	Heading  // it announces, asks or sums up, outside the moves
	Echo     // it repeats the move next to it
	Crash    // it is an error message
	Overflow // it is the error message of a recursion too deep
	Ignored  // the user said so
	fragment // it is a few bare names: unknown between two moves, and otherwise a total or a board
)

func (c Class) isNoise() bool { return c != Unknown && c != IsMove }

// meaning is what a line says.
type meaning struct {
	class Class
	move  puzzle.Move
	cause Cause  // if it is unknown
	name  string // see Refusal
}

// template is all that tells one sort of line with two pegs from another.
type template struct {
	text  string // such as " move disk # from * to *"
	marks wording.Marks
}

// grammar is all that is learnt about a list. Matching a line against it needs no
// other line and no board, so no line is dropped to make a list legal.
type grammar struct {
	lexer        lexer
	cut          cut
	pegs         pegs
	ordered      bool // the names tell which peg is on the left
	link         link
	templates    map[template]Class
	models       []route  // a move in each wording, from the surest
	counts       []string // lines that are a peg's name, but as a number of moves or disks
	disks        numbering
	backwards    bool // a table's header puts the target first
	hasBarePiles bool // boards are drawn with bare names or numbers, such as "3 2 1"
	towerShown   int  // the height of the tower on a board before the first move, or 0
}

// match is the one place where a line is called a move, noise or unknown.
func (g *grammar) match(r *row) meaning {
	if len(r.tokens) == 0 {
		return meaning{class: g.classOfEmpty(r)}
	}
	mentions := g.pegs.mentions(r.tokens)
	if len(r.tokens) >= wording.MostTokens && len(mentions) > 1 { // the rest of it was not even split
		return meaning{class: Unknown, cause: Crowded}
	}
	rt, ok := g.routeOf(r, mentions)
	switch {
	case ok:
		return g.matchRoute(rt, mentions)
	case r.fitsPattern: // a loose pattern fits prose too
		return g.matchRouteless(r.inOwnWords())
	}
	return g.matchRouteless(r)
}

// classOfEmpty is for a row with no tokens.
func (g *grammar) classOfEmpty(r *row) Class {
	switch {
	case g.lexer.ignores(r.text):
		return Ignored
	case g.cut.at != byLine, strings.TrimSpace(r.text) == "": // the commas between a list's items are no lines
		return Blank
	}
	return Prose // such as "-----"
}

// matchRoute is match for a row with two pegs.
func (g *grammar) matchRoute(rt route, mentions []int) meaning {
	t := rt.template(mentions)
	class, isKnown := g.templates[t]
	isCall := class != IsMove && t.marks.AtLeast(wording.CallMark)
	if !isCall && g.hasSecondMove(rt, mentions) {
		return meaning{class: Unknown, cause: Crowded}
	}
	if class == IsMove {
		return g.matchMove(rt)
	}
	// A wording that the sample lacked is noise only by its marks, and only if nothing makes it a move's.
	hasMovesWords := g.templates[template{text: t.text}] == IsMove
	if !isKnown && !rt.hasMarkedDisk() && !hasMovesWords {
		class = classByMarks(t.marks, rt)
	}
	return meaning{class: class, cause: WordedApart}
}

// matchMove is match for a row in one of the moves' wordings.
func (g *grammar) matchMove(rt route) meaning {
	if slices.ContainsFunc(rt.tokens, token.IsPlaceholder) && rt.placeholder() != "" {
		return meaning{class: Unknown, cause: Placeholder, name: rt.placeholder()}
	}
	if g.backwards {
		rt.reversed = !rt.reversed
	}
	return meaning{class: IsMove, move: g.pegs.move(rt, g.disks.diskIn(rt))}
}

// classByMarks returns the noise that marks show a route to be wherever it stands, or Unknown.
func classByMarks(marks wording.Marks, rt route) Class {
	switch {
	case marks.AtLeast(wording.CallMark):
		return Call
	case marks.Has(wording.ThirdMark) && rt.isBare():
		return Board
	case marks == wording.HeadingMark|wording.AskMark:
		return Heading
	}
	return Unknown
}

// routeOf returns the two pegs that a row joins most as a move does. Of two with
// the moves' own link it takes the later, since a prompt may come first.
func (g *grammar) routeOf(r *row, mentions []int) (route, bool) {
	for _, first := range slices.Backward(mentions) {
		second := first + g.link.span
		if !slices.Contains(mentions, second) {
			continue
		}
		if rt := r.route(first, second); rt.link() == g.link {
			return rt, true
		}
	}
	return g.clearestRouteOf(r, mentions)
}

// clearestRouteOf is routeOf for a row that lacks the moves' own link. Of two that are as clear, it takes the shorter, or else the later.
func (g *grammar) clearestRouteOf(r *row, mentions []int) (best route, found bool) {
	for i, first := range mentions {
		for _, second := range mentions[i+1:] {
			if second-first >= wording.LongestLink && len(mentions) > 2 {
				break
			}
			rt := r.route(first, second)
			if !g.mayBeMove(rt, len(mentions)) {
				continue
			}
			if !found || cmp.Or(preferMore(rt.clarity, best.clarity), preferLess(rt.span(), best.span())) >= 0 {
				best = rt
				found = true
			}
		}
	}
	return best, found
}

// mayBeMove reports whether two of a row's mentions of pegs could be a move, though not in the moves' own words.
func (g *grammar) mayBeMove(rt route, mentions int) bool {
	if rt.lacksPeg() {
		return false
	}
	if !g.pegs.numeric() {
		return !rt.isBare() || mentions == 2
	}
	// Numbers are also steps, disks and piles, so they need more.
	const longestJoin = 3 // "1 to peg 3"
	isClear := rt.isExplicit() || rt.isJoined() && rt.span() <= longestJoin && !rt.reversed
	isAlone := len(rt.tokens) == 2 && !g.hasBarePiles && !strings.ContainsAny(rt.text, "[|:")
	return isClear && !rt.takesDiskForPeg() || isAlone
}

// hasSecondMove reports whether a row holds another move besides a route, even one with a damaged peg.
func (g *grammar) hasSecondMove(rt route, mentions []int) bool {
	const spanOfArrow = 2 // "A -> C"
	for _, peg := range mentions {
		for _, partner := range [...]int{peg + g.link.span, peg - g.link.span, peg + spanOfArrow} {
			other, ok := rt.separateRoute(min(peg, partner), max(peg, partner))
			if ok && g.isSecondMove(other, rt, slices.Contains(mentions, partner)) {
				return true
			}
		}
	}
	return false
}

// separateRoute returns another route of the same row, if two places are in it, clear of this route, and both numbers or neither.
func (rt route) separateRoute(first, second int) (route, bool) {
	isInRow := first >= 0 && second < len(rt.tokens)
	overlaps := first <= rt.peg2 && second >= rt.peg1
	if !isInRow || overlaps || rt.tokens[first].IsNumber() != rt.tokens[second].IsNumber() {
		return route{}, false
	}
	return rt.route(first, second), true
}

// isSecondMove reports whether another route in a move's row is a move too. At least one of its ends is a peg.
func (g *grammar) isSecondMove(other, move route, hasBothPegs bool) bool {
	if other.asks() && !move.asks() { // it is a prompt
		return false
	}
	hasMovesLink := other.link() == g.link
	if !hasBothPegs {
		return hasMovesLink && !other.isBare()
	}
	hasSameBrackets := move.brackets() != "" && other.brackets() == move.brackets()
	return hasMovesLink || hasSameBrackets || other.isExplicit() && !other.sameMove(move)
}

// template spells a row up to its second peg, since a board may follow. Case,
// spacing, punctuation and the sort of arrow do not count.
func (rt route) template(mentions []int) template {
	if rt.fitsPattern {
		return template{text: "given"}
	}
	var text strings.Builder
	text.Grow(len(rt.text))
	for i, t := range rt.through(0) {
		continuesNumber := t.IsNumber() && strings.HasSuffix(text.String(), t.Masked()) // a step's number may gain a comma: 1,024
		switch {
		case rt.isEnd(i):
			text.WriteString(" *")
		case !continuesNumber:
			text.WriteByte(' ')
			text.WriteString(t.Masked())
		}
	}
	marks := rt.marks()
	if slices.ContainsFunc(mentions, rt.isThirdPeg) {
		marks |= wording.ThirdMark
	}
	return template{text: text.String(), marks: marks}
}

// isThirdPeg reports whether the mention of a peg at a place is that of neither end, and is not a mere word or number.
func (rt route) isThirdPeg(place int) bool {
	t := rt.tokens[place]
	switch {
	case t.Key == rt.first().Key, t.Key == rt.second().Key:
		return false
	case t.IsNumber(): // only after a word such as "via"
		return place > 0 && rt.tokens[place-1].Side() == wording.Middle
	}
	return place > rt.peg2 || !isMarker(t) // the "a" of "de b a c" is no peg
}

func (g *grammar) refusal(m meaning, l Line) *Refusal {
	return &Refusal{Cause: m.cause, Line: l, Name: m.name, Pegs: excerptsOf(g.pegs)}
}
