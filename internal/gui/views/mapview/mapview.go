// Package mapview shows the map, on which every position of three pegs is a dot and every move a line.
//
// Package triangle says where things are. This one draws them (draw.go), turns a game's ways into
// lines (way.go), moves the camera (zoom.go), and lets a dot be pointed at and chosen (choose.go).
// Only what is in view and large enough to be seen is ever visited, so 64 disks cost no more than 8.
package mapview

import (
	"math/big"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
	"hanoi/internal/puzzle/triangle"
)

// Label names the map.
const Label i18n.Phrase = "Map" // Of all the puzzle’s positions.

// View is the map.
type View struct {
	area   ui.Rect         // as last drawn
	whole  triangle.Camera // that shows all the map in that area
	camera triangle.Camera
	here   triangle.Point // the present position's dot
	strays bool           // the user has looked elsewhere, so the camera does not follow that dot
	chosen choice
	mesh   keptMesh

	wayBefore, waySince, wayOn keptWay
}

// Options say what the map shows beside the game.
type Options struct {
	Card   ui.Rect
	Tools  []ui.Button
	WayOn  bool                // show the shortest way to the goal, and its length
	Lit    []triangle.Triangle // those to light up
	Locked bool                // choosing a neighbour makes no move
	Plain  bool                // for a lesson: the whole map, with no heading and no foot

	// Offers returns what can be done with a chosen position. It may be nil.
	Offers func(puzzle.Position) []ui.Button
}

// Exists reports whether there is a map for some rules.
func Exists(rules puzzle.Rules) bool { return len(rules.Pegs()) == 3 }

const footHeight = 24

// Draw draws the map's card.
func (v *View) Draw(f views.Frame, o Options) {
	if !Exists(f.Now.Rules) {
		drawNoMap(f, o)
		return
	}
	if f.Bare {
		o.Tools = nil
	}
	v.Aim(f, o)
	if v.chosen.madeIn != f.Now.Ways.PresentMark {
		v.DropChoice()
	}
	v.addControl(f, o)
	if o.Plain {
		f.Box(o.Card, ui.CardRadius, f.Card)
	} else {
		f.Widgets.ToolCard(o.Card, v.heading(f, o), o.Tools)
	}
	if v.area.Empty() {
		return
	}
	for _, t := range o.Lit {
		v.drawLit(f, t)
	}
	v.drawMesh(f)
	v.drawWays(f, o)
	if !v.HasChoice() {
		v.drawCorners(f)
	}
	if !o.Plain {
		v.drawFoot(f, ui.At(v.area.X, v.area.Bottom()+2, v.area.W, footHeight).Inset(8, 0), o)
	}
	v.describe(f, o)
	v.drawChoice(f, o)
}

// areaOf returns the part of the card between its heading and its foot.
func areaOf(f views.Frame, o Options) ui.Rect {
	area := o.Card.Inset(8, 6)
	if o.Plain {
		return area
	}
	area.CutTop(f.Widgets.ToolHeading()-8, 0)
	area.CutBottom(footHeight, 2)
	return area
}

func drawNoMap(f views.Frame, o Options) {
	card := o.Card
	var last []ui.Button // the tool that hides the card
	if len(o.Tools) > 0 && !f.Bare {
		last = o.Tools[len(o.Tools)-1:]
	}
	text := f.Language.Say("Four pegs have no map. Their positions do not fit in a flat picture.")
	free := f.Widgets.ToolCard(card, Label.In(f.Language), last).Inset(16, 8)
	st := ui.Style{Size: 17, Ink: f.Ink, Align: ui.Centred}
	free.CutTop(max(free.H-f.Height(text, st, free.W), 0)/2.5, 0)
	f.Paragraph(free, text, st)
	f.Access.Tell(card, Label.In(f.Language), text)
}

// heading returns the longest wording that fits beside the tools.
func (v *View) heading(f views.Frame, o Options) string {
	room := o.Card.W - 32
	for _, tool := range o.Tools {
		room -= f.Widgets.ButtonWidth(tool) + 4
	}
	for _, wording := range v.headings(f) {
		if f.Fits(wording, ui.Style{Face: scene.Medium}, room) {
			return wording
		}
	}
	return Label.In(f.Language)
}

func (v *View) headings(f views.Frame) []string {
	l := f.Language
	if !v.camera.IsWhole() {
		across, _ := big.NewFloat(v.area.W / v.camera.Scale()).Int(nil)
		return []string{l.Say("Zoomed in: {moves} across", i18n.Values{"moves": puzzle.SayMoves(l, across)})}
	}
	disks := f.Now.Start.Disks()
	positions := new(big.Int).Exp(big.NewInt(3), big.NewInt(int64(disks)), nil)
	power := l.Say("Map of all 3^{disks} positions", i18n.Values{"disks": i18n.Number(l, disks)})
	return []string{i18n.Plural(l, positions, "Map of {n} position", "Map of all {n} positions"), power}
}

func (v *View) drawFoot(f views.Frame, row ui.Rect, o Options) {
	st := ui.Style{Face: scene.Medium, Size: 15, Ink: f.Ink}
	aside := ui.Style{Size: 14, Ink: f.Muted}
	if o.WayOn {
		distance := describeDistance(f)
		f.FirstThatFits(row.CutLeft(min(f.Width(distance, st)+1, row.W), 16), st, distance)
		aside.Align = ui.FlushRight
	}
	f.FirstThatFits(row, aside, legend(f.Now.Rules).In(f.Language))
}

func describeDistance(f views.Frame) string {
	if f.Now.Solved {
		return f.Language.Say("You are at the flag.")
	}
	return i18n.Plural(f.Language, f.Now.Left, "You are {n} move from the flag.", "You are {n} moves from the flag.")
}

func legend(rules puzzle.Rules) i18n.Phrase {
	switch rules {
	case puzzle.Adjacent:
		return oneRoadLegend
	case puzzle.Cyclic:
		return oneWayLegend
	}
	return classicLegend
}

const (
	classicLegend i18n.Phrase = "Each dot is a position, and each line a move."
	oneRoadLegend i18n.Phrase = "One road leads through every position."
	oneWayLegend  i18n.Phrase = "Each move goes one way only."
)
