package stage

import (
	"errors"
	"fmt"
	"slices"

	"hanoi/internal/game/link"
	"hanoi/internal/gui/screens"
	"hanoi/internal/i18n"
)

func (h Host) copy(text string) error {
	if h.Copy == nil {
		return errors.ErrUnsupported
	}
	return h.Copy(text)
}

func (h Host) paste() (string, error) {
	if h.Paste == nil {
		return "", errors.ErrUnsupported
	}
	return h.Paste()
}

// clipboard copies and pastes beside the window, and tells how that went.
type clipboard struct {
	host     Host
	worker   *worker
	notices  screens.Notices
	language func() i18n.Language
}

// paste hands the clipboard's text to take.
func (c *clipboard) paste(take func(text string)) {
	c.worker.run(func() func() {
		text, err := c.host.paste()
		if err == nil {
			return func() { take(text) }
		}
		return func() {
			l := c.language()
			c.notices.Warn(l.Say("Can’t paste: {reason}.", i18n.Values{"reason": i18n.SystemReason(l, err)}))
		}
	})
}

// CopyLink puts a link on the clipboard. If it cannot, the warning shows the link.
func (c *clipboard) CopyLink(l link.Link) {
	var copied i18n.Phrase
	switch {
	case l.HasProcedure():
		copied = "Link copied. It opens this procedure."
	case slices.Contains(l, link.Challenge()):
		copied = "Link copied. It opens this challenge."
	default:
		copied = "Link copied. It opens this puzzle, and waits."
	}
	address := c.host.Address + l.String()
	c.copy(address, copied, func(reason string) string {
		shortened := fmt.Sprintf("%.200s", address)
		return c.language().Say("Can’t copy ({reason}). The link is {link}", i18n.Values{"reason": reason, "link": shortened})
	})
}

// CopyText puts text on the clipboard, and then shows the notice copied.
func (c *clipboard) CopyText(text string, copied i18n.Phrase) {
	c.copy(text, copied, func(reason string) string {
		return c.language().Say("Can’t copy: {reason}.", i18n.Values{"reason": reason})
	})
}

func (c *clipboard) copy(text string, copied i18n.Phrase, warning func(reason string) string) {
	c.worker.run(func() func() {
		if err := c.host.copy(text); err != nil {
			return func() { c.notices.Warn(warning(i18n.SystemReason(c.language(), err))) }
		}
		return func() { c.notices.Tell(copied.In(c.language())) }
	})
}
