package film

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"

	"hanoi/internal/gui/scene"
)

// WriteSVG writes one scene as shapes and text.
func WriteSVG(w io.Writer, s scene.Scene) error {
	var out svg
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" `+
		`width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`+"\n", s.Size.X, s.Size.Y)
	for _, it := range s.Items {
		switch it.Shape {
		case scene.Box:
			out.rect(boxOf(it, 0), svgPaint("fill", it.Colour))
		case scene.Outline:
			out.rect(boxOf(it, float64(it.Rim)/2), fmt.Sprintf(`fill="none" stroke-width="%d" %s`, it.Rim, svgPaint("stroke", it.Colour)))
		case scene.Disk:
			out.disk(it)
		case scene.Stroke:
			out.line(it)
		case scene.Text:
			out.text(it)
		default:
			out.icon(it)
		}
	}
	out.WriteString("</svg>\n")
	_, err := out.WriteTo(w)
	return err
}

// box is a rectangle with round corners.
type box struct{ x, y, w, h, radius float64 }

// boxOf returns an item's box, less a margin.
func boxOf(it scene.Item, inset float64) box {
	r := it.Rect
	radius := min(it.Radius, it.Rect.Dx()/2, it.Rect.Dy()/2)
	return box{float64(r.Min.X) + inset, float64(r.Min.Y) + inset,
		max(float64(r.Dx())-2*inset, 0), max(float64(r.Dy())-2*inset, 0), max(float64(radius)-inset, 0)}
}

// baseline is where the atlas stands a text's letters.
func baseline(it scene.Item) float64 { return float64(it.Rect.Min.Y) + math.Round(0.95*it.Font.Size) }

type svg struct{ bytes.Buffer }

func svgPaint(attribute string, c color.NRGBA) string {
	paint := fmt.Sprintf(`%s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 255 {
		paint += fmt.Sprintf(` opacity="%.3f"`, float64(c.A)/255)
	}
	return paint
}

func (out *svg) rect(b box, paint string) {
	fmt.Fprintf(out, `<rect x="%.6g" y="%.6g" width="%.6g" height="%.6g" rx="%.6g" %s/>`+"\n", b.x, b.y, b.w, b.h, b.radius, paint)
}

func (out *svg) line(it scene.Item) {
	pixels := func(fine int32) float64 { return float64(fine) / scene.Fine }
	fmt.Fprintf(out, `<line x1="%g" y1="%g" x2="%g" y2="%g" stroke-width="%g" %s/>`+"\n",
		pixels(it.Ends.X0), pixels(it.Ends.Y0), pixels(it.Ends.X1), pixels(it.Ends.Y1), pixels(int32(it.Rim)), svgPaint("stroke", it.Colour))
}

// disk is assets.Costume: a shaded bar, its lit part, and a streak of light.
func (out *svg) disk(it scene.Item) {
	b := boxOf(it, 0)
	c := it.Colour
	shade := func(channel uint8) uint8 { return uint8(0.8 * float64(channel)) }
	fmt.Fprintf(out, `<g opacity="%.3g">`+"\n", float64(c.A)/255)
	out.rect(box{b.x, b.y, b.w, b.h, 0.44 * b.h}, svgPaint("fill", color.NRGBA{shade(c.R), shade(c.G), shade(c.B), 255}))
	out.rect(box{b.x, b.y, b.w, 0.88 * b.h, 0.44 * b.h}, svgPaint("fill", color.NRGBA{c.R, c.G, c.B, 255}))
	out.rect(box{b.x + 0.4*b.h, b.y + 0.1*b.h, max(b.w-0.8*b.h, 0), 0.08 * b.h, 0.04 * b.h}, `fill="#fff" opacity="0.5"`)
	out.WriteString("</g>\n")
}

// text names fonts of nearly the Go fonts' widths, and textLength makes up the difference.
func (out *svg) text(it scene.Item) {
	family := "Go, Arial, Helvetica, sans-serif"
	if it.Font.Face == scene.Mono {
		family = "'Go Mono', 'Courier New', monospace"
	}
	weight := [...]int{scene.Regular: 400, scene.Medium: 500, scene.Bold: 700, scene.Mono: 400}[it.Font.Face]
	fmt.Fprintf(out, `<text x="%d" y="%g" textLength="%d" font-family="%s" font-size="%g" font-weight="%d" %s xml:space="preserve">`,
		it.Rect.Min.X, baseline(it), it.Rect.Dx(), family, it.Font.Size, weight, svgPaint("fill", it.Colour))
	xml.EscapeText(out, []byte(it.Text)) // a Buffer takes all
	out.WriteString("</text>\n")
}

// icon embeds a fine picture, since an icon is a distance field and has no outline to write.
func (out *svg) icon(it scene.Item) {
	const pixels = 128
	r := it.Rect
	it.Rect = image.Rect(0, 0, pixels, pixels)
	var picture bytes.Buffer
	WritePNG(&picture, scene.Scene{Size: it.Rect.Max, Items: []scene.Item{it}}) // a Buffer takes all
	fmt.Fprintf(out, `<image x="%d" y="%d" width="%d" height="%[3]d" xlink:href="data:image/png;base64,%s"/>`+"\n",
		r.Min.X, r.Min.Y, r.Dy(), base64.StdEncoding.EncodeToString(picture.Bytes()))
}
