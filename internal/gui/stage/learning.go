package stage

import (
	"cmp"
	"slices"
	"strconv"

	"hanoi/internal/game"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/caption"
	"hanoi/internal/gui/views/lesson"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/gui/views/verdicts"
	"hanoi/internal/learn/course"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

// learning is the screen of the course, and its Host. It has a player of its own, so that
// the game on the first screen stays as it was and no lesson is saved as a game.
type learning struct {
	watching
	lessons     []course.Lesson
	firstLesson int // to open, or 0 for where the pupil left off
	course      *course.Course
	view        lesson.View
	other       *play.Player // the first screen's while this is shown, and its own meanwhile

	code    listing.Language
	shown   store.Progress // whose lesson and step the views belong to
	passed  bool           // as of the last tick
	leftAt  store.Progress // as it was saved when the screen was last left
	written *game.Puzzle   // with the procedure that has passed, for the first screen
}

// lessons opens one, from 1, or for 0 the place where the pupil left off in any window.
func (s *Stage) lessons(lesson int) *learning {
	if s.learning == nil || lesson != 0 || s.learning.leftAt != s.learning.Progress() {
		s.learning = &learning{watching: watching{s}, lessons: course.Lessons(), firstLesson: lesson}
	}
	return s.learning
}

// newPredicting asks before each step of the procedure on the board.
func newPredicting(s *Stage) *learning {
	return &learning{watching: watching{s}, lessons: course.Predicting(s.now.Puzzle), firstLesson: 1}
}

// Progress returns the pupil's place as it is saved now. Predicting has none.
func (l *learning) Progress() store.Progress {
	if !l.isCourse() {
		return store.Progress{}
	}
	if saved, isKept := l.keeper.Settings(); isKept {
		return saved.Progress
	}
	return l.settings.Progress
}

// ChangeProgress saves a change to it.
func (l *learning) ChangeProgress(change func(*store.Progress)) {
	if l.isCourse() {
		l.choose(func(stored *store.Settings) { change(&stored.Progress) })
	}
}

// KeepProcedure puts it in the pupil's list now, and on the first screen when they leave.
func (l *learning) KeepProcedure(lesson int, p game.Puzzle) {
	l.keeper.KeepFromLesson(lesson, p)
	l.written = &p
}

// Leave goes to the first screen.
func (l *learning) Leave() {
	l.show(&watching{l.Stage})
	if l.written != nil {
		l.send(play.Begin{Game: game.New(*l.written)})
		l.tell(ownProcedureText.In(l.language))
		l.written = nil
	}
}

// LeaveForEditor opens the procedure on show there.
func (l *learning) LeaveForEditor() {
	l.written = l.course.Page().Own
	l.Leave()
	l.do(edit, "")
}

// catchUp follows another window that has the same lesson open.
func (l *learning) catchUp() {
	if l.course.CatchUp() {
		l.shown = store.Progress{}
	}
}

func (l *learning) enter() {
	if l.course != nil {
		l.swapPlayers()
		l.out.Puzzle = l.address()
		return
	}
	l.other = l.player
	l.player = play.New(play.Options{Speed: 2}, l.Stage.hear)
	l.parts.board = board.View{}
	l.send(play.Begin{Game: game.New(l.now.Puzzle)})
	l.course = course.New(l.lessons, course.Board{Now: &l.now, Send: l.send}, l, l.firstLesson)
}

func (l *learning) leave() {
	l.leftAt = l.Progress()
	l.swapPlayers()
	l.showAddress(l.now.Puzzle)
}

func (l *learning) swapPlayers() {
	l.player, l.other, l.parts.board = l.other, l.player, board.View{}
	l.now, l.canvas = l.player.Snapshot(), nil
}

func (l *learning) hear(e play.Event) {
	if l.course != nil {
		l.course.Hear(e)
	}
}

func (l *learning) isCourse() bool { return len(l.lessons) > 1 }

// address is what a reload should open: the lesson, or the pupil's own procedure once that has passed.
func (l *learning) address() link.Link {
	switch p := l.course.Page(); {
	case !l.isCourse():
		return append(link.To(l.now.Puzzle, nil), link.Parameter{Name: "predict"})
	case p.Own != nil && p.Passed:
		return link.To(*p.Own, nil)
	}
	return link.Link{{Name: "learn"}, {Name: "lesson", Value: strconv.Itoa(l.course.Progress.Lesson)}}
}

// copyLink sends the pupil's own blocks, passed or not, or else the lesson.
func (l *learning) copyLink() {
	if own := l.course.Page().Own; own != nil {
		l.transfers.copyAddress(link.To(*own, nil))
	} else {
		l.transfers.copyAddress(l.address())
	}
}

func (l *learning) tick() {
	if l.course.Tick() {
		l.Changed()
	}
	if at := l.course.Progress; at.Lesson != l.shown.Lesson || at.Step != l.shown.Step {
		l.pointer.Cancel() // what it holds belongs to the last step
		l.shown = at
		l.out.Puzzle = l.address()
		l.parts.editor = blocks.Editor{}
		l.view = lesson.View{}
		l.Changed()
	}
	if passed := l.course.Page().Passed; passed != l.passed {
		l.passed = passed
		l.out.Puzzle = l.address()
	}
	code := map[course.Panel]listing.Language{course.EditorPanel: listing.Blocks, course.PythonPanel: listing.Python}[l.course.Page().Panel]
	if code == "" {
		code = listing.Pseudo
	}
	if code != l.code {
		l.code = code
		l.listIn(code)
	}
}

func (l *learning) title() string {
	if at := l.course.Progress; l.isCourse() {
		return sayLessonTitle(at.Lesson, len(l.course.Lessons), l.course.Done(at.Lesson))
	}
	return l.watching.title()
}

func (l *learning) desk(p course.Page) blocks.Desk {
	return blocks.Desk{Language: l.language, Shop: p.Shop, Open: l.open, Fixed: p.Slot != nil, Slot: p.Slot, Do: l.edits(p.Edit)}
}

func (l *learning) draw(f views.Frame) {
	p, at := l.course.Page(), &l.parts.layout
	*at = newLessonLayout(f, p)
	f.Announce(course.SayWords(f.Language, course.Words{Key: l.course.Lesson().Title}) + ".")
	lesson.DrawPrompt(f, at.prompt, p)
	call := l.drawStack(f)
	switch p.Panel {
	case course.LogPanel:
		l.view.DrawLog(f, at.procedure, p.Entries)
	case course.TablePanel:
		lesson.DrawTable(f, at.procedure, p.Entries)
	case course.MachinePanel:
		marks := f.Marks(call)
		marks.Waiting = cmp.Or(p.Line, marks.Waiting)
		l.parts.procedure.text.Draw(f, at.procedure, f.TitledCard(at.procedure, views.ProcedureText.In(f.Language), ""), l.now.Run.Listing, marks)
	case course.PythonPanel:
		l.parts.procedure.text.Draw(f, at.procedure, f.TitledCard(at.procedure, inPythonText.In(f.Language), ""), l.now.Run.Listing, f.Marks(call))
	case course.EditorPanel:
		e, d := &editing{watching: l.watching, shop: p.Shop}, l.desk(p)
		var tools []ui.Button
		if !d.Fixed {
			tools = slices.Concat(e.addButton(at.procedure, d), e.undoButtons(), []ui.Button{e.moreButton(func() []ui.Button { return blocks.Actions(d) })})
		}
		call = e.drawEditor(f, d, call, tools)
	}
	if p.Labels.Procedure != nil {
		call = &p.Labels
	}
	l.drawBoard(f, board.Options{Roles: p.Roles, Call: call, Whole: p.Panel == course.EditorPanel, Carry: p.Carries, Locked: !p.Plays, Choose: p.ChoosePeg, Sober: p.Mood == course.Wrong, Demo: p.Demo}, caption.Options{})
	if !at.verdicts.Empty() {
		f.Box(at.verdicts, ui.CardRadius, f.Card)
		verdicts.DrawCells(f, at.verdicts.Inset(8, 6), p.Shop)
	}
	lessons, help := ui.Button{Label: lessonsText.In(f.Language), Icon: scene.Menu, Tip: lessonsText.In(f.Language), Keys: l.keyNames(ui.F10), Do: l.showLessons}, l.button(hint)
	help.Do, help.Disabled, help.Tip = p.Hint, false, help.Label
	leave := ui.Button{Label: leaveCourseText.In(f.Language), Icon: scene.Previous, IconOnly: true, Do: l.Leave}
	leave.Tip = leave.Label
	lesson.DrawHeader(f, at.header, l.course, leave, lessons, help)
}

func (l *learning) showLessons() {
	c := l.course
	m := &ui.Menu{Width: 290, From: []string{lessonsText.In(l.language)}}
	if l.isCourse() {
		for i, lesson := range c.Lessons {
			m.Rows = append(m.Rows, ui.Button{Label: course.SayLessonName(l.language, i+1, lesson), Chosen: c.Done(i + 1), Do: func() { c.Open(i + 1) }})
		}
		m.Rows = append(m.Rows, ui.Button{Label: menus.ResetCourseText.In(l.language), Opens: true, Do: l.askToStartAfresh})
	}
	copying := l.button(copyLink)
	copying.Do = l.copyLink
	m.Rows = append(m.Rows, l.languageRow(), copying, ui.Button{Label: leaveCourseText.In(l.language), Do: l.Leave})
	l.open(m)
}

func (l *learning) key(key ui.Key) bool {
	p := l.course.Page()
	edits := p.Panel == course.EditorPanel && !p.Passed && len(p.Choices) < 3
	peg, notPeg := puzzle.Classic.ParsePeg(string(key))
	switch {
	case p.Carries && l.gripKey(key), !edits && l.focus.Arrow(l.canvas, key):
	case (key == ui.Space || key == ui.Enter && !edits) && len(p.Choices) > 0 && p.Choices[0].Primary:
		p.Choices[0].Do()
	case edits && l.parts.editor.Key(key, l.desk(p)), edits && p.Slot == nil && (&editing{watching: l.watching, shop: p.Shop}).undoKey(key):
	case notPeg == nil && p.ChoosePeg != nil:
		p.ChoosePeg(peg)
	case key == "H" && p.Hint != nil:
		p.Hint()
	case key == ui.F10:
		l.showLessons()
	case key == ui.CtrlC:
		l.copyLink()
	case p.Plays:
		return l.withholds(key, usePeg)
	default:
		return l.withholds(key)
	}
	return true
}
