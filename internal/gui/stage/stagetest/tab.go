package stagetest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/game/keeper"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/stage"
)

// EmptyStore points the store at a new folder until the test ends.
func EmptyStore(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, dir)
	}
}

// Tab is a user with a store of their own on the shared folder.
type Tab struct {
	*User
	Store *store.Store
}

// OpenTab opens a stage that saves in that folder.
func OpenTab(t *testing.T, c stage.Config) Tab {
	kept, _ := store.Open(nil)
	t.Cleanup(func() { kept.Close() })
	c.Keeper = keeper.New(kept)
	return Tab{NewUser(t, c), kept}
}

// Play types keys, lets each batch come to rest, and waits for the saves.
func (b Tab) Play(batches ...string) Tab {
	for _, keys := range batches {
		b.Keys(keys)
		b.Rest()
	}
	if problem, unsaved := b.Store.Close(); unsaved {
		b.T.Fatalf("something could not be saved: %+v", problem)
	}
	return b
}

// ExpectSaved wants the games, the latest first, each as its position and the length of its history.
func ExpectSaved(t *testing.T, want ...string) {
	t.Helper()
	kept, _ := store.Open(nil)
	var got []string
	for _, summary := range kept.Games() {
		g, _, _ := kept.Load(summary.Name)
		got = append(got, fmt.Sprint(g.Position(), g.End()))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("saved %q, want %q", got, want)
	}
}

// ExpectProcedures wants a part of the text of each, the latest first.
func ExpectProcedures(t *testing.T, parts ...string) {
	t.Helper()
	kept, _ := store.Open(nil)
	var texts []string
	for _, saved := range kept.Procedures() {
		texts = append(texts, strings.Join(saved.Program.Lines, "\n"))
	}
	if !slices.EqualFunc(texts, parts, strings.Contains) {
		t.Fatalf("the procedures are %q, want %q", texts, parts)
	}
}
