package dialect

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/puzzle"
)

const (
	usualPegs = 3
	mostPegs  = 4
)

// pegs are a list's names for the pegs. Once arranged they are in order from the
// left, and one that the list never names has no key.
type pegs []token

func (p pegs) index(t token) int { return indexOfKey(p, t) }

func (p pegs) has(t token) bool { return p.index(t) >= 0 }

// mayName reports whether a token names a peg, or could name one that no move does.
func (p pegs) mayName(t token) bool {
	hasUnnamed := slices.ContainsFunc(p, isMissing)
	isOfSameSort := t.Is(wording.PegWord) == wording.HasRole(p, wording.PegWord)
	return p.has(t) || hasUnnamed && isOfSameSort
}

// mentions returns the places of the tokens that name a peg. An article, as in "a number" or
// "o disco", does not name a peg whose letter is a capital.
func (p pegs) mentions(tokens []token) []int {
	places := make([]int, 0, 2*mostPegs) // room for a move and its board
	for i, t := range tokens {
		peg := p.index(t)
		if peg < 0 {
			continue
		}
		leadsWord := i+1 < len(tokens) && tokens[i+1].IsWord() && !isMarker(tokens[i+1])
		isArticle := leadsWord && isSmallLetter(t) && p[peg].HasCapital()
		if !isArticle {
			places = append(places, i)
		}
	}
	return places
}

func isSmallLetter(t token) bool { return t.Kind == wording.Letter && !t.HasCapital() }

func (p pegs) numeric() bool { return p[0].IsNumber() }

func (p pegs) inAnySeries() bool { return p.inSeries(usualPegs) != nil || p.inSeries(mostPegs) != nil }

// familiar reports whether the names are usual ones for pegs: letters, a series such as I, II, III, or words such as "left".
func (p pegs) familiar() bool {
	isLetter := func(t token) bool { return t.Kind == wording.Letter }
	// "from" and "to" are names only in a whole set, with "via".
	isPegWord := func(t token) bool { return t.Is(wording.PegWord) && (len(p) == usualPegs || !isMarker(t)) }
	return all(p, isLetter) || p.inAnySeries() || all(p, isPegWord)
}

// arranged returns count names from left to right, and whether the names told that
// order. If not, they begin with the first move's source.
func (p pegs) arranged(count int, source token) (arranged pegs, natural bool) {
	if placed := p.inSeries(count); placed != nil {
		return placed, true
	}
	if placed := p.bySide(count); placed != nil {
		return placed, true
	}
	sorted := slices.Clone(p)
	slices.SortFunc(sorted, func(a, b token) int { return cmp.Compare(a.Key, b.Key) })
	if len(p) == count && sorted.countUp() {
		return sorted, true
	}
	i := sorted.index(source)
	return slices.Concat(pegs{sorted[i]}, sorted[:i], sorted[i+1:], p.unnamed(count-len(p))), false
}

// unnamed returns so many pegs that the list never names.
func (p pegs) unnamed(count int) pegs {
	return slices.Repeat(pegs{{Text: "?", Kind: p[0].Kind}}, count)
}

// bySide places names such as "left" or "target" by their meaning, and returns nil if it cannot.
// In a whole set, one name may mean nothing, since only one place is left for it.
func (p pegs) bySide(count int) pegs {
	placeOf := map[wording.Side]int{wording.Left: 0, wording.Middle: 1, wording.Right: count - 1}
	placed := p.unnamed(count)
	var rest pegs
	for _, name := range p {
		if place, ok := placeOf[name.Side()]; ok && isMissing(placed[place]) {
			placed[place] = name
		} else {
			rest = append(rest, name)
		}
	}
	switch {
	case len(rest) == 0:
		return placed
	case len(rest) == 1 && len(p) == count:
		placed[slices.IndexFunc(placed, isMissing)] = rest[0]
		return placed
	}
	return nil
}

// countUp reports whether sorted names differ only in a last character that counts: pega, pegb, pegc.
func (p pegs) countUp() bool {
	first := p[0].Key
	stem, ending := first[:len(first)-1], rune(first[len(first)-1])
	return lastOf(p).Key == stem+string(ending+rune(len(p)-1))
}

// series are the well-known names of pegs, from the left. They are never changed.
var series = [][]string{
	{"1", "2", "3", "4"}, {"0", "1", "2", "3"}, {"A", "B", "C", "D"}, {"X", "Y", "Z"}, {"W", "X", "Y", "Z"}, {"P", "Q", "R", "S"},
	{"I", "II", "III", "IV"}, {"А", "Б", "В", "Г"}, {"А", "В", "С"}, {"Α", "Β", "Γ", "Δ"}, {"L", "M", "R"}, {"L", "C", "R"},
	{"S", "A", "D"}, {"S", "A", "T"}, {"S", "T", "D"}, {"S", "H", "D"}, {"S", "I", "D"}, {"S", "T", "E"}, {"S", "M", "E"}, {"O", "A", "D"},
}

// inSeries places the names in the first well-known series of count names that holds them all, or returns nil.
// The series gives the names that the list lacks.
func (p pegs) inSeries(count int) (placed pegs) {
	for _, list := range series {
		if len(list) < count {
			continue
		}
		placeOf := func(name token) int {
			return slices.IndexFunc(list[:count], func(text string) bool { return strings.EqualFold(name.Key, text) })
		}
		if slices.ContainsFunc(p, func(name token) bool { return placeOf(name) < 0 }) {
			continue
		}
		for _, text := range list[:count] {
			placed = append(placed, p.nameInSameStyle(text))
		}
		for _, name := range p {
			placed[placeOf(name)] = name
		}
		return placed
	}
	return nil
}

// nameInSameStyle makes a token of a name from a series, in small letters if the list's own names have any.
func (p pegs) nameInSameStyle(text string) token {
	name := token{Text: text, Key: text, Kind: p[0].Kind}
	if p[0].Text != strings.ToUpper(p[0].Text) {
		name.Text = strings.ToLower(text)
	}
	return name
}

// Pegs are an output's names for the pegs.
type Pegs struct {
	names   pegs
	Ordered bool // the names tell which peg is on the left
	rules   puzzle.Rules
}

// Pegs returns the names that the moves use.
func (r *Reader) Pegs() Pegs { return Pegs{names: r.pegs, Ordered: r.ordered, rules: r.rules} }

// LabelledPegs arranges the labels that boards give the pegs. If they have no natural order, it is that given.
func LabelledPegs(labels []string, rules puzzle.Rules) Pegs {
	var given pegs
	for _, label := range labels {
		given = append(given, wording.NewToken("", label))
	}
	if arranged, natural := given.arranged(len(labels), given[0]); natural && all(given, arranged.has) {
		return Pegs{names: arranged, Ordered: true, rules: rules}
	}
	return Pegs{names: given, Ordered: true, rules: rules}
}

// Names returns the names from the left.
func (p Pegs) Names() []string { return excerptsOf(p.names) }

// Find finds a peg by the output's own name for it, or else by its letter.
func (p Pegs) Find(name string) (puzzle.Peg, bool) {
	whole := wording.NewToken("", name)
	wholeAndParts := wording.Split([]token{whole}, wording.Normal(name)) // "Post 3" is the peg 3
	for _, t := range wholeAndParts {
		if i := p.names.index(t); i >= 0 && !isMissing(t) {
			return puzzle.Peg(i), true
		}
	}
	peg, err := p.rules.ParsePeg(name)
	return peg, err == nil && (peg == puzzle.A || p.Ordered)
}

func (p pegs) move(rt route, disk int) puzzle.Move {
	return puzzle.Move{Disk: disk, From: puzzle.Peg(p.index(rt.source())), To: puzzle.Peg(p.index(rt.target()))}
}
