// Package store keeps the saved game, the settings and the best results between
// runs: in files on a desktop, in localStorage in a browser. Nothing that goes
// wrong here stops play; it only becomes a message.
package store

import (
	"slices"
	"sync"

	"hanoi/internal/game"
)

// Saved is what earlier runs left behind.
type Saved struct {
	Game     *game.Game // nil if none
	Settings Settings
	Best     map[int]uint64 // the fewest unaided moves, by number of disks; never nil
}

// Store writes in the background. Its methods may be called from any goroutine.
type Store struct {
	shelf  shelf
	notify func()

	writing sync.Mutex // held for a whole flush, so that writes keep their order

	mu       sync.Mutex // guards the rest; never held while waiting for the disk
	pending  *changes
	problems []string
	taken    int // how many problems have been handed out
}

// changes is what waits to be written.
type changes struct {
	game     *game.Record
	settings []func(*Settings)
	best     []result
}

// Open loads what was saved. It creates nothing, and what it cannot load becomes
// a Problem. Unless nil, notify is called whenever a new problem is waiting: from
// any goroutine, and possibly before Open returns.
func Open(notify func()) (*Store, Saved) {
	s := &Store{shelf: openShelf(), notify: notify}
	var saved Saved
	saved.Game, _ = gameFile().load(s)
	saved.Settings, _ = settingsFile().load(s)
	saved.Best, _ = bestFile().load(s)
	return s, saved
}

// SaveGame replaces the saved game. It returns at once.
func (s *Store) SaveGame(record game.Record) {
	s.queue(func(c *changes) { c.game = &record })
}

// SaveSettings returns at once. Later, on another goroutine, it applies change
// to the stored settings rather than to this run's, which may come from flags or
// be older than another window's.
func (s *Store) SaveSettings(change func(*Settings)) {
	s.queue(func(c *changes) { c.settings = append(c.settings, change) })
}

// SaveBest keeps a result unless a better one is stored. It returns at once.
func (s *Store) SaveBest(disks int, moves uint64) {
	s.queue(func(c *changes) { c.best = append(c.best, result{disks, moves}) })
}

// Problem takes the next message for the player, or returns "". No message comes twice.
func (s *Store) Problem() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.taken == len(s.problems) {
		return ""
	}
	s.taken++
	return s.problems[s.taken-1]
}

// Close finishes the pending writes.
func (s *Store) Close() { s.flush() }

func (s *Store) queue(add func(*changes)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pending == nil {
		s.pending = new(changes)
		go s.flush()
	}
	add(s.pending)
}

func (s *Store) flush() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	c := s.pending
	s.pending = nil
	s.mu.Unlock()

	if c == nil {
		return
	}
	if c.game != nil {
		gameFile().update(s, func(*game.Game) string { return encodeGame(*c.game) })
	}
	if c.settings != nil {
		settingsFile().update(s, func(stored Settings) string {
			for _, change := range c.settings {
				change(&stored)
			}
			return encodeSettings(stored)
		})
	}
	if c.best != nil {
		bestFile().update(s, func(stored map[int]uint64) string {
			for _, r := range c.best {
				r.enter(stored)
			}
			return encodeBest(stored)
		})
	}
}

func (s *Store) report(problem string) {
	s.mu.Lock()
	isNew := !slices.Contains(s.problems, problem)
	if isNew {
		s.problems = append(s.problems, problem)
	}
	s.mu.Unlock()
	if isNew && s.notify != nil {
		s.notify()
	}
}
