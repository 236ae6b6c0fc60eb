package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"hanoi/internal/game/intake"
	"hanoi/internal/i18n"
)

// site serves a folder, which is not its root, as an old server would. Each has an origin, and so a storage, of its own.
type site struct {
	*httptest.Server
	page     string
	replaced sync.Map // a file's name to its http.HandlerFunc
	seen     sync.Map // has each request's address and Referer as a key
}

// requests returns all that a server's log would tell of them.
func (s *site) requests() (lines []string) {
	for line := range s.seen.Range {
		lines = append(lines, line.(string))
	}
	return lines
}

func newSite(t *testing.T, dir string) *site {
	s := &site{}
	s.Server = httptest.NewServer(http.StripPrefix("/class", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.seen.Store(r.RequestURI+" "+r.Referer(), true)
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "text/plain")
		}
		if serve, found := s.replaced.Load(path.Base(r.URL.Path)); found {
			serve.(func(http.ResponseWriter, *http.Request))(w, r)
		} else {
			http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
		}
	})))
	t.Cleanup(s.Close)
	s.replaced.Store("offline.js", http.NotFound) // keeping a copy takes seconds
	s.page = s.URL + "/class/"
	return s
}

func (s *site) replace(f file) {
	s.replaced.Store(f.name, func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, f.name, time.Time{}, bytes.NewReader(f.data))
	})
}

// hold makes a file wait until release is called.
func (s *site) hold(t *testing.T, name string, then http.HandlerFunc) (release func()) {
	held, release := context.WithCancel(t.Context())
	s.replaced.Store(name, func(w http.ResponseWriter, r *http.Request) {
		<-held.Done()
		then(w, r)
	})
	return release
}

func TestPage(t *testing.T) {
	t.Parallel()
	findChromium(t)
	dir := t.TempDir()
	files, err := bundle(browser(), "v1.2.3")
	check(t, errors.Join(err, write(dir, files)))
	t.Run("the first download", func(t *testing.T) { weigh(t, files) })
	t.Run("homework", func(t *testing.T) {
		run := inNewBrowser(t, dir)
		run("blocks by touch", func(b tab, s *site) { writeByTouch(b, s.page) })
		run("a procedure from lesson 8 to a friend", sendAProcedure)
		run("from end to end", doHomework)
	})
	t.Run("play", func(t *testing.T) { playOnPage(t, dir, files) })
}

// inNewBrowser starts one that runs beside the other tests, and returns the way to run a test in a new tab of it.
// Its tabs take turns, since only the one in front is drawn.
func inNewBrowser(t *testing.T, dir string) (run func(name string, test func(tab, *site))) {
	t.Parallel()
	first := startChromium(t)
	return func(name string, test func(tab, *site)) {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, dir)
			b := first.beside(t)
			b.do(chromedp.EmulateViewport(800, 500))
			test(b, s)
		})
	}
}

func playOnPage(t *testing.T, dir string, files []file) {
	run := inNewBrowser(t, dir)
	run("on a phone", func(b tab, s *site) { playOnPhone(b, s.page) })
	run("sideways, in two tabs", func(b tab, s *site) { playInTwoTabs(b, s.page) })
	run("the map by touch", useTheMap)
	run("addresses", keepAddresses)
	run("links that print", func(b tab, s *site) { followLinksThatPrint(b, s.page) })
	run("keyboards, zoom and a crash", func(b tab, s *site) {
		typeOnKeyboards(b, s.page)
		zoom(b)
		crash(b)
	})
	run("with a screen reader", func(b tab, s *site) { listen(b, s.page) })
	run("drops", func(b tab, s *site) { dropLists(b, s, dir) })
	run("offline, and a new version", func(b tab, s *site) { goOffline(b, s, files) })
	run("no WebGL", func(b tab, s *site) {
		b.do(command(cdppage.AddScriptToEvaluateOnNewDocument,
			cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: "HTMLCanvasElement.prototype.getContext = () => null"}),
			chromedp.Navigate(s.page+"?language=de-AT"))
		b.awaitText(needsWebGLMessage.In(i18n.Load("de")))
		b.await(`document.documentElement.lang === "de"`)
	})
	run("no program", func(b tab, s *site) {
		refuse := s.hold(b.t, "hanoi-gui.wasm", http.NotFound)
		b.do(chromedp.Navigate(s.page))
		b.awaitText("Loading")
		refuse()
		b.awaitText("hanoi-gui.wasm: the server answered 404")

		b.do(chromedp.Navigate("file://" + filepath.Join(dir, "index.html")))
		b.awaitText("Put its folder on a web server")
	})
	run("no scripts", func(b tab, s *site) {
		b.do(command(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}), chromedp.Navigate(s.page))
		shown, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText"))
		if !strings.Contains(shown, "needs JavaScript") || strings.Contains(shown, "Loading") {
			b.t.Errorf("the page shows %q (error: %v)", shown, err)
		}
	})
}

// weigh adds up what a browser fetches before it can play, in the language with the
// largest catalogue, from a server that compresses as gzip does by default.
func weigh(t *testing.T, files []file) {
	const most = 4_800_000
	var needed, catalogues, largest int
	for _, f := range files {
		var zipped bytes.Buffer
		w := gzip.NewWriter(&zipped)
		_, err := w.Write(f.data)
		check(t, errors.Join(err, w.Close()))
		switch path.Ext(f.name) {
		case ".txt":
		case ".po":
			catalogues, largest = catalogues+zipped.Len(), max(largest, zipped.Len())
		default:
			needed += zipped.Len()
		}
	}
	t.Logf("%d bytes, and %d with every language", needed+largest, needed+catalogues)
	if needed+largest > most {
		t.Errorf("the first is more than %d", most)
	}
}

func playOnPhone(b tab, page string) {
	const pegA, pegB, pegC, board = 75, 195, 315, 350 // in CSS pixels
	requests := chromedp.Events(b.ctx, network.RequestWillBeSent)
	b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateScale(1.5), chromedp.EmulateMobile, chromedp.EmulateTouch),
		chromedp.Navigate(page+"?disks=3&paused&panel=false&fbclid=x&utm_source=chat&gclid=y"))
	b.awaitTitle("3 disks, move 0")
	b.await(`!document.getElementById("cover")`)

	b.do(withCtrl("a"), chromedp.KeyEvent("13")) // Ctrl+A is the browser's, and lifts nothing
	b.awaitTitle("3 disks, move 1")
	b.do(chromedp.TapXY(pegA, board), chromedp.TapXY(pegB, board))
	b.awaitTitle("3 disks, move 2")
	b.do(drag(pegC, pegA, board, input.DispatchTouchEventTypeTouchCancel), drag(pegC, pegB, board, input.DispatchTouchEventTypeTouchEnd))
	b.awaitTitle("3 disks, move 3")
	b.do(instantTap(pegA, board), instantTap(pegC, board))
	b.awaitTitle("3 disks, move 4")
	b.awaitSaved("hand AC AB CB AC\n")

	b.do(chromedp.Reload())
	b.awaitTitle("3 disks, move 0")
	b.do(chromedp.KeyEvent("l"))
	b.awaitTitle("3 disks, move 4")
	b.do(withCtrl("z"))
	b.awaitTitle("3 disks, move 3")

	b.do(chromedp.Navigate(page + "?resume"))
	b.awaitTitle("3 disks, move 3")
	b.do(chromedp.KeyEvent("acbabcac"))
	b.awaitTitle("3 disks, move 7, solved")

	b.do(chromedp.Navigate(page + "README.txt")) // marks the end of the requests
	for sent, err := range requests {
		if err != nil {
			b.t.Fatal(err)
		}
		if name, ours := strings.CutPrefix(sent.Request.URL, page); !ours {
			b.t.Errorf("the page asked for %s", sent.Request.URL)
		} else if name == "README.txt" {
			break
		}
	}
}

func playInTwoTabs(first tab, page string) {
	const pegA, pegB, pegC, board = 140, 420, 700, 230 // in CSS pixels
	open := func(b tab, query string) {
		b.do(chromedp.EmulateViewport(844, 340, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(page+query))
	}
	move := func(b tab, from, to float64, title string) {
		b.do(command(cdppage.BringToFront, struct{}{}), drag(from, to, board, input.DispatchTouchEventTypeTouchEnd))
		b.awaitTitle(title)
	}
	open(first, "?resume&colour=red&theme=dark") // nothing is saved, and there is no such flag
	first.awaitTitle("5 disks, move 0")
	first.do(chromedp.TapXY(30, 28), chromedp.TapXY(30, 28))
	first.awaitTitle("3 disks, move 0")
	first.await(`location.search === "?theme=dark&disks=3&paused"`)
	move(first, pegA, pegC, "3 disks, move 1")
	first.awaitSaved("hand AC\n")

	second := first.beside(first.t)
	open(second, "?resume")
	second.awaitTitle("3 disks, move 1")
	move(first, pegA, pegB, "3 disks, move 2")
	second.awaitSaved("hand AC AB\n")
	move(second, pegC, pegB, "3 disks, move 2")
	second.awaitSaved("hand AC CB\n")
	second.awaitSaved("hand AC AB\n")

	second.do(chromedp.Evaluate[chromedp.Void](`navigator.clipboard.writeText = async (text) => { window.copied = text }; ` +
		`document.execCommand("copy") || dispatchEvent(new Event("copy"))`))
	second.await(fmt.Sprintf("window.copied === %q", page+"?position=AAB&paused"))
	second.do(chromedp.Evaluate[chromedp.Void](`{
		const clipboardData = new DataTransfer()
		clipboardData.setData("text/plain", "https://school.example/?disks=9&at=20&pegs=4")
		dispatchEvent(new ClipboardEvent("paste", {clipboardData}))
	}`))
	second.awaitTitle("9 disks, move 20")
}

// keepAddresses wants a reload to open the same puzzle, and to send no procedure.
func keepAddresses(b tab, s *site) {
	b.do(chromedp.Navigate(s.page + "?shuffle&challenge&disks=9"))
	b.await(`/^\?position=[ABC]{9}&paused&challenge$/.test(location.search)`)

	text := url.QueryEscape("f(n): # Ann\n  return")
	b.do(chromedp.Navigate(s.page + "?disks=2&program=" + text + "&paused"))
	b.await(fmt.Sprintf(`location.search === "?disks=2" && location.hash === "#program=%s&paused"`, text))
	for _, seen := range s.requests() {
		if _, referer, _ := strings.Cut(seen, " "); referer != "" {
			b.t.Errorf("the server saw %s", seen)
		}
	}
}

func followLinksThatPrint(b tab, page string) {
	for _, link := range []struct {
		query, text string
		broken      bool
	}{
		{"help", "-position LETTERS", false},
		{"version", "hanoi-gui v1.2.3", false},
		{"program=main.go", "Line 1, column", true},
		{"disks=" + url.QueryEscape("<b>9"), `"<b>9" for flag -disks: it must be a number from 1 to 64`, true},
	} {
		b.do(chromedp.Navigate(page + "?" + link.query))
		if link.broken {
			b.awaitText(string(intake.BrokenLink))
			b.await(`!document.body.innerText.includes("hanoi-gui:")`)
			b.do(chromedp.Click(chromedp.CSS("summary")))
		}
		b.awaitText(link.text)
	}
	if _, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS("a"))); err != nil {
		b.t.Fatal(err)
	}
	b.await(`document.title.startsWith("Tower of Hanoi: 5 disks")`)
}
