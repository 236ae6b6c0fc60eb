package play

import (
	"hanoi/internal/game"
	"hanoi/internal/procedure"
	"hanoi/stackmachine"
)

// board is the game that is being played, and knows where its next move comes from.
type board struct {
	game   *game.Game
	list   *List // that the game was made from, or nil
	lister game.Lister
	tower  *procedure.Program // as listed while the machine waits among scattered disks
}

// load takes another game.
func (b *board) load(g *game.Game, list *List) {
	b.game = g
	b.list = list
	b.listWith(b.lister)
}

// listWith changes how procedures are shown.
func (b *board) listWith(lister game.Lister) {
	b.lister = lister
	b.tower = b.game.Puzzle().TowerProgram()
	if lister != nil {
		b.tower = lister(b.tower)
		b.game.ListWith(lister)
	}
}

// fresh reports whether nothing has been done yet: no move, and no step of the machine.
func (b *board) fresh() bool {
	return b.game.Moves().Sign() == 0 && b.game.Plan().Last() == stackmachine.Nothing
}

// onList reports whether every move so far is the list's.
func (b *board) onList() bool {
	g := b.game
	return b.list != nil && g.Plan().Last() == stackmachine.Nothing && (g.Moves().Sign() == 0 || g.LastBy(game.Listed))
}

// shown returns the source that the panel shows. A list's end stops a seek, so
// the machine never takes over unasked.
func (b *board) shown() source {
	if b.onList() {
		return listed{b}
	}
	return machine{b.game}
}

// driver returns the source of the next move: at a list's end, the machine.
func (b *board) driver() source {
	if shown := b.shown(); shown.movesOn() {
		return shown
	}
	return machine{b.game}
}

// finished reports whether every disk is home, and the list or the procedure does nothing more.
func (b *board) finished() bool {
	if b.onList() && (b.list.Illegal || b.shown().movesOn()) {
		return false
	}
	return b.game.Finished()
}
