package say

import (
	"fmt"
	"time"

	"hanoi/internal/puzzle"
	"hanoi/internal/store"
)

// The lists of what is saved, and deleting from them.
const (
	YourProcedures  Phrase = "Your procedures"
	RecentGames     Phrase = "Recent games"
	Challenges      Phrase = "Challenges" // Puzzles set as homework, played with no help.
	NoProcedures    Phrase = "None yet. A procedure that you write is kept here until you delete it."
	OwnProcedure    Phrase = "This is your procedure. It is kept in the Menu, under “Your procedures”."
	BackToProcedure Phrase = "Open your procedure"
	DeleteOne       Phrase = "Delete one of these"
	WhichOne        Phrase = "Delete which?"
	ReallyDelete    Phrase = "Delete this?"
	NoWayBack       Phrase = "It can’t be brought back."
	KeepIt          Phrase = "No, keep it"
	YesDelete       Phrase = "Yes, delete it"
	ResetCourse     Phrase = "Start afresh, for the next pupil"
	ReallyReset     Phrase = "Delete everything?"
	YesReset        Phrase = "Yes, start afresh"
	KeepGoing       Phrase = "No, keep them"
	AllDeleted      Phrase = "Everything is deleted. It is ready for the next pupil."
)

// Counts says how much is saved.
type Counts struct{ Procedures, Games, Challenges, Records int }

// WhatGoes lists all that starting afresh deletes, a line for each kind.
func WhatGoes(l Language, c Counts) []string {
	item := func(name Phrase, count int) string { return "• " + Valued(l, name.In(l), Number(l, count)) }
	return []string{
		l.say("All of this is deleted for good. The language and the look stay."),
		"• " + l.say("The place in the lessons, and the blocks written there"),
		item(YourProcedures, c.Procedures),
		item(SavedGames, c.Games),
		item(Challenges, c.Challenges),
		item(Records, c.Records),
	}
}

// SavedName names a game, a challenge or a procedure in a list.
func SavedName(l Language, saved store.Summary) string {
	switch {
	case saved.Category == store.Procedure:
		return savedProcedure(l, saved)
	case saved.Category == store.Challenge && !puzzle.IsTower(saved.Start) && saved.Start.Disks() <= mostLetters:
		return fmt.Sprintf("%v · %s", saved.Start, SavedGame(l, saved))
	}
	return SavedGame(l, saved)
}

func savedProcedure(l Language, saved store.Summary) string {
	p := saved.Program
	name := p.Procedures[0].Name
	if p.Source != nil {
		name = l.say("{function} in {language}", name, p.Source.Language) // Such as “solve in Python”.
	}
	text := plural(l, len(p.Lines), "{name}, {n} line", "{name}, {n} lines", name)
	if saved.Lesson > 0 {
		return l.say("Lesson {lesson}: {procedure}", saved.Lesson, text)
	}
	if saved.Rules != puzzle.Classic {
		return fmt.Sprintf("%s: %s", RulesName(l, saved.Rules), text)
	}
	return text
}

// SavedGame tells a game's puzzle and how far it has got.
func SavedGame(l Language, g store.Summary) string {
	disks := Disks(l, g.Start.Disks())
	state := l.say("{disks}, move {move}", disks, Number(l, g.Moves))
	if g.Solved {
		state = l.say("{disks}, solved in {count}", disks, Number(l, g.Moves)) // The count is of moves. Keep it short.
	}
	if g.Rules != puzzle.Classic {
		return fmt.Sprintf("%s: %s", RulesName(l, g.Rules), state)
	}
	return state
}

// When gives the time of a save.
func When(l Language, t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Local().Format(l.say("2 Jan, 15:04")) // The 2nd of January at 15:04. Give the month as 1 or 01, and add no other digit.
}
