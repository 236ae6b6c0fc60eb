package wording

import "strings"

// Marks are the reasons to think that a line is not a move, from the weakest.
type Marks uint8

// The marks.
const (
	HeadingMark Marks = 1 << iota // it has a heading's or a prompt's words
	AskMark                       // a colon or a question mark follows the second peg
	ThirdMark                     // it names a third peg, as a board or a call does
	CallMark                      // it has a call's words
	TowerMark                     // it tells of several disks
)

// Has reports whether there is any of some marks.
func (m Marks) Has(marks Marks) bool { return m&marks != 0 }

// AtLeast reports whether there is a certain mark, or a stronger one.
func (m Marks) AtLeast(mark Marks) bool { return m >= mark }

// Without returns the marks that are not among some others.
func (m Marks) Without(others Marks) Marks { return m &^ others }

// MarksOf returns the marks that a line has from its words.
func MarksOf(tokens []Token) (m Marks) {
	for k := range tokens {
		m |= MarkAt(tokens, k)
	}
	return m
}

// MarkAt returns the mark that one word gives its line.
func MarkAt(tokens []Token, k int) Marks {
	t := tokens[k]
	if t.Role == 0 {
		return 0
	}
	followsNumber := k > 0 && tokens[k-1].IsNumber() && strings.TrimSpace(t.Gap) == ""
	isLabel := k+1 < len(tokens) && isLabelled(tokens[k+1])
	mayNamePeg := t.Is(PegWord) // as "via" and "goal" may
	switch {
	case t.Is(PluralWord) && followsNumber: // 3 disks
		return TowerMark
	case t.Is(CallWord) && (isLabel || !mayNamePeg):
		return CallMark
	case isLabel, mayNamePeg && k > 0:
		return 0
	case t.Is(HeadingWord|PromptWord|PluralWord) && !recursNearby(tokens, k):
		return HeadingMark
	}
	return 0
}

// isLabelled reports whether the word before a token only labels it, as in "tower A" and "disk number 2".
func isLabelled(t Token) bool {
	isName := !t.IsWord() || t.Is(PegWord|NumberWord) && !t.Is(Marker) && t.Key != "of"
	return isName && !strings.ContainsAny(t.Gap, ":(")
}

// recursNearby reports whether a word comes again, as "tower" does in "tower Ann to tower Bob".
func recursNearby(tokens []Token, k int) bool {
	for other := max(k-LongestLink, 0); other < min(k+LongestLink, len(tokens)); other++ {
		if other != k && tokens[other].Key == tokens[k].Key {
			return true
		}
	}
	return false
}
