package game

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// The model is the obvious design that Game avoids: a snapshot for each move.
func TestAgreesWithASnapshotPerMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(puzzle.AllRules()).Draw(t, "rules")
		pegs := rapid.SampledFrom(rules.Pegs())
		distance := func(p puzzle.Position, goal puzzle.Peg) uint64 {
			moves, _ := rules.Distance(p, goal)
			return moves
		}
		start, _ := puzzle.Classic.ParsePosition(rapid.StringMatching("[ABC]{1,5}").Draw(t, "start"))
		goal := pegs.Draw(t, "goal")
		g, snapshots := New(ToTower(rules, start, goal)), []puzzle.Position{start}
		t.Repeat(map[string]func(*rapid.T){
			"hand": func(t *rapid.T) {
				at := int(g.Moves().Int64())
				move := puzzle.Move{From: pegs.Draw(t, "from"), To: pegs.Draw(t, "to")}
				if next, err := rules.Apply(snapshots[at], move); err == nil {
					snapshots = append(snapshots[:at+1], next)
				}
				_ = g.Play(move, rapid.SampledFrom([]Player{Hand, Hinted}).Draw(t, "by"))
			},
			"machine": func(*rapid.T) {
				at := int(g.Moves().Int64())
				if !g.Solved() {
					var best puzzle.Move
					g.Run(func(r *stackmachine.Machine) { best, _ = r.Next() })
					if next, _ := rules.Apply(snapshots[at], best); !g.CanRedo() {
						snapshots = append(snapshots[:at+1], next)
					}
				}
			},
			"seek": func(t *rapid.T) { g.Seek(big.NewInt(int64(rapid.IntRange(0, len(snapshots)-1).Draw(t, "to")))) },
			"undo": func(*rapid.T) { g.Undo() },
			"restore": func(t *rapid.T) {
				var err error
				g, err = Restore(g.Record())
				if err != nil {
					t.Fatal(err)
				}
			},
			"": func(t *rapid.T) {
				at := g.Moves().Uint64()
				if g.End().Int64() != int64(len(snapshots)-1) || g.Position() != snapshots[at] || g.Plan().Position() != snapshots[at] {
					t.Fatalf("at move %d of %v the position is %v; want %v", at, g.End(), g.Position(), snapshots)
				}
				want, wasted := at+distance(snapshots[at], goal)-distance(start, goal), g.Score().Wasted
				if wasted == nil && rules != puzzle.FourPegs || wasted != nil && wasted.Uint64() != want {
					t.Fatalf("wasted %v, want %d", wasted, want)
				}
			},
		})
	})
}

func TestCountsStayExactPastUint64(t *testing.T) {
	g := New(Puzzle{Start: puzzle.Tower(64, puzzle.A), Goal: puzzle.Tower(64, puzzle.C)})
	for _, move := range []puzzle.Move{{From: puzzle.A, To: puzzle.B}, {From: puzzle.B, To: puzzle.A}} {
		if err := g.Play(move, Hand); err != nil {
			t.Fatal(err)
		}
	}
	g.Seek(new(big.Int).Lsh(big.NewInt(1), 70))
	if g.Moves().String() != "18446744073709551617" || g.Score().Wasted.Int64() != 2 || !g.Solved() {
		t.Fatalf("move %v, wasted %d, left %d", g.Moves(), g.Score().Wasted, g.Score().Left)
	}
	g.Undo()
	if g.Moves().String() != "18446744073709551616" || g.Score().Left != 1 {
		t.Fatalf("move %v, left %d", g.Moves(), g.Score().Left)
	}
	if w, _ := (Scorer{}).FirstWaste(g); w.Before.Int64() != 1 || w.Move != (puzzle.Move{Disk: 1, From: puzzle.B, To: puzzle.A}) {
		t.Fatalf("first waste is %v after %v", w.Move, w.Before)
	}
}

func TestRestoreRefusesWhatCouldNotBePlayed(t *testing.T) {
	for name, r := range map[string]Record{
		"illegal move":  {Legs: []Leg{{Moves: []puzzle.Move{{From: puzzle.B, To: puzzle.C}}}}, Cursor: big.NewInt(0)},
		"past the goal": {Legs: []Leg{{By: Machine, Count: big.NewInt(8)}}, Cursor: big.NewInt(0)},
		"past the end":  {Legs: []Leg{{By: Machine, Count: big.NewInt(2)}}, Cursor: big.NewInt(3)},
		"no procedure":  {Legs: []Leg{{By: Program, Count: big.NewInt(2)}}, Cursor: big.NewInt(0)},
	} {
		r.Puzzle = ToTower(puzzle.Classic, puzzle.Tower(3, puzzle.A), puzzle.C)
		if _, err := Restore(r); err == nil {
			t.Errorf("%s was restored", name)
		}
	}
}

func TestRestoredGamesShareNoFuture(t *testing.T) {
	roomy := append(make([]puzzle.Move, 0, 8), puzzle.Move{From: puzzle.A, To: puzzle.B})
	p := ToTower(puzzle.Classic, puzzle.Tower(3, puzzle.A), puzzle.C)
	r := Record{Puzzle: p, Legs: []Leg{{Moves: roomy}}, Cursor: big.NewInt(1), Hinted: true}
	first, _ := Restore(r)
	second, _ := Restore(r)
	_ = first.Play(puzzle.Move{From: puzzle.A, To: puzzle.C}, Hand)
	_ = second.Play(puzzle.Move{From: puzzle.B, To: puzzle.A}, Hand)
	first.Undo()
	first.Redo()
	if first.Position().String() != "ACB" || !first.Record().Hinted {
		t.Errorf("redo leads to %v, with Hinted %t", first.Position(), first.Hinted)
	}
}

// The adjacent procedure is legal under the classic rule too, and takes 3^n − 1 moves.
func TestTheMinimumComesFromTheRulesAndNotFromTheProcedure(t *testing.T) {
	tower := puzzle.Tower(64, puzzle.A)
	g := New(Puzzle{Start: tower, Goal: puzzle.Tower(tower.Disks(), puzzle.C), Program: notation.Ours(puzzle.Adjacent, tower, puzzle.C)})
	g.Seek(g.Last())
	g, err := Restore(g.Record())
	if err != nil {
		t.Fatal(err)
	}
	power := func(base int64) *big.Int { return new(big.Int).Exp(big.NewInt(base), big.NewInt(64), nil) }
	if s := g.Score(); !s.Solved || s.Minimum != 1<<64-1 || s.Wasted.Cmp(new(big.Int).Sub(power(3), power(2))) != 0 {
		t.Errorf("at move %v the score is %+v", g.Moves(), s)
	}
	// With an even number of disks, disk 1 belongs on B first, and goes on to C.
	if w, _ := (Scorer{}).FirstWaste(g); w.Before.Int64() != 1 || w.Move != (puzzle.Move{Disk: 1, From: puzzle.B, To: puzzle.C}) {
		t.Errorf("the first waste is %+v", w)
	}
}

func TestTheWaysPassEveryPositionOfTheHistoryInOrder(t *testing.T) {
	g := New(Puzzle{Start: puzzle.Tower(4, puzzle.A), Goal: puzzle.Tower(4, puzzle.C)})
	g.Seek(big.NewInt(5))
	if err := g.Play(puzzle.Move{From: puzzle.A, To: puzzle.C}, Hand); err != nil {
		t.Fatal(err)
	}
	g.Carry(2, puzzle.A)
	g.Seek(big.NewInt(14))
	never := func(Stretch) bool { return false }
	for cursor := int64(14); cursor >= 0; cursor-- {
		var want []puzzle.Position
		for move := range cursor + 1 {
			g.Seek(big.NewInt(move))
			want = append(want, g.Position())
		}
		ways := g.Ways()
		if got := slices.Compact(slices.AppendSeq(slices.Collect(ways.Before(never)), ways.Since(never))); !slices.Equal(got, want) {
			t.Errorf("at move %d the way is %v, want %v", cursor, got, want)
		}
		if onward := slices.Collect(ways.Onward(never)); uint64(len(onward)) != g.Score().Left+1 {
			t.Errorf("at move %d the way on is %v", cursor, onward)
		}
	}
}
