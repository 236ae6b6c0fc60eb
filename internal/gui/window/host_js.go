package window

import (
	"strings"
	"syscall/js"

	"hanoi/internal/game/link"
	"hanoi/internal/gui/stage"
	"hanoi/internal/i18n"
)

// Host returns what the stage needs of the browser.
func Host() stage.Host {
	location := js.Global().Get("location")
	return stage.Host{
		Page: true, Mac: isMac(),
		Address: location.Get("origin").String() + location.Get("pathname").String(),
		Wake:    Wake, Copy: copyText, Paste: pasteText,
	}
}

// page is what the page's own scripts offer the program.
func page() js.Value { return js.Global().Get("page") }

func isMac() bool {
	platform := js.Global().Get("navigator").Get("platform").String()
	return strings.HasPrefix(platform, "Mac") || strings.HasPrefix(platform, "iP")
}

func mediaMatches(query string) bool {
	return js.Global().Call("matchMedia", query).Get("matches").Bool()
}

func callback(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

// await returns a promise's value, or else the reason for its failure.
func await(promise js.Value) (answer js.Value, ok bool) {
	settled := make(chan bool, 1)
	kept := callback(func(value js.Value) { answer = value; settled <- true })
	broken := callback(func(reason js.Value) { answer = reason; settled <- false })
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	ok = <-settled
	return answer, ok
}

// askClipboard waits for a method of navigator.clipboard, which only a secure page has.
func askClipboard(method string, args ...any) (answer js.Value, ok bool) {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() || !clipboard.Get(method).Truthy() {
		return answer, false
	}
	return await(clipboard.Call(method, args...))
}

func copyText(text string) error {
	if _, ok := askClipboard("writeText", text); ok {
		return nil
	}
	// A school's own server is often plain http, where only the old way works.
	document := js.Global().Get("document")
	fill := callback(func(e js.Value) {
		e.Get("clipboardData").Call("setData", "text/plain", text)
		e.Call("preventDefault")
		e.Call("stopPropagation") // or it would count as a Ctrl+C
	})
	defer fill.Release()
	document.Call("addEventListener", "copy", fill)
	defer document.Call("removeEventListener", "copy", fill)
	if !document.Call("execCommand", "copy").Bool() {
		return browserRefuses
	}
	return nil
}

func pasteText() (string, error) {
	text, ok := askClipboard("readText")
	if !ok {
		return "", browserWantsKeys
	}
	return text.String(), nil
}

// Address returns the page's own link.
func Address() (link.Link, bool) {
	location := js.Global().Get("location")
	query := strings.TrimPrefix(location.Get("search").String(), "?")
	l, _ := link.Parse("?" + query + location.Get("hash").String())
	return l, true
}

// keepProcedureFromServer moves one that a link has in its query to after the #, so that a reload does not send it to the server.
func keepProcedureFromServer() {
	if l, _ := Address(); l.HasProcedure() {
		replaceAddress(l)
	}
}

// setAddress makes the address follow the puzzle.
func setAddress(puzzle link.Link) {
	old, _ := Address()
	replaceAddress(append(old.Looks(), puzzle...))
}

// replaceAddress makes no new entry in the history.
func replaceAddress(l link.Link) {
	defer func() { _ = recover() }() // a sandboxed frame may not, and Safari not very often
	js.Global().Get("history").Call("replaceState", nil, "", l.String())
}

func setLanguage(tag i18n.Tag) { page().Call("setLanguage", string(tag)) }

// setTitle names the tab, which the engine does not.
func setTitle(title string) { js.Global().Get("document").Set("title", title) }

// setIcon has nothing to do: the page has its own.
func setIcon() {}

func setCursor(clickable bool) {
	page().Get("game").Get("style").Set("cursor", map[bool]string{true: "pointer"}[clickable])
}

// setFullscreen is the page's, since the engine would show the canvas without its controls.
func setFullscreen(on bool) { page().Call("setFullscreen", on) }

// density changes with the browser's zoom.
func density() float64 { return js.Global().Get("devicePixelRatio").Float() }

func wantsStill() bool { return mediaMatches("(prefers-reduced-motion: reduce)") }
