package say

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"hanoi/internal/course"
	"hanoi/internal/puzzle"
)

// The course's own labels.
const (
	LeaveCourse Phrase = "Leave the lessons"
	Lessons     Phrase = "Lessons"
	WhatYouDid  Phrase = "What you did"
	LogEmpty    Phrase = "Each drag writes a block here."
	FewestMoves Phrase = "The fewest moves"
	CarryBlock  Phrase = "carry"     // A block that moves a whole tower; a verb.
	MoveDisk    Phrase = "move disk" // A block; the disk’s number follows.
	InPython    Phrase = "Your procedure, in Python"
	CarryOn     Phrase = "Take hold of any disk, and those above it come along. That counts as the machine’s help."
)

// LessonTitle is the window's title in the course. Programs read it too, so its form is fixed.
func LessonTitle(lesson, of int, done bool) string {
	if done {
		return fmt.Sprintf("Tower of Hanoi: lesson %d of %d, done", lesson, of)
	}
	return fmt.Sprintf("Tower of Hanoi: lesson %d of %d", lesson, of)
}

// LessonName names a lesson in a menu or a heading.
func LessonName(l Language, number int, lesson course.Lesson) string {
	return fmt.Sprintf("%d. %s", number, Lesson(l, course.Words{Key: lesson.Title}))
}

// StepOf says how far a lesson has got.
func StepOf(l Language, step, of int) string { return l.say("{step} of {steps}", step, of) }

// Unfold names the control that opens a carried block.
func Unfold(l Language, row int) string { return l.say("Unfold block {block}", row) }

// Lesson makes one of the course's sentences. Any of them may use any of the placeholders here.
func Lesson(l Language, w course.Words) string {
	count := cmp.Or(w.Count, new(big.Int))
	switch w.Key {
	case "call":
		return w.Call.String()
	case "number":
		return Number(l, count)
	case "one-disk-done":
		return plural(l, count, "You did it, in {n} move!", "You did it, in {n} moves!")
	case "solved-in":
		return plural(l, count, "Solved, in {n} move!", "Solved, in {n} moves!")
	case "can-be-shorter":
		return plural(l, count, "It can be done in {n} move.", "It can be done in {n} moves.")
	}
	text := l.text(lessonPhrases()[w.Key])
	if !strings.Contains(text, "{") {
		return text
	}
	seconds, _ := count.Float64()
	doubled := new(big.Int).Lsh(count, 1)
	return fill(text,
		[]string{"number", "smaller", "disks", "from", "to", "via", "call", "caller", "count", "moves", "time", "sum"},
		[]any{w.N, w.N - 1, Disks(l, w.N), w.From, w.To, w.Via, w.Call, w.Caller, Number(l, count), Moves(l, count), duration(l, seconds), Number(l, doubled.SetBit(doubled, 0, 1))})
}

// MoveLines writes moves as a list that `check` reads.
func MoveLines(moves []puzzle.Move) string {
	var list strings.Builder
	for _, m := range moves {
		fmt.Fprintf(&list, "Move disk %d from %v to %v\n", m.Disk, m.From, m.To)
	}
	return list.String()
}

// DiskName names a disk that is too thin to wear its number.
func DiskName(l Language, n int) string { return l.say("disk {disk}", n) }
