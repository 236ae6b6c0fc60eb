package check

import (
	"regexp"
	"strings"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/runner"
	"hanoi/internal/i18n"
)

var (
	// A crash on a line that takes the input, with an error about that input, may be ours: the program wants something else.
	takesInput   = regexp.MustCompile(`input\s*\(|stdin|\.next\w*\(|[rR]ead[lL]ine|[pP]arse|argv|[aA]rgs\s*\[|ARGV|\bgets\b|\.split\(`)
	rejectsInput = regexp.MustCompile(`ValueError|EOFError|IndexError|NoSuchElement|Mismatch|` +
		`FormatException|OutOf(Bounds|Range)|out of range|ArgumentNull`)
	textAsNumber = regexp.MustCompile(`TypeError.*('str' and 'int'|'int' and 'str'|` +
		`'str' object cannot be interpreted|concatenate str \(not "int"\))`)
	bareInput    = regexp.MustCompile(`(?m)(^\s*\w+\s*=|\()\s*input\s*\(`)
	wrappedInput = regexp.MustCompile(`(int|eval|float)\s*\(\s*input`)
)

// crashed is for a run that ended with an error.
func (t *trial) crashed(crash *runner.Message) outcome {
	l := t.Language
	text := i18n.Excerpt(crash.Text)
	switch {
	case crash.Kind == runner.Overflow:
		return t.outcomeOf(judge.Endless, overflowsTheStack.In(l, i18n.Values{"message": text}))
	case takesInput.MatchString(crash.Code()) && rejectsInput.MatchString(crash.Text):
		result := t.outcomeOf(judge.Unreadable, wantsOtherInput.In(l, i18n.Values{"message": text}))
		result.wantsMore = true
		return result
	}

	result := t.failure(crash, stopsWithError)
	var hint string
	if textAsNumber.MatchString(crash.Text) && t.sourceHas(bareInput) && !t.sourceHas(wrappedInput) {
		hint = inputNeedsInt.In(l)
		result.report.Summary = i18n.Joined(hint, result.report.Summary)
	}
	if warning := t.built.Warning; warning != nil && crash.Line == 0 {
		hint = t.quoted(warning)
	}
	result.report.Expected = hint
	result.report.Details = paragraphs(result.report.Details, hint)
	return result
}

// failure is for a toolchain's message, which goes into a sentence.
func (t *trial) failure(message *runner.Message, sentence i18n.Phrase) outcome {
	l := t.Language
	text := i18n.Excerpt(message.Text)
	switch {
	case message.Kind == runner.Lacking:
		return t.outcomeOf(judge.Unreadable, lacksADependency.In(l, i18n.Values{"message": text}))
	case strings.ContainsRune(message.Code(), '\ufffd') || strings.Contains(message.Text, "codec can't decode"):
		return t.outcomeOf(judge.Unreadable, maybeNotUTF8.In(l, i18n.Values{"message": text}))
	case message.Line == 0 && !t.work.Program.HasMain():
		return t.outcomeOf(judge.Broken, hasNoMainProgram.In(l))
	}
	result := t.outcomeOf(judge.Broken, sentence.In(l, i18n.Values{"message": text}))
	if message.Line > 0 {
		result.report.File = i18n.Printable(t.work.Paths[message.File.Name])
		result.report.FaultLine = message.Line
		result.report.Listing = listing(message.File)
		result.report.Details = paragraphs(result.report.Outcome, t.quoted(message))
	}
	return result
}

func (t *trial) quoted(message *runner.Message) string {
	name := i18n.Printable(t.work.Paths[message.File.Name])
	return judge.SayMessageAt(t.Language, name, message.Line, i18n.Excerpt(message.Text), listing(message.File))
}
