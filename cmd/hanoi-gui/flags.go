package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// parse takes flags before and after the operands, and returns the operands.
func parse(flags *flag.FlagSet, args []string) (operands []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); err != nil {
			return nil, explain(flags, err)
		}
		rest := flags.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			return append(operands, rest...), nil
		}
		operands, args = append(operands, rest[0]), rest[1:]
	}
}

// explain adds what is allowed to the flag package's errors that leave it out.
func explain(flags *flag.FlagSet, err error) error {
	if errors.Is(err, flag.ErrHelp) {
		return err
	}
	cause, name, _ := strings.Cut(err.Error(), ": ")
	switch {
	case cause == "flag provided but not defined" || cause == "bad flag syntax":
		var names []string
		flags.VisitAll(func(f *flag.Flag) { names = append(names, "-"+f.Name) })
		return usagef("there is no flag %q\n%s takes %s -help", name, flags.Name(), strings.Join(names, " "))
	case cause == "flag needs an argument":
		_, usage := flag.UnquoteUsage(flags.Lookup(name[1:]))
		return usagef("%s needs a value: %s", name, usage)
	case strings.HasPrefix(cause, "invalid boolean value"):
		return usagef("%s: it must be true or false", cause)
	}
	return usageError{err}
}

// optional is a flag's value, and whether the flag was given.
type optional[T any] struct {
	value T
	given bool
}

// option declares a flag whose text is read by a function.
func option[T any](flags *flag.FlagSet, name string, fallback T, usage string, read func(string) (T, error)) *optional[T] {
	o := &optional[T]{value: fallback}
	flags.Func(name, usage, func(text string) (err error) {
		o.value, err = read(text)
		o.given = true
		return err
	})
	return o
}

// oneOf reads a choice among words.
func oneOf[T ~string](choices ...T) func(string) (T, error) {
	return func(text string) (T, error) {
		if choice := T(strings.ToLower(text)); slices.Contains(choices, choice) {
			return choice, nil
		}
		var words []string
		for _, choice := range choices {
			words = append(words, string(choice))
		}
		return "", fmt.Errorf("it must be %s or %s", strings.Join(words[:len(words)-1], ", "), words[len(words)-1])
	}
}

func readDisks(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > puzzle.MaxDisks {
		return 0, fmt.Errorf("it must be a number from 1 to %d", puzzle.MaxDisks)
	}
	return n, nil
}

func readCount(text string) (uint64, error) {
	n, err := puzzle.ParseCount(text)
	if err != nil {
		return 0, err
	}
	if !n.IsUint64() {
		return 0, fmt.Errorf("it must be at most %s", puzzle.Commas(uint64(math.MaxUint64)))
	}
	return n.Uint64(), nil
}

func countFlag(flags *flag.FlagSet) *optional[uint64] {
	return option(flags, "count", math.MaxUint64, "at most `M` moves", readCount)
}

// puzzleFlags choose a puzzle and a move in its solution.
type puzzleFlags struct {
	disks    *optional[int]
	from, to *optional[puzzle.Peg]
	position *optional[puzzle.Position]
	at       *optional[uint64]
}

func addPuzzleFlags(flags *flag.FlagSet) puzzleFlags {
	return puzzleFlags{
		disks:    option(flags, "disks", 5, "`N` disks, from 1 to 64 (default 5)", readDisks),
		from:     option(flags, "from", puzzle.A, "the start `PEG`: A, B or C (default A)", puzzle.ParsePeg),
		to:       option(flags, "to", puzzle.C, "the goal `PEG` (default C, or A with -from C)", puzzle.ParsePeg),
		position: option(flags, "position", puzzle.Position{}, "start from `LETTERS`: a peg for each disk, largest first", puzzle.ParsePosition),
		at:       option(flags, "at", 0, "begin after the machine's first `K` moves", readCount),
	}
}

// resolve checks the flags against each other.
func (f puzzleFlags) resolve() (start puzzle.Position, goal puzzle.Peg, err error) {
	start, goal = puzzle.Tower(f.disks.value, f.from.value), f.to.value
	if f.from.value == puzzle.C && !f.to.given {
		goal = puzzle.A
	}
	if f.position.given {
		start = f.position.value
	}
	switch {
	case f.disks.given && start.Disks() != f.disks.value:
		err = disksDisagree(start, f.disks.value)
	case f.from.given && start != puzzle.Tower(start.Disks(), f.from.value):
		err = usagef("-position %v is not a tower on %v, as -from says; leave one of them out", start, f.from.value)
	case f.from.value == goal && (f.from.given || !f.position.given):
		err = usagef("-from and -to are both %v; they must be different pegs", goal)
	case f.at.value > start.Distance(goal):
		err = usagef("-at %s is past the end; it must be from 0 to %s", puzzle.Commas(f.at.value), puzzle.Commas(start.Distance(goal)))
	}
	return start, goal, err
}

func disksDisagree(position puzzle.Position, disks int) error {
	return usagef("-position %v has %s, but -disks is %d", position, puzzle.Plural(position.Disks(), "disk"), disks)
}

// machine returns the machine for the flags' puzzle, at the flags' move.
func (f puzzleFlags) machine() (*stackmachine.Machine, error) {
	start, goal, err := f.resolve()
	if err != nil {
		return nil, err
	}
	m := stackmachine.New(start, goal)
	m.Seek(f.at.value)
	return m, nil
}
