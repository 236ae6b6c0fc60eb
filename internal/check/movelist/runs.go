package movelist

import (
	"bytes"
	"math/bits"

	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/puzzle"
)

// progress follows some moves from a fresh start, whatever puzzle they are meant to solve.
type progress struct {
	rules         puzzle.Rules
	start, at     puzzle.Position // unless it is given, the start is the tallest tower under the first move
	scatteredGoal puzzle.Position // or zero
	moves         int
	legal         int // the moves before the first illegal one
	largest       int // the largest disk that has moved
	shown         int // the disks that the output shows, or 0
}

func newProgress(o Options) progress {
	return progress{rules: o.Rules, start: o.Position, at: o.Position, scatteredGoal: o.ScatteredGoal, shown: o.Position.Disks()}
}

func (p *progress) add(move puzzle.Move) {
	if p.moves == 0 && p.start.Disks() == 0 {
		p.start = puzzle.Tower(p.rules.MostDisks(), move.From)
		p.at = p.start
	}
	wasLegal := p.isLegal()
	p.moves++
	if !wasLegal {
		return
	}
	if after, err := p.rules.Apply(p.at, move); err == nil {
		p.largest = max(p.largest, p.at.Top(move.From))
		p.at = after
		p.legal++
	}
}

func (p *progress) isLegal() bool { return p.legal == p.moves }

// isFinished reports whether the moves are legal, and have reached the scattered goal, or else built a tower somewhere else.
func (p *progress) isFinished() bool {
	if p.scatteredGoal.Disks() > 0 {
		return p.isLegal() && p.at == p.scatteredGoal
	}
	return p.isLegal() && p.at != p.start && puzzle.IsTower(puzzle.Smallest(p.at, max(p.largest, p.shown)))
}

// isShortest reports whether the moves are a whole shortest solution.
func (p *progress) isShortest() bool {
	if !p.isFinished() {
		return false
	}
	fewest, _ := p.rules.DistanceTo(puzzle.Smallest(p.start, p.size()), puzzle.Smallest(p.at, p.size()))
	return uint64(p.moves) == fewest
}

// hasSolutionLength reports whether there are 2^n−1 moves, and more than one, as most programs with a bug still print.
func (p *progress) hasSolutionLength() bool {
	return p.moves > 1 && bits.OnesCount(uint(p.moves+1)) == 1
}

// size returns the number of disks that the moves are surely for, or 0.
func (p *progress) size() int {
	switch {
	case p.shown > 0 || p.isFinished():
		return max(p.largest, p.shown)
	case p.hasSolutionLength() && !p.isLegal():
		return bits.Len(uint(p.moves))
	}
	return 0
}

// extent is a run's progress, and the lines that it takes.
type extent struct {
	progress
	firstLine, lastLine int
	widestGap           int // in lines, from one move to the next
}

// splitter cuts a list's moves into runs.
type splitter struct {
	source  moveSource
	options Options
	ahead   []dialect.Item // read from the source, and not yet handed on
	run     extent         // the current one, so far
}

// beginRun returns the first item of the next run and leaves it to next, or returns nil at the list's end.
func (s *splitter) beginRun() *dialect.Item {
	first := s.peek(0)
	if first != nil {
		s.run = extent{progress: newProgress(s.options), firstLine: first.Line, lastLine: first.Line}
		s.run.shown = max(s.run.shown, first.Tower)
	}
	return first
}

// next returns the next item of the run, or nil at its end.
func (s *splitter) next() *dialect.Item {
	var it *dialect.Item
	if len(s.ahead) > 0 {
		it = &s.ahead[0]
	} else {
		it = s.source.Next()
	}
	if it == nil {
		return nil
	}
	gap := it.Line - s.run.lastLine
	if s.run.moves > 0 && (gap > s.run.widestGap || it.Tower > 0 || it.Unknown != nil) {
		if len(s.ahead) == 0 {
			s.keep(it)
		}
		if s.runEnds() {
			return nil
		}
		it = &s.ahead[0]
	}
	if len(s.ahead) > 0 {
		s.ahead = s.ahead[1:]
	}
	if it.Unknown == nil {
		s.run.add(it.Move)
		s.run.lastLine = it.LastLine
		s.run.widestGap = max(s.run.widestGap, gap)
	}
	return it
}

// peek returns the item that is i ahead, or nil if the list ends before it.
func (s *splitter) peek(i int) *dialect.Item {
	for len(s.ahead) <= i {
		it := s.source.Next()
		if it == nil {
			return nil
		}
		s.keep(it)
	}
	return &s.ahead[i]
}

func (s *splitter) keep(it *dialect.Item) {
	kept := *it
	kept.Text = bytes.Clone(it.Text)
	s.ahead = append(s.ahead, kept)
}

// runEnds reports whether the next item belongs to another run.
func (s *splitter) runEnds() bool {
	next := s.ahead[0]
	gap := next.Line - s.run.lastLine
	switch {
	case next.Tower > 0:
		return true
	case next.Unknown != nil && next.Unknown.Cause != dialect.Fragment: // the rest may be a run in other words
		return s.run.isShortest() && s.run.moves > 1
	case gap <= s.run.widestGap || !s.beginsAfresh(gap):
		return false
	}
	s.ahead[0].Unknown = nil // a fragment before it was its heading, such as a count
	return true
}

// stretch returns the next moves, up to a gap as wide as the one before them.
func (s *splitter) stretch(gap int) []puzzle.Move {
	moves := []puzzle.Move{s.ahead[0].Move}
	for i := 1; i < lookahead; i++ {
		it := s.peek(i)
		if it == nil || it.Unknown != nil || it.Line-s.ahead[i-1].LastLine >= gap {
			break
		}
		moves = append(moves, it.Move)
	}
	return moves
}

// beginsAfresh reports whether the moves that a gap sets apart make more sense from a fresh start.
// Being set apart is not enough, since a trace of the calls also leaves gaps, and just after a smaller tower is built.
func (s *splitter) beginsAfresh(gap int) bool {
	fresh := newProgress(s.options)
	continued := s.run.progress
	for _, move := range s.stretch(gap) {
		fresh.add(move)
		continued.add(move)
	}
	legalIfContinued := continued.legal - s.run.legal
	switch {
	case gap == 1 && !(fresh.hasSolutionLength() && (fresh.isShortest() || fresh.size() >= fewestToPass)): // a long line may have been wrapped
		return false
	case !s.run.isLegal():
		return s.run.hasSolutionLength() && fresh.hasSolutionLength()
	case !s.run.isFinished():
		return fresh.legal > legalIfContinued && fresh.isShortest() && fresh.largest >= fewestToPass
	case s.run.moves == 1:
		return fresh.legal > legalIfContinued && fresh.hasSolutionLength()
	case fresh.legal == legalIfContinued: // the tower is moved on, or back
		return fresh.isFinished() && fresh.largest == s.run.largest
	}
	return fresh.legal > legalIfContinued
}
