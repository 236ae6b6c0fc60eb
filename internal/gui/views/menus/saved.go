package menus

import (
	"maps"
	"slices"

	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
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
	rows = append(rows, heading(recentGamesText.In(language)))
	rows = append(rows, do.resumeRows(language, kept.Games)...)
	if len(kept.Games) == 0 {
		rows = append(rows, ui.Button{Label: noGamesText.In(language)})
	}
	if all := slices.Concat(kept.Challenges, kept.Games); len(all) > 0 {
		rows = append(rows, do.deleteRow(language, all))
	}
	if len(kept.Lists) > 0 {
		rows = append(rows, heading(openListsText.In(language)))
	}
	for _, list := range kept.Lists {
		moves := puzzle.SayMoves(language, list.Judged())
		rows = append(rows, ui.Button{Label: sayListName(language, list.Name), Keys: moves, Do: func() { do.Reopen(list) }})
	}
	rows = append(rows, heading(RecordsLabel.In(language)))
	for _, contest := range slices.SortedFunc(maps.Keys(kept.Records), store.Contest.Compare) {
		rows = append(rows, ui.Button{Label: sayContest(language, contest), Keys: puzzle.SayMoves(language, kept.Records[contest])})
	}
	if len(kept.Records) == 0 {
		rows = append(rows, ui.Button{Label: noRecordsText.In(language)})
	}
	rows = append(rows, ui.Button{Label: StartAfreshLabel.In(language), Icon: scene.First, Opens: true, Do: do.StartAfresh})
	return card(language, GamesLabel.In(language), savedWidth, rows)
}

// Procedures shows those that the user has written.
func Procedures(language i18n.Language, procedures []store.Summary, do SavedActions) *ui.Menu {
	rows := []ui.Button{{Label: noProceduresText.In(language)}}
	if len(procedures) > 0 {
		rows = append(do.resumeRows(language, procedures), do.deleteRow(language, procedures))
	}
	return card(language, ProceduresLabel.In(language), savedWidth, rows)
}

func savedRow(language i18n.Language, saved store.Summary, do func()) ui.Button {
	return ui.Button{Label: SaySavedName(language, saved), Keys: sayWhen(language, saved.Saved), Do: do}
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
	which := card(language, whichOneText.In(language), savedWidth, rows)
	return ui.Button{Label: DeleteOneText.In(language), Icon: scene.Erase, Opens: true, Do: func() { do.Open(which) }}
}

func (do SavedActions) askToDelete(language i18n.Language, saved store.Summary) {
	do.Open(Confirm(language, Question{
		Title: reallyDeleteText,
		Lines: []string{SaySavedName(language, saved), noWayBackText.In(language)},
		No:    KeepItText, Instead: do.ShowAgain,
		Yes: YesDeleteText, Do: func() {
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
