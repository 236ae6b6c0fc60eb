package ui

import (
	"cmp"
	"time"
)

// How soon and how near a press must follow a click to be the second of a double tap.
const (
	doubleTapTime  = 400 * time.Millisecond
	doubleTapReach = 32
)

// click is the latest one. It is kept so that the second of a double tap does
// not press whatever the first has put under the finger.
type click struct {
	on    Control
	at    Point
	clock time.Duration // 0 if there has been none, or the input has no clock
}

// repeatedBy reports whether a press would only repeat the click, on something that the user has not seen.
func (c click) repeatedBy(at Point, clock time.Duration, controls []Control) bool {
	if c.clock == 0 || clock-c.clock > doubleTapTime || Distance(at, c.at) > doubleTapReach {
		return false
	}
	now, _ := frontmost(controls, c.at, anyControl)
	return c.on.Once || now.Role != c.on.Role || cmp.Or(now.Tip, now.Label) != cmp.Or(c.on.Tip, c.on.Label)
}
