package cards

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/code"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
)

// Editor is the card in which a procedure is written with blocks. A pupil's source file is only listed in it.
type Editor struct {
	Blocks blocks.Editor

	stage  screens.Stage
	player *screens.Player
	source code.View
}

// NewEditor returns a card with nothing selected and nothing scrolled.
func NewEditor(stage screens.Stage, player *screens.Player) *Editor {
	return &Editor{stage: stage, player: player}
}

// Desk returns what the view of the blocks needs to edit a procedure. It shows why, if apply refuses an edit.
func (e *Editor) Desk(draft *editor.Workshop, apply func(editor.Edit) error) blocks.Desk {
	return blocks.Desk{Language: e.stage.Language(), Shop: draft, Open: e.stage.Open, Do: func(edit editor.Edit) {
		if refusal := sayEditRefused(e.stage.Language(), apply(edit)); refusal != "" {
			e.stage.Warn(refusal)
		}
	}}
}

// sayEditRefused says why an edit was not made, or nothing if it would have changed nothing.
func sayEditRefused(l i18n.Language, err error) string {
	switch {
	case errors.Is(err, editor.ErrTooLarge):
		return l.Say("Blocks have room for {rows} rows, {procedures} procedures, and {depth} ifs one inside another.", i18n.Values{
			"rows":       strconv.Itoa(editor.MostRows),
			"procedures": strconv.Itoa(editor.MostProcedures),
			"depth":      strconv.Itoa(editor.MostDepth),
		})
	case errors.Is(err, editor.ErrNoSense):
		return l.Say("That would leave a block with a name that means nothing in its place.")
	}
	return ""
}

// Draw draws the card with some tools beside its heading, of which a source file gets only the last.
// It lights the line of call only while the machine runs these very blocks.
// It returns the call whose names the pegs should wear: the one at fault, once that is known.
func (e *Editor) Draw(f views.Frame, card ui.Rect, d blocks.Desk, call *procedure.Call, tools []ui.Button) *procedure.Call {
	program := d.Shop.Blocks
	if run := f.Now.Run; run != nil && slices.Equal(run.Listing.Lines, program.Lines) && !f.Now.Fresh {
		d.Marks = f.Marks(call)
	}
	if found := d.Shop.Diagnosis; found != nil {
		d.Marks.Fault = found.Line
		if found.Parting != nil && !f.Now.Can(play.StepInto) {
			call = &found.Parting.In
			d.Marks.Lit = 0
			d.Marks.Waiting = 0
		}
	}
	if d.Shop.Editable() {
		free := f.Widgets.ToolCard(card, ProcedureHeading(f.Language, d.Shop.Program() == nil), tools)
		e.Blocks.Draw(f, card, free, d)
		return call
	}
	d.Marks.First = cmp.Or(d.Marks.First, program.Procedures[0].First)
	d.Marks.Last = cmp.Or(d.Marks.Last, program.Procedures[0].Last)
	free := f.Widgets.ToolCard(card, SourceHeading.In(f.Language), tools[len(tools)-1:])
	RunOnClick(f, e.stage, e.player, program, e.source.Draw(f, card, free, program, d.Marks))
	return call
}

// Keys returns the row of a table of commands that gives the view of the blocks its keys.
func (e *Editor) Keys(d blocks.Desk) screens.Command {
	return screens.Command{RunKey: func(key ui.Key) bool { return e.Blocks.Key(key, d) }}
}

// UndoEditLabel is the label of UndoEdit.
const UndoEditLabel i18n.Phrase = "Undo the edit"

// UndoEdit takes the last edit back.
func UndoEdit(draft *editor.Workshop) screens.Command {
	return screens.Command{
		Label: UndoEditLabel, Tip: UndoEditLabel, Icon: scene.StepBack, Keys: []ui.Key{ui.CtrlZ},
		Disabled: !draft.CanUndo(),
		Run:      draft.Undo,
	}
}

// RedoEdit makes it again.
func RedoEdit(draft *editor.Workshop) screens.Command {
	return screens.Command{
		Label: "Redo the edit", Tip: "Redo the edit", Icon: scene.Redo, Keys: []ui.Key{ui.CtrlY, ui.CtrlShiftZ},
		Disabled: !draft.CanRedo(),
		Run:      draft.Redo,
	}
}

// Tools returns the buttons beside the heading: Add where the card has no room for a palette, Undo, Redo,
// and More, which opens a menu of some rows.
func (e *Editor) Tools(card ui.Rect, d blocks.Desk, rows func() []ui.Button) []ui.Button {
	language := e.stage.Language()
	var tools []ui.Button
	if !blocks.HasPalette(card) {
		tools = append(tools, ui.Button{Label: blocks.AddBlockText.In(language), Do: func() { e.Blocks.OpenPalette(d) }})
	}
	for _, command := range []screens.Command{UndoEdit(d.Shop), RedoEdit(d.Shop)} {
		command.Keys = command.Keys[:1] // enough for a tooltip
		b := command.Button(e.stage)
		b.IconOnly = true
		tools = append(tools, b)
	}
	return append(tools, ui.Button{Label: blocks.MoreEditsText.In(language), Opens: true, Do: func() { e.OpenMore(rows()) }})
}

// OpenMore opens the menu of the More button.
func (e *Editor) OpenMore(rows []ui.Button) {
	if !e.stage.Window().Keyboard {
		for i := range rows {
			rows[i].Keys = ""
		}
	}
	e.stage.Open(&ui.Menu{Rows: rows, Width: 280, From: []string{blocks.MoreEditsText.In(e.stage.Language())}})
}
