package scene

import (
	"image"
	"image/color"
	"math"
)

// Fine is the number of steps in a pixel, for the ends and the width of a Stroke.
const Fine = 8

// Ends are those of a Stroke, in Fine steps.
type Ends struct{ X0, Y0, X1, Y1 int32 }

// NewStroke returns a straight line of any slope. Its places and its width are in pixels.
func NewStroke(x0, y0, x1, y1, width float64, colour color.NRGBA) Item {
	fine := func(v float64) int32 { return int32(math.Round(v * Fine)) }
	bounds := image.Rect(int(x0), int(y0), int(x1), int(y1)).Inset(-2 - int(width))
	return Item{Shape: Stroke, Rect: bounds, Colour: colour, Rim: int(fine(width)), Ends: Ends{fine(x0), fine(y0), fine(x1), fine(y1)}}
}

// A line is painted as a chain of bands, each this many rows high, or columns wide if it is nearer to level.
// So lines of one slope share a few small pictures, whatever their lengths.
const (
	bandLength = 16
	slopeSteps = 64
)

// band is the picture of such a part.
type band struct {
	isLevel bool
	slope   int // across, for each step along, in slopeSteps
	shift   int // across, at its start, in Fine steps
	width   int // in Fine steps
}

func (a *Atlas[Image]) paintStroke(it Item, area image.Rectangle, put putter[Image]) {
	across0 := float64(it.Ends.X0) / Fine
	along0 := float64(it.Ends.Y0) / Fine
	across1 := float64(it.Ends.X1) / Fine
	along1 := float64(it.Ends.Y1) / Fine
	b := band{isLevel: math.Abs(across1-across0) > math.Abs(along1-along0), width: it.Rim}
	if b.isLevel {
		across0, along0, across1, along1 = along0, across0, along1, across1
	}
	if along0 == along1 {
		return
	}
	slope := (across1 - across0) / (along1 - along0)
	b.slope = int(math.Round(slope * slopeSteps))

	first := int(math.Round(min(along0, along1)))
	end := int(math.Round(max(along0, along1)))
	for along := first; along < end; along += bandLength {
		across := int(math.Round((across0 + (float64(along)-along0)*slope) * Fine))
		b.shift = across & (Fine - 1)
		corner := image.Pt((across-b.shift)/Fine, along)
		wanted := b.bounds()
		wanted.Max.Y = min(bandLength, end-along)
		if b.isLevel {
			corner = image.Pt(corner.Y, corner.X)
			wanted = transposed(wanted)
		}
		if wanted.Add(corner).Overlaps(area) {
			put(a.get(recipe{shape: Stroke, band: b}).image, wanted.Sub(wanted.Min), wanted.Add(corner))
		}
	}
}

// bounds returns the pixels of a band that runs downwards, from its start.
func (b band) bounds() image.Rectangle {
	drift := b.slope * bandLength / slopeSteps
	margin := b.width/Fine + 2
	return image.Rect(min(drift, 0)-margin, 0, max(drift, 0)+margin+1, bandLength)
}

func transposed(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
}

func (b band) picture() *image.RGBA {
	bounds := b.bounds()
	picture := image.NewRGBA(bounds)
	if b.isLevel {
		picture = image.NewRGBA(transposed(bounds))
	}
	slope := float64(b.slope) / slopeSteps
	for along := range bandLength {
		middle := float64(b.shift)/Fine + (float64(along)+0.5)*slope
		for across := bounds.Min.X; across < bounds.Max.X; across++ {
			outside := math.Abs(float64(across)+0.5-middle)/math.Hypot(1, slope) - float64(b.width)/Fine/2
			cover := uint8(255 * max(0, min(0.5-outside, 1)))
			if b.isLevel {
				picture.SetRGBA(along, across, color.RGBA{cover, cover, cover, cover})
			} else {
				picture.SetRGBA(across, along, color.RGBA{cover, cover, cover, cover})
			}
		}
	}
	return picture
}
