package sandbox

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func confined(t *testing.T) Sandbox {
	t.Helper()
	s, err := Confined(t.Context())
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip(err)
	}
	return s
}

// script returns a command for bash with small limits. Every script here ends by itself, even with no limits.
func script(t *testing.T, text string) Command {
	limits := Limits{CPU: 20 * time.Second, Clock: time.Minute, Memory: 64 << 20, Processes: 20, Output: 1 << 16, Files: 1 << 20}
	return Command{Args: []string{"bash", "-c", text}, Folder: t.TempDir(), Limits: limits}
}

func run(t *testing.T, s Sandbox, c Command) Result {
	t.Helper()
	result, err := s.Run(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// marked returns a length of sleep that tells a test's processes from all others.
func marked() string {
	return fmt.Sprintf("40.%d", time.Now().UnixNano())
}

func isRunning(mark string) bool {
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		if line, _ := os.ReadFile(file); string(line) == "sleep\x00"+mark+"\x00" {
			return true
		}
	}
	return false
}

func TestACommandGetsItsInputAndGivesItsOutput(t *testing.T) {
	for name, s := range map[string]Sandbox{"confined": confined(t), "unconfined": Unconfined()} {
		c := script(t, "read n; echo $((n * 2)); echo oh >&2; exit 3")
		c.Input = "21\n"
		got := run(t, s, c)
		if got.Stdout != "42\n" || got.Stderr != "oh\n" || got.Status != 3 || got.Stop != NotStopped || !got.ReadInput {
			t.Errorf("%s: %+v", name, got)
		}
		c.Args[2] = "echo deaf"
		if got := run(t, s, c); got.ReadInput {
			t.Errorf("%s: a command that reads nothing has read its input", name)
		}
	}
}

func TestEachLimitStopsACommand(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for each limit")
	}
	s := confined(t)
	for _, test := range []struct {
		name, script string
		tighten      func(*Command)
		want         Stop
	}{
		{"a loop", "while ((SECONDS < 40)); do :; done", func(c *Command) { c.Limits.CPU = 200 * time.Millisecond }, OutOfCPU},
		{"a pause", "sleep 40", func(c *Command) { c.Limits.Clock = 200 * time.Millisecond }, OutOfClock},
		{"a wait for input", "read -t 40", func(c *Command) { c.Patience = 200 * time.Millisecond }, Idle},
		{"a flood", "yes | head -c 10000000", func(*Command) {}, TooMuchOutput},
		{"a flood of errors", "yes | head -c 10000000 >&2", func(*Command) {}, TooMuchOutput},
		{"a large allocation", "dd if=/dev/zero bs=90M count=1 | sleep 40", func(*Command) {}, OutOfMemory},
		{"many children", "for i in {1..30}; do sleep 40 & done; wait", func(*Command) {}, TooManyProcesses},
	} {
		c := script(t, test.script)
		test.tighten(&c)
		got := run(t, s, c)
		if got.Stop != test.want || len(got.Stdout) > c.Limits.Output {
			t.Errorf("%s: stop %d, want %d, with %d bytes; %.200s", test.name, got.Stop, test.want, len(got.Stdout), got.Stderr)
		}
	}
}

func TestTheKernelRefusesWhatIsFarPastALimit(t *testing.T) {
	s := confined(t)
	for _, text := range []string{
		"dd if=/dev/zero of=/dev/null bs=500M count=1",
		"head -c 900000 /dev/zero > one && head -c 900000 /dev/zero > two",
		"head -c 2000000 /dev/zero > /tmp/large",
	} {
		if got := run(t, s, script(t, text)); got.Status == 0 {
			t.Errorf("%s succeeds", text)
		}
	}
}

func TestFilesOutsideCannotBeReadOrWritten(t *testing.T) {
	s := confined(t)
	outside := t.TempDir()
	marks := filepath.Join(outside, "marks.txt")
	if err := os.WriteFile(marks, []byte("private"), 0o666); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TEACHERS_NOTE", "private")
	c := script(t, fmt.Sprintf("cat %[1]s; env; echo changed > %[1]s; echo new > %[2]s/new; echo own > own; cat own", marks, outside))
	got := run(t, s, c)
	if strings.Contains(got.Stdout, "private") || !strings.HasSuffix(got.Stdout, "own\n") {
		t.Errorf("it prints %q", got.Stdout)
	}

	c.ReadOnly = []string{outside}
	if got := run(t, s, c); !strings.HasPrefix(got.Stdout, "private") {
		t.Errorf("it cannot read what it is given: %q", got.Stdout)
	}
	text, _ := os.ReadFile(marks)
	beside, _ := os.ReadDir(outside)
	left, _ := os.ReadDir(c.Folder)
	if string(text) != "private" || len(beside) != 1 || len(left) != 0 {
		t.Errorf("the file holds %q, its folder %v, and the command's folder %v", text, beside, left)
	}
}

func TestAListenerOnLoopbackCannotBeReached(t *testing.T) {
	s := confined(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	c := script(t, fmt.Sprintf("echo hello > /dev/tcp/127.0.0.1/%d", listener.Addr().(*net.TCPAddr).Port))
	if got := run(t, s, c); got.Status == 0 {
		t.Error("it connects from the sandbox")
	}
	if got := run(t, Unconfined(), c); got.Status != 0 {
		t.Errorf("it cannot connect even unconfined, so the test shows nothing: %s", got.Stderr)
	}
}

func TestNoChildIsLeftBehind(t *testing.T) {
	mark := marked()
	got := run(t, confined(t), script(t, "setsid sleep "+mark+" & sleep 0.2; echo done"))
	if got.Stdout != "done\n" || got.Stop != NotStopped || isRunning(mark) {
		t.Errorf("%+v; the child runs: %v", got, isRunning(mark))
	}
}

func TestCancellingEndsEveryProcess(t *testing.T) {
	for name, s := range map[string]Sandbox{"confined": confined(t), "unconfined": Unconfined()} {
		mark := marked()
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			for !isRunning(mark) && ctx.Err() == nil {
				time.Sleep(10 * time.Millisecond)
			}
			cancel()
		}()
		_, err := s.Run(ctx, script(t, "sleep "+mark+" & wait"))
		if !errors.Is(err, context.Canceled) || isRunning(mark) {
			t.Errorf("%s: %v; the child runs: %v", name, err, isRunning(mark))
		}
	}
}

func TestASandboxThatDoesNotStartSaysWhy(t *testing.T) {
	programs := t.TempDir()
	t.Setenv("PATH", programs)
	if _, err := Confined(t.Context()); !errors.Is(err, ErrNoBubblewrap) {
		t.Errorf("with no bubblewrap: %v", err)
	}

	const message = "bwrap: setting up uid map: Permission denied"
	if err := os.WriteFile(filepath.Join(programs, "bwrap"), []byte("#!/bin/sh\necho '"+message+"' >&2\nexit 1\n"), 0o777); err != nil {
		t.Fatal(err)
	}
	_, err := Confined(t.Context())
	if refusal, ok := errors.AsType[*StartError](err); !ok || refusal.Message != message {
		t.Errorf("got %v", err)
	}
}
