//go:build !js

package film

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"codeberg.org/go-pdf/fpdf"

	"hanoi/internal/gui/scene"
)

// WritePDF writes a page for each scene, at so many of its pixels to an inch. The
// scenes hold only opaque boxes and text. The same scenes give the same bytes.
func WritePDF(w io.Writer, title string, pages []scene.Scene, perInch float64) error {
	points := 72 / perInch
	pdf := fpdf.New("portrait", "pt", "A4", "")
	pdf.SetTitle(title, true)
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	text := pdfText{Fpdf: pdf, fonts: scene.NewTypesetter(), added: map[scene.File]bool{}}
	for _, page := range pages {
		pdf.AddPageFormat("portrait", fpdf.SizeType{Wd: float64(page.Size.X) * points, Ht: float64(page.Size.Y) * points})
		for _, it := range page.Items {
			red := int(it.Colour.R)
			green := int(it.Colour.G)
			blue := int(it.Colour.B)
			switch b := boxOf(it, 0); it.Shape {
			case scene.Box:
				pdf.SetFillColor(red, green, blue)
				pdf.RoundedRect(b.x*points, b.y*points, b.w*points, b.h*points, b.radius*points, "1234", "F")
			case scene.Text:
				y := baseline(it) * points
				pdf.SetTextColor(red, green, blue)
				it.Font.Size *= points
				text.write(b.x*points, y, it.Text, it.Font)
			default:
				return fmt.Errorf("a PDF cannot hold shape %d", it.Shape)
			}
		}
	}
	return pdf.Output(w)
}

// pdfText writes each letter in the font that the window would take, and embeds only the fonts that it has used.
type pdfText struct {
	*fpdf.Fpdf
	fonts *scene.Typesetter
	added map[scene.File]bool
}

func (p pdfText) write(x, y float64, text string, font scene.Font) {
	fileOf := func(r rune) scene.File {
		file, _ := p.fonts.File(font, r)
		return file
	}
	for text != "" {
		first, _ := utf8.DecodeRuneInString(text)
		file := fileOf(first)
		run := text
		if end := strings.IndexFunc(text, func(r rune) bool { return fileOf(r) != file }); end > 0 {
			run = text[:end]
		}
		family := fmt.Sprint("font", file)
		if !p.added[file] {
			p.added[file] = true
			p.AddUTF8FontFromBytes(family, "", slices.Clone(file.TTF())) // fpdf pads a font's tables in place
		}
		p.SetFont(family, "", font.Size)
		p.Text(x, y, run)
		x = x + p.fonts.Width(run, font)
		text = text[len(run):]
	}
}
