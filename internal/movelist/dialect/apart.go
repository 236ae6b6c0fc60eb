package dialect

import (
	"bytes"
	"slices"
	"strings"
)

// This file tells moves that are worded apart from prompts, totals and echoes.

// recurrence returns a test of whether a row is worded like another of the list.
func recurrence(list []candidate) func(candidate) bool {
	stems := map[string]int{}
	for _, c := range list {
		stems[c.stem]++
	}
	return func(c candidate) bool { return stems[c.stem] > 1 }
}

// span returns the bounds of the list from the first row that passes a test to the last.
func span(list []candidate, test func(candidate) bool) (first, end int) {
	first = slices.IndexFunc(list, test)
	if first < 0 {
		return 0, 0
	}
	for end = len(list); !test(list[end-1]); end-- {
	}
	return first, end
}

// vouched reports whether a row is a move by its own wording, which a heading or a total would not share.
func (c candidate) vouched() bool {
	return c.namesItsDisk() || hasRole(c.tokens, baseWord) || len(c.tokens) == 2
}

// linesUp reports whether two rows may differ only in a word, such as the disk's name.
func (c candidate) linesUp(o candidate) bool {
	return c.i == o.i && c.j == o.j && c.tokens[0].key == o.tokens[0].key
}

// mayBeHeading tells "Task: A -> C" from "How many? A -> C", which begins with a prompt.
func (c candidate) mayBeHeading() bool {
	return c.prompt > 0 && c.i == c.prompt && !strings.Contains(c.tokens[c.prompt].gap, "?")
}

// withoutPrompts drops rows such as "Choice (1 to 2):", which ask or announce
// something, always in the same words.
func withoutPrompts(all []candidate) []candidate {
	rest := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool {
		return c.asks() && !c.namesItsDisk() && !slices.ContainsFunc(all, func(o candidate) bool {
			return o.stem == c.stem && o.route() != c.route()
		})
	})
	if len(rest) == 0 {
		return all
	}
	return rest
}

// asks reports whether a colon or a question mark follows the second peg.
func (s sighting) asks() bool {
	if s.j+1 < len(s.tokens) {
		return s.tokens[s.j+1].answers()
	}
	text := bytes.TrimSpace(s.text)
	return bytes.HasSuffix(text, []byte(":")) || bytes.HasSuffix(text, []byte("?"))
}

// isRange reports whether the pair is a prompt's range, as in "Disks (1 to 3):".
func (s sighting) isRange() bool {
	low, high := s.tokens[s.i], s.tokens[s.j]
	return s.i > 0 && low.key == "1" && strings.HasSuffix(low.gap, "(") && (high.gap == "-" || s.tokens[s.j-1].role&toWord != 0) && s.asks()
}

func (s sighting) namesItsDisk() bool {
	for i, t := range s.tokens {
		if t.kind == number && i != s.i && i != s.j && namesDisk(s.tokens, i) {
			return true
		}
	}
	return false
}

func (s sighting) route() [2]string {
	from, to := s.fromTo()
	return [2]string{from.key, to.key}
}

// endsInSummary reports whether the last row may tell of the whole tower, as "Done:
// A to C" does. With an odd number of disks it would pass for a missing last move.
func endsInSummary(list []candidate) bool {
	recurs, last := recurrence(list), list[len(list)-1]
	return slices.ContainsFunc(list, recurs) && !recurs(last) && !last.namesItsDisk() && last.route()[0] == list[0].route()[0]
}

// takeTurns reports whether every other row is worded apart, as the base case's
// moves may be, and is no echo of its neighbour or label of a board.
func takeTurns(list []candidate) bool {
	var varies, differs [2]bool
	for i := 2; i < len(list); i++ {
		c := list[i]
		if firmness, _ := direction(c.tokens, c.i, c.j); firmness == 0 || c.wording == list[i-1].wording {
			return false
		}
		varies[i%2] = varies[i%2] || c.route() != list[i-2].route()
		differs[i%2] = differs[i%2] || c.route() != list[i-1].route()
	}
	return varies[0] && varies[1] && differs[0] && differs[1]
}
