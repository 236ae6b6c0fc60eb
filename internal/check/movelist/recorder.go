package movelist

import (
	"bytes"
	"io"

	"hanoi/internal/i18n"
)

// mostRecorded is how much of an output can be read a second time.
const mostRecorded = 2 << 20

// recorder keeps the beginning of a stream, so that it can be read in another way.
type recorder struct {
	source     io.Reader
	kept       []byte
	lines      lineIndex // of kept, once no more will be
	overflowed bool      // more has been read than is kept
	err        error     // io.EOF once the source is used up
}

// Read goes on from wherever the stream has come to.
func (r *recorder) Read(p []byte) (n int, err error) {
	if r.err != nil {
		return 0, r.err
	}
	n, r.err = r.source.Read(p)
	r.overflowed = r.overflowed || len(r.kept) > mostRecorded
	if !r.overflowed {
		r.kept = append(r.kept, p[:n]...)
	}
	return n, r.err
}

// head returns the stream's first n bytes, or all if it is shorter.
func (r *recorder) head(n int) []byte {
	if len(r.kept) < n {
		io.CopyN(io.Discard, r, int64(n-len(r.kept))) // an error is kept for the next Read
	}
	return r.kept[:min(n, len(r.kept))]
}

// whole returns the stream's lines, and whether it is short enough for those to be all.
func (r *recorder) whole() (lines lineIndex, ok bool) {
	r.head(mostRecorded)
	if r.lines.starts == nil {
		r.lines = indexLines(r.kept)
	}
	return r.lines, r.err == io.EOF && !r.overflowed
}

// fromStart reads the stream from its beginning. It must not have overflowed.
func (r *recorder) fromStart() io.Reader { return io.MultiReader(bytes.NewReader(r.kept), r) }

// lineIndex finds the lines of a text by their numbers.
type lineIndex struct {
	text   []byte
	starts []int // of each line, and then the text's end
}

func indexLines(text []byte) lineIndex {
	index := lineIndex{text, make([]int, 1, bytes.Count(text, []byte{'\n'})+2)}
	end := 0
	for line := range bytes.Lines(text) {
		end += len(line)
		index.starts = append(index.starts, end)
	}
	return index
}

// between returns the lines after one and before another, which are counted from 1.
func (x lineIndex) between(after, before int) []byte {
	lines := len(x.starts) - 1
	after = min(after, lines)
	return x.text[x.starts[after]:x.starts[max(min(before-1, lines), after)]]
}

func (x lineIndex) quoted(number int) Line {
	return Line{Number: number, Text: i18n.Excerpt(string(x.between(number-1, number+1)))}
}
