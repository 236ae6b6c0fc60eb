//go:build !js

package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/gui/film"
	"hanoi/internal/gui/paper"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/worksheet"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

func worksheetCommand() command {
	return command{
		name:    "worksheet",
		summary: "Write exercises to print, and their answer key, as a PDF.",
		examples: []string{
			"hanoi-gui worksheet -o sheet.pdf",
			"hanoi-gui worksheet -o class.pdf -key key.pdf -copies 30 -code python -paper letter",
			"hanoi-gui worksheet -o cyclic.pdf -rule cyclic -disks 3 -seed 7",
		},
		setup: func(flags *flag.FlagSet) func([]string) error {
			languages := slices.DeleteFunc(listing.Languages(), func(l listing.Language) bool { return l == listing.Blocks })
			path := flags.String("o", "", "the `FILE` to write: a .pdf")
			ruled := addRuleFlags(flags)
			keyPath := flags.String("key", "", "write the answer key to a `FILE` of its own: a .pdf")
			disks := option(flags, "disks", 4, fmt.Sprintf("`N` disks, from %d to %d (default 4)", worksheet.FewestDisks, worksheet.MostDisks),
				between(worksheet.FewestDisks, worksheet.MostDisks))
			goal := goalFlag(flags)
			copiesUsage := fmt.Sprintf("`N` different sheets, up to %d (default 1)", worksheet.MostCopies)
			copies := option(flags, "copies", 1, copiesUsage, between(1, worksheet.MostCopies))
			code := option(flags, "code", listing.Pseudo,
				"list the procedure as `F`: pseudo, python, java, c, cpp, javascript or go (default pseudo)", oneOf(languages...))
			size := option(flags, "paper", paper.A4, "the paper `P`: a4 or letter (default a4)", oneOf(paper.A4, paper.Letter))
			seed := option(flags, "seed", 1+rand.Uint64N(999_999),
				"the number `S` that chooses the exercises (default a new one, printed on every page)", readSeed)
			language := languageFlag(flags)
			return func([]string) error {
				rules, err := ruled.resolve(disks.value, puzzle.Position{})
				if err != nil {
					return err
				}
				order := worksheet.Order{Rules: rules, Disks: disks.value, Language: code.value, Copies: copies.value, Seed: seed.value}
				if goal.given {
					order.Goal = goal.value
					order.Disks = goal.value.Disks()
					if err := checkGoal(goal.value, besideGoal{rules: rules, disks: disks}); err != nil {
						return err
					}
					if order.Disks < worksheet.FewestDisks || order.Disks > worksheet.MostDisks {
						return usagef("a worksheet has %d to %d disks, and -goal %v has %d",
							worksheet.FewestDisks, worksheet.MostDisks, order.Goal, order.Disks)
					}
				}
				return writeWorksheet(language.Language, *path, *keyPath, size.value, order)
			}
		},
	}
}

// writeWorksheet puts the key after the sheets, unless it has a path of its own.
func writeWorksheet(language i18n.Language, path, keyPath string, size paper.Size, order worksheet.Order) error {
	switch {
	case path == "":
		return usagef("worksheet needs -o FILE, with a name that ends in .pdf")
	case !strings.EqualFold(filepath.Ext(path), ".pdf"):
		return usagef("-o %q must end in .pdf", path)
	case keyPath != "" && !strings.EqualFold(filepath.Ext(keyPath), ".pdf"):
		return usagef("-key %q must end in .pdf", keyPath)
	case keyPath != "" && sameFile(path, keyPath):
		return usagef("-key and -o name the same file; without -key, the key follows the sheets")
	}
	write := func(w io.Writer, title i18n.Phrase, pages []scene.Scene) error {
		return film.WritePDF(w, title.In(language), pages, paper.PixelsPerInch)
	}
	dealt := worksheet.Deal(order)
	sheets := paper.Sheets(language, order, dealt, size)
	keys := paper.Keys(language, order, dealt, size)
	if keyPath == "" {
		return save(path, func(w io.Writer) error { return write(w, views.WorksheetTitle, append(sheets, keys...)) })
	}
	// The key is saved before the sheets take their name, so a bad path for either replaces neither.
	var keyErr error
	err := save(path, func(w io.Writer) error {
		if err := write(w, views.WorksheetTitle, sheets); err != nil {
			return err
		}
		keyErr = save(keyPath, func(w io.Writer) error { return write(w, views.AnswerKeyTitle, keys) })
		return keyErr
	})
	return cmp.Or(keyErr, err)
}

// sameFile reports whether two paths lead to one file, which need not exist yet. Case is ignored, as some systems do.
func sameFile(a, b string) bool {
	same := func(a, b string) bool {
		first, errA := os.Stat(a)
		second, errB := os.Stat(b)
		return errA == nil && errB == nil && os.SameFile(first, second)
	}
	return same(a, b) || same(filepath.Dir(a), filepath.Dir(b)) && strings.EqualFold(filepath.Base(a), filepath.Base(b))
}

func between(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("it must be a number from %d to %d", least, most)
		}
		return n, nil
	}
}

func readSeed(text string) (uint64, error) {
	seed, err := readCount(text)
	if err != nil {
		return 0, errors.New("it must be a whole number of up to 19 digits")
	}
	return seed, nil
}
