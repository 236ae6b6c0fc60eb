package blocks

import (
	"strconv"

	"hanoi/internal/i18n"
	"hanoi/internal/learn/editor"
	"hanoi/internal/procedure"
)

const endOfIfLabel i18n.Phrase = "End of the if" // Only a screen reader says it.

// The words of the blocks and of their editor.
const (
	moveBlockWord        i18n.Phrase = "move" // This and the next three are the words on blocks: verbs and keywords, as in Scratch.
	ifBlockWord          i18n.Phrase = "if"
	elseBlockWord        i18n.Phrase = "else"
	returnBlockWord      i18n.Phrase = "return"
	calleeSlotLabel      i18n.Phrase = "call" // Labels the slot that names the procedure to call.
	AddLabel             i18n.Phrase = "Add"
	MoreLabel            i18n.Phrase = "More"
	holdToMove           i18n.Phrase = "Hold a block to move it" // With a finger.
	AddProcedureLabel    i18n.Phrase = "Add a procedure"
	ProcedureTileLabel   i18n.Phrase = "+ procedure"
	dropToRemove         i18n.Phrase = "Drop it here to remove it"
	emptyProcedureAdvice i18n.Phrase = "Add blocks here: drag one in, or tap it and it goes in at the green arrow. " +
		"Then tap a white slot to change its value."
)

// moveSlotLabels labels a move's slots, in the order of its arguments.
func moveSlotLabels(l i18n.Language) [3]string {
	return [3]string{l.Say("from"), l.Say("to"), l.Say("disk")}
}

// kindName names a block of the palette.
func kindName(l i18n.Language, k editor.Kind) string {
	switch {
	case k.Verb == procedure.Calls:
		return k.Callee
	case k.Verb == procedure.Moves:
		return moveBlockWord.In(l)
	case k.Verb == procedure.Returns:
		return returnBlockWord.In(l)
	case k.WithElse:
		return l.Say("if else")
	}
	return ifBlockWord.In(l)
}

// kindTip explains it.
func kindTip(l i18n.Language, k editor.Kind) string {
	switch {
	case k.Verb == procedure.Calls:
		return l.Say("Run all of {procedure}, then go on", i18n.Values{"procedure": k.Callee})
	case k.Verb == procedure.Moves:
		return l.Say("Move one disk")
	case k.Verb == procedure.Returns:
		return l.Say("End this call at once")
	case k.WithElse:
		return l.Say("Run one part or the other")
	}
	return l.Say("Run what is inside only if the test holds")
}

// BlockName names a block by its line, which is the number beside it.
func BlockName(l i18n.Language, line int) string {
	return l.Say("Block {block}", i18n.Values{"block": strconv.Itoa(line)})
}

// RowName names a row of blocks. The else and the end of a test have no number of their own.
func RowName(l i18n.Language, row editor.Row) string {
	switch row.Part {
	case editor.Else:
		return SlotName(l, row.Statement.Line, elseBlockWord.In(l))
	case editor.End:
		return l.Say("End of block {block}", i18n.Values{"block": strconv.Itoa(row.Statement.Line)})
	}
	return BlockName(l, row.Line())
}

// SlotName names a slot of the block on a line. A test's has no label.
func SlotName(l i18n.Language, line int, label string) string {
	if label == "" {
		return l.Say("The test of block {block}", i18n.Values{"block": strconv.Itoa(line)})
	}
	return l.Say("The {label} of block {block}", i18n.Values{"label": label, "block": strconv.Itoa(line)})
}

// keyAdvice says how to edit by keys, from the longest wording to the shortest.
func keyAdvice(l i18n.Language) []string {
	return []string{
		l.Say("Arrows select · Enter changes · A adds · Delete removes · M for more"),
		l.Say("Arrows · Enter changes · A adds · Delete · M for more"),
	}
}
