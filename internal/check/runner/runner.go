// Package runner compiles and runs a pupil's program with the toolchain that is installed, in a sandbox.
//
// Programs sorts a pupil's files into programs. Runner.Build copies one to a scratch folder and compiles it, and Built.Run
// runs it with some input. What a toolchain says of a failure comes back as a Message, at the pupil's own file and
// line. All that differs between languages is in the table in languages.go. Nothing here knows the puzzle.
package runner

import (
	"context"
	"errors"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"hanoi/internal/check/sandbox"
)

// RunLimits are what one run of a program may use.
func RunLimits() sandbox.Limits {
	return sandbox.Limits{CPU: 5 * time.Second, Clock: 30 * time.Second, Memory: 512 << 20, Processes: 64, Output: 16 << 20, Files: 16 << 20}
}

func buildLimits() sandbox.Limits {
	return sandbox.Limits{CPU: time.Minute, Clock: 3 * time.Minute, Memory: 2 << 30, Processes: 256, Output: 1 << 20, Files: 256 << 20}
}

// Runner builds programs. It may build several at once.
type Runner struct {
	box sandbox.Sandbox
	// Each of these does its work once, and is kept by the language's name.
	toolchains map[string]func() (toolchain, error)
	samples    map[string]func() error
}

// New returns a Runner whose work ends when the context is done.
func New(ctx context.Context, box sandbox.Sandbox) *Runner {
	r := &Runner{box: box, toolchains: map[string]func() (toolchain, error){}, samples: map[string]func() error{}}
	for _, language := range languages {
		r.toolchains[language.Name] = sync.OnceValues(func() (toolchain, error) { return findToolchain(ctx, language.Name) })
		r.samples[language.Name] = sync.OnceValue(func() error { return r.trySample(ctx, language) })
	}
	return r
}

// Vouch returns nil if a language's toolchain runs a sound program here, and otherwise a *Trouble.
// Ask before blaming a pupil for a failure.
func (r *Runner) Vouch(language *Language) error {
	return r.samples[language.Name]()
}

func (r *Runner) trySample(ctx context.Context, language *Language) error {
	tools, err := r.toolchains[language.Name]()
	if err != nil {
		return err
	}
	trouble := &Trouble{Language: language.Name, Install: tools.install}
	sample := File{Name: "Sample" + language.extensions[0], Text: tools.sample + "\n", Language: language}
	built, err := r.Build(ctx, Program{Entry: sample})
	if err != nil {
		trouble.Message = err.Error()
		return trouble
	}
	defer built.Remove()
	run, err := built.Run(ctx, Input{})
	switch {
	case err != nil:
		trouble.Message = err.Error()
	case strings.TrimSpace(run.Stdout) != "ready":
		trouble.Message = firstLine(run.Stderr + "\nexit status " + strconv.Itoa(run.Status))
	default:
		return nil
	}
	return trouble
}

// ErrBuildStopped says that the compiler passed a limit.
var ErrBuildStopped = errors.New("the compiler passed its limit on time or memory")

// Built is a program that is ready to run.
type Built struct {
	box     sandbox.Sandbox
	scratch scratch
	// Warning is the compiler's first, or nil. It may explain a crash that has no line.
	Warning *Message
}

// Build copies a program to a scratch folder, and compiles it if its language needs that. The caller removes the result.
// The error is a *Message if the program does not compile, a *Trouble, ErrBuildStopped, the context's or the system's.
func (r *Runner) Build(ctx context.Context, program Program) (*Built, error) {
	tools, err := r.toolchains[program.Entry.Language.Name]()
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "hanoi-gui-")
	if err != nil {
		return nil, err
	}
	built := &Built{box: r.box, scratch: scratch{job: job{toolchain: tools, folder: folder}}}
	err = built.scratch.fill(program)
	if err == nil && tools.isCompiled() {
		err = built.compile(ctx)
	}
	if err != nil {
		built.Remove()
		return nil, err
	}
	return built, nil
}

func (b *Built) compile(ctx context.Context) error {
	j := b.scratch.job
	c := b.command(j.build(j), buildLimits())
	c.KeepFiles = true
	if j.cache != "" {
		c.ReadOnly = append([]string{j.cache}, c.ReadOnly...)
		c.Env = append(c.Env, "GOCACHE="+j.cache)
	}
	result, err := b.box.Run(ctx, c)
	said := result.Stdout + result.Stderr
	switch {
	case err != nil:
		return err
	case result.Stop != sandbox.NotStopped && result.Stop != sandbox.TooMuchOutput:
		return ErrBuildStopped
	case result.Status != 0:
		return b.scratch.compilerError(said)
	}
	b.Warning = b.scratch.warning(said)
	return nil
}

func (b *Built) command(args []string, limits sandbox.Limits) sandbox.Command {
	j := b.scratch.job
	return sandbox.Command{Args: args, Env: append([]string{"LC_ALL=C.UTF-8"}, j.env...), Folder: j.folder, ReadOnly: j.paths, Limits: limits}
}

// Remove deletes the scratch folder.
func (b *Built) Remove() {
	_ = os.RemoveAll(b.scratch.folder) // the folder is ours, and nothing can be done if it stays
}

// Input is what a run is given.
type Input struct {
	Text      string // for standard input. It must fit in a pipe, which holds at least 4 KB.
	Arguments []string
	// Patience, if it is not 0, keeps standard input open, as a terminal would. A program
	// that then does nothing for this long is waiting for more, and is stopped.
	Patience time.Duration
}

// Run is what a program did.
type Run struct {
	sandbox.Result
	Crash *Message // nil unless it ended with an error
}

// Run runs the program once. The error is the context's or the system's.
func (b *Built) Run(ctx context.Context, in Input) (Run, error) {
	j := b.scratch.job
	c := b.command(j.run(j), RunLimits())
	c.Input = in.Text
	c.Patience = in.Patience
	c.Args = append(c.Args, in.Arguments...)
	result, err := b.box.Run(ctx, c)
	run := Run{Result: result}
	if result.Stop == sandbox.NotStopped && result.Status != 0 {
		run.Crash = b.scratch.crash(result.Stderr)
	}
	return run, err
}
