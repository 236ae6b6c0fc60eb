// Package course is the lessons, as data, and a pupil's place in them. It drives
// the board by commands and says what should be on show. It has no pixels, and
// names its sentences by key.
package course

import (
	"cmp"
	"math/big"
	"math/rand/v2"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
)

// Words is a sentence or a label, and the facts that fill it in.
type Words struct {
	Key           string
	N             int
	From, To, Via puzzle.Peg
	Count         *big.Int
	Call, Caller  procedure.Call
}

// Keys that stand for what the game itself says.
const (
	Story   = "story"   // the sentence of the board
	Verdict = "verdict" // of the workshop's procedure
	Brief   = "brief"   // the same in a few words
)

// Mood is how the last answer went.
type Mood uint8

// The moods.
const (
	Asking Mood = iota
	Right
	Wrong
)

// Panel is what stands beside the board.
type Panel uint8

// The panels.
const (
	NoPanel Panel = iota
	LogPanel
	TablePanel
	MachinePanel // the listing and the stack
	EditorPanel
	PythonPanel
)

// Choice is an answer, or a way on.
type Choice struct {
	Words
	Do      func()
	Primary bool
	Tried   bool // it was wrong
}

// Entry is a row of the log or of the table.
type Entry struct {
	Move   puzzle.Move // of a tower's largest disk
	Tower  bool
	Moves  *big.Int // nil while it is being asked for
	Depth  int
	Unfold func() // nil for a single move
	Open   bool
}

// Page is all that a lesson has on show.
type Page struct {
	Headline, Detail Words
	DetailFirst      bool // it answers the last question, so it comes before the next
	Mood             Mood
	Choices          []Choice
	Asks             bool // this step has several choices at some time
	Hint             func()
	Passed           bool // the step is done

	Plays, Carries bool // the pupil moves disks; whole towers too
	Demo           *puzzle.Move
	ChoosePeg      func(puzzle.Peg) // if the answer is a peg
	Roles          bool
	Labels         procedure.Call // whose names the pegs wear, if not the running call's

	Panel   Panel
	Entries []Entry
	Line    int // of the listing, which the question is about

	// Own is the pupil's own procedure with its puzzle, once they have begun to write it.
	Own *game.Puzzle

	Shop     *editor.Workshop
	Edit     func(editor.Edit) error
	Slot     func(row, slot int) editor.SlotState // nil if blocks can be added and moved too
	Stack    bool                                 // beside the editor
	Verdicts bool
}

// step is one thing to do in a lesson.
type step interface{ begin(*Course) task }

// task is a step while it is being done.
type task interface {
	page() Page
	hear(play.Event)
}

// Board is the player that a course drives.
type Board struct {
	Now  *play.Snapshot // stays up to date after a Send
	Send func(play.Command)
}

// Host is what a course needs of the window around it.
type Host interface {
	// Progress returns the pupil's as it is saved now. Another window may change it at any time.
	Progress() store.Progress
	ChangeProgress(change func(*store.Progress))
	// KeepProcedure takes one that the pupil has written, and that has passed.
	KeepProcedure(lesson int, p game.Puzzle)
	Leave()
	LeaveForEditor()
}

// Course is a pupil's way through some lessons.
type Course struct {
	Board
	Lessons  []Lesson
	Progress store.Progress // its Lesson and Step are those on show

	host   Host
	random *rand.Rand
	task   task
	misses int
	passed bool
	heard  []play.Event
	script []func() // each waits for the last flight to land
}

// New opens a lesson, from 1, or for 0 the place where the pupil left off.
func New(lessons []Lesson, board Board, host Host, lesson int) *Course {
	at := host.Progress()
	c := &Course{Board: board, Lessons: lessons, Progress: at, host: host, random: rand.New(rand.NewPCG(rand.Uint64(), 0))}
	lesson = min(max(cmp.Or(lesson, at.Lesson), 1), len(lessons))
	if lesson == at.Lesson && at.Left[lesson-1].Step == 0 {
		c.goTo(lesson, at.Step)
	} else {
		c.Open(lesson)
	}
	return c
}

// Open goes to a lesson, from 1, at the step where it was left in any window.
func (c *Course) Open(lesson int) {
	c.Progress = c.host.Progress()
	c.goTo(lesson, c.Progress.Left[lesson-1].Step)
}

// CatchUp goes to where another window has taken the open lesson, so that what is done here
// next does not erase what was done there. It reports whether anything had changed.
func (c *Course) CatchUp() bool {
	lesson := c.Progress.Lesson
	saved := c.host.Progress().Left[lesson-1]
	if saved.Step == 0 || saved == c.Progress.Left[lesson-1] {
		return false
	}
	c.Open(lesson)
	return true
}

// Lesson returns the one that is open.
func (c *Course) Lesson() Lesson { return c.Lessons[c.Progress.Lesson-1] }

// Done reports whether a lesson has been finished.
func (c *Course) Done(lesson int) bool { return c.Progress.Done>>(lesson-1)&1 == 1 }

func (c *Course) record(change func(*store.Progress)) {
	change(&c.Progress)
	c.host.ChangeProgress(change)
}

func (c *Course) goTo(lesson, step int) {
	steps := c.Lessons[lesson-1].steps
	step = min(max(step, 1), len(steps))
	c.record(func(p *store.Progress) {
		if p.Lesson, p.Step = lesson, step; p.Left[lesson-1].Step != step {
			p.Left[lesson-1] = store.Place{Step: step}
		}
	})
	c.misses, c.script, c.passed = 0, nil, false
	c.task = steps[step-1].begin(c)
	c.heard = nil
}

// Page returns what is on show. While the board plays an answer out, there is nothing to choose.
func (c *Course) Page() Page {
	p := c.task.page()
	if p.Passed = c.passed; len(c.script) > 0 {
		p.Choices, p.Plays = nil, false
	}
	return p
}

// Hear takes an event of play, to act on at the next Tick.
func (c *Course) Hear(e play.Event) { c.heard = append(c.heard, e) }

// Tick acts on what has happened, and reports whether anything had.
func (c *Course) Tick() (changed bool) {
	for ; len(c.heard) > 0 || len(c.script) > 0 && !c.Now.Flight.InAir(); changed = true {
		if len(c.heard) > 0 {
			e := c.heard[0]
			c.heard = c.heard[1:]
			c.task.hear(e)
		} else {
			do := c.script[0]
			c.script = c.script[1:]
			do()
		}
	}
	return changed
}

// then plays commands out on the board, once the last flight has landed.
func (c *Course) then(commands ...play.Command) {
	c.script = append(c.script, func() {
		for _, command := range commands {
			c.Send(command)
		}
	})
}

// carry plays out the carrying of a disk, with those above it.
func (c *Course) carry(disk int, to puzzle.Peg) { c.then(play.Show{Disk: disk, To: to}) }

func (c *Course) setUp(p game.Puzzle) {
	c.script = nil
	c.Send(play.Begin{Game: game.New(p)})
	c.Send(play.SetSpeed{Speed: 2})
}

// leaveAt notes where the open lesson will open next time.
func (c *Course) leaveAt(place store.Place) {
	lesson := c.Progress.Lesson
	c.record(func(p *store.Progress) { p.Left[lesson-1] = place })
}

// pass notes that the step is done, so that a kill does not undo it.
func (c *Course) pass() {
	lesson, step := c.Progress.Lesson, c.Progress.Step
	c.passed = true
	c.leaveAt(store.Place{Step: (step + 1) % (len(c.Lesson().steps) + 1)})
	if step == len(c.Lesson().steps) {
		done := uint64(1) << (lesson - 1) // the store makes the change later
		c.record(func(p *store.Progress) { p.Done |= done })
		lesson, step = min(lesson+1, len(c.Lessons)), 0
	}
	c.host.ChangeProgress(func(p *store.Progress) { p.Lesson, p.Step = lesson, step+1 })
}

// next is the way on from a step that is passed.
func (c *Course) next() Choice {
	switch at := c.Progress; {
	case at.Step < len(c.Lesson().steps):
		return way("next", func() { c.goTo(at.Lesson, at.Step+1) })
	case at.Lesson < len(c.Lessons):
		return way("next-lesson", func() {
			c.leaveAt(store.Place{})
			c.Open(at.Lesson + 1)
		})
	}
	return way("finish", func() {
		c.leaveAt(store.Place{})
		c.host.Leave()
	})
}

func way(key string, do func()) Choice { return Choice{Words: Words{Key: key}, Do: do, Primary: true} }

// help returns the key that suits the number of misses so far: the later ones give more away.
func (c *Course) help(keys ...string) string { return keys[min(max(c.misses, 1), len(keys))-1] }

// another returns a tower that differs from the last in its pegs, and has one of some sizes.
func (c *Course) another(last game.Puzzle, sizes ...int) game.Puzzle {
	for {
		pegs := c.random.Perm(3)
		if p := tower(sizes[c.random.IntN(len(sizes))], puzzle.Peg(pegs[0]), puzzle.Peg(pegs[1])); puzzle.Third(p.Home(), p.Goal) != puzzle.Third(last.Home(), last.Goal) {
			return p
		}
	}
}

func tower(disks int, from, to puzzle.Peg) game.Puzzle {
	return game.Puzzle{Start: puzzle.Tower(disks, from), Goal: to}
}

// about returns a sentence about a puzzle's tower and pegs.
func about(key string, p game.Puzzle) Words {
	return Words{Key: key, N: p.Start.Disks(), From: p.Home(), To: p.Goal, Via: puzzle.Third(p.Home(), p.Goal)}
}
