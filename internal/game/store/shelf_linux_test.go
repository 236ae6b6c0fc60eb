package store

import (
	"syscall"
	"testing"

	"hanoi/internal/game"
)

func TestWriteThatFailsHalfwayKeepsTheLastSave(t *testing.T) {
	shelf := emptyShelf(t)
	put(t, shelf, "game.txt", version2)
	s := open()
	_, slot := load(t, s, "game")

	// A limit on the size of files stops even root. It must leave room for go test's own log.
	var usual syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	saveTwice(s, slot, shuttled(3, 400_000, game.Hand))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	if p := wantProblems(t, s, Unwritable)[0]; p.Cause != syscall.EFBIG {
		t.Errorf("the cause is %v", p.Cause)
	}
	wantNames(t, shelf.dir, "game.txt", "lock")
	wantFile(t, shelf, "game.txt", version2)

	wantClosed(t, s)
	wantListed(t, open(), 400_000)
}
