package caption

import (
	"hanoi/internal/check/movelist"
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
)

// sayWithExpected follows a list's outcome with the move that was expected, if there is one.
func sayWithExpected(l i18n.Language, outcome string, list *movelist.Replay, names [4]string) string {
	return i18n.Joined(outcome, movelist.SayExpected(l, list, names))
}

// What is said of a pupil's source file, of which only one function is read and run.
const (
	functionSolvedText i18n.Phrase = "This function solved it!"
)

// sayWinner says who won.
func sayWinner(l i18n.Language, now *play.Snapshot) string {
	switch w := now.Win; {
	case now.Moves.Sign() == 0:
		return l.Say("Already solved")
	case w.By == game.Machine && w.Shared:
		return l.Say("The machine finished it")
	case w.By == game.Machine:
		return l.Say("The machine solved it")
	case w.By == game.Program && now.Program.Source != nil:
		return functionSolvedText.In(l)
	case w.By == game.Program:
		return l.Say("Your procedure solved it!")
	case w.By == game.Listed:
		return l.Say("The list solved it")
	case w.Shared:
		return l.Say("You finished it, with help")
	case w.Hinted:
		return l.Say("You solved it, with a hint!")
	}
	return l.Say("You solved it!")
}
