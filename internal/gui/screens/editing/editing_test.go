package editing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/game/store"
	"hanoi/internal/gui/screens/freeplay"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/verdicts"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

func TestAnEmptyProcedureIsNotScolded(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Click("Edit", "More", "Start from empty")
	u.ExpectText("The procedure is empty.")
}

func TestEachProcedureCanBeWrittenFromEmpty(t *testing.T) {
	for rules, write := range map[puzzle.Rules]func(*stagetest.User){
		puzzle.Classic:  (*stagetest.User).WriteClassic,
		puzzle.Adjacent: func(u *stagetest.User) { u.WriteAdjacent("hanoi") },
		puzzle.Cyclic: func(u *stagetest.User) {
			u.Click("More", string(blocks.AddProcedureLabel))
			u.WriteCyclic()
		},
	} {
		stagetest.EveryScreen(t, func() stage.Config { return stagetest.RulesConfig(rules, "AAA") }, func(u *stagetest.User) {
			if u.State.Touchscreen {
				u.Click(string(views.ProcedureLabel))
			}
			u.Click("Edit", "More", "Start from empty")
			u.ExpectText("With 1 disk it ends without making a move.")
			write(u)
			u.ExpectText(fmt.Sprintf("It solves every tower of 1 to %d disks", rules.MostDisks()))
			stagetest.CheckPicture(u)
			u.Click("Done", "Run")
			u.Rest()
			u.ExpectText("Your procedure solved it!")
		})
	}
}

func TestTheClassicProcedureCanBeWrittenByKeysAlone(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	const addMove, addCall = "A ↓ Enter ", "A ↓ ↓ Enter "
	const addIf = "A ↓ ↓ ↓ Enter → Enter → → → → Enter " // and give it n>1
	u.Keys("E M ↓ Enter " + addMove + addIf + addCall + "→ → → Enter → Enter → Enter ← Enter")
	u.Keys("↑ PageUp ↓ ↓ ↓ " + addIf + addCall + "→ → Enter ← Enter → → Enter → Enter")
	u.ExpectText("64 of 64 towers")
	u.Keys("Delete")
	u.ExpectText("1 of 64 towers")
	u.Keys("Ctrl+Z")
	u.ExpectText("64 of 64 towers")
}

func TestBlocksAreDraggedInAroundAndOut(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Click("Edit")
	grip := u.Grip
	under := func(label string) ui.Point { r := u.Place(label); return ui.Point{X: r.X + 30, Y: r.Bottom() + 2} }
	expect := func(want ...string) {
		t.Helper()
		var got []string
		for _, line := range u.Draft().Blocks.Lines[1:] {
			got = append(got, line[2:min(len(line), 6)])
		}
		if !slices.Equal(got, want) {
			t.Fatalf("the blocks are %q, want %q", got, want)
		}
	}
	u.Drag(grip("Block 4"), under("Block 1"))
	expect("move", "if n", "  ha", "if n", "  ha")
	u.ExpectText("is illegal")
	u.Drag(grip("return"), under("Block 3"))
	expect("move", "if n", "  re", "  ha", "if n", "  ha")
	u.Drag(grip("Block 3"), grip("return"))
	expect("move", "if n", "  ha")
	u.Drag(grip("move"), u.Peg(puzzle.A))
	expect("move", "if n", "  ha")
	u.Click("More", "Back to the original")
	expect("if n", "  ha", "move", "if n", "  ha")
}

func TestASwappedCallIsFoundOnRequestAndMended(t *testing.T) {
	stagetest.EveryScreen(t, func() stage.Config { return stagetest.ProgramConfig(5, stagetest.SwappedSecondCall) }, func(u *stagetest.User) {
		u.Click("Edit")
		u.Expect("CA", "2 disks, move 3")
		u.ExpectText("With 2 disks every move is legal")
		u.ExpectNoText("!")
		u.Click("Tower 3")
		u.Expect("ABA", "3 disks, move 3")
		u.ExpectText("With 3 disks, move 4, made by line 4, is illegal.")
		u.Click("Run")
		u.Expect("AAA", "move 0")
		u.Rest()
		u.Expect("ABA", "move 3")
		u.Click("Find the mistake")
		u.ExpectText("The call on line 6 has its pegs in the wrong order.")
		u.ExpectText("!")
		u.Fill(7, "to", "to", "via", "from")
		u.ExpectText("It solves every tower")
	})
}

func TestAPegDraggedOntoAnotherSwapsThem(t *testing.T) {
	stagetest.EveryScreen(t, func() stage.Config { return stagetest.ProgramConfig(5, stagetest.SwappedSecondCall) }, func(u *stagetest.User) {
		u.Click("Edit")
		slot := func(label string) ui.Point { return u.Reach(u.SlotName(7, label)).Centre() }
		u.Drag(slot("to"), slot("n"))
		u.ExpectText("With 2 disks every move is legal")
		u.Drag(slot("to"), slot("via"))
		u.ExpectText("It solves every tower")
	})
	u := stagetest.NewUser(t, stagetest.Config("AAA"))
	u.Click("Edit")
	u.Point(u.Place(blocks.SlotName(i18n.Language{}, 3, "to")).Centre(), ui.Press)
	u.Point(ui.Point{X: -20, Y: 2000})
	stagetest.CheckPicture(u)
	u.Point(u.Peg(puzzle.A), ui.Release)
	if rows := len(u.Draft().Rows); rows != 8 {
		t.Errorf("dragging a peg away left %d rows of 8", rows)
	}
}

func TestEveryLanguageLightsTheLineThatRuns(t *testing.T) {
	stagetest.EmptyStore(t)
	b := stagetest.OpenTab(t, stagetest.Config("AAA")).Play("I I I")
	shown := listing.Pseudo
	for _, language := range listing.Languages()[2:] {
		b.Click(freeplay.CodeName(i18n.Language{}, shown), freeplay.CodeName(i18n.Language{}, language))
		b.Point(ui.Point{}) // the menu's row may lie over the stack, where a resting mouse lights another call's line
		shown = language
		lit, frame := b.Lit(b.Layout().Procedure), b.Lit(b.Layout().Stack)
		if len(lit) < 2 || !strings.HasPrefix(lit[1], "move(n, ") || !slices.Contains(frame, lit[0]) {
			t.Errorf("%s lights %q, and the frame is %q", language, lit, frame)
		}
		stagetest.CheckPicture(b.User)
	}
	b.Play()
	if _, settings := store.Open(nil); settings.Code != shown {
		t.Errorf("the language remembered is %q", settings.Code)
	}
}

func TestCopyGivesTheWholeProgram(t *testing.T) {
	c := stagetest.ProgramConfig(4, stagetest.SwappedSecondCall)
	c.Settings.Code = listing.Python
	u, clipboard := stagetest.WithClipboard(t, c)
	u.Click("Python", "Copy as Python")
	if want := stagetest.Must(listing.Whole(listing.Python, u.Now().Program, puzzle.Classic, puzzle.Tower(4, puzzle.A), puzzle.C)); *clipboard != want {
		t.Errorf("copied %q", *clipboard)
	}
}

func TestAPupilsSourceIsListedAsItIsAndJudged(t *testing.T) {
	const text = `# 하노이
def solve(src, aux, dst, disks):
    if disks == 0:
        return
    solve(src, dst, aux, disks - 1)
    print(src, "->", dst)
    solve(aux, dst, src, disks - 1)

solve("A", "B", "C", 3)
`
	stagetest.EmptyStore(t)
	c := stagetest.Config("AAA")
	c.Settings.Code = listing.Java
	b := stagetest.OpenTab(t, c)
	b.DropFile("hanoi.py", text)
	b.Keys("Space I I I")
	b.ExpectText("def solve(src, aux, dst, disks):")
	b.ExpectText("src aux dst disks")
	b.Click(string(verdicts.DoesFunctionWork), "Find the mistake")
	b.ExpectText("The call on line 7 has its pegs in the wrong order.")
	stagetest.CheckPicture(b.User)
	b.Click("Done")
	b.Play("1 2")
	stagetest.OpenTab(t, stagetest.Config("A")).Play("L Home").ExpectText("solve(aux, dst, src, disks - 1)")
}

func TestTheEditorOpensAtTheTopOfTheProcedure(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("AAA")).OnPhone(844, 340)
	u.Keys("E")
	u.ExpectText("hanoi(n, from, to, via)")
}

func TestAScatteredStartIsThereAgainAfterALookAtTheBlocks(t *testing.T) {
	u := stagetest.NewUser(t, stagetest.Config("CAB"))
	u.Click("Edit", "Done")
	u.Expect("CAB", "move 0")
}
