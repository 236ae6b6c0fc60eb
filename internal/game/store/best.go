package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/puzzle"
)

// Contest is a kind of win whose results can be compared.
type Contest struct {
	Rules puzzle.Rules
	Disks int
	Near  bool // to the next peg, under rules for which that takes fewer moves
}

// Compare orders contests by their rules, and then by their length.
func (c Contest) Compare(d Contest) int {
	return cmp.Or(cmp.Compare(c.Rules, d.Rules), cmp.Compare(c.Disks, d.Disks), cmp.Compare(fmt.Sprint(d.Near), fmt.Sprint(c.Near)))
}

// result is an unaided win.
type result struct {
	Contest
	moves uint64
}

// enter puts the result in the table, unless that holds a better one.
func (r result) enter(best map[Contest]uint64) {
	if moves, found := best[r.Contest]; !found || r.moves < moves {
		best[r.Contest] = r.moves
	}
}

func bestFile() file[map[Contest]uint64] {
	return file[map[Contest]uint64]{kind: "best", name: "best.txt", fallback: map[Contest]uint64{}, decode: decodeBest}
}

func encodeBest(best map[Contest]uint64) string {
	var text strings.Builder
	for _, c := range slices.SortedFunc(maps.Keys(best), Contest.Compare) {
		fmt.Fprintf(&text, "disks %d moves %d", c.Disks, best[c])
		if c.Rules != puzzle.Classic {
			fmt.Fprintf(&text, " rules %v near %t", c.Rules, c.Near)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func decodeBest(d document) (map[Contest]uint64, error) {
	best := map[Contest]uint64{}
	for l := range d.lines() {
		r, ok := decodeResult(l)
		if !ok {
			return nil, l.refused()
		}
		r.enter(best)
	}
	return best, nil
}

// decodeResult reads a line of columns, each a name and a value.
func decodeResult(l line) (r result, ok bool) {
	var seen []string
	for column := range slices.Chunk(strings.Fields(l.key+" "+l.rest), 2) {
		if len(column) < 2 || slices.Contains(seen, column[0]) {
			return r, false
		}
		var err error
		switch column[0] {
		case "disks":
			r.Disks, err = strconv.Atoi(column[1])
		case "rules":
			r.Rules, err = puzzle.ParseRules(column[1])
		case "near":
			r.Near, err = strconv.ParseBool(column[1])
		case "moves":
			r.moves, err = strconv.ParseUint(column[1], 10, 64)
		default:
			return r, false
		}
		if err != nil {
			return r, false
		}
		seen = append(seen, column[0])
	}
	return r, r.Disks >= 1 && r.Disks <= r.Rules.MostDisks() && slices.Contains(seen, "moves")
}
