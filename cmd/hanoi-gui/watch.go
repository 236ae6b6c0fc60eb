package main

import (
	"io"
	"os"
	"path/filepath"
	"time"

	"hanoi/internal/gui/stage"
)

// watchFile tells a stage whenever a file has changed and come to rest. It looks
// rather than listens, since editors replace files, and servers tell nothing.
func watchFile(path string, s *stage.Stage) {
	type state struct{ size, modified int64 }
	look := func() state {
		info, err := os.Stat(path)
		if err != nil {
			return state{}
		}
		return state{info.Size(), info.ModTime().UnixNano()}
	}
	open := func() (string, io.ReadCloser, error) {
		file, err := os.Open(path)
		return filepath.Base(path), file, err
	}
	last := look()
	told := last
	for range time.Tick(200 * time.Millisecond) {
		now := look()
		if now == last && now != told {
			told = now
			s.FileChanged(open)
		}
		last = now
	}
}
