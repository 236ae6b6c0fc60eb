package window

import (
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
)

// devices takes the page's own events, and the engine hears none. It would lose a
// quick tap, go by a key's place instead of its letter, and cancel the browser's keys.
type devices struct {
	listening   bool
	touchscreen bool
	queue       []event // needs no lock: goroutines in a browser are never preempted
	pointer     pointerEvent
	wheel       float64
	spread      float64 // between the fingers of a pinch, or 0
}

// event is a key, a stop that was reached or pressed, or else something that the pointer did.
type event struct {
	key              keystroke
	reached, pressed string
	pointer          pointerEvent
}

type pointerEvent struct {
	at        ui.Point
	edges     []ui.Edge // none or one
	touch     bool
	cancelled bool
}

// canJoin reports whether an event keeps its place in the order if it is added to an input.
// The stage takes an input's one edge or stop first, and then its keys.
func (e event) canJoin(in ui.Input) bool {
	switch {
	case e.key != keystroke{}:
		return true
	case in.Edges != nil || in.Keys != nil || in.Pressed != "":
		return false
	}
	return in.Reached == "" || e.reached != "" // of several stops reached in a row, the last is enough
}

// read takes as many events as one input can hold in their order, and leaves the rest for the next frame.
func (d *devices) read(s *stage.Stage, _ time.Time, typing bool) ui.Input {
	if !d.listening {
		d.listen(s)
	}
	in := ui.Input{Touchscreen: d.touchscreen, Unfocused: !ebiten.IsFocused(), Fullscreen: ebiten.IsFullscreen()}
	for ; len(d.queue) > 0; d.queue = d.queue[1:] {
		e := d.queue[0]
		if !e.canJoin(in) {
			Wake()
			break
		}
		switch {
		case e.key != keystroke{}:
			in.Keys = append(in.Keys, e.key.meaning(typing))
		case e.reached != "" || e.pressed != "":
			in.Reached, in.Pressed = e.reached, e.pressed
		default:
			d.pointer = e.pointer
			in.Edges = e.pointer.edges
			in.Unfocused = in.Unfocused || e.pointer.cancelled // either way, the release is no drop
		}
	}
	in.Pointer = d.pointer.at
	in.Finger = d.pointer.touch
	in.Wheel = d.wheel
	d.wheel = 0
	return in
}

// repeating is never so: the browser repeats a key itself.
func (d *devices) repeating() bool { return false }

func (d *devices) listen(s *stage.Stage) {
	d.listening = true
	d.touchscreen = mediaMatches("(any-pointer: coarse)")
	for kind, edges := range map[string][]ui.Edge{
		"pointerdown": {ui.Press}, "pointermove": nil, "pointerup": {ui.Release}, "pointercancel": {ui.Release},
	} {
		onEvent(kind, func(e js.Value) {
			const mainButton = 0
			if e.Get("isPrimary").Bool() && d.spread == 0 && (kind != "pointerdown" || e.Get("button").Int() == mainButton) {
				d.queue = append(d.queue, event{pointer: pointerEvent{
					at:    pixelOf(e),
					edges: edges, touch: e.Get("pointerType").String() == "touch", cancelled: kind == "pointercancel",
				}})
			}
		})
	}
	onEvent("wheel", func(e js.Value) {
		const pixelsPerNotch = 100
		if !e.Get("ctrlKey").Bool() || s.ZoomsAt(pixelOf(e)) { // with Ctrl it zooms the page, as a pinch on a trackpad does
			e.Call("preventDefault")
			d.wheel -= e.Get("deltaY").Float() / pixelsPerNotch
		}
	})
	d.listenForPinches(s)
	onEvent("keydown", func(e js.Value) {
		if key, ours := keystrokeOf(e); ours {
			e.Call("preventDefault")
			if key.repeats() || !e.Get("repeat").Bool() {
				d.queue = append(d.queue, event{key: key})
			}
		}
	})
	onEvent("stopreached", func(e js.Value) { d.queue = append(d.queue, event{reached: e.Get("detail").String()}) })
	onEvent("stoppressed", func(e js.Value) { d.queue = append(d.queue, event{pressed: e.Get("detail").String()}) })
	onEvent("focus", func(js.Value) {})
	onEvent("blur", func(js.Value) {})
	// As events, copy and paste need no permission.
	onEvent("copy", func(js.Value) { d.queue = append(d.queue, event{key: keystroke{key: ui.CtrlC}}) })
	onEvent("paste", func(e js.Value) { s.Pasted(e.Get("clipboardData").Call("getData", "text/plain").String()) })
	page().Call("begin", callback(func(drop js.Value) { takeDrop(s, drop) }))
}

// onEvent has each event of a kind handled, and then a frame run, for as long as the program does.
func onEvent(kind string, handle func(event js.Value)) {
	page().Call("listen", kind, callback(func(e js.Value) {
		handle(e)
		Wake()
	}))
}
