package window

import (
	"github.com/jeandeaual/go-locale"

	"hanoi/internal/i18n"
)

// SystemLanguage returns the first that we have of those which the system or the browser prefers.
func SystemLanguage() i18n.Tag {
	preferred, _ := locale.GetLocales() // with none, it is English
	tag, _ := i18n.Match(preferred...)
	return tag
}
