package stage

import (
	"slices"
	"strings"

	"hanoi/internal/game/intake"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
)

// hasPress reports whether the user has pressed anything.
func hasPress(in ui.Input) bool {
	return len(in.Keys) > 0 || slices.Contains(in.Edges, ui.Press) || in.Pressed != ""
}

// takeInput acts on what the user did.
func (s *Stage) takeInput() {
	in := s.in
	if slices.Contains(in.Edges, ui.Press) {
		s.focus.Drop()
	}
	s.pointer.Take(in, s.scale(), picture{s})
	if in.Reached != "" || in.Pressed != "" {
		canvas := s.Canvas()
		s.focus.Reach(canvas.Access, in.Reached)
		s.focus.Press(canvas.Access, in.Pressed)
		s.acted()
	}
	for _, key := range in.Keys {
		s.takeKey(key)
		s.acted()
	}
}

// acted lets the screen follow what the user has just done, so that it is never drawn out of step with its game.
func (s *Stage) acted() {
	s.Screen().Update()
	s.Redraw()
}

// picture is the stage as the pointer sees it: a ui.Picture.
type picture struct{ stage *Stage }

func (p picture) Controls() []ui.Control { return p.stage.Controls() }

func (p picture) Changed() { p.stage.acted() }

// takeKey offers a key to the focus, then to the dialog, and then to the screen's table of commands.
func (s *Stage) takeKey(key ui.Key) {
	canvas := s.Canvas() // a view takes a key where it was last drawn
	s.typed = true
	commandKey := key
	if len(key) == 1 {
		commandKey = ui.Key(strings.ToUpper(string(key)))
	}
	table := s.Screen().Commands()
	command, _ := table.Find(commandKey)

	skipsFocus := command.BeforeFocus && s.dialog == nil && s.focus.ID() == ""
	if !skipsFocus && s.focus.Key(canvas.Access, key) {
		return
	}
	if s.dialog != nil {
		if s.dialog.Key(key, s.dialogCloser()) || !s.passesDialog(commandKey) {
			return
		}
	}
	table.Press(commandKey, s.switcher.player())
}

// passesDialog acts on a key that the dialog has no use for, and reports whether the screen is to get it.
// A command's key mostly closes the dialog. So that it does so everywhere, the first screen's keys count on any screen.
func (s *Stage) passesDialog(key ui.Key) bool {
	command, isCommand := s.Screen().Commands().Find(key)
	if !isCommand {
		command, isCommand = s.switcher.watching.Commands().Find(key)
	}
	if !isCommand {
		return false
	}
	if command.InDialog != screens.RunOnly {
		s.dialog = nil
	}
	return command.InDialog != screens.CloseOnly
}

// Drop takes a dropped file. Any goroutine may call it.
func (s *Stage) Drop(open intake.Opener) { s.worker.post(func() { s.inbox.readFile(open) }) }

// FileChanged says that the procedure's file has a new version. Any goroutine may call it.
func (s *Stage) FileChanged(open intake.Opener) { s.worker.post(func() { s.inbox.noteChange(open) }) }

// Pasted takes text from the clipboard. Any goroutine may call it.
func (s *Stage) Pasted(text string) { s.worker.post(func() { s.takeText(text) }) }

// takeText gives a pasted text to an open field, or else to the inbox.
func (s *Stage) takeText(text string) {
	field, typing := s.dialog.(*ui.Field)
	if !typing {
		s.inbox.readText(text)
		return
	}
	field.Type(text)
	s.Redraw()
}

// ZoomsAt reports whether the picture at a pixel has a zoom of its own, which two fingers there should work in place of the browser's.
func (s *Stage) ZoomsAt(pixel ui.Point) bool {
	at := ui.Point{X: pixel.X / s.scale(), Y: pixel.Y / s.scale()}
	return slices.ContainsFunc(s.Controls(), func(c ui.Control) bool { return c.Role == ui.Surface && c.Wheel != nil && c.Rect.Has(at) })
}

// CancelPointer ends a press or a drag, with no click and no drop.
func (s *Stage) CancelPointer() { s.pointer.Cancel() }

// letGo ends whatever the pointer or the hand holds.
func (s *Stage) letGo() {
	s.pointer.Cancel()
	s.switcher.player().PutBack()
}

// Open opens a dialog, in place of any other. Nil only closes that.
func (s *Stage) Open(d ui.Dialog) {
	s.letGo()
	s.dialog = d
}

// dialogCloser returns what closes the open dialog, but not one that has taken its place.
func (s *Stage) dialogCloser() func() {
	d := s.dialog
	return func() {
		if s.dialog == d {
			s.dialog = nil
		}
	}
}
