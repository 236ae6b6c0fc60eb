package menus

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// The labels and headings.
const (
	GamesLabel       i18n.Phrase = "Saved games"
	RecordsLabel     i18n.Phrase = "Your best results"
	ProceduresLabel  i18n.Phrase = "Your procedures"
	ChallengesLabel  i18n.Phrase = "Challenges" // Puzzles set as homework, played with no help.
	StartAfreshLabel i18n.Phrase = "Start afresh, for the next pupil"
)

const savedWidth = 440

// Kept is what the menu of saved games shows.
type Kept struct {
	Games, Challenges []store.Summary
	Lists             []*play.List
	Records           map[store.Contest]uint64
}

// SavedActions is what can be done from a list of saved things.
type SavedActions struct {
	OnBoard        func(store.Summary) bool
	Resume         func(store.Summary)
	Reopen         func(*play.List)
	Delete         func(store.Name)
	Open           func(ui.Dialog)
	ShowAgain      func() // this list, as it is then
	ShowProcedures func()
	StartAfresh    func()
}

// Saved shows the recent games, the challenges and the lists, to go back to, and the records.
func Saved(language i18n.Language, kept Kept, do SavedActions) *ui.Menu {
	rows := []ui.Button{{Label: ProceduresLabel.In(language), Icon: scene.Pencil, Opens: true, Do: do.ShowProcedures}}
	if len(kept.Challenges) > 0 {
		rows = append(rows, heading(ChallengesLabel.In(language)))
		rows = append(rows, do.resumeRows(language, kept.Challenges)...)
	}
	rows = append(rows, heading(language.Say("Recent games")))
	rows = append(rows, do.resumeRows(language, kept.Games)...)
	if len(kept.Games) == 0 {
		rows = append(rows, ui.Button{Label: language.Say("None yet. A game is saved whenever you move a disk by hand.")})
	}
	if all := slices.Concat(kept.Challenges, kept.Games); len(all) > 0 {
		rows = append(rows, do.deleteRow(language, all))
	}
	if len(kept.Lists) > 0 {
		rows = append(rows, heading(language.Say("Lists opened in this window")))
	}
	for _, list := range kept.Lists {
		moves := puzzle.SayMoves(language, list.Judged())
		rows = append(rows, ui.Button{Label: listName(language, list.Name), Keys: moves, Do: func() { do.Reopen(list) }})
	}
	rows = append(rows, heading(RecordsLabel.In(language)))
	for _, contest := range slices.SortedFunc(maps.Keys(kept.Records), store.Contest.Compare) {
		rows = append(rows, ui.Button{Label: contestName(language, contest), Keys: puzzle.SayMoves(language, kept.Records[contest])})
	}
	if len(kept.Records) == 0 {
		rows = append(rows, ui.Button{Label: language.Say("None yet. Carry a whole tower without help to set one.")})
	}
	rows = append(rows, ui.Button{Label: StartAfreshLabel.In(language), Icon: scene.First, Opens: true, Do: do.StartAfresh})
	return card(language, GamesLabel.In(language), savedWidth, rows)
}

// Procedures shows those that the user has written.
func Procedures(language i18n.Language, procedures []store.Summary, do SavedActions) *ui.Menu {
	rows := []ui.Button{{Label: language.Say("None yet. A procedure that you write is kept here until you delete it.")}}
	if len(procedures) > 0 {
		rows = append(do.resumeRows(language, procedures), do.deleteRow(language, procedures))
	}
	return card(language, ProceduresLabel.In(language), savedWidth, rows)
}

func savedRow(language i18n.Language, saved store.Summary, do func()) ui.Button {
	return ui.Button{Label: SavedName(language, saved), Keys: formatTime(language, saved.Saved), Do: do}
}

func (do SavedActions) resumeRows(language i18n.Language, all []store.Summary) (rows []ui.Button) {
	for _, saved := range all {
		row := savedRow(language, saved, func() { do.Resume(saved) })
		row.Chosen = do.OnBoard(saved)
		rows = append(rows, row)
	}
	return rows
}

// deleteRow leads to the same things, each of which then asks whether to delete it.
func (do SavedActions) deleteRow(language i18n.Language, all []store.Summary) ui.Button {
	var rows []ui.Button
	for _, saved := range all {
		row := savedRow(language, saved, func() { do.askToDelete(language, saved) })
		row.Icon = scene.Erase
		rows = append(rows, row)
	}
	which := card(language, language.Say("Delete which?"), savedWidth, rows)
	return ui.Button{Label: language.Say("Delete one of these"), Icon: scene.Erase, Opens: true, Do: func() { do.Open(which) }}
}

func (do SavedActions) askToDelete(language i18n.Language, saved store.Summary) {
	do.Open(Confirm(language, Question{
		Title: "Delete this?",
		Lines: []string{SavedName(language, saved), language.Say("It can’t be brought back.")},
		No:    "No, keep it", Instead: do.ShowAgain,
		Yes: "Yes, delete it", Do: func() {
			do.Delete(saved.Name)
			do.ShowAgain()
		},
	}))
}

// Question asks whether to do something that would lose work.
type Question struct {
	Title   i18n.Phrase
	Lines   []string
	No, Yes i18n.Phrase
	Do      func()
	Instead func() // after No, unless nil
}

// Confirm puts the safe answer first.
func Confirm(language i18n.Language, q Question) *ui.Menu {
	var rows []ui.Button
	for _, line := range q.Lines {
		rows = append(rows, ui.Button{Label: line})
	}
	if q.Instead == nil {
		q.Instead = func() {}
	}
	rows = append(rows,
		ui.Button{Label: q.No.In(language), Icon: scene.Previous, Do: q.Instead},
		ui.Button{Label: q.Yes.In(language), Icon: scene.Next, Do: q.Do})
	return card(language, q.Title.In(language), 600, rows)
}

// listName names a list in the menu.
func listName(l i18n.Language, file string) string { return cmp.Or(file, l.Say("A list of moves")) }

// contestName names a kind of result.
func contestName(l i18n.Language, c store.Contest) string {
	switch {
	case c.Rules == puzzle.Classic:
		return puzzle.SayDisks(l, c.Disks)
	case c.Near:
		return l.Say("{rules}: {disks}, to the next peg",
			i18n.Values{"rules": story.RulesName(l, c.Rules), "disks": puzzle.SayDisks(l, c.Disks)})
	}
	return fmt.Sprintf("%s: %s", story.RulesName(l, c.Rules), puzzle.SayDisks(l, c.Disks))
}

// SavedName names a game, a challenge or a procedure in a list.
func SavedName(l i18n.Language, saved store.Summary) string {
	switch {
	case saved.Category == store.Procedure:
		return procedureName(l, saved)
	case saved.Category == store.Challenge && !puzzle.IsTower(saved.Start) && saved.Start.Disks() <= MostLetters:
		return fmt.Sprintf("%v · %s", saved.Start, GameSummary(l, saved))
	}
	return GameSummary(l, saved)
}

func procedureName(l i18n.Language, saved store.Summary) string {
	p := saved.Program
	name := p.Procedures[0].Name
	if p.Source != nil {
		name = l.Say("{function} in {language}", i18n.Values{"function": name, "language": p.Source.Language}) // Such as “solve in Python”.
	}
	text := i18n.Plural(l, len(p.Lines), "{name}, {n} line", "{name}, {n} lines", i18n.Values{"name": name})
	if saved.Lesson > 0 {
		return l.Say("Lesson {lesson}: {procedure}", i18n.Values{"lesson": strconv.Itoa(saved.Lesson), "procedure": text})
	}
	if saved.Rules != puzzle.Classic {
		return fmt.Sprintf("%s: %s", story.RulesName(l, saved.Rules), text)
	}
	return text
}

// GameSummary tells a game's puzzle and how far it has got.
func GameSummary(l i18n.Language, g store.Summary) string {
	disks := puzzle.SayDisks(l, g.Start.Disks())
	state := l.Say("{disks}, move {move}", i18n.Values{"disks": disks, "move": i18n.Number(l, g.Moves)})
	if g.Solved {
		// To translators: The count is of moves. Keep it short.
		state = l.Say("{disks}, solved in {count}", i18n.Values{"disks": disks, "count": i18n.Number(l, g.Moves)})
	}
	if g.Rules != puzzle.Classic {
		return fmt.Sprintf("%s: %s", story.RulesName(l, g.Rules), state)
	}
	return state
}

// formatTime gives the time of a save.
func formatTime(l i18n.Language, t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Local().Format(l.Say("2 Jan, 15:04")) // The 2nd of January at 15:04. Give the month as 1 or 01, and add no other digit.
}

// MostLetters is the longest position that is worth spelling out to tell one challenge from another.
const MostLetters = 12
