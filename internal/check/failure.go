package check

import (
	"regexp"
	"strings"

	"hanoi/internal/movelist/dialect"
	"hanoi/internal/runner"
	"hanoi/internal/say"
)

var (
	// A crash on a line that takes the input, with an error about that input, may be ours: the program wants something else.
	takesInput   = regexp.MustCompile(`input\s*\(|stdin|\.next\w*\(|[rR]ead[lL]ine|[pP]arse|argv|[aA]rgs\s*\[|ARGV|\bgets\b|\.split\(`)
	dislikesIt   = regexp.MustCompile(`ValueError|EOFError|IndexError|NoSuchElement|Mismatch|FormatException|OutOf(Bounds|Range)|out of range|ArgumentNull`)
	textAsNumber = regexp.MustCompile(`TypeError.*('str' and 'int'|'int' and 'str'|'str' object cannot be interpreted|concatenate str \(not "int"\))`)
	bareInput    = regexp.MustCompile(`(?m)(^\s*\w+\s*=|\()\s*input\s*\(`)
	wrappedInput = regexp.MustCompile(`(int|eval|float)\s*\(\s*input`)
)

// crashed is for a run that ended with an error.
func (t *trial) crashed(crash *runner.Message) outcome {
	l := t.Language
	text := dialect.Excerpt(crash.Text)
	switch {
	case crash.Kind == runner.Overflow:
		return t.said(Endless, say.Overflows.In(l, text))
	case takesInput.MatchString(crash.Code()) && dislikesIt.MatchString(crash.Text):
		return t.said(Unreadable, say.WantsOtherInput.In(l, text))
	}

	result := t.failure(crash, say.Crashes)
	var hint string
	if textAsNumber.MatchString(crash.Text) && t.sourceHas(bareInput) && !t.sourceHas(wrappedInput) {
		hint = say.InputGivesText.In(l)
		result.report.Summary = say.Joined(hint, result.report.Summary)
	}
	if warning := t.built.Warning; warning != nil && crash.Line == 0 {
		hint = t.quoted(warning)
	}
	result.report.Expected = hint
	result.report.Details = paragraphs(result.report.Details, hint)
	return result
}

// failure is for a toolchain's message, which goes into a sentence.
func (t *trial) failure(message *runner.Message, sentence say.Phrase) outcome {
	l := t.Language
	text := dialect.Excerpt(message.Text)
	switch {
	case message.Kind == runner.Lacking:
		return t.said(Unreadable, say.LacksSomething.In(l, text))
	case strings.ContainsRune(message.Code(), '\ufffd') || strings.Contains(message.Text, "codec can't decode"):
		return t.said(Unreadable, say.NotUTF8.In(l, text))
	}
	result := t.said(Broken, sentence.In(l, text))
	if message.Line > 0 {
		result.report.File = say.Printable(t.work.Paths[message.File.Name])
		result.report.FaultLine = message.Line
		result.report.Listing = listing(message.File)
		result.report.Details = paragraphs(result.report.Outcome, t.quoted(message))
	}
	return result
}

func (t *trial) quoted(message *runner.Message) string {
	name := say.Printable(t.work.Paths[message.File.Name])
	return say.MessageAt(t.Language, name, message.Line, dialect.Excerpt(message.Text), listing(message.File))
}
