package course

import (
	"math/big"
	"slices"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// carry is a puzzle to win in three drags.
type carry struct {
	game.Puzzle
	unfold bool // and then a block has to be unfolded
}

type carrying struct {
	*Course
	carry
	log      []Entry
	mood     Mood
	unfolded bool
}

func (k carry) begin(c *Course) task {
	c.setUp(k.Puzzle)
	return &carrying{Course: c, carry: k}
}

// bigMoves returns the machine's three steps over a tower's outermost call.
func bigMoves(p game.Puzzle) (steps []Entry) {
	for machine := run(p); ; {
		before, made := machine.Position(), machine.BigMoves()
		if machine.Over(); machine.Position() == before {
			return steps
		}
		disk := machine.LastMove().Disk
		if machine.Last() == stackmachine.Returned {
			disk = machine.Returned().Disks
		}
		steps = append(steps, entry(puzzle.Move{Disk: disk, From: before.PegOf(disk), To: machine.Position().PegOf(disk)}, new(big.Int).Sub(machine.BigMoves(), made)))
	}
}

func entry(move puzzle.Move, moves *big.Int) Entry {
	return Entry{Move: move, Moves: moves, Tower: moves.Cmp(big.NewInt(1)) > 0}
}

func (k *carrying) hear(e play.Event) {
	played, is := e.(play.Played)
	if !is || k.mood != Asking {
		return
	}
	k.log = append(k.log, entry(played.Move, played.Moves))
	switch wanted := bigMoves(k.Puzzle); {
	case played.Move != wanted[len(k.log)-1].Move:
		k.mood = Wrong
		k.misses++
	case len(k.log) == len(wanted):
		if k.mood = Right; !k.unfold {
			k.pass()
		}
	}
}

// toggle shows a carried block's own three under it, or hides them.
func (k *carrying) toggle(i int) {
	e := &k.log[i]
	if e.Open = !e.Open; !e.Open {
		end := i + 1
		for end < len(k.log) && k.log[end].Depth > e.Depth {
			end++
		}
		k.log = slices.Delete(k.log, i+1, end)
		return
	}
	inner := bigMoves(tower(e.Move.Disk, e.Move.From, e.Move.To))
	for j := range inner {
		inner[j].Depth = e.Depth + 1
	}
	k.log, k.unfolded = slices.Insert(k.log, i+1, inner...), true
	k.pass()
}

func (k *carrying) page() Page {
	p := Page{Mood: k.mood, Panel: LogPanel, Entries: slices.Clone(k.log), Carries: true}
	for i, e := range p.Entries {
		if e.Tower && k.mood == Right {
			p.Entries[i].Unfold = func() { k.toggle(i) }
		}
	}
	switch {
	case k.mood == Right && k.unfold && !k.unfolded:
		p.Headline, p.Detail, p.Mood = Words{Key: "is-it-cheating"}, Words{Key: "unfold-one"}, Asking
	case k.mood == Right && k.unfolded:
		p.Headline, p.Detail, p.Choices = Words{Key: "unfolded"}, Words{Key: "down-to-one"}, []Choice{k.next()}
	case k.mood == Right:
		p.Headline, p.Choices = Words{Key: "three-drags", Count: k.Now.Moves}, []Choice{k.next()}
	case k.mood == Wrong:
		p.Headline, p.Detail = k.blame(), k.advice(len(k.log)-1)
		p.Choices = []Choice{way("take-back", func() {
			k.log, k.mood = k.log[:len(k.log)-1], Asking
			k.Send(play.Undo)
		})}
	default:
		p.Headline, p.Detail, p.Plays = about("carry-ask", k.Puzzle), Words{Key: "carry-how"}, true
		if p.Hint = func() { k.misses++ }; k.Now.Note != nil {
			p.Detail.Key = Story
		} else if k.misses > 0 {
			p.Detail = k.advice(len(k.log))
		}
		if k.misses > 2 {
			p.Demo = &bigMoves(k.Puzzle)[len(k.log)].Move
		}
	}
	return p
}

// blame says what was wrong with the last drag.
func (k *carrying) blame() Words {
	last := len(k.log) - 1
	did, wanted := k.log[last], bigMoves(k.Puzzle)[last].Move
	switch {
	case did.Tower && did.Move.Disk == k.Start.Disks():
		return Words{Key: "whole-puzzle"}
	case did.Move.Disk != wanted.Disk:
		return Words{Key: "other-disks", N: did.Move.Disk}
	}
	return Words{Key: "other-peg", To: did.Move.To}
}

// advice is about one of the three drags.
func (k *carrying) advice(drag int) Words {
	return about([][]string{{"first-help-1", "first-help-2"}, {"middle-help", "middle-help"}, {"last-help-1", "last-help-2"}}[drag][min(max(k.misses, 1), 2)-1], k.Puzzle)
}
