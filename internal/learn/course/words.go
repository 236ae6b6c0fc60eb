package course

import (
	"sync"

	"hanoi/internal/i18n"
)

// lessonPhrasesText has the phrase for each key of the course. Lesson fills its placeholders. It is made once, and never changed.
var lessonPhrasesText = sync.OnceValue(func() map[string]i18n.Phrase {
	return map[string]i18n.Phrase{
		// Titles.
		"one-disk":         "One disk", // This and the next nine are the lessons’ titles.
		"the-rule":         "The rule",
		"free-the-largest": "Free the largest",
		"three-big-moves":  "Three big moves",
		"the-procedure":    "The procedure",
		"be-the-machine":   "Be the machine",
		"count":            "Count the moves",
		"mend-and-write":   "Mend it, write it",
		"adjacent":         "Next peg only",
		"cyclic":           "One way round",
		"predict":          "Predict each step",

		// Ways on.
		"next":        "Next", // From here to “See it in Python” are buttons.
		"next-lesson": "Next lesson",
		"finish":      "Finish", // Ends the course.
		"again":       "Try again",
		"another":     "Try another",
		"undo":        "Undo",
		"start-again": "Start again",
		"take-back":   "Take it back",
		"try-it":      "Try it",
		"test-it":     "Test it",
		"watch":       "Watch it",
		"find":        "Find the mistake",
		"see-python":  "See it in Python",

		// Playing.
		"one-disk-ask":     "Move the disk to the flag.",
		"how-to-move":      "Drag it there, or choose its peg and then the flag’s.",
		"try-larger":       "Try to put the large disk on the small one.",
		"try-larger-again": "Take disk 2, and let go of it over disk 1.",
		"rule-met":         "It won’t go, and you have found the rule!",
		"rule-told":        "A disk can never lie on a smaller one.",
		"top-only":         "Only the top disk of a pile can move.",
		"two-ask":          "Bring both disks to the flag.",
		"three-ask":        "Now bring three disks to the flag.",
		"try-hint":         "If you are stuck, Hint shows a good move.",
		"adjacent-ask":     "A new rule: a disk may go only to the next peg.",
		"watch-largest":    "With two disks, watch how often the large one moves.",
		"cyclic-near":      "Bring both disks to the flag, going only the way of the arrows.",
		"cyclic-far":       "Now the flag is two pegs on.",

		// Freeing the largest.
		"free-ask":     "Disk {number} must go to the flag on {to}.",
		"free-where":   "Where must all the others be when it moves?",
		"on-peg":       "On {to}",                                // An answer, on a button; {to} is a peg’s letter.
		"free-right":   "Yes: on {via} they are out of its way.", // “They” are the smaller disks.
		"free-always":  "However tall the tower, the rest must wait on the spare peg.",
		"free-covered": "Then disk {number} is still under them.",
		"free-blocked": "Then disk {number} would land on smaller disks.",
		"free-help-1":  "It needs nothing on top of it, and nothing where it lands.",
		"free-help-2":  "It uses {from} and {to}, so that leaves only {via}.",

		// Carrying.
		"carry-ask":      "Bring all the disks to the flag in three drags.",
		"carry-how":      "Take hold of any disk, and those above it come along.",
		"whole-puzzle":   "That was the whole puzzle, so carry a smaller tower.",
		"other-disks":    "That was disk {number}, and it is not the one to take.",
		"other-peg":      "That went to {to}, and it is not the peg for it.",
		"first-help-1":   "First get all the others out of the way of disk {number}.",
		"first-help-2":   "Take hold of disk {smaller}, and carry it to {via}.",
		"middle-help":    "Disk {number} is free now, and its place is by the flag.",
		"last-help-1":    "Now bring all the others back on top of it.",
		"last-help-2":    "Take hold of disk {smaller}, and carry it to {to}.",
		"three-drags":    "Three drags, and they stand for {moves}!",
		"is-it-cheating": "Was carrying a tower cheating?",
		"unfold-one":     "Choose one of the carry blocks to look inside it.",
		"unfolded":       "No: a carry is just three smaller blocks.",
		"down-to-one":    "They unfold too, right down to single moves.",

		// The procedure.
		"fill-first":         "A hanoi block carries n disks from a peg, to a peg, via the spare.", // hanoi, n, from, to and via are names in the code. Never translate one in quotes or in a list of values.
		"fill-second":        "Line 4 must carry them back onto the largest.",
		"fill-first-how":     "Fill the yellow slots, so that line 2 takes all but the largest disk out of its way.",
		"fill-second-how":    "Choose how many disks, from which peg, to which, and the spare one.",
		"first-call-1":       "Change a slot, so that all but the largest disk go out of its way.",
		"first-call-2":       "They go from “from” to “via”, so choose n-1, from, via, and the peg left over: to.",
		"second-call-1":      "Change a slot, and look at which peg they are on now.",
		"second-call-2":      "They go from “via” to “to”, so choose n-1, via, to, and the peg left over: from.",
		"call-right":         "Yes: disks 1–{number} go from {from} to {to}.",
		"call-number":        "With n = 4 that carries {number}, which is not the number to carry.", // {number} is a count of disks.
		"call-not-there":     "That takes them from {from}, but they are not there.",
		"call-goes-to":       "That puts them on {to}.",
		"call-spare":         "Nearly: the last slot must be the peg left over.",
		"run-it":             "Your three blocks are a procedure that calls itself.",
		"predict-first":      "Predict: what will it do with {disks}?",
		"will-be-optimal":    "Solve it", // This and the next three answer “what will it do?”, on buttons.
		"will-be-illegal":    "Break a rule",
		"will-be-unsolved":   "Stop too soon",
		"will-be-endless":    "Never stop",
		"foreseen-endless":   "You foresaw it: the calls never stop.",
		"unforeseen-endless": "Surprise: the calls never stop!",
		"why-stop":           "Look at n in the stack of calls: it went past 0, and kept going.",
		"make-it-stop":       "A return block ends a call at once.", // Use your word for the return block.
		"make-it-stop-how":   "For which n is there nothing to carry?",
		"stop-hint-1":        "Look at line 2: a call that is given one disk still has to move it.",
		"stop-hint-2":        "With no disks there is nothing to do: that is n=0.",
		"base-case":          "The case that stops the calls is named the base case.",

		// Writing.
		"foreseen-fails":     "As you foresaw, the blocks need changing.",
		"unforeseen-fails":   "Not as you predicted, and the blocks need changing.",
		"all-pass":           "It works for every tower, up to {disks}!",
		"mend":               "Mend the one mistake in this procedure.",
		"mend-how":           "Test it to see what goes wrong, or change it first.",
		"mend-hint":          "It should carry the others to via, move disk n, and carry them on to the goal.", // via is a peg’s name in the code.
		"swap-hint":          "Look at where the second call takes its disks.",
		"smaller-hint":       "Each call must be given fewer disks than its caller has.",
		"order-hint":         "Disk n can’t move until the others have gone, so drag its block down.",
		"mended":             "That was the only thing wrong with it.",
		"write-it":           "Now write it yourself, from empty.",
		"write-it-how":       "Remember the three big moves, and that it must stop.",
		"write-hint-1":       "You need a call, a move and a call, in that order.",
		"write-hint-2":       "Put each call inside “if n>1”, so that the calls stop.", // Use your word for the if block.
		"write-hint-3":       "The first call gets n-1, from, via, to; the second gets n-1, via, to, from.",
		"written":            "You wrote a recursive procedure.",
		"to-editor":          "Open in the editor",
		"in-python":          "This is your own procedure, in Python.",
		"python-runs":        "Every language says it in much the same way.",
		"write-adjacent":     "Write the procedure for this rule.",
		"write-adjacent-how": "The largest disk has to stop on via, so it moves twice.",
		"adjacent-hint-1":    "Before each of its two moves, the others must be on the far peg.",
		"adjacent-hint-2":    "You need five things: call, move, call, move, call, with “if n>1” around each call.",
		"adjacent-hint-3":    "The calls carry the others there, back again, and there again.",
		"write-near":         "This puzzle needs two procedures: finish the second, near.", // near and far are names in the code.
		"write-near-how":     "far carries a tower two pegs on, and near just one.",
		"near-hint-1":        "Disk n can go straight there, so near has the three big moves.",
		"near-hint-2":        "Both its calls are calls of far: from to via, and then via to the goal.",
		"write-far":          "Now finish far, which carries a tower two pegs on.",
		"write-far-how":      "Its largest disk moves twice, as under the last rule.",
		"far-hint-1":         "You need five things: call, move, call, move, call.",
		"far-hint-2":         "The others go there by far, back by near, and there again by far.",

		// Being the machine.
		"what-next":       "{call} has run line {number}, so what comes next?",
		"just-begun":      "{call} has just begun, so what comes first?",
		"read-the-line":   "Each call under way has a row in the stack, and the lit one is running.",
		"base-in-tests":   "Here “if n>1” stops the calls, and each call under way has a row in the stack.", // “if n>1” is English code.
		"a-call":          "A call",                                                                         // This and the next two answer “what comes next?”, on buttons.
		"a-move":          "A move",
		"a-return":        "A return",
		"next-help-1":     "Read on after line {number}, with the n of the lit row.",
		"next-help-2":     "A line whose “if” fails is skipped, and a call with no line left returns.", // This “if” is in English code.
		"yes-call":        "Yes, a call.",
		"yes-move":        "Yes, that was a move.",
		"yes-return":      "Yes, a return.",
		"which-call":      "Which call does line {number} make?",
		"call-help-1":     "Look up each name of line {number} in the lit row of the stack.",
		"call-help-2":     "Each peg wears its name: read them in the order of line {number}.",
		"yes-pegs":        "Yes: {call} has a row of its own now.",
		"where-next":      "Back in {caller}, which line runs next?",
		"line":            "Line {number}",
		"nowhere":         "It ends", // An answer, on a button: the call ends.
		"return-help-1":   "Its row shows the line that made the call, and that line is finished now.",
		"return-help-2":   "It goes on with the line after that one, or ends if there is none.",
		"yes-line":        "Yes: its call is over, so it goes on with line {number}.",
		"yes-done":        "Yes: {caller} has no line left.",
		"machine-runs":    "The machine runs on.",
		"machine-done":    "The stack is empty, and the tower is home!",
		"stack-remembers": "Each row remembered where its call had to go on.",
		"machine-stops":   "Here the procedure stops.",

		// Counting.
		"count-ask":   "How many moves will {disks} take?",
		"count-right": "Yes: {disks} take {moves}.",
		"count-wrong": "Watch: {disks} take {moves}.",
		"count-help":  "Think of what each of the three big moves costs.",
		"count-why":   "Carry, move, carry: {count} + 1 + {count} = {sum}.",
		"all-ask":     "How long would {disks} take?",
		"all-speed":   "Say that you make one move every second.",
		"days":        "Some days", // This and the next three are answers, on buttons.
		"years":       "Some years",
		"millennia":   "Many centuries",
		"aeons":       "Billions of years",
		"all-right":   "Yes: {time}!",
		"all-wrong":   "Longer still: {time}!",
		"all-moves":   "That is {moves}, and the faint disks move too fast to see.",
	}
})
