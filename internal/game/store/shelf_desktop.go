//go:build !js

package store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"hanoi/internal/files"

	"github.com/gofrs/flock"
)

const (
	lockName   = "lock"
	staleAfter = time.Minute // a younger temporary file may be another window's
	retryEvery = 10 * time.Millisecond
)

// shelf is the folder that holds the files.
type shelf struct {
	dir string
	err error // why there is no such folder
	system
}

// system is what tests replace, to act as Windows does.
type system struct {
	goos       string
	openFile   func(path string) (*os.File, error)
	renameFile func(from, to string) error
	patience   time.Duration // with another program that holds the lock or a file
}

func openShelf() shelf {
	config, err := os.UserConfigDir()
	return shelf{filepath.Join(config, program), err, system{runtime.GOOS, os.Open, os.Rename, 2 * time.Second}}
}

// lock keeps other windows from writing until unlock is called.
func (s shelf) lock() (unlock func(), err error) {
	if s.err != nil {
		return nil, s.err
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), s.patience)
	defer cancel()
	lock := flock.New(filepath.Join(s.dir, lockName))
	// Any other error means that there is no locking here, as on some file servers.
	if _, err := lock.TryLockContext(ctx, retryEvery); err == context.DeadlineExceeded {
		return nil, errLocked
	}
	return func() { lock.Close() }, nil
}

// names lists the files, as far as it can.
func (s shelf) names() []string {
	if s.err != nil {
		return nil
	}
	names, _ := fs.Glob(os.DirFS(s.dir), "*")
	return names
}

// read returns at most the first limit bytes of a file.
func (s shelf) read(name string, limit int) ([]byte, error) {
	if s.err != nil {
		return nil, fs.ErrNotExist
	}
	path := filepath.Join(s.dir, name)
	var data bytes.Buffer
	switch info, err := os.Stat(path); {
	case errors.Is(err, syscall.ENOTDIR):
		return nil, fs.ErrNotExist
	case err == nil && !info.Mode().IsRegular(): // opening a pipe would hang
		return nil, errNotPlain
	case err == nil:
		data.Grow(int(min(info.Size(), int64(limit))) + bytes.MinRead)
	}
	err := s.retry(s.patience/8, func() error { // the window may be waiting
		f, err := s.openFile(path)
		if err != nil {
			return err
		}
		defer f.Close()
		data.Reset()
		_, err = data.ReadFrom(io.LimitReader(f, int64(limit)))
		return err
	})
	return data.Bytes(), err
}

// modified returns when a file was last written, or the zero time.
func (s shelf) modified(name string) time.Time {
	info, err := os.Stat(filepath.Join(s.dir, name))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// write replaces a file wholly or not at all, even if the process is killed. The
// caller holds the lock, so the folder exists.
func (s shelf) write(name string, data []byte) error {
	path := filepath.Join(s.dir, name)
	err := files.Replacer{Mode: 0o600, Rename: s.move}.Replace(context.Background(), path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
	if err == nil {
		s.sweep(s.modified(name)) // the folder's own clock: a file server's may differ from ours
	}
	return err
}

// rename leaves a link in place, and renames its target in the target's folder.
func (s shelf) rename(from, to string) error {
	path := files.Target(filepath.Join(s.dir, from))
	return s.move(path, filepath.Join(filepath.Dir(path), to))
}

// remove takes a link away, and leaves its target.
func (s shelf) remove(name string) error {
	err := s.retry(s.patience, func() error { return os.Remove(filepath.Join(s.dir, name)) })
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (s shelf) move(from, to string) error {
	return s.retry(s.patience, func() error { return s.renameFile(from, to) })
}

// retry repeats an attempt while Windows refuses it because another program, such
// as a virus scanner, has the file open.
func (s system) retry(patience time.Duration, attempt func() error) error {
	const accessDenied, sharingViolation, lockViolation syscall.Errno = 5, 32, 33
	for deadline := time.Now().Add(patience); ; time.Sleep(retryEvery) {
		err := attempt()
		inUse := errors.Is(err, accessDenied) || errors.Is(err, sharingViolation) || errors.Is(err, lockViolation)
		if s.goos != "windows" || !inUse || time.Now().After(deadline) {
			return err
		}
	}
}

// sweep removes the temporary files of killed runs. What fails waits for the next sweep.
func (s shelf) sweep(now time.Time) {
	names, _ := fs.Glob(os.DirFS(s.dir), files.TempPattern)
	for _, name := range names {
		path := filepath.Join(s.dir, name)
		if info, err := os.Lstat(path); err == nil && now.Sub(info.ModTime()) > staleAfter {
			os.Remove(path)
		}
	}
}
