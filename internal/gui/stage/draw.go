package stage

import (
	"image"

	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/caption"
	"hanoi/internal/gui/views/list"
	"hanoi/internal/gui/views/stack"
	"hanoi/internal/gui/views/status"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/gui/views/tree"
	"hanoi/internal/procedure"
)

// screen is one arrangement of the window. There is one at a time.
type screen interface {
	enter()
	leave()
	hear(play.Event)
	tick() // time or input has passed
	title() string
	draw(views.Frame)
	key(ui.Key) (taken bool) // before the table of commands
	tower(disks int)         // the user asks for so many
}

func (s *Stage) show(next screen) {
	s.letGo()
	s.send(play.Pause)
	s.screen.leave()
	s.screen, s.parts.editor = next, blocks.Editor{}
	next.enter()
}

// showScreen reports false if there is none to show but the first.
func (s *Stage) showScreen(asked intake.Screen) bool {
	switch {
	case asked.Learn:
		s.show(s.lessons(asked.Lesson))
	case asked.Predict:
		s.show(newPredicting(s))
	case asked.Challenge:
		s.show(&challenge{watching: watching{s}})
	default:
		return false
	}
	return true
}

// parts are the views that remember something between frames, and where they last were.
type parts struct {
	layout    layout
	board     board.View
	procedure procedureCard
	editor    blocks.Editor
	stack     stack.View
	tree      tree.View
	list      list.View

	phonePanel phonePanel
	search     fourPegSearch
}

func (s *Stage) scale() float64 { return scaleFor(s.in.Size, s.in.Density, s.bare) }

func (s *Stage) isLight() bool {
	return s.settings.Theme == "light" || s.settings.Theme == "auto" && s.in.SystemLight
}

func (s *Stage) isStill() bool {
	return s.settings.Motion == store.ReducedMotion || s.settings.Motion == "" && s.in.SystemStill
}

func (s *Stage) draw() {
	screen := ui.Screen{Theme: ui.DarkTheme(), Size: s.in.Size, Scale: s.scale(), Touchscreen: s.in.Touchscreen, Fonts: s.fonts, Japanese: s.language.Tag() == "ja", Pointer: &s.pointer}
	if s.isLight() {
		screen.Theme = ui.LightTheme()
	}
	f := views.Frame{Canvas: ui.NewCanvas(screen), Language: s.language, Now: &s.now, Send: s.send, Bare: s.bare, Still: s.isStill()}
	f.Box(f.Window(), 0, f.Page)
	f.Add(ui.Control{Role: ui.Backdrop, Rect: f.Window(), Press: func(ui.Point) { s.send(play.PutBack) }})
	s.screen.draw(f)
	s.parts.board.DrawFront(f)
	s.parts.editor.DrawFront(f)
	if s.dialog != nil {
		s.dialog.Draw(f.Canvas, s.closer())
	}
	s.focus.Settle(f.Canvas)
	if !s.in.Unfocused {
		s.focus.Draw(f.Canvas)
	}
	if f.Announce(s.notice.Text); s.toasts() {
		f.Toast(s.notice.Text)
	}
	f.Tooltip()
	s.canvas = f.Canvas
}

// toasts reports whether there is a notice that the caption cannot show.
func (s *Stage) toasts() bool {
	return s.notice.Warning && s.dialog != nil || s.notice.Text != "" && s.parts.layout.wordless
}

// drawStack returns the call that the other views should illustrate, if any.
func (s *Stage) drawStack(f views.Frame) (call *procedure.Call) {
	if card := s.parts.layout.stack; !card.Empty() && s.now.Run != nil {
		call = s.parts.stack.Draw(f, card)
	}
	if top, inCall := s.now.Run.Top(); inCall && call == nil {
		call = &top
	}
	return call
}

// words returns what the caption says on any screen.
func (s *Stage) words() caption.Options {
	best, l := s.keeper.Result(), &s.parts.layout
	words := caption.Options{Notice: s.notice, Score: l.score.Empty(), Alone: l.procedure.Empty()}
	if s.now.Win != nil {
		words.HowWell = sayHowWell(s.language, &s.now, best.Best, best.New)
	}
	return words
}

func (s *Stage) drawBoard(f views.Frame, o board.Options, words caption.Options) {
	l := &s.parts.layout
	if o.Card, o.Area = l.board, l.board; !o.Roles || s.now.Held.Disk > 0 || s.now.Best != nil {
		o.Call = nil
	}
	if l.wordless {
		o.Area.CutTop(6, 0)
	} else {
		o.Area.CutTop(caption.Height(l.board), 0)
	}
	f.Box(l.board, ui.CardRadius, f.Card)
	if l.statusHeight > 0 {
		status.Draw(f, o.Area.CutBottom(l.statusHeight, -4), status.Options{Invite: words.Invite, Secret: words.Secret})
		words.Score, words.Invite = false, false
		o.Area.CutTop(-20, 0) // the line that the caption would have had for them
		o.Tight = true
	}
	s.parts.board.Draw(f, o)
	if peg, aims := s.parts.board.Aim(); aims {
		words.Aim = &peg
	}
	if !l.wordless {
		caption.Draw(f, l.board, words)
	}
}

func (l *layout) drawToolbars(f views.Frame, buttons toolbar.Buttons) {
	if !l.onlyBar.Empty() {
		toolbar.DrawBoth(f, l.onlyBar, buttons)
	}
	if !l.header.Empty() {
		above := buttons
		if isNarrow(f.Window()) {
			above.Restart = ui.Button{}
		} else {
			buttons.Restart = ui.Button{}
		}
		toolbar.DrawHeader(f, l.header, above)
	}
	if !l.steps.Empty() {
		toolbar.DrawSteps(f, l.steps, buttons)
		buttons.Back, buttons.Into, buttons.Over, buttons.Out = ui.Button{}, ui.Button{}, ui.Button{}, ui.Button{}
	}
	if !l.footer.Empty() {
		toolbar.DrawFooter(f, l.footer, buttons)
	}
}

// Icon returns the program's icon, size pixels square.
func Icon(size int) scene.Scene {
	c := ui.NewCanvas(ui.Screen{Theme: ui.DarkTheme(), Size: image.Pt(size, size), Scale: float64(size) / 32})
	board.DrawIcon(c)
	return c.Scene
}
