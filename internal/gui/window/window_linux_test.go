package window

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/film"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

const realProgram = "hanoi/cmd/hanoi-gui"

func TestSolvesByItself(t *testing.T) {
	d := newDisplay(t)
	d.open(d.build(realProgram), "-disks", "3", "-speed", "8").awaitTitle("Tower of Hanoi: 3 disks, move 7, solved")
}

func TestAGameIsWonByDraggingAcrossAKill(t *testing.T) {
	d := newDisplay(t)
	binary := d.build(realProgram)
	p := d.open(binary, "-disks", "2", "-paused", "-panel=false")
	p.drag("AB", "move 1")
	d.await("the save", func() bool { return strings.Contains(d.savedGames(), "at 1") })
	p.kill()
	p = d.open(binary, "-resume", "-panel=false")
	p.awaitTitle("2 disks, move 1")
	p.drag("AC", "move 2")
	p.drag("BC", "2 disks, move 3, solved")
	p.press("ctrl+z", "2 disks, move 2")
}

// drag makes a move in a window of the usual size that has no panel.
func (p *program) drag(move, ending string) {
	p.Helper()
	over := func(peg byte) string { return fmt.Sprintf("mousemove %d 400", 190+370*int(peg-'A')) }
	// On a busy machine two steps can fall into one frame. Then no disk moves, and a user would try again.
	p.await("the drag "+move, func() bool {
		p.do("key Escape "+over(move[0]), "mousedown 1", over(move[1]), "mouseup 1")
		return eventually(5*time.Second, p.pause, func() bool { return strings.HasSuffix(p.title(), ending) })
	})
}

func (d *display) savedGames() (texts string) {
	names, _ := filepath.Glob(filepath.Join(d.folder, "hanoi-gui", "game-*.txt"))
	for _, name := range names {
		saved, _ := os.ReadFile(name)
		texts += string(saved)
	}
	return texts
}

// The save waits for a lock, so that it is still pending when the signal comes.
func TestASignalAbandonsNoSave(t *testing.T) {
	d := newDisplay(t)
	binary := d.build(realProgram)
	d.check(os.Mkdir(filepath.Join(d.folder, "hanoi-gui"), 0o700))
	for i, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		p, lock := d.open(binary, "-paused"), flock.New(filepath.Join(d.folder, "hanoi-gui", "lock"))
		d.check(lock.Lock())
		p.xdotool("type 13")
		p.awaitTitle("move 1")
		d.check(p.cmd.Process.Signal(signal))
		time.Sleep(300 * time.Millisecond)
		d.check(lock.Unlock())
		_ = d.wait(p.cmd)
		if got := p.cmd.ProcessState.Sys().(syscall.WaitStatus).Signal(); got != signal || strings.Count(d.savedGames(), "hand AC") != i+1 {
			t.Errorf("after %v it ended by %v, and saved:\n%s", signal, got, d.savedGames())
		}
	}
}

func TestTheClipboardAndTheKeyboardAndAHugeWindow(t *testing.T) {
	d := newDisplay(t)
	need(t, "xclip", "setxkbmap")
	p := d.open(d.build(realProgram), "?disks=3&at=2&paused&rule=cyclic")
	p.do("key ctrl+c")
	d.await("the copy", func() bool { return d.command("xclip", "-out", "-selection", "clipboard").Run() == nil })
	p.press("plus", "4 disks, move 0")
	p.press("ctrl+v", "3 disks, move 2")

	d.mustRun(d.command("setxkbmap", "fr"))
	p.press("ampersand eacute", "3 disks, move 3") // 1 and 2, without Shift

	p.do("windowsize "+p.window+" 16385 40", "windowsize "+p.window+" 800 600", "key Left")
	p.awaitTitle("3 disks, move 2")
}

func TestAProceduresFileIsReadAgainWhenSaved(t *testing.T) {
	d := newDisplay(t)
	path := filepath.Join(d.folder, "mine.hanoi")
	d.check(os.WriteFile(path, []byte("f(n, a, b, c):\n  move: a -> b\n"), 0o600))
	p := d.open(d.build(realProgram), "-disks", "3", "-speed", "100", "-program", path)
	p.awaitTitle("move 1")
	d.check(os.WriteFile(path+".new", []byte("f(n, a, b, c):\n  if n>1: f(n-1, a, c, b)\n  move: a -> b\n  if n>1: f(n-1, c, b, a)\n"), 0o600))
	d.check(os.Rename(path+".new", path))
	p.awaitTitle("move 0")
	p.press("space", "move 7, solved")
}

func TestFastTypingLosesNoKey(t *testing.T) {
	d := newDisplay(t)
	p := d.open(d.build(realProgram), "-disks", "3", "-paused")
	p.xdotool("type --delay 0 13123213212313")
	p.awaitTitle("move 7, solved")
	p.do("key ctrl+q")
	d.check(d.wait(p.cmd))
}

// The window has patched its picture through a whole animation; the film paints the end at once.
func TestBothPaintersPaintTheSamePicture(t *testing.T) {
	d := newDisplay(t)
	d.xdotool("mousemove 0 0")
	p := d.open(d.build(realProgram), "-disks", "6", "-paused", "-theme", "dark")
	keys := "ioiioii"
	p.xdotool("type %s", keys)
	var corner image.Point
	_, err := fmt.Sscanf(strings.Join(strings.Fields(d.xdotool("getwindowgeometry --shell %s", p.window))[1:3], " "), "X=%d Y=%d", &corner.X, &corner.Y)
	d.check(err)

	s := stage.New(stage.Config{Begin: play.Begin{Game: game.New(game.Puzzle{Start: puzzle.Tower(6, puzzle.A), Goal: puzzle.Tower(6, puzzle.C)})},
		Paused: true, Options: play.Options{Speed: 2}, Settings: store.Settings{Theme: "dark", Panel: true}})
	in := ui.Input{Size: image.Pt(stage.DefaultWidth, stage.DefaultHeight), Elapsed: time.Second}
	for _, key := range keys {
		in.Keys = []ui.Key{ui.Key(key)}
		s.Update(in)
	}
	for in.Keys = nil; s.Update(in).Busy; {
	}
	want, _ := film.NewPainter().Paint(s.Scene())
	d.await("every channel of every pixel to be within 2 of the film's", func() bool {
		for i, got := range d.picture(want.Rect.Add(corner)).Pix {
			if difference := int(got) - int(want.Pix[i]); difference < -2 || difference > 2 {
				return false
			}
		}
		return true
	})
}
