package main

import (
	"cmp"
	"errors"
	"flag"
	"math/big"
	"math/rand/v2"

	"hanoi/internal/game"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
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
	goal     *optional[puzzle.Position]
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
		goal:     goalFlag(flags),
		program:  option(flags, "program", "", "run the procedure in `FILE` instead of ours", func(path string) (string, error) { return path, nil }),
		at:       option(flags, "at", new(big.Int), "begin after the machine's first `K` moves", puzzle.ParseCount),
		language: languageFlag(flags),
		load:     loadProgram,
	}
}

func goalFlag(flags *flag.FlagSet) *optional[puzzle.Position] {
	return option(flags, "goal", puzzle.Position{}, "end at `LETTERS`: a peg for each disk, largest first", puzzle.FourPegs.ParsePosition)
}

// besideGoal is what the other flags say, which -goal must agree with.
type besideGoal struct {
	rules    puzzle.Rules
	disks    *optional[int]
	position puzzle.Position // or zero
	toGiven  bool
}

func checkGoal(goal puzzle.Position, other besideGoal) error {
	disks := puzzle.Plural(goal.Disks(), "disk")
	switch {
	case other.toGiven:
		return usagef("-goal and -to both say where the disks belong; give one of them")
	case other.rules != puzzle.Classic:
		return usagef("-goal goes only with the classic rule on three pegs; with other rules the goal is a whole tower")
	case goal.Top(puzzle.D) > 0:
		return usagef("-goal %v has a disk on D, but its pegs are A, B and C", goal)
	case other.position.Disks() > 0 && other.position.Disks() != goal.Disks():
		return usagef("-goal %v has %s, but -position %v has %d", goal, disks, other.position, other.position.Disks())
	case other.disks.given && other.disks.value != goal.Disks():
		return usagef("-goal %v has %s, but -disks is %d", goal, disks, other.disks.value)
	}
	return nil
}

func readPeg(name string) (puzzle.Peg, error) {
	peg, err := puzzle.FourPegs.ParsePeg(name)
	if err != nil {
		return peg, errors.New("a peg is A, B or C (or 1, 2 or 3), or D with -pegs 4")
	}
	return peg, nil
}

func (f puzzleFlags) anyGiven() bool {
	rulesGiven := f.rules.rule.given || f.rules.pegs.given
	procedureGiven := f.program.given || f.at.given
	startGiven := f.disks.given || f.from.given || f.position.given
	goalGiven := f.to.given || f.goal.given
	return rulesGiven || procedureGiven || startGiven || goalGiven
}

// shuffle deals a position, as if -position had given it.
func (f puzzleFlags) shuffle(random *rand.Rand) error {
	rules, err := f.rules.resolve(f.disks.value, puzzle.Position{})
	if err != nil {
		return err
	}
	p := game.ToTower(rules, puzzle.Tower(f.disks.value, puzzle.A), f.goalPeg(rules))
	if f.goal.given {
		if err := f.checkGoal(rules); err != nil {
			return err
		}
		p = game.Puzzle{Rules: rules, Start: f.goal.value, Goal: f.goal.value}
	}
	*f.position = optional[puzzle.Position]{p.Shuffled(random), true}
	return nil
}

func (f puzzleFlags) checkGoal(rules puzzle.Rules) error {
	if f.program.given {
		return usagef("a procedure carries a tower, so -program can’t go with -goal; -to names the peg for the tower")
	}
	return checkGoal(f.goal.value, besideGoal{rules: rules, disks: f.disks, position: f.position.value, toGiven: f.to.given})
}

func (f puzzleFlags) goalPeg(rules puzzle.Rules) puzzle.Peg {
	if f.to.given {
		return f.to.value
	}
	return rules.DefaultGoal(f.from.value)
}

// chosenPuzzle is what the puzzle flags say.
type chosenPuzzle struct {
	game.Puzzle
	at *big.Int // one past the last legal move stands for the program's fault
}

// resolve checks the flags against each other, and reads the program.
func (f puzzleFlags) resolve() (chosenPuzzle, error) {
	p, err := f.puzzle()
	if err != nil {
		return chosenPuzzle{}, err
	}
	if f.program.given {
		p.Program, err = f.load(f.language.Language, f.program.value)
		if err != nil {
			return chosenPuzzle{}, err
		}
	}
	if from, goal, ok := p.Program.OwnPegs(p.Rules); ok && !f.from.given && !f.to.given && !f.position.given {
		p.Start = puzzle.Tower(f.disks.value, from)
		p.Goal = puzzle.Tower(f.disks.value, goal)
	}
	c := chosenPuzzle{p, f.at.value}
	if c.at.Sign() > 0 && c.at.Cmp(c.lastPlace()) > 0 {
		return c, usagef("-at %s is past the end; it must be from 0 to %s", i18n.Commas(c.at), i18n.Commas(c.lastPlace()))
	}
	return c, nil
}

// puzzle returns the rules, the start and the goal.
func (f puzzleFlags) puzzle() (game.Puzzle, error) {
	rules, err := f.rules.resolve(f.disks.value, f.position.value)
	if err != nil {
		return game.Puzzle{}, err
	}
	tower := puzzle.Tower(cmp.Or(f.goal.value.Disks(), f.disks.value), f.from.value)
	p := game.ToTower(rules, cmp.Or(f.position.value, tower), f.goalPeg(rules))
	if f.goal.given {
		if err := f.checkGoal(rules); err != nil {
			return p, err
		}
		p.Goal = f.goal.value
	}
	switch {
	case !rules.Has(f.from.value):
		return p, usagef("-from must be A, B or C; D needs -pegs 4")
	case !rules.Has(p.GoalPeg()):
		return p, usagef("-to must be A, B or C; D needs -pegs 4")
	case f.disks.given && p.Start.Disks() != f.disks.value:
		return p, disksDisagree(p.Start, f.disks.value)
	case f.from.given && p.Start != puzzle.Tower(p.Start.Disks(), f.from.value):
		return p, usagef("-position %v is not a tower on %v, as -from says; leave one of them out", p.Start, f.from.value)
	case f.goal.given && p.Start == f.goal.value:
		return p, usagef("the disks begin at -goal %v; give another -position", p.Start)
	case !f.goal.given && f.from.value == p.GoalPeg() && (f.from.given || !f.position.given):
		return p, usagef("-from and -to are both %v; they must be different pegs", p.GoalPeg())
	}
	return p, nil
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
	r := c.Machine(c.Runs(), c.Start)
	r.SeekBig(c.at)
	return r
}
