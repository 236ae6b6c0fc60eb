package store

import (
	"io/fs"
	"strings"
	"syscall/js"
	"time"
)

// shelf is the browser's localStorage, with a key for each file.
type shelf struct{}

func openShelf() shelf { return shelf{} }

// keyOf sets our keys apart from those of other pages on the same site.
func keyOf(name string) string { return program + "/" + name }

// lock does nothing. A browser's locks can only be awaited, and a closing page cannot wait.
func (shelf) lock() (unlock func(), err error) { return func() {}, nil }

// names lists the files, as far as it can.
func (shelf) names() (names []string) {
	withStorage(func(storage js.Value) {
		for i := range storage.Get("length").Int() {
			if name, ours := strings.CutPrefix(storage.Call("key", i).String(), keyOf("")); ours {
				names = append(names, name)
			}
		}
	})
	return names
}

// read returns at most the first limit characters of a file. Storage that is
// switched off holds nothing; the first write tells of it.
func (shelf) read(name string, limit int) ([]byte, error) {
	item := js.Null()
	withStorage(func(storage js.Value) { item = storage.Call("getItem", keyOf(name)) })
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	// Cut before it is copied into Go. Only an object's methods can be called.
	return []byte(js.Global().Call("Object", item).Call("slice", 0, limit).String()), nil
}

// modified returns the zero time, because localStorage keeps none.
func (shelf) modified(string) time.Time { return time.Time{} }

func (shelf) remove(name string) error {
	return withStorage(func(storage js.Value) { storage.Call("removeItem", keyOf(name)) })
}

func (shelf) write(name string, data []byte) error {
	return withStorage(func(storage js.Value) { storage.Call("setItem", keyOf(name), string(data)) })
}

func (shelf) rename(from, to string) error {
	return withStorage(func(storage js.Value) {
		storage.Call("setItem", keyOf(to), storage.Call("getItem", keyOf(from)))
		storage.Call("removeItem", keyOf(from))
	})
}

// withStorage turns what localStorage throws, or its absence, into an error.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		if recover() != nil {
			err = errNoStorage
		}
	}()
	// Merely naming localStorage can throw. Call makes that a panic; Get would end the program.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}
