package wholetree

import (
	"errors"
	"image"
	"math"
	"math/big"

	"hanoi/internal/check/judge"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/sprite"
	"hanoi/stackmachine"
)

// MostCalls is the largest tree on a slide: that of 9 disks under the classic rule.
const MostCalls = 511

// The runs that have no slide.
var (
	ErrNoCalls      = errors.New("no calls")
	errTooManyCalls = errors.New("too many calls")
)

// A slide's measures, in units that grow with the picture.
const (
	textSize, smallestText = 14, 9 // the second in pixels
	boxHeight, rowHeight   = 22, 26
	columnGap, margin      = 24, 20
	captionHeight          = 64
)

// Slide is the picture of one run's tree.
type Slide struct {
	tree     Tree
	calls    []procedure.Call
	fault    *procedure.Fault
	fonts    *scene.Typesetter
	boxWidth float64
}

// NewSlide measures a run's tree. It looks at no more than MostCalls.
func NewSlide(run *stackmachine.Machine) (*Slide, error) {
	s := &Slide{fonts: scene.NewTypesetter()}
	for call := range run.CallsBetween(new(big.Int), run.BigTotal(), new(big.Int)) {
		s.calls = append(s.calls, call)
		if len(s.calls) > MostCalls {
			return nil, errTooManyCalls
		}
		s.boxWidth = max(s.boxWidth, s.fonts.Width(call.String(), scene.Font{Face: scene.Medium, Size: textSize})+20)
	}
	if len(s.calls) == 0 {
		return nil, ErrNoCalls
	}
	s.tree = Of(s.calls)
	_, s.fault = run.Ending()
	return s, nil
}

func (s *Slide) extent() (w, h float64) {
	w = float64(s.tree.Columns)*(s.boxWidth+columnGap) - columnGap + 2*margin
	h = float64(s.tree.Rows)*rowHeight + 2*margin
	if s.fault != nil {
		return max(w, 600), h + captionHeight
	}
	return w, h
}

// Smallest returns the least size at which every call can be read.
func (s *Slide) Smallest() image.Point {
	w, h := s.extent()
	return image.Pt(int(math.Ceil(w*smallestText/textSize)), int(math.Ceil(h*smallestText/textSize)))
}

// Scene fills a picture with the tree. A call has the colour of its largest disk.
func (s *Slide) Scene(language i18n.Language, size image.Point, theme ui.Theme) scene.Scene {
	w, h := s.extent()
	scale := min(float64(size.X)/w, float64(size.Y)/h, float64(size.Y)/(10*rowHeight))
	c := ui.NewDrawing(ui.Screen{Theme: theme, Size: size, Scale: scale, Fonts: s.fonts, Japanese: language.Tag() == "ja"})
	c.Box(c.Window(), 0, c.Card)
	area := c.Window().Inset(margin, margin)
	if s.fault != nil {
		warning := ui.Style{Size: textSize, Ink: c.Warn, Align: ui.Centred}
		c.Paragraph(area.CutBottom(captionHeight-8, 8), judge.SayFault(language, s.fault), warning)
	}
	area = ui.Around(area.Centre(), min(area.W, s.boxWidth*(2*float64(s.tree.Columns)-1)), area.H)

	boxes := s.tree.Boxes(area, s.boxWidth, boxHeight)
	s.tree.Join(c, boxes, max(math.Round(1.2*scale), 1)/scale, c.Muted)
	for i, call := range s.calls {
		ground := c.Raised
		if call.Disks > 0 {
			ground = sprite.New(call.Disks, call.Start.Disks(), sprite.Board{}, puzzle.A).Colour()
		}
		c.Box(boxes[i], 6, ground)
		if !call.Returns {
			c.Outline(boxes[i].Inset(-2, -2), 8, c.Warn)
		}
		c.Line(boxes[i], call.String(), ui.Style{Face: scene.Medium, Size: textSize, Ink: ui.InkOn(ground), Align: ui.Centred})
	}
	return c.Scene
}
