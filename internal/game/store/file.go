package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
)

// file is one of the stored files. Its methods decide what may be replaced.
type file[T any] struct {
	kind     string // stands in its first line
	name     string
	fallback T // its value while it is missing or unusable
	decode   func(document) (T, error)
}

func (f file[T]) parse(data []byte) (T, error) {
	d, err := unwrap(f.kind, data)
	if err != nil {
		return f.fallback, err
	}
	return f.decode(d)
}

// load returns what is stored now, and its bytes. Without them the value is the
// fallback, and the problem, unless the file is just missing, has been reported.
func (f file[T]) load(s *Store) (value T, data []byte, p *Problem) {
	defer func() { s.problems.read(f.name, p) }()
	data, err := s.shelf.read(f.name, maxSize+1)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return f.fallback, nil, nil
	case err == errNotPlain:
		return f.fallback, nil, &Problem{Kind: NotPlain, File: f.name}
	case err != nil:
		return f.fallback, nil, &Problem{Kind: Unreadable, File: f.name, Cause: cause(err)}
	}
	value, err = f.parse(data)
	switch err {
	case nil:
		return value, data, nil
	case errNewer:
		return f.fallback, nil, &Problem{Kind: Newer, File: f.name}
	}
	return f.fallback, nil, f.setAside(s, err)
}

// damagedMark is in the name of a file that was set aside.
const damagedMark = "-damaged-"

// setAside moves a damaged file out of the way.
func (f file[T]) setAside(s *Store, damage error) *Problem {
	aside := strings.TrimSuffix(f.name, ".txt") + damagedMark + randomTag() + ".txt"
	switch err := s.shelf.rename(f.name, aside); {
	case err == nil:
		return &Problem{Kind: SetAside, File: f.name, Aside: aside, Cause: damage}
	case errors.Is(err, fs.ErrNotExist): // another window was quicker
		return nil
	}
	return &Problem{Kind: Stuck, File: f.name, Cause: damage}
}

// tagLength is too long for a date, which people put in the names of their own copies.
const tagLength = 10

// randomTag is for new names. Two windows that counted could pick the same one.
func randomTag() string { return fmt.Sprintf("%016x", rand.Uint64())[:tagLength] }

// update replaces the file with the lines that revise makes of its value. It
// loads the file afresh, because an editor or another window may have changed it.
func (f file[T]) update(s *Store, revise func(stored T) string) *Problem {
	stored, _, p := f.load(s)
	if p != nil && p.Kind != SetAside {
		return p
	}
	return f.write(s, wrap(f.kind, revise(stored)))
}

// write replaces the file, but only with what will load again.
func (f file[T]) write(s *Store, data []byte) *Problem {
	if _, err := f.parse(data); err != nil {
		return &Problem{Kind: WouldNotLoad, File: f.name, Cause: err}
	}
	return writeProblem(s.shelf.write(f.name, data))
}
