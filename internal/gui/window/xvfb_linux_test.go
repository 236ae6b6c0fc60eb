package window

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

// display is a private X server, whose screen can be read from a file.
type display struct {
	testing.TB
	folder string
	env    []string
	pause  time.Duration // between two looks at what is awaited
}

func need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
			t.Fatalf("CI must install %s", program)
		} else if err != nil {
			t.Skipf("a real window needs %s, which is not installed", program)
		}
	}
}

func newDisplay(t testing.TB) *display {
	t.Helper()
	if testing.Short() {
		t.Skip("a real window is not short")
	}
	need(t, "Xvfb", "xdotool")
	d := &display{TB: t, folder: t.TempDir(), pause: 2 * time.Millisecond} // for a benchmark's sake
	if test, ok := t.(*testing.T); ok {
		test.Parallel() // each has a server of its own, and mostly waits
		d.pause = 40 * time.Millisecond
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0", "1600x1000x24", "-fbdir", d.folder)
	numbers, err := server.StdoutPipe()
	d.check(err)
	d.start(server)
	number, err := bufio.NewReader(numbers).ReadString('\n')
	d.check(err)
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "XDG_CONFIG_HOME="+d.folder, "LANGUAGE=en")
	return d
}

func (d *display) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *display) start(cmd *exec.Cmd) {
	d.Helper()
	d.check(cmd.Start())
	d.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

// build links a program once for all the tests, in a folder that TestMain removes.
func (d *display) build(pkg string, env ...string) string {
	d.Helper()
	binary := filepath.Join(os.Getenv(buildsFolder), filepath.Base(pkg)+strings.Join(env, ""))
	lock := flock.New(binary + ".lock")
	d.check(lock.Lock())
	defer lock.Close()
	if _, err := os.Stat(binary); err != nil {
		cmd := exec.Command("go", "build", "-o", binary, pkg)
		cmd.Env = append(os.Environ(), env...)
		d.mustRun(cmd)
	}
	return binary
}

const buildsFolder = "HANOI_TEST_BUILDS"

// run waits for cmd, and returns all that it printed. That goes to a file, since a pipe
// stays open while any helper lives that inherited it, and Wine leaves several behind.
func (d *display) run(cmd *exec.Cmd) (string, error) {
	d.Helper()
	file, err := os.CreateTemp(os.Getenv(buildsFolder), "printed")
	d.check(err)
	defer file.Close()
	cmd.Stdout, cmd.Stderr = file, file
	d.check(cmd.Start())
	ending := d.wait(cmd)
	printed, err := os.ReadFile(file.Name())
	d.check(err)
	return string(printed), ending
}

// wait names a program that hangs. It leaves time for a build with nothing cached.
func (d *display) wait(cmd *exec.Cmd) error {
	d.Helper()
	limit := time.AfterFunc(5*patience, func() { _ = cmd.Process.Kill() })
	err := cmd.Wait()
	if !limit.Stop() {
		d.Fatalf("%v did not end", cmd)
	}
	return err
}

func (d *display) mustRun(cmd *exec.Cmd) string {
	d.Helper()
	printed, err := d.run(cmd)
	if err != nil {
		d.Fatalf("%v: %v\n%s", cmd, err, printed)
	}
	return printed
}

// command prepares a program for this display.
func (d *display) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	return cmd
}

func (d *display) xdotool(format string, args ...any) string {
	out, _ := d.command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...).Output() // a failure shows as an effect that never comes
	return strings.TrimSpace(string(out))
}

// patience only ends a test that hangs, and measures nothing.
const patience = time.Minute

func (d *display) await(what string, done func() bool) {
	d.Helper()
	if !eventually(patience, d.pause, done) {
		d.Fatalf("waited in vain for %s", what)
	}
}

func eventually(patience, pause time.Duration, done func() bool) bool {
	for deadline := time.Now().Add(patience); !done(); time.Sleep(pause) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// picture reads part of the screen, which Xvfb keeps in the XWD format.
func (d *display) picture(area image.Rectangle) *image.RGBA {
	file, err := os.Open(filepath.Join(d.folder, "Xvfb_screen0"))
	d.check(err)
	defer file.Close()
	var header [25]uint32
	d.check(binary.Read(file, binary.BigEndian, &header))
	first, stride := int(header[0]+12*header[19]), int(header[12])
	picture, row := image.NewRGBA(area.Sub(area.Min)), make([]byte, 4*area.Dx())
	for y := range area.Dy() {
		_, err := file.ReadAt(row, int64(first+(area.Min.Y+y)*stride+4*area.Min.X))
		d.check(err)
		for x := range area.Dx() {
			picture.SetRGBA(x, y, color.RGBA{row[4*x+2], row[4*x+1], row[4*x], 255})
		}
	}
	return picture
}

func (d *display) isBlank() bool {
	return d.picture(image.Rect(800, 500, 801, 501)).RGBAAt(0, 0) == color.RGBA{A: 255}
}

// program is a running window. It counts the bytes that it prints.
type program struct {
	*display
	cmd        *exec.Cmd
	window     string
	firstFrame time.Duration
	printed    atomic.Int64
}

func (p *program) Write(b []byte) (int, error) {
	p.printed.Add(int64(len(b)))
	return len(b), nil
}

func (d *display) open(binary string, args ...string) *program {
	d.Helper()
	d.await("an empty screen", d.isBlank)
	p := &program{display: d, cmd: d.command(binary, args...)}
	printed, pipe, err := os.Pipe() // our own, for the reason given at run
	d.check(err)
	defer pipe.Close()
	d.Cleanup(func() { _ = printed.Close() })
	go io.Copy(p, printed)
	p.cmd.Stdout, p.cmd.Stderr = pipe, os.Stderr
	began := time.Now()
	d.start(p.cmd)
	d.await("the first frame", func() bool { return !d.isBlank() })
	p.firstFrame = time.Since(began)
	d.await("the window", func() bool {
		// Ours has a title in any language, so it is found by its class. Wine and Firefox have classes of their own.
		p.window = d.xdotool("search --onlyvisible --limit 1 --class --name ^hanoi-gui$|Hanoi")
		return p.window != ""
	})
	d.xdotool("windowfocus --sync %s", p.window)
	return p
}

func (p *program) kill() {
	p.check(p.cmd.Process.Kill())
	_ = p.cmd.Wait()
}

func (p *program) title() string {
	title, _, _ := strings.Cut(p.xdotool("getwindowname %s", p.window), " — ") // a browser adds its name
	return title
}

func (p *program) awaitTitle(ending string) {
	p.Helper()
	if !eventually(patience, p.pause, func() bool { return strings.HasSuffix(p.title(), ending) }) {
		p.Fatalf("the title is %q, and should end in %q", p.title(), ending)
	}
}

// press sends keys, and waits for what they should do to the title.
func (p *program) press(keys, ending string) {
	p.Helper()
	p.xdotool("key %s", keys)
	p.awaitTitle(ending)
}

// do leaves time between the steps, since the engine samples the pointer once a frame.
func (p *program) do(steps ...string) {
	for _, step := range steps {
		p.xdotool("%s", strings.Replace(step, "mousemove", "mousemove --window "+p.window, 1))
		time.Sleep(300 * time.Millisecond)
	}
}

// proc returns a number from one of the process's files in /proc: the field that
// stands some places after a marker.
func (p *program) proc(file, marker string, places int) float64 {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.cmd.Process.Pid, file))
	p.check(err)
	_, after, found := strings.Cut(string(text), marker)
	if !found {
		p.Fatal("the program has ended")
	}
	n, err := strconv.ParseFloat(strings.Fields(after)[places], 64)
	p.check(err)
	return n
}

func (p *program) megabytes() float64 { return p.proc("status", "VmRSS:", 0) / 1024 }

func (p *program) cpuSeconds() float64 {
	return (p.proc("stat", ") ", 11) + p.proc("stat", ") ", 12)) / 100
}
