package wording

import (
	"slices"
	"strings"
)

// Clarity is how clearly known words and arrows mark two tokens as a move's pegs.
type Clarity int

// The degrees of clarity, from the least.
const (
	Bare     Clarity = iota // A C
	Joined                  // A to C
	Explicit                // from A to C, A -> C
)

// LongestLink is the most tokens from one peg to the other. A Chinese character is one.
const LongestLink = 12

// Relate says how the words around tokens i and j, with i first, join them as a move's pegs,
// and whether the target then comes first.
func Relate(tokens []Token, i, j int) (clarity Clarity, reversed bool) {
	before := markerBefore(tokens, i)
	between := markerBetween(tokens, i, j)
	isArrow := between.has(Arrow)
	isWord := between != 0 && !isArrow
	pointsLeft := isArrow && between&Marker == FromWord
	switch {
	case before.has(FromWord) && between.has(ToWord): // from A to C
		return Explicit, false
	case before.has(ToWord) && between.has(FromWord): // to C from A
		return Explicit, true
	case isWord && suffixMarksSecondAsSource(tokens, i, j): // Cへ Aから
		return Explicit, true
	case pointsLeft: // C <- A
		return Explicit, true
	case isArrow && !isLabelBeforeArrow(tokens, i): // A -> C
		return Explicit, false
	case areLabelledBySide(tokens, i, j): // src=A dest=C
		return Explicit, tokens[i-1].Is(RightPeg)
	case isWord: // A to C, or C from A
		return Joined, !before.has(FromWord) && !between.has(ToWord)
	}
	return Bare, false
}

// markerReach is how many tokens from its peg a marker may stand, as in "from the far left peg".
const markerReach = 4

func suffixMarksSecondAsSource(tokens []Token, i, j int) bool {
	after := tokens[j+1 : min(j+1+markerReach, len(tokens))]
	return !HasRole(tokens[i:j], SourceSuffix) && HasRole(after, SourceSuffix)
}

// isLabelBeforeArrow reports whether a token is the 1 of "1: -> 3", a line that has lost a peg.
func isLabelBeforeArrow(tokens []Token, i int) bool {
	next := tokens[i+1]
	return tokens[i].IsNumber() && next.Is(Arrow) && strings.Contains(next.Gap, ":")
}

// areLabelledBySide reports whether two tokens each follow a label, one for the start and one for the goal, and nothing else parts them.
func areLabelledBySide(tokens []Token, i, j int) bool {
	if i == 0 || j != i+2 || tokens[i].Is(Marker) {
		return false
	}
	labels := tokens[i-1].Role | tokens[j-1].Role
	return labels&(PegWord|Marker) == LeftPeg|RightPeg
}

// markerBefore returns the marker that belongs to a first peg, and not to a number nearer to it.
func markerBefore(tokens []Token, i int) Role {
	for _, t := range slices.Backward(tokens[max(i-markerReach, 0):i]) {
		if t.IsNumber() {
			break
		}
		if t.Is(Marker) && !t.Is(Arrow) {
			return t.Role & Marker
		}
	}
	return 0
}

// markerBetween returns the role of the marker that belongs to a second peg. Of several, the first counts, and any arrow with it.
func markerBetween(tokens []Token, i, j int) (between Role) {
	for k := j - 1; k > i; k-- {
		if tokens[k].IsNumber() && tokens[j].IsNumber() { // any earlier marker belongs to this number
			break
		}
		if tokens[k].Is(Marker) {
			between = tokens[k].Role | between&Arrow
		}
		// An arrow belongs to its own pair in "2: 1 -> 3", but not in "1 --2--> 3".
		previous := tokens[k-1]
		mayBeNearerPeg := k-1 > i && previous.Kind == tokens[i].Kind && !previous.IsWord()
		if mayBeNearerPeg && !strings.ContainsAny(previous.Gap, "-=") {
			between &^= Arrow
		}
	}
	return between
}
