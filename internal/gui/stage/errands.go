package stage

import (
	"errors"
	"sync"

	"hanoi/internal/game/intake"
)

// Host is what the stage needs of the system. Its zero value has no clipboard,
// and makes the stage wait for whatever it reads.
type Host struct {
	Page, Mac bool
	Address   string // of the page, which a copied link begins with
	Wake      func() // makes the window run a frame; any goroutine may call it
	Copy      func(text string) error
	Paste     func() (string, error)
}

// errands runs what may take long beside the window, so that nothing can freeze it.
type errands struct {
	host   Host
	reader intake.Reader
	latest int // the number of the last arrival asked for

	mu   sync.Mutex
	done []func()
}

func newErrands(host Host, reader intake.Reader) *errands {
	if host.Copy == nil {
		host.Copy, host.Paste = func(string) error { return errors.ErrUnsupported }, func() (string, error) { return "", errors.ErrUnsupported }
	}
	return &errands{host: host, reader: reader}
}

// post hands a function to the next Update. Any goroutine may call it.
func (e *errands) post(then func()) {
	e.mu.Lock()
	e.done = append(e.done, then)
	e.mu.Unlock()
	if e.host.Wake != nil {
		e.host.Wake()
	}
}

// start runs work, and posts what it returns.
func (e *errands) start(work func() (then func())) {
	if e.host.Wake == nil {
		work()()
		return
	}
	go func() { e.post(work()) }()
}

func (e *errands) finish() {
	e.mu.Lock()
	done := e.done
	e.done = nil
	e.mu.Unlock()
	for _, then := range done {
		then()
	}
}
