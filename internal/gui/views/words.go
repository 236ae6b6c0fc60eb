package views

import (
	"strconv"

	"hanoi/internal/game"
	"hanoi/internal/i18n"
)

// This file has the few words that several views say.

// The names of parts of the window.
const (
	ProcedureLabel i18n.Phrase = "Procedure"
	CallTreeLabel  i18n.Phrase = "Call tree"
	MessageLabel   i18n.Phrase = "Message" // Names the sentence above the board, for a screen reader.
)

// The titles of a worksheet and of its answers.
const (
	WorksheetTitle i18n.Phrase = "The Tower of Hanoi"
	AnswerKeyTitle i18n.Phrase = "Answer key"
)

// NameAndValue follows a control's name with what it holds.
func NameAndValue(l i18n.Language, name, value string) string {
	return l.Say("{name}: {value}", i18n.Values{"name": name, "value": value})
}

// SpokenLine is a line of a procedure or of a list, as it is spoken.
func SpokenLine(l i18n.Language, number int, text string) string {
	return l.Say("Line {line}: {text}", i18n.Values{"line": strconv.Itoa(number), "text": text})
}

// Invitations tell a newcomer how to play, from the longest wording to the shortest.
func Invitations(l i18n.Language, p game.Puzzle) []string {
	if p.HasScatteredGoal() {
		return []string{l.Say("Drag each disk to its outline.")}
	}
	return []string{l.Say("Drag a disk to play it yourself. The tower belongs on {goal}, by the flag.",
		i18n.Values{"goal": p.GoalPeg().String()}), l.Say("Drag the disks to the flag.")}
}
