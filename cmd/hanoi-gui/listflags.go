package main

import (
	"cmp"
	"flag"
	"strings"

	"hanoi/internal/check/movelist"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/puzzle"
)

// addListFlags declares the flags that say how to read another program's list.
func addListFlags(flags *flag.FlagSet) func() (movelist.Options, error) {
	rules := addRuleFlags(flags)
	disks := option(flags, "disks", 0, "`N` disks, from 1 to 64 (default: inferred)", readDisks)
	from := flags.String("from", "", "the start `PEG`, by the list’s own name or its letter (default: inferred)")
	to := flags.String("to", "", "the goal `PEG`, named likewise (default: any but the start)")
	position := option(flags, "position", puzzle.Position{}, "start from `LETTERS`: a peg for each disk, largest first", puzzle.FourPegs.ParsePosition)
	goal := goalFlag(flags)
	pattern := option(flags, "pattern", "", "a move’s `WORDING`, such as 'ring {disk}: {from} to {to}'", func(text string) (string, error) {
		_, err := dialect.ParsePattern(text)
		return text, err
	})
	var ignore []string
	flags.Func("ignore", "skip the lines that hold this `WORDING`, in which {} is anything; may be repeated", func(text string) error {
		ignore = append(ignore, text)
		_, err := dialect.ParseIgnore(text)
		return err
	})
	return func() (o movelist.Options, err error) {
		o = movelist.Options{Disks: disks.value, From: *from, To: *to, Position: position.value, Pattern: pattern.value, Ignore: ignore}
		o.Rules, err = rules.resolve(o.Disks, o.Position)
		switch {
		case err != nil:
		case disks.given && position.given && o.Position.Disks() != o.Disks:
			err = disksDisagree(o.Position, o.Disks)
		case o.From != "" && position.given && !puzzle.IsTower(o.Position):
			err = usagef("-position %v is not a tower, as -from says; leave one of them out", o.Position)
		case o.From != "" && strings.EqualFold(o.From, o.To):
			err = usagef("-from and -to are both %q; they must be different pegs", o.From)
		}
		if err != nil || !goal.given {
			return o, err
		}
		other := besideGoal{rules: o.Rules, disks: disks, position: o.Position, toGiven: o.To != ""}
		if err := checkGoal(goal.value, other); err != nil {
			return o, err
		}
		return withGoal(o, goal.value)
	}
}

// withGoal adds -goal to a list's options.
func withGoal(o movelist.Options, goal puzzle.Position) (movelist.Options, error) {
	if _, err := o.Rules.ParsePeg(cmp.Or(o.From, "A")); err != nil {
		return o, usagef("with -goal, -from is A, B or C, not %q", o.From)
	}
	o.Disks = goal.Disks()
	o.SetGoal(goal)
	return o, nil
}
