// Package worksheet deals exercises, and finds their answers by running the
// machine and the judge. Package paper lays them out.
package worksheet

import (
	"fmt"
	"math/rand/v2"

	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

// The limits of an order. Fewer disks leave too few questions to choose from, and
// more would leave too little room to write.
const (
	FewestDisks = 3
	MostDisks   = 5
	MostCopies  = 40
)

// Order says which sheets to make. Its numbers are within the limits.
type Order struct {
	Rules    puzzle.Rules
	Disks    int
	Goal     puzzle.Position // of every position to solve, under the classic rules; or zero, for a tower on any peg
	Language listing.Language
	Copies   int
	Seed     uint64
}

// Flags returns those with which the worksheet command deals the same sheets.
func (o Order) Flags() string {
	flags := fmt.Sprintf("-seed %d -disks %d", o.Seed, o.Disks)
	if o.Rules == puzzle.FourPegs {
		flags += " -pegs 4"
	} else if o.Rules != puzzle.Classic {
		flags += " -rule " + o.Rules.String()
	}
	if o.Goal.Disks() > 0 {
		flags += " -goal " + o.Goal.String()
	}
	if o.Language != listing.Pseudo {
		flags += " -code " + string(o.Language)
	}
	return flags
}

// Sheet is one pupil's exercises, with their answers.
type Sheet struct {
	Positions [3]Position
	Trace
	Mend Mend
}

// Deal returns sheets that all differ. Ordering more leaves the first as they were.
func Deal(o Order) []Sheet {
	random := rand.New(rand.NewPCG(o.Seed, 0))
	mends := mendsFor(o.Rules, o.Language)
	choices := positionChoices(o)
	random.Shuffle(len(mends), func(i, j int) { mends[i], mends[j] = mends[j], mends[i] })

	var sheets []Sheet
	for dealt := map[[3]puzzle.Position]bool{}; len(sheets) < o.Copies; {
		p := dealPositions(o.Rules, choices, random)
		if starts := [...]puzzle.Position{p[0].Start, p[1].Start, p[2].Start}; !dealt[starts] &&
			starts[0] != starts[1] && starts[1] != starts[2] && starts[0] != starts[2] {
			dealt[starts] = true
			sheets = append(sheets, Sheet{p, dealTrace(o, random), mends[len(sheets)%len(mends)]})
		}
	}
	return sheets
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }
