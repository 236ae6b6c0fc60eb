package editor

import (
	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// SayTowerVerdict tells of the tower on the board, of all if they pass, or of the mistake once that is asked for.
func SayTowerVerdict(l i18n.Language, w *Workshop) string {
	switch {
	case w.Optimal():
		return judge.SayVerdicts(l, w.Towers)
	case w.Diagnosis == nil && w.Shown().BadMove() != nil:
		return i18n.Joined(judge.SayVerdict(l, w.Shown()), l.Say("The cause may be on another line."))
	case w.Diagnosis == nil:
		return judge.SayVerdict(l, w.Shown())
	case judge.SayMistake(l, *w.Diagnosis) == "":
		return l.Say("No one small change mends it, so no line is marked. Watch the smallest tower, and see where it goes astray.")
	}
	return judge.SayMistake(l, *w.Diagnosis)
}

// SayShortVerdict is for a card too small for the whole of TowerVerdict.
func SayShortVerdict(l i18n.Language, w *Workshop) string {
	if d := w.Diagnosis; d != nil && judge.SayMistakeName(l, *d) != "" {
		return judge.SayMistakeName(l, *d)
	}
	return SayBriefResult(l, w.Shown())
}

// SayBriefResult gives one tower's verdict in a few words.
func SayBriefResult(l i18n.Language, r judge.Result) string {
	return map[judge.Verdict]i18n.Phrase{
		judge.Optimal:  "It solves {disks}.",
		judge.Solved:   "It solves {disks}, but not by the shortest way.",
		judge.Unsolved: "With {disks} it does not reach the goal.",
		judge.Illegal:  "With {disks} it breaks a rule.",
		judge.Endless:  "With {disks} it never stops calling.",
		judge.Unjudged: "With {disks} it can’t be judged.",
	}[r.Verdict].In(l, i18n.Values{"disks": puzzle.SayDisks(l, r.Start.Disks())})
}
