package main

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/unicode"

	"hanoi/internal/gui/views/menus"
	"hanoi/internal/i18n"
)

// typeOnKeyboards sends the events of keyboards and systems that a test cannot have. No key is ever released, as under a Mac's Cmd.
func typeOnKeyboards(b tab, page string) {
	b.do(chromedp.Navigate(page + "?disks=3&paused&panel=false"))
	b.awaitTitle("3 disks, move 0")
	b.do(chromedp.KeyEvent("131232"))
	b.awaitTitle("3 disks, move 3")
	send := func(event string, taken bool) {
		b.t.Helper()
		left, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](fmt.Sprintf(`dispatchEvent(new KeyboardEvent("keydown", {cancelable: true, %s}))`, event)))
		if err != nil || left == taken {
			b.t.Errorf("%s: left to the browser: %t (error: %v)", event, left, err)
		}
	}
	for _, event := range []string{
		`key: "s", code: "KeyS", altKey: true`, `key: "ß", code: "KeyS", altKey: true, modifierAltGraph: true`,
		`key: "ArrowLeft", code: "ArrowLeft", altKey: true`, `key: "[", code: "BracketLeft", metaKey: true`,
		`key: "l", code: "KeyL", ctrlKey: true`, `key: "+", code: "Equal", ctrlKey: true`, `key: "à", code: "Digit0", ctrlKey: true`,
		`key: "w", code: "KeyZ", ctrlKey: true`, `key: "Tab", code: "Tab"`, `key: "F5", code: "F5"`, `key: "F6", code: "F6"`,
	} {
		send(event, false)
	}
	for _, c := range []struct {
		event string
		move  int
	}{
		{`key: "z", code: "KeyZ", metaKey: true`, 2},
		{`key: "z", code: "KeyY", ctrlKey: true`, 1}, {`key: "y", code: "KeyZ", ctrlKey: true`, 2}, // German
		{`key: "z", code: "KeyW", ctrlKey: true`, 1}, {`key: "Z", code: "KeyW", ctrlKey: true, shiftKey: true`, 2}, // French
		{`key: "я", code: "KeyZ", ctrlKey: true`, 1},
		{`key: "&", code: "Digit1"`, 1}, {`key: "и", code: "KeyB"`, 2},
	} {
		send(c.event, true)
		b.awaitTitle(fmt.Sprint("3 disks, move ", c.move))
	}
	send(`key: "]", code: "Digit9", ctrlKey: true, altKey: true`, true)
	b.await(`dispatchEvent(new WheelEvent("wheel", {cancelable: true, ctrlKey: true, deltaY: 100}))`)
}

// zoom does what the browser's own does: each CSS pixel is more of the screen's, and there are fewer.
func zoom(b tab) {
	b.do(chromedp.EmulateViewport(640, 400, chromedp.EmulateScale(1.5)))
	b.await(`document.querySelector("canvas").width === 960 && document.querySelector("canvas").clientWidth === 640`)
	b.do(chromedp.MouseClickXY(320, 260), chromedp.MouseClickXY(530, 260))
	b.awaitTitle("3 disks, move 2")
	b.do(chromedp.MouseClickXY(530, 260), chromedp.MouseClickXY(320, 260), chromedp.MouseClickXY(110, 260), chromedp.MouseClickXY(530, 260))
	b.awaitTitle("3 disks, move 4")
	b.do(chromedp.KeyEvent("f"))
	b.await("document.fullscreenElement?.contains(page.game)")
	b.do(chromedp.KeyEvent("f"))
	b.await("!document.fullscreenElement")
}

func crash(b tab) {
	b.do(script(`Object.defineProperty(document, "title", {set() { throw new Error("on purpose") }})`), chromedp.KeyEvent("r"))
	b.awaitText("The program has crashed")
	b.awaitText("on purpose")
	b.await(`dispatchEvent(new KeyboardEvent("keydown", {cancelable: true, key: "Enter"}))`) // the link under the message needs it
}

// drop makes a file in memory, so it has no entry on any disk. The page must keep the browser from opening it.
func drop(b tab, data string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`(() => {
		const dataTransfer = new DataTransfer()
		dataTransfer.items.add(new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))], "out.txt"))
		return !document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))
	})()`, base64.StdEncoding.EncodeToString([]byte(data))))
}

// solution words the moves of a tower, with the disk, its peg and its goal as arguments 1 to 3.
func solution(format string, n int, from, to, via string) string {
	if n == 0 {
		return ""
	}
	return solution(format, n-1, from, via, to) + fmt.Sprintf(format+"\r\n", n, from, to) + solution(format, n-1, via, to, from)
}

func dropLists(b tab, s *site, dir string) {
	load := s.hold(b.t, "hanoi-gui.wasm", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFile(w, r, filepath.Join(dir, "hanoi-gui.wasm"))
	})
	b.do(chromedp.Navigate(s.page + "?paused"))
	b.awaitText("Loading")
	drop(b, solution("%[2]s -> %[3]s", 3, "A", "C", "B"))
	load()
	b.awaitTitle("3 disks, move 7, solved")

	// The page has written that list's puzzle into its address, which must not judge the next one.
	s.replaced.Delete("hanoi-gui.wasm")
	b.do(chromedp.Reload())
	b.awaitTitle("3 disks, move 0")
	const russian = "Диск %d с %s на %s"
	asNotepadSaves, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(solution(russian, 4, "А", "Б", "В"))
	check(b.t, err)
	drop(b, asNotepadSaves)
	b.await(`document.title.includes("4 disks")`)
	b.do(chromedp.KeyEvent(kb.End))
	b.awaitTitle("4 disks, move 15, solved")
	b.await(fmt.Sprintf("page.game.textContent.includes(%q)", fmt.Sprintf(russian, 1, "В", "Б"))) // the last line

	drop(b, "def hanoi(n, a, b, c)\n    return\n")
	b.awaitTitle("file refused")
}

func goOffline(b tab, s *site, files []file) {
	s.replaced.Clear()
	b.do(chromedp.Navigate(s.page + "?disks=2&paused"))
	b.awaitTitle("2 disks, move 0")
	const kept = `caches.keys().then((names) => navigator.serviceWorker.getRegistration().then((r) => r?.active?.state === ` +
		`"activated" && !r.installing && !r.waiting && names.length === 1 && names[0]))`
	b.await(kept)
	old, err := chromedp.Run(b.ctx, chromedp.Poll[string](kept))
	check(b.t, err)
	b.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		found, err := cdp.Call(ctx, target, cdppage.GetInstallabilityErrors, struct{}{})
		for _, fault := range found.InstallabilityErrors {
			b.t.Errorf("it can’t be installed: %s", fault.ErrorID)
		}
		return err
	}))

	next := slices.DeleteFunc(slices.Clone(files), func(f file) bool { return f.name == "offline.js" || filepath.Ext(f.name) == ".txt" })
	changed := &next[slices.IndexFunc(next, func(f file) bool { return f.name == "page.js" })]
	changed.data = slices.Concat(changed.data, []byte("window.renewed = true\n"))
	s.replace(*changed)
	s.replace(offlineScript(next))
	b.do(chromedp.Navigate(s.page + "?disks=3&paused"))
	b.awaitTitle("3 disks, move 0")
	b.await(fmt.Sprintf("%s.then((name) => name && name !== %q)", kept, old))

	s.Close()
	b.do(chromedp.Navigate(s.page + "index.html?disks=4&paused&language=ja"))
	b.await(`document.title.startsWith("ハノイの塔") && document.title.includes("4")`)
	b.await(`window.renewed && document.documentElement.lang === "ja"`)
	b.awaitNode(menus.MenuLabel.In(i18n.Load("ja")))
}
