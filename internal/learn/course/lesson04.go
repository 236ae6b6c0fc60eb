package course

import (
	"math/big"
	"slices"
	"strconv"

	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

// firstTowers returns the two that the pupil carries here, and compares in the next lesson.
func firstTowers() []plan.Job {
	return []plan.Job{job(4, puzzle.A, puzzle.C), job(7, puzzle.B, puzzle.A)}
}

func threeBigMoves() Lesson {
	return Lesson{"Three big moves", []step{
		threeDrags{job: firstTowers()[0], guided: true},
		threeDrags{job: firstTowers()[1], unfold: true},
		threeDrags{job: job(20, puzzle.C, puzzle.B)},
	}}
}

// threeDrags is a step in which a tower is brought home by a carry, a move and a carry.
type threeDrags struct {
	job    plan.Job
	guided bool // a hand shows the first drag
	unfold bool // and then a carry has to be opened
}

type dragging struct {
	*Course
	threeDrags
	log   []Entry
	mood  Mood
	helps int // misses and hints
}

func (t threeDrags) begin(c *Course) activity {
	c.setUp(tower(t.job))
	return &dragging{Course: c, threeDrags: t}
}

func movesFor(disks int) *big.Int { return new(big.Int).SetUint64(puzzle.TowerMoves(disks)) }

// entryFor returns the row for a move of one disk, or for a carry of the tower on it.
func entryFor(kind plan.Kind, move puzzle.Move) Entry {
	j := job(move.Disk, move.From, move.To)
	e := Entry{Job: j, Block: j.Block(), Moves: movesFor(move.Disk)}
	if kind == plan.Move || move.Disk == 1 {
		e.Block.Kind = plan.Move
		e.Moves = big.NewInt(1)
	}
	return e
}

// wanted returns the right move for one of the three drags.
func (d *dragging) wanted(drag int) puzzle.Move { return d.job.Move(bigMoves()[drag]) }

func (d *dragging) hear(e play.Event) {
	played, isMove := e.(play.Played)
	if !isMove || d.mood != Neutral {
		return
	}
	kind := plan.Move
	if played.Moves.Cmp(big.NewInt(1)) > 0 {
		kind = plan.Carry
	}
	d.log = append(d.log, entryFor(kind, played.Move))
	switch {
	case played.Move != d.wanted(len(d.log)-1):
		d.mood = Wrong
		d.helps++
	case len(d.log) == len(bigMoves()):
		d.mood = Right
		if !d.unfold {
			d.pass()
		}
	}
}

// toggle shows a carry's own three blocks under it, or hides them.
func (d *dragging) toggle(row int) {
	e := &d.log[row]
	e.Open = !e.Open
	if !e.Open {
		end := row + 1
		for end < len(d.log) && d.log[end].Depth > e.Depth {
			end++
		}
		d.log = slices.Delete(d.log, row+1, end)
		return
	}
	var inner []Entry
	for _, b := range bigMoves() {
		entry := entryFor(b.Kind, e.Job.Move(b))
		entry.Depth = e.Depth + 1
		inner = append(inner, entry)
	}
	d.log = slices.Insert(d.log, row+1, inner...)
	d.pass()
}

func (d *dragging) takeBack() {
	d.log = d.log[:len(d.log)-1]
	d.mood = Neutral
	d.Send(play.Undo)
}

func (d *dragging) page() Page {
	log := Log{slices.Clone(d.log)}
	for row, e := range log.Entries {
		if e.Block.Kind == plan.Carry && d.mood == Right {
			log.Entries[row].Unfold = func() { d.toggle(row) }
		}
	}
	p := Page{Mood: d.mood, Cards: []Card{log}, Board: Board{Carries: true}}
	switch {
	case d.mood == Right && !d.passed:
		p.Headline = say("Solved! But what is inside a carry?")
		p.Detail = say("Press one of the carry blocks to open it.")
		p.Mood = Neutral
		p.Hint = func() { d.toggle(0) }
	case d.mood == Right && d.unfold:
		p.Headline = say("A carry is just three smaller blocks!")
		p.Detail = say("Those open too, right down to single moves.")
		p.Choices = []Choice{d.next()}
	case d.mood == Right:
		p.Headline = func(l i18n.Language) string {
			return l.Say("Three drags did the work of {moves}!", i18n.Values{"moves": puzzle.SayMoves(l, movesFor(d.job.Disks))})
		}
		p.Choices = []Choice{d.next()}
	case d.mood == Wrong:
		p.Headline = d.blame()
		p.Detail = d.advice(len(d.log) - 1)
		p.Choices = []Choice{wayOn(say("Take it back"), d.takeBack)}
	default:
		d.ask(&p)
	}
	return p
}

func (d *dragging) ask(p *Page) {
	drag := len(d.log)
	n := d.job.Disks
	switch {
	case drag == 1:
		p.Headline = say("Now move the largest disk to the flag.")
		p.Board.Mark = Mark{First: n, Last: n}
	case drag == 2:
		p.Headline = say("Now carry the smaller disks on top of it.")
		p.Board.Mark = Mark{First: 1, Last: n - 1}
	case d.guided:
		p.Headline = say("Drag disk 3 to peg B. The disks above come along.")
		p.Detail = say("You can move 3 disks already. Now one drag does it for you.")
		p.Board.Mark = Mark{First: 1, Last: n - 1}
		p.Board.Demo = new(d.wanted(0))
	default:
		p.Headline = say("Bring all the disks to the flag in three drags.")
		p.Detail = say("First carry the smaller disks out of the way.")
	}
	p.Board.Plays = true
	p.Board.Bundle = d.job.Disks - 1
	p.Hint = func() {
		d.helps++
		d.Send(play.Forget)
	}
	saysItAll := len(d.log) == 1 // the headline does, so only a hand can help
	if d.Now.Note != nil {
		p.Story = true
	} else if d.helps > 0 && !saysItAll {
		p.Detail = d.advice(len(d.log))
	}
	if d.helps > 2 || d.helps > 0 && saysItAll {
		p.Board.Demo = new(d.wanted(len(d.log)))
	}
}

// blame says what was wrong with the last drag.
func (d *dragging) blame() Text {
	last := len(d.log) - 1
	did := d.log[last]
	switch {
	case did.Block.Kind == plan.Carry && did.Job.Disks == d.job.Disks:
		return say("Too easy! Leave the largest disk behind.")
	case did.Job.Disks != d.wanted(last).Disk:
		return say("Disk {number} is not the one to take.", i18n.Values{"number": strconv.Itoa(did.Job.Disks)})
	case last == 0:
		return say("Now the largest disk cannot reach the flag.")
	}
	return say("Peg {to} is not the right place.", i18n.Values{"to": did.Job.To.String()})
}

// advice is about one of the three drags. From the second miss on it gives a carry away.
func (d *dragging) advice(drag int) Text {
	block := bigMoves()[drag]
	move := d.wanted(drag)
	if block.Kind == plan.Carry && d.helps > 1 {
		return say("Take hold of disk {smaller}, and carry it to {to}.", i18n.Values{"smaller": strconv.Itoa(move.Disk), "to": move.To.String()})
	}
	return adviceFor(block, plan.To, drag == len(bigMoves())-1)
}
