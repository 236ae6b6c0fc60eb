package dialect

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
)

const (
	// usualSample, in bytes, and usualRows are enough to show the wording of a list that has no long preamble.
	usualSample = 32 << 10
	usualRows   = 600
)

// head is the beginning of a list.
type head struct {
	text    []byte
	partial bool // more follows
}

// inference is the outcome of learning from a sample. With a refusal, it may still say how well the grammar would fit.
type inference struct {
	grammar *grammar
	fit     fit
	refusal error
}

// fit counts the rows of a sample that a grammar calls moves, and unknown.
type fit struct {
	moves, unknown int
	crowded        bool // a row holds several moves
}

func (in inference) isRefusedFor(cause Cause) bool {
	refusal, ok := errors.AsType[*Refusal](in.refusal)
	return ok && refusal.Cause == cause
}

// isConvincing reports whether there is no need to try another way of cutting the list.
func (in inference) isConvincing() bool {
	hasMostlyMoves := in.fit.moves >= movesOfTwoDisks && in.fit.moves > 2*in.fit.unknown
	return in.refusal == nil && !in.fit.crowded && hasMostlyMoves
}

// beats reports whether an inference finds more moves than the best so far could hold. Against a flawless one, a few are not enough.
func (in inference) beats(best inference) bool {
	if in.refusal != nil || in.fit.moves <= best.fit.moves+best.fit.unknown {
		return false
	}
	isFlawless := best.refusal == nil && best.fit.unknown == 0
	return !isFlawless || in.fit.moves > movesOfTwoDisks
}

// inferGrammar learns from the beginning of a list, and returns a reader of the whole list too. The sample is a blank one to copy.
// Most lists show their wording at once. A second, larger try is for a long preamble.
func inferGrammar(r io.Reader, blank sample) (*grammar, io.Reader, error) {
	const enoughMoves = 15
	const largeSample = LongestPreamble + usualSample
	h, whole, err := peek(r, usualSample)
	if err != nil {
		return nil, nil, err
	}
	best := blank.infer(h, usualRows)
	isSomeUnseen := h.partial || bytes.Count(h.text, []byte{'\n'}) > usualRows
	if best.fit.moves < enoughMoves && isSomeUnseen {
		h, whole, err = peek(whole, largeSample)
		if err != nil {
			return nil, nil, err
		}
		best = blank.infer(h, largeSample) // no more rows than bytes
	}
	if h.partial && best.isRefusedFor(NoMoves) {
		return nil, nil, &Refusal{Cause: LongPreamble}
	}
	return best.grammar, whole, best.refusal
}

// peek returns so many bytes of a list, and a reader that still has them. It refuses what is plainly no list.
func peek(r io.Reader, size int) (head, io.Reader, error) {
	const ourTableHeader = "move,disk,from,to"
	whole := bufio.NewReaderSize(r, size)
	text, err := whole.Peek(size)
	if err != nil && err != io.EOF {
		return head{}, nil, err
	}
	h := head{text: text, partial: err == nil}
	content := string(bytes.TrimSpace(text))
	switch {
	case !h.partial && (content == "" || content == ourTableHeader):
		return head{}, nil, &Refusal{Cause: Empty}
	case isBinary(text):
		return head{}, nil, &Refusal{Cause: Binary}
	}
	return h, whole, nil
}

// infer learns from each way of cutting a head into rows, until one is convincing. It goes by lines, unless
// they show no moves or several, and another cut finds more moves than they could hold.
func (s sample) infer(h head, mostRows int) (best inference) {
	isByLines := true // the first way, which any other must beat
	for c := range cutsFor(h.text, mostRows) {
		for _, splitsPairs := range []bool{false, true} {
			way := s
			way.partial = h.partial
			way.cut = c
			way.lexer.splitsPairs = splitsPairs
			longLine := way.fill(h.text, mostRows)
			found := way.learn()
			if isByLines {
				if found.isRefusedFor(Placeholder) {
					return found // another cut could only hide it
				}
				if found.refusal != nil && longLine != nil {
					found.refusal = longLine
				}
			}
			if isByLines || found.beats(best) {
				best = found
			}
			isByLines = false
			if best.isConvincing() {
				return best
			}
			if !slices.ContainsFunc(way.rows, (*row).endsInJoinedPegs) {
				break // there is no pair such as "AC" to split
			}
		}
	}
	return best
}

// cutsFor yields the ways of cutting a text that could make a difference, the likeliest first.
func cutsFor(text []byte, mostRows int) iter.Seq[cut] {
	return func(yield func(cut) bool) {
		if !yield(cut{at: byLine}) {
			return
		}
		isSmall := mostRows <= usualRows // the first, small sample; to try everything on a large one would take seconds
		enders := []string{byBracket}
		if isSmall {
			enders = append(enders, byComma, byQuote, bySentence, bySpace)
		}
		for _, at := range enders {
			if bytes.ContainsAny(text, strings.TrimPrefix(at, byLine)) && !yield(cut{at: at}) {
				return
			}
		}
		if !isSmall {
			return
		}
		if word := repeatedWord(text); word != "" {
			yield(cut{at: byLine, before: word})
		}
	}
}

// repeatedWord returns the first word that comes again and again on its line, as in "Move A to CMove A to BMove C to B", or "".
func repeatedWord(text []byte) string {
	const searched = 200 // bytes of each line
	for line := range bytes.Lines(text) {
		for _, t := range wording.Split(nil, string(upTo(line, searched))) {
			if t.IsWord() && !isMarker(t) && bytes.Count(line, []byte(t.Text)) >= movesOfTwoDisks {
				return t.Text
			}
		}
	}
	return ""
}
