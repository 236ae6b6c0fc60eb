//go:build !js

package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"

	"hanoi/internal/check"
	"hanoi/internal/check/handin"
	"hanoi/internal/check/movelist"
	"hanoi/internal/check/source"
	"hanoi/internal/game"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

func replayCommand() command {
	return command{
		name:     "replay",
		operands: "[FILE]",
		summary:  "Watch a procedure, or another program’s moves, in the window (no FILE, or -: standard input).",
		examples: []string{"python3 hanoi.py | hanoi-gui replay", "hanoi-gui replay moves.txt -disks 4 -paused"},
		setup: func(flags *flag.FlagSet) func([]string) error {
			reading := addListFlags(flags)
			shown := addWindowFlags(flags)
			return func(operands []string) error {
				options, err := reading()
				if err != nil {
					return err
				}
				files := match(operands)
				if len(files) > 1 {
					return usagef("replay takes one file, not %d", len(files))
				}
				o, err := replayFile(shown.language.Language, files[0], options)
				if err != nil {
					return err
				}
				return shown.open(o)
			}
		},
	}
}

func replayFile(language i18n.Language, path string, options movelist.Options) (o opening, err error) {
	name, shortName := "standard input", ""
	if path != handin.StandardInput {
		name = fmt.Sprintf("%q", path)
		shortName = filepath.Base(path)
	}
	announceKeyboard(language, path)
	head, file, err := handin.Open(path)
	if err != nil {
		return o, fmt.Errorf("can’t open %s: %w", name, cmp.Or(errors.Unwrap(err), err))
	}
	defer file.Close()
	if source.Holds(shortName, head) {
		return replayProgram(language, path, file, options)
	}

	shown := newProgress(language)
	defer shown.wipe()
	list, err := intake.List(shortName, &followed{ReadCloser: file, ctx: context.Background(), progress: shown}, options)
	if err != nil {
		return o, fmt.Errorf("can’t replay %s. %s", name, movelist.SayRefused(language, err, true))
	}
	o.Begin = play.Open{List: list}
	o.Reader.List = options
	return o, nil
}

// replayProgram opens the window as -program does.
func replayProgram(language i18n.Language, path string, text io.Reader, options movelist.Options) (o opening, err error) {
	program, err := source.Read(path, text)
	if err != nil {
		return o, programError(language, path, err)
	}
	from, goal, err := check.Pegs(program, options)
	if err != nil {
		return o, usageError{err}
	}
	start := cmp.Or(options.Position, puzzle.Tower(cmp.Or(options.Disks, defaultDisks), from))
	p := game.ToTower(options.Rules, start, goal)
	p.Program = program
	o.Begin = play.Begin{Game: game.New(p)}
	if path != handin.StandardInput {
		o.watch = path
	}
	return o, nil
}
