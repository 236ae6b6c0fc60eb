package store

import (
	"cmp"
	"math/big"
	"slices"
	"strings"
	"time"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// maxGames is how many casual games are kept.
const maxGames = 10

// Summary is what a list shows of a game, a procedure or a challenge.
type Summary struct {
	Name     Name
	Category Category
	Rules    puzzle.Rules
	Start    puzzle.Position
	Goal     puzzle.Position
	Moves    *big.Int
	Solved   bool
	Saved    time.Time // zero if its file does not say

	OwnProcedure bool
	Lesson       int                // in which it was written, or 0
	Program      *procedure.Program // only Procedures is sure to fill it in
}

// entry is a file's head under its name.
type entry struct {
	head
	name Name
}

func (e entry) category() Category {
	if e.isOldProcedure() {
		return Procedure
	}
	category, _ := e.name.category()
	return category
}

func (e entry) summary() Summary {
	return Summary{
		Name: e.name, Category: e.category(), Rules: e.Rules, Start: e.Start, Goal: e.Goal,
		Moves: e.Cursor, Solved: e.Solved, Saved: e.saved.Local(),
		OwnProcedure: e.Program != nil || e.code != nil, Lesson: e.lesson, Program: e.Program,
	}
}

// Saved lists every procedure and challenge and the ten most recent games, newest first,
// as they are stored now or wait to be. It reads only the files' heads.
func (s *Store) Saved() []Summary {
	waiting := s.snapshot().games // first, so that a game being written is seen on one side
	var entries []entry
	for _, save := range slices.Backward(waiting) {
		entries = append(entries, entry{save.head, save.hold.currentName()})
	}
	entries = append(entries, s.stored()...)

	var all []Summary
	listed := map[Name]bool{}
	games := 0
	for _, e := range entries {
		isGame := e.category() == CasualGame
		if listed[e.name] || isGame && games == maxGames {
			continue
		}
		if isGame {
			games++
		}
		listed[e.name] = true
		all = append(all, e.summary())
	}
	return all
}

func (s *Store) savedIn(category Category) []Summary {
	return slices.DeleteFunc(s.Saved(), func(saved Summary) bool { return saved.Category != category })
}

// Games lists the ten most recent casual games, newest first.
func (s *Store) Games() []Summary { return s.savedIn(CasualGame) }

// Challenges lists the attempts at challenges, newest first.
func (s *Store) Challenges() []Summary { return s.savedIn(Challenge) }

// Procedures lists them newest first, each with its Program.
func (s *Store) Procedures() []Summary {
	var procedures []Summary
	for _, saved := range s.savedIn(Procedure) {
		if saved.Program == nil {
			h, _, _ := file[head]{kind: gameKind, name: saved.Name.file(), decode: decodeHeadAndProgram}.load(s)
			saved.Program = h.Program
		}
		if saved.Program != nil {
			procedures = append(procedures, saved)
		}
	}
	return procedures
}

// stored returns all that have a sound head, newest first.
func (s *Store) stored() []entry {
	var entries []entry
	for _, file := range s.shelf.names() {
		if name, isText := strings.CutSuffix(file, ".txt"); isText && Name(name).ours() {
			if h, ok := s.readHead(Name(name)); ok {
				entries = append(entries, entry{h, Name(name)})
			}
		}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(b.order, a.order), b.saved.Compare(a.saved), cmp.Compare(a.name, b.name))
	})
	return entries
}

func (s *Store) readHead(name Name) (h head, ok bool) {
	var d document
	data, err := s.shelf.read(name.file(), headSize)
	if err == nil {
		d, err = unwrapHead(gameKind, data)
	}
	if err == nil {
		h, err = decodeHead(d)
	}
	mayHaveCode := d.version == 2 && !h.whole && h.code == nil
	switch {
	case err == errNewer:
		s.problems.read(name.file(), &Problem{Kind: Newer, File: name.file()})
		return h, false
	case err != nil, mayHaveCode: // only the whole file can tell
		g, data, _ := gameFile(name).load(s)
		if g == nil {
			return h, false
		}
		h = headOf(data)
		h.Solved = g.Finished()
	}
	return h, true
}

// headOf takes a file that has just loaded, and so cannot fail.
func headOf(data []byte) head {
	d, _ := unwrap(gameKind, data)
	h, _ := decodeHead(d)
	return h
}

// prune removes the casual games past a number, but only what loads whole.
func (s *Store) prune(entries []entry, keep int) {
	games := slices.DeleteFunc(entries, func(e entry) bool { return e.category() != CasualGame })
	for _, e := range games[min(len(games), keep):] {
		if g, _, _ := gameFile(e.name).load(s); g != nil {
			_ = s.shelf.remove(e.name.file()) // the next save prunes again
		}
	}
}
