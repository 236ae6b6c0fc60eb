package i18n

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"strings"
	"unicode/utf8"
)

// Phrase is English that has yet to be translated. Every constant of this type, in any package, goes
// into the catalogues. A comment at the end of its line, or above it after "To translators:", goes with it as a note.
type Phrase string

// Values fill a phrase's {placeholders}, by name.
type Values map[string]string

// In translates a phrase, and fills it in.
func (p Phrase) In(l Language, values ...Values) string {
	return fill(l.text(p), values)
}

// Error lets a phrase travel as an error, to be translated where it is shown.
func (p Phrase) Error() string { return string(p) }

// Say is In, for a phrase that is written out where it is used.
func (l Language) Say(p Phrase, values ...Values) string { return p.In(l, values...) }

func (l Language) text(p Phrase) string {
	return cmp.Or(l.catalogue.translation(string(p), 0), string(p))
}

// Plural is Say for a phrase that depends on a count, which fills {n}.
func Plural[N Count](l Language, n N, one, other Phrase, values ...Values) string {
	text := string(other)
	like := pluralLike(n)
	if like == 1 {
		text = string(one)
	}
	text = cmp.Or(l.catalogue.translationFor(string(one), like), text)
	return fill(text, append(values, Values{"n": Number(l, n)}))
}

// pluralLike returns a small number that takes the same form as n in every language.
func pluralLike[N Count](n N) int {
	const million = 1_000_000
	whole, _ := new(big.Int).SetString(fmt.Sprint(n), 10)
	millions, rest := whole.QuoRem(whole.Abs(whole), big.NewInt(million), new(big.Int))
	return millions.Sign()*million + int(rest.Int64())
}

// fill makes one pass, so that braces in a user's own text stay as they are.
func fill(text string, given []Values) string {
	if len(given) == 0 {
		return text
	}
	values := Values{}
	for _, some := range given {
		maps.Copy(values, some)
	}
	var filled strings.Builder
	for {
		before, rest, found := strings.Cut(text, "{")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		name, after, _ := strings.Cut(rest, "}")
		if value, isGiven := values[name]; isGiven {
			filled.WriteString(value)
			text = after
		} else {
			filled.WriteByte('{')
			text = rest
		}
	}
}

// Joined puts whole sentences one after another. Chinese and Japanese stops bring their own space.
func Joined(sentences ...string) string {
	var text string
	for _, next := range sentences {
		last, _ := utf8.DecodeLastRuneInString(text)
		if text != "" && next != "" && !strings.ContainsRune("。！？", last) {
			text += " "
		}
		text += next
	}
	return text
}
