// Package sandbox runs a command that nobody has vouched for, within limits.
//
// A Sandbox from Confined starts each command inside bubblewrap, where it has no network, no home folder and no sight of
// other processes. While the command runs, a watch measures its time, memory, processes and output, and ends it with all
// its children at the first limit that it passes. A Sandbox from Unconfined has the same watch, but no walls.
package sandbox

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"time"
)

// Limits are what a command may use, together with all its children.
type Limits struct {
	CPU       time.Duration
	Clock     time.Duration // from start to end, pauses included
	Memory    int64         // resident bytes
	Processes int           // each thread counts as one
	Output    int           // bytes of standard output, and as many of standard error
	Files     int64         // bytes that it may write in its folder
}

// Command is a program to run, and all that it is given.
type Command struct {
	Args      []string // the first is the program's path
	Env       []string
	Folder    string   // where it starts
	KeepFiles bool     // it works in Folder itself, and not in a copy that is thrown away
	ReadOnly  []string // the paths outside the system's folders that it needs
	Input     string
	// Patience, if it is not 0, keeps standard input open after Input. The command is
	// then stopped once it has neither worked nor printed for that long.
	Patience time.Duration
	Limits   Limits
}

// Stop is why a command was ended from outside.
type Stop uint8

// The reasons to stop a command.
const (
	NotStopped Stop = iota
	OutOfCPU
	OutOfClock
	OutOfMemory
	TooManyProcesses
	TooMuchOutput
	Idle // for as long as Command.Patience
)

// Result is what a command did.
type Result struct {
	Stdout, Stderr string
	Status         int // its exit status, unless it was stopped
	Stop           Stop
	ReadInput      bool          // it took some of its Input
	Took           time.Duration // by the clock
	Silent         time.Duration // at its end, since it last printed
}

// Sandbox runs commands. It may run several at once.
type Sandbox struct {
	start func(Command, streams) (process, error)
}

// streams are a command's standard input, output and error.
type streams struct {
	stdin          *os.File
	stdout, stderr *capture
}

// process is a command that has been started.
type process struct {
	command *exec.Cmd
	measure func() usage
	kill    func() // ends it and its children, and may be called again
}

// Run runs a command to its end. The error is the context's, or says that the command could not be started.
// When Run returns, the command's processes are gone.
func (s Sandbox) Run(ctx context.Context, c Command) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	input, err := newInput(c.Input, c.Patience > 0)
	if err != nil {
		return Result{}, err
	}
	defer input.close()

	stdout := newCapture(c.Limits.Output)
	stderr := newCapture(c.Limits.Output)
	began := time.Now()
	running, err := s.start(c, streams{input.reader, stdout, stderr})
	if err != nil {
		return Result{}, err
	}
	ended := make(chan error, 1)
	go func() { ended <- running.command.Wait() }()

	w := watch{command: c, began: began, lastBusy: began, stdout: stdout, stderr: stderr}
	stop, err := w.untilEnd(ctx, running, ended)
	if _, failed := errors.AsType[*exec.ExitError](err); err != nil && !failed && !errors.Is(err, exec.ErrWaitDelay) {
		return Result{}, err
	}
	return Result{
		Stdout:    stdout.text(),
		Stderr:    stderr.text(),
		Status:    running.command.ProcessState.ExitCode(),
		Stop:      stop,
		ReadInput: input.wasRead(),
		Took:      time.Since(began),
		Silent:    time.Since(stdout.lastWrite()),
	}, ctx.Err()
}
