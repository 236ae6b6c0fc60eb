package film

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Save makes or replaces a file, wholly or not at all. It calls write only once
// it knows that the place can be written to, and makes write's output fail as
// soon as ctx ends. An existing file keeps its mode, and a link stays a link.
func Save(ctx context.Context, path string, write func(io.Writer) error) error {
	err := replace(ctx, path, write)
	if err == nil {
		return nil
	}
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err // without the temporary file's name
	}
	return fmt.Errorf("can’t write %q: %w", path, err)
}

func replace(ctx context.Context, path string, write func(io.Writer) error) error {
	existing, err := replaceable(path)
	if err != nil {
		return err
	}
	path = followLinks(path)
	folder, _ := filepath.Split(path)
	// os.CreateTemp would hide a new picture from other users, whatever the umask.
	temp, err := os.OpenFile(folder+".hanoi-gui-"+rand.Text()+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %q", filepath.Dir(path))
	} else if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	defer context.AfterFunc(ctx, func() { temp.Close() })()

	if existing != nil {
		_ = temp.Chmod(existing.Mode()) // a memory stick has no modes to keep
	}
	err = cmp.Or(write(temp), temp.Sync(), temp.Close())
	if err = cmp.Or(context.Cause(ctx), err); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}

// replaceable returns the file at path, or nil if there is none yet.
func replaceable(path string) (fs.FileInfo, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a plain file")
	case info.Mode()&0o222 == 0: // a rename would not ask
		return nil, errors.New("it is read-only")
	default:
		return info, nil
	}
}

// followLinks, unlike filepath.EvalSymlinks, follows a link to a file that is yet to be made.
func followLinks(path string) string {
	target, err := os.Readlink(path)
	if err != nil {
		return path
	}
	if !filepath.IsAbs(target) {
		folder, _ := filepath.Split(path)
		target = folder + target // Join would cancel ".." against a folder that may be a link itself
	}
	return followLinks(target) // replaceable has ruled out a circle
}
