package dialect

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/i18n"
)

// matchRouteless is match for a row without two pegs. It tells noise from a move that has lost one.
func (g *grammar) matchRouteless(r *row) meaning {
	marks := g.foreignMarks(r)
	switch {
	case r.isOverflow():
		return meaning{class: Overflow}
	case r.isCrash():
		return meaning{class: Crash}
	case marks.AtLeast(wording.CallMark):
		return meaning{class: Call}
	}
	mentions := g.pegs.mentions(r.tokens)
	isHeading := marks != 0 && !r.hasRole(wording.VoidWord) || r.isCount()
	if !isHeading {
		if damage, ok := g.damageIn(r, mentions); ok {
			return damage
		}
	}
	return g.matchNames(r, mentions)
}

// damageIn says what is wrong with a row, if it is a move that has lost a peg.
func (g *grammar) damageIn(r *row, mentions []int) (meaning, bool) {
	if name := g.stranger(r, mentions); name != "" {
		return meaning{class: Unknown, cause: Stranger, name: name}, true
	}
	if !slices.ContainsFunc(g.models, func(model route) bool { return g.sharesWording(r, model) }) {
		return meaning{}, false
	}
	if name := r.placeholder(); name != "" {
		return meaning{class: Unknown, cause: Placeholder, name: name}, true
	}
	return meaning{class: Unknown, cause: Damaged}, true
}

// matchNames classes a row by how much of it is the pegs' names.
func (g *grammar) matchNames(r *row, mentions []int) meaning {
	hasOnlyNames := len(mentions) > 0 && g.hasOnlyNames(r)
	areMovesBare := g.models[0].isBare()
	mayBePile := g.hasBarePiles || r.drawsPiles()
	isPairsOfPegs := hasOnlyNames && len(mentions) == len(r.tokens) && len(mentions)%2 == 0 // "1 3 1 2"
	switch {
	case isPairsOfPegs && areMovesBare && !r.drawsPiles():
		return meaning{class: Unknown, cause: Crowded}
	case hasOnlyNames && (areMovesBare || !mayBePile):
		return meaning{class: fragment}
	case len(mentions) > 1 && (hasOnlyNames || !g.pegs.numeric()):
		return meaning{class: Board}
	}
	return meaning{class: Prose}
}

// hasOnlyNames reports whether each token is a peg's name, or a letter or a number as the names are.
func (g *grammar) hasOnlyNames(r *row) bool {
	return all(r.tokens, func(t token) bool { return g.pegs.has(t) || t.Kind == g.pegs[0].Kind && !t.IsWord() })
}

// drawsPiles tells "A -> [3, 2]" from a move.
func (r *row) drawsPiles() bool { return strings.Contains(r.text, "[") }

// isCount reports whether a row is a number of disks and the moves that they take, such as "3 7".
func (r *row) isCount() bool {
	const mostDisks = 31 // so that the moves fit any int
	if len(r.tokens) != 2 {
		return false
	}
	disks := r.tokens[0].Value()
	return disks > 0 && disks <= mostDisks && strings.TrimSpace(r.text) == fmt.Sprintf("%d %d", disks, 1<<disks-1)
}

// foreignMarks returns the marks that a row has from words which the moves lack.
func (g *grammar) foreignMarks(r *row) (marks wording.Marks) {
	for i, t := range r.tokens {
		if mark := wording.MarkAt(r.tokens, i); mark != 0 && !g.movesHave(t) {
			marks |= mark
		}
	}
	return marks
}

func (g *grammar) movesHave(word token) bool {
	return slices.ContainsFunc(g.models, func(model route) bool { return indexOfKey(model.tokens, word) >= 0 })
}

// stranger returns a name that a row joins to a peg as a move would, such as the D of "from A to D", or "".
func (g *grammar) stranger(r *row, mentions []int) string {
	model := g.models[0]
	isLikeMove := r.hasRole(wording.Marker) || r.linesUp(model)
	isBoard := r.drawsPiles() && !model.drawsPiles()
	if !isLikeMove || isBoard {
		return ""
	}
	for _, rt := range r.pairs() {
		pegAt, other := rt.peg1, rt.second()
		if g.pegs.has(other) {
			pegAt, other = rt.peg2, rt.first()
		}
		isStrange := !g.pegs.has(other) && other.Kind == r.tokens[pegAt].Kind && !isMarker(other)
		if slices.Contains(mentions, pegAt) && isStrange && g.joinsAsMove(rt) {
			return i18n.Excerpt(other.Text)
		}
	}
	return ""
}

// joinsAsMove reports whether a route has the moves' own link, or one that is clear in any list.
func (g *grammar) joinsAsMove(rt route) bool {
	if rt.asks() || rt.takesDiskForPeg() {
		return false
	}
	isJustTo := rt.isJoined() && rt.span() == 2 && !rt.reversed // "A to D"
	return rt.link() == g.link || rt.isExplicit() || isJustTo
}

// isLeadingPair reports whether the pegs are a row's first two tokens, as in "A C".
func (rt route) isLeadingPair() bool { return rt.peg2 == 1 }

// sharesWording reports whether a row that lacks a move's two pegs has the rest of it.
func (g *grammar) sharesWording(r *row, model route) bool {
	hasPegAndVoid := r.hasRole(wording.VoidWord) && slices.ContainsFunc(r.tokens, g.pegs.has) // "A None"
	switch {
	case hasPegAndVoid && !strings.ContainsAny(r.text, ":["): // a board may show an empty peg as "A: None"
		return len(r.tokens) <= len(model.tokens)
	case r.isOnlyLinkOf(model):
		return true
	case !r.linesUp(model):
		return g.resembles(r, model)
	case len(r.tokens) == 1:
		return model.isLeadingPair() && g.isHalfOfPair(r, model)
	case model.isLeadingPair(): // any two tokens line up with "A C": so do "Case 1" and "All done"
		beginsWithName := len(r.tokens) > 2 && slices.ContainsFunc(r.tokens[:2], g.pegs.mayName)
		return g.hasOnlyNames(r) || r.tokens[0].Is(wording.VoidWord) || beginsWithName
	case len(r.tokens) > 2:
		return true
	}
	namesPeg := g.hasOnlyNames(r) || model.peg1 == 1 && g.pegs.mayName(r.tokens[1]) // "Move A", of "Move A C"
	return namesPeg || r.hasRole(wording.Marker|wording.VoidWord)
}

// isOnlyLinkOf reports whether a row is the "to" of "A to C", and has lost both pegs.
func (r *row) isOnlyLinkOf(model route) bool {
	if len(r.tokens) != 1 || model.peg2 != 2 {
		return false
	}
	link := model.tokens[1]
	return strings.TrimSpace(r.text) == strings.TrimSpace(link.Gap+link.Text)
}

// isHalfOfPair reports whether a row of one token is what is left of a move such as "1 3".
func (g *grammar) isHalfOfPair(r *row, model route) bool {
	if slices.Contains(g.counts, r.text) {
		return false
	}
	t := r.tokens[0]
	keepsDash := g.link.text == "-" && strings.HasPrefix(t.Key, "-") // "-3" is half of "1-3"
	// With the space for the other peg, it is half a move even if its own peg is in no other line.
	keepsSpace := len(t.Key) == 1 && t.Kind == g.pegs[0].Kind && r.hasSpaceForPeg(model)
	return keepsDash || keepsSpace || g.pegs.mayName(t)
}

// hasSpaceForPeg reports whether a space follows a row's first token, though none ends a move.
func (r *row) hasSpaceForPeg(move route) bool {
	return strings.Contains(r.gapAfter(0), " ") && !strings.Contains(move.gapAfter(move.peg2), " ")
}

// linesUp reports whether a row is a move but for its pegs, or the beginning of one.
func (r *row) linesUp(model route) bool {
	for i, t := range upTo(r.tokens, model.peg2+1) {
		if !model.isEnd(i) && t.Masked() != model.tokens[i].Masked() {
			return false
		}
	}
	reachesFirstPeg := len(r.tokens) > model.peg1
	return reachesFirstPeg && len(r.tokens) <= len(model.tokens) && r.drawsPiles() == model.drawsPiles()
}

// resembles reports whether a row has over half of a move's wording, in any order, and that makes up half of the row.
// One of the move's markers must be in it or, if the move has none, one of its words.
func (g *grammar) resembles(r *row, model route) bool {
	moveTokens := model.through(0)
	common := g.tokensInCommon(moveTokens, r.tokens)
	anyWordTells := !model.hasRole(wording.Marker) && len(r.tokens) > 2
	isTelling := slices.ContainsFunc(common, func(t token) bool { return isMarker(t) || anyWordTells && t.IsWord() })
	sharesEnough := 2*len(common) > len(moveTokens) && 2*len(common) >= len(r.tokens)
	return isTelling && sharesEnough && r.drawsPiles() == model.drawsPiles()
}

// tokensInCommon returns the tokens of a move that each have their like among some others. Any peg is like any other.
func (g *grammar) tokensInCommon(move, others []token) (common []token) {
	unmatched := slices.Clone(others)
	for _, t := range move {
		i := slices.IndexFunc(unmatched, func(other token) bool {
			isAlike := other.Masked() == t.Masked() || g.pegs.has(other) && g.pegs.has(t)
			return isAlike && isMarker(other) == isMarker(t)
		})
		if i >= 0 {
			unmatched = slices.Delete(unmatched, i, i+1)
			common = append(common, t)
		}
	}
	return common
}
