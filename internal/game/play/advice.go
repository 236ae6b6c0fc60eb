package play

import "hanoi/internal/puzzle"

// LacksTable returns the number of disks for which a search of every position
// would make the score and the hints exact, if there is one to be made.
func (p *Player) LacksTable() (disks int, lacks bool) {
	disks = p.game.Position().Disks()
	return disks, disks <= puzzle.MostSearched && !p.knowsDistances()
}

// UseTable takes the outcome of such a search.
func (p *Player) UseTable(table *puzzle.Table) { p.scorer.Table = table }

// knowsDistances reports whether the fewest moves are known from every position of the puzzle.
func (p *Player) knowsDistances() bool {
	return p.scorer.Table.Covers(p.game.Puzzle().Rules, p.game.Position().Disks())
}

// showHint shows the best move, and why.
func (p *Player) showHint() {
	p.interrupt()
	at := p.game.Position()
	rules := p.game.Puzzle().Rules
	target := p.game.Puzzle().Goal
	largest := puzzle.LargestDifferent(at, target)
	goal := target.PegOf(largest)
	aim := puzzle.Move{Disk: largest, From: at.PegOf(largest), To: goal}
	if !rules.Allows(aim.From, goal) || p.game.Puzzle().HasScatteredGoal() && puzzle.MovesTwice(at, target) {
		aim.To = puzzle.Third(aim.From, goal)
	}
	hint := Hinted{Move: p.revealBest(), Aim: aim}
	if rules == puzzle.Classic {
		wanted := puzzle.Third(aim.From, aim.To)
		for disk := largest - 1; disk > hint.Move.Disk; disk-- {
			if at.PegOf(disk) != wanted {
				hint.Frees = disk
				wanted = puzzle.Third(at.PegOf(disk), wanted)
			}
		}
	}
	p.show(hint)
}

// revealBest returns the best move, after which this attempt can set no record.
func (p *Player) revealBest() puzzle.Move {
	best, found := p.scorer.Best(p.game)
	if found {
		p.game.Hinted = true
		p.restarted = false
		p.emit(Edited{})
	}
	return best
}

// showFirstWaste goes to just before the first wasted move. It needs knowsDistances.
func (p *Player) showFirstWaste() {
	p.jump(func() {
		p.shown().seek(p.game.Moves()) // which brings back the rest of a list
		waste, found := p.scorer.FirstWaste(p.game)
		if !found {
			p.show(NoWaste{})
			return
		}
		p.game.Seek(waste.Before)
		p.show(FoundWaste{plus(waste.Before, 1), waste.Move, p.revealBest()})
	})
}
