package dialect

import "fmt"

// The limits, in bytes of UTF-8.
const (
	LongestLine     = 64 << 10  // or one item of a list
	LongestPreamble = 256 << 10 // the lines before the first move
	LongestSilence  = 1 << 20   // the lines after any move
)

// Cause is why a list cannot be read.
type Cause uint8

// The first six say what is odd about an unknown line.
const (
	WordedApart Cause = iota // it names two pegs, but not as the moves do
	Damaged                  // it shares the moves' wording, but not their pegs
	Placeholder              // it holds one, such as {source}
	Stranger                 // it has a name too many where a peg should be
	Crowded                  // it holds several moves
	Fragment                 // it is part of a move, or of a board, between two moves

	Empty
	Binary
	NoMoves
	NoneFitPattern
	OnlyBoards
	OnlyTheEnd
	OnlyCalls
	OnlyOnePeg
	Ambiguous // two readings fit equally, and disagree
	Overflowed
	Crashed
	LongLine
	LongPreamble
	LongSilence

	NotUTF8     // it might be right, if its words could be read
	BoardJumps  // no one move leads to a board
	NoLastBoard // each board may have been printed before its move
	OtherMoves  // it fails, but a plain reading finds moves that solve the puzzle
	UnclearRun  // a line may begin another run, or be a mistake in this one
	TooShort    // it solves fewer than 3 disks, as a program that crashes may
	LostDisk    // it carries a whole tower on and on, as a taller one's list does without its largest disk
)

// Refusal is the error of a list that cannot be read. Its text is safe to show.
type Refusal struct {
	Cause Cause
	Line  Line     // the line that shows the cause, if one does
	Name  string   // the stranger or the placeholder
	Pegs  []string // the names besides the stranger
	Disks int      // those that move, in a list that is too short or has lost a disk
	Move  int      // the one that may begin another run
}

func (r *Refusal) Error() string {
	return fmt.Sprintf("unreadable list: cause %d, line %d", r.Cause, r.Line.Number)
}
