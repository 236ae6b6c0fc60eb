package menus

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"time"

	"hanoi/internal/game/store"
	"hanoi/internal/gui/story"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// MostLetters is the longest position that is worth spelling out to tell one challenge from another.
const MostLetters = 12

// sayChallengeRules explains a challenge, a paragraph at a time.
func sayChallengeRules(l i18n.Language, rules puzzle.Rules, goal puzzle.Peg) []string {
	return append(sayPuzzleRules(l, rules, goal),
		l.Say("Drag a disk, or choose its peg and then another."),
		l.Say("Your moves are saved, so the same link brings you back. When you have won, copy the moves to hand them in."))
}

// sayRules explains the puzzle on the board, a paragraph at a time.
func sayRules(l i18n.Language, rules puzzle.Rules, goal puzzle.Peg) []string {
	return append(sayPuzzleRules(l, rules, goal),
		l.Say("Drag a disk, or choose its peg and then another. You can take over from the machine at any time."))
}

func sayPuzzleRules(l i18n.Language, rules puzzle.Rules, goal puzzle.Peg) []string {
	paragraphs := []string{
		l.Say("Bring the whole tower to the flag on peg {goal}.", i18n.Values{"goal": goal.String()}),
		l.Say("Move one disk at a time, from the top of a pile, and never put it on a smaller disk."),
	}
	switch rules {
	case puzzle.Adjacent:
		paragraphs = append(paragraphs, l.Say("A disk may move only to the next peg: never straight between A and C."))
	case puzzle.Cyclic:
		paragraphs = append(paragraphs, l.Say("A disk may move only one way round: from A to B, from B to C, and from C to A."))
	}
	return paragraphs
}

// Notices that need no more said.
const (
	dropAdviceText i18n.Phrase = "Drop or paste your own program, or its output, to see it run."
	noGamesText    i18n.Phrase = "None yet. A game is saved whenever you move a disk by hand."
	noRecordsText  i18n.Phrase = "None yet. Carry a whole tower without help to set one."
)

// sayListName names a list in the menu.
func sayListName(l i18n.Language, file string) string { return cmp.Or(file, l.Say("A list of moves")) }

// sayAskMove advises on the number of a move.
func sayAskMove(l i18n.Language, last *big.Int) string {
	return l.Say("A number from 0 to {last}.", i18n.Values{"last": i18n.Number(l, last)})
}

// sayAskDisks advises on the number of disks.
func sayAskDisks(l i18n.Language, most int) string {
	return l.Say("A number from 1 to {limit}.", i18n.Values{"limit": strconv.Itoa(most)})
}

// sayNotANumber refuses what was typed, and repeats the advice.
func sayNotANumber(l i18n.Language, advice string) string {
	return i18n.Joined(l.Say("That is not a whole number, such as 20 or 1,000."), advice)
}

// sayOutOfRange refuses a number, and repeats the advice.
func sayOutOfRange(l i18n.Language, advice string) string {
	return i18n.Joined(l.Say("That number is out of range."), advice)
}

// sayContest names a kind of result.
func sayContest(l i18n.Language, c store.Contest) string {
	switch {
	case c.Rules == puzzle.Classic:
		return puzzle.SayDisks(l, c.Disks)
	case c.Near:
		return l.Say("{rules}: {disks}, to the next peg", i18n.Values{"rules": story.SayRulesName(l, c.Rules), "disks": puzzle.SayDisks(l, c.Disks)})
	}
	return fmt.Sprintf("%s: %s", story.SayRulesName(l, c.Rules), puzzle.SayDisks(l, c.Disks))
}

// The names of things in the window.
const (
	closeText     i18n.Phrase = "Close"
	oKText        i18n.Phrase = "OK"
	eraseText     i18n.Phrase = "Erase"
	MenuLabel     i18n.Phrase = "Menu"
	flagMeansText i18n.Phrase = "The peg on which the tower belongs"
	GamesLabel    i18n.Phrase = "Saved games"
	openListsText i18n.Phrase = "Lists opened in this window"
	RecordsLabel  i18n.Phrase = "Your best results"
	HelpLabel     i18n.Phrase = "How to play"
	keysText      i18n.Phrase = "Keys" // Of the keyboard.
	iconsText     i18n.Phrase = "The signs"
)

// The labels of two commands, which are the titles of their dialogs too.
const (
	GoToLabel  i18n.Phrase = "Go to move"
	DisksLabel i18n.Phrase = "Number of disks"
)

// sayRulesInBrief says what sets some rules apart.
func sayRulesInBrief(l i18n.Language, r puzzle.Rules) string {
	return [...]string{puzzle.Classic: l.Say("any peg to any"), puzzle.Adjacent: "A ↔ B ↔ C", puzzle.Cyclic: "A → B → C → A", puzzle.FourPegs: l.Say("two to spare")}[r]
}

// The lists of what is saved, and deleting from them.
const (
	ProceduresLabel  i18n.Phrase = "Your procedures"
	recentGamesText  i18n.Phrase = "Recent games"
	ChallengesLabel  i18n.Phrase = "Challenges" // Puzzles set as homework, played with no help.
	noProceduresText i18n.Phrase = "None yet. A procedure that you write is kept here until you delete it."
	DeleteOneText    i18n.Phrase = "Delete one of these"
	whichOneText     i18n.Phrase = "Delete which?"
	reallyDeleteText i18n.Phrase = "Delete this?"
	noWayBackText    i18n.Phrase = "It can’t be brought back."
	KeepItText       i18n.Phrase = "No, keep it"
	YesDeleteText    i18n.Phrase = "Yes, delete it"
	StartAfreshLabel i18n.Phrase = "Start afresh, for the next pupil"
)

// SaySavedName names a game, a challenge or a procedure in a list.
func SaySavedName(l i18n.Language, saved store.Summary) string {
	switch {
	case saved.Category == store.Procedure:
		return saySavedProcedure(l, saved)
	case saved.Category == store.Challenge && !puzzle.IsTower(saved.Start) && saved.Start.Disks() <= MostLetters:
		return fmt.Sprintf("%v · %s", saved.Start, SaySavedGame(l, saved))
	}
	return SaySavedGame(l, saved)
}

func saySavedProcedure(l i18n.Language, saved store.Summary) string {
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
		return fmt.Sprintf("%s: %s", story.SayRulesName(l, saved.Rules), text)
	}
	return text
}

// SaySavedGame tells a game's puzzle and how far it has got.
func SaySavedGame(l i18n.Language, g store.Summary) string {
	disks := puzzle.SayDisks(l, g.Start.Disks())
	state := l.Say("{disks}, move {move}", i18n.Values{"disks": disks, "move": i18n.Number(l, g.Moves)})
	if g.Solved {
		state = l.Say("{disks}, solved in {count}", i18n.Values{"disks": disks, "count": i18n.Number(l, g.Moves)}) // The count is of moves. Keep it short.
	}
	if g.Rules != puzzle.Classic {
		return fmt.Sprintf("%s: %s", story.SayRulesName(l, g.Rules), state)
	}
	return state
}

// sayWhen gives the time of a save.
func sayWhen(l i18n.Language, t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Local().Format(l.Say("2 Jan, 15:04")) // The 2nd of January at 15:04. Give the month as 1 or 01, and add no other digit.
}

// MenuText is MenuLabel.
const MenuText = MenuLabel
