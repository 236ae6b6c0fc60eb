package i18n

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable escapes whatever a terminal might obey instead of showing.
func Printable(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return text
	}
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return safe.String()
}

// Excerpt returns a user's text as one printable line of a sane length.
func Excerpt(text string) string {
	const longest = 120
	line := Printable(strings.Join(strings.Fields(text), " "))
	if utf8.RuneCountInString(line) > longest {
		return string([]rune(line)[:longest-1]) + "…"
	}
	return line
}

// SystemReason is an error in the system's own words, unless they are ours. Windows ends them with a full stop.
func SystemReason(l Language, err error) string {
	if ours, ok := errors.AsType[Phrase](err); ok {
		return ours.In(l)
	}
	return strings.TrimSuffix(fmt.Sprint(err), ".")
}

func CodeLine(l Language, number int, text string) string {
	const widest = 120
	shown := []rune(strings.TrimSpace(text))
	if len(shown) > widest {
		shown = append(shown[:widest], '…')
	}
	return QuotedLine(l, number, string(shown))
}

func QuotedLine(l Language, number int, text string) string {
	return "  " + l.Say("line {line}: {text}", Values{"line": strconv.Itoa(number), "text": text})
}
