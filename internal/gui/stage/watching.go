package stage

import (
	"math"
	"slices"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/list"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/gui/views/tree"
	"hanoi/internal/gui/views/verdicts"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
)

// watching is the first screen: the board, and the panel of the machine or of a
// list. The other screens embed it, for what they do alike.
type watching struct{ *Stage }

func (w *watching) enter()              { w.listIn(w.settings.Code) }
func (w *watching) tick()               {}
func (w *watching) leave()              {}
func (w *watching) title() string       { return sayTitle(&w.now) }
func (w *watching) key(key ui.Key) bool { return w.carry && w.gripKey(key) }
func (w *watching) tower(disks int)     { w.send(play.Tower{Rules: w.now.Rules, Disks: disks}) }

// hear keeps the game, and the page's address.
func (w *watching) hear(e play.Event) {
	g := w.player.Game()
	w.keeper.Hear(e, g)
	switch e.(type) {
	case play.Began, play.Rewrote:
		w.showAddress(g.Puzzle())
		w.invite = w.invite && g.HandMoves() == 0
		w.stepped = false
	case play.Played:
		w.invite = false
	}
}

// gripKey takes hold of one disk more, or one fewer.
func (w *watching) gripKey(key ui.Key) bool {
	held := w.now.Held
	disk := held.Disk + map[ui.Key]int{ui.Down: +1, ui.Up: -1}[key]
	if held.Disk > 0 && disk != held.Disk && game.CanCarry(w.now.Position, disk) {
		w.send(play.LiftTower{Disk: disk})
	}
	return held.Disk > 0 && disk != held.Disk
}

// withholds reports whether a key is a command's that is not among some.
func (w *watching) withholds(key ui.Key, allowed ...commandID) bool {
	allowed = append(allowed, toggleTheme, toggleSound, toggleFullscreen, escape, quit)
	return !slices.ContainsFunc(allowed, func(id commandID) bool { return slices.Contains(w.commands[id].keys, key) })
}

func (w *watching) draw(f views.Frame) {
	w.parts.layout = newLayout(f.Window(), w.needs(f))
	var call *procedure.Call
	if w.now.List != nil {
		w.drawListPanel(f)
	} else {
		call = w.drawRunPanel(f)
	}
	if track := w.parts.layout.track; !track.Empty() {
		b := w.button(goTo)
		f.AddStop(ui.Stop{Label: b.Label, Aside: b.Tip, Keys: b.Keys, Rect: track, Do: b.Do, Opens: true})
	}
	words := w.words()
	words.HowWell = i18n.Joined(words.HowWell, w.caveat())
	words.Offers, words.Invite = w.offers(), w.invite && !w.stepped && w.now.List == nil && w.now.Program == nil
	w.drawBoard(f, board.Options{Roles: !w.parts.layout.procedure.Empty(), Call: call, Invite: words.Invite, Carry: w.carry}, words)
	w.parts.layout.drawToolbars(f, w.toolbar())
}

// caveat returns what a win by a list or by a source file must not leave unsaid, or "".
func (w *watching) caveat() string {
	switch win := w.now.Win; {
	case win == nil:
		return ""
	case w.now.List != nil:
		return sayListsPuzzle(w.language, w.now.List)
	case win.By == game.Program && w.now.Program.Source != nil:
		return verdicts.RestNotRunText.In(w.language)
	}
	return ""
}

func (w *watching) needs(f views.Frame) needs {
	last := w.now.Minimum
	if !w.now.End.IsUint64() {
		last = math.MaxUint64
	} else if w.now.Program != nil {
		last = max(last, w.now.End.Uint64())
	}
	n := needs{bare: w.bare, panel: w.showsPanel(), score: views.ScoreWidth(f, last)}
	n.procedure = func(width float64) float64 {
		if w.now.List != nil {
			return 230
		}
		return w.parts.procedure.height(f, width)
	}
	return n
}

// drawRunPanel returns the call that the board should illustrate, if any.
func (w *watching) drawRunPanel(f views.Frame) *procedure.Call {
	p, l, run := &w.parts, &w.parts.layout, w.now.Run
	call := w.drawStack(f)
	if !l.procedure.Empty() {
		p.procedure.draw(f, l.procedure, call)
	}
	if track := l.track; !track.Empty() {
		f.Box(l.timeline, ui.CardRadius, f.Card)
		if tree.Zoomable(run) && !w.bare {
			toolbar.DrawPair(f.Canvas, &track, w.button(zoomIn), w.button(zoomOut))
		}
		if p.tree.Draw(f, track); !l.score.Empty() {
			views.DrawScore(f, l.score, p.tree.Heading(f.Language, run))
		}
	}
	return call
}

func (w *watching) drawListPanel(f views.Frame) {
	p, l := &w.parts, &w.parts.layout
	if !l.procedure.Empty() {
		p.list.DrawNotes(f, l.procedure, w.corrections())
	}
	if !l.stack.Empty() {
		p.list.DrawLines(f, l.stack)
	}
	if !l.track.Empty() {
		f.Box(l.timeline, ui.CardRadius, f.Card)
		p.list.DrawTrack(f, l.track)
	}
	if !l.score.Empty() {
		views.DrawScore(f, l.score, list.MoveListText.In(f.Language))
	}
}
