package scene

import (
	_ "embed"
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

//go:generate fonts/unhint.py
//go:generate fonts/subset.py

// The Go fonts, which are never changed.
var (
	//go:embed fonts/Go-Regular.ttf
	regularTTF []byte
	//go:embed fonts/Go-Medium.ttf
	mediumTTF []byte
	//go:embed fonts/Go-Bold.ttf
	boldTTF []byte
	//go:embed fonts/Go-Mono.ttf
	monoTTF []byte
)

// File is an embedded font. The first are the faces.
type File uint8

const (
	chinese File = File(Mono) + 1 + iota
	japanese
)

// TTF returns the font's bytes, which must not be changed, or nil if this build leaves it out.
func (f File) TTF() []byte {
	return [...][]byte{Regular: regularTTF, Medium: mediumTTF, Bold: boldTTF, Mono: monoTTF, chinese: chineseTTF, japanese: japaneseTTF}[f]
}

// File returns the embedded font that has a rune. If none has, it is the face's own.
func (t *Typesetter) File(f Font, r rune) (File, bool) {
	files := []File{File(f.Face), chinese, japanese}
	if f.Japanese {
		files[1], files[2] = japanese, chinese
	}
	for _, file := range files {
		if file.TTF() == nil {
			continue
		}
		if _, has := t.outlines(file).advance(r); has {
			return file, true
		}
	}
	return files[0], false
}

func (t *Typesetter) outlines(file File) outlines {
	if t.embedded[file].font == nil {
		parsed, err := opentype.Parse(file.TTF())
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		t.embedded[file].font = parsed
	}
	return t.embedded[file]
}

// outlines is a font file as a source. It ignores errors: a missing glyph is glyph 0, a box, and that is what is drawn.
type outlines struct{ font *opentype.Font }

func (o outlines) advance(r rune) (ems float64, has bool) {
	const size = 2048 << 6
	index, _ := o.font.GlyphIndex(nil, r)
	advance, _ := o.font.GlyphAdvance(nil, index, size, font.HintingNone)
	return float64(advance) / size, index != 0
}

func (o outlines) draw(r rune, size float64, shift fixed.Int26_6) *image.RGBA {
	face, _ := opentype.NewFace(o.font, &opentype.FaceOptions{Size: size, DPI: 72}) // never fails
	bounds, mask, origin, _, _ := face.Glyph(fixed.Point26_6{X: shift}, r)
	picture := image.NewRGBA(bounds)
	if !bounds.Empty() {
		draw.DrawMask(picture, bounds, image.White, image.Point{}, mask, origin, draw.Src)
	}
	return picture
}
