// Package i18n translates what people read, and writes numbers as their language does.
//
// A sentence stands beside the feature that says it, as one whole Phrase in English with named {placeholders}, and is
// translated where it is shown. The English is its key in every other language's catalogue, which is a gettext file in the
// folder languages. "go generate" collects the module's phrases into those. A test fails if a phrase is not translated,
// or is given other names than it has.
package i18n

import (
	"cmp"
	"slices"
	"strings"
)

//go:generate go run ../tools/catalogue

// Tag names a language, as BCP 47 does.
type Tag string

// Choice is a language that can be chosen.
type Choice struct {
	Tag  Tag
	Name string // in that language
}

// Languages lists the languages. Each but English has a catalogue.
func Languages() []Choice {
	return []Choice{
		{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"}, {"it", "Italiano"}, {"pl", "Polski"},
		{"pt", "Português"}, {"tr", "Türkçe"}, {"ru", "Русский"}, {"uk", "Українська"}, {"zh", "简体中文"}, {"ja", "日本語"},
	}
}

// Match returns the first of some locales, such as pt-BR or de_AT.UTF-8, whose language we have.
func Match(locales ...string) (Tag, bool) {
	for _, locale := range locales {
		tag := Tag(strings.ToLower(locale[:strings.IndexAny(locale+"-", "-_.@")]))
		if slices.ContainsFunc(Languages(), func(t Choice) bool { return t.Tag == tag }) {
			return tag, true
		}
	}
	return "en", false
}

// Language translates phrases. Its zero value is English.
type Language struct {
	tag       Tag
	catalogue *catalogue
}

// Load reads a language's catalogue. Without one the language is English.
func Load(tag Tag) Language {
	text := Catalogue(tag)
	if len(text) == 0 {
		return Language{}
	}
	return Language{tag, readCatalogue(string(text))}
}

// Tag returns the language's tag, such as de.
func (l Language) Tag() Tag { return cmp.Or(l.tag, "en") }
