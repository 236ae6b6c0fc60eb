package i18n

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Number writes a count exactly, grouped as the language does.
func Number[N Count](l Language, n N) string {
	english := Commas(n)
	sample := Phrase("10,000") // This number as the language groups it; it sets the separator for all from here up.
	if len(english) <= len("1,000") {
		sample = "1,000" // This number as the language groups it, if it groups four digits at all.
	}
	return strings.ReplaceAll(english, ",", strings.Trim(l.text(sample), "10"))
}

// large is where numbers begin to be said in words.
const large = 999_500

// decimal writes three digits of a small number, and all the whole digits of a larger one.
func decimal(l Language, n float64) string {
	if n >= 100 && n < 1e6 {
		return Number(l, uint64(math.Round(n)))
	}
	mark := strings.Trim(l.text("0.5"), "05") // This number with the language's decimal mark.
	return strings.Replace(strconv.FormatFloat(n, 'g', 3, 64), ".", mark, 1)
}

// inWords writes a large number as people say it: 585 billion.
func inWords(l Language, n float64) (text string) {
	// To translators: Powers of ten, rising, each with its word. Choose your own powers, from 6 or less. {n} can be 1, 2.5 or 585,
	// so abbreviate a word that would change.
	const words Phrase = "6: {n} million; 9: {n} billion; 12: {n} trillion; 15: {n} quadrillion; 18: {n} quintillion"
	for entry := range strings.SplitSeq(l.text(words), "; ") {
		digits, word, _ := strings.Cut(entry, ": ")
		if power, _ := strconv.Atoi(digits); n >= 0.9995*math.Pow10(power) {
			text = strings.Replace(word, "{n}", decimal(l, n/math.Pow10(power)), 1)
		}
	}
	return text
}

// Speed writes a number of moves a second.
func Speed(l Language, speed float64) string {
	switch {
	case speed >= large:
		return l.Say("{millions}/s", Values{"millions": inWords(l, speed)})
	case speed < 100 && speed != math.Trunc(speed):
		return l.Say("{fraction} moves/s", Values{"fraction": decimal(l, speed)})
	}
	return Plural(l, int(math.Round(speed)), "{n} move/s", "{n} moves/s")
}

// Duration writes a time in the largest unit of which it has two.
func Duration(l Language, seconds float64) string {
	const minute, hour, day, year = 60, 3600, 86400, 365.25 * 86400
	in := func(unit float64) int { return int(math.Round(seconds / unit)) }
	switch {
	case seconds >= large*year:
		return l.Say("{millions} years", Values{"millions": inWords(l, seconds/year)})
	case seconds >= 2*year:
		return Plural(l, in(year), "{n} year", "{n} years")
	case seconds >= 2*day:
		return Plural(l, in(day), "{n} day", "{n} days")
	case seconds >= 2*hour:
		return Plural(l, in(hour), "{n} hour", "{n} hours")
	case seconds >= 2*minute:
		return Plural(l, in(minute), "{n} minute", "{n} minutes")
	}
	return Plural(l, int(math.Ceil(seconds)), "{n} second", "{n} seconds") // This and the longer times fill {time} elsewhere.
}

// TimeLeft says how long the machine will take.
func TimeLeft(l Language, seconds float64) string {
	return l.Say("{time} left", Values{"time": Duration(l, seconds)})
}

// Clock writes minutes and seconds.
func Clock(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

// Count is a number of moves or disks. A game with wasted moves can outgrow a
// uint64, so its counts are big.
type Count interface{ int | uint64 | *big.Int }

// Commas writes a count exactly, with its thousands set apart: 1,023.
func Commas[N Count](n N) string {
	digits := fmt.Sprint(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
