package stage

import "sync"

// worker runs slow work beside the window, and brings the results back to the window's goroutine.
type worker struct {
	wake func() // makes the window run a frame; nil if it cannot be woken

	mu      sync.Mutex
	waiting []func()
}

// run does work on another goroutine, so that it cannot freeze the window, and posts what
// that returns. If the window cannot be woken, it does both at once.
func (w *worker) run(work func() (finish func())) {
	if w.wake == nil {
		finish := work()
		finish()
		return
	}
	go func() { w.post(work()) }()
}

// post hands a function to the next frame. Any goroutine may call it.
func (w *worker) post(f func()) {
	w.mu.Lock()
	w.waiting = append(w.waiting, f)
	w.mu.Unlock()
	if w.wake != nil {
		w.wake()
	}
}

// callPosted calls what has been posted since the last frame.
func (w *worker) callPosted() {
	w.mu.Lock()
	waiting := w.waiting
	w.waiting = nil
	w.mu.Unlock()
	for _, f := range waiting {
		f()
	}
}
