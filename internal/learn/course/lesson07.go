package course

import (
	"math/big"
	"slices"

	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

func countTheMoves() Lesson {
	return Lesson{"Count the moves", []step{
		quiz{{job: job(4, puzzle.A, puzzle.C), grows: true, ask: howManyMoves}},
		quiz{{job: job(6, puzzle.A, puzzle.C), grows: true, ask: howManyMoves}},
		quiz{{job: job(puzzle.MaxDisks, puzzle.A, puzzle.C), ask: howLong}},
	}}
}

func howManyMoves(c *Course, j plan.Job) question {
	total := puzzle.TowerMoves(j.Disks)
	carry := puzzle.TowerMoves(j.Disks - 1)
	q := question{
		ask: func(l i18n.Language) string {
			return l.Say("How many moves will {disks} take?", i18n.Values{"disks": puzzle.SayDisks(l, j.Disks)})
		},
		detail: say("Your plan is a carry, a move and a carry."),
		hint: func(l i18n.Language) string {
			return l.Say("Each carry takes {moves}.", i18n.Values{"moves": puzzle.SayMoves(l, carry)})
		},
		setUp: func() { c.setUp(withPlan(plan.Classic, j, plan.Classic.Solution())) },
	}
	// The ways in which people go on from 1, 3, 7.
	counts := []uint64{total, 2 * carry, total + 1, 3 * carry}
	if j.Disks > 4 {
		counts[3] = carry + 1
	}
	slices.Sort(counts)
	for _, count := range counts {
		a := answer{Choice: labelled(func(l i18n.Language) string { return i18n.Number(l, count) })}
		a.told = say("Count both carries, and the one move between them.")
		if count == total {
			a.right = true
			a.told = func(l i18n.Language) string {
				return l.Say("Yes: {disks} take {moves}.", i18n.Values{"disks": puzzle.SayDisks(l, j.Disks), "moves": puzzle.SayMoves(l, total)})
			}
			a.more = func(l i18n.Language) string {
				return l.Say("Carry, move, carry: {count} + 1 + {count} = {sum}.",
					i18n.Values{"count": i18n.Number(l, carry), "sum": i18n.Number(l, total)})
			}
			a.play = func() { c.start(float64(total) / 4) }
		}
		q.answers = append(q.answers, a)
	}
	q.show = func(p *Page, given *answer) {
		table := Table{Moves: make([]*big.Int, j.Disks)}
		for disks := 1; disks <= j.Disks; disks++ {
			if disks < j.Disks || given != nil && given.right {
				table.Moves[disks-1] = movesFor(disks)
			}
		}
		p.Cards = []Card{table, planCard(plan.Classic.Solution())}
		p.Board.Caption = c.movesMade()
	}
	return q
}

// movesMade counts them for the board's caption, once there are any.
func (c *Course) movesMade() Text {
	moves := c.Now.Moves
	if moves.Sign() == 0 {
		return nil
	}
	return func(l i18n.Language) string { return puzzle.SayMoves(l, moves) }
}

func howLong(_ *Course, j plan.Job) question {
	total := movesFor(j.Disks)
	seconds, _ := total.Float64()
	longer := func(l i18n.Language) string {
		return l.Say("Longer still: {time}!", i18n.Values{"time": i18n.Duration(l, seconds)})
	}
	yes := func(l i18n.Language) string {
		return l.Say("Yes: {time}!", i18n.Values{"time": i18n.Duration(l, seconds)})
	}
	moves := func(l i18n.Language) string {
		return l.Say("That is {moves}.", i18n.Values{"moves": puzzle.SayMoves(l, total)})
	}
	return question{
		ask: func(l i18n.Language) string {
			return l.Say("How long would {disks} take?", i18n.Values{"disks": puzzle.SayDisks(l, j.Disks)})
		},
		detail: say("Say that you make one move every second."),
		hint:   say("Nobody expects you to know, so choose any answer."),
		guess:  true,
		answers: []answer{
			{Choice: labelled(say("Some days")), told: longer, more: moves}, // This and the next two are answers, on buttons.
			{Choice: labelled(say("Hundreds of years")), told: longer, more: moves},
			{Choice: labelled(say("Billions of years")), right: true, told: yes, more: moves},
		},
	}
}
