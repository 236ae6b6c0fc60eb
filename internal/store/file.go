package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// file is one of the stored files. Its methods decide what may be replaced.
type file[T any] struct {
	kind     string // names the file, and stands in its first line
	fallback T      // its value while it is missing or unusable
	decode   func([]line) (T, error)
}

func (f file[T]) name() string { return f.kind + ".txt" }

func (f file[T]) parse(data []byte) (T, error) {
	lines, err := unwrap(f.kind, data)
	if err != nil {
		return f.fallback, err
	}
	return f.decode(lines)
}

// load returns what is stored now, and whether it is safe to write over it.
func (f file[T]) load(s *Store) (value T, replaceable bool) {
	data, err := s.shelf.read(f.name())
	if errors.Is(err, fs.ErrNotExist) {
		return f.fallback, true
	}
	if err != nil {
		s.report(fmt.Sprintf("Can’t read what was saved, so can’t save over it: %v.", cause(err)))
		return f.fallback, false
	}
	value, err = f.parse(data)
	switch {
	case err == nil:
		return value, true
	case errors.Is(err, errNewer):
		s.report(fmt.Sprintf("The saved %s is from a newer version of this program. It is left alone, so changes to it are not saved.", f.name()))
		return f.fallback, false
	default:
		return f.fallback, f.setAside(s, err)
	}
}

// setAside moves a damaged file out of the way, and reports whether it is gone.
func (f file[T]) setAside(s *Store, damage error) bool {
	// Random, because two windows that counted could pick the same name.
	aside := fmt.Sprintf("%s-damaged-%.8s.txt", f.kind, strings.ToLower(rand.Text()))
	err := s.shelf.rename(f.name(), aside)
	switch {
	case err == nil:
		s.report(fmt.Sprintf("The saved %s is damaged (%v). It was set aside as %s.", f.name(), strings.TrimSuffix(damage.Error(), "."), aside))
	case !errors.Is(err, fs.ErrNotExist): // if it is gone, another window was quicker
		s.report(fmt.Sprintf("The saved %s is damaged and can’t be set aside (%v), so changes to it are not saved.", f.name(), cause(err)))
		return false
	}
	return true
}

// update replaces the file with the lines that revise makes of its value. It
// loads the file afresh, because an editor or another window may have changed it.
func (f file[T]) update(s *Store, revise func(stored T) string) {
	stored, replaceable := f.load(s)
	if !replaceable {
		return
	}
	data := wrap(f.kind, revise(stored))
	if _, err := f.parse(data); err != nil {
		s.report(fmt.Sprintf("Can’t save %s, because it would not load again: %v.", f.name(), cause(err)))
	} else if err := s.shelf.write(f.name(), data); err != nil {
		s.report(fmt.Sprintf("Can’t save: %v.", cause(err)))
	}
}

// cause strips an error of paths, which are long and differ from write to write.
func cause(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return strings.TrimSuffix(err.Error(), ".")
}
