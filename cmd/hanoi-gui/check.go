package main

import (
	"flag"

	"hanoi/internal/movelist"
	"hanoi/internal/puzzle"
)

// addListFlags declares the flags that say how to read another program's list.
func addListFlags(flags *flag.FlagSet) func() (movelist.Options, error) {
	disks := option(flags, "disks", 0, "`N` disks, from 1 to 64 (default: inferred)", readDisks)
	from := flags.String("from", "", "the start `PEG`")
	to := flags.String("to", "", "the goal `PEG`")
	position := option(flags, "position", puzzle.Position{}, "start from `LETTERS`", puzzle.ParsePosition)
	pattern := flags.String("pattern", "", "the `WORDING` of a move")
	return func() (movelist.Options, error) {
		return movelist.Options{Disks: disks.value, From: *from, To: *to, Position: position.value, Pattern: *pattern}, nil
	}
}
