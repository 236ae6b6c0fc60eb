package stage

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/puzzle"
)

// fewestMoves searches forwards from one position, with no table.
func fewestMoves(start puzzle.Position) int {
	moves := map[puzzle.Position]int{start: 0}
	for queue := []puzzle.Position{start}; ; queue = queue[1:] {
		if puzzle.Misplaced(queue[0], puzzle.D) == 0 {
			return moves[queue[0]]
		}
		for way := range puzzle.Peg(16) {
			next, _ := puzzle.FourPegs.Apply(queue[0], puzzle.Move{From: way / 4, To: way % 4})
			if _, seen := moves[next]; !seen {
				moves[next] = moves[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
}

func TestOnFourPegsTheHintsTakeAShortestWayAndForbidNothing(t *testing.T) {
	beatsOurs := false
	for _, letters := range []string{"AAAAA", "ABCDAB", "CBADDCB", "ABCABCA", "BACCDAB"} {
		u := newUser(t, rulesConfig(puzzle.FourPegs, letters))
		fewest := fewestMoves(u.now.Start)
		beatsOurs = beatsOurs || int64(fewest) < u.now.End.Int64()
		u.expectText(fmt.Sprintf("%d more at best", fewest))
		for !u.now.Solved {
			u.keys("H")
			u.expectNoText("neither")
			u.keys(u.now.Best.From.String() + " " + u.now.Best.To.String())
		}
		u.rest()
		u.expectText(fmt.Sprintf("%d moves: the minimum.", fewest))
	}
	if !beatsOurs {
		t.Error("our procedure is as short from each of these, so they prove little")
	}
}

func TestOnFourPegsTheFirstWastedMoveIsFoundWhoeverMadeIt(t *testing.T) {
	for letters, keys := range map[string]string{"AAAA": "A B B C C D A B", "CBADDCB": "End", "ABCABCA": "End", "BACCDAB": "End"} {
		u := newUser(t, rulesConfig(puzzle.FourPegs, letters))
		u.keys(keys)
		u.rest()
		if u.now.Wasted.Sign() == 0 {
			continue
		}
		u.click("First wasted move")
		found, made := u.now.Note.(play.FoundWaste), int(u.now.Moves.Int64())
		after := must(puzzle.FourPegs.Apply(u.now.Position, found.Wasted))
		if left := fewestMoves(u.now.Position); made+left != fewestMoves(u.now.Start) || fewestMoves(after) < left {
			t.Errorf("%s: move %v is not the first wasted one", letters, found.Number)
		}
	}
}

func TestPastTheSearchNothingIsClaimedOrOfferedThatIsNotKnown(t *testing.T) {
	tower := newUser(t, rulesConfig(puzzle.FourPegs, strings.Repeat("A", puzzle.MostSearched+1)))
	tower.keys("A B B A")
	tower.expectText("2 wasted")
	tower.expectNoText("First wasted move")

	u := newUser(t, rulesConfig(puzzle.FourPegs, "ABCDABCDABC"))
	u.keys("H")
	u.expectText("Try disk")
	u.expectNoText("at best")
	u.keys("End")
	u.expectText("There may be a shorter way.")
	u.expectNoText("minimum")
}

func TestTheSearchRunsBesideTheWindow(t *testing.T) {
	c, woken := rulesConfig(puzzle.FourPegs, "ABCDABCD"), make(chan bool, 1)
	c.Host.Wake = func() { woken <- true }
	u := newUser(t, c)
	u.expectText("more would do")
	<-woken
	u.frame(time.Millisecond)
	u.expectText(fmt.Sprintf("%d more at best", fewestMoves(u.now.Start)))
}
