package store

import (
	"slices"
	"strings"
)

// Delete removes a game, a procedure or a challenge, and waits until it is gone. A failure becomes a Problem.
func (s *Store) Delete(name Name) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.edit(func(c *changes) {
		c.games = slices.DeleteFunc(c.games, func(save *gameSave) bool { return save.hold.currentName() == name })
	})
	s.removeFiles(func(file string) bool { return name.ours() && file == name.file() })
}

// Clear removes all that a pupil has made: games, procedures, challenges, best results,
// the place in the course, and damaged copies of any of these. The choices in the Menu stay.
func (s *Store) Clear() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.edit(func(c *changes) {
		c.games = nil
		c.best = nil
	})
	s.SaveSettings(func(stored *Settings) { stored.Progress = Progress{} })
	s.removeFiles(holdsWork)
}

// holdsWork reports whether a file is one of ours, other than the settings in use.
func holdsWork(file string) bool {
	name, isText := strings.CutSuffix(file, ".txt")
	name, tag, setAside := strings.Cut(name, damagedMark)
	if !isText || setAside && !isTag(tag) {
		return false
	}
	original := Name(name).file()
	return Name(name).ours() || original == bestFile().name || setAside && original == settingsFile().name
}

// removeFiles removes those that are chosen. The caller holds s.writing.
func (s *Store) removeFiles(chosen func(file string) bool) {
	unlock, err := s.shelf.lock()
	if err == nil {
		defer unlock()
	}
	for _, file := range s.shelf.names() {
		if !chosen(file) {
			continue
		}
		// Without the lock it goes all the same. At worst another window, which has it open, saves it again.
		if err := s.shelf.remove(file); err != nil {
			s.problems.repeat(Problem{Kind: Undeletable, File: file, Cause: cause(err)})
		}
	}
}
