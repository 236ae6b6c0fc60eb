package wording

import "strings"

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
	isWord := between != 0 && between&Arrow == 0
	sourceEndsLast := !HasRole(tokens[i:j], SourceSuffix) && HasRole(tokens[j+1:min(j+5, len(tokens))], SourceSuffix)
	followsLabel := tokens[i].Kind == Number && tokens[i+1].Is(Arrow) && strings.Contains(tokens[i+1].Gap, ":") // "1: -> 3" lacks a peg
	switch {
	case before&FromWord != 0 && between&ToWord != 0: // from A to C
		return Explicit, false
	case isWord && sourceEndsLast, // Cへ Aから
		before&ToWord != 0 && between&FromWord != 0, // to C from A
		between&(Arrow|Marker) == Arrow|FromWord:    // C <- A
		return Explicit, true
	case between&Arrow != 0 && !followsLabel:
		return Explicit, false
	case i > 0 && j == i+2 && !tokens[i].Is(Marker) && (tokens[i-1].Role|tokens[j-1].Role)&(PegWord|Marker) == LeftPeg|RightPeg:
		return Explicit, tokens[i-1].Is(RightPeg) // src=A dest=C
	case isWord:
		return Joined, before&FromWord == 0 && between&ToWord == 0
	}
	return Bare, false
}

// markerBefore returns the marker that belongs to a first peg, and not to a number nearer to it.
func markerBefore(tokens []Token, i int) Role {
	for k := i - 1; k >= max(i-4, 0) && tokens[k].Kind != Number; k-- {
		if tokens[k].Is(Marker) && !tokens[k].Is(Arrow) {
			return tokens[k].Role & Marker
		}
	}
	return 0
}

// markerBetween returns the role of the marker that belongs to a second peg.
func markerBetween(tokens []Token, i, j int) (between Role) {
	for k := j - 1; k > i && (tokens[k].Kind != Number || tokens[j].Kind != Number); k-- {
		if tokens[k].Is(Marker) {
			between = tokens[k].Role | between&Arrow
		}
		// An arrow belongs to its own pair in "2: 1 -> 3", but not in "1 --2--> 3".
		previous := tokens[k-1]
		if k-1 > i && previous.Kind == tokens[i].Kind && !previous.IsWord() && !strings.ContainsAny(previous.Gap, "-=") {
			between &^= Arrow
		}
	}
	return between
}
