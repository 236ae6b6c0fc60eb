//go:build !js

package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"hanoi/internal/check/handin"
	"hanoi/internal/check/movelist"
	"hanoi/internal/i18n"
)

// progress keeps a line in the terminal that says how far the work has come, once that has taken a second.
type progress struct {
	language i18n.Language
	terminal io.Writer
	next     time.Time // when to say so again
	shown    int       // the length of what is on the terminal
}

func newProgress(language i18n.Language) *progress {
	p := &progress{language: language, terminal: io.Discard, next: time.Now().Add(time.Second)}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		p.terminal = os.Stderr
	}
	return p
}

func (p *progress) show(line string) {
	if time.Now().After(p.next) {
		p.shown, _ = fmt.Fprint(p.terminal, "\r", line)
		p.next = time.Now().Add(time.Second / 5)
	}
}

func (p *progress) checked(done, all int) {
	if done < all {
		p.show(filesChecked(p.language, done, all))
	}
}

func (p *progress) wipe() {
	if p.shown > 0 {
		fmt.Fprintf(p.terminal, "\r%*s\r", p.shown, "")
	}
}

// follow has a list that is checked alone show how much of it has been read.
func (p *progress) follow(ctx context.Context, pupils []handin.Pupil) {
	if len(pupils) != 1 || len(pupils[0].Works) != 1 {
		return
	}
	work := &pupils[0].Works[0]
	open := work.Open
	work.Open = func() (io.ReadCloser, error) {
		file, err := open()
		return &followed{ReadCloser: file, ctx: ctx, progress: p}, err
	}
}

// followed is a list that is being read. It ends with the context, since a pipe may never do.
type followed struct {
	io.ReadCloser
	ctx      context.Context
	progress *progress
	read     int64
}

func (f *followed) Read(into []byte) (int, error) {
	if err := f.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := f.ReadCloser.Read(into)
	f.read += int64(n)
	f.progress.show(movelist.SayListProgress(f.progress.language, f.read))
	return n, err
}

// announceKeyboard explains a read that would otherwise look like a hang.
func announceKeyboard(language i18n.Language, path string) {
	if path == handin.StandardInput && term.IsTerminal(int(os.Stdin.Fd())) {
		fmt.Fprintln(os.Stderr, movelist.KeyboardPrompt.In(language))
	}
}
