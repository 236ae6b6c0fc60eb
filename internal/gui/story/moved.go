package story

import (
	"strconv"

	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// SpokenMove tells a screen reader of a disk's move, or of the tower's on it.
func SpokenMove(l i18n.Language, m puzzle.Move, tower bool) string {
	values := i18n.Values{"disk": strconv.Itoa(m.Disk), "from": m.From.String(), "to": m.To.String()}
	if tower {
		return l.Say("Disks 1 to {disk}, from {from} to {to}.", values)
	}
	return l.Say("Disk {disk} from {from} to {to}.", values)
}
