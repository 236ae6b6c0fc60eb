package setting_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/puzzle"
)

// classicDistance searches every position of the classic puzzle.
func classicDistance(start puzzle.Position) int {
	moves := map[puzzle.Position]int{start: 0}
	for queue := []puzzle.Position{start}; ; queue = queue[1:] {
		if queue[0] == puzzle.Tower(start.Disks(), puzzle.C) {
			return moves[queue[0]]
		}
		for i := range 9 {
			next, err := puzzle.Classic.Apply(queue[0], puzzle.Move{From: puzzle.Peg(i / 3), To: puzzle.Peg(i % 3)})
			if _, seen := moves[next]; err == nil && !seen {
				moves[next] = moves[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
}

func TestATeacherSetsAChallengeFromTheMenu(t *testing.T) {
	for _, size := range []image.Point{{1120, 680}, {390, 844}, {844, 340}, {360, 560}, {640, 320}} {
		u, clipboard := stagetest.WithClipboard(t, stagetest.Config("AAA"))
		u.OnPhone(size.X, size.Y)
		u.Click("Menu")
		for range 8 {
			u.ScrollMenu()
		}
		u.Click("Set a challenge")
		u.ExpectText("7 moves")
		u.Click("Shuffle", "One disk more")
		start := u.Now().Start
		if start.Disks() != 4 || puzzle.IsTower(start) && start.PegOf(1) == puzzle.A {
			t.Fatalf("the position is %v", start)
		}
		u.ExpectText(fmt.Sprint(classicDistance(start), " moves"))
		u.InEveryLanguage(stagetest.CheckPicture)
		u.Click("Copy link")
		if !strings.HasSuffix(*clipboard, "&challenge") || !strings.HasSuffix(*clipboard, u.Address) {
			t.Errorf("copied %q, and the address is %q", *clipboard, u.Address)
		}
		u.Click("Play it")
		u.Expect(start.String(), "move 0")
		u.ExpectText("Give up")
	}
}
