package dialect

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/check/wording"
)

// survey is what comes of matching each row of a sample against the grammar.
type survey struct {
	fit
	unknownBeforeLastMove int
	firstUnknown          *Refusal
	prose                 []*row // without that of a traceback after the moves, which is no rival to them
}

func (l *learner) survey() (s survey) {
	fragments := 0 // since the last move
	inTraceback := false
	for _, r := range l.rows {
		switch m := l.match(r); m.class {
		case IsMove:
			if s.moves > 0 {
				s.unknown += fragments
			}
			fragments = 0
			s.moves++
			s.unknownBeforeLastMove = s.unknown
		case fragment:
			fragments++
		case Crash, Overflow:
			inTraceback = s.moves > 1
		case Prose:
			if !inTraceback {
				s.prose = append(s.prose, r)
			}
		case Unknown:
			s.unknown++
			s.crowded = s.crowded || m.cause == Crowded
			s.firstUnknown = cmp.Or(s.firstUnknown, l.refusal(m, r.quoted()))
		}
	}
	return s
}

func (s survey) hasFewMoves() bool { return s.moves < movesOfTwoDisks }

// areMany reports whether so many rows are more than a third of the moves.
func (s survey) areMany(rows int) bool { return 3*rows > s.moves }

// vet refuses a grammar whose moves could as well be something else. A solution vouches
// for itself; a list with a bug must be plain from its shape.
func (l *learner) vet(moves []route, s survey) error {
	switch {
	case l.beginsWithCount(moves):
		return &Refusal{Cause: Ambiguous, Line: moves[0].quoted()}
	case l.isFull(s.moves+1) && l.followsHalfMove(moves[0], s.prose):
		return &Refusal{Cause: Damaged, Line: l.rows[moves[0].index-1].quoted()}
	case l.main.model().fitsPattern, l.solves(moves) && s.unknown < s.moves:
		return nil
	case l.mayBePrompts(moves), l.proseMayBeMoves(moves, s):
		return l.noMoves()
	case l.mayBeCalls(moves, s):
		if refusal := l.noMoves(); refusal.Cause != NoMoves {
			return refusal
		}
		return &Refusal{Cause: OnlyCalls, Line: moves[0].quoted()}
	case l.mayBeBoards(moves), l.isCutUp() && l.isNeedlesslyCut(moves), l.mayBeChance(s):
		return l.noMoves()
	case l.unknownMayBeMoves(s):
		return s.firstUnknown
	case l.mayBeBackwards(moves):
		return &Refusal{Cause: Ambiguous, Line: moves[0].quoted()}
	}
	return nil
}

// isCutUp reports whether the rows are anything but plain lines.
func (l *learner) isCutUp() bool {
	return l.grammar.cut != cut{at: byLine} || l.grammar.lexer.splitsPairs
}

// isLoose reports whether the grammar would find moves in much that is not a list.
func (l *learner) isLoose() bool { return l.isCutUp() || l.main.model().isBare() }

// isUnsure reports whether the moves are too few, or too weakly worded, to outweigh a sign against them.
func (l *learner) isUnsure(s survey) bool { return s.hasFewMoves() || !l.main.model().isExplicit() }

// beginsWithCount reports whether the first move, such as "2 3" or "31", may instead count the others.
func (l *learner) beginsWithCount(moves []route) bool {
	first := moves[0]
	endsInCount := lastOf(strings.Fields(first.text)) == strconv.Itoa(len(moves)-1)
	return endsInCount && (l.grammar.lexer.splitsPairs || first.isCount())
}

// followsHalfMove reports whether the row before a bare move may be a prompt and half of another.
func (l *learner) followsHalfMove(move route, prose []*row) bool {
	return move.isLeadingPair() && slices.ContainsFunc(prose, func(r *row) bool {
		return r.index == move.index-1 && l.pegs.has(lastOf(r.tokens))
	})
}

// mayBePrompts reports whether the moves are one question over again, such as a game's "From (A, B, C): To (A, B, C):".
func (l *learner) mayBePrompts(moves []route) bool {
	if varies(moves) {
		return false
	}
	model := l.main.model()
	for i := model.peg2; i < len(model.tokens); i++ {
		isAnswered := i+1 < len(model.tokens) && model.tokens[i+1].IsNumber()
		if strings.ContainsAny(model.gapAfter(i), ":?") && !isAnswered {
			return true
		}
	}
	return false
}

// proseMayBeMoves reports whether the rows that were taken for prose have as good a claim as the moves.
func (l *learner) proseMayBeMoves(moves []route, s survey) bool {
	const usualProse = 4 // a heading, a prompt and so on, besides two rows for each move
	leavesPegOut := len(namesAt(moves, len(l.pegs))) < len(l.pegs)
	switch {
	case (l.isUnsure(s) || leavesPegOut) && slices.ContainsFunc(s.prose, l.joinsTwoNames):
		return true
	case s.hasFewMoves() && slices.ContainsFunc(s.prose, l.hasPegPair):
		return true
	}
	return l.isLoose() && len(s.prose) > 2*s.moves+usualProse
}

// joinsTwoNames reports whether a row of prose joins two names, and so could as well be a move.
func (g *grammar) joinsTwoNames(r *row) bool {
	return g.foreignMarks(r) == 0 && slices.ContainsFunc(r.pairs(), func(rt route) bool {
		isClear := rt.isExplicit() || rt.isJoined() && rt.ends().familiar()
		return isClear && rt.first().Kind == rt.second().Kind && !rt.asks()
	})
}

// hasPegPair reports whether a row of prose has a pair of names that could be pegs.
func (g *grammar) hasPegPair(r *row) bool {
	mentions := g.pegs.mentions(r.tokens)
	return slices.ContainsFunc(r.pairs(), func(rt route) bool {
		mayBeOurs := slices.ContainsFunc(mentions, rt.isEnd) || g.pegs.numeric() && rt.inColumns()
		isNoise := rt.asks() || rt.marks().AtLeast(wording.CallMark)
		return mayBeOurs && rt.ends().familiar() && !isNoise
	})
}

// mayBeCalls reports whether the moves have a call's or a heading's words, and nothing to outweigh them.
func (l *learner) mayBeCalls(moves []route, s survey) bool {
	model := l.main.model()
	marks := l.main.marks
	isHeading := marks.Has(wording.HeadingMark) && !model.hasRole(wording.PromptWord|wording.PluralWord|wording.DiskWord)
	if model.hasMarkedDisk() || !marks.AtLeast(wording.CallMark) && !isHeading {
		return false
	}
	// A list of real moves that is worded "Move 2 disks" still begins with the smallest.
	beginsWithOne := slices.ContainsFunc(moves[0].tokensBefore(), func(t token) bool { return t.Key == "1" })
	movesTower := marks.Has(wording.TowerMark) && !beginsWithOne
	return l.isUnsure(s) || movesTower
}

// mayBeBoards reports whether the moves look like labels, or like the columns of a board.
func (l *learner) mayBeBoards(moves []route) bool {
	model := l.main.model()
	listsPegs := !model.isExplicit() && !l.pegs.numeric() && len(l.pegs.mentions(model.tokens)) >= usualPegs
	if len(moves) == 1 && (model.asks() || listsPegs) {
		return true
	}
	if !model.isBare() {
		return false
	}
	toSamePeg := count(moves, func(rt route) bool { return rt.first().Key == rt.second().Key })
	if model.inColumns() && len(model.tokens) > 2 { // such as "3 0 0"
		isStray := len(moves) < movesOfTwoDisks && len(l.rows) > len(moves) && !model.isWorded()
		if toSamePeg > len(moves)/5 || isStray {
			return true
		}
	}
	const longestBareMove = 4 // a step, a disk and two pegs
	isLabel := !varies(moves) && (len(model.tokens) > longestBareMove || 2*len(moves) < len(l.rows))
	return isLabel || l.main.marks.Has(wording.ThirdMark) || 2*toSamePeg >= len(moves)
}

// isNeedlesslyCut reports whether the moves are mere pieces of lines that were cut up.
func (l *learner) isNeedlesslyCut(moves []route) bool {
	model := l.main.model()
	hasStrangeNames := !namesAt(moves, len(l.pegs)).familiar() && !model.isExplicit()
	switch {
	case len(moves) < movesOfThreeDisks && (len(l.models) > 1 || hasStrangeNames):
		return true
	case len(moves) < movesOfTwoDisks && len(l.rows) > 2*len(moves)+1:
		return true
	case l.grammar.lexer.splitsPairs:
		return l.isNeedlesslySplit(moves)
	}
	// A cut is needed where moves share a line, or where each spans several, as in indented JSON.
	lines := lastOf(moves).line - moves[0].line + 1
	spansLines := func(rt route) bool { return strings.Contains(rt.text, "\n") }
	return lines >= len(moves) && !all(moves, spansLines)
}

// isNeedlesslySplit reports whether tokens such as "AC" or "12" were taken for two pegs on too little evidence.
func (l *learner) isNeedlesslySplit(moves []route) bool {
	const mostTokens = 3 // a step or a disk, and the two pegs
	isStrayNumber := len(moves) == 1 && l.pegs.numeric() && len(l.rows) > 1
	wasOneToken := func(rt route) bool { return rt.span() == 1 && rt.second().Gap == "" }
	return len(l.main.model().tokens) > mostTokens || isStrayNumber || !all(moves, wasOneToken)
}

// mayBeChance reports whether a loose grammar leaves so many rows unknown that its moves may be none.
// A name too many is better refused as such, while the moves are the greater part.
func (l *learner) mayBeChance(s survey) bool {
	hasStranger := s.firstUnknown != nil && s.firstUnknown.Cause == Stranger && s.unknown <= s.moves
	return l.isLoose() && s.areMany(s.unknown) && !hasStranger
}

// unknownMayBeMoves reports whether the unknown rows, and not those that were taken for moves, may be the moves.
func (l *learner) unknownMayBeMoves(s survey) bool {
	if s.firstUnknown == nil || !s.areMany(s.unknown) {
		return false
	}
	return l.isLoose() || s.hasFewMoves() || s.areMany(s.unknownBeforeLastMove)
}

// mayBeBackwards reports whether unknown words join the pegs, and the list is right only if the target comes first.
func (l *learner) mayBeBackwards(moves []route) bool {
	model := l.main.model()
	hasWordsBetween := slices.ContainsFunc(model.tokensBetween(), token.IsWord)
	return model.isBare() && hasWordsBetween && l.solves(reversed(moves))
}
