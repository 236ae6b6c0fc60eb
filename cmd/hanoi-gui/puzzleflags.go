package main

import (
	"errors"
	"flag"
	"math/big"
	"math/rand/v2"

	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

const defaultDisks = 5

// ruleFlags choose the rules.
type ruleFlags struct{ rule, pegs *optional[string] }

func addRuleFlags(flags *flag.FlagSet) ruleFlags {
	return ruleFlags{
		rule: option(flags, "rule", "classic", "the rule `R`: classic, adjacent or cyclic (default classic)", oneOf("classic", "adjacent", "cyclic")),
		pegs: option(flags, "pegs", "3", "`N` pegs: 3, or 4 with the classic rule (default 3)", oneOf("3", "4")),
	}
}

// resolve returns the rules, and holds to them a number of disks and a position,
// either of which may be zero.
func (f ruleFlags) resolve(disks int, position puzzle.Position) (puzzle.Rules, error) {
	rules, _ := puzzle.ParseRules(f.rule.value)
	if f.pegs.value == "4" {
		if rules != puzzle.Classic {
			return rules, usagef("-pegs 4 goes only with the classic rule, not with -rule %v", rules)
		}
		rules = puzzle.FourPegs
	}
	disks = max(disks, position.Disks())
	switch {
	case disks > rules.MostDisks():
		return rules, usagef("-rule %v takes 1 to %d disks, not %d", rules, rules.MostDisks(), disks)
	case position.Top(puzzle.D) > 0 && !rules.Has(puzzle.D):
		return rules, usagef("-position %v has a disk on D, which needs -pegs 4", position)
	}
	return rules, nil
}

// puzzleFlags choose a puzzle, a program to solve it, and a move in its run.
type puzzleFlags struct {
	rules    ruleFlags
	disks    *optional[int]
	from, to *optional[puzzle.Peg]
	position *optional[puzzle.Position]
	program  *optional[string]
	at       *optional[*big.Int]
	language *chosenLanguage
	load     func(language i18n.Language, program string) (*procedure.Program, error)
}

func addPuzzleFlags(flags *flag.FlagSet) puzzleFlags {
	return puzzleFlags{
		rules:    addRuleFlags(flags),
		disks:    option(flags, "disks", defaultDisks, "`N` disks, from 1 to 64 (default 5)", readDisks),
		from:     option(flags, "from", puzzle.A, "the start `PEG`: A, B or C, or D of four (default A)", readPeg),
		to:       option(flags, "to", puzzle.C, "the goal `PEG` (default the last, or A if that is the start)", readPeg),
		position: option(flags, "position", puzzle.Position{}, "start from `LETTERS`: a peg for each disk, largest first", puzzle.FourPegs.ParsePosition),
		program:  option(flags, "program", "", "run the procedure in `FILE` instead of ours", func(path string) (string, error) { return path, nil }),
		at:       option(flags, "at", new(big.Int), "begin after the machine's first `K` moves", puzzle.ParseCount),
		language: languageFlag(flags),
		load:     loadProgram,
	}
}

func readPeg(name string) (puzzle.Peg, error) {
	peg, err := puzzle.FourPegs.ParsePeg(name)
	if err != nil {
		return peg, errors.New("a peg is A, B or C (or 1, 2 or 3), or D with -pegs 4")
	}
	return peg, nil
}

func (f puzzleFlags) anyGiven() bool {
	return f.rules.rule.given || f.rules.pegs.given || f.program.given ||
		f.disks.given || f.from.given || f.to.given || f.position.given || f.at.given
}

// shuffle deals a position, as if -position had given it.
func (f puzzleFlags) shuffle(random *rand.Rand) error {
	rules, err := f.rules.resolve(f.disks.value, puzzle.Position{})
	if err == nil {
		*f.position = optional[puzzle.Position]{rules.Shuffled(f.disks.value, f.goal(rules), random), true}
	}
	return err
}

func (f puzzleFlags) goal(rules puzzle.Rules) puzzle.Peg {
	if f.to.given {
		return f.to.value
	}
	return rules.DefaultGoal(f.from.value)
}

// chosenPuzzle is what the puzzle flags say.
type chosenPuzzle struct {
	rules   puzzle.Rules
	start   puzzle.Position
	goal    puzzle.Peg
	program *procedure.Program // nil for ours
	at      *big.Int           // one past the last legal move stands for the program's fault
}

// resolve checks the flags against each other, and reads the program.
func (f puzzleFlags) resolve() (c chosenPuzzle, err error) {
	c.rules, err = f.rules.resolve(f.disks.value, f.position.value)
	if err != nil {
		return c, err
	}
	c.start, c.goal, c.at = puzzle.Tower(f.disks.value, f.from.value), f.goal(c.rules), f.at.value
	if f.position.given {
		c.start = f.position.value
	}
	switch {
	case !c.rules.Has(f.from.value):
		err = usagef("-from must be A, B or C; D needs -pegs 4")
	case !c.rules.Has(c.goal):
		err = usagef("-to must be A, B or C; D needs -pegs 4")
	case f.disks.given && c.start.Disks() != f.disks.value:
		err = disksDisagree(c.start, f.disks.value)
	case f.from.given && c.start != puzzle.Tower(c.start.Disks(), f.from.value):
		err = usagef("-position %v is not a tower on %v, as -from says; leave one of them out", c.start, f.from.value)
	case f.from.value == c.goal && (f.from.given || !f.position.given):
		err = usagef("-from and -to are both %v; they must be different pegs", c.goal)
	case f.program.given:
		c.program, err = f.load(f.language.Language, f.program.value)
	}
	if from, goal, ok := c.program.OwnPegs(c.rules); ok && !f.from.given && !f.to.given && !f.position.given {
		c.start = puzzle.Tower(f.disks.value, from)
		c.goal = goal
	}
	if err == nil && c.at.Sign() > 0 {
		if last := c.lastPlace(); c.at.Cmp(last) > 0 {
			err = usagef("-at %s is past the end; it must be from 0 to %s", i18n.Commas(c.at), i18n.Commas(last))
		}
	}
	return c, err
}

func disksDisagree(position puzzle.Position, disks int) error {
	return usagef("-position %v has %s, but -disks is %d", position, puzzle.Plural(position.Disks(), "disk"), disks)
}

func (c chosenPuzzle) lastPlace() *big.Int {
	r := c.run()
	if _, fault := r.Ending(); fault != nil {
		return new(big.Int).Add(r.BigTotal(), big.NewInt(1))
	}
	return r.BigTotal()
}

// run returns the run of the chosen program, at the chosen move.
func (c chosenPuzzle) run() *stackmachine.Machine {
	program := c.program
	if program == nil {
		program = notation.Ours(c.rules, c.start, c.goal)
	}
	r := stackmachine.Start(program, c.rules, c.start, c.goal)
	r.SeekBig(c.at)
	return r
}
