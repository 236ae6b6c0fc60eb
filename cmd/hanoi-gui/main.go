// Command hanoi-gui is a Tower of Hanoi to watch, to play, and to step through
// like a program in a debugger. This package is flags, wiring and exit statuses.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"hanoi/internal/game/link"
	"hanoi/internal/gui/window"
)

// command is the window or a subcommand.
type command struct {
	name     string // empty for the window
	operands string
	summary  string
	examples []string
	// setup declares the flags, and returns what to run once they are parsed.
	setup func(*flag.FlagSet) func(operands []string) error
}

// usageError is a mistake on the command line: exit status 2.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// exitStatus ends a command that has already said all there is to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	err := run(os.Args[1:])
	if err == nil {
		return
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		os.Exit(int(status))
	}
	complain(err.Error())
	if _, ok := errors.AsType[usageError](err); ok {
		os.Exit(2)
	}
	os.Exit(1)
}

func complain(message string) {
	_, err := fmt.Fprintln(os.Stderr, "hanoi-gui:", message)
	window.Alert(message, err == nil)
}

func run(args []string) error {
	chosen := commands()[0]
	for _, c := range commands() {
		if len(args) > 0 && c.name != "" && args[0] == c.name {
			chosen = c
			args = args[1:]
			break
		}
	}
	address, isLink := window.Address()
	if !isLink && len(args) == 1 && chosen.name == "" {
		address, isLink = link.Parse(args[0])
	}
	if isLink {
		chosen = windowCommand(&address)
	}
	flags := flag.NewFlagSet(strings.TrimSpace("hanoi-gui "+chosen.name), flag.ContinueOnError)
	act := chosen.setup(flags)
	wantsVersion := flags.Bool("version", false, "print the version")
	if isLink {
		args, _ = linkArgs(address, flags)
	}
	operands, err := parse(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return printHelp(chosen, flags)
	case err != nil:
		return err
	case *wantsVersion:
		_, err := fmt.Println("hanoi-gui", buildVersion())
		return err
	case slices.Contains(operands, "false") && flags.Lookup("panel") != nil:
		return usagef("a switch takes its value after =, as in -panel=false")
	case len(operands) > 0 && chosen.name == "":
		var names []string
		for _, c := range commands()[1:] {
			names = append(names, c.name)
		}
		return usagef("%q is not a subcommand here; one of these may come first: %s", operands[0], strings.Join(names, ", "))
	case len(operands) > 0 && chosen.operands == "":
		return usagef("%s takes only flags, not %q", chosen.name, operands[0])
	}
	return act(operands)
}

func printHelp(c command, flags *flag.FlagSet) error {
	var help strings.Builder
	fmt.Fprintf(&help, "Usage: %s\n\n%s\n", strings.TrimSpace(flags.Name()+" [flags] "+c.operands), c.summary)
	if c.name == "" {
		help.WriteString("\nSubcommands, each with its own -help:\n")
		for _, sub := range commands()[1:] {
			fmt.Fprintf(&help, "  %-11s%s\n", sub.name, sub.summary)
		}
	}
	help.WriteString("\nFlags:\n")
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(&help, "  %-19s%s\n", "-"+f.Name+" "+value, usage)
	})
	fmt.Fprintf(&help, "\nExamples:\n  %s\n", strings.Join(c.examples, "\n  "))
	_, err := fmt.Print(help.String())
	return err
}

// version is set by the linker in a release build, and never changes after.
var version string

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
