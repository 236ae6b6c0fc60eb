package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hanoi/internal/check/source"
)

// StandardInput is the path that stands for it.
const StandardInput = "-"

// file is a file on a disk or in a zip, or an empty folder.
type file struct {
	path     string // as it is shown
	name     string // with slashes, from the class's folder and later from the pupil's
	isFolder bool
	open     func() (io.ReadCloser, error)
	err      error

	// What classify adds.
	kind     Kind
	language string
}

// namedFile returns a file that the user has named. That may be a pipe, which can be read only once.
func namedFile(name string) file {
	f := file{path: name, name: filepath.Base(name), open: func() (io.ReadCloser, error) { return os.Open(name) }}
	stream := os.Stdin
	if name != StandardInput {
		if info, err := os.Stat(name); err != nil || info.Mode().IsRegular() {
			return f
		}
		stream, f.err = os.Open(name)
		if f.err != nil {
			return f
		}
	}
	var head []byte
	head, f.err = io.ReadAll(io.LimitReader(stream, source.HeadSize))
	var rest io.Reader = stream
	if len(head) < source.HeadSize {
		rest = strings.NewReader("") // a terminal would wait for a second end
	}
	f.open = func() (io.ReadCloser, error) { return io.NopCloser(io.MultiReader(bytes.NewReader(head), rest)), nil }
	return f
}

// Open returns the beginning of a file or of standard input, and a reader of the whole.
func Open(name string) (head []byte, whole io.ReadCloser, err error) {
	f := namedFile(name)
	if f.err != nil {
		return nil, nil, f.err
	}
	head, err = readHead(f, source.HeadSize)
	if err != nil {
		return nil, nil, err
	}
	whole, err = f.open()
	return head, whole, err
}

// tree lists the files of a class, with those in its zips, and holds them to the limits.
type tree struct {
	report   fs.FileInfo
	files    []file
	unpacked uint64
}

// addFolder adds what a folder holds. A link is followed only if the teacher has put it there, or it stays inside.
func (t *tree) addFolder(root string) error {
	inside, err := os.OpenRoot(root)
	if err != nil {
		return err
	}
	defer inside.Close()
	return fs.WalkDir(inside.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		shown := filepath.Join(root, name)
		switch {
		case name == ".":
			return err
		case isLitter(name) && entry.IsDir():
			return fs.SkipDir
		case isLitter(name):
			return nil
		case err != nil || entry.IsDir():
			return t.add(file{path: shown, name: name, isFolder: err == nil, err: err}, 0)
		}
		info, err := os.Stat(shown)
		isPupilsOwn := strings.Contains(name, "/") // the teacher's links lie directly in the class's folder
		if isPupilsOwn {
			info, err = inside.Stat(name)
			if err != nil && entry.Type() == fs.ModeSymlink { // it leads outside, or nowhere
				return nil
			}
		}
		if err == nil && (!info.Mode().IsRegular() || os.SameFile(info, t.report)) {
			return nil
		}
		return t.add(file{path: shown, name: name, err: err, open: func() (io.ReadCloser, error) { return os.Open(shown) }}, 0)
	})
}

// add adds a file that lies within a number of zips. A zip counts as a folder.
func (t *tree) add(f file, zipsDeep int) error {
	const mostZipsDeep = 3
	if len(t.files) >= MostFiles {
		return ErrTooManyFiles
	}
	if f.err != nil || f.isFolder || !isZip(f.name) || zipsDeep == mostZipsDeep {
		t.files = append(t.files, f)
		return nil
	}
	err := t.addZip(f, zipsDeep+1)
	if errors.Is(err, ErrTooManyFiles) {
		return err
	}
	t.files = append(t.files, file{path: f.path, name: f.name, isFolder: err == nil, err: err})
	return nil
}

// addZip adds what a zip holds, unless that would pass the limit when it is unpacked.
func (t *tree) addZip(archive file, zipsDeep int) error {
	packed, err := readAll(archive, MostUnpacked)
	if errors.Is(err, ErrSourceTooLarge) {
		return ErrZipTooLarge
	}
	if err != nil {
		return err
	}
	zipped, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	entries := slices.DeleteFunc(zipped.File, func(entry *zip.File) bool {
		name := localName(entry.Name)
		return name == "" || entry.Mode()&fs.ModeSymlink != 0 || isLitter(path.Join(archive.name, name))
	})

	// Package zip refuses to read more of a file than its stated size.
	unpacked := t.unpacked
	for _, entry := range entries {
		unpacked += min(entry.UncompressedSize64, MostUnpacked+1) // so that the sum cannot overflow
	}
	if unpacked > MostUnpacked {
		return ErrZipTooLarge
	}
	t.unpacked = unpacked

	for _, entry := range entries {
		name := localName(entry.Name)
		isFolder := strings.HasSuffix(entry.Name, "/") || strings.HasSuffix(entry.Name, `\`)
		f := file{path: filepath.Join(archive.path, name), name: path.Join(archive.name, name), isFolder: isFolder, open: entry.Open}
		if err := t.add(f, zipsDeep); err != nil {
			return err
		}
	}
	return nil
}

// localName returns a name from a zip without whatever would lead out of its folder.
func localName(name string) string {
	return strings.TrimPrefix(path.Clean("/"+strings.ReplaceAll(name, `\`, "/")), "/")
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// isLitter reports whether a file is one that tools leave behind, or lies in such a folder.
func isLitter(name string) bool {
	const (
		anywhere   = "__pycache__ __macosx node_modules thumbs.db desktop.ini"
		ofProjects = "obj venv site-packages cmake-build-debug" // directly in a class, these could be pupils
		endings    = ".class .pyc .o .exe .dll .pdb"
	)
	parts := strings.Split(strings.ToLower(name), "/")
	for i, part := range parts {
		isHidden := strings.HasPrefix(part, ".")
		isInPupilsFolder := i > 0
		if isHidden || among(part, anywhere) || isInPupilsFolder && among(part, ofProjects) {
			return true
		}
	}
	return among(path.Ext(parts[len(parts)-1]), endings)
}

func among(word, words string) bool { return slices.Contains(strings.Fields(words), word) }

// readAll returns a file's bytes, or ErrSourceTooLarge if they pass a limit.
func readAll(f file, limit int64) ([]byte, error) {
	text, err := readHead(f, limit+1)
	if int64(len(text)) > limit {
		return nil, ErrSourceTooLarge
	}
	return text, err
}

func readHead(f file, size int64) ([]byte, error) {
	r, err := f.open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(io.LimitReader(r, size))
}
