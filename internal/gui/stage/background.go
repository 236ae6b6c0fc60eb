package stage

import "sync"

// Background runs work on another goroutine, so that it cannot freeze the window, and what it
// returns in a later Update. With a host that cannot be woken, it runs both at once.
func (s *Stage) Background(work func() (finish func())) {
	if s.host.Wake == nil {
		finish := work()
		finish()
		return
	}
	go func() { s.post(work()) }()
}

// post hands a function to the next Update. Any goroutine may call it.
func (s *Stage) post(f func()) {
	s.queue.add(f)
	if s.host.Wake != nil {
		s.host.Wake()
	}
}

// queue holds functions that wait for the window's goroutine.
type queue struct {
	mu      sync.Mutex
	waiting []func()
}

func (q *queue) add(f func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, f)
}

func (q *queue) run() {
	q.mu.Lock()
	waiting := q.waiting
	q.waiting = nil
	q.mu.Unlock()
	for _, f := range waiting {
		f()
	}
}
