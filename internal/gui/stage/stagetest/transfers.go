package stagetest

import (
	"io"
	"strings"
	"testing"

	"hanoi/internal/game/link"
	"hanoi/internal/gui/stage"
)

// SaveFile tells the stage that the file of its procedure has changed.
func (u *User) SaveFile(name, text string) {
	u.FileChanged(func() (string, io.ReadCloser, error) { return name, io.NopCloser(strings.NewReader(text)), nil })
	u.Frame(0)
}

// CopyInto gives a user a clipboard that is a string.
func (u *User) CopyInto(clipboard *string) {
	u.clipboard = clipboard
}

// PasteText pastes a text, as a page does.
func (u *User) PasteText(text string) {
	u.Pasted(text)
	u.Frame(0)
}

// DropFile drops a file on the window.
func (u *User) DropFile(name, text string) {
	u.Drop(func() (string, io.ReadCloser, error) { return name, io.NopCloser(strings.NewReader(text)), nil })
	u.Frame(0)
}

// WithClipboard returns a user whose clipboard is a string.
func WithClipboard(t *testing.T, c stage.Config) (*User, *string) {
	clipboard := new(string)
	c.Host = stage.Host{
		Address: "https://school.example/hanoi/",
		Copy:    func(text string) error { *clipboard = text; return nil },
		Paste:   func() (string, error) { return *clipboard, nil },
	}
	return NewUser(t, c), clipboard
}

// ProcedureIn returns the text that a link holds.
func ProcedureIn(address string) string {
	l, _ := link.Parse(address)
	for _, p := range l {
		if p.Name == "program" {
			return p.Value
		}
	}
	return ""
}
