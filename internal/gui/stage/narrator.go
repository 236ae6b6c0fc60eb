package stage

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// Narration is the picture as a screen reader needs it.
type Narration struct {
	Stops  []ui.Stop
	Scale  float64 // pixels to a unit of their rectangles
	Dialog string  // the name of the one that they are in, if any
	Focus  string  // the ID of a stop, or nothing
	Jumped bool    // the focus has moved, and not because the input reached a stop
	News   string  // to be said now
}

// lettersASecond is how fast a screen reader is taken to speak.
const lettersASecond = 18

// narrator decides what is said aloud, and when. What the user does is answered at
// once. A running machine's move is told only if the last words have had their time.
type narrator struct {
	played   []play.Played // moves by hand that have yet to be told
	said     []string      // the views' sentences, which are not said again while they stay
	position puzzle.Position
	moves    *big.Int // the count when a move was last told; nil in a new game
	held     play.Held
	running  bool
	speaking time.Duration // for which the last words will still be heard
}

func (n *narrator) hear(e play.Event) {
	switch e := e.(type) {
	case play.Began:
		n.played = nil
		n.moves = nil
	case play.Played:
		n.played = append(n.played, e)
	case play.Refused, play.NoTower, play.Hinted:
		n.said = nil // the same answer twice is news twice
	}
}

// news returns what to say of a frame, given the sentences that its views announce.
func (n *narrator) news(l i18n.Language, now *play.Snapshot, announced []string, elapsed time.Duration) string {
	var news []string
	n.speaking = max(n.speaking-elapsed, 0)
	switch held := now.Held; {
	case held.Disk > 0 && held != n.held:
		news = append(n.movesMade(l, now), describeHeld(l, held.Disk, held.From, held.Block))
	case held.Disk > 0:
	case now.Running && n.speaking == 0:
		news = n.movesMade(l, now)
	case now.Running:
	case now.Position != n.position || n.held.Disk > 0 || n.running:
		news = append(n.movesMade(l, now), board.Pegs(l, now)...)
		n.position = now.Position
	}
	n.held = now.Held
	n.running = now.Running

	for _, sentence := range announced {
		if !slices.Contains(n.said, sentence) {
			news = append(news, sentence)
			n.said = append(n.said, sentence)
		}
	}
	if now.Held.Disk == 0 { // or the sentence that stands back for a lifted disk would follow every move
		n.said = slices.DeleteFunc(n.said, func(sentence string) bool { return !slices.Contains(announced, sentence) })
	}
	text := i18n.Joined(news...)
	if text != "" {
		n.speaking = time.Duration(utf8.RuneCountInString(text)) * time.Second / lettersASecond
	}
	return text
}

// describeHeld tells what is in the hand: a disk, or the tower on it.
func describeHeld(l i18n.Language, disk int, from puzzle.Peg, tower bool) string {
	if tower {
		return l.Say("Holding disks 1 to {disk}, from {from}.", i18n.Values{"disk": strconv.Itoa(disk), "from": from.String()})
	}
	return l.Say("Holding disk {disk}, from {from}.", i18n.Values{"disk": strconv.Itoa(disk), "from": from.String()})
}

// movesMade tells each move by hand, or else the one in flight, and then the count.
func (n *narrator) movesMade(l i18n.Language, now *play.Snapshot) (news []string) {
	for _, p := range n.played {
		news = append(news, story.SpokenMove(l, p.Move, p.Moves.Cmp(big.NewInt(1)) > 0))
	}
	moved := now.Moves.Cmp(cmp.Or(n.moves, new(big.Int))) != 0
	if f := now.Flight; moved && news == nil && f.Disk > 0 && !f.FromHand {
		news = append(news, story.SpokenMove(l, puzzle.Move{Disk: f.Disk, From: f.Before.PegOf(f.Disk), To: now.Position.PegOf(f.Disk)}, f.Block))
	}
	n.played = nil
	n.moves = now.Moves
	if moved {
		news = append(news, story.MoveCounter(l, now.Moves)+".")
	}
	return news
}

// moment is what the narrator is shown of a frame.
type moment struct {
	language i18n.Language
	now      *play.Snapshot
	in       ui.Input
	canvas   *ui.Canvas
	inDialog bool
	focus    string // as in a Narration
	jumped   bool
}

// narrate returns nil for a frame in which the machine only runs on.
func (n *narrator) narrate(m moment) *Narration {
	acted := len(m.in.Keys) > 0 || len(m.in.Edges) > 0 || m.in.Pressed != ""
	if acted {
		n.speaking = 0 // a key cuts a screen reader short
	}
	access := m.canvas.Access
	news := n.news(m.language, m.now, access.News, m.in.Elapsed)
	runs := m.now.Running && !m.inDialog
	changed := acted || m.jumped || news != ""
	if runs && !changed {
		return nil
	}
	return &Narration{Stops: access.Stops, Scale: m.canvas.Scale, Dialog: access.Dialog, Focus: m.focus, Jumped: m.jumped, News: news}
}
