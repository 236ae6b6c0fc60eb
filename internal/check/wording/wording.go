// Package wording is the one place that knows what the words and arrows of a printed move mean.
//
// It splits a line into tokens (token.go), gives each known word its roles (words.go), and says
// which way two pegs are joined (direction.go) and why a line may be no move (marks.go).
// The reader of lists works on tokens. The reader of sources knows where the values
// are printed, and asks about the text around them with the functions in this file.
package wording

import (
	"regexp"
	"strings"
)

// Order is what a text says of the two pegs that it names.
type Order struct {
	Reversed bool   // the target comes first
	Marked   bool   // known words or an arrow settle it
	Unknown  string // if not Marked, a word next to the pegs that is not known and might tell
}

// Direction reads the text before, between and after two pegs. Any other value in it,
// such as the disk, should be written out as a sample: "Move disk 1 from ".
func Direction(before, between, after string) Order {
	tokens, places := splitAround([]string{"X", "Y"}, before, between, after)
	i, j := places[0], places[1]
	clarity, reversed := Relate(tokens, i, j)
	if clarity > Bare {
		return Order{Reversed: reversed, Marked: true}
	}
	// Words between the pegs are what joins them. With none, "onto A C" would be no sentence.
	for _, t := range tokens[i+1 : j] {
		if t.Role == 0 && t.Kind != Number && t.Key != article {
			return Order{Unknown: t.Text}
		}
	}
	return Order{}
}

// NamesDisk reports whether a known word marks the value between two texts as a disk.
func NamesDisk(before, after string) bool {
	tokens, places := splitAround([]string{"1"}, before, after)
	return IsDiskName(tokens, places[0])
}

// TellsOfCall reports whether a text sounds like the trace of a call or a task, and not like one move.
func TellsOfCall(text string) bool {
	return MarksOf(Split(nil, Normal(text))).AtLeast(CallMark)
}

// splitAround splits some texts with a value between each two, and returns the places of the values.
func splitAround(values []string, texts ...string) (tokens []Token, places []int) {
	for k, text := range texts {
		text = Normal(text)
		tokens = Split(tokens, text)
		if k < len(values) {
			places = append(places, len(tokens))
			tokens = append(tokens, NewToken(LastGap(text), values[k]))
		}
	}
	return tokens, places
}

// Side is the part that a peg's name gives it: the start is on the left, and the goal on the right.
type Side uint8

// The sides.
const (
	None Side = iota
	Left
	Middle
	Right
)

// Side returns the side that a token names, if it names just one.
func (t Token) Side() Side {
	switch t.Role & PegWord {
	case LeftPeg:
		return Left
	case MiddlePeg:
		return Middle
	case RightPeg:
		return Right
	}
	return None
}

// nameStems match the shortened and joined words of programmers' names. They are never changed.
var nameStems = []*regexp.Regexp{
	Left:   regexp.MustCompile(`^(fro?m|source|src|start|ori|begin|init|quelle|von|depart)`),
	Middle: regexp.MustCompile(`^(via|aux|spare|te?mp|help|mid|inter|with|using|other|extra|buf|by|hilf)`),
	Right:  regexp.MustCompile(`^(de?st|target|goal|end|fin|ziel|nach|arriv|to(peg|rod|pole|tower))`),
}

// nameParts matches each word of a name such as from_rod or toPole. It is never changed.
var nameParts = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\p{Lo}`)

// PegSide returns the side that the name of a peg or of a parameter gives it, as in "left", from_rod
// or srcPeg. The first word that tells counts. A letter or a number tells nothing.
func PegSide(name string) Side {
	for _, part := range nameParts.FindAllString(Normal(name), -1) {
		if side := NewToken("", part).Side(); side != None {
			return side
		}
		for side := Left; side <= Right; side++ {
			if nameStems[side].MatchString(strings.ToLower(part)) {
				return side
			}
		}
	}
	return None
}
