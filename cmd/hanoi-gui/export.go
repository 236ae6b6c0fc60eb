//go:build !js

package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"iter"
	"math/big"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"golang.org/x/term"

	"hanoi/internal/files"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/film"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/mapview"
	"hanoi/internal/gui/views/wholetree"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

//go:generate go run . export -o ../../docs/img/hanoi.gif -disks 4 -speed 1.5 -size 960x584 -theme dark
//go:generate go run . export -o ../../docs/img/map.png -map -disks 4 -at 6 -theme dark
//go:generate go run . export -o ../../docs/img/homework.png -position BACCA -panel=false -size 640x400

// longestFilm keeps a slip such as -disks 20 from running for days. A film larger
// than the default size gets less, in proportion to its area.
const longestFilm = 5 * time.Minute

func exportCommand() command {
	return command{
		name:    "export",
		summary: "Write a picture (.png or .svg) or a film (.gif), with no display.",
		examples: []string{
			"hanoi-gui export -o move20.png -disks 6 -at 20",
			"hanoi-gui export -o homework.png -position CAB -panel=false",
			"hanoi-gui export -o tree.svg -tree -disks 4",
			"hanoi-gui export -o map.svg -map -disks 4 -at 6",
			"hanoi-gui export -o hanoi.gif -disks 4",
			"hanoi-gui export -o excerpt.gif -disks 12 -at 2,040 -count 16 -theme dark",
		},
		setup: func(flags *flag.FlagSet) func([]string) error {
			chosen := addPuzzleFlags(flags)
			look := addLookFlags(flags)
			count := countFlag(flags)
			path := flags.String("o", "", "the `FILE` to write: a .png, an .svg or a .gif")
			tree := flags.Bool("tree", false, "draw the call tree alone, with every call")
			return func([]string) error {
				if *tree && *look.showsMap {
					return usagef("-tree and -map are two different pictures; give one of them")
				}
				if *tree {
					return exportTree(*path, chosen, look)
				}
				return export(*path, chosen, look, count.value)
			}
		},
	}
}

func export(path string, chosen puzzleFlags, look lookFlags, count uint64) error {
	g, err := chosen.game()
	if err != nil {
		return err
	}
	size, speed := look.size.value, look.speed.value
	config := stage.Config{Begin: play.Begin{Game: g}, Bare: true, Paused: true, Options: play.Options{Speed: speed}, Settings: look.over(store.Defaults())}
	config.Map = *look.showsMap
	if config.Map && !mapview.Exists(g.Puzzle().Rules) {
		return usagef("four pegs have no map; leave -map or -pegs out")
	}

	switch write := pictureWriter(path); {
	case write != nil:
		return save(path, func(w io.Writer) error { return write(w, film.Still(stage.New(config), size)) })
	case strings.EqualFold(filepath.Ext(path), ".gif"):
		first := g.Moves()
		moves := count
		left := new(big.Int).Sub(g.Plan().BigTotal(), first)
		if left.IsUint64() {
			moves = min(count, left.Uint64())
		}
		if most := mostFilmedMoves(size, speed); float64(moves) > most {
			return usagef("a film of %s is too long; at this -speed and -size, give -count %s or less",
				puzzle.Plural(moves, "move"), i18n.Commas(uint64(most)))
		}
		config.Paused = count == 0
		if !left.IsUint64() || moves < left.Uint64() {
			config.StopAt = new(big.Int).Add(first, new(big.Int).SetUint64(moves))
		}
		if most := mostFrames(size); film.RunsPast(most, g, config) {
			return usagef("this film would have more than %s frames, since the procedure makes so many calls between its moves; "+
				"-panel=false, or a -speed above 2, films the moves alone", i18n.Commas(most))
		}
		scenes := film.Shoot(stage.New(config), size)
		if term.IsTerminal(int(os.Stderr.Fd())) {
			scenes = withProgress(os.Stderr, scenes, func() float64 {
				return float64(new(big.Int).Sub(g.Moves(), first).Uint64()) / float64(max(moves, 1))
			})
		}
		return save(path, func(w io.Writer) error { return film.WriteGIF(w, scenes) })
	case path == "":
		return usagef("export needs -o FILE, with a name that ends in .png, .svg or .gif")
	}
	return usagef("-o %q must end in .png, .svg or .gif", path)
}

func exportTree(path string, chosen puzzleFlags, look lookFlags) error {
	write := pictureWriter(path)
	if write == nil {
		return usagef("-tree needs -o FILE, with a name that ends in .png or .svg")
	}
	c, err := chosen.resolve()
	if err != nil {
		return err
	}
	slide, err := wholetree.NewSlide(c.run())
	if errors.Is(err, wholetree.ErrNoCalls) {
		return usagef("every disk is on %v already, so there is no call to draw", c.GoalPeg())
	} else if err != nil {
		return usagef("a whole tree shows at most %d calls, and this run makes more; give fewer -disks", wholetree.MostCalls)
	}

	const longestSide = 8192 // as for -size
	least := slide.Smallest()
	size := image.Pt(max(look.size.value.X, least.X), max(look.size.value.Y, least.Y))
	switch {
	case max(size.X, size.Y) > longestSide:
		return usagef("this tree would be more than %d pixels across, since its calls go too deep; hanoi-gui check tells whether they ever end", longestSide)
	case look.size.given && size != look.size.value:
		return usagef("this tree is too large to read at that size; give -size %dx%d or more, or leave -size out", size.X, size.Y)
	}
	theme := ui.LightTheme()
	if look.theme.value == "dark" {
		theme = ui.DarkTheme()
	}
	return save(path, func(w io.Writer) error { return write(w, slide.Scene(look.language.Language, size, theme)) })
}

// pictureWriter returns nil for a name that is not a still picture's.
func pictureWriter(path string) func(io.Writer, scene.Scene) error {
	return map[string]func(io.Writer, scene.Scene) error{".png": film.WritePNG, ".svg": film.WriteSVG}[strings.ToLower(filepath.Ext(path))]
}

// save writes a file wholly, or not at all if the program is interrupted.
func save(path string, write func(io.Writer) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return files.Save(ctx, path, write)
}

// mostFilmedMoves is a float, since at the top speeds it outgrows a count.
func mostFilmedMoves(size image.Point, speed float64) float64 {
	return max(speed*longestFilm.Seconds()/enlargement(size), 1)
}

// mostFrames leaves ten seconds over for the opening rest, the last returns, and a single move at the lowest speed.
func mostFrames(size image.Point) int {
	return int(float64(longestFilm/film.Tick)/enlargement(size)) + int(10*time.Second/film.Tick)
}

// enlargement returns a size's area in default sizes, and at least 1.
func enlargement(size image.Point) float64 {
	return max(float64(size.X*size.Y)/(stage.DefaultWidth*stage.DefaultHeight), 1)
}

// withProgress keeps one line up to date with the part done, and wipes it at the end.
func withProgress(terminal io.Writer, scenes iter.Seq[scene.Scene], done func() float64) iter.Seq[scene.Scene] {
	return func(yield func(scene.Scene) bool) {
		shown := ""
		for s := range scenes {
			if line := fmt.Sprintf("Filming: %3.0f%%", 100*done()); line != shown {
				shown = line
				fmt.Fprint(terminal, "\r", line)
			}
			if !yield(s) {
				break
			}
		}
		fmt.Fprint(terminal, "\r", strings.Repeat(" ", len(shown+"^C")), "\r")
	}
}
