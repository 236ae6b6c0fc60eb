package stage

import (
	"time"

	"hanoi/internal/puzzle"
	"hanoi/sprite"
)

// troupe is the sprites. They only ever catch up with the game's position.
type troupe struct {
	disks []*sprite.Disk
	// The last flight carried disks 1 to flier as a block, or else flier alone.
	flier int
	block bool
}

func newTroupe(p puzzle.Position, board sprite.Board) troupe {
	var t troupe
	for index := 1; index <= p.Disks(); index++ {
		t.disks = append(t.disks, sprite.New(index, p.Disks(), board, p.PegOf(index)))
	}
	t.settle(p, 0)
	return t
}

func (t *troupe) disk(index int) *sprite.Disk { return t.disks[index-1] }

// settle puts every disk but one, if any, where a position has it.
func (t *troupe) settle(p puzzle.Position, except int) {
	t.flier, t.block = 0, false
	for index := 1; index <= len(t.disks); index++ {
		if index != except {
			t.disk(index).GoTo(p.PegOf(index), puzzle.Level(p, index))
		}
	}
}

// glide sends one disk from wherever it is to its place in a position.
func (t *troupe) glide(p puzzle.Position, index int, duration time.Duration) {
	t.settle(p, index)
	t.flier = index
	t.disk(index).Glide(p.PegOf(index), puzzle.Level(p, index), duration)
}

// follow shows a change of position: as a flight if one disk or one tower of the
// smallest disks moved, and otherwise at once.
func (t *troupe) follow(before, after puzzle.Position, duration time.Duration) {
	largest := before.Disks()
	for largest > 0 && before.PegOf(largest) == after.PegOf(largest) {
		largest--
	}
	if largest == 0 {
		return
	}
	from, to := before.PegOf(largest), after.PegOf(largest)
	moved, _ := puzzle.Apply(before, puzzle.Move{From: from, To: to})
	block := before == puzzle.Restack(after, largest, from) && after == puzzle.Restack(before, largest, to)
	if moved != after && !block {
		t.settle(after, 0)
		return
	}
	if moved != after {
		duration *= 2 // a block stands for more, so it gets a longer look
	}
	t.settle(before, 0)
	t.glide(after, largest, duration)
	t.block = block
}

func (t *troupe) flying() bool { return t.flier > 0 && t.disk(t.flier).Moving() }

func (t *troupe) moving() bool {
	for _, d := range t.disks {
		if d.Moving() {
			return true
		}
	}
	return false
}

// rides reports whether a disk is being carried on the flier.
func (t *troupe) rides(index int) bool { return t.block && index < t.flier && t.flying() }

// advance lets time pass, and returns what is left of it once all have landed.
func (t *troupe) advance(elapsed time.Duration) time.Duration {
	spare := elapsed
	for _, d := range t.disks {
		spare = min(spare, d.Advance(elapsed))
	}
	return spare
}
