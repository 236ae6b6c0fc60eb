package play

import (
	"hanoi/internal/game"
	"hanoi/internal/puzzle"
)

// LacksTable returns the number of disks for which a search of every position
// would make the score and the hints exact, if there is one to be made.
func (p *Player) LacksTable() (disks int, lacks bool) {
	disks = p.board.game.Position().Disks()
	return disks, disks <= puzzle.MostSearched && !p.knowsDistances()
}

// UseTable takes the outcome of such a search.
func (p *Player) UseTable(table *puzzle.Table) { p.scorer.Table = table }

// knowsDistances reports whether the fewest moves are known from every position of the puzzle.
func (p *Player) knowsDistances() bool {
	return p.scorer.Table.Covers(p.board.game.Puzzle().Rules, p.board.game.Position().Disks())
}

// showHint shows the best move, and why.
func (p *Player) showHint() {
	p.interrupt()
	best := p.revealBest()
	p.show(hintFor(best, p.board.game.Puzzle(), p.board.game.Position()))
}

// hintFor works out why a move is the best from a position.
func hintFor(best puzzle.Move, of game.Puzzle, at puzzle.Position) Hinted {
	largest := puzzle.LargestDifferent(at, of.Goal)
	aim := puzzle.Move{Disk: largest, From: at.PegOf(largest), To: of.Goal.PegOf(largest)}
	goesRound := of.HasScatteredGoal() && puzzle.MovesTwice(at, of.Goal)
	if goesRound || !of.Rules.Allows(aim.From, aim.To) {
		aim.To = puzzle.Third(aim.From, aim.To)
	}
	hint := Hinted{Move: best, Aim: aim}
	if of.Rules == puzzle.Classic {
		wanted := puzzle.Third(aim.From, aim.To)
		for disk := largest - 1; disk > best.Disk; disk-- {
			if at.PegOf(disk) != wanted {
				hint.Frees = disk
				wanted = puzzle.Third(at.PegOf(disk), wanted)
			}
		}
	}
	return hint
}

// revealBest returns the best move, after which this attempt can set no record.
func (p *Player) revealBest() puzzle.Move {
	best, found := p.scorer.Best(p.board.game)
	if found {
		p.board.game.Hinted = true
		p.restarted = false
		p.emit(Edited{})
	}
	return best
}

// showFirstWaste goes to just before the first wasted move. It needs knowsDistances.
func (p *Player) showFirstWaste() {
	p.jump(func() {
		p.board.shown().seek(p.board.game.Moves()) // which brings back the rest of a list
		waste, found := p.scorer.FirstWaste(p.board.game)
		if !found {
			p.show(NoWaste{})
			return
		}
		p.board.game.Seek(waste.Before)
		p.show(FoundWaste{plus(waste.Before, 1), waste.Move, p.revealBest()})
	})
}
