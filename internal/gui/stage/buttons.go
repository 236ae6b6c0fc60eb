package stage

import (
	"math/big"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/list"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// This file says which commands stand where: in view, on the board, and in the menu.

func (w *watching) buttons(ids ...commandID) (found []ui.Button) {
	for _, id := range ids {
		found = append(found, w.button(id))
	}
	return found
}

func (w *watching) toolbar() toolbar.Buttons {
	now := &w.now
	b := toolbar.Buttons{
		Fewer: w.button(fewerDisks), More: w.button(moreDisks), Disks: w.chooser(typeDisks, puzzle.SayDisks(w.language, now.Start.Disks()), puzzle.SayDisks(w.language, puzzle.MaxDisks)),
		Rules: w.chooser(chooseRules, story.SayRulesName(w.language, now.Rules), story.SayRulesName(w.language, puzzle.Adjacent)),
		Speed: w.chooser(chooseSpeed, i18n.Speed(w.language, now.Speed), i18n.Speed(w.language, 1e5), i18n.Speed(w.language, 1e17)),
		Learn: w.button(learn), Restart: w.button(restart), Hint: w.button(hint), Menu: w.button(showMenu),
		Undo: w.button(undo), Solve: w.button(solve), Forward: w.button(forward),
	}
	b.Disks.Opens, b.Solve.Primary, b.Solve.Others = false, true, []string{b.Solve.Label, pauseText.In(w.language)}
	switch {
	case now.Running:
		b.Solve.Label, b.Solve.Icon = pauseText.In(w.language), scene.Pause
	case now.List != nil && now.Moves.Cmp(now.End) < 0:
		b.Solve.Label = playListText.In(w.language)
	case now.Run != nil && !now.Run.Ours:
		b.Solve.Label = RunCodeText.In(w.language)
	}
	if !w.parts.layout.procedure.Empty() {
		b.Back, b.Into, b.Over, b.Out = w.button(stepBack), w.button(stepInto), w.button(stepOver), w.button(stepOut)
	}
	if w.parts.layout.offersPanel {
		b.Panel = w.button(togglePanel)
		b.Panel.Label, b.Panel.Icon, b.Panel.Chosen = views.ProcedureText.In(w.language), scene.Code, w.showsPanel()
		if now.List != nil {
			b.Panel.Label = list.MoveListText.In(w.language)
		}
	}
	if left, _ := new(big.Int).Sub(now.End, now.Moves).Float64(); left > 0 && (now.Running || left/now.Speed > 60) { // at rest, only a long time is news
		b.TimeLeft = i18n.TimeLeft(w.language, left/now.Speed)
	}
	return b
}

// offers returns what the board suggests doing next, the best first.
func (w *watching) offers() (offers []ui.Button) {
	now := &w.now
	if w.bare {
		return nil
	}
	switch disks := now.Start.Disks(); {
	case now.Win == nil || now.Moves.Sign() == 0:
	case !now.Win.ByHand():
		offers = append(offers, ui.Button{Label: yourTurnText.In(w.language), Primary: true, Do: func() { w.send(play.Again) }})
	case w.commands[moreDisks].can():
		offers = append(offers, ui.Button{Label: sayTryDisks(w.language, disks+1), Primary: true, Do: w.button(moreDisks).Do})
	}
	if now.Wasted != nil && now.Wasted.Sign() > 0 && now.Can(play.FirstWaste) && !now.Running {
		offers = append(offers, w.button(firstWaste))
	}
	return append(offers, w.resumeOffer()...)
}

func (w *watching) backToOurs() ui.Button {
	return ui.Button{Label: backToOursText.In(w.language), Disabled: w.now.Program == nil, Do: func() { w.send(play.Rewrite{Start: w.now.Start}) }}
}

func (w *watching) showMenu() {
	more := func(label string, icon scene.Shape, rows func() []ui.Button) ui.Button {
		return ui.Button{Label: label, Icon: icon, Opens: true, Do: func() {
			w.showRows(append([]ui.Button{{Label: toolbar.BackText.In(w.language), Icon: scene.Previous, Do: w.showMenu}}, rows()...))
		}}
	}
	opens := func(id commandID, icon scene.Shape) ui.Button {
		b := w.button(id)
		b.Icon, b.Opens = icon, true
		return b
	}
	ticked := func(id commandID, on bool) ui.Button {
		b := w.button(id)
		b.Chosen = on
		return b
	}
	course := w.button(learn)
	course.Icon = scene.Hand
	rows := append(w.corrections(), course, w.button(showHelp), w.button(showSaved),
		more(puzzleMenuText.In(w.language), scene.Flag, func() []ui.Button {
			return append(w.buttons(shuffle, typeDisks, moreDisks, fewerDisks, resume), opens(chooseRules, scene.Box))
		}),
		more(movesMenuText.In(w.language), scene.StepOver, func() []ui.Button {
			return append(w.buttons(restart, finish, goTo, hint, firstWaste, stepInto, stepOver, stepOut, stepBack), ticked(toggleCarry, w.carry))
		}),
		more(views.ProcedureText.In(w.language), scene.Pencil, func() []ui.Button {
			return []ui.Button{w.button(edit), opens(chooseCode, scene.Box), w.button(predict), w.backToOurs(), opens(showProcedures, scene.Box)}
		}),
		opens(chooseSpeed, scene.Play),
		more(viewMenuText.In(w.language), scene.Theme, func() []ui.Button {
			return []ui.Button{
				ticked(togglePanel, w.showsPanel()), ticked(toggleTheme, !w.isLight()),
				ticked(toggleSound, w.settings.Sound), ticked(toggleMotion, w.isStill()), ticked(toggleFullscreen, w.in.Fullscreen),
			}
		}),
		w.languageRow(), w.button(setChallenge), w.button(copyLink), w.button(paste))
	if !w.errands.host.Page {
		rows = append(rows, w.button(quit))
	}
	w.showRows(rows)
}

func (w *watching) showRows(rows []ui.Button) {
	w.open(&ui.Menu{Rows: rows, Width: 290, From: []string{menus.MenuText.In(w.language)}})
}

func (w *watching) showHelp() {
	var keys func()
	if w.hasKeyboard() {
		keys = func() {
			var all []ui.Button
			for id := range commandCount {
				all = append(all, w.button(id))
			}
			all[usePeg].Keys = sayPegKeys(w.now.Rules)
			w.open(menus.Keys(w.language, all))
		}
	}
	w.open(menus.Help(w.language, &w.now, w.buttons(solve, undo, forward, restart, hint, stepBack, stepInto, stepOver, stepOut), keys))
}
