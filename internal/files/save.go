package files

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Save makes or replaces a file that a user has named. It calls write only once it knows that the place can be written to.
func Save(ctx context.Context, path string, write func(io.Writer) error) error {
	err := checkReplaceable(path)
	if err == nil {
		err = Replacer{Mode: 0o666, Rename: os.Rename}.Replace(ctx, path, write)
	}
	if err == nil {
		return nil
	}
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err // without the temporary file's name
	}
	return fmt.Errorf("can’t write %q: %w", path, err)
}

func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		folder := filepath.Dir(Target(path))
		if _, err := os.Stat(folder); err != nil {
			return fmt.Errorf("there is no folder %q", folder)
		}
		return nil
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return errors.New("it is not a plain file")
	case info.Mode()&0o222 == 0: // a rename would not ask
		return errors.New("it is read-only")
	}
	return nil
}
