package store

import (
	"errors"
	"fmt"
	"slices"
	"sync"
)

// Problem is something that went wrong with what is stored.
type Problem struct {
	Kind  Kind
	File  string // unless the trouble is with all files
	Aside string // the file's new name, if Kind is SetAside
	Cause error  // a *Damage, a refusal by game.Restore or the system's error; nil if Kind says it all
}

// Kind is what sort of Problem it is.
type Kind uint8

// The kinds of Problem.
const (
	SetAside     Kind = iota // File was damaged, and is now named Aside
	Stuck                    // File is damaged and cannot be renamed
	Newer                    // File is from a newer version
	Unreadable               // File cannot be read
	NotPlain                 // File is a folder, a pipe or the like
	Missing                  // the game in File is no longer there
	WouldNotLoad             // File was not written, because it would count as damaged
	Unwritable               // the system refused a write
	NoStorage                // the browser's storage is full or switched off
	Locked                   // another window has held the lock for too long
	Undeletable              // the system refused to remove File
)

// Damage is why a file's text cannot be used.
type Damage struct {
	Fault Fault
	Line  int
	Text  string // a little of the bad line, unescaped, or the line that is lacking
}

func (d *Damage) Error() string {
	return fmt.Sprintf("damage %d at line %d: %+q", d.Fault, d.Line, d.Text)
}

// Fault is a kind of Damage.
type Fault uint8

// The faults.
const (
	BadLine       Fault = iota // Line, which begins with Text, makes no sense
	LackingLine                // no line begins with Text
	NoHeading                  // the first line is not like Text
	NoEnd                      // the end mark is not the last line
	TooLarge                   // the file is over maxSize
	NotThatPuzzle              // the rules have no such start or goal
	BadProcedure               // the lines of code, or the procedure beside them, make no sense
)

var (
	errNewer     = errors.New("from a newer version")
	errNotPlain  = errors.New("not a plain file")
	errNoStorage = errors.New("localStorage is full or switched off")
	errLocked    = errors.New("locked by another window")
)

// writeProblem names no file, so that a full disk is one problem.
func writeProblem(err error) *Problem {
	switch err {
	case nil:
		return nil
	case errNoStorage:
		return &Problem{Kind: NoStorage}
	case errLocked:
		return &Problem{Kind: Locked}
	}
	return &Problem{Kind: Unwritable, Cause: cause(err)}
}

// cause strips an error of paths, which are long and differ from write to write.
func cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func (p Problem) same(q Problem) bool {
	return p.Kind == q.Kind && p.File == q.File && p.Aside == q.Aside
}

// problems tells of a trouble when it begins, and again only if it has ended between.
type problems struct {
	notify func()

	mu      sync.Mutex
	waiting []Problem
	reading []Problem // at most one for each file: what its last read met
	writing []Problem // what the last round of writes met
}

// read notes how reading a file went: p is nil if it went well.
func (ps *problems) read(file string, p *Problem) {
	ps.change(func() {
		if p != nil {
			ps.addIfNew(*p)
		}
		ps.reading = slices.DeleteFunc(ps.reading, func(old Problem) bool { return old.File == file })
		if p != nil {
			ps.reading = append(ps.reading, *p)
		}
	})
}

// wrote notes all that failed in a round of writes.
func (ps *problems) wrote(failures []Problem) {
	ps.change(func() {
		for _, p := range failures {
			ps.addIfNew(p)
			ps.writing = append(ps.writing, p)
		}
		ps.writing = failures
	})
}

// repeat tells of a problem even if it is known, unless it is still waiting.
func (ps *problems) repeat(p Problem) {
	ps.change(func() {
		if !slices.ContainsFunc(ps.waiting, p.same) {
			ps.waiting = append(ps.waiting, p)
		}
	})
}

func (ps *problems) addIfNew(p Problem) {
	if !slices.ContainsFunc(ps.reading, p.same) && !slices.ContainsFunc(ps.writing, p.same) {
		ps.waiting = append(ps.waiting, p)
	}
}

// change runs edit under the lock, and then notifies if it added a problem.
func (ps *problems) change(edit func()) {
	ps.mu.Lock()
	before := len(ps.waiting)
	edit()
	added := len(ps.waiting) > before
	ps.mu.Unlock()
	if added && ps.notify != nil {
		ps.notify()
	}
}

func (ps *problems) take() (p Problem, found bool) {
	ps.change(func() {
		found = len(ps.waiting) > 0
		if found {
			p = ps.waiting[0]
			ps.waiting = ps.waiting[1:]
		}
	})
	return p, found
}
