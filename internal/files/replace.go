// Package files writes a file wholly or not at all, even if the program is killed or the disk fills.
//
// Replace writes a temporary file beside the real one, syncs it, and renames it over the real one. Saved games and
// exported files are both written so. Save adds the checks and the messages for a path that a user has typed.
package files

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// TempPattern matches the name of a temporary file, which a killed program may leave behind.
const TempPattern = "saving-*.tmp"

// Replacer replaces files.
type Replacer struct {
	Mode   fs.FileMode // of a new file, before the umask
	Rename func(from, to string) error
}

// Replace makes or replaces a file with what write writes, whose output fails as soon as the context ends.
// An existing file keeps its mode, and a link stays a link.
func (r Replacer) Replace(ctx context.Context, path string, write func(io.Writer) error) error {
	path = Target(path)
	folder, _ := filepath.Split(path)
	name := strings.Replace(TempPattern, "*", strconv.FormatUint(rand.Uint64(), 36), 1) // os.CreateTemp takes no mode
	temp, err := os.OpenFile(folder+name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, r.Mode)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	stop := context.AfterFunc(ctx, func() { temp.Close() })
	defer stop()

	if existing, err := os.Stat(path); err == nil {
		_ = temp.Chmod(existing.Mode()) // a memory stick has no modes to keep
	}
	writeErr := write(temp)
	syncErr := temp.Sync()
	closeErr := temp.Close()
	if err := cmp.Or(context.Cause(ctx), writeErr, syncErr, closeErr); err != nil {
		return err
	}
	return r.Rename(temp.Name(), path)
}

// Target follows links to where a file is. Unlike filepath.EvalSymlinks, it also follows one to a file that is yet to be made.
func Target(path string) string {
	const mostLinks = 40 // as in Linux; a longer chain is a circle
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(cmp.Or(folder, ".")); err == nil {
			folder = resolved + string(filepath.Separator)
			path = filepath.Join(resolved, name)
		}
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = link
		if !filepath.IsAbs(link) {
			path = folder + link // Join would drop a ".." that follows a link
		}
	}
	return path
}
