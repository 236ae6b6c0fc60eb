package course

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/internal/puzzle/triangle"
)

// Text is a sentence or a label that is translated where it is shown. Nil says nothing.
type Text func(i18n.Language) string

// In returns the text in a language.
func (t Text) In(l i18n.Language) string {
	if t == nil {
		return ""
	}
	return t(l)
}

func say(phrase i18n.Phrase, values ...i18n.Values) Text {
	return func(l i18n.Language) string { return phrase.In(l, values...) }
}

// Mood says whether a sentence tells of a right answer or a wrong one.
type Mood uint8

// The moods.
const (
	Neutral Mood = iota
	Right
	Wrong
)

// Page is all that a lesson has on show.
type Page struct {
	Headline, Detail Text // the question or the news, and a smaller line under it
	Mood, DetailMood Mood
	Story            bool // the detail is what the game itself says of the last move
	Choices          []Choice
	Hint             func() // never nil in a page that the Course returns
	Passed           bool   // the step is done

	Board Board
	Cards []Card // beside the board, from the top

	// Own is the pupil's own procedure with its puzzle, once they have begun to write it.
	Own *game.Puzzle
}

// Choice is an answer, or a way on. It looks like its Word or its Block if it has one, and else like a button.
type Choice struct {
	Label Text
	Word  plan.Word // a peg's name is offered under that peg
	Block plan.Block
	Do    func()

	Answer  bool // it is one of several, so its number is its key
	Primary bool // the way on, which Space takes
	Quiet   bool // though it is the way on, it does not stand out: there is something else to do first
	Tried   bool // it was wrong
}

// Board is what the board shows beside the game, and what it lets the pupil do.
type Board struct {
	Plays, Carries bool             // the pupil moves disks; whole towers too
	Bundle         int              // a tower that is taken as one where its disks are too thin to aim at
	Demo           *puzzle.Move     // for a hand to show
	ChoosePeg      func(puzzle.Peg) // if the answer is a peg
	Movable        int              // a disk that can be taken to that peg, with those above it, or 0
	Touched        func()           // is told of a press on the board, or on a name, that is no answer and no move
	Roles          bool             // the pegs wear the running call's parameters
	Named          bool             // there is room for the pegs' names
	Names          *plan.Job        // whose names they wear, if any
	Mark           Mark
	Caption        Text
	NoFlag         bool // the task is not to reach it
	Idle           bool // nothing happens on it, so a small window may leave it out
	Cheers         bool // a win gets confetti, whoever made it
}

// Mark is a ring around the disks First to Last, with a label. There is none if Last is 0.
type Mark struct {
	First, Last int
	Label       Text
}

// Card is a picture beside the board. A lesson that needs a new kind adds a type here, and its view.
type Card interface{ card() }

type (
	// Log has a block for each drag.
	Log struct{ Entries []Entry }

	// Examples are the pupil's blocks for two towers, side by side.
	Examples struct {
		Jobs []plan.Job
		Lit  *plan.Place // among the three blocks of each
	}

	// Plan is the blocks under their heading.
	Plan struct {
		Title   i18n.Phrase
		Heading plan.Block
		Blocks  plan.Plan
		Ring    *plan.Place // the slot that a word would fill, or the selected block
		Wrong   bool        // what is ringed is at fault
		Runs    bool        // there is room for the next two
		Ticked  int         // so many blocks have been done
		Lit     int         // the block that comes next, from 1
		Editor  Editor      // nil unless the pupil may change it
	}

	// Pile is the unfinished jobs, from the bottom.
	Pile struct {
		Jobs    []Waiting
		Room    int  // the most that there will be
		Ticks   bool // each shows how far it has got
		Endless bool // more come, for ever
	}

	// Table has the fewest moves for 1 disk, 2 disks and so on. Nil is the one that is asked for.
	Table struct{ Moves []*big.Int }

	// Listing is a procedure as text.
	Listing struct {
		Title   i18n.Phrase
		Program *procedure.Program
		Running bool // it is the one on the board, so its line is lit
		Line    int  // that the question is about
	}

	// Map is the map of the game on the board. While the pupil may move, pressing a dot does so too.
	Map struct{ Lit []triangle.Triangle }

	// Counter is a number of moves in binary, with a digit for each disk.
	Counter struct {
		Disks  int
		Count  uint64
		Lit    int  // the disk whose digit is ringed, or 0
		Hidden bool // it is what is asked for
	}

	// Stack is the calls of the procedure on the board.
	Stack struct{}
)

func (Log) card()      {}
func (Examples) card() {}
func (Plan) card()     {}
func (Pile) card()     {}
func (Table) card()    {}
func (Listing) card()  {}
func (Stack) card()    {}
func (Map) card()      {}
func (Counter) card()  {}

// Digits returns them from the largest disk's.
func (c Counter) Digits() []string {
	if c.Hidden {
		return slices.Repeat([]string{"?"}, c.Disks)
	}
	return strings.Split(fmt.Sprintf("%0*b", c.Disks, c.Count), "")
}

// Entry is a row of the log.
type Entry struct {
	Job    plan.Job // for a single move, its disk and its pegs
	Block  plan.Block
	Moves  *big.Int
	Depth  int
	Unfold func() // nil unless it can be opened or closed now
	Open   bool
}

// Waiting is a job on the pile.
type Waiting struct {
	plan.Job
	Done int // how many of its three big moves
}

// Editor changes a plan. What cannot be done changes nothing.
type Editor interface {
	Select(plan.Place)
	Fill(plan.Place, plan.Word)
	Add(kind plan.Kind, index int)
	Move(from, to int)
	Remove(index int)
	Undo()
	CanUndo() bool
	StartAgain()
}

// PlanCard returns the plan that is on the page, if one is.
func (p Page) PlanCard() (Plan, bool) {
	for _, card := range p.Cards {
		if found, isPlan := card.(Plan); isPlan {
			return found, true
		}
	}
	return Plan{}, false
}

func button(label Text, do func()) Choice { return Choice{Label: label, Do: do} }

func wayOn(label Text, do func()) Choice { return Choice{Label: label, Do: do, Primary: true} }
