package movelist

import (
	"cmp"
	"slices"

	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// lookahead is how much of a run's beginning is kept: enough to see what a class-sized list was meant to do.
const lookahead = 1 << 12

// referee plays one run of a list through the rules. Until the number of disks is
// known it plays on the tallest tower, of which a list touches only the top.
type referee struct {
	options    Options
	replay     *Replay // if set, it takes the moves
	start, at  puzzle.Position
	goal       puzzle.Peg
	largest    int // the largest disk that has moved
	shown      int // the disks that the list shows before it begins, if they are inferred
	moves      int
	firstMoves []puzzle.Move // the first moves, as the list gives them
	trail      trail
	illegal    *dialect.Item
}

func newReferee(pegs dialect.Pegs, first *dialect.Item, o Options) (*referee, error) {
	names := pegs.Names()
	from, hasFrom := pegs.Find(o.From)
	goal, hasGoal := pegs.Find(o.To)
	switch {
	case !pegs.Ordered && (o.Rules == puzzle.Adjacent || o.Rules == puzzle.Cyclic || o.HasScatteredGoal()):
		return nil, &MisfitError{Misfit: PegsUnordered, Pegs: names}
	case o.From != "" && !hasFrom:
		return nil, &MisfitError{Misfit: NoSuchPeg, Name: i18n.Excerpt(o.From), Pegs: names}
	case o.To != "" && !hasGoal:
		return nil, &MisfitError{Misfit: NoSuchPeg, Name: i18n.Excerpt(o.To), Pegs: names}
	case o.From != "" && o.Position.Disks() > 0 && puzzle.Misplaced(o.Position, from) > 0:
		return nil, &MisfitError{Misfit: StartElsewhere, Name: names[from]}
	case o.From != "" && o.To != "" && from == goal && o.Position.Disks() == 0:
		return nil, &MisfitError{Misfit: StartIsGoal, Name: names[from]}
	case o.From == "" && o.To != "" && first.From == goal: // the list begins by taking a disk from the goal
		from = puzzle.A
		if goal == puzzle.A {
			from = o.Rules.DefaultGoal(goal)
		}
	case o.From == "":
		from = first.From
	}
	j := &referee{options: o, start: o.Position, goal: goal}
	if j.start.Disks() == 0 {
		j.start = puzzle.Tower(cmp.Or(o.Disks, o.Rules.MostDisks()), from)
	}
	if j.inferring() {
		j.shown = min(first.Tower, o.Rules.MostDisks())
	}
	j.at = j.start
	j.trail = newTrail(o.Rules, j.start, o.ScatteredGoal, j.inferring())
	return j, nil
}

func (j *referee) inferring() bool { return j.options.Disks == 0 && j.options.Position.Disks() == 0 }

// take judges a move. Those after an illegal one are only noted, since they show what was meant.
func (j *referee) take(it *dialect.Item) {
	const linesAfterIllegal = 5
	if len(j.firstMoves) < lookahead {
		j.firstMoves = append(j.firstMoves, it.Move)
	}
	if j.replay != nil && len(j.replay.Lines) <= j.moves+linesAfterIllegal {
		j.replay.Lines = append(j.replay.Lines, it.Quoted())
	}
	if j.illegal != nil {
		return
	}
	after, err := j.options.Rules.Apply(j.at, it.Move)
	if err != nil {
		j.illegal = &dialect.Item{Move: it.Move, Line: it.Line, Text: slices.Clone(it.Text)}
		return
	}
	made := puzzle.Move{Disk: j.at.Top(it.From), From: it.From, To: it.To}
	if j.replay != nil {
		j.replay.Moves = append(j.replay.Moves, made)
	}
	if j.trail.add(it) {
		j.trail.begin(after)
	}
	j.at = after
	j.largest = max(j.largest, made.Disk)
	j.moves++
}
