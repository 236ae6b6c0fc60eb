package store

import (
	"slices"
	"strings"
	"testing"

	"hanoi/internal/game"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

func saveProcedure(s *Store, lesson int) *Slot {
	slot := &Slot{Category: Procedure, Lesson: lesson}
	saveTwice(s, slot, withProgram(puzzle.Classic, must(notation.Parse([]byte("mine(n, from, to):\n  move disk n: from → to")))))
	return slot
}

func saveChallenge(s *Store) *Slot {
	slot := &Slot{Category: Challenge}
	saveTwice(s, slot, shuttled(4, 99, game.Hand))
	return slot
}

func TestGamesNeverPushOutAProcedureOrAChallenge(t *testing.T) {
	put(t, emptyShelf(t), "game-0123456789.txt", released2("blocks"))
	s := open()
	written, challenge := saveProcedure(s, 8), saveChallenge(s)
	for moves := range 12 {
		saveNew(s, 3, moves)
	}
	s = open()
	wantListed(t, s, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2)
	procedures := s.Procedures()
	if len(procedures) != 2 {
		t.Fatalf("the procedures are %v", procedures)
	}
	if p := procedures[0]; p.Name != written.Name() || p.Lesson != 8 || p.Program.Procedures[0].Name != "mine" {
		t.Errorf("the latest is %+v", p)
	}
	if g, slot := load(t, s, challenge.Name()); g.Moves().Int64() != 99 || slot.Category != Challenge {
		t.Errorf("the challenge is at move %v, in category %v", g.Moves(), slot.Category)
	}
	wantProblems(t, s)
}

func TestDeleteRemovesOneThingEvenIfItWaitsToBeWritten(t *testing.T) {
	emptyShelf(t)
	s := open()
	kept, doomed := saveNew(s, 3, 1), saveProcedure(s, 0)
	s.Save(doomed, shuttled(3, 2, game.Hand))
	s.Delete(doomed.Name())
	wantClosed(t, s)
	if all := open().Saved(); len(all) != 1 || all[0].Name != kept.Name() {
		t.Errorf("left are %v", all)
	}
	wantProblems(t, s)
}

func TestClearLeavesOnlyTheChoicesAndFilesThatAreNotOurs(t *testing.T) {
	shelf := emptyShelf(t)
	put(t, shelf, "game.txt", version1("game.txt"))
	put(t, shelf, "settings.txt", released2("settings"))
	put(t, shelf, "my-game.txt", version2)
	put(t, shelf, "game-0123456789.txt", strings.TrimSuffix(released2("german-backwards"), "end\n"))
	s := open()
	saveProcedure(s, 0)
	saveChallenge(s)
	s.Procedures()
	wantProblems(t, s, SetAside)
	s.SaveBest(Contest{Disks: 3}, 7)
	s.Save(new(Slot), shuttled(3, 1, game.Hand))

	s.Clear()
	wantClosed(t, s)
	wantProblems(t, s)
	names := slices.DeleteFunc(shelf.names(), func(name string) bool { return name == "lock" })
	slices.Sort(names)
	if !slices.Equal(names, []string{"my-game.txt", "settings.txt"}) {
		t.Errorf("left are %q", names)
	}
	wantFile(t, shelf, "settings.txt", "hanoi-gui settings 3\ntheme light\npanel true\nsound false\ncode pseudo\nend\n")
}

func TestSoundLooksAtTheWholeFileAsItIsNow(t *testing.T) {
	const name = "game-0123456789"
	shelf := emptyShelf(t)
	put(t, shelf, name+".txt", version2)
	s := open()
	if !s.Sound(name) {
		t.Error("a sound game is not")
	}
	put(t, shelf, name+".txt", strings.Replace(version2, "hand BA", "hand BB", 1))
	if s.Sound(name) {
		t.Error("a game with an illegal move is sound")
	}
	wantProblems(t, s, SetAside)
}

func TestSettingsAreReadAfreshWithWhatWaitsToBeWritten(t *testing.T) {
	emptyShelf(t)
	older, newer := open(), open()
	newer.SaveSettings(func(s *Settings) { s.Lesson = 8 })
	newer.Close()
	older.SaveSettings(func(s *Settings) { s.Sound = true })
	if got := older.Settings(); got.Lesson != 8 || !got.Sound {
		t.Errorf("the settings are %+v", got)
	}
	older.Close()
}
