package dialect

// This file tells why a wording that names two pegs is not a move's. To drop a real move could
// fail a right list, so whatever is in doubt stays Unknown, and the list is refused.

import (
	"slices"
	"strings"

	"hanoi/internal/check/wording"
)

// suspect is a wording that may be noise, with how it stands to the sure moves.
type suspect struct {
	*group
	extraMarks wording.Marks // those that the moves lack
	recurs     bool
	isOutside  bool // each of its rows comes before the first move or after the last
}

// noiseClass returns the reason for which a wording is not a move's, or Unknown.
func (l *learner) noiseClass(grp *group, moves []route) Class {
	first, last := moves[0], lastOf(moves)
	s := suspect{
		group:      grp,
		extraMarks: l.extraMarks(grp),
		recurs:     len(grp.routes) > 1,
		isOutside:  all(grp.routes, func(rt route) bool { return rt.index < first.index || rt.index > last.index }),
	}
	model := grp.model()
	hasMovesWords := grp.text == l.main.text && !s.extraMarks.Has(wording.AskMark)
	namesOneDisk := model.hasMarkedDisk() && !s.extraMarks.Has(wording.TowerMark)
	isLikeMove := hasMovesWords || namesOneDisk
	switch {
	case l.echoes(grp, moves):
		return Echo
	case !isLikeMove && l.separatesRuns(grp, moves):
		return Heading
	case l.followsPrompt(grp, l.main):
		return Unknown
	case isLikeMove && !s.recurs && model.index > first.index: // a total may share a move's line
		return Unknown
	case s.extraMarks.AtLeast(wording.ThirdMark):
		return s.classOfStronglyMarked()
	case l.mayBeLostMove(s, moves):
		return Unknown
	case l.isQuestionOrCount(s):
		return Heading
	case l.beginsLikeMove(model), model.followsQuestion():
		return Unknown
	case s.extraMarks != 0 && s.recurs && !s.isOutside:
		return Call
	case s.isOutside && l.hasExtraWords(s):
		if l.statesPuzzle(model, moves) {
			return Heading
		}
		return Unknown
	}
	return l.classOfUnmarked(s, moves)
}

// classOfStronglyMarked is for a wording with a third peg, a call's words or several disks.
// A third peg alone is not enough for one row among the moves, which may be "from A to C via B".
func (s suspect) classOfStronglyMarked() Class {
	if class := classByMarks(s.extraMarks, s.model()); class != Unknown {
		return class
	}
	if s.isOutside || s.recurs {
		return Call
	}
	return Unknown
}

// mayBeLostMove reports whether a wording names a disk, or recurs beside so few moves that it may be the real one.
func (l *learner) mayBeLostMove(s suspect, moves []route) bool {
	rivalsMoves := s.recurs && len(moves) < movesOfTwoDisks && !s.extraMarks.AtLeast(wording.AskMark)
	return s.model().hasMarkedDisk() || rivalsMoves
}

// isQuestionOrCount reports whether a wording is like "Pick from 1 to 3:", or is a line such as "2 3" that counts disks and moves.
func (l *learner) isQuestionOrCount(s suspect) bool {
	model := s.model()
	asks := s.extraMarks.Has(wording.AskMark) || strings.HasSuffix(strings.TrimSpace(model.text), ":")
	isQuestion := asks && !varies(s.routes) && (s.isOutside || s.recurs)
	isCount := model.isCount() && s.isOutside && !l.main.model().isBare()
	return isQuestion || isCount
}

// beginsLikeMove reports whether a route has the moves' first word, and most of their others.
func (l *learner) beginsLikeMove(rt route) bool {
	main := l.main.model()
	return main.isWorded() && rt.tokens[0].Key == main.tokens[0].Key && l.resembles(rt.row, main)
}

// followsQuestion reports whether a route may be a move on the line of a prompt, as in "Enter n: A C".
func (rt route) followsQuestion() bool {
	return wording.HasRole(rt.tokensBefore(), wording.PromptWord) && strings.Contains(rt.first().Gap, ":")
}

// hasExtraWords reports whether a wording has marks that the moves lack, anywhere in its row.
func (l *learner) hasExtraWords(s suspect) bool {
	inRow := wording.MarksOf(s.model().tokens)
	inMove := wording.MarksOf(l.main.model().tokens)
	return s.extraMarks != 0 || inRow.Without(inMove) != 0
}

// statesPuzzle reports whether a route is like the heading "Tower: A -> C" or, beside worded moves, "Towers A C".
func (l *learner) statesPuzzle(rt route, moves []route) bool {
	if rt.isBare() && !l.main.model().isBare() {
		return true
	}
	mayEndElsewhere := l.partial || l.isFull(len(moves)) && !l.solves(moves) // the end is unseen, or the list has a bug
	return rt.sameSource(moves[0]) && (rt.sameTarget(lastOf(moves)) || mayEndElsewhere)
}

// classOfUnmarked is for a wording whose words tell nothing. It can be noise only if it is bare, and the moves are not.
func (l *learner) classOfUnmarked(s suspect, moves []route) Class {
	model := s.model()
	main := l.main.model()
	if !model.isBare() || main.isBare() {
		return Unknown
	}
	if len(model.tokens) == 2 || l.resembles(model.row, main) {
		return Unknown
	}
	isWrittenAsCall := model.tokens[0].IsWord() && strings.HasPrefix(model.gapAfter(0), "(") // shift(3, A, C)
	switch {
	case s.recurs && isWrittenAsCall:
		return Call
	case !varies(s.routes) && (s.isOutside || len(s.routes) >= len(moves)): // the labels under a drawing
		return Board
	}
	return Unknown
}

// separatesRuns reports whether a wording heads each of several runs, or sums each up. Then every run has
// the length of a solution without it, and leaves the peg that it names first.
func (l *learner) separatesRuns(grp *group, moves []route) bool {
	runs := runsBetween(grp, moves)
	if len(runs) < 2 || len(runs) != len(grp.routes) || varies(grp.routes) {
		return false
	}
	for i, run := range runs {
		isCutOff := l.partial && i == len(runs)-1
		isWhole := isCutOff || isTowerLength(len(run))
		if !isWhole || !run[0].sameSource(grp.routes[0]) {
			return false
		}
	}
	return slices.ContainsFunc(runs, func(run []route) bool { return len(run) > movesOfTwoDisks })
}

// runsBetween cuts moves wherever a row of a wording stands between two.
func runsBetween(separators *group, moves []route) (runs [][]route) {
	var run []route
	for _, rt := range merged(separators.routes, moves) {
		switch {
		case !separators.has(rt):
			run = append(run, rt)
		case run != nil:
			runs = append(runs, run)
			run = nil
		}
	}
	if run != nil {
		runs = append(runs, run)
	}
	return runs
}

// echoes reports whether a wording says each move over again, just before or after it.
func (l *learner) echoes(grp *group, moves []route) bool {
	pairs := min(len(grp.routes), len(moves))
	unpaired := max(len(grp.routes), len(moves)) - pairs
	isCutInLastPair := l.partial && unpaired == 1
	if pairs < movesOfTwoDisks || unpaired > 0 && !isCutInLastPair {
		return false
	}
	for i, echo := range grp.routes[:pairs] {
		overlapsLastPair := i > 0 && (echo.index < moves[i-1].index || moves[i].index < grp.routes[i-1].index)
		if !echo.sameMove(moves[i]) || overlapsLastPair {
			return false
		}
	}
	return true
}
