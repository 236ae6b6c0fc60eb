package course

import (
	"slices"
	"strings"

	"hanoi/internal/check/judge"
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// slot names one by its row of blocks.
type slot struct{ row, slot int }

// exercise is blocks to work on, of which only some slots may be open.
type exercise struct {
	*Course
	puzzle       game.Puzzle
	shop         *editor.Workshop
	open, blanks []slot // with none open, anything can be changed
	mood         Mood
}

func (c *Course) exercise(p game.Puzzle, text string, blanks []slot) exercise {
	var err error
	if p.Program, err = notation.Parse([]byte(text)); err != nil {
		panic(err) // the tests play every lesson
	}
	c.setUp(p)
	x := exercise{Course: c, puzzle: p, shop: editor.New(c.Send), open: blanks, blanks: slices.Clone(blanks)}
	x.shop.Quiet = true
	if x.shop.Follow(p); len(blanks) > 0 {
		x.shop.Selected = blanks[0].row
	}
	return x
}

func (*exercise) hear(play.Event) {}

// edit takes the last verdict off the screen, since it is of another procedure.
func (x *exercise) edit(e editor.Edit) error {
	if fill, is := e.(editor.Fill); is {
		x.blanks = slices.DeleteFunc(x.blanks, func(s slot) bool { return s == slot{fill.Row, fill.Slot} })
	}
	x.script = nil
	x.shop.Follow(x.current())
	return x.shop.Do(e)
}

// current returns the puzzle with the pupil's procedure as it stands.
func (x *exercise) current() game.Puzzle {
	p := x.puzzle
	p.Program = x.shop.Program()
	return p
}

func (x *exercise) state(row, n int) editor.SlotState {
	switch {
	case slices.Contains(x.blanks, slot{row, n}):
		return editor.Blank
	case slices.Contains(x.open, slot{row, n}):
		return editor.Open
	}
	return editor.Given
}

func (x *exercise) editorPage() Page {
	p := Page{Panel: EditorPanel, Shop: x.shop, Edit: x.edit, Mood: x.mood, Roles: true}
	if x.open != nil {
		p.Slot = x.state
	}
	return p
}

func given(int, int) editor.SlotState { return editor.Given }

// fillCall asks for the arguments of one of the procedure's two calls.
type fillCall struct {
	text, ask string
	call      int // 0 or 1
}

type fillingCall struct {
	exercise
	fillCall
	verdict Words
}

const filledDisks = 4

func (f fillCall) row() int { return 1 + 2*f.call }

func (f fillCall) begin(c *Course) task {
	row := f.row()
	t := &fillingCall{fillCall: f, exercise: c.exercise(tower(filledDisks, puzzle.A, puzzle.C), f.text, []slot{{row, 0}, {row, 1}, {row, 2}, {row, 3}})}
	t.rewind()
	return t
}

// before returns the machine, about to make the call in question.
func (f *fillingCall) before() *stackmachine.Machine {
	machine := run(tower(filledDisks, puzzle.A, puzzle.C))
	for range 2 * f.call {
		machine.Over()
	}
	return machine
}

func (f *fillingCall) rewind() { f.setUp(game.Puzzle{Start: f.before().Position(), Goal: puzzle.C}) }

// theirCall runs the pupil's call alone, to see what it is given.
func (f *fillingCall) theirCall() procedure.Call {
	alone := *f.shop.Blocks.Procedures[0]
	alone.Body = alone.Body[f.row()-1 : f.row()]
	machine := stackmachine.Start(&procedure.Program{Procedures: []*procedure.Procedure{&alone}}, puzzle.Classic, f.puzzle.Start, f.puzzle.Goal)
	if machine.Step() == stackmachine.Stopped { // it is the very call that makes it
		return machine.Fault().Call
	}
	return machine.CallStack()[1]
}

func (f *fillingCall) try() {
	f.rewind()
	machine, theirs := f.before(), f.theirCall()
	machine.Step()
	wanted := machine.CallStack()[1]
	n, _ := theirs.Args[0].Number()
	from, _ := theirs.Args[1].Peg()
	to, _ := theirs.Args[2].Peg()
	f.verdict = Words{Call: theirs, N: n, From: from, To: to}
	there := game.CanCarry(f.Now.Position, n) && f.Now.Position.PegOf(1) == from
	if there && from != to {
		f.carry(n, to)
	} else {
		f.Send(play.Try{Move: puzzle.Move{Disk: min(n, filledDisks), From: from, To: to}})
	}
	switch f.mood = Wrong; {
	case slices.Equal(theirs.Args, wanted.Args):
		f.mood, f.verdict.Key = Right, "call-right"
		f.pass()
		return
	case theirs.Args[0] != wanted.Args[0]:
		f.verdict.Key = "call-number"
	case !there:
		f.verdict.Key = "call-not-there"
	case theirs.Args[2] != wanted.Args[2]:
		f.verdict.Key = "call-goes-to"
	default:
		f.verdict.Key = "call-spare"
	}
	f.misses++
}

func (f *fillingCall) page() Page {
	p := f.editorPage()
	p.Edit = func(e editor.Edit) error {
		err := f.edit(e)
		f.mood = Asking
		f.rewind()
		return err
	}
	p.Labels = f.before().CallStack()[0]
	hints := [][]string{{"first-call-1", "first-call-2"}, {"second-call-1", "second-call-2"}}[f.call]
	switch f.mood {
	case Right:
		p.Headline, p.Slot, p.Choices = f.verdict, given, []Choice{f.next()}
	case Wrong:
		p.Headline, p.Detail.Key = f.verdict, f.help(hints...)
	default:
		p.Headline, p.Detail.Key, p.Hint = Words{Key: f.ask}, f.ask+"-how", func() { f.misses++ }
		if f.misses > 0 {
			p.Detail.Key = f.help(hints...)
		}
		if len(f.blanks) == 0 {
			p.Choices = []Choice{way("try-it", f.try)}
		}
	}
	if f.call == 0 { // the second call is for the next step
		open := p.Slot
		p.Slot = func(row, n int) editor.SlotState {
			if row > 2 {
				return editor.Later
			}
			return open(row, n)
		}
	}
	return p
}

// write asks for a procedure that solves every tower in the fewest moves. Each
// verdict has to be predicted before it is shown.
type write struct {
	rules       puzzle.Rules
	text        string
	ask, done   string
	blanks      []slot
	hints       []string
	onlyPredict bool // nothing can be changed, and any verdict will do
	own         bool // the blocks are the pupil's own work, and theirs to keep
	inPython    bool // it is shown so at the end
}

type writing struct {
	exercise
	write
	predicting bool
	judged     *procedure.Program // the version whose verdict is on show
	given      *procedure.Program // the exercise, before the pupil changed it
	kept       *procedure.Program // the version that was last stored
	foreseen   bool
	hinted     bool // since that verdict
	python     bool
}

const predictedDisks = 3

func (w write) begin(c *Course) task {
	p := tower(predictedDisks, puzzle.A, puzzle.C)
	p.Rules = w.rules
	t := &writing{write: w, exercise: c.exercise(p, w.text, w.blanks), predicting: w.onlyPredict}
	t.given = t.shop.Program()
	if draft, err := notation.Parse([]byte(c.Progress.Left[c.Progress.Lesson-1].Draft)); err == nil && t.open == nil && !w.onlyPredict {
		t.shop.Replace(draft) // so Undo brings the exercise back
	}
	t.kept = t.shop.Program()
	if last := len(t.shop.Rows) - 1; w.rules == puzzle.Cyclic && t.shop.Rows[0].Rows > last/2 {
		t.shop.Selected = last // the first procedure is given
	}
	return t
}

// hear keeps the pupil's blocks, unless they only fill in blanks.
func (w *writing) hear(e play.Event) {
	if _, rewrote := e.(play.Rewrote); rewrote && w.open == nil && !w.passed && w.shop.Program() != w.kept {
		w.kept = w.shop.Program()
		w.keepDraft()
	}
}

func (w *writing) keepDraft() {
	w.leaveAt(store.Place{Step: w.Progress.Step, Draft: strings.Join(w.shop.Program().Lines, "\n")})
}

// handOver gives the pupil a procedure that has passed. At the end of a lesson it also stays there until they go on.
func (w *writing) handOver() {
	w.host.KeepProcedure(w.Progress.Lesson, w.current())
	if w.Progress.Step == w.Lesson().Steps() {
		w.keepDraft()
	}
}

func (w *writing) reveal(predicted judge.Verdict) {
	verdict := w.shop.Towers[predictedDisks-1].Verdict
	w.foreseen = verdict == predicted || verdict == judge.Solved && predicted == judge.Optimal
	w.predicting, w.judged, w.hinted, w.mood = false, w.shop.Blocks, false, Right
	if w.shop.Optimal() || w.onlyPredict {
		w.pass()
		if w.own {
			w.handOver()
		}
	} else {
		w.mood = Wrong
		w.misses++
	}
	switch w.shop.Show(predictedDisks); {
	case w.mood == Right:
		w.shop.Replay()
	case w.misses > 2:
		w.findMistake()
	case verdict == judge.Optimal: // it fails elsewhere
		w.shop.ShowTelling()
	}
}

// hint gives the one that the misses have earned, and then the next.
func (w *writing) hint() {
	if w.hinted {
		w.misses++
	}
	w.hinted = true
}

func (w *writing) findMistake() {
	w.hinted = false
	search := w.shop.Diagnose()
	takeIn := search()
	takeIn()
}

func (w *writing) page() Page {
	p := w.stepPage()
	if !w.own || w.shop.Program() == w.given {
		return p
	}
	p.Own = new(w.current())
	if w.passed && w.mood == Right && !w.predicting {
		p.Choices = append(p.Choices, Choice{Words: Words{Key: "to-editor"}, Do: w.host.LeaveForEditor})
	}
	return p
}

func (w *writing) stepPage() Page {
	p := w.editorPage()
	if w.onlyPredict {
		p.Slot, p.Stack = given, true
	}
	p.Asks, p.Edit = true, func(e editor.Edit) error {
		w.predicting = false
		return w.edit(e)
	}
	hint := Words{}
	if len(w.hints) > 0 && w.misses > 0 {
		hint.Key = w.help(w.hints...)
	}
	switch {
	case w.python:
		return Page{Panel: PythonPanel, Roles: true, Asks: true, Headline: Words{Key: "in-python"}, Detail: Words{Key: "python-runs"}, Mood: Right, Choices: []Choice{w.next()}}
	case w.predicting:
		if p.Mood, p.Headline = Asking, (Words{Key: "predict-first", N: predictedDisks}); w.onlyPredict {
			p.Headline, p.Detail = Words{Key: w.ask}, p.Headline
		}
		for _, verdict := range []judge.Verdict{judge.Optimal, judge.Illegal, judge.Unsolved, judge.Endless} {
			p.Choices = append(p.Choices, Choice{Words: Words{Key: "will-be-" + string(verdict)}, Do: func() { w.reveal(verdict) }})
		}
	case w.judged != w.shop.Blocks:
		if p.Mood, p.Headline, p.Detail = Asking, (Words{Key: w.ask}), hint; hint.Key == "" {
			p.Detail.Key = w.ask + "-how"
		}
		if p.Hint = func() { w.misses++ }; len(w.exercise.blanks) == 0 {
			p.Choices = []Choice{way("test-it", func() { w.predicting = true })}
		}
	case w.mood == Wrong:
		p.Headline, p.Detail.Key, p.Verdicts = w.forecast("foreseen-fails", "unforeseen-fails"), Verdict, true
		if w.hinted {
			p.Headline, p.Detail = Words{Key: Brief}, hint
		}
		p.Hint = w.hint
		p.Choices = []Choice{{Words: Words{Key: "watch"}, Do: w.shop.Replay}}
		if w.shop.Diagnosis == nil {
			p.Choices = append(p.Choices, Choice{Words: Words{Key: "find"}, Do: w.findMistake})
		}
	case w.onlyPredict:
		if !w.foreseen {
			p.Mood = Wrong
		}
		p.Headline, p.Detail.Key, p.Choices = w.forecast("foreseen-endless", "unforeseen-endless"), w.done, []Choice{w.next()}
	default:
		p.Headline, p.Detail.Key, p.Verdicts, p.Slot = Words{Key: "all-pass", N: len(w.shop.Towers)}, w.done, true, given
		if p.Choices = []Choice{w.next()}; w.inPython {
			p.Choices = []Choice{way("see-python", func() { w.python = true; w.shop.Replay() })}
		}
	}
	return p
}

func (w *writing) forecast(right, wrong string) Words {
	if w.foreseen {
		return Words{Key: right}
	}
	return Words{Key: wrong}
}
