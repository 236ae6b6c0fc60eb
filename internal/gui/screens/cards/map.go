package cards

import (
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/mapview"
)

// Map is the card with the map of a player's game, and its commands.
type Map struct {
	Stage  *screens.Stage
	Player *screens.Player
}

// Toggle shows or hides it.
func (m Map) Toggle() screens.Command {
	return screens.Command{
		Label: mapview.Label, Tip: "Show or hide the map of all positions", Icon: scene.Map, Keys: []ui.Key{"J"},
		Run: func() { m.Player.ShowsMap = !m.Player.ShowsMap },
	}
}

// MenuRow returns Toggle as a row of a menu.
func (m Map) MenuRow() ui.Button {
	row := m.Toggle().Button(m.Stage)
	row.Chosen = m.Player.ShowsMap
	return row
}

// Commands returns those that move about the map, while it is on show.
func (m Map) Commands() screens.Commands {
	if !m.Player.ShowsMap {
		return nil
	}
	const step = 0.25 // of the view
	view := &m.Player.Map
	pan := screens.Command{Tip: "Look around the map", Keys: []ui.Key{",", ".", ui.Up, ui.Down}, RunKey: func(key ui.Key) bool {
		switch key {
		case ",":
			view.Pan(-step, 0)
		case ".":
			view.Pan(+step, 0)
		default:
			view.Pan(0, step*float64(screens.Direction(key)))
		}
		return true
	}}
	table := screens.Commands{m.zoomIn(), m.zoomOut(), pan, m.follow()}
	if view.HasChoice() {
		table = append(table, screens.Command{Keys: []ui.Key{ui.Escape}, Run: view.DropChoice})
	}
	return table
}

func (m Map) zoomIn() screens.Command {
	view := &m.Player.Map
	return screens.Command{
		Label: "Zoom in", Tip: "Zoom in on the map", Icon: scene.ZoomIn, Keys: []ui.Key{"Z"},
		Disabled: !view.GoesDeeper(),
		Run:      func() { view.Zoom(+1) },
	}
}

func (m Map) zoomOut() screens.Command {
	view := &m.Player.Map
	return screens.Command{
		Label: "Zoom out", Tip: "Zoom out of the map", Icon: scene.ZoomOut, Keys: []ui.Key{"X"},
		Disabled: !view.Zoomed(),
		Run:      func() { view.Zoom(-1) },
	}
}

func (m Map) follow() screens.Command {
	view := &m.Player.Map
	return screens.Command{
		Label: "Follow", Tip: "Keep your position in view", Icon: scene.Target, Keys: []ui.Key{"Y"},
		Disabled: !view.Zoomed(),
		Run:      func() { view.Follow(!view.Follows()) },
	}
}

// Draw draws the card, with its tools.
func (m Map) Draw(f views.Frame, options mapview.Options) {
	view := &m.Player.Map
	view.Aim(f, options) // first, since the tools depend on the zoom
	follow := m.follow().Button(m.Stage)
	follow.Chosen = view.Zoomed() && view.Follows()
	hide := m.Toggle().Button(m.Stage)
	hide.Label = f.Language.Say("Hide the map")
	hide.Icon = scene.Cross
	options.Tools = []ui.Button{follow, m.zoomOut().Button(m.Stage), m.zoomIn().Button(m.Stage), hide}
	for i := range options.Tools {
		options.Tools[i].IconOnly = true
	}
	view.Draw(f, options)
}

// CutMap takes the map's room out of free, and leaves the rest for the board.
func CutMap(window ui.Rect, free *ui.Rect, gap float64) ui.Rect {
	const words = 96 // the height of its heading, its foot and its labels
	if screens.IsUpright(window) {
		return free.CutBottom(min(0.87*free.W+words, max(free.H-290, free.H/2)), gap)
	}
	return free.CutRight(ui.Clamp(1.15*(free.H-words)+60, 0.45*free.W, 0.58*free.W), gap)
}
