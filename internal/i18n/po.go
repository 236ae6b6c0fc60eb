package i18n

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext/plurals"
)

// catalogue is a language's gettext file. The library's own reader of those is not used,
// because it brings encoding/gob with it: 70 kB that the page's download has no room for.
type catalogue struct {
	forms      map[string][]string // by the English, in its singular
	pluralForm plurals.Expression  // nil if the header gives none
}

// readCatalogue leaves out whatever it does not understand, so those phrases stay in English.
func readCatalogue(text string) *catalogue {
	c := &catalogue{forms: map[string][]string{}}
	var english string
	for _, f := range fields(text) {
		switch {
		case f.keyword == "msgid":
			english = f.text
			c.forms[english] = nil
		case strings.HasPrefix(f.keyword, "msgstr"): // or msgstr[0] and so on, in order
			c.forms[english] = append(c.forms[english], f.text)
		}
	}
	header := c.translation("", 0)
	delete(c.forms, "")
	if rule := regexp.MustCompile(`\bplural=([^;\n]*)`).FindStringSubmatch(header); rule != nil {
		c.pluralForm, _ = plurals.Compile(rule[1])
	}
	return c
}

// field is a keyword and its quoted text, which may go on in the next lines.
type field struct{ keyword, text string }

func fields(text string) (all []field) {
	for line := range strings.Lines(text) {
		keyword, quoted, _ := strings.Cut(strings.TrimSpace(line), `"`)
		part, err := strconv.Unquote(`"` + quoted)
		switch {
		case err != nil, strings.HasPrefix(keyword, "#"):
		case keyword != "":
			all = append(all, field{strings.TrimSpace(keyword), part})
		case len(all) > 0:
			all[len(all)-1].text += part
		}
	}
	return all
}

// translation returns one form of a phrase, or "" if there is none. A nil catalogue is English, and has none.
func (c *catalogue) translation(english string, form int) string {
	if c == nil || form < 0 || form >= len(c.forms[english]) {
		return ""
	}
	return c.forms[english][form]
}

// translationFor returns the form that goes with a number, or "".
func (c *catalogue) translationFor(english string, n int) string {
	if c == nil || c.pluralForm == nil {
		return ""
	}
	return c.translation(english, c.pluralForm.Eval(uint32(n)))
}
