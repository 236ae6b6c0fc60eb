package boards

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanoi/internal/check/wording"
)

// pile is what a line shows of one peg. In an upright drawing, that is one disk.
type pile struct {
	label  string
	sizes  []int // as they are printed
	column int   // where it stands, in an upright drawing
}

// cutter finds the piles in a line, on a board with so many pegs.
type cutter func(line string, pegs int) []pile

// sizeReader finds the sizes in the text of one pile.
type sizeReader func(text string) []int

// shape is a way of printing boards.
type shape struct {
	cut     cutter
	upright bool // a line is one level of all the pegs
}

// shapesFor returns the shapes that a sample may have, the more definite first.
func shapesFor(sample []string) (shapes []shape) {
	for _, sizes := range []sizeReader{numbersIn, digitsIn} {
		for _, brackets := range []string{"[]", "()", "{}", "<>"} {
			shapes = append(shapes, shape{cut: inBrackets(brackets, sizes)})
		}
		shapes = append(shapes, shape{cut: afterColons(sizes)}, shape{cut: afterName(sizes)}, shape{cut: wholeLine(sizes)})
		for _, separator := range []string{"|", ";", "/", ",", "\t"} {
			shapes = append(shapes, shape{cut: separatedBy(separator, sizes)})
		}
	}
	shapes = append(shapes, shape{cut: inCells, upright: true}, shape{cut: numbersInColumns, upright: true})
	shapes = append(shapes, shape{cut: barsOf(func(c rune) bool { return !unicode.IsSpace(c) }), upright: true})
	for _, ink := range likelyInks(sample) {
		shapes = append(shapes, shape{cut: barsOf(func(c rune) bool { return c == ink }), upright: true})
	}
	return shapes
}

// inBrackets cuts "[3, 2] [] [1]" and "Peg A: [3, 2]".
func inBrackets(brackets string, sizes sizeReader) cutter {
	opening, closing := brackets[:1], brackets[1:]
	return func(line string, _ int) (piles []pile) {
		for {
			before, after, closed := strings.Cut(line, closing)
			if !closed {
				return piles
			}
			if open := strings.LastIndex(before, opening); open >= 0 {
				piles = append(piles, pile{label: labelIn(before[:open]), sizes: sizes(before[open:])})
			}
			line = after
		}
	}
}

// labelIn returns the last word of a text that could name a peg, or else its last word.
func labelIn(text string) string {
	words := wordsIn(text)
	for _, word := range slices.Backward(words) {
		if isName(word) {
			return word
		}
	}
	if len(words) == 0 {
		return ""
	}
	return words[len(words)-1]
}

// afterColons cuts "A: 3 2  B:  C: 1" and "Peg 1 = 3 2". Each part between colons ends with the next pile's label.
func afterColons(sizes sizeReader) cutter {
	return func(line string, _ int) (piles []pile) {
		parts := strings.Split(strings.ReplaceAll(line, "=", ":"), ":")
		for i, part := range parts {
			words := wordsIn(part)
			label := ""
			if i < len(parts)-1 && len(words) > 0 {
				label = words[len(words)-1]
				part = part[:strings.LastIndex(part, label)]
			}
			if last := len(piles) - 1; last >= 0 {
				piles[last].sizes = append(piles[last].sizes, sizes(part)...)
			}
			if label != "" {
				piles = append(piles, pile{label: label})
			}
		}
		return piles
	}
}

// afterName cuts a line such as "Tower 1 holds 3 2" or "A | 3 2".
func afterName(sizes sizeReader) cutter {
	return func(line string, _ int) []pile {
		words := wordsIn(line)
		i := slices.IndexFunc(words, isName)
		if i < 0 {
			return nil
		}
		return []pile{{label: words[i], sizes: sizes(strings.Join(words[i+1:], " "))}}
	}
}

// wholeLine takes a line of bare numbers for a pile, as in "3 2 0".
func wholeLine(sizes sizeReader) cutter {
	return func(line string, _ int) []pile {
		if !strings.ContainsFunc(line, isDigit) || strings.ContainsFunc(line, unicode.IsLetter) {
			return nil
		}
		return []pile{{sizes: sizes(line)}}
	}
}

// separatedBy cuts "3 2 | - | 1", after a step's number if there is one, and "| 3 2".
func separatedBy(separator string, sizes sizeReader) cutter {
	return func(line string, pegs int) (piles []pile) {
		afterStep := line[strings.LastIndex(line, ":")+1:]
		cells := strings.Split(afterStep, separator)
		if len(cells) == 1 {
			return nil
		}
		// A blank cell at either end is an empty peg only if the pegs need it. Otherwise the separator there is a border.
		if len(cells) != pegs && strings.TrimSpace(cells[0]) == "" {
			cells = cells[1:]
		}
		if last := len(cells) - 1; last >= pegs && strings.TrimSpace(cells[last]) == "" {
			cells = cells[:last]
		}
		for _, cell := range cells {
			piles = append(piles, pile{sizes: sizes(cell)})
		}
		return piles
	}
}

// inCells cuts a level that has something for every peg, such as "2 0 1" or "2 | 1".
func inCells(line string, pegs int) (piles []pile) {
	cells := strings.Fields(line)
	if len(cells) != pegs {
		return nil
	}
	for column, cell := range cells {
		piles = append(piles, pile{sizes: numbersIn(cell), column: column})
	}
	return piles
}

// numbersInColumns cuts a level in which only a number's place tells its peg.
func numbersInColumns(line string, _ int) (piles []pile) {
	if strings.ContainsFunc(line, unicode.IsLetter) {
		return nil
	}
	cells := screenCells(line)
	for _, run := range runsOf(cells, isDigit) {
		piles = append(piles, pile{sizes: numbersIn(string(cells[run.start:run.end])), column: run.middle()})
	}
	return piles
}

// barsOf cuts a level of a drawing, where a disk's size is its width. A pole may run through it, as in "==|==".
func barsOf(isInk func(rune) bool) cutter {
	return func(line string, _ int) (piles []pile) {
		cells := screenCells(line)
		for _, bar := range joinedAtPoles(runsOf(cells, isInk), cells) {
			if slices.ContainsFunc(cells[bar.start:bar.end], isWordLetter) {
				return nil
			}
			piles = append(piles, pile{sizes: []int{bar.width()}, column: bar.middle()})
		}
		return piles
	}
}

// joinedAtPoles makes one bar of two runs that only a pole parts.
func joinedAtPoles(runs []span, cells []rune) (bars []span) {
	for i, run := range runs {
		followsPole := i > 0 && run.start == runs[i-1].end+1 && isPole(cells[run.start-1])
		if followsPole {
			bars[len(bars)-1].end = run.end
		} else {
			bars = append(bars, run)
		}
	}
	return bars
}

func isPole(c rune) bool { return strings.ContainsRune("|!│┃║", c) }

// isWordLetter reports whether a character is a letter other than those that disks are drawn with.
func isWordLetter(c rune) bool { return unicode.IsLetter(c) && !strings.ContainsRune("xXoO", c) }

// likelyInks returns the characters that a sample most often has twice in a row.
func likelyInks(sample []string) []rune {
	const most = 4
	doubles := map[rune]int{}
	for _, line := range sample {
		previous := ' '
		for _, c := range line {
			if c == previous && !unicode.IsSpace(c) && !isWordLetter(c) {
				doubles[c]++
			}
			previous = c
		}
	}
	inks := slices.Sorted(maps.Keys(doubles))
	slices.SortStableFunc(inks, func(a, b rune) int { return cmp.Compare(doubles[b], doubles[a]) })
	return inks[:min(len(inks), most)]
}

// span is some cells of a line.
type span struct{ start, end int }

func (s span) width() int { return s.end - s.start }

func (s span) middle() int { return (s.start + s.end) / 2 }

// runsOf returns the unbroken stretches of cells that pass a test.
func runsOf(cells []rune, belongs func(rune) bool) (runs []span) {
	for i, c := range cells {
		switch last := len(runs) - 1; {
		case !belongs(c):
		case last >= 0 && runs[last].end == i:
			runs[last].end++
		default:
			runs = append(runs, span{start: i, end: i + 1})
		}
	}
	return runs
}

// screenCells returns a line's characters, with its tabs as a terminal shows them.
func screenCells(line string) (cells []rune) {
	const tabStop = 8
	for _, c := range line {
		if c == '\t' {
			cells = append(cells, slices.Repeat([]rune{' '}, tabStop-len(cells)%tabStop)...)
		} else {
			cells = append(cells, c)
		}
	}
	return cells
}

func wordsIn(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && !isDigit(c) })
}

// isName reports whether a word is a usual name for a peg: one character, a number, or a word such as "left".
func isName(word string) bool {
	return utf8.RuneCountInString(word) == 1 || strings.ContainsFunc(word, isDigit) || wording.NewToken("", word).Side() != wording.None
}

func isDigit(c rune) bool { return c >= '0' && c <= '9' }

func numbersIn(text string) (numbers []int) {
	for digits := range strings.FieldsFuncSeq(text, func(c rune) bool { return !isDigit(c) }) {
		number, _ := strconv.Atoi(digits) // one too large comes out as the largest, which is no disk
		numbers = append(numbers, number)
	}
	return numbers
}

// digitsIn is for piles with nothing between their disks, such as 321.
func digitsIn(text string) (digits []int) {
	for _, c := range text {
		if isDigit(c) {
			digits = append(digits, int(c-'0'))
		}
	}
	return digits
}
