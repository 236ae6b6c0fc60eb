package lesson

import (
	"strconv"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
)

// drawCounter draws a binary digit for each disk, the largest on the left, with that disk under it.
func drawCounter(f views.Frame, card ui.Rect, counter course.Counter) {
	title := f.Language.Say("Counter")
	free := titledCard(f, card, title, card.H >= 130)
	pitch := min(free.W/float64(counter.Disks), 96)
	row := ui.Around(free.Centre(), pitch*float64(counter.Disks), min(free.H, 1.6*pitch))
	var lines []string
	for i, digit := range counter.Digits() {
		disk := counter.Disks - i
		cell := row.CutLeft(pitch, 0).Inset(pitch/16, 0)
		label := cell.CutBottom(ui.Clamp(cell.H/4, 16, 28), 4)
		drawDigit(f, cell, digit, disk, disk == counter.Lit)

		width := label.W * (0.45 + 0.55*float64(disk)/float64(counter.Disks))
		label = f.Costume(ui.Around(label.Centre(), width, label.H), f.DiskColour(disk))
		f.Line(label, strconv.Itoa(disk), ui.Style{Face: scene.Bold, Size: 14, Ink: ui.InkOn(f.DiskColour(disk)), Align: ui.Centred})
		lines = append(lines, f.Language.Say("The digit of disk {number} is {digit}.", i18n.Values{"number": strconv.Itoa(disk), "digit": digit}))
	}
	f.Access.Tell(card, title, i18n.Joined(lines...))
}

func drawDigit(f views.Frame, cell ui.Rect, digit string, disk int, isLit bool) {
	ground, ink := f.Raised, f.Muted
	if digit == "1" {
		ground = f.DiskColour(disk)
		ink = ui.InkOn(ground)
	}
	f.Box(cell.Inset(3, 3), 8, ground)
	f.Line(cell, digit, ui.Style{Face: scene.Bold, Size: min(cell.H*0.6, cell.W*0.7), Ink: ink, Align: ui.Centred})
	if isLit {
		f.Outline(cell.Inset(-1, -1), 11, f.Ink)
	}
}
