package stage

import (
	"hanoi/internal/intake"
	"hanoi/internal/movelist"
	"hanoi/internal/play"
	"hanoi/internal/puzzle"
	"hanoi/internal/say"
	"hanoi/internal/store"
	"hanoi/internal/ui"
	"hanoi/internal/views/menus"
)

// resumeOffer returns the button that brings back what last left the board, if there is one.
func (w *watching) resumeOffer() (offers []ui.Button) {
	now := &w.now
	back := w.button(resume)
	switch list, saved := w.keeper.Latest(); {
	case w.keeper.Saving() || now.List != nil:
	case list != nil:
		back.Label = say.BackList.In(w.language)
		offers = append(offers, back)
	case saved != nil && !saved.Solved && !w.stepped:
		back.Tip = say.SavedGame(w.language, *saved)
		offers = append(offers, back)
	}
	return offers
}

// corrections returns the buttons that read the list on the board again, as another puzzle.
func (w *watching) corrections() []ui.Button {
	list := w.now.List
	if list == nil || list.Text == nil || list.Options.Position.Disks() > 0 {
		return nil
	}
	again := func(correct func(*movelist.Options)) {
		w.transfers.receive(func(r intake.Reader) (intake.Arrival, error) { return r.Again(list, correct) })
	}
	return []ui.Button{
		{Label: say.ListDisks(w.language, list.Start.Disks()), Opens: true, Do: func() {
			w.open(menus.Disks(w.language, list.Rules.MostDisks(), func(n int) { again(func(o *movelist.Options) { o.Disks = n }) }))
		}},
		{Label: say.ListGoal(w.language, list.Goal), Opens: true, Do: func() {
			w.open(menus.Goals(w.language, &w.now, func(peg puzzle.Peg) { again(func(o *movelist.Options) { o.To = list.Names[peg] }) }))
		}},
	}
}

func (w *watching) showSaved() {
	k := w.keeper
	w.open(menus.Saved(w.language, menus.Kept{Games: k.Games(), OnBoard: k.OnBoard, Lists: k.Lists(), Records: k.Records()}, w.resumeGame, w.reopen))
}

// resumeLatest brings back what last left the board, in this window or another.
func (w *watching) resumeLatest() {
	w.keeper.Refresh(w.player.Game())
	switch list, saved := w.keeper.Latest(); {
	case list != nil:
		w.reopen(list)
	case saved != nil:
		w.resumeGame(saved.Name)
	default:
		w.send(play.Pause)
		w.tell(say.NothingSaved.In(w.language))
	}
}

func (w *watching) reopen(list *play.List) {
	w.transfers.arrive(intake.Arrival{Command: play.Open{List: list}, Runs: true}, nil)
}

func (w *watching) resumeGame(name store.Name) {
	if g, ok := w.keeper.Load(name); ok {
		w.send(play.Begin{Game: g})
		w.tell(say.Resumed.In(w.language))
	}
}
