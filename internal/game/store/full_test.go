package store

import (
	"testing"

	"hanoi/internal/game"
)

func TestDiskFillsFreesAndFillsAgain(t *testing.T) {
	emptyShelf(t)
	s := open()
	slot := saveNew(s, 3, 1)

	full, free := fillUp(s)
	saveTwice(s, slot, shuttled(3, 2, game.Hand))
	s.SaveBest(Contest{Disks: 3}, 7)
	s.SaveSettings(func(s *Settings) { s.Sound = true })
	other := saveNew(s, 4, 20)
	free()
	wantProblems(t, s, full)
	wantListed(t, open(), 1)
	wantListed(t, s, 20, 2)
	g, other := load(t, s, other.Name())
	if g.Moves().Int64() != 20 || s.Best()[Contest{Disks: 3}] != 7 {
		t.Errorf("what waits is at move %v, with best %v", g.Moves(), s.Best())
	}

	saveTwice(s, other, shuttled(4, 21, game.Hand))
	later, settings := Open(nil)
	wantListed(t, later, 21, 2)
	if !settings.Sound || later.Best()[Contest{Disks: 3}] != 7 {
		t.Errorf("the next save left settings %v and best %v", settings, later.Best())
	}

	_, free = fillUp(s)
	saveTwice(s, slot, shuttled(3, 3, game.Hand))
	p, unsaved := s.Close()
	free()
	if !unsaved || p.Kind != full {
		t.Errorf("Close on a full disk = %v, %t", p, unsaved)
	}
	wantProblems(t, s, full)
	wantClosed(t, s)
	wantListed(t, later, 3, 21)
}
