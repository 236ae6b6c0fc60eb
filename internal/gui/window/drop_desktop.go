//go:build !js

package window

import (
	"io"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/internal/game/intake"
	"hanoi/internal/gui/stage"
)

func takeDrop(s *stage.Stage) {
	if files := ebiten.DroppedFiles(); files != nil {
		s.Drop(func() (string, io.ReadCloser, error) { return openOne(files) })
	}
}

// openOne opens the one file of a drop.
func openOne(files fs.FS) (name string, file io.ReadCloser, err error) {
	entries, err := fs.ReadDir(files, ".")
	if err == nil && (len(entries) != 1 || entries[0].IsDir()) {
		return "", nil, intake.ErrNotOneFile
	}
	if err == nil {
		name = entries[0].Name()
		file, err = files.Open(name)
	}
	if err != nil {
		return "", nil, err
	}
	return name, file, nil
}
