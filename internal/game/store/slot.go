package store

import (
	"crypto/sha256"
	"errors"
	"io/fs"
	"slices"
	"sync/atomic"
	"time"

	"hanoi/internal/game"
)

// Slot is this window's hold on one saved thing. The zero value is a casual game not yet saved.
// A slot belongs to one goroutine, which may drop or reset it while a save is pending.
type Slot struct {
	Category Category // must not change once it is saved
	Lesson   int      // in which a procedure was written, or 0
	hold     *hold
}

// Name returns "" until the game is saved. It changes if another window has
// changed the game, so that this window's had to be saved beside it.
func (slot *Slot) Name() Name {
	if slot.hold == nil {
		return ""
	}
	return slot.hold.currentName()
}

// hold is the part of a slot that is shared with the goroutine that writes.
type hold struct {
	name atomic.Pointer[Name]
	seen digest // of the file as last read or written; zero while the name is new
}

type digest = [sha256.Size]byte

func newHold(name Name, seen digest) *hold {
	h := &hold{seen: seen}
	h.name.Store(&name)
	return h
}

func (h *hold) currentName() Name { return *h.name.Load() }

// gameSave is a game that waits to be written.
type gameSave struct {
	head
	hold *hold
}

// Load opens something as it is stored now, or waits to be. A failure becomes a Problem.
func (s *Store) Load(name Name) (*game.Game, *Slot, bool) {
	category, ours := name.category()
	for _, save := range slices.Backward(s.snapshot().games) {
		if save.hold.currentName() == name {
			if g, err := game.Restore(save.Record); err == nil {
				return g, &Slot{category, save.lesson, save.hold}, true
			}
		}
	}
	problem := Problem{Kind: Missing, File: name.file()}
	if ours {
		g, data, p := gameFile(name).load(s)
		if g != nil {
			h := headOf(data)
			if h.isOldProcedure() { // the file is a game too, so a change to either is saved beside it
				return g, &Slot{Category: Procedure}, true
			}
			return g, &Slot{category, h.lesson, newHold(name, sha256.Sum256(data))}, true
		}
		if p != nil {
			problem = *p
		}
	}
	s.problems.repeat(problem)
	return nil, nil, false
}

// Sound reports whether something that is listed would load. A damaged file is set aside.
func (s *Store) Sound(name Name) bool {
	if slices.ContainsFunc(s.snapshot().games, func(save *gameSave) bool { return save.hold.currentName() == name }) {
		return true
	}
	data, err := s.shelf.read(name.file(), maxSize+1)
	s.mu.Lock()
	known := s.lastSound
	s.mu.Unlock()
	if err == nil && sha256.Sum256(data) == known {
		return true
	}
	g, data, _ := gameFile(name).load(s)
	if g == nil {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lastSound = sha256.Sum256(data)
	return true
}

// Save makes a record the slot's game, and the most recent. It returns at once.
func (s *Store) Save(slot *Slot, r game.Record) {
	if slot.hold == nil {
		slot.hold = newHold(newName(slot.Category), digest{})
	}
	save := &gameSave{head{Record: r, saved: time.Now(), lesson: slot.Lesson}, slot.hold}
	s.queue(func(c *changes) {
		c.games = append(slices.DeleteFunc(c.games, func(old *gameSave) bool { return old.hold == save.hold }), save)
	})
}

// writeGame runs under the lock.
func (s *Store) writeGame(save *gameSave) *Problem {
	category, _ := save.hold.currentName().category()
	if !s.mayReplace(save.hold) {
		save.hold.name.Store(new(newName(category)))
		save.hold.seen = digest{}
	}
	e := entry{save.head, save.hold.currentName()}
	others := slices.DeleteFunc(s.stored(), func(other entry) bool { return other.name == e.name })
	e.order = 1
	if len(others) > 0 {
		e.order = max(others[0].order+1, others[0].order, 1) // the sum may wrap in an edited file
	}
	data := wrap(gameKind, encodeGame(e.head))
	if p := gameFile(e.name).write(s, data); p != nil {
		return p
	}
	save.hold.seen = sha256.Sum256(data)
	if category == CasualGame {
		s.prune(others, maxGames-1)
	}
	return nil
}

// mayReplace reports whether the held file is sure to have nothing that this window has not seen.
func (s *Store) mayReplace(h *hold) bool {
	data, err := s.shelf.read(h.currentName().file(), maxSize+1)
	return errors.Is(err, fs.ErrNotExist) || err == nil && sha256.Sum256(data) == h.seen
}
