package stage

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/game/keeper"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

func emptyStore(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, dir)
	}
}

// tab is a user with a store of their own on the shared folder.
type tab struct {
	*user
	store *store.Store
}

func openTab(t *testing.T, c Config) tab {
	kept, _ := store.Open(nil)
	t.Cleanup(func() { kept.Close() })
	c.Keeper = keeper.New(kept)
	return tab{newUser(t, c), kept}
}

// play types keys, lets each batch come to rest, and waits for the saves.
func (b tab) play(batches ...string) tab {
	for _, keys := range batches {
		b.keys(keys)
		b.rest()
	}
	b.store.Close()
	return b
}

func (u *user) dropFile(name, text string) {
	u.Drop(func() (string, io.ReadCloser, error) { return name, io.NopCloser(strings.NewReader(text)), nil })
	u.frame(0)
}

// expectSaved wants the games, the latest first, each as its position and the length of its history.
func expectSaved(t *testing.T, want ...string) {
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

func TestWhatIsSaved(t *testing.T) {
	emptyStore(t)
	openTab(t, config("AAA")).play("Space", "← →", "H")
	expectSaved(t)
	openTab(t, config("AAAA")).play("1 2 1 3 2 3", "←")
	expectSaved(t, "AACB 3")
	openTab(t, config("AA")).play("Space", "← ← + S")
	openTab(t, listConfig(faultyList)).play("Space", "← →")
	openTab(t, config("AA")).play("L", "Home Space")
	expectSaved(t, "AACB 3")
	openTab(t, config("AA")).play("L →", "→")
	expectSaved(t, "ABCC 4")

	openTab(t, config("AAA")).play("T M 1 2 2 1 " + winThree)
	kept, settings := store.Open(nil)
	if settings.Theme != "light" || !settings.Sound || kept.Best()[store.Contest{Disks: 3}] != 9 {
		t.Fatalf("saved %+v and %v", settings, kept.Best())
	}
	openTab(t, config("AAA")).play("End").expectText("Your best: 9.")
	openTab(t, rulesConfig(puzzle.Cyclic, "AAA")).play("End").expectNoText("Your best")
}

func TestAnOlderTabSeesWhatTheNewerDid(t *testing.T) {
	emptyStore(t)
	first := openTab(t, config("AAA")).play("1 3")
	second := openTab(t, config("AAA"))
	first.play("1 2 3 2")
	second.play("L").expect("ABB", "move 3")

	// Each plays on in its own way, and both ways are kept.
	first.play("1 3 2 1 2 3 1 3")
	second.play("2 1")
	expectSaved(t, "ABA 4", "CCC 7")
	second.play("1 2 1 3 2 1 2 3 1 3").expectText("9 moves: 2 more than the minimum of 7. Your best: 7.")
}

func TestAMoveInTheDemonstrationKeepsTheSavedGame(t *testing.T) {
	emptyStore(t)
	openTab(t, config("AAAA")).play("1 2 1 3")
	b := openTab(t, config("AAA")).play("→", "1 2")
	expectSaved(t, "ABC 2", "AACB 2")
	b.click("Menu", "Saved games and records", "4 disks, move 2")
	b.expect("AACB", "move 2")
}

func TestMovesByHandOutliveWhatReplacesThem(t *testing.T) {
	for name, replace := range map[string]func(tab){
		"Solve":         func(b tab) { b.play("Space") },
		"a step":        func(b tab) { b.play("O") },
		"the call tree": func(b tab) { b.point(b.place("Call tree").Centre(), ui.Press, ui.Release) },
		"another move":  func(b tab) { b.play("1 3") },
		"a shuffle":     func(b tab) { b.play("S") },
		"a drop":        func(b tab) { b.dropFile("mine.hanoi", swappedSecondCall) },
	} {
		t.Run(name, func(t *testing.T) {
			emptyStore(t)
			b := openTab(t, config("AAAA")).play("1 2 1 3 2 3", "Home")
			replace(b)
			b.play("L").expect("AACC", "move 3")
		})
	}
}

func TestUndoingASlipMakesNoSecondGame(t *testing.T) {
	emptyStore(t)
	openTab(t, config("AAAA")).play("1 2 1 3 2 3", "← ←", "2 3")
	expectSaved(t, "AAAC 2")
}

func TestAStrayKeyLosesNoGame(t *testing.T) {
	emptyStore(t)
	b := openTab(t, config("AAA")).play("1 2 + + S")
	b.click("Resume saved game")
	b.expect("AAB", "3 disks, move 1")
}

func TestAReplacedListCanBeOpenedAgain(t *testing.T) {
	u := newUser(t, listConfig(faultyList))
	u.keys("+ -")
	u.click("Back to the list")
	u.keys("End")
	u.expect("CBA", "move 5")

	u.dropFile("second.txt", towerList(3, "A", "C", "B"))
	u.dropFile("third.txt", towerList(3, "A", "B", "C"))
	u.keys("L End")
	u.expect("CCC", "move 7, solved")
	u.click("Menu", "Saved games and records", "out.txt")
	u.keys("End")
	u.expect("CBA", "move 5")
}

func TestAHintAndTheRulesAndAProcedureSurviveAKill(t *testing.T) {
	emptyStore(t)
	openTab(t, config("AAA")).play("1 3 H")
	openTab(t, config("A")).play("L " + strings.TrimPrefix(winThree, "1 3")).expectText("with a hint")

	openTab(t, rulesConfig(puzzle.FourPegs, "AAAA")).play("1 4 → →")
	b := openTab(t, config("A")).play("L")
	if b.expect(b.drawnPosition(), "4 disks, move 3"); b.now.Rules != puzzle.FourPegs {
		t.Errorf("the rules are %v", b.now.Rules)
	}

	openTab(t, programConfig(3, swappedSecondCall)).play("End", "1 3")
	b = openTab(t, config("A")).play("L ←")
	b.expect("ABA", "move 3")
	b.expectText("hanoi(n-1, via, from, to)")
}

func TestALookAtTheEditorLeavesAGameByHandOnTheBoard(t *testing.T) {
	emptyStore(t)
	b := openTab(t, config("AAA")).play("A B A C", "E")
	b.expect("AAA", "move 0")
	b.play("E").expect("ACB", "move 2")
}

func TestSteppingPutsTheInvitationsAway(t *testing.T) {
	emptyStore(t)
	openTab(t, config("AAA")).play("1 2")
	b := openTab(t, config("AAAA"))
	b.expectText("Resume saved game")
	b.expectText("Drag a disk")
	b.play("I")
	b.expectNoText("Resume saved game")
	b.expectNoText("Drag a disk")
}
