package sandbox

import (
	"bytes"
	"io"
	"os"
	"sync"
	"time"
)

// input is a pipe that holds a short text for a command to read.
type input struct {
	reader, writer *os.File
	size           int
}

func newInput(text string, keepOpen bool) (*input, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	in := &input{reader: reader, writer: writer, size: len(text)}
	if _, err := writer.WriteString(text); err != nil {
		in.close()
		return nil, err
	}
	if !keepOpen {
		writer.Close()
	}
	return in, nil
}

// wasRead reports whether any of the text has left the pipe. It is for after the command's end.
func (in *input) wasRead() bool {
	in.writer.Close()
	left, _ := io.ReadAll(in.reader) // a pipe with no writer gives what it holds, and then its end
	return len(left) < in.size
}

func (in *input) close() {
	in.writer.Close()
	in.reader.Close()
}

// capture keeps what a command prints, up to a limit. It can be asked while the command runs.
type capture struct {
	limit int

	mutex      sync.Mutex
	kept       bytes.Buffer
	overflowed bool
	written    time.Time
}

func newCapture(limit int) *capture {
	return &capture{limit: limit, written: time.Now()}
}

func (c *capture) Write(p []byte) (int, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	room := c.limit - c.kept.Len()
	c.kept.Write(p[:min(len(p), room)])
	c.overflowed = c.overflowed || len(p) > room
	c.written = time.Now()
	return len(p), nil
}

func (c *capture) isFull() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.overflowed
}

func (c *capture) lastWrite() time.Time {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.written
}

func (c *capture) text() string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.kept.String()
}
