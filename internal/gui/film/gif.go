package film

import (
	"bytes"
	"image"
	"image/gif"
	"io"
	"iter"
	"math"
	"time"

	"hanoi/internal/gui/scene"
)

// WriteGIF writes scenes of one size, a Tick apart, as a GIF that loops. There must be at least one.
// A frame holds only the pixels that changed, with a palette of its own, and is written when the next is known.
func WriteGIF(w io.Writer, scenes iter.Seq[scene.Scene]) error {
	const tick = int(Tick / (10 * time.Millisecond))
	var (
		painter = NewPainter()
		screen  screen
		held    *image.Paletted // the frame on show, whose delay is still growing
		delay   int
	)
	out := gifStream{w: w}
	for s := range scenes {
		out.size = s.Size
		next := screen.update(painter.Paint(s))
		if next == nil && delay+tick > math.MaxUint16 {
			next = held // a delay has 16 bits
		}
		if next != nil {
			if err := out.add(held, delay); err != nil {
				return err
			}
			held = next
			delay = 0
		}
		delay += tick
	}
	if err := out.add(held, delay); err != nil {
		return err
	}
	_, err := io.WriteString(w, gifEnd)
	return err
}

// The parts of a GIF that lie around its frames.
const (
	gifHeaderSize = 13 // with no global palette
	gifLoop       = "!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifEnd        = ";"
)

// gifStream joins GIFs of one frame each into a film. Package gif can write a film
// too, but only from all its frames at once, which for a long one would take gigabytes.
type gifStream struct {
	w        io.Writer
	size     image.Point
	hasBegun bool
}

// add takes the delay in hundredths of a second. It does nothing for no frame.
func (s *gifStream) add(frame *image.Paletted, delay int) error {
	if frame == nil {
		return nil
	}
	var single bytes.Buffer
	err := gif.EncodeAll(&single, &gif.GIF{
		Image:    []*image.Paletted{frame},
		Delay:    []int{delay},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{Width: s.size.X, Height: s.size.Y},
	})
	if err != nil {
		return err
	}
	header := single.Next(gifHeaderSize)
	if !s.hasBegun {
		s.hasBegun = true
		if _, err := io.WriteString(s.w, string(header)+gifLoop); err != nil {
			return err
		}
	}
	_, err = s.w.Write(bytes.TrimSuffix(single.Bytes(), []byte(gifEnd)))
	return err
}
