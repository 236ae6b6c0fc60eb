package film

import (
	"bytes"
	"encoding/xml"
	"image"
	"testing"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
)

func TestSVGTextStaysTextOnThePaintersBaseline(t *testing.T) {
	const words = `  if n<1 && "a" > 'b': </text><script>→`
	fonts, font, size := scene.NewTypesetter(), scene.Font{Size: 40}, image.Pt(100, 100)
	var out bytes.Buffer
	must(t, WriteSVG(&out, scene.Scene{Size: size, Items: []scene.Item{fonts.Line(words, font, ui.RGB(0), 0, 50)}}))
	var read struct {
		Text []struct {
			Y     int    `xml:"y,attr"`
			Words string `xml:",chardata"`
		} `xml:"text"`
	}
	must(t, xml.Unmarshal(out.Bytes(), &read))

	painted, _ := NewPainter().Paint(scene.Scene{Size: size, Items: []scene.Item{fonts.Line("L", font, ui.RGB(0), 0, 50)}})
	foot := 0
	for y := range size.Y {
		if painted.RGBAAt(12, y).A > 0 {
			foot = y + 1
		}
	}
	if len(read.Text) != 1 || read.Text[0].Words != words || read.Text[0].Y != foot {
		t.Errorf("got %+v, want the words at y=%d", read.Text, foot)
	}
}
