package say

import (
	"time"

	"hanoi/internal/play"
	"hanoi/internal/puzzle"
)

// The words of a challenge, and of setting one.
const (
	WholeTower        Phrase = "Whole tower" // A button, beside “Shuffle”.
	PlayChallenge     Phrase = "Play it"     // The challenge.
	ChallengeCopied   Phrase = "Link copied. It opens this challenge."
	GiveUp            Phrase = "Give up"
	RedoMove          Phrase = "Redo a move"
	CopyMoves         Phrase = "Copy the moves"
	CopyWin           Phrase = "Copy the moves of your win"
	MovesCopied       Phrase = "Your moves are copied. Paste them into a file or a message."
	ResumeChallenge   Phrase = "Resume challenge"
	ChallengeGoesOn   Phrase = "Your challenge is as you left it."
	ReallyLeave       Phrase = "Leave the challenge?"
	PastedInChallenge Phrase = "Something was pasted or dropped here. Opening it leaves the challenge. Your moves stay saved."
	StayInChallenge   Phrase = "No, stay"
	LeaveChallenge    Phrase = "Yes, open it"
)

// mostLetters is the longest position that is worth spelling out to tell one challenge from another.
const mostLetters = 12

// ChallengeLength tells a teacher how long the puzzle on the board is.
func ChallengeLength(l Language, now *play.Snapshot) string {
	length := l.say("The shortest solution takes {moves}.", Moves(l, now.Left))
	if !now.LeftExact {
		length = l.say("It can be solved in {moves}, and perhaps in fewer.", Moves(l, now.Left))
	}
	if puzzle.IsTower(now.Start) || now.Start.Disks() > mostLetters {
		return Joined(length, l.say("Pupils get no hints."))
	}
	return Joined(Letters(l, now.Start, false)+".", length, l.say("Pupils get no hints."))
}

// ChallengeRules explains a challenge, a paragraph at a time.
func ChallengeRules(l Language, rules puzzle.Rules, goal puzzle.Peg) []string {
	return append(puzzleRules(l, rules, goal),
		l.say("Drag a disk, or choose its peg and then another."),
		l.say("Your moves are saved, so the same link brings you back. When you have won, copy the moves to hand them in."))
}

// InTime follows a challenge's result with how long it took.
func InTime(l Language, result string, took time.Duration) string {
	return Joined(result, l.say("Time: {clock}.", clock(int(took.Round(time.Second).Seconds()))))
}
