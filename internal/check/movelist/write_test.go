package movelist

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

func TestWritePrintsTheMovesThatSteppingMakes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, _ := puzzle.Classic.ParsePosition(rapid.StringMatching("A{11,64}|[ABC]{11,64}").Draw(t, "start"))
		written, stepped := stackmachine.New(start, puzzle.C), stackmachine.New(start, puzzle.C)
		at, count := rapid.Uint64Range(0, written.Total()).Draw(t, "at"), 997*rapid.Uint64Range(0, 20).Draw(t, "count")
		written.Seek(at)
		stepped.Seek(at)
		var got, want strings.Builder
		for range count {
			if move, ok := stepped.Next(); ok {
				fmt.Fprintln(&want, int(move.From)+1, int(move.To)+1)
			}
		}
		if err := Write(&got, written, Pairs, count); err != nil || got.String() != want.String() {
			t.Fatalf("%d bytes, want %d: %v", got.Len(), want.Len(), err)
		}
	})
}
