package movelist_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/internal/check/judge"
	. "hanoi/internal/check/movelist"
	"hanoi/internal/puzzle"
)

// style is how an imagined program prints. Its wordings may hold {f}rom, {t}o,
// {v}ia, the {d}isk, the {s}tep, the {b}oard or its bare {p}iles, and the {N} disks and {M} moves.
type style struct {
	head, move, tail string
	base             string // the smallest disk's move, if it is worded apart
	call, exit       string // a trace
	join             string // between moves, if not a newline
	vague            bool   // with a bug, the list is too doubtful to judge
	pegs, disks      string // names, if not A|B|C and 1|2|3…
}

// event is a move, or with a wording of its own a line of a trace.
type event struct {
	puzzle.Move
	wording string
	instead string // a move's wording, if not the style's
}

// bug is a mistake that students make.
type bug string

const (
	noBug         bug = "none"
	firstCall     bug = "the first call's pegs are not swapped"
	secondCall    bug = "the second call starts from the source"
	printsFirst   bug = "the move is printed before both calls"
	baseCaseToVia bug = "the base case moves to the spare peg"
	noSecondCall  bug = "the second call is missing"
)

// run returns what a recursive program with a bug does.
func (s style) run(b bug, n int, from, to, via puzzle.Peg) (events []event) {
	move := event{Move: puzzle.Move{Disk: n, From: from, To: to}}
	trace := func(wording string) {
		if wording != "" {
			events = append(events, event{Move: move.Move, wording: wording})
		}
	}
	trace(s.call)
	switch {
	case n == 1 && b == baseCaseToVia:
		events = append(events, event{Move: puzzle.Move{Disk: n, From: from, To: via}})
	case n == 1:
		events = append(events, move)
	default:
		first, second := s.run(b, n-1, from, via, to), s.run(b, n-1, via, to, from)
		switch b {
		case firstCall:
			first = s.run(b, n-1, from, to, via)
		case secondCall:
			second = s.run(b, n-1, from, to, via)
		case noSecondCall:
			second = nil
		}
		if b == printsFirst {
			events = append(append(events, move), first...)
		} else {
			events = append(append(events, first...), move)
		}
		events = append(events, second...)
	}
	trace(s.exit)
	return events
}

func (s style) print(disks int, events []event) []byte {
	pegs, names := strings.Split(cmp.Or(s.pegs, "A|B|C"), "|"), strings.Split(s.disks, "|")
	at, step := puzzle.Tower(disks, puzzle.A), 0
	fill := func(wording string, m puzzle.Move) string {
		disk := strconv.Itoa(m.Disk)
		if s.disks != "" {
			disk = names[m.Disk-1]
		}
		fields := []string{"{f}", pegs[m.From], "{t}", pegs[m.To], "{v}", pegs[puzzle.Third(m.From, m.To)%3], "{d}", disk,
			"{s}", strconv.Itoa(step), "{N}", strconv.Itoa(disks), "{M}", strconv.Itoa(1<<disks - 1)}
		if strings.Contains(wording, "{b}") || strings.Contains(wording, "{p}") {
			a, b, c := puzzle.Pile(at, 0), puzzle.Pile(at, 1), puzzle.Pile(at, 2)
			fields = append(fields, "{p}", fmt.Sprint(a, b, c), "{b}", fmt.Sprintf("%s: %v %s: %v %s: %v", pegs[0], a, pegs[1], b, pegs[2], c))
		}
		for field := range slices.Chunk(fields, 2) {
			wording = strings.ReplaceAll(wording, field[0], field[1])
		}
		return wording
	}
	whole := puzzle.Move{Disk: disks, From: puzzle.A, To: puzzle.C}
	head := fill(s.head, whole)
	var lines []string
	for _, e := range events {
		if e.wording == "" {
			step++
			at, _ = puzzle.Classic.Apply(at, e.Move)
			e.wording = s.move
			if e.Disk == 1 {
				e.wording = cmp.Or(s.base, s.move)
			}
			e.wording = cmp.Or(e.instead, e.wording)
		}
		lines = append(lines, fill(e.wording, e.Move))
	}
	return []byte(head + strings.Join(lines, cmp.Or(s.join, "\n")) + fill(cmp.Or(s.tail, "\n"), whole))
}

// truth judges moves that need no reading, as summary words it.
func truth(events []event, s style) string {
	var at puzzle.Position
	moves, disks, start := 0, 0, puzzle.A
	for _, e := range events {
		if e.wording != "" {
			continue
		}
		moves++
		if moves == 1 {
			at, start = puzzle.Tower(puzzle.MaxDisks, e.From), e.From
		}
		disks = max(disks, at.Top(e.From))
		if !strings.Contains(cmp.Or(e.instead, s.move), "{d}") {
			e.Disk = 0
		}
		var err error
		at, err = puzzle.Classic.Apply(at, e.Move)
		if err != nil {
			return fmt.Sprint(judge.Illegal, " ", moves)
		}
	}
	switch end := at.PegOf(1); {
	case end == start || puzzle.GatherMoves(at, disks, end) > 0:
		return fmt.Sprint(judge.Unsolved, " ", disks)
	case uint64(moves) > puzzle.TowerMoves(disks):
		return fmt.Sprint(judge.Solved, " ", disks)
	}
	return fmt.Sprint(judge.Optimal, " ", disks)
}

// Each style must be read when its program is right. With a bug it must get the
// true verdict, or, in the styles that say too little, be refused.
func TestStyles(t *testing.T) {
	for _, s := range styles() {
		t.Run(s.move, func(t *testing.T) {
			t.Parallel()
			sizes := []int{2, 3, 4, 5, 10}
			if testing.Short() {
				sizes = []int{2, 3, 4}
			}
			if s.disks != "" {
				sizes = []int{3, strings.Count(s.disks, "|") + 1}
			}
			for _, disks := range sizes {
				expect(t, s.print(disks, s.run(noBug, disks, puzzle.A, puzzle.C, puzzle.B)), Options{}, fmt.Sprint(judge.Optimal, " ", disks))
			}
			for _, b := range []bug{firstCall, secondCall, printsFirst, baseCaseToVia, noSecondCall} {
				for _, disks := range []int{3, 4} {
					if b == noSecondCall && s.disks != "" {
						continue // each disk moves once, so nothing shows which name is the smallest
					}
					events := s.run(b, disks, puzzle.A, puzzle.C, puzzle.B)
					text, want := s.print(disks, events), truth(events, s)
					if r := checked(strings.NewReader(string(text)), Options{}); summary(r) != want && !(s.vague && r.Verdict == judge.Unreadable) {
						t.Errorf("%d disks, %s: got %s, want %s: %s", disks, b, summary(r), want, r.Outcome)
					}
				}
			}
		})
	}
}

// The wording is learnt from a long list's beginning, whose length tells nothing.
func TestBugsInLongListsWithTheBaseCaseApart(t *testing.T) {
	if testing.Short() {
		t.Skip("reads long lists")
	}
	const disks = 10
	for _, s := range styles() {
		if s.base == "" {
			continue
		}
		for _, b := range []bug{firstCall, secondCall, baseCaseToVia} {
			events := s.run(b, disks, puzzle.A, puzzle.C, puzzle.B)
			expect(t, s.print(disks, events), Options{}, truth(events, s))
		}
	}
}
