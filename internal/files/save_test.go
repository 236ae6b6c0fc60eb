//go:build unix

package files

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestFailedSaveChangesNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	for _, c := range []struct {
		want  error
		after func(io.Writer) error
	}{
		{syscall.ENOSPC, func(io.Writer) error { return syscall.ENOSPC }},
		{context.Canceled, func(w io.Writer) (err error) {
			for interrupt(); err == nil; {
				err = writeNew(w)
			}
			return err
		}},
	} {
		t.Chdir(t.TempDir())
		must(t, os.WriteFile("a.gif", []byte("old"), 0o644))
		err := Save(ctx, "a.gif", func(w io.Writer) error { return errors.Join(writeNew(w), c.after(w)) })
		if left, _ := filepath.Glob("*"); !errors.Is(err, c.want) || len(left) != 1 {
			t.Errorf("got %v and files %v, want %v and one file", err, left, c.want)
		}
		wantContent(t, "a.gif", "old")
	}
}

func TestSaveKeepsModesAndLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old.gif", []byte("old"), 0o600), os.Chmod("old.gif", 0o660), os.Mkdir("links", 0o755),
		os.Symlink("../old.gif", "links/first"), os.Symlink("first", "links/second"), os.Symlink("../unmade.gif", "links/dangling"))
	must(t, Save(t.Context(), "links/second", writeNew), Save(t.Context(), "links/dangling", writeNew))
	wantContent(t, "old.gif", "new")
	wantContent(t, "unmade.gif", "new")
	info, err := os.Stat("old.gif")
	must(t, err)
	if info.Mode() != 0o660 {
		t.Errorf("the mode became %v", info.Mode())
	}
}

func TestSaveRefusesBeforeAnyWork(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("locked", nil, 0o444), os.Symlink("circle", "circle"), syscall.Mkfifo("pipe", 0o644))
	for path, want := range map[string]string{
		"missing/a.gif": `no folder "missing"`, ".": "is a folder", "locked": "read-only", "circle": "symbolic links", "pipe": "not a plain file",
	} {
		err := Save(t.Context(), path, func(io.Writer) error { return errors.New("the work began") })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}
