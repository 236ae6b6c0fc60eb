package stack

import (
	"strconv"

	"hanoi/internal/i18n"
)

// sayCallAtLine is a row of the call stack, as it is spoken.
func sayCallAtLine(l i18n.Language, call string, line int) string {
	return l.Say("{call}, at line {line}.", i18n.Values{"call": call, "line": strconv.Itoa(line)})
}

// The names of things in the window.
const (
	callStackText i18n.Phrase = "Call stack"
	atLineText    i18n.Phrase = "at line" // Heads the stack’s column of line numbers.
	lineShortText i18n.Phrase = "line"    // The same, in a narrow window.
)

// What an empty part of the panel says.
const (
	stackWaitsText i18n.Phrase = "Press Solve, or step, and the calls appear here."
	stackEmptyText i18n.Phrase = "Empty: no call is left to finish."
	tooFastText    i18n.Phrase = "… deeper calls: too fast to see"
)

// sayDepth says how many calls are on the stack.
func sayDepth(l i18n.Language, n int) string {
	return l.Say("depth {number}", i18n.Values{"number": strconv.Itoa(n)})
}
