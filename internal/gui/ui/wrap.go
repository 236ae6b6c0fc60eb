package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Wrap breaks text into lines no wider than w: between words where it can, and
// not inside a call such as f(3, A, B) unless that is itself too wide.
// Unicode's own rules, as a library has them, would also break “disks 1–3”, “moves/s” and “C++”.
func (d *Drawing) Wrap(text string, st Style, w float64) (lines []string) {
	const noBreakSpace = '\u00a0'
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) && r != noBreakSpace }), " ")
	for text != "" {
		fits := len(d.prefix(text, st, w))
		end := len(text)
		if fits < end {
			end = lineEnd(text, fits, func(call string) bool { return d.Width(call, st) <= w })
		}
		lines = append(lines, strings.TrimSuffix(text[:end], " "))
		text = strings.TrimPrefix(text[end:], " ")
	}
	return lines
}

// lineEnd returns the last place up to most at which a line may end. With none, a word is cut.
func lineEnd(text string, most int, fitsALine func(string) bool) (end int) {
	word := 0 // where this word began
	kept := 0 // up to where a call is kept whole
	last := ' '
	for i, r := range text {
		if i > most {
			break
		}
		if i > 0 && breaksBetween(last, r) {
			word = i
			if i >= kept {
				end = i
			}
		}
		if r == '(' && i > word && last != ' ' {
			if after := i + strings.IndexByte(text[i:], ')') + 1; fitsALine(strings.TrimSpace(text[word:after])) {
				kept = after
			}
		}
		last = r
	}
	if end > 0 {
		return end
	}
	_, first := utf8.DecodeRuneInString(text)
	return max(most, first)
}

// breaksBetween allows a break at a space, and beside a Chinese or Japanese character. It allows none
// after an opening bracket, nor before closing punctuation or a small kana.
func breaksBetween(a, b rune) bool {
	const firstWide = '\u2e80'
	const openers = "（「『【《“‘("
	const closers = "、。，．：；！？）」』】》”’…ー・々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)"
	if b == ' ' {
		return true
	}
	if a == ' ' || max(a, b) < firstWide {
		return false
	}
	return !strings.ContainsRune(openers, a) && !strings.ContainsRune(closers, b)
}
