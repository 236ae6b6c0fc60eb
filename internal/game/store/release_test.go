package store

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"hanoi/internal/game"
)

// The release itself wrote these games, and gave these facts. Never change either.
func TestReleasedGamesOpenWhole(t *testing.T) {
	const sixtyThree = "CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC"
	for name, want := range map[string]string{
		"scattered": "CAACB at 8 of 8, 3 by hand, 18 left, ends CAACB",
		"redoable":  "CBBBB at 16 of 30, 30 by hand, 15 left, ends CCCCA",
		"solved":    "AA at 3 of 3, 3 by hand, 0 left, ends AA",
		"past-2-64": sixtyThree + "B at 18446744073709551618 of 18446744073709551619, 4 by hand, 1 left, ends " + sixtyThree + "C",
	} {
		put(t, emptyShelf(t), "game.txt", string(must(os.ReadFile("testdata/v1-games/"+name+".txt"))))
		s := open()
		g, _ := load(t, s, "game")
		if games := s.Games(); len(games) != 1 || games[0].Moves.Cmp(g.Moves()) != 0 || games[0].Solved != (name == "solved") {
			t.Errorf("%s is listed as %v", name, games)
		}
		wantProblems(t, s)
		if got := facts(g); got != want {
			t.Errorf("%s: %s, want %s", name, got, want)
		}
	}
}

// facts describes a game, and leaves it at its end.
func facts(g *game.Game) string {
	atCursor := fmt.Sprintf("%v at %v of %v, %d by hand, %d left", g.Position(), g.Moves(), g.End(), g.HandMoves(), g.Score().Left)
	g.Seek(g.End())
	return fmt.Sprint(atCursor, ", ends ", g.Position())
}

// released2 returns a file as the release of format 2 wrote it. Never change those files.
func released2(name string) string { return string(must(os.ReadFile("testdata/v2/" + name + ".txt"))) }

// That release gave these facts too. The first two games hold sources that check now refuses or fails.
func TestGamesOfFormat2OpenWholeAndCanBeSavedAgain(t *testing.T) {
	const name = "game-0123456789"
	for file, want := range map[string]string{
		"keyword-as-name":   "CBBA at 10 of 11, 2 by hand, 7 left, ends CBCA",
		"german-backwards":  "CCC at 7 of 7, 2 by hand, 0 left, ends CCC",
		"blocks":            "CA at 3 of 3, 0 by hand, 1 left, ends CA",
		"one-move-too-many": "C at 1 of 1, 0 by hand, 0 left, ends C",
		"four-pegs":         "AADBB at 4 of 5, 2 by hand, 9 left, ends ACDBB",
	} {
		shelf := emptyShelf(t)
		put(t, shelf, name+".txt", released2(file))
		s := open()
		g, slot := load(t, s, name)
		saveTwice(s, slot, g.Record())
		again, _ := load(t, open(), slot.Name())
		for _, g := range []*game.Game{g, again} {
			if got := facts(g); got != want {
				t.Errorf("%s: %s, want %s", file, got, want)
			}
		}
		if program := again.Puzzle().Program; file != "four-pegs" {
			wantFile(t, shelf, name+".txt", released2(file))
			if lines := strings.Count(released2(file), "\ncode "); len(program.Lines) != lines {
				t.Errorf("%s has %d of its %d lines", file, len(program.Lines), lines)
			}
		}
		wantProblems(t, s)
	}
}

func TestSettingsAndResultsOfFormat2OpenWhole(t *testing.T) {
	shelf := emptyShelf(t)
	put(t, shelf, "settings.txt", released2("settings"))
	put(t, shelf, "best.txt", released2("best"))
	s, settings := Open(nil)
	place := settings.Left[7]
	if settings.Theme != "light" || settings.Lesson != 2 || settings.Done != 1 || !strings.HasSuffix(place.Draft, "via, to, from)") {
		t.Errorf("the settings are %+v", settings)
	}
	if best := s.Best(); len(best) != 1 || best[Contest{Disks: 3}] != 7 {
		t.Errorf("the best results are %v", best)
	}
	wantProblems(t, s)
}

func TestAProcedureOfFormat2IsKnownBehindALongFirstLine(t *testing.T) {
	long := strings.Replace(released2("blocks"), "code ", "code \"#"+strings.Repeat("x", headSize)+"\"\ncode ", 1)
	put(t, emptyShelf(t), "game-0123456789.txt", long)
	if procedures := open().Procedures(); len(procedures) != 1 {
		t.Errorf("the procedures are %v", procedures)
	}
}

func TestFormat1Migrates(t *testing.T) {
	shelf := emptyShelf(t)
	for _, name := range []string{"game.txt", "settings.txt", "best.txt"} {
		put(t, shelf, name, version1(name))
	}
	s := open()
	saveNew(s, 3, 1)
	s.SaveBest(Contest{Disks: 4}, 15)
	s.SaveSettings(func(s *Settings) { s.Panel = true })
	s.Close()
	wantListed(t, s, 1, 7)
	wantFile(t, shelf, "settings.txt", "hanoi-gui settings 3\ntheme dark\npanel true\nsound true\ncode pseudo\nend\n")
	migrated := strings.NewReplacer("best 1", "best 3", "disks 10", "disks 4 moves 15\ndisks 10")
	wantFile(t, shelf, "best.txt", migrated.Replace(version1("best.txt")))

	g, slot := load(t, s, "game")
	g.Undo()
	saveTwice(s, slot, g.Record())
	wantListed(t, s, 6, 1)
	if again, _ := load(t, open(), "game"); again.Moves().Int64() != 6 || again.End().Int64() != 9 {
		t.Errorf("came back at move %v of %v", again.Moves(), again.End())
	}
	wantProblems(t, s)
}

func TestAGameOfFormat1IsMigratedOnce(t *testing.T) {
	shelf := emptyShelf(t)
	put(t, shelf, "game.txt", "hanoi-gui game 1\nstart A\ngoal C\nat 2001\n"+strings.Repeat("hand AB BA\n", 1000)+"hand AC\nend\n")
	if games := open().Games(); len(games) != 1 || !games[0].Solved || games[0].Moves.Int64() != 2001 || games[0].Saved.IsZero() {
		t.Errorf("it is listed as %+v", games)
	}
	migrated := string(must(shelf.read("game.txt", maxSize)))
	if !strings.HasPrefix(migrated, "hanoi-gui game 3\n") {
		t.Errorf("it begins %.40q", migrated)
	}
	open()
	wantFile(t, shelf, "game.txt", migrated)
}
