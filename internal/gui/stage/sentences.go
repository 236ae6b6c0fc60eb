package stage

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"hanoi/internal/check/judge"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

// sayLifted tells what is in the hand: a disk, or the tower on it.
func sayLifted(l i18n.Language, disk int, from puzzle.Peg, tower bool) string {
	if tower {
		return l.Say("Holding disks 1 to {disk}, from {from}.", i18n.Values{"disk": strconv.Itoa(disk), "from": from.String()})
	}
	return l.Say("Holding disk {disk}, from {from}.", i18n.Values{"disk": strconv.Itoa(disk), "from": from.String()})
}

// The words of a challenge, and of setting one.
const (
	wholeTowerText        i18n.Phrase = "Whole tower" // A button, beside “Shuffle”.
	playChallengeText     i18n.Phrase = "Play it"     // The challenge.
	challengeCopiedText   i18n.Phrase = "Link copied. It opens this challenge."
	giveUpText            i18n.Phrase = "Give up"
	redoMoveText          i18n.Phrase = "Redo a move"
	copyMovesText         i18n.Phrase = "Copy the moves"
	copyWinText           i18n.Phrase = "Copy the moves of your win"
	movesCopiedText       i18n.Phrase = "Your moves are copied. Paste them into a file or a message."
	resumeChallengeText   i18n.Phrase = "Resume challenge"
	challengeGoesOnText   i18n.Phrase = "Your challenge is as you left it."
	reallyLeaveText       i18n.Phrase = "Leave the challenge?"
	pastedInChallengeText i18n.Phrase = "Something was pasted or dropped here. Opening it leaves the challenge. Your moves stay saved."
	stayInChallengeText   i18n.Phrase = "No, stay"
	leaveChallengeText    i18n.Phrase = "Yes, open it"
)

// sayChallengeLength tells a teacher how long the puzzle on the board is.
func sayChallengeLength(l i18n.Language, now *play.Snapshot) string {
	length := l.Say("The shortest solution takes {moves}.", i18n.Values{"moves": puzzle.SayMoves(l, now.Left)})
	if !now.LeftExact {
		length = l.Say("It can be solved in {moves}, and perhaps in fewer.", i18n.Values{"moves": puzzle.SayMoves(l, now.Left)})
	}
	if puzzle.IsTower(now.Start) || now.Start.Disks() > menus.MostLettersText {
		return i18n.Joined(length, l.Say("Pupils get no hints."))
	}
	return i18n.Joined(story.SayLetters(l, now.Start, false)+".", length, l.Say("Pupils get no hints."))
}

// sayInTime follows a challenge's result with how long it took.
func sayInTime(l i18n.Language, result string, took time.Duration) string {
	return i18n.Joined(result, l.Say("Time: {clock}.", i18n.Values{"clock": i18n.Clock(int(took.Round(time.Second).Seconds()))}))
}

// SayNoWholeProgram says why listing.Whole has written nothing.
func SayNoWholeProgram(l i18n.Language, err error) string {
	if unfaithful, ok := errors.AsType[*listing.Unfaithful](err); ok {
		return i18n.Joined(l.Say("No program in that language would do just what this procedure does."), judge.SayFault(l, unfaithful.Fault))
	}
	return l.Say("This procedure can’t be written as a program, since it uses a name that stands for nothing, or is too large.")
}

// The course's own labels.
const (
	leaveCourseText i18n.Phrase = "Leave the lessons"
	lessonsText     i18n.Phrase = "Lessons"
	inPythonText    i18n.Phrase = "Your procedure, in Python"
	carryOnText     i18n.Phrase = "Take hold of any disk, and those above it come along. That counts as the machine’s help."
)

// sayLessonTitle is the window's title in the course. Programs read it too, so its form is fixed.
func sayLessonTitle(lesson, of int, done bool) string {
	if done {
		return fmt.Sprintf("Tower of Hanoi: lesson %d of %d, done", lesson, of)
	}
	return fmt.Sprintf("Tower of Hanoi: lesson %d of %d", lesson, of)
}

// sayMoveLines writes moves as a list that `check` reads.
func sayMoveLines(moves []puzzle.Move) string {
	var list strings.Builder
	for _, m := range moves {
		fmt.Fprintf(&list, "Move disk %d from %v to %v\n", m.Disk, m.From, m.To)
	}
	return list.String()
}

// Notices that need no more said.
const (
	nothingSavedText    i18n.Phrase = "There is no other saved game. One is saved whenever you move a disk by hand."
	resumedText         i18n.Phrase = "This is your saved game, with its whole history."
	linkCopiedText      i18n.Phrase = "Link copied. It opens this puzzle, and waits."
	readingText         i18n.Phrase = "Reading…"
	procedureCopiedText i18n.Phrase = "Link copied. It opens this procedure."
	notTheRefusedText   i18n.Phrase = "This is what was here before, and not the file that was refused."
	asListSaysText      i18n.Phrase = "As the list says" // A button: judge a list of moves by itself again.
)

// sayCantCopy gives the link that could not be put on the clipboard.
func sayCantCopy(l i18n.Language, link string, cause error) string {
	return l.Say("Can’t copy ({reason}). The link is {link}", i18n.Values{"reason": i18n.SystemReason(l, cause), "link": fmt.Sprintf("%.200s", link)})
}

// sayCantPaste says why the clipboard could not be read.
func sayCantPaste(l i18n.Language, cause error) string {
	return l.Say("Can’t paste: {reason}.", i18n.Values{"reason": i18n.SystemReason(l, cause)})
}

// sayListDisks labels the choice of a list's number of disks.
func sayListDisks(l i18n.Language, n int) string {
	return i18n.Plural(l, n, "Read as {n} disk", "Read as {n} disks")
}

// refusedTitleText is the window's title while it shows a refused file. Like the others, it is not translated.
const refusedTitleText = "Tower of Hanoi: file refused"

// sayNotRead heads a refused file, whose name may be empty.
func sayNotRead(l i18n.Language, name string) string {
	if name == "" {
		return l.Say("This can’t be read, so it gets no verdict.")
	}
	return l.Say("{name} can’t be read, so it gets no verdict.", i18n.Values{"name": fmt.Sprintf("%.60s", name)})
}

// sayListsPuzzle says what a list was judged by, where the board at its end does not show that, or returns "".
// A teacher must see whether the moves that were handed in are those of the challenge that was set.
func sayListsPuzzle(l i18n.Language, list *play.List) string {
	given := story.SayOverruling(l, list)
	if given != "" || !list.Headed {
		return given
	}
	if list.Rules != puzzle.Classic {
		return fmt.Sprintf("%s (%s).", story.SayLetters(l, list.Start, true), story.SayRulesName(l, list.Rules))
	}
	return story.SayLetters(l, list.Start, true) + "."
}

// The names of things in the window.
const (
	puzzleMenuText     i18n.Phrase = "Another puzzle"
	movesMenuText      i18n.Phrase = "Moves and steps"
	viewMenuText       i18n.Phrase = "View and sound"
	systemLanguageText i18n.Phrase = "As the system"
)

// What is said of a pupil's source file, of which only one function is read and run.
const (
	yourFunctionText i18n.Phrase = "Your function" // Heads the listing of a pupil’s Python, Java or other source file.
)

// The labels of buttons that stand in for another's, or are too short for a menu.
const (
	pauseText    i18n.Phrase = "Pause"
	playListText i18n.Phrase = "Play" // Plays back a list of moves.
	RunCodeText  i18n.Phrase = "Run"  // Runs the pupil’s procedure.
	yourTurnText i18n.Phrase = "Your turn"
	backListText i18n.Phrase = "Back to the list"
)

// sayWhose heads the listing.
func sayWhose(l i18n.Language, ours bool) string {
	if ours {
		return views.ProcedureText.In(l)
	}
	return l.Say("Your procedure")
}

// sayKeyNames lists keys as a keyboard has them.
func sayKeyNames[Key ~string](keys []Key, mac bool) string {
	var names []string
	for _, key := range keys {
		name := string(key)
		if letter, chord := strings.CutPrefix(name, "Ctrl+"); chord && mac {
			name = fmt.Sprintf("Cmd+%s", letter)
		}
		names = append(names, name)
	}
	return strings.Join(names, "  ")
}

// sayPegKeys lists the keys that stand for pegs.
func sayPegKeys(r puzzle.Rules) string {
	if r == puzzle.FourPegs {
		return "1 2 3 4  A B C D"
	}
	return "1 2 3  A B C"
}

// sayTryDisks offers a taller tower.
func sayTryDisks(l i18n.Language, n int) string {
	return i18n.Plural(l, n, "Try {n} disk", "Try {n} disks")
}

// The lists of what is saved, and deleting from them.
const (
	ownProcedureText    i18n.Phrase = "This is your procedure. It is kept in the Menu, under “Your procedures”."
	backToProcedureText i18n.Phrase = "Open your procedure"
	reallyResetText     i18n.Phrase = "Delete everything?"
	yesResetText        i18n.Phrase = "Yes, start afresh"
	keepGoingText       i18n.Phrase = "No, keep them"
	allDeletedText      i18n.Phrase = "Everything is deleted. It is ready for the next pupil."
)

// counts says how much is saved.
type counts struct{ Procedures, Games, Challenges, Records int }

// sayWhatGoes lists all that starting afresh deletes, a line for each kind.
func sayWhatGoes(l i18n.Language, c counts) []string {
	item := func(name i18n.Phrase, count int) string {
		return "• " + views.SayValued(l, name.In(l), i18n.Number(l, count))
	}
	return []string{
		l.Say("All of this is deleted for good. The language and the look stay."),
		"• " + l.Say("The place in the lessons, and the blocks written there"),
		item(menus.YourProceduresText, c.Procedures),
		item(menus.SavedGamesText, c.Games),
		item(menus.ChallengesText, c.Challenges),
		item(menus.RecordsText, c.Records),
	}
}

// sayTitle tells the state of the game to a taskbar or a screen reader. Programs
// read it too, so its form is fixed, and it is not translated.
func sayTitle(now *play.Snapshot) string {
	if now.Finished {
		return fmt.Sprintf("Tower of Hanoi: %s, move %v, solved", puzzle.SayDisks(i18n.Language{}, now.Start.Disks()), now.Moves)
	}
	return fmt.Sprintf("Tower of Hanoi: %s, move %v", puzzle.SayDisks(i18n.Language{}, now.Start.Disks()), now.Moves)
}

// sayHowWell holds a win against the minimum, where that is known, and against the
// user's best result, if there is one.
func sayHowWell(l i18n.Language, now *play.Snapshot, best uint64, isNew bool) string {
	var result string
	switch moves := puzzle.SayMoves(l, now.Moves); {
	case now.Moves.Sign() == 0:
		return l.Say("Every disk began on the goal.")
	case now.Wasted == nil:
		result = l.Say("{moves}. There may be a shorter way.", i18n.Values{"moves": moves})
	case now.Wasted.Sign() == 0:
		result = l.Say("{moves}: the minimum.", i18n.Values{"moves": moves})
	case now.Minimum < 1e6: // a longer one would not fit twice
		result = l.Say("{moves}: {wasted} more than the minimum of {minimum}.", i18n.Values{"moves": moves, "wasted": i18n.Number(l, now.Wasted), "minimum": i18n.Number(l, now.Minimum)})
	default:
		result = l.Say("{moves}: {wasted} more than the minimum.", i18n.Values{"moves": moves, "wasted": i18n.Number(l, now.Wasted)})
	}
	switch {
	case isNew:
		return i18n.Joined(result, l.Say("A new best!"))
	case best > 0:
		return i18n.Joined(result, l.Say("Your best: {best}.", i18n.Values{"best": i18n.Number(l, best)}))
	}
	return result
}

// sayRunToLine says what a click on a line of the listing does.
func sayRunToLine(l i18n.Language, line int) string {
	return l.Say("Run to line {line}", i18n.Values{"line": strconv.Itoa(line)})
}

// sayNotReached says why it did nothing.
func sayNotReached(l i18n.Language, e play.NotReached) string {
	if e.Never {
		return l.Say("Line {line} does not run again.", i18n.Values{"line": strconv.Itoa(e.Line)})
	}
	return l.Say("Line {line} does not run in the next {count} steps.", i18n.Values{"line": strconv.Itoa(e.Line), "count": i18n.Number(l, play.MostStepsAhead)})
}

// The words of the blocks and of their editor.
const (
	doneText       i18n.Phrase = "Done" // Closes the editor.
	UndoEditText   i18n.Phrase = "Undo the edit"
	redoEditText   i18n.Phrase = "Redo the edit"
	StartEmptyText i18n.Phrase = "Start from empty"
	backToOursText i18n.Phrase = "Back to the original"
	judgeAllText   i18n.Phrase = "Judge it for every tower"
	showLineText   i18n.Phrase = "Find the mistake"
	codeCopiedText i18n.Phrase = "The whole program is copied. Paste it into an editor, and run it."
)

// sayEditRefused says why an edit was not made, or nothing if it would have changed nothing.
func sayEditRefused(l i18n.Language, err error) string {
	switch {
	case errors.Is(err, editor.ErrTooLarge):
		return l.Say("Blocks have room for {rows} rows, {procedures} procedures, and {depth} ifs one inside another.", i18n.Values{"rows": strconv.Itoa(editor.MostRows), "procedures": strconv.Itoa(editor.MostProcedures), "depth": strconv.Itoa(editor.MostDepth)})
	case errors.Is(err, editor.ErrNoSense):
		return l.Say("That would leave a block with a name that means nothing in its place.")
	}
	return ""
}

// sayCodeName names a way to list a procedure.
func sayCodeName(l i18n.Language, code listing.Language) string {
	return map[listing.Language]string{
		listing.Pseudo: l.Say("Text"), listing.Blocks: l.Say("Blocks"), listing.Python: "Python", listing.Java: "Java",
		listing.C: "C", listing.CPP: "C++", listing.JavaScript: "JavaScript", listing.Go: "Go",
	}[code]
}

// sayCopyCode labels the copying of a whole program.
func sayCopyCode(l i18n.Language, code listing.Language) string {
	if code == listing.Pseudo || code == listing.Blocks {
		return l.Say("Copy as text")
	}
	return l.Say("Copy as {language}", i18n.Values{"language": sayCodeName(l, code)})
}

// sayCantCopyCode says why the clipboard did not take a program.
func sayCantCopyCode(l i18n.Language, cause error) string {
	return l.Say("Can’t copy: {reason}.", i18n.Values{"reason": i18n.SystemReason(l, cause)})
}
