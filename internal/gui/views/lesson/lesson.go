// Package lesson draws whatever page the course is at, and knows no lesson.
//
//   - header.go: the lesson's name, and a dot for each lesson
//   - prompt.go: the question, the line under it, and the answers
//   - sentence.go: a block that reads as a sentence, which looks the same wherever it stands
//   - plan.go, editing.go: the card of a plan, and the dragging of its blocks
//   - words.go: the words that are pressed or dragged into slots
//   - cards.go: the other cards beside the board
package lesson

import "hanoi/internal/gui/ui"

// View is what a step's picture remembers from frame to frame.
type View struct {
	plan      planView
	word      *heldWord
	logScroll ui.Scroll
	logged    int // the rows that the log had when it was last drawn
}
