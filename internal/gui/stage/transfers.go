package stage

import (
	"errors"
	"math/big"
	"slices"
	"time"

	"hanoi/internal/game/intake"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
)

// transfers takes things in and out: drops, pastes, changed files and copies.
type transfers struct{ *Stage }

// receive puts on the board what read makes of a file or a text. A slow one cannot replace a later one.
func (t transfers) receive(read func(intake.Reader) (intake.Arrival, error)) {
	e := t.errands
	e.latest++
	reader, number, arrived := e.reader, e.latest, false
	reader.Puzzle, reader.Language = t.now.Puzzle, t.language
	slow := time.AfterFunc(time.Second, func() {
		e.post(func() {
			if !arrived && number == e.latest {
				t.tell(readingText.In(t.language))
			}
		})
	})
	e.start(func() func() {
		arrival, err := read(reader)
		slow.Stop()
		return func() {
			arrived = true
			switch {
			case number != e.latest:
			case err != nil:
				t.refuse(err)
			default:
				t.arrive(arrival)
			}
		}
	})
}

// refuse shows a refused file in place of the last one. A challenge stays, since it has no verdict to mistake.
func (t transfers) refuse(err error) {
	refusal, isFile := errors.AsType[*intake.Refusal](err)
	if _, inChallenge := t.screen.(*challenge); isFile && !inChallenge {
		t.showRefusal(refusal)
	} else {
		t.warn(err.Error())
	}
}

// arrive puts something on the board, but asks before that ends a challenge.
func (t transfers) arrive(a intake.Arrival) {
	c, inChallenge := t.screen.(*challenge)
	begin, begins := a.Command.(play.Begin)
	switch {
	case !inChallenge:
		t.place(a)
	case begins && a.Screen.Challenge && begin.Game.Puzzle() == t.now.Puzzle: // its own link
	default:
		c.askToLeave(func() { t.place(a) })
	}
}

// place goes to the first screen, unless a procedure arrives while one is being judged.
func (t transfers) place(a intake.Arrival) {
	t.open(nil)
	from := t.screen
	if r, isRefusal := from.(*refused); isRefusal {
		from = r.previous
	}
	_, isList := a.Command.(play.Open)
	_, edits := from.(*editing)
	switch {
	case isList || !edits:
		t.show(&watching{t.Stage})
	case from != t.screen:
		t.show(from)
	}
	t.send(a.Command)
	if !t.showScreen(a.Screen) && a.Runs {
		t.send(play.RunSoon)
	}
	if a.Warning != "" {
		t.warn(a.Warning)
	} else if a.News != "" {
		t.tell(a.News)
	}
}

// Drop takes a dropped file. Any goroutine may call it.
func (s *Stage) Drop(open intake.Opener) {
	s.errands.post(func() {
		s.transfers.receive(func(r intake.Reader) (intake.Arrival, error) { return r.File(open) })
	})
}

// Pasted takes text from the clipboard. Any goroutine may call it.
func (s *Stage) Pasted(text string) { s.errands.post(func() { s.transfers.takeText(text) }) }

// FileChanged says that the procedure's file has a new version. Any goroutine may call it.
func (s *Stage) FileChanged(open intake.Opener) { s.errands.post(func() { s.changedFile = open }) }

// reload reads a changed file, once no lesson or challenge would be cut short by it.
func (t transfers) reload() {
	open, running := t.changedFile, t.now.Running
	if open == nil {
		return
	}
	switch t.screen.(type) {
	case *learning, *challenge, *settingChallenge:
		return
	}
	t.changedFile = nil
	t.receive(func(r intake.Reader) (intake.Arrival, error) {
		arrival, err := r.NewVersion(open)
		arrival.Runs = running
		return arrival, err
	})
}

func (t transfers) takeText(text string) {
	if field, typing := t.dialog.(*ui.Field); typing {
		field.Type(text)
		t.Changed()
		return
	}
	t.receive(func(r intake.Reader) (intake.Arrival, error) { return r.Text(text) })
}

func (t transfers) paste() {
	t.errands.start(func() func() {
		text, err := t.errands.host.Paste()
		if err != nil {
			return func() { t.warn(sayCantPaste(t.language, err)) }
		}
		return func() { t.takeText(text) }
	})
}

// copyLink copies what is on the board: the machine's move in a puzzle, or else the position reached.
func (t transfers) copyLink() {
	shown, at := t.now.Puzzle, new(big.Int)
	switch run := t.now.Run; {
	case t.now.Solved:
	case run != nil && run.Offset.Sign() == 0:
		at = t.now.Moves
	default:
		shown.Start = t.now.Position
	}
	t.copyAddress(link.To(shown, at))
}

func (t transfers) copyAddress(l link.Link) {
	address := t.errands.host.Address + l.String()
	copied := linkCopiedText
	if l.HasProcedure() {
		copied = procedureCopiedText
	} else if slices.Contains(l, link.Challenge()) {
		copied = challengeCopiedText
	}
	t.copyText(address, copied, func(l i18n.Language, err error) string { return sayCantCopy(l, address, err) })
}

func (t transfers) copyText(text string, copied i18n.Phrase, failed func(i18n.Language, error) string) {
	t.errands.start(func() func() {
		if err := t.errands.host.Copy(text); err != nil {
			return func() { t.warn(failed(t.language, err)) }
		}
		return func() { t.tell(copied.In(t.language)) }
	})
}
