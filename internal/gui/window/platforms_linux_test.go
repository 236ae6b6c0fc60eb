package window

import (
	"errors"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// newPlatform is newDisplay for a test that is too slow for every run.
func newPlatform(t *testing.T, programs ...string) *display {
	if os.Getenv("HANOI_PLATFORMS") == "" {
		t.Skip("set HANOI_PLATFORMS=1 to test Wine and Firefox")
	}
	need(t, programs...)
	return newDisplay(t)
}

const wine = "/usr/lib/wine/wine64" // where Debian has it

// setUpWine returns the Windows program, and makes d.folder the place of its settings.
func (d *display) setUpWine() (exe string) {
	prefix := d.TempDir()
	d.env = append(d.env, "WINEPREFIX="+prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	server := filepath.Join(filepath.Dir(wine), "wineserver")
	d.Cleanup(func() { _ = d.command(server, "--kill").Run() }) // only that of this prefix
	d.mustRun(d.command(server, "--persistent=60"))             // or each command would wait for it to start and to end
	d.mustRun(d.command(wine, "wineboot", "-i"))
	// Wine 8 lacks one function that Go needs, so a library forwards it to its older twin.
	forwarder := d.command("sh", "-ec", `
		printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n' >b.def
		as /dev/null -o e.o; objcopy -O pe-x86-64 e.o e.obj
		ld -m i386pep --shared -e 0 -o drive_c/windows/system32/bcryptprimitives.dll b.def e.obj
		for roaming in drive_c/users/*/AppData/Roaming; do rm -r "$roaming"; ln -s "$XDG_CONFIG_HOME" "$roaming"; done`)
	forwarder.Dir = prefix
	d.mustRun(forwarder)
	// While one program runs, Wine need not start and end its services for each of the others.
	shell := d.command(wine, "cmd")
	_, err := shell.StdinPipe()
	d.check(err)
	d.start(shell)
	exe = filepath.Join(prefix, "hanoi-gui.exe")
	d.check(os.Symlink(d.build(realProgram, "GOOS=windows"), exe))
	return exe
}

func TestUnderWine(t *testing.T) {
	d := newPlatform(t, wine, "ld")
	exe, native := d.setUpWine(), d.build(realProgram)

	d.check(os.WriteFile(filepath.Join(d.folder, "wrong.txt"), []byte("A -> C\r\nA -> C\r\n"), 0o600))
	for _, line := range []string{
		"moves -disks 6 -rule cyclic", "show -disks 5 -at 9", "code -format java", "check -disks 2 wrong.txt",
		"export -disks 3 -o picture.svg", "worksheet -o sheet.pdf", "moves -disks 65",
	} {
		run := func(program ...string) string {
			cmd := d.command(program[0], append(program[1:], strings.Fields(line)...)...)
			cmd.Dir = d.folder
			printed, err := d.run(cmd)
			written := filepath.Join(d.folder, strings.TrimSpace(line[strings.LastIndex(line, " "):]))
			return fmt.Sprintf("%s\nerror: %v, wrote: %t", printed, err, strings.Contains(line, " -o ") && os.Remove(written) == nil)
		}
		if got, want := run(wine, exe), run(native); got != want {
			t.Errorf("%s gave\n%s\nand on Linux\n%s", line, got, want)
		}
	}

	unread, pipe, err := os.Pipe()
	d.check(errors.Join(err, unread.Close())) // at once, since Wine never wakes a writer that is already waiting
	endless := d.command(wine, exe, "moves", "-disks", "40")
	endless.Stdout = pipe
	d.check(errors.Join(endless.Start(), pipe.Close()))
	if d.wait(endless) != nil {
		t.Errorf("moves | head ended with %v", endless.ProcessState)
	}

	p := d.open(wine, exe, "-disks", "2", "-paused", "-panel=false")
	p.drag("AB", "move 1")
	p.press("1 3", "move 2")
	p.xdotool("key ctrl+q")
	d.check(d.wait(p.cmd))
	if !strings.Contains(d.savedGames(), "hand AB AC") {
		t.Errorf("it saved %q", d.savedGames())
	}
	p = d.open(wine, exe, "-resume")
	p.press("2 3", "2 disks, move 3, solved")
	p.kill()

	// start gives it a console of its own, as a double click does.
	d.start(d.command(wine, "start", "/wait", "/unix", exe, "-disks", "65"))
	d.await("a message box", func() bool { return d.xdotool("search --onlyvisible --name ^hanoi-gui$") != "" })
}

// firefoxSettings leave out the welcome, and all use of the network.
const firefoxSettings = `user_pref("network.dns.disabled", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.urlbar.suggest.searches", false);
user_pref("webgl.force-enabled", true);
`

func TestInFirefox(t *testing.T) {
	d := newPlatform(t, "firefox-esr", "setxkbmap", "xclip")
	site, profile := t.TempDir(), t.TempDir()
	d.mustRun(exec.Command("go", "run", "hanoi/internal/tools/dist", "web", site))
	d.check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	d.check(os.WriteFile(filepath.Join(site, "other.html"), []byte("<title>Elsewhere</title>"), 0o600))
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	defer server.Close()

	d.env = append(d.env, "HOME="+profile, "LANG=C.UTF-8")
	p := d.open("firefox-esr", "--no-remote", "--profile", profile, "--width", "1200", "--height", "800", server.URL+"/?disks=3&paused&panel=false")
	p.awaitTitle("3 disks, move 0")
	p.drag("AC", "move 1")
	p.press("Tab Tab Return Tab Return", "3 disks, move 2") // past the board's description, to pegs A and B
	for _, layout := range []struct{ name, undo, redo string }{
		{"de", "z", "y"}, {"fr", "z", "y"}, {"ru", "Cyrillic_ya", "Cyrillic_en"}, {"us", "z", "y"},
	} {
		d.mustRun(d.command("setxkbmap", layout.name))
		p.press("ctrl+"+layout.undo, "move 1")
		p.press("ctrl+"+layout.redo, "move 2")
	}

	p.do("key ctrl+c")
	d.await("the copy", func() bool { return d.command("xclip", "-out", "-selection", "clipboard").Run() == nil })
	p.press("minus", "2 disks, move 0")
	p.press("ctrl+v", "3 disks, move 0")

	changes := func(keys string, area image.Rectangle) {
		before := d.picture(area)
		p.do("key " + keys)
		d.await("the effect of "+keys, func() bool { return !slices.Equal(d.picture(area).Pix, before.Pix) })
	}
	changes("ctrl+plus", image.Rect(0, 150, 1000, 700))
	visit := func(address, title string) { // by pasting, since a busy page would take the first letters
		copier := d.command("xclip", "-selection", "clipboard")
		copier.Stdin = strings.NewReader(server.URL + address)
		d.mustRun(copier)
		addressBar := image.Rect(300, 50, 600, 80)
		changes("ctrl+l", addressBar)
		changes("ctrl+v", addressBar)
		p.press("Return", title)
	}
	visit("/other.html", "Elsewhere")
	visit("/?resume", "3 disks, move 2")
	p.press("3 2 1 3 2 1 2 3 1 3", "move 7, solved")
	p.press("alt+Left", "Elsewhere")

	server.Close()
	visit("/?disks=4&paused", "4 disks, move 0")
}
