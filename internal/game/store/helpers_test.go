package store

import (
	"slices"
	"testing"

	"hanoi/internal/game"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// open is another window.
func open() *Store {
	s, _ := Open(nil)
	return s
}

func put(t testing.TB, s shelf, name, text string) {
	t.Helper()
	defer must(s.lock())()
	check(t, s.write(name, []byte(text)))
}

func load(t testing.TB, s *Store, name Name) (*game.Game, *Slot) {
	t.Helper()
	g, slot, ok := s.Load(name)
	if !ok {
		p, _ := s.Problem()
		t.Fatalf("%s does not load: %v", name, p)
	}
	return g, slot
}

// saveTwice makes two separate attempts, so that a repeated problem would show.
func saveTwice(s *Store, slot *Slot, record game.Record) {
	for range 2 {
		s.Save(slot, record)
		s.Close()
	}
}

func saveNew(s *Store, disks, moves int) *Slot {
	slot := new(Slot)
	saveTwice(s, slot, shuttled(disks, moves, game.Hand))
	return slot
}

// listed tells the listed games apart by their moves.
func listed(s *Store) (moves []int64) {
	for _, g := range s.Games() {
		moves = append(moves, g.Moves.Int64())
	}
	return moves
}

func wantListed(t *testing.T, s *Store, moves ...int64) {
	t.Helper()
	if got := listed(s); !slices.Equal(got, moves) {
		t.Errorf("the games are at moves %v, want %v", got, moves)
	}
}

func wantFile(t *testing.T, s shelf, name, want string) {
	t.Helper()
	if got, err := s.read(name, 2*maxSize); err != nil || string(got) != want {
		t.Errorf("%s holds %.80q (error %v), want %.80q", name, got, err, want)
	}
}

// wantProblems wants exactly these kinds waiting, in order, and returns the problems.
func wantProblems(t testing.TB, s *Store, kinds ...Kind) []Problem {
	t.Helper()
	var got []Problem
	for p, found := s.Problem(); found; p, found = s.Problem() {
		got = append(got, p)
	}
	if !slices.EqualFunc(got, kinds, func(p Problem, kind Kind) bool { return p.Kind == kind }) {
		t.Fatalf("problems = %v, want kinds %v", got, kinds)
	}
	return got
}

func wantClosed(t *testing.T, s *Store) {
	t.Helper()
	if p, unsaved := s.Close(); unsaved {
		t.Errorf("Close left something unsaved: %v", p)
	}
}

func wantUnsaved(t *testing.T, s *Store, kind Kind) {
	t.Helper()
	if p, unsaved := s.Close(); !unsaved || p.Kind != kind {
		t.Errorf("Close = %v, %t, want kind %v", p, unsaved, kind)
	}
}

func wantNothingSaved(t *testing.T, s *Store, settings Settings) {
	t.Helper()
	if games, best := s.Games(), s.Best(); len(games) > 0 || len(best) > 0 || settings != (Settings{Theme: "auto", Panel: true, Code: "pseudo"}) {
		t.Errorf("games %v, best %v, settings %v", games, best, settings)
	}
}
