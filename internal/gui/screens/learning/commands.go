package learning

import (
	"strconv"

	"hanoi/internal/game/link"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
	"hanoi/internal/puzzle"
)

// Commands returns the keys of the present step. None of them gives an answer away.
func (s *Screen) Commands() screens.Commands {
	page := s.course.Page()
	common := s.stage.Common()
	var table screens.Commands
	if page.Board.Plays && page.Board.Carries {
		table = append(table, screens.Grip(s.player))
	}
	card, _ := page.PlanCard()
	if card.Editor != nil {
		table = append(table, s.editCommands(page, card)...)
	}
	table = append(table, common.NextAnswer)
	table = append(table, choiceCommands(page)...)
	if page.Board.ChoosePeg != nil {
		table = append(table, pegKeys(page.Board.ChoosePeg))
	}
	if page.Board.Plays {
		table = append(table, pegKeys(func(peg puzzle.Peg) { s.player.Send(s.player.Board.Use(&s.player.Now, peg)) }))
	}
	table = append(table, s.hint(page), s.lessonsMenu(), screens.CopyLink(s.copyLink))
	return append(table, common.Always()...)
}

// choiceCommands gives each answer a digit, and Space and Enter to the way on.
func choiceCommands(page course.Page) (table screens.Commands) {
	for i, choice := range page.Choices {
		command := screens.Command{Run: choice.Do, Disabled: choice.Tried}
		switch {
		case choice.Answer:
			command.Keys = []ui.Key{answerKey(choice, i+1)}
		case choice.Primary:
			command.Keys = []ui.Key{ui.Space, ui.Enter}
		default:
			continue
		}
		table = append(table, command)
	}
	return table
}

// answerKey returns an answer's place, unless it is a number itself: 1 must not choose “2”. No key has two digits.
func answerKey(choice course.Choice, place int) ui.Key {
	label := choice.Label.In(i18n.Language{})
	if _, err := strconv.Atoi(label); err == nil {
		return ui.Key(label)
	}
	return ui.Key(strconv.Itoa(place))
}

// pegKeys hands on the peg whose letter or number is typed.
func pegKeys(use func(puzzle.Peg)) screens.Command {
	return screens.Command{Keys: []ui.Key{"1", "2", "3", "A", "B", "C"}, RunKey: func(key ui.Key) bool {
		peg, _ := puzzle.Classic.ParsePeg(string(key))
		use(peg)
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
				Label:  lesson.Name(language, number),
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
	s.stage.Display.Open(&ui.Menu{Rows: rows, Width: 290, From: []string{screens.LessonsLabel.In(language)}})
}

// copyLink copies the pupil's own blocks, passed or not, or else the lesson.
func (s *Screen) copyLink() {
	if own := s.course.Page().Own; own != nil {
		s.stage.Clipboard.CopyLink(link.To(*own, nil))
	} else {
		s.stage.Clipboard.CopyLink(s.address())
	}
}
