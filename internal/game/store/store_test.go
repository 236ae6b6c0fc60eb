package store

import (
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
)

func TestEachSlotKeepsItsNameAndItsLatestGame(t *testing.T) {
	emptyShelf(t)
	s := open()
	var first, second Slot
	if first.Name() != "" {
		t.Errorf("an unsaved game is named %s", first.Name())
	}
	s.Save(&first, shuttled(3, 0, game.Hand))
	name := first.Name()
	for moves := range int64(51) {
		s.Save(&second, shuttled(4, int(100+moves), game.Hand))
		s.Save(&first, shuttled(3, int(moves), game.Hand))
		wantListed(t, s, moves, 100+moves)
	}
	first = Slot{}
	wantClosed(t, s)
	wantProblems(t, s)
	wantListed(t, open(), 50, 150)
	if g, _ := load(t, open(), name); g.Moves().Int64() != 50 {
		t.Errorf("%s is at move %v", name, g.Moves())
	}
}

func TestSavesWithoutClose(t *testing.T) {
	emptyShelf(t)
	s := open()
	g := game.New(game.Puzzle{Start: puzzle.Tower(2, puzzle.A), Goal: puzzle.Tower(2, puzzle.C)})
	g.Seek(big.NewInt(3))
	s.Save(new(Slot), g.Record())
	reached := make(chan struct{})
	s.SaveSettings(func(*Settings) { close(reached) }) // settings are written after games
	<-reached
	if games := open().Games(); len(games) != 1 || !games[0].Solved || games[0].Saved.IsZero() {
		t.Errorf("games = %v", games)
	}
	s.Close()
}

func TestTwoWindowsNeverOverwriteEachOther(t *testing.T) {
	emptyShelf(t)
	first, second := open(), open()
	mine := saveNew(first, 3, 1)
	saveTwice(first, mine, shuttled(3, 2, game.Hand))
	g, theirs := load(t, second, mine.Name())
	if g.Moves().Int64() != 2 {
		t.Errorf("the window that opened earlier loads move %v", g.Moves())
	}
	saveTwice(first, mine, shuttled(3, 9, game.Hand))
	saveTwice(second, theirs, shuttled(3, 3, game.Hand))
	saveTwice(first, mine, shuttled(3, 10, game.Hand))
	wantListed(t, second, 10, 3)
	if games := first.Games(); games[0].Name != mine.Name() || games[1].Name != theirs.Name() {
		t.Errorf("games = %v, want %s and %s", games, mine.Name(), theirs.Name())
	}
}

func TestTwoWindowsKeepEachOthersChoices(t *testing.T) {
	emptyShelf(t)
	first, second := open(), open()
	first.SaveSettings(func(s *Settings) { s.Theme = "dark" })
	first.SaveSettings(func(s *Settings) { s.Panel = false })
	first.SaveBest(Contest{Disks: 3}, 7)
	first.SaveBest(Contest{Disks: 4}, 21)
	first.Close()
	second.SaveSettings(func(s *Settings) { s.Sound = true })
	second.SaveBest(Contest{Disks: 3}, 9)
	second.SaveBest(Contest{Disks: 4}, 17)
	early := second.Best()
	second.Close()
	if want := map[Contest]uint64{{Disks: 3}: 7, {Disks: 4}: 17}; !maps.Equal(early, want) || !maps.Equal(first.Best(), want) {
		t.Errorf("best = %v and %v, want %v", early, first.Best(), want)
	}
	if _, settings := Open(nil); settings != (Settings{Theme: "dark", Sound: true, Code: "pseudo"}) {
		t.Errorf("settings = %v", settings)
	}
}

func TestOnlyTheOldestSoundGamesArePruned(t *testing.T) {
	shelf := emptyShelf(t)
	oldest := strings.Replace(version2, "order 12", "order 1", 1)
	torn := strings.TrimSuffix(oldest, "end\n")
	spared := map[string]string{"game-ffffffffff.txt": "hanoi-gui game 4\n", "game-20260301.txt": oldest, "game copy.txt": oldest}
	for name, text := range spared {
		put(t, shelf, name, text)
	}
	put(t, shelf, "game-0000000000.txt", torn)
	put(t, shelf, "game-1111111111.txt", strings.Replace(version2, "2026", "2999", 1)) // by a wrong clock
	s := open()
	var slots []*Slot
	for moves := range 12 {
		slots = append(slots, saveNew(s, 3, moves))
	}
	wantListed(t, s, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2)
	spared[wantProblems(t, s, Newer, SetAside)[1].Aside] = torn
	for name, text := range spared {
		wantFile(t, shelf, name, text)
	}
	if names := slices.DeleteFunc(shelf.names(), func(name string) bool { return name == "lock" }); len(names) != 10+len(spared) {
		t.Errorf("the files are %q", names)
	}

	if _, _, ok := s.Load(slots[0].Name()); ok {
		t.Error("a pruned game loads")
	}
	wantProblems(t, s, Missing)
	saveTwice(s, slots[0], shuttled(3, 20, game.Hand)) // it was still on the board
	wantListed(t, open(), 20, 11, 10, 9, 8, 7, 6, 5, 4, 3)
}

func TestDamagedFilesAreSetAside(t *testing.T) {
	shelf := emptyShelf(t)
	put(t, shelf, "settings.txt", "damaged before Open")
	notified := 0
	s, _ := Open(func() { notified++ })
	slot := saveNew(s, 3, 4)
	put(t, shelf, slot.Name().file(), "damaged after Open")
	saveTwice(s, slot, shuttled(3, 5, game.Hand))
	problems := wantProblems(t, s, SetAside, SetAside)
	wantFile(t, shelf, problems[0].Aside, "damaged before Open")
	wantFile(t, shelf, problems[1].Aside, "damaged after Open")
	wantListed(t, open(), 5)
	if notified != 2 {
		t.Errorf("notified %d times, want 2", notified)
	}
}

func TestNewerFilesAreLeftAlone(t *testing.T) {
	shelf := emptyShelf(t)
	newerGame, newerBest := "hanoi-gui game 4\n"+strings.Repeat("?", maxSize), "hanoi-gui best 10 packed\n?"
	s := open()
	slot := saveNew(s, 3, 4)
	name := slot.Name()
	put(t, shelf, name.file(), newerGame)
	put(t, shelf, "best.txt", newerBest)
	wantNothingSaved(t, s, Defaults())
	s.SaveBest(Contest{Disks: 3}, 7)
	saveTwice(s, slot, shuttled(3, 5, game.Hand))
	wantProblems(t, s, Newer, Newer)
	wantUnsaved(t, s, Newer)
	if _, _, ok := s.Load(name); ok {
		t.Error("a newer game loads")
	}
	wantProblems(t, s, Newer)
	wantFile(t, shelf, name.file(), newerGame)
	wantFile(t, shelf, "best.txt", newerBest)
	wantListed(t, open(), 5)
}

func TestWhatWouldNotLoadIsNotWritten(t *testing.T) {
	emptyShelf(t)
	s := open()
	s.Save(saveNew(s, 3, 7), shuttled(3, maxSize/3, game.Listed))
	s.SaveSettings(func(s *Settings) { s.Theme = "pink" })
	wantUnsaved(t, s, WouldNotLoad)
	wantProblems(t, s, WouldNotLoad, WouldNotLoad)
	wantListed(t, open(), 7)
}

func TestListingReadsNoHistory(t *testing.T) {
	text := strings.Replace(version2, "hand BA\n", strings.Repeat("hand nonsense\n", headSize), 1)
	put(t, emptyShelf(t), "game-0123456789.txt", text)
	s := open()
	wantListed(t, s, 7)
	wantProblems(t, s)
}
