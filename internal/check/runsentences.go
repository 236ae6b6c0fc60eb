package check

import (
	"strconv"

	"hanoi/internal/i18n"
)

// What comes of running a pupil's program. A {message} is the toolchain's own, in English.
const (
	runOrFunctionAdvice      i18n.Phrase = "The program has not been run: give -run to run it, or -function to mark the function alone."
	solvesBothTowers         i18n.Phrase = "Run with 3 and with 4 disks, it prints a shortest solution each time."
	solvesAnotherTower       i18n.Phrase = "It was to solve {disks}, but it solves {other}." // Both are phrases such as “3 disks”.
	rightOnlyWhenRun         i18n.Phrase = "When the program is run, it does solve {disks}."
	mistakeIsOutsideFunction i18n.Phrase = "The function {function} is right, so the mistake is in the rest of the program."
	reachesDifferentGoals    i18n.Phrase = "It carries 3 disks to {peg}, but 4 disks to {other}. Give -to to say which is right."
	ignoresItsInput          i18n.Phrase = "It reads its input, but solves {disks} whatever number it is given. " +
		"It may ask for something else, or ignore the answer."
	printsSomethingUnreadable i18n.Phrase = "The program runs, but what it prints can’t be judged."
	doesNotCompile            i18n.Phrase = "It does not compile: {message}"
	stopsWithError            i18n.Phrase = "It stops with an error: {message}"
	hasNoMainProgram          i18n.Phrase = "It has no main program, so there is nothing to run."
	printsNothing             i18n.Phrase = "It prints nothing."
	inputNeedsInt             i18n.Phrase = "input() gives text, not a number: write int(input())."
	overflowsTheStack         i18n.Phrase = "Its calls never stop, and the stack overflows: {message}"
	stoppedAtTimeLimit        i18n.Phrase = "It was stopped at the limit of {limit} seconds."
	stoppedAtOutputLimit      i18n.Phrase = "It was stopped at the limit of {limit} MB of output."
	stoppedAtMemoryLimit      i18n.Phrase = "It was stopped at the limit of {limit} MB of memory."
	stoppedAtProcessLimit     i18n.Phrase = "It was stopped at the limit of {limit} processes and threads."
	movesRightSoFar           i18n.Phrase = "Its moves were right so far. " +
		"Let it take the number of disks from its input, and print without pauses."
	wantsOtherInput    i18n.Phrase = "It seems to want other input than the number of disks: {message}"
	lacksADependency   i18n.Phrase = "It needs a library, a file, a display or a later compiler that it does not have here: {message}"
	maybeNotUTF8       i18n.Phrase = "It does not run, perhaps only because it is not saved as UTF-8: {message}"
	compilerWasStopped i18n.Phrase = "The compiler was stopped at its limit on time or memory."
	computerNotSetUp   i18n.Phrase = "The program was not run, since this computer is not set up for it."
)

// howItWasRun follows the verdict on what a program printed.
func howItWasRun(l i18n.Language, disks int, hasItsOwn bool) string {
	if hasItsOwn {
		return l.Say("It was run with its own number of disks.")
	}
	return l.Say("It was run with {number} as the number of disks.", i18n.Values{"number": strconv.Itoa(disks)})
}

// waitsForMoreInput is for a program that asks for more than the number of disks. The prompt is its last line of output.
func waitsForMoreInput(l i18n.Language, prompt string) string {
	waits := l.Say("It is given only the number of disks, and waits for more input.")
	if prompt == "" {
		return waits
	}
	return i18n.Joined(waits, l.Say("Its last line is “{text}”.", i18n.Values{"text": i18n.Excerpt(prompt)}))
}

// toolchainAdvice tells the teacher what to mend. The message is empty for a toolchain that is missing.
func toolchainAdvice(l i18n.Language, language, install, message string) string {
	if message == "" {
		return l.Say("No {language} program can be run, since its toolchain is missing. Install {package}.",
			i18n.Values{"language": language, "package": install})
	}
	return l.Say("No {language} program can be run, since even a sound one fails in the sandbox. "+
		"Install {package} from the system’s packages. The error is: {message}",
		i18n.Values{"language": language, "package": install, "message": i18n.Excerpt(message)})
}

// SayCannotRun is for any other fault of the computer's, such as a full disk.
func SayCannotRun(l i18n.Language, err error) string {
	return l.Say("A program could not be run: {reason}.", i18n.Values{"reason": i18n.Excerpt(err.Error())})
}
