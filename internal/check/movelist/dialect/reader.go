// Package dialect reads the moves in the output of any Hanoi program, whatever its wording.
//
// It first learns a grammar from the list's beginning, which is its sample:
//
//  1. The sample is cut into rows of tokens: by lines or, if those show no moves, in other ways (infer.go).
//  2. Two tokens of a row that could be a move's pegs make a route (pairs.go), and the wording between them is its link.
//     The link whose routes behave most like moves gives the pegs' names (propose.go).
//  3. The rows that name two pegs are grouped by wording (learn.go). Each wording is a move's, or noise such as
//     a heading or a trace, or unknown (classify.go, noise.go).
//  4. The place and the numbering of the disks are found (disks.go).
//  5. A grammar whose moves could as well be something else is refused (vet.go).
//
// The whole list is then streamed through one matcher (grammar.go), which calls each line a move, noise with
// a reason, or unknown. A line that may be a damaged move is unknown (damage.go), and is never skipped.
package dialect

import (
	"io"
	"slices"

	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// Options say what is known of a list before it is read.
type Options struct {
	Rules       puzzle.Rules
	Start       puzzle.Position // the zero value stands for a tower
	Pattern     string          // as for ParsePattern, or ""
	Ignore      []string        // as for ParseIgnore
	OnNoise     func(Line)      // if set, it is called with each line that is noise
	LinesBefore int             // if the text is only a part of an output
}

// Line is a line of a list, or one item of a bracketed list.
type Line struct {
	Number int
	Text   string // safe to show
}

// Item is a line that is not noise: a move, or an unknown line.
type Item struct {
	puzzle.Move
	Line, LastLine int      // they differ if the move is read from a board
	Tower          int      // if not 0, the move begins a run, and the output shows this many disks before it
	Text           []byte   // valid until the next call of Next
	Unknown        *Refusal // why the line is unknown, or a Fragment that came before this move
}

// Quoted returns the item's line.
func (it *Item) Quoted() Line { return Line{Number: it.Line, Text: i18n.Excerpt(string(it.Text))} }

// Noise accounts for the lines that are noise for one reason.
type Noise struct {
	Class Class
	Count int
	First Line
}

// Reader streams the moves of a list.
type Reader struct {
	Noise []Noise // so far, in the order in which each class first came

	*grammar
	rules        puzzle.Rules
	onNoise      func(Line)
	scan         *scanner
	memo         memo
	current      Item
	fragment     *Refusal // unknown if a move follows
	begun        bool     // an item has come
	noiseAllowed int      // the bytes of noise that may still come before a move
	err          error
}

// NewReader learns the wording of a list in PlainText. A list that cannot be read gives a *Refusal.
func NewReader(r io.Reader, o Options) (*Reader, error) {
	lex, err := newLexer(o)
	if err != nil {
		return nil, err
	}
	g, whole, err := inferGrammar(r, sample{lexer: lex, rules: o.Rules, start: o.Start})
	if err != nil {
		return nil, err
	}
	return &Reader{
		grammar:      g,
		rules:        o.Rules,
		onNoise:      o.OnNoise,
		scan:         newScanner(whole, g.cut, o.LinesBefore+1),
		memo:         memo{known: map[string]*meaning{}},
		noiseAllowed: LongestPreamble,
	}, nil
}

func newLexer(o Options) (l lexer, err error) {
	for _, phrase := range o.Ignore {
		ignore, err := ParseIgnore(phrase)
		if err != nil {
			return l, err
		}
		l.ignore = append(l.ignore, ignore)
	}
	if o.Pattern != "" {
		l.pattern, err = ParsePattern(o.Pattern)
	}
	return l, err
}

// Next returns the next item, or nil at the end or after an error. The item is valid until the next call.
func (r *Reader) Next() *Item {
	for r.err == nil {
		rec, ok := r.scan.next()
		if !ok {
			break
		}
		m := r.meaningOf(rec)
		if m.class.isNoise() {
			r.note(rec, m.class)
			continue
		}
		r.current = Item{Move: m.move, Line: rec.line, LastLine: rec.line, Text: rec.text, Unknown: r.fragment}
		if m.class == Unknown {
			r.current.Unknown = r.refusal(*m, r.current.Quoted())
		}
		if !r.begun {
			r.current.Tower = r.towerShown
		}
		r.begun = true
		r.noiseAllowed = LongestSilence
		r.fragment = nil
		return &r.current
	}
	return nil
}

// Err returns what ended the list early, if anything did.
func (r *Reader) Err() error {
	if r.err == nil && r.scan.err != io.EOF {
		return r.scan.err
	}
	return r.err
}

// IsMarked reports whether known words or arrows show the lines to be moves.
func (r *Reader) IsMarked() bool {
	return !r.models[0].isBare() || r.lexer.pattern != nil
}

// note accounts for a line of noise.
func (r *Reader) note(rec record, class Class) {
	r.noiseAllowed -= len(rec.text) + len("\n")
	switch {
	case r.noiseAllowed < 0 && r.begun:
		r.err = &Refusal{Cause: LongSilence, Line: rec.quoted()}
	case r.noiseAllowed < 0:
		r.err = &Refusal{Cause: LongPreamble}
	case class == Blank:
		return
	case class == fragment:
		class = Prose
		if r.begun && r.fragment == nil {
			r.fragment = &Refusal{Cause: Fragment, Line: rec.quoted()}
		}
	}
	i := slices.IndexFunc(r.Noise, func(n Noise) bool { return n.Class == class })
	if i < 0 {
		i = len(r.Noise)
		r.Noise = append(r.Noise, Noise{Class: class, First: rec.quoted()})
	}
	r.Noise[i].Count++
	if r.onNoise != nil {
		r.onNoise(rec.quoted())
	}
}
