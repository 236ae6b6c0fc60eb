package main

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"hanoi/internal/game"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/keeper"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/window"
	"hanoi/internal/i18n"
	"hanoi/stackmachine"
)

// windowCommand opens the window as its flags say, or as a link does if from is not nil.
func windowCommand(from *link.Link) command {
	return command{
		summary: "Open a window in which to watch, play and step through the Tower of Hanoi.",
		examples: []string{
			"hanoi-gui -disks 8",
			"hanoi-gui -disks 3 -paused -panel=false",
			"hanoi-gui -position CAB -to B -paused",
			"hanoi-gui -position ABB -goal BAA -map",
			"hanoi-gui -rule cyclic -program mine.hanoi",
			"hanoi-gui -resume",
		},
		setup: func(flags *flag.FlagSet) func([]string) error {
			f := addGameFlags(flags, from != nil)
			return func([]string) error {
				g, err := f.newGame()
				if err != nil {
					return err
				}
				o := opening{Config: stage.Config{Begin: play.Begin{Game: g}}, resume: *f.resume, forgiving: from != nil}
				o.Screen = f.screen()
				o.Dealt = *f.shuffled
				if from != nil {
					_, o.unknown = linkArgs(*from, flags)
				} else {
					o.watch = f.program.value
				}
				return f.open(o)
			}
		},
	}
}

// gameFlags choose the game that the window opens with, and its screen.
type gameFlags struct {
	puzzleFlags
	windowFlags
	shuffled, resume          *bool
	learn, predict, challenge *bool
	lesson                    *optional[int]
}

func addGameFlags(flags *flag.FlagSet, inLink bool) gameFlags {
	f := gameFlags{
		puzzleFlags: addPuzzleFlags(flags), windowFlags: addWindowFlags(flags),
		shuffled:  flags.Bool("shuffle", false, "deal a random position"),
		resume:    flags.Bool("resume", false, "open the latest unfinished game, paused"),
		learn:     flags.Bool("learn", false, "open the course, as the subcommand does"),
		lesson:    lessonFlag(flags),
		predict:   flags.Bool("predict", false, "ask what comes next, before each step of the procedure"),
		challenge: flags.Bool("challenge", false, "wait, and offer no solution, hint or minimum until it is won or given up"),
	}
	if inLink {
		f.load = parseProgram // a link holds the text itself, and can name no file
	}
	return f
}

func (f gameFlags) screen() intake.Screen {
	return intake.Screen{Learn: *f.learn || f.lesson.given, Lesson: f.lesson.value, Predict: *f.predict, Challenge: *f.challenge}
}

func (f gameFlags) newGame() (*game.Game, error) {
	switch s := f.screen(); {
	case s.Learn && s.Predict, s.Learn && s.Challenge, s.Predict && s.Challenge:
		return nil, usagef("-learn, -predict and -challenge each open a screen of their own; give one of them")
	case s.Challenge && (f.at.given || f.program.given || *f.resume):
		return nil, usagef("-challenge is played by hand from move 0, so it can’t go with -at, -program or -resume")
	case *f.resume && (*f.shuffled || f.anyGiven()):
		return nil, usagef("-resume opens the saved puzzle, so it can’t go with " +
			"-disks, -from, -to, -position, -goal, -at, -rule, -pegs, -program or -shuffle")
	case s.Predict && f.goal.given:
		return nil, usagef("-predict steps through the carrying of a tower, so it can’t go with -goal")
	case *f.shuffled && (f.position.given || f.from.given || f.at.given):
		return nil, usagef("-shuffle deals the position, so it can’t go with -position, -from or -at")
	case *f.shuffled:
		if err := f.shuffle(rand.New(rand.NewPCG(rand.Uint64(), 0))); err != nil {
			return nil, err
		}
	}
	return f.game()
}

// game returns the flags' puzzle, at the flags' move.
func (f puzzleFlags) game() (*game.Game, error) {
	c, err := f.resolve()
	if err != nil {
		return nil, err
	}
	g := game.New(c.Puzzle)
	g.Run(func(r *stackmachine.Machine) { r.SeekBig(c.at) })
	return g, nil
}

func linkArgs(l link.Link, flags *flag.FlagSet) (args, unknown []string) {
	return l.Args(func(name string) bool { return flags.Lookup(name) != nil || name == "help" || name == "h" })
}

// openLink reads a pasted link by the same flags as the page's own address.
func openLink(l link.Link) (intake.Opened, error) {
	flags := flag.NewFlagSet("the link", flag.ContinueOnError)
	f := addGameFlags(flags, true)
	for _, p := range l {
		args, _ := linkArgs(link.Link{p}, flags)
		if _, err := parse(flags, args); err != nil {
			return intake.Opened{}, errors.Join(intake.BadParameter(strings.TrimSuffix(p.Name+"="+p.Value, "=")), err)
		}
	}
	if f.program.given {
		if _, err := f.load(f.language.Language, f.program.value); err != nil {
			return intake.Opened{}, errors.Join(intake.BadParameter("program"), err)
		}
	}
	g, err := f.newGame()
	_, unknown := linkArgs(l, flags)
	return intake.Opened{Game: g, Screen: f.screen(), Unknown: unknown}, err
}

// windowFlags are shared by the window and replay.
type windowFlags struct {
	lookFlags
	paused, fullscreen *bool
}

func addWindowFlags(flags *flag.FlagSet) windowFlags {
	return windowFlags{
		lookFlags:  addLookFlags(flags),
		paused:     flags.Bool("paused", false, "wait, instead of starting by itself"),
		fullscreen: flags.Bool("fullscreen", false, "fill the screen"),
	}
}

// opening is what a window begins with.
type opening struct {
	stage.Config
	resume    bool     // the latest saved game instead
	forgiving bool     // with none, the game opens with a notice
	unknown   []string // the names in its link that mean nothing
	watch     string   // the file of its procedure, or empty
}

// open runs the window, and leaves nothing unsaved however it ends.
func (f windowFlags) open(o opening) error {
	kept, settings := store.Open(window.Wake)
	c := o.Config
	c.Keeper = keeper.New(kept)
	c.Host = window.Host()
	c.Reader.Link = openLink
	c.Settings = f.over(settings)
	c.Speed = f.speed.value
	c.Paused = *f.paused || o.resume
	c.Seed = rand.Uint64()
	c.System = window.SystemLanguage()
	c.Map = *f.showsMap
	c.PanelAsked = f.panel.given || f.code.given
	c.Notice = func(l i18n.Language) string { return intake.UnknownParametersWarning(l, o.unknown) }
	if o.resume {
		g, found := c.Keeper.LoadLatest()
		switch {
		case found:
			c.Begin = play.Begin{Game: g}
		case o.forgiving:
			c.Notice = func(l i18n.Language) string { return nothingToResume.In(l) }
		default:
			if problem, found := kept.Problem(); found {
				return errors.New("can’t resume. " + store.Explain(f.language.Language, problem))
			}
			return errors.New("there is no saved game yet; one is saved as soon as you move a disk by hand")
		}
	}
	s := stage.New(c)
	if o.watch != "" {
		go watchFile(o.watch, s)
	}
	finish := func() {
		if problem, unsaved := kept.Close(); unsaved {
			complain(store.Explain(f.language.Language, problem))
		}
	}
	defer finish()
	if !c.Host.Page {
		beforeDying(finish)
	}
	return window.Run(s, window.Options{Size: f.size.value, Exact: f.size.given, Fullscreen: *f.fullscreen, AutoTheme: c.Settings.Theme == "auto"})
}

// beforeDying runs finish when a signal comes, and then lets the signal take its usual course.
func beforeDying(finish func()) {
	const sighup = syscall.Signal(1) // by number, since a browser has no name for it
	signals := make(chan os.Signal, 1)
	for _, sig := range []os.Signal{os.Interrupt, syscall.SIGTERM, sighup} {
		if !signal.Ignored(sig) { // as under nohup
			signal.Notify(signals, sig)
		}
	}
	go func() {
		sig := <-signals
		finish()
		signal.Stop(signals)
		if self, err := os.FindProcess(os.Getpid()); err != nil || self.Signal(sig) != nil {
			os.Exit(1) // Windows cannot send one
		}
	}()
}
