package keeper

import (
	"testing"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// window is a player whose events a keeper hears.
type window struct {
	*Keeper
	player *play.Player
}

func emptyStore(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, folder)
	}
}

func open(t *testing.T) *window {
	s, _ := store.Open(nil)
	t.Cleanup(func() { s.Close() })
	w := &window{Keeper: New(s)}
	w.player = play.New(play.Options{Speed: 2}, func(e play.Event) { w.Hear(e, w.player.Game()) })
	w.begin(2)
	return w
}

func (w *window) begin(disks int) {
	w.player.Do(play.Begin{Game: game.New(tower(disks))})
}

func tower(disks int) game.Puzzle {
	return game.Puzzle{Start: puzzle.Tower(disks, puzzle.A), Goal: puzzle.Tower(disks, puzzle.C)}
}

func (w *window) play(moves ...string) {
	for _, move := range moves {
		w.player.Do(play.Lift{Peg: puzzle.Peg(move[0] - 'A')})
		w.player.Do(play.Drop{Peg: puzzle.Peg(move[1] - 'A')})
	}
}

func (w *window) write(t *testing.T, body string) *procedure.Program {
	program, err := notation.Parse([]byte("h(n, a, b, c):\n  " + body))
	if err != nil {
		t.Fatal(err)
	}
	w.player.Do(play.Rewrite{Program: program, Start: puzzle.Tower(2, puzzle.A)})
	return program
}

func TestOnlyAGameWithAMoveByHandIsKept(t *testing.T) {
	emptyStore(t)
	w := open(t)
	w.player.Do(play.GoTo{Move: w.player.Last()})
	if games := w.Games(); len(games) != 0 {
		t.Errorf("watching has saved %v", games)
	}
	w.begin(3)
	w.play("AC", "AB")
	if games := w.Games(); len(games) != 1 || games[0].Moves.Int64() != 2 {
		t.Errorf("two moves have saved %v", games)
	}
}

func TestResumePrefersAnUnfinishedGame(t *testing.T) {
	emptyStore(t)
	w := open(t)
	w.begin(4)
	w.play("AB")
	w.begin(2)
	w.play("AB", "AC", "BC")
	w.begin(5)
	if _, latest := w.Latest(); latest == nil || latest.Start.Disks() != 4 {
		t.Errorf("the latest is %+v", latest)
	}
}

func TestEditsAreOneProcedureThatGamesNeverPushOut(t *testing.T) {
	emptyStore(t)
	w := open(t)
	w.write(t, "move: a -> c")
	last := w.write(t, "move: a -> b")
	for range 12 {
		w.begin(3)
		w.play("AC")
	}
	w.store.Close()
	kept := open(t).Procedures()
	if len(kept) != 1 || kept[0].Program.Lines[1] != last.Lines[1] {
		t.Errorf("the procedures are %+v", kept)
	}
}

func TestAWonChallengeKeepsItsMovesWhateverIsPlayedNext(t *testing.T) {
	emptyStore(t)
	w := open(t)
	w.BeginChallenge(w.player.Game())
	w.play("AB", "AC", "BC", "CA")
	w.store.Close()
	if moves := open(t).WinningMoves(tower(2)); len(moves) != 3 {
		t.Errorf("the winning moves are %v", moves)
	}
}

func TestClearingLeavesNothingOfTheLastPupil(t *testing.T) {
	emptyStore(t)
	w := open(t)
	w.play("AB", "AC", "BC")
	w.write(t, "move: a -> b")
	w.begin(2)
	if len(w.Games()) == 0 || len(w.Procedures()) == 0 || len(w.Records()) == 0 {
		t.Fatal("there is nothing to clear")
	}
	w.Clear()
	w.store.Close()
	if next := open(t); len(next.Games())+len(next.Procedures())+len(next.Records()) > 0 {
		t.Errorf("%v, %v and %v are left", next.Games(), next.Procedures(), next.Records())
	}
}
