package stage

import (
	"image"
	"math"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
)

// The size at which one unit of the layout is one logical pixel.
const (
	DefaultWidth  = 1120
	DefaultHeight = 680
)

// scale returns the pixels to a unit. A larger window spends half of its growth
// on larger things and half on more of them. Only one too small for the tightest
// layout has smaller things. A slide is the same picture at any size.
func (s *Stage) scale() float64 {
	w := float64(max(s.in.Size.X, 1))
	h := float64(max(s.in.Size.Y, 1))
	density := max(s.in.Density, 1)
	growth := min(w/DefaultWidth, h/DefaultHeight)
	tightest := min(w/560, h/300)
	if h > w {
		growth = min(w/DefaultHeight, h/DefaultWidth)
		tightest = min(w/320, h/480)
	}
	if s.bare {
		return max(growth, min(tightest, 1))
	}
	return min(density*math.Sqrt(max(growth/density, 1)), tightest)
}

// Window returns the state of the window and its devices.
func (s *Stage) Window() screens.Window {
	scale := s.scale()
	return screens.Window{
		Rect:       ui.At(0, 0, float64(s.in.Size.X)/scale, float64(s.in.Size.Y)/scale),
		Clock:      s.in.Clock,
		Page:       s.host.Page,
		Mac:        s.host.Mac,
		Keyboard:   s.typed || !s.in.Touchscreen,
		Dragging:   s.pointer.Dragging(),
		Bare:       s.bare,
		Fullscreen: s.in.Fullscreen,
		Light:      s.preferences.isLight(),
		Still:      s.preferences.isStill(),
	}
}

// Redraw says that the last picture is out of date.
func (s *Stage) Redraw() { s.canvas = nil }

// Canvas returns the picture with its controls, which it draws again if need be.
func (s *Stage) Canvas() *ui.Canvas {
	if s.canvas == nil {
		s.canvas = s.draw()
	}
	return s.canvas
}

// Scene returns the picture as of the last Update.
func (s *Stage) Scene() scene.Scene { return s.canvas.Scene }

// Controls returns those of the picture.
func (s *Stage) Controls() []ui.Control { return s.Canvas().Widgets.Controls }

// Layout returns where the screen's cards are in the picture.
func (s *Stage) Layout() screens.Layout { return s.layout }

func (s *Stage) draw() *ui.Canvas {
	language := s.preferences.Language()
	notice := s.notices.Current()
	theme := ui.DarkTheme()
	if s.preferences.isLight() {
		theme = ui.LightTheme()
	}
	canvas := ui.NewCanvas(ui.Screen{
		Theme:       theme,
		Size:        s.in.Size,
		Scale:       s.scale(),
		Touchscreen: s.in.Touchscreen,
		Fonts:       s.fonts,
		Japanese:    language.Tag() == "ja",
	}, &s.pointer)
	player := s.switcher.player()
	f := views.Frame{Canvas: canvas, Language: language, Now: &player.Now, Send: player.Send, Bare: s.bare, Still: s.preferences.isStill()}
	f.Box(f.Window(), 0, f.Page)
	f.Widgets.Add(ui.Control{Role: ui.Backdrop, Rect: f.Window(), Press: func(ui.Point) { player.PutBack() }})
	s.layout = s.Screen().Draw(f)
	if s.dialog != nil {
		s.dialog.Draw(canvas, s.dialogCloser())
	}
	s.focus.Settle(canvas.Access)
	if !s.in.Unfocused {
		s.focus.Draw(canvas)
	}
	f.Access.Announce(notice.Text)
	isBehindDialog := notice.Warning && s.dialog != nil
	hasNoPlace := notice.Text != "" && s.layout.NoCaption
	if isBehindDialog || hasNoPlace {
		f.Toast(notice.Text)
	}
	f.Widgets.Tooltip()
	return canvas
}

// Icon returns the program's icon, size pixels square.
func Icon(size int) scene.Scene {
	c := ui.NewDrawing(ui.Screen{Theme: ui.DarkTheme(), Size: image.Pt(size, size), Scale: float64(size) / 32})
	board.DrawIcon(c)
	return c.Scene
}
