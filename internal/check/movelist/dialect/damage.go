package dialect

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/i18n"
)

// matchRouteless tells noise from a move that has lost a peg.
func (g *grammar) matchRouteless(r *row) meaning {
	mentions := g.pegs.mentions(r.tokens)
	marks := g.foreignMarks(r)
	onlyNames := len(mentions) > 0 && g.onlyNames(r)
	bareMoves := g.models[0].clarity == wording.Bare
	switch {
	case wording.HasRole(r.tokens, wording.CrashWord) && wording.TellsOfOverflow(r.text):
		return meaning{class: Overflow}
	case wording.HasRole(r.tokens, wording.CrashWord):
		return meaning{class: Crash}
	case marks >= wording.CallMark:
		return meaning{class: Call}
	case marks != 0 && !wording.HasRole(r.tokens, wording.VoidWord), r.isCount():
	case g.stranger(r, mentions) != "":
		return meaning{odd: Stranger, name: g.stranger(r, mentions)}
	case !slices.ContainsFunc(g.models, func(model route) bool { return g.sharesWording(r, model) }):
	case len(wording.Placeholders(r.text)) > 0:
		return meaning{odd: Placeholder, name: i18n.Excerpt(wording.Placeholders(r.text)[0])}
	default:
		return meaning{odd: Damaged}
	}
	switch {
	case onlyNames && bareMoves && len(mentions) == len(r.tokens) && len(mentions)%2 == 0 && !r.drawsPiles():
		return meaning{odd: Crowded}
	case onlyNames && (bareMoves || !g.piles && !r.drawsPiles()):
		return meaning{class: fragment}
	case len(mentions) > 1 && (onlyNames || !g.pegs.numeric()):
		return meaning{class: Board}
	}
	return meaning{class: Prose}
}

func (g *grammar) onlyNames(r *row) bool {
	return all(r.tokens, func(t token) bool { return g.pegs.has(t) || t.Kind == g.pegs[0].Kind && !t.IsWord() })
}

// drawsPiles tells "A -> [3, 2]" from a move.
func (r *row) drawsPiles() bool { return strings.Contains(r.text, "[") }

// isCount reports whether a row is a number of disks and the moves that they take.
func (r *row) isCount() bool {
	if len(r.tokens) != 2 {
		return false
	}
	disks := r.tokens[0].Value()
	return disks > 0 && disks < 32 && strings.TrimSpace(r.text) == fmt.Sprint(disks, 1<<disks-1)
}

// foreignMarks returns the marks that a row has from words which the moves lack.
func (g *grammar) foreignMarks(r *row) (m wording.Marks) {
	for k, t := range r.tokens {
		mark := wording.MarkAt(r.tokens, k)
		if mark != 0 && !slices.ContainsFunc(g.models, func(model route) bool { return pegs(model.tokens).has(t) }) {
			m |= mark
		}
	}
	return m
}

// stranger returns a name that a row joins to a peg as a move would, or "".
func (g *grammar) stranger(r *row, mentions []int) string {
	model := g.models[0]
	if !wording.HasRole(r.tokens, wording.Marker) && !r.linesUp(model) || r.drawsPiles() && !model.drawsPiles() {
		return ""
	}
	for _, rt := range r.pairs() {
		peg, other := rt.peg1, r.tokens[rt.peg2]
		if g.pegs.has(other) {
			peg = rt.peg2
			other = r.tokens[rt.peg1]
		}
		isStrange := !g.pegs.has(other) && other.Kind == r.tokens[peg].Kind && !other.Is(wording.Marker)
		isJoined := rt.link() == g.link || rt.clarity > wording.Bare && (rt.isExplicit() || rt.peg2 == rt.peg1+2 && !rt.reversed)
		if slices.Contains(mentions, peg) && isStrange && isJoined && !rt.asks() && !rt.takesDiskForPeg() {
			return i18n.Excerpt(other.Text)
		}
	}
	return ""
}

// sharesWording reports whether a row that lacks a move's two pegs has the rest of it.
func (g *grammar) sharesWording(r *row, model route) bool {
	switch {
	case wording.HasRole(r.tokens, wording.VoidWord) && slices.ContainsFunc(r.tokens, g.pegs.has) && !strings.ContainsAny(r.text, ":["):
		return len(r.tokens) <= len(model.tokens)
	case len(r.tokens) == 1 && model.peg2 == 2 && strings.TrimSpace(r.text) == strings.TrimSpace(model.tokens[1].Gap+model.tokens[1].Text):
		return true // it has lost both
	case !r.linesUp(model):
		return g.resembles(r, model)
	case len(r.tokens) == 1:
		dashed := g.link.text == "-" && r.tokens[0].Key[0] == '-'                                              // "-3" is half of "1-3"
		halfPair := len(r.tokens[0].Key) == 1 && r.tokens[0].Kind == g.pegs[0].Kind && r.hasSpaceForPeg(model) // its peg may be in no other line
		return model.peg2 == 1 && (dashed || halfPair || g.pegs.mayName(r.tokens[0])) && !slices.Contains(g.counts, r.text)
	}
	// Lining up in two words says little: so do "Case 1" and "All done".
	if model.peg2 == 1 {
		return g.onlyNames(r) || r.tokens[0].Is(wording.VoidWord) || len(r.tokens) > 2 && slices.ContainsFunc(r.tokens[:2], g.pegs.mayName)
	}
	namesPeg := g.onlyNames(r) || model.peg1 == 1 && g.pegs.mayName(r.tokens[1])
	return len(r.tokens) > 2 || namesPeg || wording.HasRole(r.tokens, wording.Marker|wording.VoidWord)
}

// hasSpaceForPeg reports whether a space follows a row's first token, though none ends a move.
func (r *row) hasSpaceForPeg(move route) bool {
	return strings.Contains(r.gapAfter(0), " ") && !strings.Contains(move.gapAfter(move.peg2), " ")
}

// linesUp reports whether a row is a move but for its pegs, or the beginning of one.
func (r *row) linesUp(model route) bool {
	for k, t := range r.tokens[:min(len(r.tokens), model.peg2+1)] {
		if k != model.peg1 && k != model.peg2 && t.Masked() != model.tokens[k].Masked() {
			return false
		}
	}
	return len(r.tokens) > model.peg1 && len(r.tokens) <= len(model.tokens) && r.drawsPiles() == model.drawsPiles()
}

// resembles reports whether a row has most of a move's wording, one of its markers included, and not much else.
func (g *grammar) resembles(r *row, model route) bool {
	own := slices.Clone(r.tokens)
	common := 0
	telling := false
	for _, t := range model.tokens[:model.peg2+1] {
		alike := func(o token) bool {
			return (o.Masked() == t.Masked() || g.pegs.has(o) && g.pegs.has(t)) && o.Is(wording.Marker) == t.Is(wording.Marker)
		}
		if at := slices.IndexFunc(own, alike); at >= 0 {
			own = slices.Delete(own, at, at+1)
			common++
			telling = telling || t.Is(wording.Marker) || t.IsWord() && len(r.tokens) > 2 && !wording.HasRole(model.tokens, wording.Marker)
		}
	}
	return telling && common*2 > model.peg2+1 && common*2 >= len(r.tokens) && r.drawsPiles() == model.drawsPiles()
}
