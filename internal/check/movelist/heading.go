package movelist

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/puzzle"
)

// Heading returns the line that states the puzzle of a list by hand, which its moves alone may not show.
func Heading(rules puzzle.Rules, start, goal puzzle.Position) string {
	letters := goal.String()
	if puzzle.IsTower(goal) {
		letters = letters[:1]
	}
	return fmt.Sprintf("# position %v, goal %v, rule %v\n", start, letters, rules)
}

const longestHeading = 1 << 10

// A heading travels through mail and web forms, which may change its spaces and its case.
var heading = regexp.MustCompile(strings.ReplaceAll(`(?i)^ (# position ([A-D]+) , goal ([A-D]+) , rule ([a-z-]+))`, " ", `[\s\pZ]*`))

// HasHeading reports whether a file that begins with these bytes begins with a Heading.
func HasHeading(head []byte) bool {
	text := &recorder{source: dialect.PlainText(bytes.NewReader(head))}
	return heading.Match(text.head(longestHeading))
}

// Stated is the puzzle that a Heading states.
type Stated struct {
	Rules       puzzle.Rules
	Start, Goal puzzle.Position
}

// takeHeading returns the puzzle that the text's Heading states, or nil if it has none. It blanks the heading, so that no reader takes it for a move.
func takeHeading(text *recorder) (*Stated, error) {
	parts := heading.FindSubmatch(text.head(longestHeading))
	if parts == nil {
		return nil, nil
	}
	startLetters, goalLetters, rulesName := string(parts[2]), string(parts[3]), strings.ToLower(string(parts[4]))
	for i, b := range parts[1] {
		if b != '\n' {
			parts[1][i] = ' '
		}
	}
	if len(goalLetters) == 1 {
		goalLetters = strings.Repeat(goalLetters, len(startLetters))
	}
	rules, badRules := puzzle.ParseRules(rulesName)
	start, badStart := rules.ParsePosition(startLetters)
	goal, badGoal := rules.ParsePosition(goalLetters)
	if errors.Join(badRules, badStart, badGoal) != nil || goal.Disks() != start.Disks() || rules != puzzle.Classic && !puzzle.IsTower(goal) {
		return nil, &MisfitError{Misfit: BadHeading}
	}
	return &Stated{rules, start, goal}, nil
}

// governs reports whether some options leave the whole puzzle to the heading. The classic rules are the default, and so say nothing.
func (s Stated) governs(o Options) bool {
	rulesAgree := o.Rules == puzzle.Classic || o.Rules == s.Rules
	return rulesAgree && !o.StatesStartOrGoal()
}

// isLeftOpen reports whether options agree with the heading as far as they go, but say nothing of its scattered start or goal.
// They would judge the list as a tower's. The heading cannot fill them in, or a pupil could choose an easier puzzle than was set.
func (s Stated) isLeftOpen(o Options) bool {
	startUnsaid := o.Position.Disks() == 0 && !puzzle.IsTower(s.Start)
	goalUnsaid := o.To == "" && !puzzle.IsTower(s.Goal)
	return (startUnsaid || goalUnsaid) && !s.contradicts(o)
}

// contradicts reports whether anything that the options do say differs from the heading.
func (s Stated) contradicts(o Options) bool {
	var asHeaded Options
	asHeaded.SetGoal(s.Goal)
	switch {
	case o.Rules != s.Rules:
		return true
	case o.Disks > 0 && o.Disks != s.Start.Disks():
		return true
	case o.Position.Disks() > 0 && o.Position != s.Start:
		return true
	case o.From != "" && !puzzle.IsTower(s.Start):
		return true
	case o.To != "":
		return !strings.EqualFold(o.To, asHeaded.To) || o.ScatteredGoal != asHeaded.ScatteredGoal
	}
	return false
}

// fillIn returns options that say the whole puzzle.
func (s Stated) fillIn(o Options) Options {
	o.Rules = s.Rules
	o.Position = s.Start
	o.SetGoal(s.Goal)
	return o
}
