package dialect

import (
	"slices"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/i18n"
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

// meaning is what a line says.
type meaning struct {
	class Class
	move  puzzle.Move
	odd   Cause  // if it is unknown
	name  string // see Refusal
}

// template is all that tells one sort of line with two pegs from another.
type template struct {
	text  string
	marks wording.Marks
}

// grammar is all that is learnt about a list. Matching a line against it needs no
// other line and no board, so no line is dropped to make a list legal.
type grammar struct {
	lexer     lexer
	cut       cut
	pegs      pegs
	ordered   bool // the names tell which peg is on the left
	link      link
	templates map[template]Class
	models    []route  // a move in each wording, from the surest
	counts    []string // lines that are a peg's name, but as a number of moves or disks
	disks     numbering
	backwards bool // a table's header puts the target first
	piles     bool // boards are drawn with bare names or numbers
	shown     int  // the height of the tower on a board before the first move, or 0
}

// match is the one place where a line is called a move, noise or unknown.
func (g *grammar) match(r *row) meaning {
	switch {
	case len(r.tokens) > 0:
	case g.lexer.ignores(r.text):
		return meaning{class: Ignored}
	case g.cut.at != byLine || strings.TrimSpace(r.text) == "":
		return meaning{class: Blank}
	default:
		return meaning{class: Prose}
	}
	mentions := g.pegs.mentions(r.tokens)
	if len(r.tokens) >= wording.MostTokens && len(mentions) > 1 {
		return meaning{odd: Crowded}
	}
	rt, ok := g.routeOf(r, mentions)
	switch {
	case !ok && r.fitsPattern: // a loose pattern fits prose too
		return g.matchRouteless(r.inOwnWords())
	case !ok:
		return g.matchRouteless(r)
	}
	w := rt.template(mentions)
	class, known := g.templates[w]
	switch {
	case (class == IsMove || w.marks < wording.CallMark) && g.hasSecondMove(rt, mentions):
		return meaning{odd: Crowded}
	case class == IsMove && slices.ContainsFunc(r.tokens, token.IsPlaceholder) && wording.Placeholders(r.text) != nil:
		return meaning{odd: Placeholder, name: i18n.Excerpt(wording.Placeholders(r.text)[0])}
	case class == IsMove:
		rt.reversed = rt.reversed != g.backwards
		return meaning{class: IsMove, move: g.pegs.move(rt, g.disks.diskIn(rt))}
	case !known && rt.markedDisk() < 0 && g.templates[template{text: w.text}] != IsMove:
		class = classByMarks(w.marks, rt)
	}
	return meaning{class: class, odd: WordedApart}
}

// classByMarks returns the noise that marks show a route to be wherever it stands, or Unknown.
func classByMarks(m wording.Marks, rt route) Class {
	switch {
	case m >= wording.CallMark:
		return Call
	case m >= wording.ThirdMark && rt.clarity == wording.Bare:
		return Board
	case m == wording.HeadingMark|wording.AskMark:
		return Heading
	}
	return Unknown
}

// routeOf returns the two pegs that a row joins most as a move does. Of two with
// the moves' own link it takes the later, since a prompt may come first.
func (g *grammar) routeOf(r *row, mentions []int) (best route, ok bool) {
	for _, i := range slices.Backward(mentions) {
		if j := i + g.link.span; slices.Contains(mentions, j) && r.route(i, j).link() == g.link {
			return r.route(i, j), true
		}
	}
	for a, i := range mentions {
		for _, j := range mentions[a+1:] {
			if j-i >= wording.LongestLink && len(mentions) > 2 {
				break
			}
			rt := r.route(i, j)
			fits := rt.clarity > wording.Bare || len(mentions) == 2
			if g.pegs.numeric() { // numbers are also steps, disks and piles
				isMarked := rt.isExplicit() || rt.clarity == wording.Joined && j-i <= 3 && !rt.reversed
				isAlone := len(r.tokens) == 2 && !g.piles && !strings.ContainsAny(r.text, "[|:")
				fits = isMarked && !rt.takesDiskForPeg() || isAlone
			}
			if fits && !rt.lacksPeg() && (!ok || rt.clarity > best.clarity || rt.clarity == best.clarity && j-i <= best.peg2-best.peg1) {
				best, ok = rt, true
			}
		}
	}
	return best, ok
}

// hasSecondMove reports whether a row holds another move besides a route, even one with a damaged peg.
func (g *grammar) hasSecondMove(rt route, mentions []int) bool {
	for _, k := range mentions {
		for _, partner := range [...]int{k + g.link.span, k - g.link.span, k + 2} {
			i := min(k, partner)
			j := max(k, partner)
			if i < 0 || j >= len(rt.tokens) || i <= rt.peg2 && j >= rt.peg1 || rt.tokens[i].IsNumber() != rt.tokens[j].IsNumber() {
				continue
			}
			other := rt.route(i, j)
			named := slices.Contains(mentions, partner)
			sameLink := (named || other.clarity > wording.Bare) && other.link() == g.link
			sameBrackets := rt.brackets() != "" && other.brackets() == rt.brackets()
			alike := sameLink || named && (sameBrackets || other.isExplicit() && !other.sameMove(rt))
			if alike && (!other.asks() || rt.asks()) {
				return true
			}
		}
	}
	return false
}

// template spells a row up to its second peg, since a board may follow. Case,
// spacing, punctuation and the sort of arrow do not count.
func (rt route) template(mentions []int) (w template) {
	if rt.fitsPattern {
		return template{text: "given"}
	}
	text := make([]byte, 0, 64)
	for k, t := range rt.tokens[:rt.peg2+1] {
		if k == rt.peg1 || k == rt.peg2 {
			text = append(text, " *"...)
		} else if k == 0 || !t.IsNumber() || text[len(text)-1] != '#' { // a step's number may gain a comma
			text = append(append(text, ' '), t.Masked()...)
		}
	}
	w = template{string(text), rt.marks()}
	for _, k := range mentions {
		t := rt.tokens[k]
		spare := k > rt.peg2 || !t.Is(wording.Marker)
		if t.IsNumber() { // a number is a third peg only after a word such as "via"
			spare = k > 0 && rt.tokens[k-1].Side() == wording.Middle
		}
		if spare && t.Key != rt.tokens[rt.peg1].Key && t.Key != rt.tokens[rt.peg2].Key {
			w.marks |= wording.ThirdMark
		}
	}
	return w
}

func (g *grammar) refusal(m meaning, l Line) *Refusal {
	return &Refusal{Cause: m.odd, Line: l, Name: m.name, Pegs: g.pegs.names()}
}
