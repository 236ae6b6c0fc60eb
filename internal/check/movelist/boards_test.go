package movelist_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/internal/check/judge"
	. "hanoi/internal/check/movelist"
	"hanoi/internal/puzzle"
)

// piles are each peg's disks from the bottom, as a pupil's lists hold them. They obey no rule.
type piles [3][]int

// drawing prints the board after some steps of a puzzle.
type drawing func(p piles, disks, step int) string

// eachPeg writes the piles one after another. In the format, {1} is the peg's
// number, {A} its letter, {role} its part and {pile} its disks from the bottom.
func eachPeg(head, format, between, tail string, pile func([]int) string) drawing {
	return func(p piles, _, step int) string {
		var parts []string
		for peg, disks := range p {
			parts = append(parts, strings.NewReplacer("{1}", fmt.Sprint(peg+1), "{A}", puzzle.Peg(peg).String(),
				"{role}", []string{"source", "spare", "target"}[peg], "{pile}", pile(disks)).Replace(format))
		}
		return strings.ReplaceAll(head, "{s}", fmt.Sprint(step)) + strings.Join(parts, between) + tail
	}
}

func joinedBy(separator, ifEmpty string, name func(disk int) int) func([]int) string {
	return func(disks []int) string {
		if len(disks) == 0 {
			return ifEmpty
		}
		var names []string
		for _, disk := range disks {
			names = append(names, fmt.Sprint(name(disk)))
		}
		return strings.Join(names, separator)
	}
}

// upright draws a line for each level, from the top. A cell gets 0 for no disk.
func upright(head, between, tail string, cell func(disk, disks int) string) drawing {
	return func(p piles, disks, step int) string {
		text := strings.ReplaceAll(head, "{s}", fmt.Sprint(step))
		for level := disks - 1; level >= 0; level-- {
			var cells []string
			for _, pile := range p {
				cells = append(cells, cell(slices.Concat(pile, make([]int, disks))[level], disks))
			}
			text += strings.Join(cells, between) + "\n"
		}
		return text + tail
	}
}

// bar draws a disk as its halves on each side of a middle, in a background.
func bar(half, middle, pole, background string) func(int, int) string {
	return func(disk, disks int) string {
		margin := strings.Repeat(background, disks-disk+1)
		if disk == 0 {
			return margin + pole + margin
		}
		side := strings.Repeat(half, disk)
		return margin + side + strings.ReplaceAll(middle, "{d}", fmt.Sprint(disk)) + side + margin
	}
}

func drawings() map[string]drawing {
	same := func(disk int) int { return disk }
	commas, spaces := joinedBy(", ", "", same), joinedBy(" ", "", same)
	topFirst := func(disks []int) string {
		disks = slices.Clone(disks)
		slices.Reverse(disks)
		return commas(disks)
	}
	padded := func(disks []int) string { return spaces(slices.Concat(disks, make([]int, 6))[:6]) }
	numberOr := func(none string) func(int, int) string {
		return func(disk, _ int) string { return strings.Replace(fmt.Sprint(disk), "0", none, 1) }
	}
	return map[string]drawing{
		"lists":                   eachPeg("", "[{pile}]", " ", "\n", commas),
		"nested lists":            eachPeg("[", "[{pile}]", ", ", "]\n", commas),
		"tuples":                  eachPeg("(", "({pile})", ", ", ")\n", commas),
		"a dictionary":            eachPeg("State: {", "'{A}': [{pile}]", ", ", "}\n", commas),
		"lists after a step":      eachPeg("[{s}] ", "[{pile}]", " ", "\n", spaces),
		"all on one line":         eachPeg("(", "[{pile}]", ", ", "), ", commas),
		"a list a line":           eachPeg("", "[{pile}]", "\n", "\n\n", commas),
		"deques":                  eachPeg("", "{role} deque([{pile}])", "\n", "\n---\n", commas),
		"top first":               eachPeg("After {s}:\n", "Post {A}: [{pile}]", "\n", "\n", topFirst),
		"disks from 0":            eachPeg("", "[{pile}]", " ", "\n", joinedBy(",", "", func(disk int) int { return disk - 1 })),
		"sizes":                   eachPeg("", "{A}=[{pile}]", " ", "\n", joinedBy(",", "", func(disk int) int { return disk * 10 })),
		"bars between":            eachPeg("{s}: ", "{pile}", " | ", "\n", joinedBy(" ", "-", same)),
		"bars around":             eachPeg("|", "{pile}", "|", "|\n", joinedBy("", "", same)),
		"a bar before":            eachPeg("", "|{pile}", "\n", "\n\n", spaces),
		"labels on a line":        eachPeg("", "{A}: {pile}", "  ", "\n", spaces),
		"labels on lines":         eachPeg("Step {s}:\n", "Tower {1}: {pile}", "\n", "\n", joinedBy(" ", "empty", same)),
		"labels with no colon":    eachPeg("", "Peg {1} holds {pile}", "\n", "\n\n", spaces),
		"labels and arrows":       eachPeg("", "{A} -> {pile}", "\n", "\n\n", spaces),
		"numbers and arrows":      eachPeg("", "{1} -> {pile}", "\n", "\n\n", spaces),
		"arrays padded with 0":    eachPeg("", "{role}: {pile}", "\n", "\n\n", padded),
		"bare arrays":             eachPeg("", "{pile}", "\n", "\n\n", padded),
		"a disk and only its end": eachPeg("Disk goes to its peg\n", "{A}: {pile}", "\n", "\n", spaces),
		"a grid":                  upright("", " ", "\n", numberOr("0")),
		"a grid with no gaps":     upright("", "\t", "", numberOr("|")),
		"a grid with blanks":      upright("Move {s}\n", " | ", "", numberOr(" ")),
		"a grid over letters":     upright("", "   ", "---------\nA   B   C\n\n", numberOr(".")),
		"a grid over numbers":     upright("", "   ", "---------\n1   2   3\n\n", numberOr("|")),
		"stars":                   upright("", " ", strings.Repeat("=", 45)+"\n", bar("*", "*", "|", " ")),
		"a pole through":          upright("Step {s}\n", "", strings.Repeat("=", 45)+"\n", bar("=", "|", "|", " ")),
		"numbered bars":           upright("", "", "\n", bar("=", "{d}", "|", " ")),
		"on a background":         upright("", "", "\n", bar("#", "#", "|", ".")),
		"blocks":                  upright("", "  ", "\n", bar("█", "██", "||", " ")),
	}
}

// drawMovesAsBoards makes the moves as long as there is a disk to take, and returns those made.
func drawMovesAsBoards(d drawing, disks int, events []event, showsStart bool) (text string, made []event) {
	var p piles
	p[0] = puzzle.Pile(puzzle.Tower(disks, puzzle.A), puzzle.A)
	if showsStart {
		text = d(p, disks, 0)
	}
	for _, e := range events {
		height := len(p[e.From])
		if height == 0 || e.From == e.To {
			break
		}
		p[e.To] = append(p[e.To], p[e.From][height-1])
		p[e.From] = p[e.From][:height-1]
		made = append(made, e)
		text += d(p, disks, len(made))
	}
	return text, made
}

func solutionAsBoards(d drawing, disks int) string {
	text, _ := drawMovesAsBoards(d, disks, style{}.run(noBug, disks, puzzle.A, puzzle.C, puzzle.B), true)
	return text
}

func TestBoardsOfEveryShape(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads many outputs")
	}
	for name, d := range drawings() {
		t.Run(name, func(t *testing.T) {
			for _, disks := range []int{3, 4} {
				right := style{}.run(noBug, disks, puzzle.A, puzzle.C, puzzle.B)
				larger := style{}.run(firstCall, disks, puzzle.A, puzzle.C, puzzle.B)
				for _, c := range []struct {
					events     []event
					showsStart bool
					want       string
				}{
					{right, true, fmt.Sprint("optimal ", disks)},
					{right, false, fmt.Sprint("optimal ", disks)},
					{right[:5], true, fmt.Sprint("unsolved ", disks)},
					{larger, true, "illegal 2"},
				} {
					text, _ := drawMovesAsBoards(d, disks, c.events, c.showsStart)
					expect(t, []byte("How many disks?\n"+text+"Bye\n"), Options{To: "C"}, c.want)
				}
			}
		})
	}
}

func TestNoVerdictOnBoardsIsWrong(t *testing.T) {
	names := slices.Sorted(maps.Keys(drawings()))
	lists, read := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		d := drawings()[rapid.SampledFrom(names).Draw(t, "drawing")]
		disks := rapid.IntRange(3, 5).Draw(t, "disks")
		events := drawMoves(t, disks)
		for start, i := events[0].From, 0; i < len(events); i++ { // so that it begins on A
			events[i].From = (events[i].From + 3 - start) % 3
			events[i].To = (events[i].To + 3 - start) % 3
		}
		text, made := drawMovesAsBoards(d, disks, events, true)
		if len(made) == 0 {
			return
		}
		lists++
		r := checked(strings.NewReader(text), Options{})
		if r.Verdict == judge.Unreadable {
			return
		}
		read++
		want := truth(made, style{})
		if !strings.HasPrefix(want, "illegal") && !strings.HasSuffix(want, fmt.Sprint(disks)) { // the largest disk never moves
			want = fmt.Sprint("unsolved ", disks)
		}
		if summary(r) != want {
			t.Fatalf("got %s, want %s:\n%s\n%s", summary(r), want, text, r.Details)
		}
	})
	t.Logf("read %d of %d", read, lists)
	if read*100 < lists*80 {
		t.Error("too few are read: the floor is 80%")
	}
}

func TestBoardsThatAreNotOneMoveApart(t *testing.T) {
	right := solutionAsBoards(drawings()["lists"], 3)
	for _, c := range []struct{ board, instead, want string }{
		{"[3] [2] [1]\n", "", "No single move leads to the board at line 3"},
		{"[3] [2] [1]\n", "[3] [1] [2]\n", "No single move"},
		{"[3] [2, 1] []\n", "[3] [1, 2] []\n", "No single move"},
		{"[3, 2] [] [1]\n", "[2, 1] [] [3]\n", "Move 1, on line 2 of the output, is illegal. The top disk of A is disk 1, not disk 3."},
		{"[3] [2] [1]\n", "[3] [2] [1]\n[3] [2] [1]\n", "Solved 3 disks in 7 moves"},
		{"[3] [2] [1]\n", "[3] [] [1]\n[3] [2] [1]\n", "Solved 3 disks in 7 moves"}, // a disk is in the hand
		{"[] [] [3, 2, 1]\n", "", "one move short of the end"},                      // each may be shown before its move
	} {
		text := strings.Replace(right, c.board, c.instead, 1)
		if r := checked(strings.NewReader(text), Options{}); !strings.Contains(r.Outcome, c.want) {
			t.Errorf("%q for %q: %s", c.instead, c.board, r.Outcome)
		}
	}
}

func TestBoardsAndTheirPegs(t *testing.T) {
	for _, c := range []struct {
		text string
		Options
		want string
	}{
		// The labels count, and not their order.
		{"A: 2 1\nB:\nC:\nB: 1\nA: 2\nC:\nC: 2\nA:\nB: 1\nB:\nC: 2 1\nA:\n", Options{To: "C"}, "optimal 2"},
		{"from[2 1] to[] via[]\nfrom[2] to[] via[1]\nfrom[] to[2] via[1]\nfrom[] to[2 1] via[]\n", Options{To: "C"}, "optimal 2"},
		// The largest disk is called 1.
		{"[1 2] [] []\n[1] [2] []\n[] [2] [1]\n[] [] [1 2]\n", Options{}, "optimal 2"},
		{"[1] [] []\n[] [] [1]\n", Options{Disks: 1}, "optimal 1"},
		{"[2 1] [] [] []\n[2] [1] [] []\n[] [1] [] [2]\n[] [] [] [2 1]\n", Options{Rules: puzzle.FourPegs}, "optimal 2"},
		{"[3] [2] [1]\n[3] [2 1] []\n[] [2 1] [3]\n[1] [2] [3]\n[1] [] [3 2]\n[] [] [3 2 1]\n", Options{}, "unreadable"},
		// The lists are printed in the order of a call's arguments.
		{"[3 2 1] [] []\n[3 2] [] [1]\n[3] [1] [2]\n[] [3] [2 1]\n[] [2 1] [3]\n[2] [3] [1]\n[] [1] [3 2]\n[] [] [3 2 1]\n", Options{}, "unreadable"},
		// Moves are judged rather than their boards.
		{"[2 1] [] []\n1 to 2\n[2] [1] []\n1 to 2\n[] [1] [2]\n2 to 3\n[] [] [2 1]\n", Options{}, "illegal 2"},
	} {
		expect(t, []byte(c.text), c.Options, c.want)
	}
	start, _ := puzzle.Classic.ParsePosition("ABC")
	expect(t, []byte("[3] [2] [1]\n[3] [2 1] []\n[] [2 1] [3]\n[1] [2] [3]\n[1] [] [3 2]\n[] [] [3 2 1]\n"), Options{Position: start}, "optimal 3")
}

// The layout is learnt from the beginning, and the rest is streamed.
func TestManyBoards(t *testing.T) {
	if testing.Short() {
		t.Skip("reads thousands of boards")
	}
	for name, disks := range map[string]int{"lists": 11, "stars": 8} { // each is longer than the sample from which its layout is learnt
		expect(t, []byte(solutionAsBoards(drawings()[name], disks)), Options{}, fmt.Sprint("optimal ", disks))
	}
}
