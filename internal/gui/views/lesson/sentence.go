package lesson

import (
	"image/color"
	"math"
	"strings"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/procedure"
)

func white() color.NRGBA   { return ui.RGB(0xffffff) }
func darkInk() color.NRGBA { return ui.RGB(0x1b2030) }

func blockColour(kind plan.Kind) color.NRGBA {
	switch kind {
	case plan.Carry:
		return views.BlockColour(procedure.Calls)
	case plan.Move:
		return views.BlockColour(procedure.Moves)
	case plan.Stop:
		return views.BlockColour(procedure.Returns)
	}
	return ui.RGB(0x7b3fc4)
}

// wordColour is a word's ground, which is the same under a peg and in a slot.
func wordColour(word plan.Word) color.NRGBA {
	switch word {
	case plan.Start:
		return ui.RGB(0xd6e4ff)
	case plan.Spare:
		return ui.RGB(0xffe5a8)
	case plan.Goal:
		return ui.RGB(0xc3f0d4)
	}
	return white()
}

func drawWord(f views.Frame, r ui.Rect, word plan.Word, size float64) {
	f.Box(r, r.H/2, wordColour(word))
	f.FirstThatFits(r.Inset(2, 0), ui.Style{Face: scene.Medium, Size: size, Ink: darkInk(), Align: ui.Centred}, word.In(f.Language))
}

// piece is some fixed words of a block, or one of its slots.
type piece struct {
	text     string
	slot     plan.Slot // plan.Whole for fixed words
	x, width float64   // from the block's left edge
}

// wording is how much of its sentence a block has room for.
type wording uint8

const (
	wholeSentence wording = iota
	verbAndArrow          // carry 3 A → B
	onlyArrow             // 3 A → B
)

func piecesOf(l i18n.Language, kind plan.Kind, w wording) (pieces []piece) {
	sentence := kind.Sentence().In(l)
	switch {
	case kind == plan.Stop || w == wholeSentence:
	case w == verbAndArrow:
		sentence = kind.Name().In(l) + "{disks}{from}→{to}"
	default:
		sentence = "{disks}{from}→{to}"
	}
	for sentence != "" {
		words, rest, _ := strings.Cut(sentence, "{")
		name, after, _ := strings.Cut(rest, "}")
		sentence = after
		if text := strings.TrimSpace(words); text != "" {
			pieces = append(pieces, piece{text: text, slot: plan.Whole})
		}
		for _, slot := range kind.Slots() {
			if slot.Placeholder() == name {
				pieces = append(pieces, piece{slot: slot})
			}
		}
	}
	return pieces
}

// typeset is some blocks, measured so that their slots stand in columns.
type typeset struct {
	size   float64
	pieces map[plan.Kind][]piece
	width  float64 // of the widest
}

// room is what blocks are measured for.
type room struct {
	width, height float64
	leastSlot     float64
	numbers, pegs []plan.Word // all that the slots must be wide enough for
}

// roomForWords returns the room for blocks whose words will not change.
func roomForWords(width, height float64, blocks ...plan.Block) room {
	r := room{width: width, height: height}
	for _, b := range blocks {
		r.numbers = append(r.numbers, b.Words[plan.Disks])
		r.pegs = append(r.pegs, b.Words[plan.From], b.Words[plan.To])
	}
	return r
}

// fit returns the fullest wording, in the largest type, that has room.
func fit(f views.Frame, r room, kinds ...plan.Kind) (set typeset) {
	largest := ui.Clamp(math.Round(r.height*0.42)+1, ui.SmallestText, 19)
	for w := wholeSentence; w <= onlyArrow; w++ {
		for size := largest; size >= ui.SmallestText; size-- {
			set = measure(f, r, w, size, kinds)
			if set.width <= r.width {
				return set
			}
		}
	}
	return set
}

func measure(f views.Frame, r room, w wording, size float64, kinds []plan.Kind) typeset {
	set := typeset{size: size, pieces: map[plan.Kind][]piece{}}
	style := set.style()
	gap := math.Round(size*0.6 - 4)
	slotWidth := func(words []plan.Word) float64 {
		widest := 0.0
		for _, word := range words {
			widest = max(widest, f.Width(word.In(f.Language), style))
		}
		return max(math.Ceil(widest)+2*gap+5, r.leastSlot)
	}
	number := slotWidth(r.numbers)
	peg := slotWidth(r.pegs)
	verb := 0.0
	for _, kind := range kinds {
		set.pieces[kind] = piecesOf(f.Language, kind, w)
		if isAligned(kind) {
			verb = max(verb, f.Width(set.pieces[kind][0].text, style))
		}
	}
	for kind, pieces := range set.pieces {
		x := gap + 3
		for i := range pieces {
			p := &pieces[i]
			switch {
			case p.slot == plan.Disks:
				p.width = number
			case p.slot != plan.Whole:
				p.width = peg
			case i == 0 && isAligned(kind):
				p.width = math.Ceil(verb) + 1
			default:
				p.width = math.Ceil(f.Width(p.text, style)) + 1
			}
			p.x = x
			x += p.width + gap
		}
		set.width = max(set.width, x+3)
	}
	return set
}

func isAligned(kind plan.Kind) bool { return kind == plan.Carry || kind == plan.Move }

func (t typeset) style() ui.Style { return ui.Style{Face: scene.Medium, Size: t.size, Ink: white()} }

// column returns the part of a block that a piece takes, from top to bottom.
func (p piece) column(block ui.Rect) ui.Rect { return ui.At(block.X+p.x, block.Y, p.width, block.H) }

// slot returns the column of a block's slot.
func (t typeset) slot(block ui.Rect, kind plan.Kind, slot plan.Slot) ui.Rect {
	for _, p := range t.pieces[kind] {
		if p.slot == slot {
			return p.column(block)
		}
	}
	return block
}

// pill returns the part of a slot's column that holds its word.
func (t typeset) pill(column ui.Rect) ui.Rect {
	return ui.Around(column.Centre(), column.W, min(column.H-4, t.size+14))
}

// draw draws a block in a colour, and leaves its tab to the caller.
func (t typeset) draw(f views.Frame, r ui.Rect, b plan.Block, colour color.NRGBA) {
	radius := min(8, r.H/4)
	if b.Kind == plan.Heading { // a hat, so that it is not taken for one more thing to do
		f.Box(r, r.H/2, colour)
		f.Box(ui.At(r.X, r.Centre().Y, r.W, r.H/2), radius/2, colour)
	} else {
		f.Box(r, radius, colour)
	}
	t.drawPieces(f, r, t.pieces[b.Kind], b, colour)
}

func (t typeset) drawPieces(f views.Frame, r ui.Rect, pieces []piece, b plan.Block, ground color.NRGBA) {
	for _, p := range pieces {
		pill := t.pill(p.column(r))
		switch {
		case p.slot == plan.Whole:
			style := t.style()
			if ground != blockColour(b.Kind) {
				style.Ink = ui.InkOn(ground)
			}
			f.Line(p.column(r), p.text, style)
		case b.Words[p.slot] == plan.Empty:
			f.Box(pill, pill.H/2, ui.Blend(ground, ui.RGB(0), 0.35))
		default:
			drawWord(f, pill, b.Words[p.slot], t.size)
		}
	}
}

// drawTab joins a block to the one below, over which it must be drawn.
func drawTab(f views.Frame, block ui.Rect, colour color.NRGBA) {
	depth := min(block.H/10+2, 7)
	f.Box(ui.At(block.X+16, block.Bottom()-depth, 24, 2*depth), depth/1.5, colour)
}

// dimmed is the colour of a block that is not the one in question.
func dimmed(f views.Frame, kind plan.Kind) color.NRGBA {
	return ui.Blend(f.Card, blockColour(kind), 0.35)
}

// drawInTwoLines draws a block that is too narrow for one.
func drawInTwoLines(f views.Frame, r ui.Rect, b plan.Block, colour color.NRGBA) {
	f.Box(r, 8, colour)
	for size := 15.0; size >= ui.SmallestText; size-- {
		set := measure(f, roomForWords(r.W, r.H, b), wholeSentence, size, []plan.Kind{b.Kind})
		pieces := set.pieces[b.Kind]
		const firstLine = 2 // the verb and its number
		if max(pieces[firstLine].x, set.width-pieces[firstLine].x) > r.W-2 {
			continue
		}
		free := r.Inset(0, 2)
		for _, line := range [][]piece{pieces[:firstLine], pieces[firstLine:]} {
			row := free.CutTop(r.H/2-2, 0)
			last := line[len(line)-1]
			row.X += (r.W - last.x - last.width - line[0].x) / 2
			set.drawPieces(f, row, line, b, colour)
		}
		return
	}
	f.Paragraph(r.Inset(4, 2), b.In(f.Language), ui.Style{Face: scene.Medium, Size: 14, Ink: ui.InkOn(colour), Align: ui.Centred})
}

// drawCross is the badge of something wrong, on a corner.
func drawCross(f views.Frame, r ui.Rect) {
	badge := ui.Around(ui.Point{X: r.Right() - 2, Y: r.Y + 1}, 18, 18).Within(f.Window())
	f.Box(badge, 9, f.Card)
	f.Box(badge.Inset(1.5, 1.5), 7.5, f.Warn)
	f.Icon(scene.Cross, badge.Centre(), 12, f.Card)
}
