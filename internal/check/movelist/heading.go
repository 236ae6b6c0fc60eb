package movelist

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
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

// withHeading takes the puzzle from a list's Heading, unless the options say anything of it.
func withHeading(head []byte, o Options) (Options, error) {
	parts := heading.FindStringSubmatch(string(head))
	if parts == nil {
		return o, nil
	}
	o.Ignore = append(slices.Clone(o.Ignore), parts[1])
	rules, badRules := puzzle.ParseRules(strings.ToLower(parts[4]))
	start, badStart := rules.ParsePosition(parts[2])
	open := (o.Rules == puzzle.Classic || o.Rules == rules) && o.Disks == 0 && o.From+o.To == "" && o.Position.Disks() == 0
	if !open {
		return o, nil
	}
	if badRules != nil || badStart != nil {
		return o, &MisfitError{Misfit: BadHeading}
	}
	o.Rules = rules
	o.Position = start
	o.To = strings.ToUpper(parts[3])
	if len(parts[3]) > 1 {
		goal, err := rules.ParsePosition(parts[3])
		if err != nil || rules != puzzle.Classic || goal.Disks() != start.Disks() {
			return o, &MisfitError{Misfit: BadHeading}
		}
		o.SetGoal(goal)
	}
	return o, nil
}
