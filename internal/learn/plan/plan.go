// Package plan is the procedure of the lessons: a short list of blocks that read as sentences,
// such as "carry n−1 from start to spare".
//
// A Block has up to three slots, and each holds a Word or is empty. A Job gives the words their
// values: n is its number of disks, and start, goal and spare are its pegs. Program turns a plan
// into our notation, so that it is run, judged, saved and sent like any other procedure.
// FirstFault says where a plan that fails should be changed.
package plan

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// Word is what a slot holds, as our notation writes it: a name, a number or a peg's letter.
type Word string

// The names.
const (
	Empty    Word = ""
	N        Word = "n"
	OneFewer Word = "n-1"
	OneMore  Word = "n+1"
	Start    Word = "start"
	Spare    Word = "spare"
	Goal     Word = "goal"
)

// Number returns the word for a number.
func Number(n int) Word { return Word(strconv.Itoa(n)) }

// Letter returns the word for one particular peg.
func Letter(peg puzzle.Peg) Word { return Word(peg.String()) }

// PegNames returns the words that stand for pegs.
func PegNames() []Word { return []Word{Start, Spare, Goal} }

// In returns the word as a pupil reads it.
func (w Word) In(l i18n.Language) string {
	switch w {
	case Start:
		return l.Say("start") // The name of the peg on which a tower stands. A short noun.
	case Spare:
		return l.Say("spare") // The name of the third peg. A short noun.
	case Goal:
		return l.Say("goal") // The name of the peg to which a tower must go. A short noun.
	case OneFewer:
		return "n − 1"
	case OneMore:
		return "n + 1"
	}
	return strings.Replace(string(w), "-", "−", 1)
}

// Kind is what a block does.
type Kind string

// The kinds. A Heading stands over a plan, and is no part of it.
const (
	Stop    Kind = "stop"
	Carry   Kind = "carry"
	Move    Kind = "move"
	Heading Kind = "heading"
)

// Sentence returns the words of such a block, with a placeholder for each slot.
func (k Kind) Sentence() i18n.Phrase {
	switch k {
	case Stop:
		return "if n = {disks} then stop" // This and the next three are blocks, and must be very short. {disks} is a number, or n.
	case Carry:
		return "carry {disks} from {from} to {to}" // To carry is to bring a whole tower somewhere.
	case Move:
		return "move disk {disks} from {from} to {to}"
	}
	return "how to carry {disks} from {from} to {to}" // Heads a plan.
}

// Name returns the one word by which such a block is known.
func (k Kind) Name() i18n.Phrase {
	switch k {
	case Stop:
		return "stop" // A block that ends a job.
	case Move:
		return "move"
	}
	return "carry" // A block that moves a whole tower; a verb.
}

// Slots returns those that such a block has.
func (k Kind) Slots() []Slot {
	if k == Stop {
		return []Slot{Disks}
	}
	return []Slot{Disks, From, To}
}

// Slot is a place for a word in a block.
type Slot int

// The slots. Whole stands for the block itself.
const (
	Whole Slot = iota - 1
	Disks
	From
	To
)

// Placeholder returns the slot's name in a Sentence.
func (s Slot) Placeholder() string { return [...]string{"disks", "from", "to"}[s] }

// Block is one sentence of a plan.
type Block struct {
	Kind  Kind
	Words [3]Word // by Slot
}

// NewBlock returns a block with its first slots filled.
func NewBlock(kind Kind, words ...Word) Block {
	b := Block{Kind: kind}
	copy(b.Words[:], words)
	return b
}

// In reads the block out.
func (b Block) In(l i18n.Language) string {
	values := i18n.Values{}
	for _, slot := range b.Kind.Slots() {
		values[slot.Placeholder()] = b.Words[slot].In(l)
		if b.Words[slot] == Empty {
			values[slot.Placeholder()] = l.Say("blank") // Spoken for a slot of a block that is yet to be filled.
		}
	}
	return b.Kind.Sentence().In(l, values)
}

// Filled reports whether no slot is empty.
func (b Block) Filled() bool { return !slices.Contains(b.Words[:len(b.Kind.Slots())], Empty) }

// Choices returns the words that a slot of such a block can be given.
func (k Kind) Choices(slot Slot) []Word {
	switch {
	case slot != Disks:
		return PegNames()
	case k == Stop:
		return []Word{Number(2), Number(1), Number(0)}
	}
	return []Word{OneMore, N, OneFewer}
}

// Plan is the blocks, from the top. Its methods return a changed copy.
type Plan []Block

// MostBlocks is one more than the longest plan needs.
const MostBlocks = 7

// Place is a slot of a plan, or a whole block.
type Place struct {
	Block int
	Slot  Slot
}

// With returns the plan with a word in a slot.
func (p Plan) With(at Place, word Word) Plan {
	p = slices.Clone(p)
	p[at.Block].Words[at.Slot] = word
	return p
}

// Emptied returns the plan with no word in one of its blocks.
func (p Plan) Emptied(index int) Plan {
	return p.Without(index).Inserted(index, NewBlock(p[index].Kind))
}

// Inserted returns the plan with another block, which gets an index.
func (p Plan) Inserted(index int, b Block) Plan { return slices.Insert(slices.Clone(p), index, b) }

// Without returns the plan less one block.
func (p Plan) Without(index int) Plan { return slices.Delete(slices.Clone(p), index, index+1) }

// Places returns all the slots, in the order of reading.
func (p Plan) Places() (places []Place) {
	for i, b := range p {
		for _, slot := range b.Kind.Slots() {
			places = append(places, Place{i, slot})
		}
	}
	return places
}

// NextEmpty returns the first empty slot from a block on, or else the first of all.
func (p Plan) NextEmpty(from int) (Place, bool) {
	empty := slices.DeleteFunc(p.Places(), func(at Place) bool { return p[at.Block].Words[at.Slot] != Empty })
	if len(empty) == 0 {
		return Place{}, false
	}
	next := slices.IndexFunc(empty, func(at Place) bool { return at.Block >= from })
	return empty[max(next, 0)], true
}

// Index returns that of the first block of a kind, or −1.
func (p Plan) Index(kind Kind) int {
	return slices.IndexFunc(p, func(b Block) bool { return b.Kind == kind })
}

// CanAdd reports whether there is room for another block of a kind. A plan has only one stop.
func (p Plan) CanAdd(kind Kind) bool {
	return len(p) < MostBlocks && (kind != Stop || p.Index(Stop) < 0)
}
