package dialect

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
)

// classify gives each wording its class. Legality may show that a wording is a
// move's, or leave it unknown, but only its words and its place can make it noise.
func (l *learner) classify() {
	l.main.class = IsMove
	isInferred := !l.main.model().fitsPattern // the user's pattern is the only wording of moves
	if isInferred {
		l.admitPartner()
	}
	sure := l.routesOf(IsMove)
	for _, grp := range l.groupsOf(Unknown) {
		grp.class = l.noiseClass(grp, sure)
	}
	if isInferred {
		l.admitAsMoves(l.groupsOf(Unknown), sure)
	}
	l.doubtHeadings()
}

func (l *learner) groupsOf(class Class) []*group {
	return where(l.groups, func(grp *group) bool { return grp.class == class })
}

// admitPartner takes one more wording for moves, if it and the main one come from a recursion's
// two print statements. Any further wording that fits is a trace.
func (l *learner) admitPartner() {
	partners := where(l.groupsOf(Unknown), func(grp *group) bool { return l.isBaseOf(grp, l.main) || l.isBaseOf(l.main, grp) })
	if len(partners) > 0 {
		plainest := slices.MinFunc(partners, func(a, b *group) int { return cmp.Compare(a.marks, b.marks) })
		plainest.class = IsMove
	}
}

// isBaseOf reports whether two wordings are those of a recursion's base case and of
// its other move. Then each of the latter stands between two of the former, or,
// if the move is misplaced, their numbers still fit.
func (l *learner) isBaseOf(base, other *group) bool {
	differInForm := (base.marks ^ other.marks).Has(wording.AskMark | wording.ThirdMark)
	onlyBaseTellsOfTower := base.marks.Without(other.marks).Has(wording.TowerMark)
	if differInForm || onlyBaseTellsOfTower || l.echoes(base, other.routes) {
		return false
	}
	total := len(base.routes) + len(other.routes)
	numbersFit := len(base.routes) == len(other.routes)+1 && total > movesOfTwoDisks && l.isFull(total)
	return numbersFit || l.flanks(base, other)
}

// flanks reports whether each row of the other wording follows one of the base's, and is not the list's last.
func (l *learner) flanks(base, other *group) bool {
	otherIsLabel := !varies(other.routes) && len(other.routes) >= movesOfTwoDisks
	if len(base.routes) > 2*len(other.routes) || !varies(base.routes) || otherIsLabel {
		return false
	}
	both := merged(base.routes, other.routes)
	for i, rt := range both {
		followsBase := i > 0 && base.has(both[i-1])
		if !base.has(rt) && !followsBase {
			return false
		}
	}
	return l.partial || base.has(lastOf(both))
}

// doubtHeadings makes a lone heading unknown if it stands just where a move is missing, since it may be that move.
func (l *learner) doubtHeadings() {
	moves := l.routesOf(IsMove, Unknown)
	isFullWithAll := l.isFull(len(l.routesOf(IsMove, Unknown, Heading)))
	for _, grp := range l.groupsOf(Heading) {
		if len(grp.routes) > 1 || grp.model().asks() {
			continue
		}
		with := merged(grp.routes, moves)
		if l.isLegal(with) || l.isFull(len(with)) || isFullWithAll {
			grp.class = Unknown
		}
	}
}

// extraMarks returns the marks that a wording has and the main one lacks.
func (l *learner) extraMarks(grp *group) wording.Marks { return grp.marks.Without(l.main.marks) }

// admitAsMoves takes wordings that are not noise for moves, if their words vouch for them or
// the list is legal with them. Where another reading fits as well, they stay unknown.
func (l *learner) admitAsMoves(open []*group, sure []route) {
	whole := l.routesOf(IsMove, Unknown)
	isLegal := len(whole) >= movesOfTwoDisks && l.isLegal(whole)
	hasRoom := l.isFull(len(whole)) || !l.isFull(len(sure))
	trustsWords := isLegal || !l.hasRivalReading(open, sure, whole)
	for _, grp := range open {
		model := grp.model()
		isClear := model.isExplicit() || model.isJoined() && !l.pegs.numeric()
		maySumUp := model == lastOf(whole) && model.sameSource(whole[0]) // "Moved from A to C", at the end
		isPlainMove := l.extraMarks(grp) == 0 && isClear && !maySumUp
		if trustsWords && l.isWordedAsMove(grp, hasRoom) || isLegal && isPlainMove {
			grp.class = IsMove
		}
	}
}

// hasRivalReading reports whether a list makes sense without taking all its open wordings for moves.
func (l *learner) hasRivalReading(open []*group, sure, whole []route) bool {
	solvesWithout := !l.isFull(len(whole)) && l.solves(sure)
	isOneMoveTwice := len(whole) == 2 && !varies(whole)
	solvesAlone := func(grp *group) bool { return l.solves(grp.routes) }
	return solvesWithout || isOneMoveTwice || slices.ContainsFunc(open, solvesAlone)
}

// isWordedAsMove reports whether a wording is a move's by its own words, which a heading or a total
// would not share. Merely resembling the moves counts only if the list has room for more.
func (l *learner) isWordedAsMove(grp *group, hasRoom bool) bool {
	model := grp.model()
	main := l.main.model()
	switch {
	case grp.text == l.main.text:
		return true
	case slices.ContainsFunc(l.groups, func(usual *group) bool { return l.followsPrompt(grp, usual) }):
		return true
	case model.clarity < main.clarity:
		return model.isWordless() && main.isWordless()
	case model.hasMarkedDisk(), model.hasRole(wording.BaseWord):
		return true
	case l.extraMarks(grp) != 0:
		return false
	}
	return model.isWordless() || hasRoom && l.resembles(model.row, main)
}

// followsPrompt reports whether a wording is a usual one after a prompt that the lexer did not know, as in "Size please Move A to C".
func (l *learner) followsPrompt(grp, usual *group) bool {
	model := grp.model()
	promptLength := model.peg1 - usual.model().peg1
	comesOnceBefore := len(grp.routes) == 1 && model.index < usual.routes[0].index
	if !comesOnceBefore || promptLength <= 0 || !strings.HasSuffix(grp.text, usual.text) {
		return false
	}
	// A prompt with a call's words, such as "Hanoi size:", is one only where a move is missing.
	if grp.marks.Without(usual.marks).AtLeast(wording.AskMark) && !l.suppliesMissingMove(grp, usual) {
		return false
	}
	prompt := model.tokens[:promptLength]
	isTelling := usual.model().isWorded() || wording.HasRole(prompt, wording.PromptWord|wording.PluralWord)
	if wording.MarksOf(prompt) == 0 {
		return isTelling || !l.isFull(len(usual.routes))
	}
	endsInPunctuation := strings.TrimSpace(model.tokens[promptLength].Gap) != ""
	return isTelling && endsInPunctuation
}

// suppliesMissingMove reports whether the one row of a wording makes the rows of another a full list, or a legal one.
func (l *learner) suppliesMissingMove(grp, usual *group) bool {
	with := merged(grp.routes, usual.routes)
	return l.isFull(len(with)) || l.isLegal(with) && !l.isLegal(usual.routes)
}
