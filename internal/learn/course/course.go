// Package course is the lessons, and a pupil's way through them. It has no pixels.
//
// A Lesson is a list of steps, and each lesson's steps and words are in one file, lessonNN.go.
// Most steps are of three kinds: a puzzle to solve by hand, a quiz, or a plan to build. A step
// drives the board by commands, and describes all that should be on show as a Page: a question,
// its answers, marks on the board, and the Cards beside it. The window draws whatever page it is
// given, and calls the functions in it when the pupil acts.
package course

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

// Lesson is one idea, in a few steps.
type Lesson struct {
	Title i18n.Phrase
	steps []step
}

// Lessons returns the course.
func Lessons() []Lesson {
	return []Lesson{
		oneDisk(), theRule(), freeTheLargest(), threeBigMoves(), onePlan(),
		beTheMachine(), countTheMoves(), fixAndWrite(), nextPegOnly(), oneWayRound(),
		theMap(), thePattern(),
	}
}

// Steps returns how many it has.
func (l Lesson) Steps() int { return len(l.steps) }

// Name returns its title with its number, for a menu or a heading.
func (l Lesson) Name(language i18n.Language, number int) string {
	return fmt.Sprintf("%d. %s", number, l.Title.In(language))
}

// step is one thing to do in a lesson.
type step interface{ begin(*Course) activity }

// activity is a step while it is being done.
type activity interface{ page() Page }

// listener is an activity that acts on what happens on the board.
type listener interface{ hear(play.Event) }

// longActivity is an activity of several parts, which can say what share of them is done, from 0 to 1.
type longActivity interface{ shareDone() float64 }

// Player is the board that a course drives.
type Player struct {
	Now  *play.Snapshot // stays up to date after a Send
	Send func(play.Command)
}

// Host is what a course needs of the window around it.
type Host interface {
	// Progress returns the pupil's as it is saved now. Another window may change it at any time.
	Progress() store.Progress
	ChangeProgress(change func(*store.Progress))
	// KeepProcedure puts one that the pupil has written in their list.
	KeepProcedure(lesson int, p game.Puzzle)
	Leave()
	LeaveForEditor()
}

// Course is a pupil's way through some lessons.
type Course struct {
	Player
	Lessons  []Lesson
	Progress store.Progress // its Lesson and Step are those on show
	Written  *game.Puzzle   // with the pupil's latest plan that has passed

	host   Host
	random *rand.Rand
	doing  activity
	passed bool
	nudged bool // a hint was asked for where there is only the way on
	heard  []play.Event
	script []cue
	run    machineRun
}

// cue is something to do once the last flight has landed, and a pause has passed.
type cue struct {
	pause time.Duration
	do    func()
}

// New opens a lesson, from 1, or for 0 the place where the pupil left off.
func New(lessons []Lesson, player Player, host Host, lesson int) *Course {
	c := &Course{Player: player, Lessons: lessons, host: host, random: rand.New(rand.NewPCG(rand.Uint64(), 0))}
	c.Progress = c.savedProgress()
	at := c.Progress
	lesson = min(max(cmp.Or(lesson, at.Lesson), 1), len(lessons))
	if lesson == at.Lesson && at.Left[lesson-1].Step == 0 {
		c.goTo(lesson, at.Step)
	} else {
		c.goTo(lesson, at.Left[lesson-1].Step)
	}
	return c
}

// Open goes to a lesson, from 1, at the step where it was left in any window.
func (c *Course) Open(lesson int) {
	c.Progress = c.savedProgress()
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

// ShareDone returns how far the pupil is through the open lesson, from 0 to 1.
func (c *Course) ShareDone() float64 {
	steps := float64(c.Progress.Step - 1)
	if long, isLong := c.doing.(longActivity); c.passed {
		steps++
	} else if isLong {
		steps += long.shareDone()
	}
	return steps / float64(c.Lesson().Steps())
}

func (c *Course) record(change func(*store.Progress)) {
	change(&c.Progress)
	c.host.ChangeProgress(func(p *store.Progress) {
		migrate(p) // another window may have cleared it, and its edition with it
		change(p)
	})
}

func (c *Course) goTo(lesson, step int) {
	steps := c.Lessons[lesson-1].steps
	step = min(max(step, 1), len(steps))
	c.record(func(p *store.Progress) {
		p.Lesson, p.Step = lesson, step
		if p.Left[lesson-1].Step != step {
			p.Left[lesson-1] = store.Place{Step: step}
		}
	})
	c.script = nil
	c.run = machineRun{}
	c.passed = false
	c.nudged = false
	c.doing = steps[step-1].begin(c)
	c.heard = nil
}

// Page returns what is on show. While the board plays something out, there is nothing to choose.
func (c *Course) Page() Page {
	p := c.doing.page()
	p.Passed = c.passed
	if c.Busy() {
		p.Choices = nil
		p.Board.Plays = false
		p.Board.ChoosePeg = nil
		p.Board.Touched = nil
	}
	if p.Hint == nil {
		c.hintAtWayOn(&p)
	}
	return p
}

// hintAtWayOn gives a hint to a page that asks nothing.
func (c *Course) hintAtWayOn(p *Page) {
	if len(p.Choices) == 0 {
		p.Hint = func() {} // there is only something to watch
		return
	}
	p.Hint = func() { c.nudged = true }
	p.Board.Touched = p.Hint
	first := p.Choices[0]
	p.Choices[0].Do = func() {
		c.nudged = false
		first.Do()
	}
	if c.nudged {
		p.Detail = pressToGoOn(first.Label)
	}
}

func pressToGoOn(button Text) Text {
	return func(l i18n.Language) string {
		return l.Say("Press “{button}” to go on.", i18n.Values{"button": button.In(l)})
	}
}

// Hear takes an event of play, to act on at the next Tick.
func (c *Course) Hear(e play.Event) { c.heard = append(c.heard, e) }

// Busy reports whether the course has more to play out, and so needs time to pass.
func (c *Course) Busy() bool { return len(c.script) > 0 }

// awaitsLanding is false while the machine runs by itself, since one flight then follows another.
func (c *Course) awaitsLanding() bool { return c.Now.Flight.InAir() && !c.Now.Running }

// Advance lets time pass.
func (c *Course) Advance(elapsed time.Duration) {
	if c.Busy() && !c.awaitsLanding() {
		c.script[0].pause -= elapsed
	}
}

// Tick acts on what has happened and on what is due, and reports whether there was anything.
func (c *Course) Tick() (changed bool) {
	for {
		switch {
		case len(c.heard) > 0:
			event := c.heard[0]
			c.heard = c.heard[1:]
			if doing, listens := c.doing.(listener); listens {
				doing.hear(event)
			}
		case c.Busy() && c.script[0].pause <= 0 && !c.awaitsLanding():
			due := c.script[0]
			c.script = c.script[1:]
			due.do()
		default:
			return changed
		}
		changed = true
	}
}

// after does something once the last flight has landed and a pause has passed.
func (c *Course) after(pause time.Duration, do func()) { c.script = append(c.script, cue{pause, do}) }

// then sends a command once the last flight has landed.
func (c *Course) then(command play.Command) { c.after(0, func() { c.Send(command) }) }

// setUp puts a puzzle on the board, in place of whatever was being played out.
func (c *Course) setUp(p game.Puzzle) {
	c.script = nil
	c.run = machineRun{}
	c.Send(play.Begin{Game: game.New(p)})
	c.Send(play.SetSpeed{Speed: 2})
}

// show moves a disk to a peg, with those above it. If the pupil holds it, it goes on from their hand.
func (c *Course) show(disk int, to puzzle.Peg) {
	if c.Now.Held.Disk == disk {
		c.Send(play.Drop{Peg: to})
	} else {
		c.Send(play.Show{Disk: disk, To: to})
	}
}

// start lets the machine solve the puzzle on the board, at some moves a second.
func (c *Course) start(speed float64) {
	c.Send(play.SetSpeed{Speed: speed})
	c.Send(play.Toggle)
}

// leaveAt notes where the open lesson will open next time.
func (c *Course) leaveAt(place store.Place) {
	lesson := c.Progress.Lesson
	c.record(func(p *store.Progress) { p.Left[lesson-1] = place })
}

// pass notes that the step is done, so that a kill does not undo it.
func (c *Course) pass() {
	c.passed = true
	lesson := c.Progress.Lesson
	step := c.Progress.Step + 1
	if step <= c.Lesson().Steps() {
		c.leaveAt(store.Place{Step: step})
	} else {
		done := uint64(1) << (lesson - 1)
		c.leaveAt(store.Place{})
		c.record(func(p *store.Progress) { p.Done |= done })
		lesson = min(lesson+1, len(c.Lessons))
		step = 1
	}
	c.host.ChangeProgress(func(p *store.Progress) { p.Lesson, p.Step = lesson, step })
}

// next is the way on from a step that is passed.
func (c *Course) next() Choice {
	at := c.Progress
	switch {
	case at.Step < c.Lesson().Steps():
		return wayOn(say("Next"), func() { c.goTo(at.Lesson, at.Step+1) })
	case at.Lesson < len(c.Lessons):
		return wayOn(say("Next lesson"), func() {
			c.leaveAt(store.Place{})
			c.Open(at.Lesson + 1)
		})
	}
	return wayOn(say("Finish"), func() { // Ends the course.
		c.leaveAt(store.Place{})
		c.host.Leave()
	})
}

func job(disks int, from, to puzzle.Peg) plan.Job { return plan.Job{Disks: disks, From: from, To: to} }

// tower returns a job as a puzzle under the classic rule.
func tower(j plan.Job) game.Puzzle {
	return game.Puzzle{Start: puzzle.Tower(j.Disks, j.From), Goal: puzzle.Tower(j.Disks, j.To)}
}
