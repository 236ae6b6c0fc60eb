package lesson

import (
	"strconv"
	"strings"

	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// sayAnswers lists those that a question offers.
func sayAnswers(l i18n.Language, labels []string) string {
	return l.Say("Choose with the arrows and Enter: {answers}.", i18n.Values{"answers": strings.Join(labels, "; ")})
}

// sayWayOn names the one button that goes on with a lesson.
func sayWayOn(l i18n.Language, label string) string {
	return l.Say("Press Space for “{button}”.", i18n.Values{"button": label})
}

// SayMoved tells of a disk's move, or of the tower's on it.
func SayMoved(l i18n.Language, m puzzle.Move, tower bool) string {
	if tower {
		return l.Say("Disks 1 to {disk}, from {from} to {to}.", i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String()})
	}
	return l.Say("Disk {disk} from {from} to {to}.", i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String()})
}

// The course's own labels.
const (
	whatYouDidText  i18n.Phrase = "What you did"
	logEmptyText    i18n.Phrase = "Each drag writes a block here."
	fewestMovesText i18n.Phrase = "The fewest moves"
	carryBlockText  i18n.Phrase = "carry"     // A block that moves a whole tower; a verb.
	moveDiskText    i18n.Phrase = "move disk" // A block; the disk’s number follows.
)

// sayStepOf says how far a lesson has got.
func sayStepOf(l i18n.Language, step, of int) string {
	return l.Say("{step} of {steps}", i18n.Values{"step": strconv.Itoa(step), "steps": strconv.Itoa(of)})
}

// SayUnfold names the control that opens a carried block.
func SayUnfold(l i18n.Language, row int) string {
	return l.Say("Unfold block {block}", i18n.Values{"block": strconv.Itoa(row)})
}
