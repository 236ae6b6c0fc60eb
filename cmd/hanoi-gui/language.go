package main

import (
	"flag"
	"fmt"
	"strings"

	"hanoi/internal/i18n"
)

// chosenLanguage is the value of -language. It is English until that is given.
type chosenLanguage struct {
	i18n.Language
	given bool
}

// languageFlag declares the flag once, however many groups of flags need it.
func languageFlag(flags *flag.FlagSet) *chosenLanguage {
	if flags.Lookup("language") == nil {
		flags.Var(new(chosenLanguage), "language", "the language `L`: "+languageTags()+" (default en; in the window, the system's)")
	}
	return flags.Lookup("language").Value.(*chosenLanguage)
}

func languageTags() string {
	var tags []string
	for _, t := range i18n.Languages() {
		tags = append(tags, string(t.Tag))
	}
	return strings.Join(tags, ", ")
}

func (c *chosenLanguage) String() string { return string(c.Tag()) }

func (c *chosenLanguage) Set(locale string) error {
	tag, found := i18n.Match(strings.TrimSpace(locale))
	if !found {
		return fmt.Errorf("it must be one of %s", languageTags())
	}
	c.Language = i18n.Load(tag)
	c.given = true
	return nil
}
