// Package handin takes what a class has handed in, and sorts it by pupil.
//
// Each thing directly in a class's folder or zip is one pupil's: a file, a folder or another zip (pupils.go). A pupil's
// files are told apart by their content (kind.go), and the sources among them are joined into programs (works.go).
// A zip is read where it is and never unpacked, so no name in it is ever used as a path on this computer (tree.go).
package handin

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"hanoi/internal/check/runner"
)

// The limits.
const (
	MostFiles       = 10_000    // in a class
	MostUnpacked    = 256 << 20 // bytes in a zip, with the zips that it holds
	MostSourceBytes = 1 << 20
)

// The errors for what passes them.
var (
	ErrTooManyFiles   = errors.New("too many files")
	ErrZipTooLarge    = errors.New("the zip is too large")
	ErrSourceTooLarge = errors.New("the source is too large")
)

// Pupil is what one pupil has handed in. None of its text is yet safe to show.
type Pupil struct {
	Path  string   // of their folder, or of their only file
	Works []Work   // any one of which may be the answer
	Other []string // the names of their files, if there is no Work among them
	Err   error    // why their files cannot be read
}

// Work is one thing to judge.
type Work struct {
	Kind Kind
	Path string // of its file, or of the one in which its program begins
	Open func() (io.ReadCloser, error)
	// A Work of kind Source has these too.
	Program runner.Program
	Paths   map[string]string // of the program's files, by their names
}

// Finder finds the pupils.
type Finder struct {
	// Report is the file that is being written, if any. It is nobody's work.
	Report fs.FileInfo
	// IsReport tells from a file's beginning that it is an earlier report.
	IsReport func(head []byte) bool
}

// Find returns the pupils of some files, folders and zips, in their order. Whatever cannot be read
// is a Pupil with an error, and so stops nothing.
func (f Finder) Find(paths []string) []Pupil {
	var pupils []Pupil
	for len(paths) > 0 {
		if isClass(paths[0]) {
			pupils = append(pupils, f.class(paths[0])...)
			paths = paths[1:]
			continue
		}
		// Files that are named one after another from the same folder may be one program.
		together := filesInOneFolder(paths)
		pupils = append(pupils, f.named(paths[:together])...)
		paths = paths[together:]
	}
	return pupils
}

// filesInOneFolder counts the paths, from the first, that are plain files in the same folder.
func filesInOneFolder(paths []string) int {
	for i := 1; i < len(paths); i++ {
		if isClass(paths[i]) || filepath.Dir(paths[i]) != filepath.Dir(paths[0]) {
			return i
		}
	}
	return len(paths)
}

// isClass reports whether a path is that of a folder or a zip.
func isClass(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || info.Mode().IsRegular() && isZip(path))
}

// named returns a pupil for each file that is no helper. A file that is named alone is judged whatever it is.
func (f Finder) named(paths []string) []Pupil {
	isAlone := len(paths) == 1
	var files []file
	for _, path := range paths {
		info, err := os.Stat(path)
		isReport := err == nil && os.SameFile(info, f.Report)
		if isAlone || !isReport {
			files = append(files, f.classify(namedFile(path)))
		}
	}
	if isAlone && files[0].kind == noWork {
		files[0].kind = List
	}
	return loosePupils(files, f.helpersBeside(files))
}

// helpersBeside returns the other sources in the folder of some files, since those may need them.
func (f Finder) helpersBeside(files []file) []file {
	const most = 200
	source := slices.IndexFunc(files, func(one file) bool { return one.kind == Source && one.path != StandardInput })
	if source < 0 {
		return nil
	}
	folder := filepath.Dir(files[source].path)
	entries, _ := os.ReadDir(folder) // the program may do without
	var helpers []file
	for _, entry := range entries {
		isNamed := slices.ContainsFunc(files, func(one file) bool { return one.name == entry.Name() })
		if !isNamed && entry.Type().IsRegular() && mayBeHelper(entry.Name()) && len(helpers) < most {
			helpers = append(helpers, f.classify(namedFile(filepath.Join(folder, entry.Name()))))
		}
	}
	return helpers
}
