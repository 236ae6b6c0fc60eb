package ui

import (
	"strings"
	"testing"

	"hanoi/internal/gui/scene"
)

func TestWrap(t *testing.T) {
	c, st := NewDrawing(Screen{Scale: 1, Fonts: scene.NewTypesetter()}), Style{Face: scene.Mono, Size: 20}
	for _, want := range []struct{ room, lines string }{
		{"123456789", "one two|three"},
		{"1234567", "one two|three"},
		{"1234567890", "so call|f(3, A, B)|now"},
		{"123456", "f(3,|A, B)"},
		{"1234", "abcd|efgh|i j"},
		{"1234567", "in|1\u00a0023\u00a0s"},
		{"日本語", "日本語|日本"},
		{"日本語", "日本|語。日"},
		{"日本語日", "日本語|「日本」"},
		{"日本語日本", "日本語|f(3, A)"},
	} {
		text := strings.ReplaceAll(want.lines, "|", " ")
		if want.room[0] != '1' {
			text = strings.ReplaceAll(want.lines, "|", "")
		} else if want.room == "1234" {
			text = "abcdefghi j"
		}
		room := c.Width(want.room, st) + 0.01
		if got := strings.Join(c.Wrap(text, st, room), "|"); got != want.lines {
			t.Errorf("got %q, want %q", got, want.lines)
		}
	}
}
