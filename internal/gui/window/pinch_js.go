package window

import (
	"math"
	"syscall/js"

	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
)

// notchesToDouble is how far the wheel turns for two fingers that double their distance.
const notchesToDouble = 2

// listenForPinches turns two fingers on a picture that zooms into turns of the wheel. Anywhere else they zoom the page.
func (d *devices) listenForPinches(s *stage.Stage) {
	onEvent("touchstart", func(e js.Value) {
		middle, spread := twoFingers(e)
		if spread == 0 || !s.ZoomsAt(middle) {
			return
		}
		e.Call("preventDefault")
		d.spread = spread
		d.queue = append(d.queue, event{pointer: pointerEvent{at: middle, edges: []ui.Edge{ui.Release}, touch: true, cancelled: true}})
	})
	onEvent("touchmove", func(e js.Value) {
		middle, spread := twoFingers(e)
		if spread == 0 || d.spread == 0 {
			return
		}
		e.Call("preventDefault")
		d.wheel += notchesToDouble * math.Log2(spread/d.spread)
		d.spread = spread
		d.queue = append(d.queue, event{pointer: pointerEvent{at: middle, touch: true}})
	})
	onEvent("touchend", func(js.Value) { d.spread = 0 })
	onEvent("touchcancel", func(js.Value) { d.spread = 0 })
}

// twoFingers returns the pixel between the fingers of a touch event, and their distance. That is 0 unless there are two.
func twoFingers(e js.Value) (middle ui.Point, spread float64) {
	touches := e.Get("touches")
	if touches.Length() != 2 {
		return ui.Point{}, 0
	}
	first := pixelOf(touches.Index(0))
	second := pixelOf(touches.Index(1))
	return ui.Point{X: (first.X + second.X) / 2, Y: (first.Y + second.Y) / 2}, ui.Distance(first, second)
}

// pixelOf returns where an event or a touch is.
func pixelOf(e js.Value) ui.Point {
	return ui.Point{X: e.Get("clientX").Float() * density(), Y: e.Get("clientY").Float() * density()}
}
