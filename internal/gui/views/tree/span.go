package tree

import (
	"math"
	"math/big"

	"hanoi/internal/gui/ui"
)

// span is the moves in view. Its counts are exact, since a float cannot tell
// neighbouring moves of 64 disks apart.
type span struct {
	total, from, length *big.Int
	zoom                int      // how many times the length has been halved
	made                *big.Int // the present move
	turned              float64  // the part of a wheel's notch not yet used
	changed             bool
}

func wholeOf(total *big.Int) span {
	return span{total: total, from: new(big.Int), length: total, made: new(big.Int), changed: true}
}

// deepest leaves a few moves in view.
func (s *span) deepest() int { return max(s.total.BitLen()-3, 0) }

// zoomAbout halves the length some times, and puts a move at a share of the width.
func (s *span) zoomAbout(times int, move *big.Int, share float64) {
	if s.total == nil || times == 0 {
		return
	}
	s.zoom = ui.Clamp(s.zoom+times, 0, s.deepest())
	s.length = new(big.Int).Rsh(s.total, uint(s.zoom))
	s.place(move, share)
}

// place puts a move at a share of the width, or as near as the run's ends allow.
func (s *span) place(move *big.Int, share float64) {
	s.from = new(big.Int).Sub(move, part(s.length, share))
	s.changed = true
	if last := new(big.Int).Sub(s.total, s.length); s.from.Cmp(last) > 0 {
		s.from = last
	}
	if s.from.Sign() < 0 {
		s.from = new(big.Int)
	}
}

// follow turns the page when the present move leaves the view.
func (s *span) follow(made *big.Int) {
	if share := s.shareOf(made); made.Cmp(s.made) != 0 && (share < 0 || share > 1) {
		s.place(made, 0.25)
	}
	s.made = made
}

func (s *span) shareOf(move *big.Int) float64 { return ratio(new(big.Int).Sub(move, s.from), s.length) }

func (s *span) moveAt(share float64) *big.Int { return new(big.Int).Add(s.from, part(s.length, share)) }

func ratio(n, of *big.Int) float64 {
	a, _ := n.Float64()
	b, _ := of.Float64()
	return a / b
}

// part returns a share of n, rounded.
func part(n *big.Int, share float64) *big.Int {
	const steps = 1_000_003 // odd, or huge towers would only ever be seen at round numbers
	product := new(big.Int).Mul(n, big.NewInt(int64(math.Round(share*steps))))
	return product.Div(product.Add(product, big.NewInt(steps/2)), big.NewInt(steps))
}
