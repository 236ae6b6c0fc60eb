// Package editor is any procedure while it is being written with blocks. It has no pixels.
//
// A Workshop holds the procedure as Rows, one for each block. An Edit changes a copy of it; the
// workshop then keeps the old version for Undo, judges every tower, and puts the smallest failure on the board.
//
// Every edit goes through the notation's text and back, so whatever can be built
// can also be run, saved and linked.
package editor

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"hanoi/internal/check/judge"
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/procedure/notation"
)

// The limits of what blocks can build. A file may have more.
const (
	MostRows       = 80
	MostDepth      = 3
	MostProcedures = 4
)

// Why an edit is refused.
var (
	ErrNoChange = errors.New("the edit changes nothing")
	ErrTooLarge = errors.New("past the limits of blocks")
	ErrNoSense  = errors.New("the block uses a name that its place lacks")
)

// Workshop follows the procedure of the game on the board.
type Workshop struct {
	Blocks   *procedure.Program // as it is shown, with its line numbers
	Rows     []Row
	Selected int // the row below which a new block goes

	Towers    []judge.Result   // element 0 is for 1 disk
	Diagnosis *judge.Diagnosis // once it has been asked for

	puzzle       game.Puzzle
	past, future []*procedure.Program // nil stands for ours
	send         func(play.Command)
}

// New returns a workshop that puts its procedure on the board through send. Let it Follow a puzzle first.
func New(send func(play.Command)) *Workshop { return &Workshop{send: send} }

// Follow takes up the puzzle on the board, if that has another procedure, rules or pegs.
func (w *Workshop) Follow(p game.Puzzle) {
	old := w.puzzle
	w.puzzle = p
	samePegs := p.GoalPeg() == old.GoalPeg() && p.Home() == old.Home()
	sameTask := p.Program == old.Program && p.Rules == old.Rules && samePegs
	if w.Blocks != nil && sameTask {
		return
	}
	if w.Blocks != nil && p.Program != old.Program {
		w.past = append(w.past, old.Program)
		w.future = nil
	}
	w.judge()
	w.Selected = w.Rows[0].Rows - 1
}

func (w *Workshop) judge() {
	p := w.puzzle
	w.Blocks = p.TowerProgram()
	if w.Editable() {
		w.Blocks = listing.In(listing.Blocks, w.Blocks)
	}
	w.Rows = Rows(w.Blocks)
	w.Diagnosis = nil
	w.Towers = judge.Towers(w.Blocks, p.Rules, p.Home(), p.GoalPeg())
	w.Selected = min(w.Selected, len(w.Rows)-1)
}

// Editable is false for a pupil's own source, which is only judged here.
func (w *Workshop) Editable() bool { return w.Blocks.Source == nil }

// Do makes an edit, or leaves all as it was and says why not.
func (w *Workshop) Do(e Edit) error {
	draft := listing.In(listing.Blocks, w.Blocks)
	selected, ok := e.apply(draft, Rows(draft))
	if _, adds := e.(AddProcedure); !ok && adds {
		return ErrTooLarge
	} else if !ok {
		return ErrNoChange
	}
	if rows := Rows(draft); len(rows) > max(MostRows, len(w.Rows)) || depth(rows) > max(MostDepth, depth(w.Rows)) {
		return ErrTooLarge
	}
	w.Selected = min(selected, len(w.Rows)-1)
	if slices.Equal(listing.In(listing.Blocks, draft).Lines, w.Blocks.Lines) {
		return ErrNoChange
	}
	program, err := notation.Parse([]byte(strings.Join(listing.In(listing.Pseudo, draft).Lines, "\n")))
	if err != nil {
		return ErrNoSense
	}
	w.Selected = selected
	w.Replace(program)
	return nil
}

// depth returns how deep the tests are nested.
func depth(rows []Row) (deepest int) {
	for _, r := range rows {
		if r.Opens() {
			deepest = max(deepest, r.Depth+1)
		}
	}
	return deepest
}

// Replace takes another program, or ours for nil, in a way that can be undone.
func (w *Workshop) Replace(program *procedure.Program) {
	w.past = append(w.past, w.puzzle.Program)
	w.future = nil
	w.take(program)
}

// Program returns the user's procedure, or nil for ours.
func (w *Workshop) Program() *procedure.Program { return w.puzzle.Program }

// CanUndo reports whether there is an earlier version.
func (w *Workshop) CanUndo() bool { return len(w.past) > 0 }

// CanRedo reports whether there is a later one.
func (w *Workshop) CanRedo() bool { return len(w.future) > 0 }

// Undo goes back one version.
func (w *Workshop) Undo() { w.travel(&w.past, &w.future) }

// Redo goes on one version.
func (w *Workshop) Redo() { w.travel(&w.future, &w.past) }

func (w *Workshop) travel(from, to *[]*procedure.Program) {
	if last := len(*from) - 1; last >= 0 {
		program := (*from)[last]
		*from = (*from)[:last]
		*to = append(*to, w.puzzle.Program)
		w.take(program)
	}
}

func (w *Workshop) take(program *procedure.Program) {
	w.puzzle.Program = program
	w.judge()
	w.ShowTelling()
}

// ShowTelling puts the smallest failure on the board, or else a tower that is worth watching.
func (w *Workshop) ShowTelling() {
	if telling := judge.Telling(w.Towers); telling.Verdict.Fails() {
		w.Show(telling.Start.Disks())
	} else {
		w.Show(max(w.puzzle.Start.Disks(), 3))
	}
}

// Show puts a tower on the board: as its run ends if that fails, and otherwise ready to run.
func (w *Workshop) Show(disks int) {
	result := w.Towers[disks-1]
	w.puzzle = w.puzzle.WithStart(result.Start)
	w.send(play.Rewrite{Program: w.puzzle.Program, Start: result.Start})
	if result.Verdict.Fails() {
		w.send(play.Scrub{Move: new(big.Int).Add(result.Moves, big.NewInt(1))})
	}
}

// Shown returns the verdict for the number of disks on the board.
func (w *Workshop) Shown() judge.Result { return w.Towers[w.puzzle.Start.Disks()-1] }

// Optimal reports whether every tower is solved in the fewest moves.
func (w *Workshop) Optimal() bool {
	return !slices.ContainsFunc(w.Towers, func(r judge.Result) bool { return r.Verdict != judge.Optimal })
}

// Diagnose returns the search for the line at fault, which may run beside the
// window. What that returns takes the answer in, unless there has been an edit since.
func (w *Workshop) Diagnose() (search func() (then func())) {
	program := w.Blocks
	telling := judge.Telling(w.Towers)
	return func() func() {
		d := judge.Explain(program, telling)
		return func() {
			if program == w.Blocks {
				w.Diagnosis = &d
				w.ShowTelling()
			}
		}
	}
}
