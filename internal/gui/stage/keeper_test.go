package stage_test

import (
	"strings"
	"testing"

	"hanoi/internal/game/store"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

func TestWhatIsSaved(t *testing.T) {
	stagetest.EmptyStore(t)
	stagetest.OpenTab(t, stagetest.Config("AAA")).Play("Space", "← →", "H")
	stagetest.ExpectSaved(t)
	stagetest.OpenTab(t, stagetest.Config("AAAA")).Play("1 2 1 3 2 3", "←")
	stagetest.ExpectSaved(t, "AACB 3")
	stagetest.OpenTab(t, stagetest.Config("AA")).Play("Space", "← ← + S")
	stagetest.OpenTab(t, stagetest.ListConfig(stagetest.FaultyList)).Play("Space", "← →")
	stagetest.OpenTab(t, stagetest.Config("AA")).Play("L", "Home Space")
	stagetest.ExpectSaved(t, "AACB 3")
	stagetest.OpenTab(t, stagetest.Config("AA")).Play("L →", "→")
	stagetest.ExpectSaved(t, "ABCC 4")

	stagetest.OpenTab(t, stagetest.Config("AAA")).Play("T M 1 2 2 1 " + stagetest.WinThree)
	kept, settings := store.Open(nil)
	if settings.Theme != "light" || !settings.Sound || kept.Best()[store.Contest{Disks: 3}] != 9 {
		t.Fatalf("saved %+v and %v", settings, kept.Best())
	}
	stagetest.OpenTab(t, stagetest.Config("AAA")).Play("End").ExpectText("Your best: 9.")
	stagetest.OpenTab(t, stagetest.RulesConfig(puzzle.Cyclic, "AAA")).Play("End").ExpectNoText("Your best")
}

func TestAnOlderTabSeesWhatTheNewerDid(t *testing.T) {
	stagetest.EmptyStore(t)
	first := stagetest.OpenTab(t, stagetest.Config("AAA")).Play("1 3")
	second := stagetest.OpenTab(t, stagetest.Config("AAA"))
	first.Play("1 2 3 2")
	second.Play("L").Expect("ABB", "move 3")

	// Each plays on in its own way, and both ways are kept.
	first.Play("1 3 2 1 2 3 1 3")
	second.Play("2 1")
	stagetest.ExpectSaved(t, "ABA 4", "CCC 7")
	second.Play("1 2 1 3 2 1 2 3 1 3").ExpectText("9 moves: 2 more than the minimum of 7. Your best: 7.")
}

func TestAMoveInTheDemonstrationKeepsTheSavedGame(t *testing.T) {
	stagetest.EmptyStore(t)
	stagetest.OpenTab(t, stagetest.Config("AAAA")).Play("1 2 1 3")
	b := stagetest.OpenTab(t, stagetest.Config("AAA")).Play("→", "1 2")
	stagetest.ExpectSaved(t, "ABC 2", "AACB 2")
	b.Click("Menu", "Saved games and records", "4 disks, move 2")
	b.Expect("AACB", "move 2")
}

func TestMovesByHandOutliveWhatReplacesThem(t *testing.T) {
	for name, replace := range map[string]func(stagetest.Tab){
		"Solve":         func(b stagetest.Tab) { b.Play("Space") },
		"a step":        func(b stagetest.Tab) { b.Play("O") },
		"the call tree": func(b stagetest.Tab) { b.Point(b.Place("Call tree").Centre(), ui.Press, ui.Release) },
		"another move":  func(b stagetest.Tab) { b.Play("1 3") },
		"a shuffle":     func(b stagetest.Tab) { b.Play("S") },
		"a drop":        func(b stagetest.Tab) { b.DropFile("mine.hanoi", stagetest.SwappedSecondCall) },
	} {
		t.Run(name, func(t *testing.T) {
			stagetest.EmptyStore(t)
			b := stagetest.OpenTab(t, stagetest.Config("AAAA")).Play("1 2 1 3 2 3", "Home")
			replace(b)
			b.Play("L").Expect("AACC", "move 3")
		})
	}
}

func TestUndoingASlipMakesNoSecondGame(t *testing.T) {
	stagetest.EmptyStore(t)
	stagetest.OpenTab(t, stagetest.Config("AAAA")).Play("1 2 1 3 2 3", "← ←", "2 3")
	stagetest.ExpectSaved(t, "AAAC 2")
}

func TestAStrayKeyLosesNoGame(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.Config("AAA")).Play("1 2 + + S")
	b.Click("Resume saved game")
	b.Expect("AAB", "3 disks, move 1")
}

func TestAReplacedListCanBeOpenedAgain(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.ListConfig(stagetest.FaultyList))
	u.Keys("+ -")
	u.Click("Back to the list")
	u.Keys("End")
	u.Expect("CBA", "move 5")

	u.DropFile("second.txt", stagetest.TowerList(3, "A", "C", "B"))
	u.DropFile("third.txt", stagetest.TowerList(3, "A", "B", "C"))
	u.Keys("L End")
	u.Expect("CCC", "move 7, solved")
	u.Click("Menu", "Saved games and records", "out.txt")
	u.Keys("End")
	u.Expect("CBA", "move 5")
}

func TestAHintAndTheRulesAndAProcedureSurviveAKill(t *testing.T) {
	stagetest.EmptyStore(t)
	stagetest.OpenTab(t, stagetest.Config("AAA")).Play("1 3 H")
	stagetest.OpenTab(t, stagetest.Config("A")).Play("L " + strings.TrimPrefix(stagetest.WinThree, "1 3")).ExpectText("with a hint")

	stagetest.OpenTab(t, stagetest.RulesConfig(puzzle.FourPegs, "AAAA")).Play("1 4 → →")
	b := stagetest.OpenTab(t, stagetest.Config("A")).Play("L")
	b.Expect(b.DrawnPosition(), "4 disks, move 3")
	if b.Now().Rules != puzzle.FourPegs {
		t.Errorf("the rules are %v", b.Now().Rules)
	}

	stagetest.OpenTab(t, stagetest.ProgramConfig(3, stagetest.SwappedSecondCall)).Play("End", "1 3")
	b = stagetest.OpenTab(t, stagetest.Config("A")).Play("L ←")
	b.Expect("ABA", "move 3")
	b.ExpectText("hanoi(n-1, via, from, to)")
}

func TestALookAtTheEditorLeavesAGameByHandOnTheBoard(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.Config("AAA")).Play("A B A C", "E")
	b.Expect("AAA", "move 0")
	b.Play("E").Expect("ACB", "move 2")
}

func TestSteppingPutsTheInvitationsAway(t *testing.T) {
	stagetest.EmptyStore(t)
	stagetest.OpenTab(t, stagetest.Config("AAA")).Play("1 2")
	b := stagetest.OpenTab(t, stagetest.Config("AAAA"))
	b.ExpectText("Resume saved game")
	b.ExpectText("Drag a disk")
	b.Play("I")
	b.ExpectNoText("Resume saved game")
	b.ExpectNoText("Drag a disk")
}
