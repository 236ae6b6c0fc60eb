package watching_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/stage/stagetest"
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
	stagetest.SkipIfShort(t)
	beatsOurs := false
	for _, letters := range []string{"AAAAA", "ABCDAB", "CBADDCB", "ABCABCA", "BACCDAB"} {
		u := stagetest.NewUser(t, stagetest.RulesConfig(puzzle.FourPegs, letters))
		fewest := fewestMoves(u.Now().Start)
		beatsOurs = beatsOurs || int64(fewest) < u.Now().End.Int64()
		u.ExpectText(fmt.Sprintf("%d more at best", fewest))
		for !u.Now().Solved {
			u.Keys("H")
			u.ExpectNoText("neither")
			u.Keys(u.Now().Best.From.String() + " " + u.Now().Best.To.String())
		}
		u.Rest()
		u.ExpectText(fmt.Sprintf("%d moves: the minimum.", fewest))
	}
	if !beatsOurs {
		t.Error("our procedure is as short from each of these, so they prove little")
	}
}

func TestOnFourPegsTheFirstWastedMoveIsFoundWhoeverMadeIt(t *testing.T) {
	stagetest.SkipIfShort(t)
	for letters, keys := range map[string]string{"AAAA": "A B B C C D A B", "CBADDCB": "End", "ABCABCA": "End", "BACCDAB": "End"} {
		u := stagetest.NewUser(t, stagetest.RulesConfig(puzzle.FourPegs, letters))
		u.Keys(keys)
		u.Rest()
		if u.Now().Wasted.Sign() == 0 {
			continue
		}
		u.Click("First wasted move")
		found, made := u.Now().Note.(play.FoundWaste), int(u.Now().Moves.Int64())
		after := stagetest.Must(puzzle.FourPegs.Apply(u.Now().Position, found.Wasted))
		if left := fewestMoves(u.Now().Position); made+left != fewestMoves(u.Now().Start) || fewestMoves(after) < left {
			t.Errorf("%s: move %v is not the first wasted one", letters, found.Number)
		}
	}
}

func TestPastTheSearchNothingIsClaimedOrOfferedThatIsNotKnown(t *testing.T) {
	tower := stagetest.NewUser(t, stagetest.RulesConfig(puzzle.FourPegs, strings.Repeat("A", puzzle.MostSearched+1)))
	tower.Keys("A B B A")
	tower.ExpectText("2 wasted")
	tower.ExpectNoText("First wasted move")

	u := stagetest.NewUser(t, stagetest.RulesConfig(puzzle.FourPegs, "ABCDABCDABC"))
	u.Keys("H")
	u.ExpectText("Try disk")
	u.ExpectNoText("at best")
	u.Keys("End")
	u.ExpectText("There may be a shorter way.")
	u.ExpectNoText("minimum")
}

func TestTheSearchRunsBesideTheWindow(t *testing.T) {
	c, woken := stagetest.RulesConfig(puzzle.FourPegs, "ABCDABCD"), make(chan bool, 1)
	c.Host.Wake = func() { woken <- true }
	u := stagetest.NewUser(t, c)
	u.ExpectText("more would do")
	<-woken
	u.Frame(time.Millisecond)
	u.ExpectText(fmt.Sprintf("%d more at best", fewestMoves(u.Now().Start)))
}
