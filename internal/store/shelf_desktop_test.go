//go:build !js

package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"hanoi/internal/game"
)

func setConfigDir(t testing.TB, dir string) {
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, dir)
	}
}

// emptyShelf points Open at a folder that does not exist yet.
func emptyShelf(t testing.TB) shelf {
	setConfigDir(t, t.TempDir())
	return openShelf()
}

func wantNames(t *testing.T, dir string, want ...string) {
	t.Helper()
	if got := must(fs.Glob(os.DirFS(dir), "*")); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestOpenCreatesNothing(t *testing.T) {
	emptyShelf(t)
	s, _ := Open(nil)
	s.Close()
	wantNames(t, os.Getenv("HOME"))
}

func TestNowhereToSave(t *testing.T) {
	// A file in the way stops even root, which permissions do not.
	for name, dir := range map[string]string{"no home": "", "a file": must(filepath.Abs("store.go"))} {
		t.Run(name, func(t *testing.T) {
			setConfigDir(t, dir)
			s, saved := Open(nil)
			wantNothingSaved(t, saved)
			wantProblems(t, s)
			s.SaveBest(3, 7)
			saveTwice(s, shuttled(3, 5, game.Hand))
			wantProblems(t, s, "Can’t save: ")
		})
	}
}

func TestUnreadableFileIsLeftAlone(t *testing.T) {
	shelf := emptyShelf(t)
	if err := os.MkdirAll(filepath.Join(shelf.dir, "game.txt"), 0o700); err != nil {
		t.Fatal(err)
	}
	s, _ := Open(nil)
	saveTwice(s, shuttled(3, 5, game.Hand))
	wantProblems(t, s, "game.txt is not a plain file")
	wantNames(t, shelf.dir, "game.txt")
}

func TestOnlyStaleTemporaryFilesAreSwept(t *testing.T) {
	shelf := emptyShelf(t)
	for name, age := range map[string]time.Duration{"saving-1.tmp": time.Hour, "saving-2.tmp": 0, "notes.txt": time.Hour} {
		put(t, shelf, name, "")
		if err := os.Chtimes(filepath.Join(shelf.dir, name), time.Time{}, time.Now().Add(-age)); err != nil {
			t.Fatal(err)
		}
	}
	put(t, shelf, "game.txt", "")
	wantNames(t, shelf.dir, "game.txt", "notes.txt", "saving-2.tmp")
}

func TestTwoWindowsCorruptNothing(t *testing.T) {
	shelf := emptyShelf(t)
	var windows sync.WaitGroup
	for _, disks := range []int{3, 60} {
		windows.Go(func() {
			s, _ := Open(nil)
			for moves := range 21 {
				saveTwice(s, shuttled(disks, moves*100, game.Hand))
			}
		})
	}
	windows.Wait()
	wantNames(t, shelf.dir, "game.txt") // a torn file would have been set aside
	wantSavedMoves(t, 2000)
}
