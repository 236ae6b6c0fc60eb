//go:build !js

package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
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

// fillUp makes writes fail until free is called.
func fillUp(s *Store) (kind Kind, free func()) {
	s.shelf.renameFile = func(string, string) error { return &os.LinkError{Err: syscall.ENOSPC} }
	return Unwritable, func() { s.shelf.renameFile = os.Rename }
}

func wantNames(t *testing.T, dir string, want ...string) {
	t.Helper()
	if got := must(fs.Glob(os.DirFS(dir), "*")); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestReadingCreatesNothing(t *testing.T) {
	emptyShelf(t)
	s, settings := Open(nil)
	wantNothingSaved(t, s, settings)
	wantClosed(t, s)
	wantNames(t, os.Getenv("HOME"))
}

func TestNowhereToSave(t *testing.T) {
	// A file in the way stops even root, which permissions do not.
	for name, dir := range map[string]string{"no home": "", "a file": must(filepath.Abs("store.go"))} {
		t.Run(name, func(t *testing.T) {
			setConfigDir(t, dir)
			s, settings := Open(nil)
			wantNothingSaved(t, s, settings)
			wantProblems(t, s)
			s.SaveBest(Contest{Disks: 3}, 7)
			saveNew(s, 3, 5)
			wantProblems(t, s, Unwritable)
			wantUnsaved(t, s, Unwritable)
		})
	}
}

func TestUnreadableFileIsLeftAlone(t *testing.T) {
	shelf := emptyShelf(t)
	check(t, os.MkdirAll(filepath.Join(shelf.dir, "best.txt"), 0o700))
	s := open()
	s.SaveBest(Contest{Disks: 3}, 7)
	wantUnsaved(t, s, NotPlain)
	wantProblems(t, s, NotPlain)
	wantNames(t, shelf.dir, "best.txt", "lock")
}

func TestOnlyStaleTemporaryFilesAreSwept(t *testing.T) {
	shelf := emptyShelf(t)
	for name, age := range map[string]time.Duration{"saving-1.tmp": time.Hour, "saving-2.tmp": 0, "notes.txt": time.Hour} {
		put(t, shelf, name, "")
		check(t, os.Chtimes(filepath.Join(shelf.dir, name), time.Time{}, time.Now().Add(-age)))
	}
	put(t, shelf, "game.txt", "")
	wantNames(t, shelf.dir, "game.txt", "lock", "notes.txt", "saving-2.tmp")
}

func TestWindowsSavingAtOnceLoseNothing(t *testing.T) {
	emptyShelf(t)
	name := saveNew(open(), 3, 1).Name()
	var windows sync.WaitGroup
	start := make(chan struct{})
	for window := range 4 {
		s := open()
		s.shelf.patience = time.Minute // however busy this computer is
		_, slot := load(t, s, name)
		windows.Go(func() {
			<-start
			for round := range 10 {
				s.SaveBest(Contest{Disks: 1 + window*10 + round}, 1<<40)
				saveTwice(s, slot, shuttled(3, window*100+round, game.Hand))
			}
			wantProblems(t, s)
		})
	}
	close(start)
	windows.Wait()
	s := open()
	if got := slices.Sorted(slices.Values(listed(s))); !slices.Equal(got, []int64{9, 109, 209, 309}) || len(s.Best()) != 40 {
		t.Errorf("games at moves %v, and %d of 40 results", got, len(s.Best()))
	}
}

func TestHeldLockTimesOut(t *testing.T) {
	unlock := must(emptyShelf(t).lock())
	s := open()
	s.shelf.patience = 3 * retryEvery
	saveNew(s, 3, 5)
	wantProblems(t, s, Locked)
	wantListed(t, open())
	unlock()
	s.shelf.patience = time.Minute
	wantClosed(t, s)
	wantListed(t, open(), 5)
}

func TestSavesWhereThereIsNoLocking(t *testing.T) {
	dir := emptyShelf(t).dir
	check(t, os.MkdirAll(dir, 0o700))
	link(t, "nowhere/lock", filepath.Join(dir, lockName))
	saveNew(open(), 3, 5)
	wantListed(t, open(), 5)
}

func TestWindowsWaitsForAFileInUse(t *testing.T) {
	put(t, emptyShelf(t), "best.txt", version1("best.txt"))
	s := open()
	var opens, renames int // how many more to refuse
	s.shelf.goos = "windows"
	s.shelf.openFile = func(path string) (*os.File, error) {
		opens--
		if opens >= 0 {
			return nil, &fs.PathError{Err: syscall.Errno(32)}
		}
		return os.Open(path)
	}
	s.shelf.renameFile = func(from, to string) error {
		renames--
		if renames >= 0 {
			return &os.LinkError{Err: syscall.Errno(5)}
		}
		return os.Rename(from, to)
	}
	s.shelf.patience, opens, renames = time.Minute, 3, 3
	s.SaveBest(Contest{Disks: 4}, 15)
	wantClosed(t, s)
	wantProblems(t, s)
	if best := open().Best(); best[Contest{Disks: 3}] != 7 || best[Contest{Disks: 4}] != 15 {
		t.Errorf("best = %v", best)
	}

	s.shelf.patience, renames = 10*retryEvery, 1<<30
	s.SaveBest(Contest{Disks: 5}, 31)
	wantUnsaved(t, s, Unwritable)
	wantNames(t, s.shelf.dir, "best.txt", "lock")
	opens = 1 << 30
	wantUnsaved(t, s, Unreadable)
}

func link(t *testing.T, target, path string) {
	if err := os.Symlink(target, path); err != nil {
		t.Skip("no symbolic links here: ", err)
	}
}

func TestLinksStayLinks(t *testing.T) {
	shelf := emptyShelf(t)
	elsewhere := filepath.Join(shelf.dir, "..", "elsewhere")
	check(t, os.MkdirAll(shelf.dir, 0o700))
	check(t, os.MkdirAll(elsewhere, 0o700))
	check(t, os.WriteFile(filepath.Join(elsewhere, "g"), []byte(version2), 0o600))
	check(t, os.WriteFile(filepath.Join(elsewhere, "b"), []byte("damaged"), 0o600))
	link(t, "g", filepath.Join(elsewhere, "chain"))
	links := map[string]string{"game.txt": "../elsewhere/chain", "best.txt": filepath.Join(elsewhere, "b"), "settings.txt": "../elsewhere/s"}
	for name, target := range links {
		link(t, target, filepath.Join(shelf.dir, name))
	}
	before := must(os.Stat(filepath.Join(elsewhere, "g")))

	s := open()
	_, slot := load(t, s, "game")
	s.Save(slot, shuttled(3, 5, game.Hand))
	s.SaveBest(Contest{Disks: 3}, 7)
	s.SaveSettings(func(s *Settings) { s.Sound = true })
	wantClosed(t, s)
	for name, target := range links {
		if got, err := os.Readlink(filepath.Join(shelf.dir, name)); got != filepath.FromSlash(target) {
			t.Errorf("%s leads to %q (error %v), want %s", name, got, err, target)
		}
	}
	wantNames(t, elsewhere, "b", wantProblems(t, s, SetAside)[0].Aside, "chain", "g", "s")
	if os.SameFile(before, must(os.Stat(filepath.Join(elsewhere, "g")))) {
		t.Error("the target was written in place, where a crash could tear it")
	}
	s, settings := Open(nil)
	wantListed(t, s, 5)
	if !settings.Sound || s.Best()[Contest{Disks: 3}] != 7 {
		t.Errorf("settings %v, best %v", settings, s.Best())
	}
}
