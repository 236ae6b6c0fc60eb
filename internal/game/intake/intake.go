// Package intake tells what a dropped file or a pasted text holds, and makes the
// command that puts it on the board.
package intake

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"

	"hanoi/internal/check/movelist"
	"hanoi/internal/check/source"
	"hanoi/internal/game"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// Reader reads for one window. Its errors are whole sentences. Its methods may
// take long, and may run beside the window.
type Reader struct {
	Language i18n.Language
	Puzzle   game.Puzzle      // on the board
	List     movelist.Options // what the flags of replay say about a list
	// Link opens a link as the command line would. Its error may be a say.BadParameter.
	Link func(link.Link) (Opened, error)
}

// Screen says which screen to open, if not the first.
type Screen struct {
	Learn, Predict, Challenge bool
	Lesson                    int // from 1; 0 for where the pupil left off
}

// Opened is what a link stands for.
type Opened struct {
	Game    *game.Game
	Screen  Screen
	Unknown []string // the names that meant nothing
}

// Arrival is what was read.
type Arrival struct {
	Command play.Command
	Screen  Screen
	Runs    bool   // it should play by itself
	Warning string // or empty
	News    string // to tell, or empty
}

// Opener opens a file. It may be slow.
type Opener func() (name string, file io.ReadCloser, err error)

// File reads a procedure or a list of moves, whichever its content is. Its error is a *Refusal.
func (r Reader) File(open Opener) (Arrival, error) { return r.read(open, r.programOrList) }

// NewVersion reads the file of the procedure on the board again, for the same puzzle. Its error is a *Refusal.
func (r Reader) NewVersion(open Opener) (Arrival, error) {
	return r.read(open, func(name string, head []byte, whole io.Reader) (Arrival, error) {
		program, err := r.readProgram(name, head, whole)
		if err != nil {
			return Arrival{}, err
		}
		p := r.Puzzle.WithProgram(program)
		return Arrival{Command: play.Begin{Game: game.New(p)}, News: reloadNotice(r.Language, i18n.Printable(name))}, nil
	})
}

// read hands a file's name, its head and the whole of it to a function.
func (r Reader) read(open Opener, take func(name string, head []byte, whole io.Reader) (Arrival, error)) (Arrival, error) {
	name, file, err := open()
	if err != nil {
		return Arrival{}, &Refusal{Name: i18n.Printable(name), Reason: explainOpenError(r.Language, err)}
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, source.HeadSize))
	if err != nil {
		return Arrival{}, &Refusal{Name: i18n.Printable(name), Reason: explainOpenError(r.Language, err)}
	}
	return take(name, head, io.MultiReader(bytes.NewReader(head), file))
}

func (r Reader) programOrList(name string, head []byte, whole io.Reader) (Arrival, error) {
	if source.Holds(name, head) {
		return r.program(name, head, whole)
	}
	return r.list(name, head, whole)
}

// Text reads a link, a position, the number of a move, a procedure or a list.
func (r Reader) Text(text string) (Arrival, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	trimmed := strings.TrimSpace(text)
	if l, isLink := link.Parse(trimmed); isLink {
		return r.link(l)
	}
	if move, isNumber := Number(r.Language, trimmed); isNumber {
		return Arrival{Command: play.GoTo{Move: move}}, nil
	}
	switch {
	case trimmed == "":
		return Arrival{}, errors.New(nothingToPaste.In(r.Language))
	case regexp.MustCompile(`^[A-Da-d]+$`).MatchString(trimmed):
		return r.position(trimmed)
	}
	head := []byte(text[:min(len(text), source.HeadSize)])
	if source.Holds("", head) {
		return r.program("", head, strings.NewReader(text))
	}
	arrival, err := r.list("", head, strings.NewReader(text))
	if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.Short == nil && !strings.Contains(trimmed, "\n") {
		return Arrival{}, errors.New(refusal.Reason) // a few stray words are no file to show
	}
	return arrival, err
}

func (r Reader) link(l link.Link) (Arrival, error) {
	o, err := r.Link(l)
	if err != nil {
		return Arrival{}, errors.New(explainBadLink(r.Language, err))
	}
	return Arrival{Command: play.Begin{Game: o.Game}, Screen: o.Screen, Warning: UnknownParametersWarning(r.Language, o.Unknown)}, nil
}

func (r Reader) position(letters string) (Arrival, error) {
	start, err := r.Puzzle.Rules.ParsePosition(letters)
	if err != nil {
		return Arrival{}, errors.New(explainBadPosition(r.Language, r.Puzzle.Rules))
	}
	return Arrival{Command: play.Begin{Game: game.New(r.Puzzle.WithStart(start))}}, nil
}

// program puts it on a tower of the board's size, between the pegs of its own call if it has one.
func (r Reader) program(name string, head []byte, whole io.Reader) (Arrival, error) {
	program, err := r.readProgram(name, head, whole)
	if err != nil {
		return Arrival{}, err
	}
	from, goal, hasOwnPegs := program.OwnPegs(r.Puzzle.Rules)
	if !hasOwnPegs {
		from = r.Puzzle.Home()
		goal = r.Puzzle.GoalPeg()
	}
	p := game.ToTower(r.Puzzle.Rules, puzzle.Tower(r.Puzzle.Start.Disks(), from), goal)
	p.Program = program
	return Arrival{Command: play.Begin{Game: game.New(p)}, Runs: true}, nil
}

func (r Reader) readProgram(name string, head []byte, whole io.Reader) (*procedure.Program, error) {
	program, err := source.Read(name, whole)
	if err == nil {
		return program, nil
	}
	lines := notation.Split(head)
	if refusal, ok := errors.AsType[*source.Error](err); ok && refusal.Lines != nil {
		lines = refusal.Lines // of a notebook, only its code
	}
	line, _ := source.RefusedLine(err)
	return nil, refuse(name, lines, line, source.SayRefused(r.Language, err))
}
