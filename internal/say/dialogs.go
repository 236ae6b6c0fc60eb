package say

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"hanoi/internal/movelist"
	"hanoi/internal/movelist/dialect"
	"hanoi/internal/play"
	"hanoi/internal/puzzle"
	"hanoi/internal/store"
)

// Rules explains the puzzle on the board, a paragraph at a time.
func Rules(l Language, rules puzzle.Rules, goal puzzle.Peg) []string {
	return append(puzzleRules(l, rules, goal),
		l.say("Drag a disk, or choose its peg and then another. You can take over from the machine at any time."))
}

func puzzleRules(l Language, rules puzzle.Rules, goal puzzle.Peg) []string {
	paragraphs := []string{
		l.say("Bring the whole tower to the flag on peg {goal}.", goal),
		l.say("Move one disk at a time, from the top of a pile, and never put it on a smaller disk."),
	}
	switch rules {
	case puzzle.Adjacent:
		paragraphs = append(paragraphs, l.say("A disk may move only to the next peg: never straight between A and C."))
	case puzzle.Cyclic:
		paragraphs = append(paragraphs, l.say("A disk may move only one way round: from A to B, from B to C, and from C to A."))
	}
	return paragraphs
}

// Notices that need no more said.
const (
	DropAdvice   Phrase = "Drop or paste your own program, or its output, to see it run."
	NoGames      Phrase = "None yet. A game is saved whenever you move a disk by hand."
	NoRecords    Phrase = "None yet. Carry a whole tower without help to set one."
	NothingSaved Phrase = "There is no other saved game. One is saved whenever you move a disk by hand."
	NoResume     Phrase = "There is no saved game to resume here, so this is a new one."
	Resumed      Phrase = "This is your saved game, with its whole history."
	LinkCopied   Phrase = "Link copied. It opens this puzzle, and waits."
	NothingPaste Phrase = "There is no text to paste."
	OneFile      Phrase = "Drop one file at a time, not several or a folder."
	Reading      Phrase = "Reading…"

	ProcedureCopied Phrase = "Link copied. It opens this procedure."
	BrokenLink      Phrase = "This link is broken or cut short. Ask for it again, and copy all of it."
	ForLinksMaker   Phrase = "For whoever made the link" // Unfolds the technical reason why a link is broken.
	NotTheRefused   Phrase = "This is what was here before, and not the file that was refused."
	AsListSays      Phrase = "As the list says" // A button: judge a list of moves by itself again.
)

// CantCopy gives the link that could not be put on the clipboard.
func CantCopy(l Language, link string, cause error) string {
	return l.say("Can’t copy ({reason}). The link is {link}", systemReason(l, cause), fmt.Sprintf("%.200s", link))
}

// CantPaste says why the clipboard could not be read.
func CantPaste(l Language, cause error) string {
	return l.say("Can’t paste: {reason}.", systemReason(l, cause))
}

// UnknownParameters says that part of a link was ignored, or nothing if none was.
func UnknownParameters(l Language, names []string) string {
	switch len(names) {
	case 0:
		return ""
	case 1:
		return l.say("The link’s {name} means nothing here, so it was left out.", fmt.Sprintf("%+.30q", names[0]))
	}
	return l.say("The link’s {name} and {count} more mean nothing here, so they were left out.", fmt.Sprintf("%+.30q", names[0]), len(names)-1)
}

// BadParameter is the error of a link with a name=value that its flag refuses.
type BadParameter string

func (p BadParameter) Error() string { return "bad parameter " + string(p) }

// BadLink says that a pasted link cannot be opened, and which part of it is wrong.
func BadLink(l Language, cause error) string {
	if part, ok := errors.AsType[BadParameter](cause); ok {
		return Joined(BrokenLink.In(l), l.say("The trouble is with “{part}”.", fmt.Sprintf("%.30s", Printable(string(part)))))
	}
	return Joined(BrokenLink.In(l), l.say("Its parts do not fit together."))
}

// BadPosition refuses pasted letters.
func BadPosition(l Language, rules puzzle.Rules) string {
	pegs := rules.Pegs()
	return l.say("A position here has 1 to {limit} letters from A to {last}, for the largest disk first.", rules.MostDisks(), pegs[len(pegs)-1])
}

// CantOpen says why a dropped file cannot be read.
func CantOpen(l Language, cause error) string {
	if errors.Is(cause, OneFile) {
		return OneFile.In(l)
	}
	return l.say("Can’t open that file: {reason}.", systemReason(l, cause))
}

// Printable makes a user's text safe to show.
func Printable(text string) string { return dialect.Printable(text) }

// ListName names a list in the menu.
func ListName(l Language, file string) string { return cmp.Or(file, l.say("A list of moves")) }

// ListDisks labels the choice of a list's number of disks.
func ListDisks(l Language, n int) string {
	return plural(l, n, "Read as {n} disk", "Read as {n} disks")
}

// WithExpected follows a list's outcome with the move that was expected, if there is one.
func WithExpected(l Language, outcome string, list *movelist.Replay, names [4]string) string {
	return Joined(outcome, ListExpected(l, list, names))
}

// Reloaded says that a procedure's file has changed.
func Reloaded(l Language, name string) string {
	return l.say("{name} has changed, so it starts again.", name)
}

// RefusedTitle is the window's title while it shows a refused file. Like the others, it is not translated.
const RefusedTitle = "Tower of Hanoi: file refused"

// NotRead heads a refused file, whose name may be empty.
func NotRead(l Language, name string) string {
	if name == "" {
		return l.say("This can’t be read, so it gets no verdict.")
	}
	return l.say("{name} can’t be read, so it gets no verdict.", fmt.Sprintf("%.60s", name))
}

// ListsPuzzle says what a list was judged by, where the board at its end does not show that, or returns "".
// A teacher must see whether the moves that were handed in are those of the challenge that was set.
func ListsPuzzle(l Language, list *play.List) string {
	given := overruling(l, list)
	if given != "" || !list.Headed {
		return given
	}
	if list.Rules != puzzle.Classic {
		return fmt.Sprintf("%s (%s).", Letters(l, list.Start, true), RulesName(l, list.Rules))
	}
	return Letters(l, list.Start, true) + "."
}

// overruling names what a list was judged by that it does not show itself, or returns "".
func overruling(l Language, list *play.List) string {
	var given []string
	o := list.Options
	if o.Rules != puzzle.Classic {
		given = append(given, RulesName(l, o.Rules))
	}
	if o.Disks > 0 {
		given = append(given, Disks(l, o.Disks))
	}
	if o.Position.Disks() > 0 || o.From != "" {
		given = append(given, Letters(l, list.Start, false))
	}
	if o.To != "" {
		given = append(given, ListGoal(l, list.Goal))
	}
	if len(given) == 0 {
		return ""
	}
	return l.say("Not taken from the list: {settings}.", strings.Join(given, ", ")) // Such as “Cyclic, 4 disks, Goal C”.
}

// AskMove advises on the number of a move.
func AskMove(l Language, last *big.Int) string {
	return l.say("A number from 0 to {last}.", Number(l, last))
}

// AskDisks advises on the number of disks.
func AskDisks(l Language, most int) string { return l.say("A number from 1 to {limit}.", most) }

// NotANumber refuses what was typed, and repeats the advice.
func NotANumber(l Language, advice string) string {
	return Joined(l.say("That is not a whole number, such as 20 or 1,000."), advice)
}

// OutOfRange refuses a number, and repeats the advice.
func OutOfRange(l Language, advice string) string {
	return Joined(l.say("That number is out of range."), advice)
}

// ListGoal labels the choice of a list's goal.
func ListGoal(l Language, goal puzzle.Peg) string { return l.say("Goal {goal}", goal) }

// Contest names a kind of result.
func Contest(l Language, c store.Contest) string {
	switch {
	case c.Rules == puzzle.Classic:
		return Disks(l, c.Disks)
	case c.Near:
		return l.say("{rules}: {disks}, to the next peg", RulesName(l, c.Rules), Disks(l, c.Disks))
	}
	return fmt.Sprintf("%s: %s", RulesName(l, c.Rules), Disks(l, c.Disks))
}

// Why the clipboard cannot be used.
const (
	NoClipboard      Phrase = "xclip, xsel or wl-clipboard must be installed"
	BrowserRefuses   Phrase = "the browser does not allow it"
	BrowserWantsKeys Phrase = "the browser allows it only by its own keys, Ctrl+V or Cmd+V"
)
