package editing

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/code"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
)

// editorCard is the card in which a procedure is written with blocks. A pupil's source file is only listed in it.
type editorCard struct {
	Blocks blocks.Editor

	stage  *screens.Stage
	player *screens.Player
	source code.View
}

// newCard returns a card with nothing selected and nothing scrolled.
func newCard(stage *screens.Stage, player *screens.Player) *editorCard {
	return &editorCard{stage: stage, player: player}
}

// Context returns what the view of the blocks needs to edit a procedure. It shows why, if apply refuses an edit.
func (e *editorCard) Context(draft *editor.Workshop, apply func(editor.Edit) error) blocks.Context {
	return blocks.Context{Language: e.stage.Language(), Draft: draft, Open: e.stage.Display.Open, Do: func(edit editor.Edit) {
		if refusal := explainRefusal(e.stage.Language(), apply(edit)); refusal != "" {
			e.stage.Notices.Warn(refusal)
		}
	}}
}

// explainRefusal says why an edit was not made, or nothing if it would have changed nothing.
func explainRefusal(l i18n.Language, err error) string {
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
func (e *editorCard) Draw(f views.Frame, card ui.Rect, d blocks.Context, call *procedure.Call, tools []ui.Button) *procedure.Call {
	program := d.Draft.Blocks
	if run := f.Now.Run; run != nil && slices.Equal(run.Listing.Lines, program.Lines) && !f.Now.Fresh {
		d.Marks = f.Marks(call)
	}
	if found := d.Draft.Diagnosis; found != nil {
		d.Marks.Fault = found.Line
		if found.Parting != nil && !f.Now.Can(play.StepInto) {
			call = &found.Parting.In
			d.Marks.Lit = 0
			d.Marks.Waiting = 0
		}
	}
	if d.Draft.Editable() {
		free := f.Widgets.ToolCard(card, cards.ProcedureHeading(f.Language, d.Draft.Program() == nil), tools)
		e.Blocks.Draw(f, card, free, d)
		return call
	}
	d.Marks.First = cmp.Or(d.Marks.First, program.Procedures[0].First)
	d.Marks.Last = cmp.Or(d.Marks.Last, program.Procedures[0].Last)
	free := f.Widgets.ToolCard(card, cards.SourceHeading.In(f.Language), tools[len(tools)-1:])
	cards.RunOnClick(f, e.stage, e.player, program, e.source.Draw(f, card, free, program, d.Marks))
	return call
}

// UndoEditLabel is the label of undoEdit.
const UndoEditLabel i18n.Phrase = "Undo the edit"

// undoEdit takes the last edit back.
func undoEdit(draft *editor.Workshop) screens.Command {
	return screens.Command{
		Label: UndoEditLabel, Tip: UndoEditLabel, Icon: scene.StepBack, Keys: []ui.Key{ui.CtrlZ},
		Disabled: !draft.CanUndo(),
		Run:      draft.Undo,
	}
}

// redoEdit makes it again.
func redoEdit(draft *editor.Workshop) screens.Command {
	return screens.Command{
		Label: "Redo the edit", Tip: "Redo the edit", Icon: scene.Redo, Keys: []ui.Key{ui.CtrlY, ui.CtrlShiftZ},
		Disabled: !draft.CanRedo(),
		Run:      draft.Redo,
	}
}

// Tools returns the buttons beside the heading: Add where the card has no room for a palette, Undo, Redo,
// and More, which opens a menu of some rows.
func (e *editorCard) Tools(card ui.Rect, d blocks.Context, rows func() []ui.Button) []ui.Button {
	language := e.stage.Language()
	var tools []ui.Button
	if !blocks.HasPalette(card) {
		tools = append(tools, ui.Button{Label: blocks.AddLabel.In(language), Do: func() { e.Blocks.OpenPalette(d) }})
	}
	for _, command := range []screens.Command{undoEdit(d.Draft), redoEdit(d.Draft)} {
		command.Keys = command.Keys[:1] // enough for a tooltip
		b := command.Button(e.stage)
		b.IconOnly = true
		tools = append(tools, b)
	}
	return append(tools, ui.Button{Label: blocks.MoreLabel.In(language), Opens: true, Do: func() { e.OpenMore(rows()) }})
}

// OpenMore opens the menu of the More button.
func (e *editorCard) OpenMore(rows []ui.Button) {
	if !e.stage.Window().Keyboard {
		for i := range rows {
			rows[i].Keys = ""
		}
	}
	e.stage.Display.Open(&ui.Menu{Rows: rows, Width: 280, From: []string{blocks.MoreLabel.In(e.stage.Language())}})
}
