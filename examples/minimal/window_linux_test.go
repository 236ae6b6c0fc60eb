package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// window is the program, running on a private X server.
type window struct {
	*testing.T
	env []string
	id  string
}

const patience = time.Minute

func openWindow(t *testing.T, args ...string) *window {
	if testing.Short() {
		t.Skip("a real window is not short")
	}
	for _, program := range []string{"Xvfb", "xdotool"} {
		_, err := exec.LookPath(program)
		if err != nil && os.Getenv("CI") == "true" {
			t.Fatalf("CI must install %s", program)
		}
		if err != nil {
			t.Skipf("a real window needs %s, which is not installed", program)
		}
	}
	binary := filepath.Join(t.TempDir(), "minimal")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	w := &window{T: t}
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24")
	numbers, err := server.StdoutPipe()
	w.check(err)
	w.start(server)
	number, err := bufio.NewReader(numbers).ReadString('\n')
	w.check(err)
	w.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number))

	w.start(exec.Command(binary, args...))
	w.id = w.xdotool("search", "--sync", "--onlyvisible", "--name", "Tower of Hanoi")
	w.xdotool("windowfocus", w.id)
	return w
}

func (w *window) check(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *window) start(cmd *exec.Cmd) {
	cmd.Env = w.env
	w.check(cmd.Start())
	w.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

func (w *window) xdotool(args ...string) string {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.Context(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, "xdotool", args...)
	cmd.Env = w.env
	out, err := cmd.Output()
	w.check(err)
	return strings.TrimSpace(string(out))
}

func (w *window) awaitTitle(ending string) {
	w.Helper()
	var title string
	for began := time.Now(); time.Since(began) < patience; time.Sleep(50 * time.Millisecond) {
		title = w.xdotool("getwindowname", w.id)
		if strings.HasSuffix(title, ending) {
			return
		}
	}
	w.Fatalf("the title is %q, and should end in %q", title, ending)
}

func TestItSolvesAndPlaysInARealWindow(t *testing.T) {
	w := openWindow(t, "-disks", "2")
	pegX := map[string]string{"A": "133", "B": "360", "C": "587"}
	drag := func(from, to string) {
		w.xdotool("mousemove", "--window", w.id, pegX[from], "400", "sleep", "0.2", "mousedown", "1")
		w.awaitTitle("in hand")
		w.xdotool("mousemove", "--window", w.id, pegX[to], "300", "sleep", "0.2", "mouseup", "1")
	}
	w.awaitTitle("solved at move 3")

	drag("C", "A")
	w.awaitTitle("move 4, 1 to go")
	drag("C", "A") // the large disk onto the small one, so it goes back
	w.awaitTitle("move 4, 1 to go")
	drag("C", "B")
	w.awaitTitle("move 5, 2 to go")

	w.xdotool("key", "space")
	w.awaitTitle("solved at move 7")
}
