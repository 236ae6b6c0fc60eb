package say

import "hanoi/internal/movelist/dialect"

// What comes of running a pupil's program. A {message} is the toolchain's own, in English.
const (
	HowToGoOn          Phrase = "The program has not been run: give -run to run it, or -function to mark the function alone."
	SolvesBoth         Phrase = "Run with 3 and with 4 disks, it prints a shortest solution each time."
	SolvesAnotherTower Phrase = "It was to solve {disks}, but it solves {other}." // Both are phrases such as “3 disks”.
	RightOnlyWhenRun   Phrase = "When the program is run, it does solve {disks}."
	FunctionIsRight    Phrase = "The function {function} is right, so the mistake is in the rest of the program."
	GoalsDiffer        Phrase = "It carries 3 disks to {peg}, but 4 disks to {other}. Give -to to say which is right."
	IgnoresItsInput    Phrase = "It reads its input, but solves {disks} whatever number it is given. It may ask for something else, or ignore the answer."
	ItRuns             Phrase = "The program runs, but what it prints can’t be judged."

	DoesNotCompile Phrase = "It does not compile: {message}"
	Crashes        Phrase = "It stops with an error: {message}"
	PrintsNothing  Phrase = "It prints nothing."
	InputGivesText Phrase = "input() gives text, not a number: write int(input())."
	Overflows      Phrase = "Its calls never stop, and the stack overflows: {message}"

	PassedTime      Phrase = "It was stopped at the limit of {limit} seconds."
	PassedOutput    Phrase = "It was stopped at the limit of {limit} MB of output."
	PassedMemory    Phrase = "It was stopped at the limit of {limit} MB of memory."
	PassedProcesses Phrase = "It was stopped at the limit of {limit} processes and threads."
	RightSoFar      Phrase = "Its moves were right so far. Let it take the number of disks from its input, and print without pauses."

	WantsOtherInput Phrase = "It seems to want other input than the number of disks: {message}"
	LacksSomething  Phrase = "It needs a library, a file, a display or a later compiler that it does not have here: {message}"
	NotUTF8         Phrase = "It does not run, perhaps only because it is not saved as UTF-8: {message}"
	CompilerStopped Phrase = "The compiler was stopped at its limit on time or memory."
	NotRunHere      Phrase = "The program was not run, since this computer is not set up for it."
)

// Why no program can be run.
const (
	NoSandboxHere Phrase = "-run needs a sandbox, and has one only on Linux (on Windows, WSL will do). With -unconfined it runs without, and each program can then do all that you can."
	NoBubblewrap  Phrase = "-run needs bubblewrap 0.8 or later for its sandbox. Install it, as with “sudo apt install bubblewrap”."
	SandboxFails  Phrase = "The sandbox does not start: “{message}”. It needs bubblewrap 0.8 or later, prlimit, and user namespaces. Ubuntu allows those after “sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0”."
)

// HowItWasRun follows the verdict on what a program printed.
func HowItWasRun(l Language, disks int, hasItsOwn bool) string {
	if hasItsOwn {
		return l.say("It was run with its own number of disks.")
	}
	return l.say("It was run with {number} as the number of disks.", disks)
}

// WaitsForMore is for a program that asks for more than the number of disks. The prompt is its last line of output.
func WaitsForMore(l Language, prompt string) string {
	waits := l.say("It is given only the number of disks, and waits for more input.")
	if prompt == "" {
		return waits
	}
	return Joined(waits, l.say("Its last line is “{text}”.", dialect.Excerpt(prompt)))
}

// ToolchainTrouble tells the teacher what to mend. The message is empty for a toolchain that is missing.
func ToolchainTrouble(l Language, language, install, message string) string {
	if message == "" {
		return l.say("No {language} program can be run, since its toolchain is missing. Install {package}.", language, install)
	}
	return l.say("No {language} program can be run, since even a sound one fails in the sandbox. Install {package} from the system’s packages. The error is: {message}", language, install, dialect.Excerpt(message))
}

// CannotRun is for any other fault of the computer's, such as a full disk.
func CannotRun(l Language, err error) string {
	return l.say("A program could not be run: {reason}.", dialect.Excerpt(err.Error()))
}
