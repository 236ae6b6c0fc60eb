package store

import (
	"errors"
	"io/fs"
	"syscall/js"
)

// shelf is the browser's localStorage, with a key for each file.
type shelf struct{}

func openShelf() shelf { return shelf{} }

// keyOf sets our keys apart from those of other pages on the same site.
func keyOf(name string) string { return program + "/" + name }

func (shelf) read(name string) (data []byte, err error) {
	var item js.Value
	if err := withStorage(func(storage js.Value) { item = storage.Call("getItem", keyOf(name)) }); err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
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
			err = errors.New("the browser’s storage is full or switched off")
		}
	}()
	// Merely naming localStorage can throw. Call makes that a panic; Get would end the program.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}
