// Package link writes a puzzle as the end of the page's address, and reads that as
// the window's flags. A link is one set of parameters, on both sides of the #. A
// procedure is written after it, since a browser sends nothing there to any server.
package link

import (
	"fmt"
	"math/big"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
)

// Link is an address's parameters, in order. They are untrusted.
type Link []Parameter

// Parameter stands for a flag. A switch has no value.
type Parameter struct{ Name, Value string }

// programName is that of the parameter which holds a procedure's text.
const programName = "program"

// To returns the link that opens a puzzle at one of the machine's moves, or nil, and waits.
func To(p game.Puzzle, at *big.Int) (l Link) {
	add := func(name string, value fmt.Stringer) { l = append(l, Parameter{name, value.String()}) }
	from := p.Start.PegOf(1)
	if puzzle.IsTower(p.Start) && p.Start != p.Goal {
		add("disks", big.NewInt(int64(p.Start.Disks())))
		if from != puzzle.A {
			add("from", from)
		}
	} else {
		add("position", p.Start)
		from = puzzle.A
	}
	if p.HasScatteredGoal() {
		add("goal", p.Goal)
	} else if p.GoalPeg() != p.Rules.DefaultGoal(from) {
		add("to", p.GoalPeg())
	}
	if p.Rules == puzzle.FourPegs {
		l = append(l, Parameter{"pegs", "4"})
	} else if p.Rules != puzzle.Classic {
		add("rule", p.Rules)
	}
	if at != nil && at.Sign() > 0 {
		add("at", at)
	}
	if p.Program != nil {
		l = append(l, Parameter{programName, strings.Join(p.Program.Lines, "\n")})
	}
	return append(l, Parameter{Name: "paused"}) // last, since chat apps take trailing signs off a link
}

// The signs that a sentence may put before a link, and after it.
const (
	openingSigns = `([<"'“‘«„（「`
	closingSigns = `.,;:!?)]>"'”’»“…。，、！？）」`
)

// Parse reads a whole address, or one from its ? or # on. It leaves out the punctuation
// of a sentence around it, and what chat apps, mailers and search engines append.
func Parse(text string) (l Link, isLink bool) {
	text = strings.TrimLeft(strings.TrimSpace(text), openingSigns)
	// Without an address before it, a # needs an = after it to tell it from a comment.
	if !regexp.MustCompile(`^(https?://[^\s?#]*[?#]|\?|#[^\s=]*=)\S*$`).MatchString(text) {
		return nil, false
	}
	parameters := strings.ReplaceAll(text[strings.IndexAny(text, "?#")+1:], "&amp;", "&")
	appended := regexp.MustCompile(`(?i)^(utm_.*|.*clid|[gw]braid|gad_.*|igsh(id)?|mc_[ce]id|_gl?|_ga|si|top|_|:~:.*)$`)
	for pair := range strings.FieldsFuncSeq(parameters, func(r rune) bool { return r == '&' || r == '#' }) {
		name, value, _ := strings.Cut(pair, "=")
		p := Parameter{Name: unescape(name), Value: unescape(value)}
		p.Name = strings.TrimRight(strings.TrimLeft(p.Name, "-"), closingSigns)
		if p.Name != programName {
			p.Value = strings.TrimRight(p.Value, closingSigns)
		}
		if p.Name != "" && !appended.MatchString(p.Name) {
			l = append(l, p)
		}
	}
	return l, true
}

// unescape keeps what is badly escaped, so that its flag can refuse it by name.
func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		return plain
	}
	return text
}

// String returns the address from its ? on, with a # before any procedure.
func (l Link) String() string {
	i := l.procedureAt()
	if i < 0 {
		return "?" + l.joined()
	}
	return "?" + l[:i].joined() + "#" + l[i:].joined()
}

// Challenge returns the parameter that makes a puzzle one.
func Challenge() Parameter { return Parameter{Name: "challenge"} }

// HasProcedure reports whether the link holds one.
func (l Link) HasProcedure() bool { return l.procedureAt() >= 0 }

func (l Link) procedureAt() int {
	return slices.IndexFunc(l, func(p Parameter) bool { return p.Name == programName })
}

func (l Link) joined() string {
	var pairs []string
	for _, p := range l {
		pairs = append(pairs, strings.TrimSuffix(url.QueryEscape(p.Name)+"="+url.QueryEscape(p.Value), "="))
	}
	return strings.Join(pairs, "&")
}

// Looks returns the parameters that say how the window looks, and not what is in it.
func (l Link) Looks() Link {
	return slices.DeleteFunc(slices.Clone(l), func(p Parameter) bool {
		return !slices.Contains([]string{"theme", "panel", "map", "speed", "code", "language"}, p.Name)
	})
}

// Args returns a flag for each known parameter, and the names of the others.
// Every flag begins with a dash, so none can be a subcommand.
func (l Link) Args(known func(name string) bool) (args, unknown []string) {
	for _, p := range l {
		switch {
		case !known(p.Name):
			unknown = append(unknown, p.Name)
		case p.Value == "":
			args = append(args, "-"+p.Name)
		default:
			args = append(args, "-"+p.Name+"="+p.Value)
		}
	}
	return args, unknown
}
