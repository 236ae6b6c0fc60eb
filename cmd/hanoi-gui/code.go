//go:build !js

package main

import (
	"errors"
	"flag"
	"fmt"
	"slices"

	"hanoi/internal/gui/story"
	"hanoi/internal/procedure/listing"
)

func codeCommand() command {
	return command{
		name:    "code",
		summary: "Print the procedure as a whole program, which prints the moves.",
		examples: []string{
			"hanoi-gui code -disks 3 > hanoi.py",
			"hanoi-gui code -format java -rule cyclic > Hanoi.java",
			"hanoi-gui code -format c -program mine.hanoi",
			"hanoi-gui code -format pseudo > mine.hanoi",
		},
		setup: func(flags *flag.FlagSet) func([]string) error {
			chosen := addPuzzleFlags(flags)
			flags.Lookup("at").Usage = "only `0`: a program begins at the start"
			languages := slices.DeleteFunc(listing.Languages(), func(l listing.Language) bool { return l == listing.Blocks })
			format := option(flags, "format", listing.Python,
				"the language `F`: python, java, c, cpp, javascript, go or pseudo (default python)", oneOf(languages...))
			return func([]string) error { return printCode(chosen, format.value) }
		},
	}
}

func printCode(flags puzzleFlags, language listing.Language) error {
	if flags.at.value.Sign() > 0 {
		return usagef("a program begins at the start, so code takes no -at; -position starts it from any position")
	}
	c, err := flags.resolve()
	if err != nil {
		return err
	}
	code, err := listing.Whole(language, c.Runs(), c.Rules, c.Start, c.Aim(c.Start))
	if err != nil {
		return errors.New(story.WhyNoWholeProgram(flags.language.Language, err))
	}
	if _, err := fmt.Print(code); err != nil {
		return fmt.Errorf("can’t write the program: %w", err)
	}
	return nil
}
