package stage

import (
	"errors"
	"fmt"
	"slices"

	"hanoi/internal/game/link"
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

func (s *Stage) paste() {
	s.Background(func() func() {
		text, err := s.host.paste()
		if err == nil {
			return func() { s.takeText(text) }
		}
		return func() {
			s.Warn(s.language.Say("Can’t paste: {reason}.", i18n.Values{"reason": i18n.SystemReason(s.language, err)}))
		}
	})
}

// CopyLink puts a link on the clipboard. If it cannot, the warning shows the link.
func (s *Stage) CopyLink(l link.Link) {
	var copied i18n.Phrase
	switch {
	case l.HasProcedure():
		copied = "Link copied. It opens this procedure."
	case slices.Contains(l, link.Challenge()):
		copied = "Link copied. It opens this challenge."
	default:
		copied = "Link copied. It opens this puzzle, and waits."
	}
	address := s.host.Address + l.String()
	s.copy(address, copied, func(reason string) string {
		shortened := fmt.Sprintf("%.200s", address)
		return s.language.Say("Can’t copy ({reason}). The link is {link}", i18n.Values{"reason": reason, "link": shortened})
	})
}

// CopyText puts text on the clipboard, and then shows the notice copied.
func (s *Stage) CopyText(text string, copied i18n.Phrase) {
	s.copy(text, copied, func(reason string) string {
		return s.language.Say("Can’t copy: {reason}.", i18n.Values{"reason": reason})
	})
}

func (s *Stage) copy(text string, copied i18n.Phrase, warning func(reason string) string) {
	s.Background(func() func() {
		if err := s.host.copy(text); err != nil {
			return func() { s.Warn(warning(i18n.SystemReason(s.language, err))) }
		}
		return func() { s.Tell(copied.In(s.language)) }
	})
}
