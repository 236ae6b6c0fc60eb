package main

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// filesChecked says how far a long check has come.
func filesChecked(l i18n.Language, done, all int) string {
	return l.Say("Checked {done} of {all} files…", i18n.Values{"done": i18n.Number(l, done), "all": i18n.Number(l, all)})
}

// Notices that need no more said.
const (
	nothingToResume i18n.Phrase = "There is no saved game to resume here, so this is a new one."
)

// describeRun describes a run's present state and a stack of it, for a terminal.
func describeRun(l i18n.Language, r *stackmachine.Machine, stack []procedure.Call, rules puzzle.Rules) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n%s\n%s\n%s\n", judge.SayLetteredBoard(r.Position(), rules), l.Say("Position: {position}",
		i18n.Values{"position": r.Position().String()}),
		// To translators: Spaces line this up with “Position:” and “Left:”.
		l.Say("Move:     {move} of {last}", i18n.Values{"move": i18n.Number(l, r.BigMoves()), "last": i18n.Number(l, r.BigTotal())}),
		l.Say("Left:     {moves}", i18n.Values{"moves": puzzle.SayMoves(l, new(big.Int).Sub(r.BigTotal(), r.BigMoves()))}))
	if len(stack) == 0 {
		fmt.Fprintln(&out, l.Say("Stack:    empty"))
	} else {
		fmt.Fprintln(&out, l.Say("Stack, outermost call first:"))
	}
	for i, call := range stack {
		if move := r.LastMove(); i == len(stack)-1 && r.Last() == stackmachine.Moved {
			fmt.Fprintf(&out, "%s: %s\n", judge.SayWaitingCall(l, call), l.Say("disk {disk} from {from} to {to}",
				i18n.Values{"disk": strconv.Itoa(move.Disk), "from": move.From.String(), "to": move.To.String()}))
		} else {
			fmt.Fprintln(&out, judge.SayWaitingCall(l, call))
		}
	}
	if _, fault := r.Ending(); r.Fault() != nil {
		fmt.Fprintf(&out, "\n%s\n", judge.SayFault(l, fault))
	} else if fault != nil {
		fmt.Fprintf(&out, "\n%s\n", l.Say("The run stops at a fault; -at {move} shows it.",
			i18n.Values{"move": new(big.Int).Add(r.BigTotal(), big.NewInt(1)).String()}))
	}
	return out.String()
}

// Why no program can be run.
const (
	sandboxNeedsLinux i18n.Phrase = "-run needs a sandbox, and has one only on Linux (on Windows, WSL will do). " +
		"With -unconfined it runs without, and each program can then do all that you can."
	sandboxNeedsBubblewrap i18n.Phrase = "-run needs bubblewrap 0.8 or later for its sandbox. Install it, as with “sudo apt install bubblewrap”."
	sandboxDoesNotStart    i18n.Phrase = "The sandbox does not start: “{message}”. " +
		"It needs bubblewrap 0.8 or later, prlimit, and user namespaces. " +
		"Ubuntu allows those after “sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0”."
)
