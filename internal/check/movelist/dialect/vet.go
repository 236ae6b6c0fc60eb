package dialect

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/check/wording"
)

// vet matches the sample against the grammar, and refuses one whose moves could as
// well be something else. A solution vouches for itself; a list with a bug must be plain from its shape.
func (l *learner) vet(moves []route) (f fit, err error) {
	var odd *Refusal
	fragments := 0
	among := 0
	prose := []*row{}
	crashed := false
	for _, r := range l.rows {
		switch m := l.match(r); m.class {
		case IsMove:
			if f.moves > 0 {
				f.unknown += fragments
			}
			f.moves++
			fragments = 0
			among = f.unknown
		case fragment:
			fragments++
		case Crash, Overflow:
			crashed = f.moves > 1 // a traceback's lines are no rivals to the moves before it
		case Prose:
			if !crashed {
				prose = append(prose, r)
			}
		case Unknown:
			f.crowded = f.crowded || m.odd == Crowded
			f.unknown++
			odd = cmp.Or(odd, l.refusal(m, r.quoted()))
		}
	}
	model := l.main.model()
	few := f.moves < 3
	cut := l.grammar.cut != cut{at: byLine} || l.grammar.lexer.splitsPairs
	loose := cut || model.clarity == wording.Bare
	unsure := few || !model.isExplicit()
	switch {
	case l.beginsWithCount(moves):
		return f, &Refusal{Cause: Ambiguous, Line: moves[0].quoted()}
	case l.isFull(f.moves+1) && l.followsHalfMove(moves[0], prose):
		return f, &Refusal{Cause: Damaged, Line: l.rows[moves[0].index-1].quoted()}
	case model.fitsPattern, l.solves(moves) && f.unknown < f.moves:
		return f, nil
	case l.mayBePrompts(moves):
		return f, l.noMoves()
	case (unsure || len(namesAt(moves, len(l.pegs))) < len(l.pegs)) && slices.ContainsFunc(prose, l.joinsTwoNames),
		few && slices.ContainsFunc(prose, l.hasPegPair),
		loose && len(prose) > 2*f.moves+4:
		return f, l.noMoves()
	case l.mayBeCalls(moves, unsure) && l.noMoves().Cause == NoMoves:
		return f, &Refusal{Cause: OnlyCalls, Line: moves[0].quoted()}
	case l.mayBeCalls(moves, unsure), l.mayBeBoards(moves), cut && l.needlesslyCut(moves):
		return f, l.noMoves()
	case loose && f.unknown*3 > f.moves && (odd == nil || odd.Cause != Stranger || f.unknown > f.moves):
		return f, l.noMoves()
	case odd != nil && f.unknown*3 > f.moves && (loose || few || among*3 > f.moves): // they, and not these, may be the moves
		return f, odd
	case l.mayBeBackwards(moves):
		return f, &Refusal{Cause: Ambiguous, Line: moves[0].quoted()}
	}
	return f, nil
}

// beginsWithCount reports whether the first move, such as "2 3" or "31", may instead count the others.
func (l *learner) beginsWithCount(moves []route) bool {
	fields := strings.Fields(moves[0].text)
	return fields[len(fields)-1] == strconv.Itoa(len(moves)-1) && (l.grammar.lexer.splitsPairs || moves[0].isCount())
}

// followsHalfMove reports whether the row before a bare move may be a prompt and half of another.
func (l *learner) followsHalfMove(move route, prose []*row) bool {
	return move.peg2 == 1 && slices.ContainsFunc(prose, func(r *row) bool {
		return r.index == move.index-1 && l.pegs.has(r.tokens[len(r.tokens)-1])
	})
}

// joinsTwoNames reports whether a row of prose joins two names, and so could as well be a move.
func (g *grammar) joinsTwoNames(r *row) bool {
	return g.foreignMarks(r) == 0 && slices.ContainsFunc(r.pairs(), func(rt route) bool {
		isJoined := rt.isExplicit() || rt.clarity == wording.Joined && rt.ends().familiar()
		return isJoined && rt.tokens[rt.peg1].Kind == rt.tokens[rt.peg2].Kind && !rt.asks()
	})
}

// hasPegPair reports whether a row of prose has a pair of names that could be pegs.
func (g *grammar) hasPegPair(r *row) bool {
	mentions := g.pegs.mentions(r.tokens)
	return slices.ContainsFunc(r.pairs(), func(rt route) bool {
		ours := slices.Contains(mentions, rt.peg1) || slices.Contains(mentions, rt.peg2) || g.pegs.numeric() && rt.inColumns()
		return ours && rt.ends().familiar() && !rt.asks() && rt.marks() < wording.CallMark
	})
}

// mayBeCalls reports whether the moves have a call's or a heading's words, and nothing to outweigh them.
func (l *learner) mayBeCalls(moves []route, unsure bool) bool {
	model := l.main.model()
	marks := l.main.marks
	isHeading := marks&wording.HeadingMark != 0 && !wording.HasRole(model.tokens, wording.PromptWord|wording.PluralWord|wording.DiskWord)
	marked := marks >= wording.CallMark || isHeading
	movesTower := marks >= wording.TowerMark && !pegs(moves[0].tokens[:moves[0].peg1]).has(token{Key: "1"})
	return marked && model.markedDisk() < 0 && (unsure || movesTower)
}

// mayBePrompts reports whether the moves are one question over again, such as a game's "From (A, B, C): To (A, B, C):".
func (l *learner) mayBePrompts(moves []route) bool {
	model := l.main.model()
	asks := false
	for k := model.peg2; k < len(model.tokens); k++ {
		isAnswered := k+1 < len(model.tokens) && model.tokens[k+1].IsNumber()
		asks = asks || !isAnswered && strings.ContainsAny(model.gapAfter(k), ":?")
	}
	return asks && !varies(moves)
}

// mayBeBoards reports whether the moves look like labels, or like the columns of a board.
func (l *learner) mayBeBoards(moves []route) bool {
	model := l.main.model()
	repeats := count(moves, func(m route) bool { return m.tokens[m.peg1].Key == m.tokens[m.peg2].Key })
	switch {
	case len(moves) == 1 && (model.asks() || !model.isExplicit() && !l.pegs.numeric() && len(l.pegs.mentions(model.tokens)) > 2):
		return true
	case model.clarity > wording.Bare:
		return false
	case model.inColumns() && len(model.tokens) > 2 && repeats*5 > len(moves):
		return true
	case model.inColumns() && len(model.tokens) > 2 && len(moves) < 3 && len(l.rows) > len(moves) && !model.isWorded():
		return true
	}
	isLabel := !varies(moves) && (len(model.tokens) > 4 || len(moves)*2 < len(l.rows))
	return isLabel || l.main.marks&wording.ThirdMark != 0 || repeats*2 >= len(moves)
}

// mayBeBackwards reports whether unknown words join the pegs, and the list is right only if the target comes first.
func (l *learner) mayBeBackwards(moves []route) bool {
	model := l.main.model()
	hasWordsBetween := slices.ContainsFunc(model.tokens[model.peg1+1:model.peg2], token.IsWord)
	return model.clarity == wording.Bare && hasWordsBetween && l.solves(reversed(moves))
}

// needlesslyCut reports whether the moves are mere pieces of lines that were cut up.
func (l *learner) needlesslyCut(moves []route) bool {
	model := l.main.model()
	lines := moves[len(moves)-1].line - moves[0].line + 1
	switch {
	case len(moves) < 7 && (len(l.models) > 1 || !namesAt(moves, len(l.pegs)).familiar() && !model.isExplicit()):
		return true
	case len(moves) < 3 && len(l.rows) > 2*len(moves)+1:
		return true
	case l.grammar.lexer.splitsPairs:
		return len(model.tokens) > 3 || len(moves) == 1 && l.pegs.numeric() && len(l.rows) > 1 ||
			!all(moves, func(m route) bool { return m.peg2 == m.peg1+1 && m.tokens[m.peg2].Gap == "" })
	}
	return lines >= len(moves) && slices.ContainsFunc(moves, func(m route) bool { return !strings.Contains(m.text, "\n") })
}
