package wholetree

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"testing"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

func slideOf(rules puzzle.Rules, disks int) (*Slide, error) {
	start, goal := puzzle.Tower(disks, puzzle.A), rules.DefaultGoal(puzzle.A)
	return NewSlide(stackmachine.Start(notation.Ours(rules, start, goal), rules, start, goal))
}

func TestEveryCallIsWrittenWholeAndApart(t *testing.T) {
	var want []string
	var hanoi func(n int, from, to, via string)
	hanoi = func(n int, from, to, via string) {
		if n > 0 {
			want = append(want, fmt.Sprintf("hanoi(%d, %s, %s, %s)", n, from, to, via))
			hanoi(n-1, from, via, to)
			hanoi(n-1, via, to, from)
		}
	}
	for disks := 1; disks <= 9; disks++ {
		want = nil
		hanoi(disks, "A", "C", "B")
		slide, err := slideOf(puzzle.Classic, disks)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		var places []image.Rectangle
		for _, it := range slide.Scene(i18n.Language{}, slide.Smallest(), ui.LightTheme()).Items {
			if it.Shape != scene.Text {
				continue
			}
			if slices.ContainsFunc(places, it.Rect.Overlaps) || !it.Rect.In(image.Rectangle{Max: slide.Smallest()}) {
				t.Errorf("%d disks: %s is at %v", disks, it.Text, it.Rect)
			}
			got, places = append(got, it.Text), append(places, it.Rect)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d disks: got %v", disks, got)
		}
	}
}

// These are the limits that docs/manual/pictures.md gives.
func TestTheTallestTowers(t *testing.T) {
	for rules, most := range map[puzzle.Rules]int{puzzle.Classic: 9, puzzle.Adjacent: 6, puzzle.Cyclic: 6, puzzle.FourPegs: 22} {
		_, fits := slideOf(rules, most)
		if _, err := slideOf(rules, most+1); fits != nil || !errors.Is(err, errTooManyCalls) {
			t.Errorf("%v: %d disks give %v, and one more %v", rules, most, fits, err)
		}
	}
}
