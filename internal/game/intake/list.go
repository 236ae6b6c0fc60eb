package intake

import (
	"bytes"
	"errors"
	"io"

	"hanoi/internal/check/movelist"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// list goes by the list's own heading, and else by its moves. The board gives only what moves
// cannot show: the rules, and a scattered start or goal with which more of them are legal.
func (r Reader) list(name string, head []byte, whole io.Reader) (Arrival, error) {
	text, err := io.ReadAll(io.LimitReader(whole, mostKept))
	if err != nil {
		return Arrival{}, &Refusal{Name: i18n.Printable(name), Reason: explainOpenError(r.Language, err)}
	}
	options := r.List
	headed := movelist.HasHeading(head)
	if !headed {
		options.Rules = r.Puzzle.Rules
	}
	list, err := readList(name, text, whole, options)
	boardIsScattered := !puzzle.IsTower(r.Puzzle.Start) || r.Puzzle.HasScatteredGoal()
	mayReadAgain := !headed && !list.Overruled() && list.Text != nil
	if boardIsScattered && mayReadAgain && !solves(list) {
		options.Position = r.Puzzle.Start
		options.SetGoal(r.Puzzle.Goal)
		scattered, scatteredErr := readList(name, text, whole, options)
		if scatteredErr == nil && (solves(scattered) || err == nil && scattered.Made > list.Made) {
			return opened(scattered), nil
		}
	}
	if err == nil {
		return opened(list), nil
	}
	refusal := refuse(name, notation.Split(head), movelist.RefusedLine(err), movelist.SayRefused(r.Language, err, false))
	if short, ok := errors.AsType[*dialect.Refusal](err); ok && short.Cause == dialect.TooShort && list.Text != nil {
		refusal.Short = list
		refusal.Disks = short.Disks
	}
	return Arrival{}, refusal
}

func solves(list *play.List) bool {
	return list.Replay != nil && list.Verdict.Passes()
}

func opened(list *play.List) Arrival { return Arrival{Command: play.Open{List: list}, Runs: true} }

// Again reads a list once more, with a correction to its options.
func (r Reader) Again(list *play.List, correct func(*movelist.Options)) (Arrival, error) {
	options := list.Options
	correct(&options)
	again, err := readList(list.Name, list.Text, bytes.NewReader(nil), options)
	if err != nil {
		return Arrival{}, errors.New(movelist.SayRefused(r.Language, err, false))
	}
	return opened(again), nil
}

// mostKept is the largest list whose text is kept, so that its reading can be corrected.
const mostKept = 32 << 20

// readList takes a list's first mostKept bytes, and any rest. After an error the list has no Replay.
func readList(name string, text []byte, rest io.Reader, o movelist.Options) (*play.List, error) {
	replay, err := movelist.Load(io.MultiReader(bytes.NewReader(text), rest), o)
	list := &play.List{Replay: replay, Name: i18n.Printable(name), Options: o, Headed: movelist.HasHeading(text)}
	if len(text) < mostKept {
		list.Text = text
	}
	return list, err
}

// List reads a list of moves as it comes, from a program that may never end. Its error is that of movelist.Load.
func List(name string, text io.Reader, o movelist.Options) (*play.List, error) {
	kept := &recorder{reader: text}
	replay, err := movelist.Load(kept, o)
	list := &play.List{Replay: replay, Name: i18n.Printable(name), Options: o, Headed: movelist.HasHeading(kept.text)}
	if kept.ended && len(kept.text) < mostKept {
		list.Text = kept.text
	}
	return list, err
}

// recorder keeps the beginning of what is read through it.
type recorder struct {
	reader io.Reader
	text   []byte
	ended  bool
}

func (r *recorder) Read(p []byte) (int, error) {
	n, err := r.reader.Read(p)
	if len(r.text) < mostKept {
		r.text = append(r.text, p[:n]...)
	}
	r.ended = err == io.EOF
	return n, err
}
