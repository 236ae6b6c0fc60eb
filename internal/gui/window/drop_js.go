package window

import (
	"bufio"
	"errors"
	"io"
	"syscall/js"

	"hanoi/internal/game/intake"
	"hanoi/internal/gui/stage"
)

// takeDrop takes the one File of a drop, or null if it was a folder or several.
func takeDrop(s *stage.Stage, file js.Value) {
	s.Drop(func() (string, io.ReadCloser, error) {
		if file.IsNull() {
			return "", nil, intake.ErrNotOneFile
		}
		return file.Get("name").String(), io.NopCloser(bufio.NewReaderSize(&blob{file: file}, 1<<20)), nil
	})
}

// blob reads a File a slice at a time, so that a huge one can be refused unread.
type blob struct {
	file js.Value
	read int
}

func (b *blob) Read(p []byte) (int, error) {
	slice, ok := await(b.file.Call("slice", b.read, b.read+len(p)).Call("arrayBuffer"))
	if !ok {
		return 0, errors.New(slice.Get("message").String())
	}
	n := js.CopyBytesToGo(p, js.Global().Get("Uint8Array").New(slice))
	b.read += n
	if n == 0 {
		return 0, io.EOF
	}
	return n, nil
}
