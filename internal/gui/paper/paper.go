// Package paper lays worksheets out as pages, in black, white and grey. The key
// is the same pages with the answers written in.
package paper

import (
	"image"
	"math"
	"strconv"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/worksheet"
)

// Size is a size of paper.
type Size string

// The sizes.
const (
	A4     Size = "a4"
	Letter Size = "letter"
)

// A page is laid out in 96ths of an inch, and its scene has far finer pixels than a printer.
const (
	pixelsPerUnit = 20
	PixelsPerInch = 96 * pixelsPerUnit
)

func (s Size) pixels() image.Point {
	if s == Letter {
		return image.Pt(8.5*PixelsPerInch, 11*PixelsPerInch)
	}
	const millimetre = PixelsPerInch / 25.4
	return image.Pt(int(math.Round(210*millimetre)), int(math.Round(297*millimetre)))
}

const (
	margin, hairline = 44, 0.8
	sectionGap       = 16
	textSize         = 13.5
)

// Sheets returns the front and back of every pupil's sheet.
func Sheets(language i18n.Language, order worksheet.Order, sheets []worksheet.Sheet, size Size) []scene.Scene {
	return layOut(page{language: language, order: order}, sheets, size)
}

// Keys returns the front and back of every sheet's key. With two pages to each,
// printing on both sides never puts answers on a pupil's sheet.
func Keys(language i18n.Language, order worksheet.Order, sheets []worksheet.Sheet, size Size) []scene.Scene {
	return layOut(page{language: language, order: order, key: true}, sheets, size)
}

func layOut(blank page, sheets []worksheet.Sheet, size Size) (pages []scene.Scene) {
	theme := ui.Theme{Page: ui.RGB(0xffffff), Raised: ui.RGB(0xececec), Strong: ui.RGB(0x888888), Muted: ui.RGB(0x555555), Ink: ui.RGB(0)}
	screen := ui.Screen{
		Theme: theme, Size: size.pixels(), Scale: pixelsPerUnit, Fonts: scene.NewTypesetter(), Japanese: blank.language.Tag() == "ja",
	}
	sides := []func(*page, worksheet.Sheet){(*page).front, (*page).back}
	for i, sheet := range sheets {
		for side, draw := range sides {
			p := blank
			p.Drawing = ui.NewDrawing(screen)
			p.Box(p.Window(), 0, p.Page)
			p.free = p.Window().Inset(margin, margin-8)
			p.foot(i+1, side+1, len(sides))
			draw(&p, sheet)
			pages = append(pages, p.Scene)
		}
	}
	return pages
}

// foot numbers the page, and gives the flags that deal the same sheets again.
func (p *page) foot(sheet, side, sides int) {
	number := saySheetPage(p.language, sheet, side, sides)
	if p.key {
		number = sayKeyPage(p.language, sheet, side, sides)
	}
	row := p.free.CutBottom(14, 8)
	st := ui.Style{Size: 12, Ink: p.Muted}
	p.Line(row.CutRight(p.Width(number, st)+1, 12), number, st)
	p.Line(row, p.order.Flags(), st)
}

// page is filled from the top.
type page struct {
	*ui.Drawing
	language i18n.Language
	free     ui.Rect
	order    worksheet.Order
	key      bool
}

func (p *page) front(s worksheet.Sheet) {
	p.title()
	p.heading(1, solveHeading.In(p.language))
	if p.key {
		p.task(solveKeyNote.In(p.language))
	} else {
		p.task(solveTask.In(p.language))
	}
	// What the listing and the words leave is shared between the two exercises' rows.
	stackTask := sayStackTask(p.language, s.Moments[0].Stack[0])
	spare := p.free.H - listingHeight(s.Listing) - p.Height(stackTask, p.plain(), p.free.W) - 50
	row := min(spare/(3*3.9+float64(s.Height)+1.8+0.3), 42)
	for _, position := range s.Positions {
		p.position(p.free.CutTop(3.9*row, 0), position)
	}
	p.free.CutTop(0.3*row, 0)
	p.heading(2, stackHeading.In(p.language))
	p.task(stackTask)
	p.listing(s.Listing, 0)
	p.stacks(s.Trace, row)
}

func (p *page) back(s worksheet.Sheet) {
	if !p.key { // printed on one side, it is a loose page
		row := p.free.CutTop(20, 8)
		p.blank(row.CutRight(400, 0), nameLabel.In(p.language), "")
	}
	p.heading(3, treeHeading.In(p.language))
	p.task(treeTask.In(p.language))
	p.listing(s.Listing, 0)
	p.tree(s.Tree, p.free.H-listingHeight(s.Mend.Faulty)-mendHeight)
	p.heading(4, fixHeading.In(p.language))
	p.mend(s.Mend)
}

func (p *page) title() {
	row := p.free.CutTop(32, 4)
	p.Line(row.CutLeft(260, 0), views.WorksheetTitle.In(p.language), ui.Style{Face: scene.Bold, Size: 24, Ink: p.Ink})
	if p.key {
		p.Line(row, views.AnswerKeyTitle.In(p.language), ui.Style{Face: scene.Bold, Size: 24, Ink: p.Ink, Align: ui.FlushRight})
	} else {
		p.blank(row.CutRight(140, 14), dateLabel.In(p.language), "")
		p.blank(row, nameLabel.In(p.language), "")
	}
	p.free.CutTop(p.Paragraph(p.free, saySheetRules(p.language, p.order.Rules), p.plain()), 12)
}

func (p *page) plain() ui.Style { return ui.Style{Size: textSize, Ink: p.Ink} }

func (p *page) heading(number int, text string) {
	row := p.free.CutTop(22, 5)
	p.Pill(row.CutLeft(22, 8), strconv.Itoa(number), p.Ink, ui.Style{Face: scene.Bold, Size: 14, Ink: p.Page})
	st := ui.Style{Face: scene.Bold, Size: 16, Ink: p.Ink}
	p.Line(row.CutLeft(p.Width(text, st)+1, 10), text, st)
	p.Box(ui.Around(row.Centre(), row.W, hairline), 0, p.Ink)
}

func (p *page) task(text string) { p.free.CutTop(p.Paragraph(p.free, text, p.plain()), 6) }

// answer is written only in the key.
func (p *page) answer(r ui.Rect, text string, align ui.Alignment) {
	if p.key {
		p.Line(r, text, ui.Style{Face: scene.Bold, Size: 14, Ink: p.Ink, Align: align})
	}
}

// blank is a label, and then a line to write on.
func (p *page) blank(r ui.Rect, label, answer string) {
	r = r.CutBottom(20, 0)
	p.Line(r.CutLeft(p.Width(label, p.plain())+1, 8), label, p.plain())
	p.underline(r)
	p.answer(r.Inset(6, 0), answer, ui.FlushLeft)
}

// numberBlank takes a blank with room for a number from the left of a row.
func (p *page) numberBlank(row *ui.Rect, label i18n.Phrase, answer int) {
	text := label.In(p.language)
	p.blank(row.CutLeft(p.Width(text, p.plain())+64, 16), text, strconv.Itoa(answer))
}

func (p *page) underline(r ui.Rect) { p.Box(r.CutBottom(hairline, 0), 0, p.Strong) }

// frame is a box to write in, or a shaded one for what is given. Frames that touch share an edge.
func (p *page) frame(r ui.Rect, radius float64, shaded bool) {
	ground := p.Page
	if shaded {
		ground = p.Raised
	}
	p.Box(r.Inset(-hairline/2, -hairline/2), radius, p.Ink)
	p.Box(r.Inset(hairline/2, hairline/2), max(radius-hairline, 0), ground)
}
