package dialect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/puzzle"
)

// pegs are a list's names for the pegs. Once arranged, they are A, B and C in
// order, and one that the list never names has no key.
type pegs []token

func (p pegs) index(t token) int {
	return slices.IndexFunc(p, func(name token) bool { return name.key == t.key })
}

// mentions returns the places of the tokens that name a peg.
func (p pegs) mentions(tokens []token) (places []int) {
	for i, t := range tokens {
		if p.index(t) >= 0 {
			places = append(places, i)
		}
	}
	return places
}

func (p pegs) numeric() bool {
	return slices.ContainsFunc(p, func(name token) bool { return name.kind == number })
}

// mixed reports whether some names are letters and some are words.
func (p pegs) mixed() bool {
	has := func(k kind) bool { return slices.ContainsFunc(p, func(name token) bool { return name.kind == k }) }
	return has(letter) && has(word)
}

// overlap reports whether one name is another with more words, which must be wording.
func (p pegs) overlap() bool {
	return slices.ContainsFunc(p, func(long token) bool {
		return slices.ContainsFunc(p, func(short token) bool {
			return strings.HasPrefix(long.key, short.key+" ") || strings.HasSuffix(long.key, " "+short.key)
		})
	})
}

// lookLikePegs is the test for names that vary too little to prove themselves.
func (p pegs) lookLikePegs() bool {
	all := func(test func(token) bool) bool {
		return !slices.ContainsFunc(p, func(t token) bool { return !test(t) })
	}
	return all(func(t token) bool { return t.kind == letter && t.role&(fromWord|toWord) == 0 }) ||
		all(func(t token) bool { return t.role&pegWord != 0 && (len(p) == 3 || t.role&(fromWord|toWord) == 0) }) || p.inSeries() != nil
}

// arranged puts the names in their natural order. Names that have none begin with
// the first move's source.
func (p pegs) arranged(first sighting) pegs {
	if natural := p.natural(); natural != nil {
		return natural
	}
	source, _ := first.fromTo()
	sorted := pegs(slices.SortedFunc(slices.Values(p), func(a, b token) int { return cmp.Compare(a.key, b.key) }))
	if i := sorted.index(source); i > 0 {
		sorted = slices.Insert(slices.Delete(sorted, i, i+1), 0, source)
	}
	for len(sorted) < 3 {
		sorted = append(sorted, unnamed())
	}
	return sorted
}

func unnamed() token { return token{text: "(unnamed)"} }

// natural returns the names from left to right, or nil if they do not tell.
func (p pegs) natural() pegs {
	p = slices.DeleteFunc(slices.Clone(p), func(t token) bool { return t.key == "" })
	if series := p.inSeries(); series != nil {
		return series
	}
	placed, spare := pegs{unnamed(), unnamed(), unnamed()}, pegs{}
	for _, name := range p {
		if i := slices.Index([]role{leftPeg, middlePeg, rightPeg}, name.role&pegWord); i >= 0 && placed[i].key == "" {
			placed[i] = name
		} else {
			spare = append(spare, name)
		}
	}
	switch {
	case len(spare) == 0:
		return placed
	case len(spare) == 1 && len(p) == 3:
		placed[placed.index(unnamed())] = spare[0]
		return placed
	case len(p) < 3:
		return nil
	}
	// What is left may differ only in a last character that counts: pegA, pegB, pegC.
	slices.SortFunc(p, func(a, b token) int { return cmp.Compare(a.key, b.key) })
	if low, high := p[0].key, p[2].key; low[:len(low)-1]+string(rune(low[len(low)-1]+2)) == high {
		return p
	}
	return nil
}

// inSeries places the names in the first well-known series that holds them all.
func (p pegs) inSeries() pegs {
	const known = "1 2 3,0 1 2,A B C,X Y Z,P Q R,I II III,А Б В,Α Β Γ,L M R,L C R,S A D,S A T,S T D,S H D,S I D,S T E,S M E,O A D"
	for list := range strings.SplitSeq(known, ",") {
		if !strings.Contains(list, strings.ToUpper(p[0].key)) {
			continue
		}
		series, placed, found := strings.Split(list, " "), make(pegs, 3), 0
		for i, text := range series {
			if p[0].text != strings.ToUpper(p[0].text) {
				text = strings.ToLower(text)
			}
			placed[i] = token{text: text, key: text, kind: p[0].kind}
			if k := slices.IndexFunc(p, func(t token) bool { return strings.EqualFold(t.key, text) }); k >= 0 {
				placed[i] = p[k]
				found++
			}
		}
		if found == len(p) {
			return placed
		}
	}
	return nil
}

// Names returns the list's own names for pegs A, B and C.
func (r *Reader) Names() (names [3]string) {
	for i, name := range r.pegs {
		names[i] = Excerpt([]byte(name.text))
	}
	return names
}

// Peg finds a peg by the list's own name for it, or else as A, B or C.
func (r *Reader) Peg(name string) (puzzle.Peg, error) {
	names := r.Names()
	whole := []token{r.lexer.token(name)}
	plain := r.lexer
	plain.pattern = nil
	for _, t := range append(whole, plain.split([]byte(name))...) { // "Post 3" is the peg 3
		for _, peg := range puzzle.Pegs() {
			if own := r.pegs[peg].key; strings.EqualFold(own, t.key) || strings.HasPrefix(own, t.key+" ") {
				return peg, nil
			}
		}
	}
	peg, err := puzzle.ParsePeg(name)
	if err != nil || peg != puzzle.A && r.pegs.natural() == nil {
		return peg, fmt.Errorf("the list has no peg %q: its pegs are %s, %s and %s", name, names[0], names[1], names[2])
	}
	return peg, nil
}
