package window

import "github.com/hajimehoshi/ebiten/v2"

// The two calls in this file are deprecated, but nothing has replaced them: they
// are the only way for a still window to use no CPU.

// stayAwake chooses between a frame for each refresh and a frame for each event.
func (w *window) stayAwake(awake bool) {
	if awake == w.awake && w.paced {
		return
	}
	w.awake, w.paced = awake, true
	//nolint:staticcheck // it is deprecated; see above
	ebiten.SetFPSMode(map[bool]ebiten.FPSModeType{true: ebiten.FPSModeVsyncOn, false: ebiten.FPSModeVsyncOffMinimum}[awake])
}

// Wake makes a still window run one frame. Any goroutine may call it.
func Wake() {
	//nolint:staticcheck // it is deprecated; see above
	ebiten.ScheduleFrame()
}
