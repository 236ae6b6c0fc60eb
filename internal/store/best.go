package store

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/puzzle"
)

// result is an unaided win.
type result struct {
	disks int
	moves uint64
}

// enter puts the result in the table, unless that holds a better one.
func (r result) enter(best map[int]uint64) {
	if moves, found := best[r.disks]; !found || r.moves < moves {
		best[r.disks] = r.moves
	}
}

func bestFile() file[map[int]uint64] {
	return file[map[int]uint64]{kind: "best", fallback: map[int]uint64{}, decode: decodeBest}
}

func encodeBest(best map[int]uint64) string {
	var text strings.Builder
	for _, disks := range slices.Sorted(maps.Keys(best)) {
		fmt.Fprintf(&text, "disks %d moves %d\n", disks, best[disks])
	}
	return text.String()
}

func decodeBest(lines []line) (map[int]uint64, error) {
	best := map[int]uint64{}
	for _, l := range lines {
		diskDigits, moveDigits, _ := strings.Cut(l.rest, " moves ")
		disks, disksErr := strconv.Atoi(diskDigits)
		moves, movesErr := strconv.ParseUint(moveDigits, 10, 64)
		if l.key != "disks" || disksErr != nil || movesErr != nil || disks < 1 || disks > puzzle.MaxDisks {
			return nil, l.refused()
		}
		result{disks, moves}.enter(best)
	}
	return best, nil
}
