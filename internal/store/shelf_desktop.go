//go:build !js

package store

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

const (
	tempPattern = "saving-*.tmp"
	staleAfter  = time.Minute // a younger temporary file may be another window's
)

// shelf is the folder that holds the files.
type shelf struct {
	dir string
	err error // why there is no such folder
}

func openShelf() shelf {
	config, err := os.UserConfigDir()
	return shelf{filepath.Join(config, program), err}
}

// read returns a file, or just enough of it to show that it is over maxSize.
func (s shelf) read(name string) ([]byte, error) {
	if s.err != nil {
		return nil, fs.ErrNotExist
	}
	path := filepath.Join(s.dir, name)
	switch info, err := os.Stat(path); {
	case errors.Is(err, syscall.ENOTDIR):
		return nil, fs.ErrNotExist
	case err == nil && !info.Mode().IsRegular(): // opening a pipe would hang
		return nil, errors.New(name + " is not a plain file")
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, maxSize+1))
}

// write replaces a file wholly or not at all, even if the process is killed.
func (s shelf) write(name string, data []byte) error {
	if s.err != nil {
		return s.err
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(s.dir, tempPattern)
	if err != nil {
		return err
	}
	if info, err := temp.Stat(); err == nil {
		s.sweep(info.ModTime()) // the folder's own clock: a file server's may differ from ours
	}
	_, writeErr := temp.Write(data)
	if err = cmp.Or(writeErr, temp.Sync(), temp.Close()); err == nil {
		err = s.rename(filepath.Base(temp.Name()), name)
	}
	if err != nil {
		os.Remove(temp.Name())
	}
	return err
}

func (s shelf) rename(from, to string) error {
	return os.Rename(filepath.Join(s.dir, from), filepath.Join(s.dir, to))
}

// sweep removes the temporary files of killed runs. What fails waits for the next sweep.
func (s shelf) sweep(now time.Time) {
	names, _ := fs.Glob(os.DirFS(s.dir), tempPattern)
	for _, name := range names {
		path := filepath.Join(s.dir, name)
		if info, err := os.Lstat(path); err == nil && now.Sub(info.ModTime()) > staleAfter {
			os.Remove(path)
		}
	}
}
