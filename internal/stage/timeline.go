package stage

import (
	"fmt"
	"image/color"
	"math"
	"math/big"
	"math/bits"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
	"hanoi/internal/scene"
	"hanoi/stackmachine"
)

func (s *Stage) drawTimeline(c *canvas) {
	c.box(s.layout.timeline, cardRadius, c.card)
	g, m := s.game, s.game.Plan()
	heading := "Call tree"
	end := new(big.Int).Add(g.Moves(), new(big.Int).SetUint64(g.Left()))
	switch {
	case s.onList():
		heading = "Move list"
		end.SetUint64(s.replay.length())
		s.drawListTrack(c)
		s.drawPlayhead(c, g.Moves().Uint64(), s.replay.length())
	case g.PlanStart().Sign() > 0:
		heading = "Plan from here"
		if m.Moves() > 0 {
			heading = "Plan from move " + puzzle.Commas(g.PlanStart())
		}
		fallthrough
	default:
		s.drawCallTree(c)
	}

	free, small := s.layout.score, style{scene.Regular, 13, c.muted, flushLeft}
	unit := free.h / 4.5
	large := c.fitted("Move "+puzzle.Commas(end), style{scene.Bold, 23, c.ink, flushLeft}, free.w) // one size all the way
	c.line(free.cutTop(unit, 0), heading, style{scene.Medium, 13, c.muted, flushLeft})
	c.line(free.cutTop(1.5*unit, 0), "Move "+puzzle.Commas(g.Moves()), large)
	of := "of " + puzzle.Commas(end) + " · " + puzzle.Commas(g.Wasted()) + " wasted"
	if s.onList() && s.replay.Illegal {
		of = "stops at " + puzzle.Commas(end)
	}
	c.line(free.cutTop(unit, 0), of, c.scoreStyle(g, small))
	c.line(free, puzzle.Commas(g.Left())+" more at best", small)
}

func (s *Stage) drawPlayhead(c *canvas, made, total uint64) {
	tree := s.layout.callTree
	c.box(rect{tree.x + tree.w*float64(made)/float64(total) - 1, tree.y - 4, 2, tree.h + 8}, 1, c.ink)
}

// scoreStyle makes wasted moves noticed.
func (c *canvas) scoreStyle(g *game.Game, st style) style {
	if g.Wasted() > 0 {
		st.face, st.ink = scene.Bold, c.litInk
	}
	return st
}

// drawBoardScore stands in for the timeline's counters when the panel is hidden.
func (s *Stage) drawBoardScore(c *canvas) {
	g, free := s.game, s.layout.score
	c.line(free.cutTop(26, 0), "Move "+puzzle.Commas(g.Moves()), style{scene.Bold, 23, c.ink, flushRight})
	c.line(free, fmt.Sprintf("%s more at best · %s wasted", puzzle.Commas(g.Left()), puzzle.Commas(g.Wasted())), c.scoreStyle(g, style{scene.Regular, 17, c.muted, flushRight}))
}

// drawCallTree draws a bar for each call, as wide as its moves, and a row for
// each n. The gap under the middle of a bar is that call's own move.
func (s *Stage) drawCallTree(c *canvas) {
	const thinnestRow, labelledRow, narrowestBar = 10, 16, 4
	m, tree := s.game.Plan(), s.layout.callTree
	if m.Total() == 0 {
		c.line(tree, "No call is needed.", style{scene.Regular, 15, c.muted, centred})
		return
	}
	largest := bits.Len64(m.Total()) // the largest disk that moves
	rows := min(largest, int(tree.h/thinnestRow), int(math.Log2(tree.w/narrowestBar)))
	pitch, perMove := min(tree.h/float64(rows), 30), tree.w/float64(m.Total())
	// Where the rows are too thin for labels, the first is made tall enough for its own.
	first := max(pitch, labelledRow)
	if pitch < first {
		pitch = (tree.h - first) / float64(rows-1)
	}
	top := tree.y + (tree.h-first-pitch*float64(rows-1))/2
	var active [puzzle.MaxDisks + 1]stackmachine.Frame // by N: a stack has each N once
	for _, call := range s.focus.stack {
		active[call.N] = call
	}
	for call := range m.Calls(largest - rows + 1) {
		if call.N > largest || call.Moves == 0 {
			continue
		}
		bar := rect{tree.x + perMove*float64(call.Before), top, perMove * float64(call.Moves), first}
		if call.N < largest {
			bar.y, bar.h = top+first+pitch*float64(largest-call.N-1), pitch
		}
		labelled := bar.h >= labelledRow
		bar = bar.inset(clamp(1-perMove/2, 0, bar.w/8), min(pitch/12, 1.5))
		colour, ink := c.raised, c.muted
		if on := active[call.N]; on.N > 0 && on.Before == call.Before && on.Gather == call.Gather {
			colour = s.troupe.disk(call.N).Colour()
			ink = inkOn(colour)
		} else if call.Before+call.Moves <= m.Moves() {
			colour, ink = c.peg, c.ink
		}
		c.box(bar, 4, colour)
		if labelled {
			defer c.barLabel(bar, call, colour, ink) // in front of the playhead
		}
	}
	s.drawPlayhead(c, m.Moves(), m.Total())
}

// barLabel writes as much as fits: the call and its moves, the moves, or the number.
func (c *canvas) barLabel(bar rect, call stackmachine.Frame, ground, ink color.NRGBA) {
	st, moves := style{scene.Medium, min(math.Floor(bar.h*0.9), 15), ink, centred}, puzzle.Plural(call.Moves, "move")
	for _, label := range []string{call.String() + ": " + moves, moves, puzzle.Commas(call.Moves)} {
		if c.width(label, st)+4 <= bar.w {
			c.box(around(bar.centre(), c.width(label, st)+2, bar.h), 4, ground)
			c.line(bar, label, st)
			return
		}
	}
}

// scrub seeks to the move under x.
func (s *Stage) scrub(x float64) {
	const steps = 1_000_003 // odd, or huge towers would only ever be seen at round numbers
	tree := s.layout.callTree
	step := uint64(math.Round(clamp((x-tree.x)/tree.w, 0, 1) * steps))
	share := func(total uint64) uint64 {
		high, low := bits.Mul64(total, step)
		move, rest := bits.Div64(high, low, steps)
		return move + 2*rest/steps
	}
	s.jump(func() {
		if s.onList() {
			s.seek(new(big.Int).SetUint64(share(s.replay.length())))
		} else {
			s.game.Run(func(m *stackmachine.Machine) { m.Seek(share(m.Total())) })
		}
	})
}
