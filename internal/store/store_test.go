package store

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"hanoi/internal/game"
)

func put(t testing.TB, s shelf, name, text string) {
	t.Helper()
	if err := s.write(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, s shelf, name, want string) {
	t.Helper()
	if got, err := s.read(name); err != nil || string(got) != want {
		t.Errorf("%s holds %.80q (error %v), want %.80q", name, got, err, want)
	}
}

// wantProblems wants exactly one waiting problem for each phrase, in order.
func wantProblems(t testing.TB, s *Store, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if got := s.Problem(); !strings.Contains(got, phrase) {
			t.Errorf("problem = %q, want one with %q", got, phrase)
		}
	}
	if got := s.Problem(); got != "" {
		t.Errorf("unexpected problem %q", got)
	}
}

func wantNothingSaved(t *testing.T, saved Saved) {
	t.Helper()
	if want := (Saved{Settings: Settings{Theme: "auto", Panel: true}, Best: map[int]uint64{}}); !reflect.DeepEqual(saved, want) {
		t.Errorf("saved = %v, want %v", saved, want)
	}
}

func wantSavedMoves(t *testing.T, want int64) {
	t.Helper()
	s, saved := Open(nil)
	wantProblems(t, s)
	if saved.Game == nil || saved.Game.Moves().Int64() != want {
		t.Errorf("the saved game is not at move %d", want)
	}
}

// saveTwice makes two separate attempts, so that a repeated problem would show.
func saveTwice(s *Store, record game.Record) {
	for range 2 {
		s.SaveGame(record)
		s.flush()
	}
}

func TestLatestGameWins(t *testing.T) {
	emptyShelf(t)
	s, saved := Open(nil)
	wantNothingSaved(t, saved)
	for moves := range 201 {
		s.SaveGame(shuttled(3, moves, game.Hand))
	}
	s.Close()
	wantProblems(t, s)
	wantSavedMoves(t, 200)
}

func TestSavesWithoutClose(t *testing.T) {
	shelf := emptyShelf(t)
	s, _ := Open(nil)
	s.SaveGame(shuttled(3, 1, game.Hand))
	reached := make(chan struct{})
	s.SaveSettings(func(*Settings) { close(reached) }) // settings are written after the game
	<-reached
	wantFile(t, shelf, "game.txt", "hanoi-gui game 1\nstart AAA\ngoal C\nat 1\nhand AB\nend\n")
	s.Close()
}

func TestTwoWindowsKeepEachOthersChoices(t *testing.T) {
	emptyShelf(t)
	first, _ := Open(nil)
	second, _ := Open(nil)
	first.SaveSettings(func(s *Settings) { s.Theme = "dark" })
	first.SaveSettings(func(s *Settings) { s.Panel = false })
	first.SaveBest(3, 7)
	first.SaveBest(4, 21)
	first.Close()
	second.SaveSettings(func(s *Settings) { s.Sound = true })
	second.SaveBest(3, 9)
	second.SaveBest(4, 17)
	second.Close()
	want := Saved{Settings: Settings{Theme: "dark", Sound: true}, Best: map[int]uint64{3: 7, 4: 17}}
	if _, saved := Open(nil); !reflect.DeepEqual(saved, want) {
		t.Errorf("saved = %v, want %v", saved, want)
	}
}

func TestDamagedFilesAreSetAside(t *testing.T) {
	shelf := emptyShelf(t)
	put(t, shelf, "game.txt", "damaged before Open")
	notified := 0
	s, _ := Open(func() { notified++ })
	put(t, shelf, "game.txt", "damaged after Open")
	saveTwice(s, shuttled(3, 5, game.Hand))
	for _, want := range []string{"damaged before Open", "damaged after Open"} {
		wantFile(t, shelf, regexp.MustCompile(`game-damaged-\w+\.txt`).FindString(s.Problem()), want)
	}
	wantProblems(t, s)
	wantSavedMoves(t, 5)
	if notified != 2 {
		t.Errorf("notified %d times, want 2", notified)
	}
}

func TestNewerFilesAreLeftAlone(t *testing.T) {
	shelf := emptyShelf(t)
	newerGame, newerBest := "hanoi-gui game 2\n"+strings.Repeat("?", maxSize-16), "hanoi-gui best 10 packed\n?"
	put(t, shelf, "game.txt", newerGame)
	s, saved := Open(nil)
	wantNothingSaved(t, saved)
	put(t, shelf, "best.txt", newerBest)
	s.SaveBest(3, 7)
	saveTwice(s, shuttled(3, 5, game.Hand))
	wantProblems(t, s, "game.txt is from a newer version", "best.txt is from a newer version")
	wantFile(t, shelf, "game.txt", newerGame)
	wantFile(t, shelf, "best.txt", newerBest)
}

func TestWhatWouldNotLoadIsNotWritten(t *testing.T) {
	put(t, emptyShelf(t), "game.txt", version1("game.txt"))
	s, _ := Open(nil)
	s.SaveGame(shuttled(3, maxSize/3, game.Listed))
	s.SaveSettings(func(s *Settings) { s.Theme = "pink" })
	s.Close()
	wantProblems(t, s, "larger than 8 MiB", "Can’t save settings.txt")
	wantSavedMoves(t, 7)
}

func BenchmarkSaveGame(b *testing.B) {
	for _, moves := range []int{1000, 1 << 20} {
		b.Run(fmt.Sprint(moves, "moves"), func(b *testing.B) {
			emptyShelf(b)
			s, _ := Open(nil)
			record := shuttled(20, moves, game.Listed)
			saveTwice(s, record)
			for b.Loop() {
				s.SaveGame(record)
				s.flush()
			}
			wantProblems(b, s)
		})
	}
}
