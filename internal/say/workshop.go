package say

import (
	"errors"
	"fmt"
	"strings"

	"hanoi/internal/judge"
	"hanoi/internal/listing"
	"hanoi/internal/procedure"
	"hanoi/internal/workshop"
)

// The words of the blocks and of their editor.
const (
	MoveBlock   Phrase = "move" // This and the next three are the words on blocks: verbs and keywords, as in Scratch.
	IfBlock     Phrase = "if"
	ElseBlock   Phrase = "else"
	ReturnBlock Phrase = "return"
	CalleeSlot  Phrase = "call" // Labels the slot that names the procedure to call.

	AddBlock       Phrase = "Add"
	MoreEdits      Phrase = "More"
	Done           Phrase = "Done" // Closes the editor.
	UndoEdit       Phrase = "Undo the edit"
	RedoEdit       Phrase = "Redo the edit"
	MoveUp         Phrase = "Move the block up"
	MoveDown       Phrase = "Move the block down"
	DuplicateBlock Phrase = "Duplicate the block"
	HoldToMove     Phrase = "Hold a block to move it" // With a finger.
	AddElse        Phrase = "Give it an else"
	RemoveBlock    Phrase = "Remove the block"
	AddProcedure   Phrase = "Add a procedure"
	NewProcedure   Phrase = "+ procedure"
	StartEmpty     Phrase = "Start from empty"
	BackToOurs     Phrase = "Back to the original"
	DropToRemove   Phrase = "Drop it here to remove it"
	EmptyProcedure Phrase = "Add blocks here: drag one in, or tap it and it goes in at the green arrow. Then tap a white slot to change its value."
	DoesItWork     Phrase = "Does it work?"
	JudgeAll       Phrase = "Judge it for every tower"
	ShowLine       Phrase = "Find the mistake"
	CodeCopied     Phrase = "The whole program is copied. Paste it into an editor, and run it."
)

// MoveSlots labels a move's slots, in the order of its arguments.
func MoveSlots(l Language) [3]string { return [3]string{l.say("from"), l.say("to"), l.say("disk")} } // Labels over a move’s slots.

// Header writes the top block of a procedure.
func Header(p *procedure.Procedure) string {
	return fmt.Sprintf("%s(%s)", p.Name, strings.Join(p.Params, ", "))
}

// KindName names a block of the palette.
func KindName(l Language, k workshop.Kind) string {
	switch {
	case k.Verb == procedure.Calls:
		return k.Callee
	case k.Verb == procedure.Moves:
		return MoveBlock.In(l)
	case k.Verb == procedure.Returns:
		return ReturnBlock.In(l)
	case k.WithElse:
		return l.say("if else")
	}
	return IfBlock.In(l)
}

// KindDoes explains it.
func KindDoes(l Language, k workshop.Kind) string {
	switch {
	case k.Verb == procedure.Calls:
		return l.say("Run all of {procedure}, then go on", k.Callee)
	case k.Verb == procedure.Moves:
		return l.say("Move one disk")
	case k.Verb == procedure.Returns:
		return l.say("End this call at once")
	case k.WithElse:
		return l.say("Run one part or the other")
	}
	return l.say("Run what is inside only if the test holds")
}

// BlockName names a block by its line, which is the number beside it.
func BlockName(l Language, line int) string { return l.say("Block {block}", line) }

// RowName names a row of blocks. The else and the end of a test have no number of their own.
func RowName(l Language, row workshop.Row) string {
	switch row.Part {
	case workshop.Else:
		return SlotName(l, row.Statement.Line, ElseBlock.In(l))
	case workshop.End:
		return l.say("End of block {block}", row.Statement.Line)
	}
	return BlockName(l, row.Line())
}

// SlotName names a slot of the block on a line. A test's has no label.
func SlotName(l Language, line int, label string) string {
	if label == "" {
		return l.say("The test of block {block}", line)
	}
	return l.say("The {label} of block {block}", label, line)
}

// EditorKeys says how to edit by keys, from the longest wording to the shortest.
func EditorKeys(l Language, slotsOnly bool) []string {
	if slotsOnly {
		return []string{l.say("Arrows select · Enter changes")}
	}
	return []string{l.say("Arrows select · Enter changes · A adds · Delete removes · M for more"), l.say("Arrows · Enter changes · A adds · Delete · M for more")}
}

// EditRefused says why an edit was not made, or nothing if it would have changed nothing.
func EditRefused(l Language, err error) string {
	switch {
	case errors.Is(err, workshop.ErrTooLarge):
		return l.say("Blocks have room for {rows} rows, {procedures} procedures, and {depth} ifs one inside another.", workshop.MostRows, workshop.MostProcedures, workshop.MostDepth)
	case errors.Is(err, workshop.ErrNoSense):
		return l.say("That would leave a block with a name that means nothing in its place.")
	}
	return ""
}

// CodeName names a way to list a procedure.
func CodeName(l Language, code listing.Language) string {
	return map[listing.Language]string{
		listing.Pseudo: l.say("Text"), listing.Blocks: l.say("Blocks"), listing.Python: "Python", listing.Java: "Java",
		listing.C: "C", listing.CPP: "C++", listing.JavaScript: "JavaScript", listing.Go: "Go",
	}[code]
}

// CopyCode labels the copying of a whole program.
func CopyCode(l Language, code listing.Language) string {
	if code == listing.Pseudo || code == listing.Blocks {
		return l.say("Copy as text")
	}
	return l.say("Copy as {language}", CodeName(l, code))
}

// CantCopyCode says why the clipboard did not take a program.
func CantCopyCode(l Language, cause error) string {
	return l.say("Can’t copy: {reason}.", systemReason(l, cause))
}

// TowerName names the cell of one tower or of several.
func TowerName(l Language, disks string) string { return l.say("Tower {number}", disks) }

func towerRange(l Language, first, last int) string { return l.say("{first} to {last}", first, last) }

// TowersSolved counts them.
func TowersSolved(l Language, towers []judge.Result) string {
	solved := 0
	for _, t := range towers {
		if t.Verdict == judge.Optimal || t.Verdict == judge.Solved {
			solved++
		}
	}
	return l.say("{solved} of {all} towers", solved, len(towers))
}

// TowerVerdict tells of the tower on the board, of all if they pass, or of the mistake once that is asked for.
func TowerVerdict(l Language, w *workshop.Workshop) string {
	switch {
	case w.Optimal():
		return Verdicts(l, w.Towers)
	case w.Diagnosis == nil && w.Shown().BadMove() != nil:
		return Joined(Verdict(l, w.Shown()), l.say("The cause may be on another line."))
	case w.Diagnosis == nil:
		return Verdict(l, w.Shown())
	case Mistake(l, *w.Diagnosis) == "":
		return l.say("No one small change mends it, so no line is marked. Watch the smallest tower, and see where it goes astray.")
	}
	return Mistake(l, *w.Diagnosis)
}

// ShortVerdict is for a card too small for the whole of TowerVerdict.
func ShortVerdict(l Language, w *workshop.Workshop) string {
	if d := w.Diagnosis; d != nil && MistakeName(l, *d) != "" {
		return MistakeName(l, *d)
	}
	return BriefResult(l, w.Shown())
}

// BriefResult gives one tower's verdict in a few words.
func BriefResult(l Language, r judge.Result) string {
	return map[judge.Verdict]Phrase{
		judge.Optimal: "It solves {disks}.", judge.Solved: "It solves {disks}, but not by the shortest way.", judge.Unsolved: "With {disks} it does not reach the goal.",
		judge.Illegal: "With {disks} it breaks a rule.", judge.Endless: "With {disks} it never stops calling.", judge.Unjudged: "With {disks} it can’t be judged.",
	}[r.Verdict].In(l, Disks(l, r.Start.Disks()))
}
