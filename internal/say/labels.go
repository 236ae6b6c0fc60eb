package say

import (
	"fmt"
	"strings"

	"hanoi/internal/puzzle"
)

// The names of things in the window.
const (
	Game           Phrase = "Tower of Hanoi"
	GameShort      Phrase = "Hanoi"
	Board          Phrase = "Board"
	Procedure      Phrase = "Procedure"
	CallStack      Phrase = "Call stack"
	CallTree       Phrase = "Call tree"
	AtLine         Phrase = "at line" // Heads the stack’s column of line numbers.
	LineShort      Phrase = "line"    // The same, in a narrow window.
	MoveList       Phrase = "Move list"
	TheList        Phrase = "The list"
	HowRead        Phrase = "How it was read"
	GoesWrong      Phrase = "Where it first goes wrong"
	NotJudged      Phrase = "not judged"
	Close          Phrase = "Close"
	Back           Phrase = "Back"
	OK             Phrase = "OK"
	Erase          Phrase = "Erase"
	Menu           Phrase = "Menu"
	PuzzleMenu     Phrase = "Another puzzle"
	FlagMeans      Phrase = "The peg on which the tower belongs"
	MovesMenu      Phrase = "Moves and steps"
	ViewMenu       Phrase = "View and sound"
	SavedGames     Phrase = "Saved games"
	OpenLists      Phrase = "Lists opened in this window"
	Records        Phrase = "Your best results"
	HowToPlay      Phrase = "How to play"
	SystemLanguage Phrase = "As the system"
	Keys           Phrase = "Keys" // Of the keyboard.
	Icons          Phrase = "The signs"
)

// What is said of a pupil's source file, of which only one function is read and run.
const (
	YourFunction     Phrase = "Your function" // Heads the listing of a pupil’s Python, Java or other source file.
	FunctionSolved   Phrase = "This function solved it!"
	RestNotRun       Phrase = "The rest of the file was not run."
	DoesFunctionWork Phrase = "Does this function work?"
)

// Command is the words for one thing that a user can ask for.
type Command struct {
	Label Phrase // on its button, and in a menu
	Does  Phrase // in its tooltip, and in the help
}

// The labels of buttons that stand in for another's, or are too short for a menu.
const (
	Pause    Phrase = "Pause"
	PlayList Phrase = "Play" // Plays back a list of moves.
	RunCode  Phrase = "Run"  // Runs the pupil’s procedure.
	Into     Phrase = "Into" // “Step into” of a debugger, as short as can be.
	Over     Phrase = "Over" // “Step over”, as short as can be.
	Out      Phrase = "Out"  // “Step out”, as short as can be.
	YourTurn Phrase = "Your turn"
	Resume   Phrase = "Resume saved game"
	BackList Phrase = "Back to the list"
)

// CommandWords has the words for every command.
type CommandWords struct {
	UsePeg, Solve, Undo, Forward, Restart, Finish, GoTo, Hint, FirstWaste, Shuffle, Resume, Offer Command
	Learn, Predict, Carry, Edit, Code                                                             Command
	StepInto, StepOver, StepOut, StepBack, Scroll, ZoomIn, ZoomOut, Earlier, Later                Command
	MoreDisks, FewerDisks, Disks, Rules, Speed, Faster, Slower                                    Command
	SetChallenge, Procedures                                                                      Command
	Focus, Motion                                                                                 Command
	Language, Panel, Theme, Sound, Fullscreen, Copy, Paste, Saved, Menu, Help, Escape, Quit       Command
}

// Commands returns the words for every command.
func Commands() CommandWords {
	return CommandWords{
		UsePeg:       Command{Does: "Lift a disk, then put it down"},
		Solve:        Command{"Solve", "Solve from here, or pause"},
		Undo:         Command{"Undo", "Undo a move"},
		Forward:      Command{"Next move", "Redo, or make the next move"},
		Restart:      Command{"Restart", "Back to move 0"},
		Finish:       Command{"To the end", "On to the end"},
		GoTo:         Command{"Go to move", "Go to a move by its number"},
		Hint:         Command{"Hint", "Show the best move, and why"},
		FirstWaste:   Command{"First wasted move", "Go to the first wasted move"},
		Shuffle:      Command{"Shuffle", "Deal a random position"},
		Resume:       Command{Resume, "Resume the last game or list"},
		Offer:        Command{Does: "Take what the board offers"},
		Learn:        Command{"Learn", "Ten short lessons, from one disk to recursion"},
		Predict:      Command{"Predict each step", "Ask what comes next, before each step"},
		Carry:        Command{"Drag whole towers", "A dragged disk brings those above it"},
		Edit:         Command{"Edit", "Change the procedure, with blocks"},
		Code:         Command{"List it as", "List it as blocks, text or code"},
		StepInto:     Command{"Step into", "Step into: run one line"},
		StepOver:     Command{"Step over", "Step over: run a whole call"},
		StepOut:      Command{"Step out", "Step out: finish this call"},
		StepBack:     Command{"Step back", "Step back: undo one line"},
		Scroll:       Command{Does: "Scroll the stack or the list"},
		ZoomIn:       Command{"Zoom in", "Zoom in on the call tree"},
		ZoomOut:      Command{"Zoom out", "Zoom out of the call tree"},
		Earlier:      Command{Does: "Pan the call tree left"},
		Later:        Command{Does: "Pan the call tree right"},
		MoreDisks:    Command{"One disk more", "One disk more"},
		FewerDisks:   Command{"One disk fewer", "One disk fewer"},
		Disks:        Command{"Number of disks", "Type the number of disks"},
		Rules:        Command{"Rules", "Choose the rules"},
		Speed:        Command{"Speed", "Choose the speed"},
		Faster:       Command{"Faster", "Faster"},
		Slower:       Command{"Slower", "Slower"},
		Language:     Command{"Language", "Choose the language"},
		Focus:        Command{Does: "Go from control to control"},
		Motion:       Command{"Reduce motion", "Disks jump instead of flying"},
		Panel:        Command{"Procedure and stack", "Show or hide the panel"},
		Theme:        Command{"Dark theme", "Light or dark theme"},
		Sound:        Command{"Sound", "Sound on or off"},
		Fullscreen:   Command{"Full screen", "Full screen"},
		Copy:         Command{"Copy link", "Copy a link to this puzzle"},
		Paste:        Command{"Paste", "Paste a link, list or procedure"},
		Saved:        Command{"Saved games and records", "Saved games and records"},
		Procedures:   Command{YourProcedures, "The procedures that you have written"},
		SetChallenge: Command{"Set a challenge", "Choose a puzzle for homework, and copy its link"},
		Menu:         Command{Menu, "Open the menu"},
		Help:         Command{HowToPlay, "How to play"},
		Escape:       Command{Does: "Put down, close, leave full screen"},
		Quit:         Command{"Quit", "Quit"},
	}
}

// Whose heads the listing.
func Whose(l Language, ours bool) string {
	if ours {
		return Procedure.In(l)
	}
	return l.say("Your procedure")
}

// KeyNames lists keys as a keyboard has them.
func KeyNames[Key ~string](keys []Key, mac bool) string {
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

// PegKeys lists the keys that stand for pegs.
func PegKeys(r puzzle.Rules) string {
	if r == puzzle.FourPegs {
		return "1 2 3 4  A B C D"
	}
	return "1 2 3  A B C"
}

// TryDisks offers a taller tower.
func TryDisks(l Language, n int) string { return plural(l, n, "Try {n} disk", "Try {n} disks") }

// RulesName names some rules, on a button.
func RulesName(l Language, r puzzle.Rules) string {
	return [...]Phrase{puzzle.Classic: "Classic rules", puzzle.Adjacent: "Adjacent pegs", puzzle.Cyclic: "Cyclic", puzzle.FourPegs: "Four pegs"}[r].In(l)
}

// RulesInBrief says what sets some rules apart.
func RulesInBrief(l Language, r puzzle.Rules) string {
	return [...]string{puzzle.Classic: l.say("any peg to any"), puzzle.Adjacent: "A ↔ B ↔ C", puzzle.Cyclic: "A → B → C → A", puzzle.FourPegs: l.say("two to spare")}[r]
}
