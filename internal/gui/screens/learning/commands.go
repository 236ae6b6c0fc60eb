package learning

import (
	"hanoi/internal/game/link"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/screens/cards"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
	"hanoi/internal/puzzle"
)

// Commands returns the keys of the present step. None of them gives an answer away.
func (s *Screen) Commands() screens.Commands {
	page := s.course.Page()
	common := s.stage.Common()
	editing := page.Panel == course.EditorPanel && !page.Passed && len(page.Choices) < 3

	var table screens.Commands
	if page.Carries {
		table = append(table, screens.Grip(s.player))
	}
	if !editing {
		table = append(table, common.NextAnswer)
	}
	if len(page.Choices) > 0 && page.Choices[0].Primary {
		goOn := screens.Command{Keys: []ui.Key{ui.Space}, Run: page.Choices[0].Do}
		if !editing { // where Enter opens a slot
			goOn.Keys = append(goOn.Keys, ui.Enter)
		}
		table = append(table, goOn)
	}
	if editing {
		table = append(table, s.editor.Keys(s.desk(page)))
	}
	if editing && page.Slot == nil {
		table = append(table, cards.UndoEdit(page.Shop), cards.RedoEdit(page.Shop))
	}
	if page.ChoosePeg != nil {
		table = append(table, choosePeg(page))
	}
	if page.Hint != nil {
		table = append(table, s.hint(page))
	}
	if page.Plays {
		table = append(table, screens.UsePeg(s.player))
	}
	table = append(table, s.lessonsMenu(), screens.CopyLink(s.copyLink))
	return append(table, common.Always()...)
}

// choosePeg answers a question with a peg.
func choosePeg(page course.Page) screens.Command {
	return screens.Command{Keys: []ui.Key{"1", "2", "3", "A", "B", "C"}, RunKey: func(key ui.Key) bool {
		peg, _ := puzzle.Classic.ParsePeg(string(key))
		page.ChoosePeg(peg)
		return true
	}}
}

// hint asks the step for its own hint, and not the machine for the best move.
func (s *Screen) hint(page course.Page) screens.Command {
	c := screens.Hint(s.player)
	c.Tip = c.Label
	c.Disabled = false
	c.Run = page.Hint
	return c
}

func (s *Screen) lessonsMenu() screens.Command {
	c := screens.Menu(s.showLessons)
	c.Label = screens.LessonsLabel
	c.Tip = screens.LessonsLabel
	return c
}

const leaveLabel i18n.Phrase = "Leave the lessons"

func (s *Screen) leave() screens.Command {
	return screens.Command{Label: leaveLabel, Tip: leaveLabel, Icon: scene.Previous, Run: host{s}.Leave}
}

func (s *Screen) showLessons() {
	language := s.stage.Language()
	common := s.stage.Common()
	var rows []ui.Button
	if s.isCourse() {
		for i, lesson := range s.course.Lessons {
			number := i + 1
			rows = append(rows, ui.Button{
				Label:  course.SayLessonName(language, number, lesson),
				Chosen: s.course.Done(number),
				Do:     func() { s.course.Open(number) },
			})
		}
		rows = append(rows, common.StartAfresh.Submenu(s.stage))
	}
	rows = append(rows,
		common.Language.Submenu(s.stage),
		screens.CopyLink(s.copyLink).Button(s.stage),
		ui.Button{Label: leaveLabel.In(language), Do: host{s}.Leave})
	s.stage.Open(&ui.Menu{Rows: rows, Width: 290, From: []string{screens.LessonsLabel.In(language)}})
}

// copyLink copies the pupil's own blocks, passed or not, or else the lesson.
func (s *Screen) copyLink() {
	if own := s.course.Page().Own; own != nil {
		s.stage.CopyLink(link.To(*own, nil))
	} else {
		s.stage.CopyLink(s.address())
	}
}
