package play

import (
	"math/big"
	"slices"
	"testing"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
)

// listener is a player, and the events that it has told of.
type listener struct {
	*Player
	events []Event
}

func playerOf(disks int, speed float64) *listener {
	l := &listener{}
	l.Player = New(Options{Speed: speed}, func(e Event) { l.events = append(l.events, e) })
	l.Do(Begin{game.New(game.Puzzle{Start: puzzle.Tower(disks, puzzle.A), Goal: puzzle.Tower(disks, puzzle.C)})})
	return l
}

func (l *listener) wait(total time.Duration) {
	const frame = time.Second / 60
	for range total / frame {
		l.Advance(frame)
	}
}

func (l *listener) move(from, to puzzle.Peg) {
	l.Do(Lift{from})
	l.Do(Drop{to})
}

func eventsOf[E Event](l *listener) (found []E) {
	for _, e := range l.events {
		if wanted, ok := e.(E); ok {
			found = append(found, wanted)
		}
	}
	return found
}

func disksMoved(n int) []int {
	if n == 0 {
		return nil
	}
	return slices.Concat(disksMoved(n-1), []int{n}, disksMoved(n-1))
}

func TestTheMachineLandsEachDiskInTheOrderOfTheRecursion(t *testing.T) {
	l := playerOf(4, 2)
	l.Do(RunSoon)
	l.wait(30 * time.Second)
	var disks []int
	landings := eventsOf[Landed](l)
	for _, landed := range landings {
		disks = append(disks, landed.Disk)
	}
	if !slices.Equal(disks, disksMoved(4)) || !landings[len(landings)-1].Wins || l.Snapshot().Running {
		t.Errorf("the disks land as %v", landings)
	}
}

func TestTheSpeedIsMovesASecond(t *testing.T) {
	for _, speed := range []float64{10, 1e3, 1e12} {
		l := playerOf(64, speed)
		l.Do(RunSoon)
		l.wait(5 * time.Second)
		before, _ := l.Game().Moves().Float64()
		l.wait(10 * time.Second)
		after, _ := l.Game().Moves().Float64()
		if got := (after - before) / 10; got < 0.95*speed || got > 1.05*speed {
			t.Errorf("at %g it makes %g moves a second", speed, got)
		}
	}
}

func TestARefusedDropChangesNothing(t *testing.T) {
	l := playerOf(3, 2)
	l.move(puzzle.A, puzzle.C)
	l.move(puzzle.A, puzzle.C)
	if got := l.Game().Position().String(); got != "AAC" || len(eventsOf[Refused](l)) != 1 || l.Snapshot().Held.Disk != 0 {
		t.Errorf("the position is %s after %v", got, l.events)
	}
}

func TestLiftingADiskStopsTheMachineWhereTheGameIs(t *testing.T) {
	l := playerOf(3, 2)
	l.Do(RunSoon)
	for !l.Snapshot().Flight.InAir() {
		l.Advance(time.Second / 60)
	}
	l.Do(Lift{puzzle.C})
	l.wait(time.Second)
	if now := l.Snapshot(); now.Running || now.Held.Disk != 1 || l.Game().Position().String() != "AAC" {
		t.Errorf("running: %v; holding %+v at %v", now.Running, now.Held, l.Game().Position())
	}
}

func TestTheMachineFinishesFromWhereTheHandLeftOff(t *testing.T) {
	l := playerOf(3, 100)
	l.move(puzzle.A, puzzle.B) // a wasted move
	l.Do(RunSoon)
	l.wait(5 * time.Second)
	if g := l.Game(); !g.Solved() || g.Moves().Int64() != 8 || g.HandMoves() != 1 {
		t.Errorf("it is at %v after %v moves", g.Position(), g.Moves())
	}
}

func TestGoingPastTheLastMoveStopsThere(t *testing.T) {
	l := playerOf(64, 2)
	l.Do(GoTo{new(big.Int).Lsh(big.NewInt(1), 70)})
	if g := l.Game(); !g.Solved() || g.Moves().String() != "18446744073709551615" || len(eventsOf[NoSuchMove](l)) != 1 {
		t.Errorf("it is at move %v", g.Moves())
	}
}
