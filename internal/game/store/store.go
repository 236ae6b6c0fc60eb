// Package store keeps the recent games, the procedures, the challenges, the settings and
// the best results between runs: in files on a desktop, in localStorage in a browser.
// Nothing that goes wrong here stops play; it only becomes a Problem.
package store

import (
	"slices"
	"sync"
)

// Store writes in the background. Its methods may be called from any goroutine.
type Store struct {
	shelf    shelf
	problems problems

	writing sync.Mutex // held for a whole round of writes, so that they keep their order

	mu        sync.Mutex // guards the rest; never held while waiting for the disk
	pending   changes
	scheduled bool   // a round of writes is yet to begin
	lastSound digest // of the file that Sound last replayed, since a long game takes time
}

// changes is what is not yet written, oldest first. A change stays until its write succeeds.
type changes struct {
	games    []*gameSave // one for each slot
	settings []func(*Settings)
	best     []result
}

// Open loads the settings. It creates nothing, but migrates a game of format 1. Unless nil, notify
// is called whenever a new Problem is waiting: from any goroutine, and possibly
// before Open returns.
func Open(notify func()) (*Store, Settings) {
	s := &Store{shelf: openShelf(), problems: problems{notify: notify}}
	s.migrateFormat1()
	settings, _, _ := settingsFile().load(s)
	return s, settings
}

// Settings returns them as they are stored now, or wait to be.
func (s *Store) Settings() Settings {
	waiting := s.snapshot().settings // first, so that a change being written is seen on one side
	settings, _, _ := settingsFile().load(s)
	for _, change := range waiting {
		change(&settings)
	}
	return settings
}

// SaveSettings returns at once. Later, on another goroutine and again after a
// failure, it applies change to the stored settings rather than to this run's,
// which may come from flags or be older than another window's. Applying it twice must do no harm.
func (s *Store) SaveSettings(change func(*Settings)) {
	s.queue(func(c *changes) { c.settings = append(c.settings, change) })
}

// Best returns the fewest unaided moves in each contest, as they are stored
// now or wait to be. The map is the caller's, and never nil.
func (s *Store) Best() map[Contest]uint64 {
	waiting := s.snapshot().best // first, so that a result being written is seen on one side
	best, _, _ := bestFile().load(s)
	for _, r := range waiting {
		r.enter(best)
	}
	return best
}

// SaveBest keeps a result unless a better one is stored. It returns at once.
func (s *Store) SaveBest(kind Contest, moves uint64) {
	s.queue(func(c *changes) { c.best = append(c.best, result{kind, moves}) })
}

// Problem takes the next problem. One that lasts comes once, and again if it ends and returns.
func (s *Store) Problem() (Problem, bool) { return s.problems.take() }

// Close finishes the pending writes and retries those that failed. If something
// is still unsaved, it returns why. The store stays usable.
func (s *Store) Close() (Problem, bool) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if failures := s.flush(); len(failures) > 0 {
		return failures[0], true
	}
	return Problem{}, false
}

func (s *Store) edit(change func(*changes)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.pending)
}

func (s *Store) snapshot() (copied changes) {
	s.edit(func(c *changes) {
		copied = changes{slices.Clone(c.games), slices.Clone(c.settings), slices.Clone(c.best)}
	})
	return copied
}

func (s *Store) queue(add func(*changes)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	add(&s.pending)
	if !s.scheduled {
		s.scheduled = true
		go s.flushIfScheduled()
	}
}

// flushIfScheduled does nothing if Close was quicker, so that no write follows it.
func (s *Store) flushIfScheduled() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	scheduled := s.scheduled
	s.mu.Unlock()
	if scheduled {
		s.flush()
	}
}

// flush is one round of writes, and returns what failed. The caller holds s.writing.
func (s *Store) flush() (failures []Problem) {
	s.mu.Lock()
	s.scheduled = false
	s.mu.Unlock()
	c := s.snapshot()
	if len(c.games)+len(c.settings)+len(c.best) == 0 {
		return nil
	}
	defer func() { s.problems.wrote(failures) }()
	unlock, err := s.shelf.lock()
	if err != nil {
		return []Problem{*writeProblem(err)}
	}
	defer unlock()

	settle := func(p *Problem, drop func(*changes)) {
		if p != nil {
			failures = append(failures, *p)
		} else {
			s.edit(drop)
		}
	}
	for _, save := range c.games {
		settle(s.writeGame(save), func(now *changes) {
			now.games = slices.DeleteFunc(now.games, func(other *gameSave) bool { return other == save })
		})
	}
	if len(c.settings) > 0 {
		settle(s.writeSettings(c.settings), func(now *changes) { now.settings = now.settings[len(c.settings):] })
	}
	if len(c.best) > 0 {
		settle(s.writeBest(c.best), func(now *changes) { now.best = now.best[len(c.best):] })
	}
	return failures
}

func (s *Store) writeSettings(changes []func(*Settings)) *Problem {
	return settingsFile().update(s, func(stored Settings) string {
		for _, change := range changes {
			change(&stored)
		}
		return encodeSettings(stored)
	})
}

func (s *Store) writeBest(results []result) *Problem {
	return bestFile().update(s, func(stored map[Contest]uint64) string {
		for _, r := range results {
			r.enter(stored)
		}
		return encodeBest(stored)
	})
}
