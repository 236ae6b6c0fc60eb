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

	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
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
		operands = append(operands, rest[0])
		args = rest[1:]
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
		return 0, fmt.Errorf("it must be at most %s", i18n.Commas(uint64(math.MaxUint64)))
	}
	return n.Uint64(), nil
}

func countFlag(flags *flag.FlagSet) *optional[uint64] {
	return option(flags, "count", math.MaxUint64, "at most `M` moves", readCount)
}
