package film

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"iter"
	"math"
	"math/bits"
	"slices"
	"time"

	"hanoi/internal/gui/scene"
)

// WriteGIF writes scenes of one size, a Tick apart, as a GIF that loops. There
// must be at least one. A frame holds only the pixels that changed, with a
// palette of its own, and is written when the next is known: image/gif would
// need the whole film in memory.
func WriteGIF(w io.Writer, scenes iter.Seq[scene.Scene]) error {
	const tick = int(Tick / (10 * time.Millisecond))
	var (
		painter = NewPainter()
		screen  screen
		held    *image.Paletted // the frame on show, whose delay is still growing
		delay   int
		out     []byte
	)
	for s := range scenes {
		next := screen.update(painter.Paint(s))
		if next == nil && delay+tick > math.MaxUint16 {
			next = held // a delay has 16 bits
		}
		if next != nil {
			if held == nil {
				out = appendHeader(out, s.Size)
			} else {
				out = appendFrame(out[:0], held, delay)
			}
			if _, err := w.Write(out); err != nil {
				return err
			}
			held, delay = next, 0
		}
		delay += tick
	}
	_, err := w.Write(append(appendFrame(out[:0], held, delay), ';'))
	return err
}

func appendHeader(out []byte, size image.Point) []byte {
	const noGlobalPalette, loopForEver = "\x70\x00\x00", "!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	out = appendWords(append(out, "GIF89a"...), size.X, size.Y)
	return append(out, noGlobalPalette+loopForEver...)
}

// appendFrame takes the delay in hundredths of a second.
func appendFrame(out []byte, frame *image.Paletted, delay int) []byte {
	const staysOnScreen, hasTransparency, hasPalette = 1 << 2, 1, 1 << 7
	out = append(out, '!', 0xf9, 4, staysOnScreen|hasTransparency)
	out = append(appendWords(out, delay), unchanged, 0)

	r, depth := frame.Rect, max(bits.Len(uint(len(frame.Palette)-1)), 2)
	out = appendWords(append(out, ','), r.Min.X, r.Min.Y, r.Dx(), r.Dy())
	out = append(out, hasPalette|byte(depth-1))
	for _, colour := range frame.Palette {
		r, g, b, _ := colour.RGBA()
		out = append(out, byte(r>>8), byte(g>>8), byte(b>>8))
	}
	out = append(out, make([]byte, 3*(1<<depth-len(frame.Palette)))...)

	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, depth)
	packer.Write(frame.Pix) // neither can fail: the indices fit the depth, and a Buffer takes all
	packer.Close()
	out = append(out, byte(depth))
	for block := range slices.Chunk(packed.Bytes(), 255) {
		out = append(append(out, byte(len(block))), block...)
	}
	return append(out, 0)
}

func appendWords(out []byte, words ...int) []byte {
	for _, word := range words {
		out = binary.LittleEndian.AppendUint16(out, uint16(word))
	}
	return out
}
