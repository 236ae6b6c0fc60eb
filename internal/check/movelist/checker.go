package movelist

import (
	"bytes"
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"hanoi/internal/check/movelist/boards"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/puzzle"
)

// checker finds and judges every run in an output.
type checker struct {
	options    Options
	keepsMoves bool
	mostMoves  int
	moves      int // judged so far
	runs       int
	searched   int // the bytes of leftover lines that have proved to hold no run
}

// judgedRun is a run and its verdict.
type judgedRun struct {
	Replay
	extent
	firstMoves []puzzle.Move
	marked     bool // its words or its boards show that it is a run, and no table of numbers
}

// part is an output, or the lines of one that another reading has left over.
type part struct {
	*recorder
	linesBefore int
	depth       int // the readings that have left it over
}

// runsIn reads a text as moves or, failing that, with the help of its boards. What lies around those runs may be others in other words.
func (c *checker) runsIn(text part) ([]*judgedRun, error) {
	const beyondChance = 15 // legal moves, which no misread boards would make
	runs, err := c.readMoves(text)
	inDoubt := err != nil || slices.ContainsFunc(runs, func(r *judgedRun) bool { return r.fails() && r.legal < beyondChance })
	if inDoubt && c.options.Pattern == "" && !text.overflowed && causeOf(err) != dialect.Binary {
		layout, hasMoves := boardsIn(text.recorder, c.options)
		if layout != nil && !hasMoves {
			runs, err = c.readBoards(text, layout)
		} else if others := c.readBetweenBoards(text, layout); others != nil && (err != nil || !slices.ContainsFunc(others, (*judgedRun).fails)) {
			runs, err = others, nil
		}
	}
	if len(runs) == 0 {
		return nil, err
	}
	return c.withLeftovers(text, runs, err)
}

func (r *judgedRun) fails() bool { return !r.Verdict.Passes() }

func (c *checker) readBoards(text part, layout *boards.Layout) ([]*judgedRun, error) {
	runs, err := c.judgeRuns(newBoardMoves(text.fromStart(), text.linesBefore, layout, c.options))
	for _, run := range runs {
		run.FromBoards = true
		run.marked = true
	}
	return runs, err
}

// readBetweenBoards reads the moves with the boards left out, since a board of bare numbers can look like a move.
// It returns nil if there are no boards, or if that does not help.
func (c *checker) readBetweenBoards(text part, layout *boards.Layout) []*judgedRun {
	if layout == nil {
		return nil
	}
	whole, ok := text.whole()
	if !ok {
		return nil
	}
	text.recorder = &recorder{source: strings.NewReader(strings.Join(layout.Without(linesOf(whole.text)), "\n"))}
	runs, err := c.readMoves(text)
	if err != nil || !slices.ContainsFunc(runs, func(r *judgedRun) bool { return r.size() == layout.Disks() }) {
		return nil
	}
	return runs
}

func (c *checker) readMoves(text part) ([]*judgedRun, error) {
	var others []Line
	reading := c.options.forReading()
	reading.LinesBefore = text.linesBefore
	if c.keepsMoves {
		reading.OnNoise = func(l Line) {
			if len(others) < mostOthers {
				others = append(others, l)
			}
		}
	}
	list, err := dialect.NewReader(text.fromStart(), reading)
	if err != nil {
		return nil, err
	}
	runs, err := c.judgeRuns(list)
	wordings := list.Wordings()
	for _, run := range runs {
		run.Wordings = wordings
		run.DiskNames = list.DiskNames()
		run.Noise = list.Noise
		run.Others = others
		run.marked = list.IsMarked()
	}
	return runs, err
}

// judgeRuns judges one run after another. If it returns runs with an error, that is of an unknown line after the last.
func (c *checker) judgeRuns(source moveSource) (runs []*judgedRun, err error) {
	s := &splitter{source: source, options: c.options}
	for first := s.beginRun(); first != nil; first = s.beginRun() {
		if first.Unknown != nil {
			return runs, first.Unknown
		}
		c.runs++
		if c.runs > mostRuns {
			return nil, &MisfitError{Misfit: TooManyRuns, Limit: mostRuns}
		}
		run, err := c.judgeRun(s, first)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
		if run.lastLine == math.MaxInt {
			break
		}
	}
	switch {
	case len(runs) == 0:
		return nil, cmp.Or(source.Err(), error(&dialect.Refusal{Cause: dialect.NoMoves}))
	case source.Err() != nil && !runs[len(runs)-1].Illegal:
		return nil, source.Err()
	}
	return runs, nil
}

// judgeRun judges moves until the run ends. An unknown line is an error, unless a move before it is illegal.
func (c *checker) judgeRun(s *splitter, first *dialect.Item) (*judgedRun, error) {
	const mostAfterIllegal = 1 << 14 // so that an endless list ends; no run is then looked for after it
	j, err := newReferee(s.source.Pegs(), first, c.options)
	if err != nil {
		return nil, err
	}
	run := &judgedRun{}
	if c.keepsMoves {
		j.replay = &run.Replay
	}
	afterIllegal := 0
	for it := s.next(); it != nil; it = s.next() {
		switch {
		case j.illegal != nil:
			afterIllegal++
		case it.Unknown != nil:
			return nil, it.Unknown
		case c.moves == c.mostMoves:
			return nil, &MisfitError{Misfit: TooManyMoves, Limit: c.mostMoves}
		default:
			c.moves++
		}
		if it.Unknown == nil {
			j.take(it)
		}
		if afterIllegal == mostAfterIllegal {
			s.run.lastLine = math.MaxInt
			break
		}
	}
	run.Report = j.report()
	run.RunLine = s.run.firstLine
	copy(run.Names[:], s.source.Pegs().Names())
	run.extent = s.run
	run.firstMoves = j.firstMoves
	return run, nil
}

// withLeftovers adds the runs in the lines before, between and after some others. If an unknown
// line follows the last of those, it must prove to be part of another run, or its refusal stands.
func (c *checker) withLeftovers(text part, runs []*judgedRun, unknown error) (all []*judgedRun, err error) {
	const deepest = 16
	lines, ok := text.whole()
	if !ok || text.depth == deepest {
		return runs, unknown
	}
	leftover := func(after, before int) part {
		source := bytes.NewReader(lines.between(after-text.linesBefore, before-text.linesBefore))
		return part{&recorder{source: source}, after, text.depth + 1}
	}
	lastLine := text.linesBefore
	for _, run := range runs {
		others, err := c.otherRuns(leftover(lastLine, run.firstLine), false)
		if err != nil {
			return nil, err
		}
		all = append(append(all, others...), run)
		lastLine = run.lastLine
	}
	others, err := c.otherRuns(leftover(lastLine, math.MaxInt), unknown != nil)
	if err == nil && unknown != nil && (len(others) == 0 || RefusedLine(unknown) <= lastLine) {
		err = unknown
	}
	return append(all, others...), err
}

// otherRuns returns the runs in leftover lines, unless they could as well be a heading, a table or the rest
// of a run. If they are expected, since they name the pegs, less will do. Only passing a limit is an error.
func (c *checker) otherRuns(text part, expected bool) ([]*judgedRun, error) {
	const mostSearched = 256 << 10 // it takes seconds
	if c.searched > mostSearched {
		return nil, nil
	}
	runs, err := c.runsIn(text)
	if misfit, ok := errors.AsType[*MisfitError](err); ok && (misfit.Misfit == TooManyMoves || misfit.Misfit == TooManyRuns) {
		return nil, err
	}
	isSure := func(r *judgedRun) bool {
		switch {
		case r.FromBoards:
			return r.moves > 2 || r.Illegal // two boards may belong to the move before or after them
		case r.isFinished():
			return r.moves > 2
		}
		return r.hasSolutionLength() && (expected || r.marked && r.size() >= fewestToPass)
	}
	if err != nil || !slices.ContainsFunc(runs, isSure) {
		c.searched += len(text.kept)
		return nil, nil
	}
	return runs, nil
}
