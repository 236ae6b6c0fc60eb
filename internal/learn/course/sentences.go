package course

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// SayLessonName names a lesson in a menu or a heading.
func SayLessonName(l i18n.Language, number int, lesson Lesson) string {
	return fmt.Sprintf("%d. %s", number, SayWords(l, Words{Key: lesson.Title}))
}

// SayWords makes one of the course's sentences. Any of them may use any of the placeholders here.
func SayWords(l i18n.Language, w Words) string {
	count := cmp.Or(w.Count, new(big.Int))
	switch w.Key {
	case "call":
		return w.Call.String()
	case "number":
		return i18n.Number(l, count)
	case "one-disk-done":
		return i18n.Plural(l, count, "You did it, in {n} move!", "You did it, in {n} moves!")
	case "solved-in":
		return i18n.Plural(l, count, "Solved, in {n} move!", "Solved, in {n} moves!")
	case "can-be-shorter":
		return i18n.Plural(l, count, "It can be done in {n} move.", "It can be done in {n} moves.")
	}
	phrase := lessonPhrasesText()[w.Key]
	if !strings.Contains(string(phrase), "{") {
		return phrase.In(l)
	}
	seconds, _ := count.Float64()
	doubled := new(big.Int).Lsh(count, 1)
	return phrase.In(l, i18n.Values{
		"number": fmt.Sprint(w.N), "smaller": fmt.Sprint(w.N - 1), "disks": puzzle.SayDisks(l, w.N),
		"from": fmt.Sprint(w.From), "to": fmt.Sprint(w.To), "via": fmt.Sprint(w.Via), "call": fmt.Sprint(w.Call), "caller": fmt.Sprint(w.Caller),
		"count": i18n.Number(l, count), "moves": puzzle.SayMoves(l, count), "time": i18n.Duration(l, seconds), "sum": i18n.Number(l, doubled.SetBit(doubled, 0, 1)),
	})
}
