package store

import (
	"syscall"
	"testing"

	"hanoi/internal/game"
)

func TestFullDiskKeepsTheLastSave(t *testing.T) {
	shelf := emptyShelf(t)
	put(t, shelf, "game.txt", version1("game.txt"))
	s, _ := Open(nil)
	record := shuttled(3, 100_000, game.Hand)

	// A limit on the size of files fails a write halfway, even for root.
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	setLimit := func(size uint64) {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: usual.Max}); err != nil {
			t.Fatal(err)
		}
	}
	setLimit(200_000)
	saveTwice(s, record)
	setLimit(usual.Cur)
	wantProblems(t, s, "Can’t save: file too large.")
	wantNames(t, shelf.dir, "game.txt")
	wantSavedMoves(t, 7)

	saveTwice(s, record)
	wantSavedMoves(t, 100_000)
}
