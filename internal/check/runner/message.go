package runner

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/check/sandbox"
)

// Message is what a toolchain says of a failure. Its text is the toolchain's or the pupil's, and not yet safe to show.
type Message struct {
	Text string
	File File // the pupil's that it names, if Line is not 0
	Line int
	Kind Kind
}

func (m *Message) Error() string { return m.Text }

// Kind is what a message means for a verdict.
type Kind uint8

// The kinds of message.
const (
	Fault    Kind = iota // of the program's own
	Overflow             // of the stack
	Lacking              // this computer lacks a library, a file, a display or a later compiler, which the pupil's may have
	WantsKey             // the program waits for a key, which cannot be sent through a pipe
)

// Code returns the pupil's line that the message names, or "".
func (m *Message) Code() string {
	lines := strings.Split(m.File.Text, "\n")
	if m.Line < 1 || m.Line > len(lines) {
		return ""
	}
	return lines[m.Line-1]
}

// compilerError picks the first error from what a compiler said.
func (s *scratch) compilerError(said string) *Message {
	line := cmp.Or(s.message.FindString(said), firstLine(said))
	m := s.newMessage(line, line)
	var code strings.Builder
	for _, source := range s.copies {
		code.WriteString(withoutComments(source.Text) + "\n")
	}
	isExcused := slices.ContainsFunc(s.excuses, func(e excuse) bool { return e.covers(code.String(), m) })
	if isExcused || s.lacks.MatchString(said) {
		m.Kind = Lacking
	}
	return m
}

var warningLine = regexp.MustCompile(`(?m)^.*:\d+: warning: .*`)

func (s *scratch) warning(said string) *Message {
	line := warningLine.FindString(said)
	if m := s.newMessage(line, line); m.Line > 0 {
		return m
	}
	return nil
}

// crash reads the standard error of a run that exited with a status other than 0. It returns nil if that tells of
// no error, since the status alone means little: a main that returns nothing exits with any number.
func (s *scratch) crash(stderr string) *Message {
	lines := s.message.FindAllString(stderr, -1)
	if lines == nil {
		return nil
	}
	line := lines[0]
	if s.innermostLast {
		line = lines[len(lines)-1]
	}
	line = line[strings.LastIndex(line, "\n")+1:]
	m := s.newMessage(line, stderr)
	switch {
	case s.overflow.MatchString(stderr):
		m.Kind = Overflow
	case strings.Contains(line, "Cannot read keys"):
		m.Kind = WantsKey
	case s.lacks.MatchString(stderr):
		m.Kind = Lacking
	}
	return m
}

// isFurtherIn reports whether the call at one offset in a trace is inside that at another.
func (l *Language) isFurtherIn(offset, other int) bool {
	if l.innermostLast {
		return offset > other
	}
	return offset <= other
}

// newMessage returns a line as a Message, at the innermost place in a pupil's file that a trace names.
func (s *scratch) newMessage(line, trace string) *Message {
	m := &Message{Text: strings.TrimSpace(strings.ReplaceAll(line, sandbox.WorkFolder+"/", ""))}
	bestStart := -1 // in the trace
	for _, source := range s.copies {
		// The forms are file:3, file(3,5), file:line 3 and "file", line 3.
		place := `(?:^|[^\w.-])` + regexp.QuoteMeta(path.Base(source.savedAs)) + `(?::|\(|:line |", line )(\d+)`
		for _, match := range regexp.MustCompile(place).FindAllStringSubmatchIndex(trace, -1) {
			start, number := match[0], trace[match[2]:match[3]]
			if bestStart < 0 || s.isFurtherIn(start, bestStart) {
				bestStart = start
				m.File = source.File
				m.Line, _ = strconv.Atoi(number)
			}
		}
		upToPlace := regexp.MustCompile(`^.*` + place + `[\d,:)]*\s*`)
		m.Text = upToPlace.ReplaceAllString(m.Text, "")
	}
	if m.Line > strings.Count(m.File.Text, "\n")+1 {
		m.Line = 0
	}
	return m
}
