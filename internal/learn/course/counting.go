package course

import (
	"math/big"
	"slices"

	"hanoi/internal/game/play"
	"hanoi/internal/puzzle"
)

func movesFor(disks int) *big.Int { return new(big.Int).SetUint64(puzzle.TowerMoves(disks)) }

// table lists the moves for each tower up to the last, which it leaves open unless told.
func table(last int, told bool) (rows []Entry) {
	for disks := 1; disks <= last; disks++ {
		if rows = append(rows, Entry{Move: puzzle.Move{Disk: disks}}); disks < last || told {
			rows[disks-1].Moves = movesFor(disks)
		}
	}
	return rows
}

// count asks for the next number of moves. After a miss it asks for the one after.
type count struct{ disks int }

type counting struct {
	*Course
	count
	mood Mood
}

const mostCounted = 9

func (n count) begin(c *Course) task {
	t := &counting{Course: c, count: n}
	if shown := c.Now.Start.Disks(); c.Progress.Step > 1 && shown < mostCounted {
		t.disks = max(n.disks, shown+1)
	}
	c.setUp(tower(t.disks, puzzle.A, puzzle.C))
	return t
}

func (*counting) hear(play.Event) {}

func (n *counting) choose(guess *big.Int) {
	if n.mood = Right; guess.Cmp(movesFor(n.disks)) == 0 {
		n.pass()
	} else {
		n.mood = Wrong
		n.misses++
	}
	n.Send(play.SetSpeed{Speed: float64(movesFor(n.disks).Int64()) / 4})
	n.Send(play.Toggle)
}

func (n *counting) page() Page {
	p := Page{Mood: n.mood, Asks: true, Panel: TablePanel, Entries: table(n.disks, n.mood != Asking)}
	answer, last := Words{N: n.disks, Count: movesFor(n.disks)}, movesFor(n.disks-1)
	switch n.mood {
	case Right:
		p.Headline, p.Detail, p.Choices = answer, Words{Key: "count-why", Count: last}, []Choice{n.next()}
		p.Headline.Key = "count-right"
	case Wrong:
		p.Headline, p.Detail = answer, Words{Key: n.help("count-help", "count-why"), Count: last}
		p.Headline.Key = "count-wrong"
		p.Choices = []Choice{way("another", func() {
			n.disks, n.mood = min(n.disks+1, mostCounted), Asking
			n.setUp(tower(n.disks, puzzle.A, puzzle.C))
		})}
	default:
		p.Headline = Words{Key: "count-ask", N: n.disks}
		// Ways in which people go on from 1, 3, 7, so that the right one has no fixed place.
		right, before := answer.Count.Int64(), last.Int64()
		guesses := []int64{right, 2 * before, []int64{before + before/2 + 1, 3 * before}[n.disks%2], []int64{right - 2, right + 1, right + 2}[n.disks%3]}
		slices.Sort(guesses)
		for _, guess := range guesses {
			p.Choices = append(p.Choices, Choice{Words: Words{Key: "number", Count: big.NewInt(guess)}, Do: func() { n.choose(big.NewInt(guess)) }})
		}
	}
	return p
}

// countAll asks how long the tallest tower takes, and then shows it.
type countAll struct{}

type countingAll struct {
	*Course
	mood Mood
}

func (countAll) begin(c *Course) task {
	c.setUp(tower(puzzle.MaxDisks, puzzle.A, puzzle.C))
	return &countingAll{Course: c}
}

func (*countingAll) hear(play.Event) {}

func (a *countingAll) page() Page {
	total := movesFor(puzzle.MaxDisks)
	if a.mood != Asking {
		return Page{
			Headline: Words{Key: map[Mood]string{Right: "all-right", Wrong: "all-wrong"}[a.mood], Count: total}, Detail: Words{Key: "all-moves", Count: total},
			Mood: a.mood, Asks: true, Choices: []Choice{a.next()},
		}
	}
	p := Page{Headline: Words{Key: "all-ask", N: puzzle.MaxDisks}, Detail: Words{Key: "all-speed"}, Asks: true}
	const day, year = 86400, 365 * 86400
	spans := []int64{day, year, 1000 * year, 1e9 * year}
	for i, key := range []string{"days", "years", "millennia", "aeons"} {
		p.Choices = append(p.Choices, Choice{Words: Words{Key: key}, Do: func() {
			if a.mood = Wrong; total.Cmp(big.NewInt(spans[i])) >= 0 && (i+1 == len(spans) || total.Cmp(big.NewInt(spans[i+1])) < 0) {
				a.mood = Right
			}
			a.pass() // nobody is expected to know
			a.Send(play.SetSpeed{Speed: play.MaxSpeed})
			a.Send(play.Toggle)
		}})
	}
	return p
}
