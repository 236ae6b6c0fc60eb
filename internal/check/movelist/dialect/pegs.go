package dialect

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// pegs are a list's names for the pegs. Once arranged they are in order from the
// left, and one that the list never names has no key.
type pegs []token

func (p pegs) index(t token) int {
	for i := range p {
		if p[i].Key == t.Key {
			return i
		}
	}
	return -1
}

func (p pegs) has(t token) bool { return p.index(t) >= 0 }

// mayName reports whether a token names a peg, or could name one that no move does.
func (p pegs) mayName(t token) bool {
	return p.has(t) || p.has(token{}) && t.Is(wording.PegWord) == wording.HasRole(p, wording.PegWord)
}

// mentions returns the places of the tokens that name a peg. An article, as in "a number" or
// "o disco", does not name a peg whose letter is a capital.
func (p pegs) mentions(tokens []token) []int {
	places := make([]int, 0, 8)
	for k := range tokens {
		i := p.index(tokens[k])
		if i < 0 {
			continue
		}
		leadsWord := k+1 < len(tokens) && tokens[k+1].IsWord() && !tokens[k+1].Is(wording.Marker)
		isArticle := leadsWord && tokens[k].Kind == wording.Letter && !tokens[k].HasCapital() && p[i].HasCapital()
		if !isArticle {
			places = append(places, k)
		}
	}
	return places
}

func (p pegs) numeric() bool { return p[0].IsNumber() }

func (p pegs) inAnySeries() bool { return p.inSeries(3) != nil || p.inSeries(4) != nil }

// familiar reports whether the names are usual ones for pegs.
func (p pegs) familiar() bool {
	return all(p, func(t token) bool { return t.Kind == wording.Letter }) || p.inAnySeries() ||
		all(p, func(t token) bool { return t.Is(wording.PegWord) && (len(p) == 3 || !t.Is(wording.Marker)) })
}

// arranged returns count names from left to right, and whether the names told that
// order. If not, they begin with the first move's source.
func (p pegs) arranged(count int, source token) (arranged pegs, natural bool) {
	if placed := p.inSeries(count); placed != nil {
		return placed, true
	}
	unnamed := token{Text: "?", Kind: p[0].Kind}
	placed := slices.Repeat(pegs{unnamed}, count)
	spare := pegs{}
	for _, name := range p {
		if i := int(name.Side()) - int(wording.Left); i >= 0 && placed[i*(count-1)/2].Key == "" {
			placed[i*(count-1)/2] = name
		} else {
			spare = append(spare, name)
		}
	}
	if len(spare) == 1 && len(p) == count {
		placed[placed.index(unnamed)] = spare[0]
		spare = nil
	}
	if len(spare) == 0 {
		return placed, true
	}
	// What is left may differ only in a last character that counts: pega, pegb, pegc.
	sorted := pegs(slices.SortedFunc(slices.Values(p), func(a, b token) int { return cmp.Compare(a.Key, b.Key) }))
	low := sorted[0].Key
	high := sorted[len(p)-1].Key
	if len(p) == count && low[:len(low)-1]+string(rune(int(low[len(low)-1])+count-1)) == high {
		return sorted, true
	}
	i := sorted.index(source)
	return slices.Concat(sorted[i:i+1], sorted[:i], sorted[i+1:], slices.Repeat(pegs{unnamed}, count-len(p))), false
}

// series are the well-known names of pegs, from the left. They are never changed.
var series = [][]string{
	{"1", "2", "3", "4"}, {"0", "1", "2", "3"}, {"A", "B", "C", "D"}, {"X", "Y", "Z"}, {"W", "X", "Y", "Z"}, {"P", "Q", "R", "S"},
	{"I", "II", "III", "IV"}, {"А", "Б", "В", "Г"}, {"А", "В", "С"}, {"Α", "Β", "Γ", "Δ"}, {"L", "M", "R"}, {"L", "C", "R"},
	{"S", "A", "D"}, {"S", "A", "T"}, {"S", "T", "D"}, {"S", "H", "D"}, {"S", "I", "D"}, {"S", "T", "E"}, {"S", "M", "E"}, {"O", "A", "D"},
}

// inSeries places the names in the first well-known series of count names that holds them all.
func (p pegs) inSeries(count int) (placed pegs) {
	for _, list := range series {
		place := func(name token) int {
			return slices.IndexFunc(list[:count], func(text string) bool { return strings.EqualFold(name.Key, text) })
		}
		if len(list) < count || slices.ContainsFunc(p, func(name token) bool { return place(name) < 0 }) {
			continue
		}
		for _, text := range list[:count] {
			unnamed := token{Text: text, Key: text, Kind: p[0].Kind}
			if p[0].Text != strings.ToUpper(p[0].Text) {
				unnamed.Text = strings.ToLower(text)
			}
			placed = append(placed, unnamed)
		}
		for _, name := range p {
			placed[place(name)] = name
		}
		return placed
	}
	return nil
}

func (p pegs) names() (names []string) {
	for _, name := range p {
		names = append(names, i18n.Excerpt(name.Text))
	}
	return names
}

// Pegs are an output's names for the pegs.
type Pegs struct {
	names   pegs
	Ordered bool // the names tell which peg is on the left
	rules   puzzle.Rules
}

// Pegs returns the names that the moves use.
func (r *Reader) Pegs() Pegs { return Pegs{r.pegs, r.ordered, r.rules} }

// LabelledPegs arranges the labels that boards give the pegs. If they have no natural order, it is that given.
func LabelledPegs(labels []string, rules puzzle.Rules) Pegs {
	var given pegs
	for _, label := range labels {
		given = append(given, wording.NewToken("", label))
	}
	if arranged, natural := given.arranged(len(labels), given[0]); natural && all(given, arranged.has) {
		return Pegs{arranged, true, rules}
	}
	return Pegs{given, true, rules}
}

// Names returns the names from the left.
func (p Pegs) Names() []string { return p.names.names() }

// Find finds a peg by the output's own name for it, or else by its letter.
func (p Pegs) Find(name string) (puzzle.Peg, bool) {
	for _, t := range wording.Split([]token{wording.NewToken("", name)}, wording.Normal(name)) { // "Post 3" is the peg 3
		if i := p.names.index(t); i >= 0 && t.Key != "" {
			return puzzle.Peg(i), true
		}
	}
	peg, err := p.rules.ParsePeg(name)
	return peg, err == nil && (peg == puzzle.A || p.Ordered)
}

func (p pegs) move(rt route, disk int) puzzle.Move {
	ends := rt.ends()
	return puzzle.Move{Disk: disk, From: puzzle.Peg(p.index(ends[0])), To: puzzle.Peg(p.index(ends[1]))}
}
