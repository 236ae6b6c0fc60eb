package window

import (
	"hanoi/internal/i18n"
)

// Why the clipboard cannot be used.
const (
	noClipboardProgram i18n.Phrase = "xclip, xsel or wl-clipboard must be installed"
	browserRefuses     i18n.Phrase = "the browser does not allow it"
	browserWantsKeys   i18n.Phrase = "the browser allows it only by its own keys, Ctrl+V or Cmd+V"
)
