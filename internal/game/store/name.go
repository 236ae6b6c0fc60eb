package store

import (
	"encoding/hex"
	"strings"
)

// Category says which list something is saved in. All three have the same form of file.
type Category uint8

// The categories. Only casual games make way for newer ones; the others stay until they are deleted.
const (
	CasualGame Category = iota
	Procedure           // that someone wrote, with the puzzle that it was last tried on
	Challenge           // an attempt at one
)

// prefixes begin the names of each category.
func prefixes() []string {
	return []string{CasualGame: "game-", Procedure: "procedure-", Challenge: "challenge-"}
}

// Name tells one saved thing from the others.
type Name string

// firstName is the name that format 1 gave to its only game, which keeps it.
const firstName Name = "game"

func newName(c Category) Name { return Name(prefixes()[c] + randomTag()) }

func (n Name) file() string { return string(n) + ".txt" }

// category reports false for a name that we would not give, so that a copy which someone has put by is left alone.
func (n Name) category() (Category, bool) {
	for c, prefix := range prefixes() {
		if tag, found := strings.CutPrefix(string(n), prefix); found && isTag(tag) {
			return Category(c), true
		}
	}
	return CasualGame, n == firstName
}

func (n Name) ours() bool {
	_, ours := n.category()
	return ours
}

func isTag(text string) bool {
	_, err := hex.DecodeString(text)
	return len(text) == tagLength && err == nil
}
