package stage

import (
	"cmp"
	"slices"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/verdicts"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

// editing is the screen on which a procedure is written and judged.
type editing struct {
	watching
	shop   *editor.Workshop
	played *game.Game // by hand, until the editor took the board
}

func (e *editing) enter() {
	if g := e.player.Game(); g.HandMoves() > 0 {
		e.played = g
	}
	e.listIn(listing.Blocks)
	e.shop.Follow(e.now.Puzzle)
	e.shop.ShowTelling()
}

func (e *editing) desk() blocks.Desk {
	return blocks.Desk{Language: e.language, Shop: e.shop, Open: e.open, Procedures: e.now.Rules != puzzle.Classic, Do: e.edits(e.shop.Do)}
}

// edits returns do, with its refusals shown.
func (w *watching) edits(do func(editor.Edit) error) func(editor.Edit) {
	return func(edit editor.Edit) {
		if refusal := sayEditRefused(w.language, do(edit)); refusal != "" {
			w.warn(refusal)
		}
	}
}

func (e *editing) draw(f views.Frame) {
	if e.shop.Follow(e.now.Puzzle); !e.shop.Editable() {
		e.parts.editor = blocks.Editor{}
	}
	l := &e.parts.layout
	*l = newEditingLayout(f.Window())
	call := e.drawStack(f)
	call = e.drawEditor(f, e.desk(), call, e.tools(l.procedure))
	verdicts.Draw(f, l.verdicts, e.shop, e.findMistake())
	e.drawBoard(f, board.Options{Roles: true, Whole: e.shop.Diagnosis != nil, Call: call}, e.words())
	buttons := e.toolbar()
	buttons.Hint, buttons.Learn = ui.Button{}, ui.Button{} // a hint is about the disks, and would pass for one about the blocks
	if isNarrow(f.Window()) {
		buttons.Undo, buttons.Forward = ui.Button{}, ui.Button{} // the steps need their room, and do as much
	}
	l.drawToolbars(f, buttons)
}

// drawEditor lights a line only while the machine runs these very blocks. It
// returns the call whose names the pegs should wear: the one at fault, once that is known.
func (e *editing) drawEditor(f views.Frame, d blocks.Desk, call *procedure.Call, tools []ui.Button) *procedure.Call {
	if run := e.now.Run; run != nil && slices.Equal(run.Listing.Lines, d.Shop.Blocks.Lines) && !e.now.Fresh {
		d.Marks = f.Marks(call)
	}
	if found := d.Shop.Diagnosis; found != nil {
		if d.Marks.Fault = found.Line; found.Parting != nil && !e.now.Can(play.StepInto) {
			call, d.Marks.Lit, d.Marks.Waiting = &found.Parting.In, 0, 0
		}
	}
	card := e.parts.layout.procedure
	if !d.Shop.Editable() {
		first := d.Shop.Blocks.Procedures[0]
		d.Marks.First, d.Marks.Last = cmp.Or(d.Marks.First, first.First), cmp.Or(d.Marks.Last, first.Last)
		listed := &e.parts.procedure
		free := f.ToolCard(card, yourFunctionText.In(f.Language), tools[len(tools)-1:])
		listed.runOnClick(f, d.Shop.Blocks, listed.text.Draw(f, card, free, d.Shop.Blocks, d.Marks))
		return call
	}
	e.parts.editor.Draw(f, card, f.ToolCard(card, sayWhose(f.Language, d.Shop.Program() == nil), tools), d)
	return call
}

func (e *editing) undoButtons() []ui.Button {
	return []ui.Button{
		{Label: UndoEditText.In(e.language), Tip: UndoEditText.In(e.language), Icon: scene.StepBack, IconOnly: true, Keys: e.keyNames(ui.CtrlZ), Disabled: !e.shop.CanUndo(), Do: e.shop.Undo},
		{Label: redoEditText.In(e.language), Tip: redoEditText.In(e.language), Icon: scene.Redo, IconOnly: true, Keys: e.keyNames(ui.CtrlY), Disabled: !e.shop.CanRedo(), Do: e.shop.Redo},
	}
}

func (e *editing) addButton(card ui.Rect, d blocks.Desk) []ui.Button {
	if blocks.HasPalette(card) {
		return nil
	}
	return []ui.Button{{Label: blocks.AddBlockText.In(e.language), Do: func() { e.parts.editor.OpenPalette(d) }}}
}

func (e *editing) tools(card ui.Rect) []ui.Button {
	return slices.Concat(e.addButton(card, e.desk()), e.undoButtons(), []ui.Button{
		e.moreButton(e.moreRows),
		{Label: doneText.In(e.language), Primary: true, Keys: e.keyNames(ui.Escape), Tip: doneText.In(e.language), Do: e.done},
	})
}

// done brings the game by hand back, unless its procedure has been changed.
func (e *editing) done() {
	e.show(&watching{e.Stage})
	if e.played != nil && e.played.Puzzle().Program == e.now.Program {
		e.send(play.Begin{Game: e.played})
	}
}

func (e *editing) moreRows() []ui.Button {
	d := e.desk()
	return append([]ui.Button{
		{Label: StartEmptyText.In(e.language), Do: func() { d.Do(editor.Empty{Pegs: len(e.now.Rules.Pegs())}) }},
		{Label: backToOursText.In(e.language), Disabled: e.now.Program == nil, Do: func() { e.shop.Replace(nil) }},
		{Label: blocks.AddProcedureText.In(e.language), Do: func() { d.Do(editor.AddProcedure{}) }},
	}, blocks.Actions(d)...)
}

func (e *editing) moreButton(rows func() []ui.Button) ui.Button {
	return ui.Button{Label: blocks.MoreEditsText.In(e.language), Opens: true, Do: func() {
		m := &ui.Menu{Rows: rows(), Width: 280, From: []string{blocks.MoreEditsText.In(e.language)}}
		for i := range m.Rows {
			if !e.hasKeyboard() {
				m.Rows[i].Keys = ""
			}
		}
		e.open(m)
	}}
}

func (e *editing) findMistake() ui.Button {
	label := showLineText.In(e.language)
	return ui.Button{
		Label: label, Tip: label, Icon: scene.Bulb, Keys: e.keyNames("W"), Disabled: e.shop.Optimal() || e.shop.Diagnosis != nil,
		Do: func() { e.errands.start(e.shop.Diagnose()) },
	}
}

func (e *editing) key(key ui.Key) bool {
	switch {
	case e.shop.Editable() && e.parts.editor.Key(key, e.desk()):
	case key == ui.Escape && e.now.Held.Disk == 0 && !e.pointer.Dragging(), key == "E":
		e.done()
	case key == "M" && e.shop.Editable():
		e.moreButton(e.moreRows).Do()
	case key == "W":
		if b := e.findMistake(); !b.Disabled {
			b.Do()
		}
	default:
		return e.undoKey(key)
	}
	return true
}

func (e *editing) undoKey(key ui.Key) bool {
	switch key {
	case ui.CtrlZ:
		e.shop.Undo()
	case ui.CtrlY, ui.CtrlShiftZ:
		e.shop.Redo()
	default:
		return false
	}
	return true
}

func (e *editing) tower(disks int) { e.shop.Show(disks) }
