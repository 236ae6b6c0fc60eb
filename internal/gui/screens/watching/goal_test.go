package watching_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/stage/stagetest"
	"hanoi/internal/gui/ui"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

func between(start, goal string) stage.Config {
	p := game.Puzzle{Start: stagetest.Must(puzzle.Classic.ParsePosition(start))}
	p.Goal = stagetest.Must(puzzle.Classic.ParsePosition(goal))
	return stagetest.PuzzleConfig(p)
}

func TestHintsLeadTheLargestDiskByTheThirdPeg(t *testing.T) {
	u := stagetest.NewUser(t, between("ABB", "BAA"))
	if got := len(u.Items(scene.Outline)); got < 3 {
		t.Errorf("%d outlines", got)
	}
	expectSmallBoard(u)
	u.Keys("h")
	u.ExpectText("Move disk 3 from A to C: the way round to B")
	for !u.Now().Solved {
		u.Keys("h")
		best := *u.Now().Best
		u.Keys(best.From.String() + " " + best.To.String())
	}
	u.Rest()
	u.Expect("BAA", "move 5, solved")
}

func TestAWastedMoveOnTheWayToAnyGoal(t *testing.T) {
	u := stagetest.NewUser(t, between("ABB", "BAA"))
	u.Keys("1 3 2 1 w")
	u.ExpectText("Move 2 was the first wasted one")
	u.Keys("End End")
	u.Rest()
	if now := u.Now(); !now.Solved || now.Position.String() != "BAA" {
		t.Errorf("ended at %v", now.Position)
	}
}

func TestSteppingToAnyGoalInEveryListing(t *testing.T) {
	for _, code := range listing.Languages() {
		c := between("ACBB", "BAAC")
		c.Settings.Code = code
		u := stagetest.NewUser(t, c)
		for u.Now().Can(play.StepInto) {
			u.Keys("i")
			stagetest.CheckPicture(u)
		}
		u.Rest()
		if now := u.Now(); !now.Solved || now.Wasted.Sign() != 0 {
			t.Errorf("%v: ended at %v, with %v wasted", code, now.Position, now.Wasted)
		}
		u.Keys("1 3 3 1 i Space")
	}
}

func TestSolvingBetweenTwoPositionsOfSixtyFourDisks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	start, goal := puzzle.Classic.Shuffled(64, puzzle.A, random), puzzle.Classic.Shuffled(64, puzzle.B, random)
	u := withMap(t, between(start.String(), goal.String()))
	u.Keys("i j i j End")
	u.Rest()
	if u.Now().Position != goal || u.Now().Moves.Uint64() != puzzle.Between(start, goal) {
		t.Errorf("at %v after %v moves", u.Now().Position, u.Now().Moves)
	}
}

func TestADotBecomesTheGoal(t *testing.T) {
	u := withMap(t, stagetest.Config("AAA"))
	u.Point(dots(u, grey)[11], ui.Press, ui.Release)
	u.Click("Make it the goal")
	if !u.Now().HasScatteredGoal() || !strings.Contains(u.Address, "goal="+u.Now().Goal.String()) {
		t.Errorf("the goal is %v, and the address %q", u.Now().Goal, u.Address)
	}

	u = withMap(t, stagetest.RulesConfig(puzzle.Cyclic, "AAA"))
	u.Point(dots(u, grey)[11], ui.Press, ui.Release)
	u.Click("Make it the goal")
	u.ExpectText("the goal must be a whole tower")
}

func TestAScatteredGoalIsSaved(t *testing.T) {
	stagetest.EmptyStore(t)
	stagetest.OpenTab(t, between("ABB", "BAA")).Play("1 3", "2 3")
	u := stagetest.OpenTab(t, stagetest.Config("AAAA")).Play("l")
	if now := u.Now(); now.Goal.String() != "BAA" || now.Position.String() != "CBC" {
		t.Errorf("resumed at %v, for %v", now.Position, now.Goal)
	}
}

func TestAChallengeWithAnyGoalCanBeHandedIn(t *testing.T) {
	c := between("ABB", "BAA")
	c.Screen.Challenge = true
	pupil, clipboard := stagetest.WithClipboard(t, c)
	pupil.Keys("1 3 2 3 2 1 3 1 3 2")
	pupil.Rest()
	pupil.Click("Copy the moves")
	pupil.Rest()

	teacher := stagetest.NewUser(t, stagetest.Config("AAAA"))
	teacher.PasteText(*clipboard)
	teacher.Keys("End")
	teacher.Rest()
	teacher.ExpectText("5 moves: the minimum.")
	teacher.ExpectText("Goal BAA")
}

func TestOtherPuzzlesLeaveAScatteredGoalBehind(t *testing.T) {
	for _, key := range []string{"+", "e"} {
		u := stagetest.NewUser(t, between("ABB", "BAA"))
		u.Keys(key)
		if u.Now().HasScatteredGoal() {
			t.Errorf("%s keeps it", key)
		}
	}
}

func TestPredictingLeavesAScatteredGoalOnTheFirstScreen(t *testing.T) {
	c := between("AAA", "CAB")
	c.Screen.Predict = true
	u := stagetest.NewUser(t, c)
	if got := u.Now().Goal.String(); got != "CCC" {
		t.Errorf("the questions are about %s", got)
	}
	u.Click("Leave the lessons")
	if got := u.Now().Goal.String(); got != "CAB" {
		t.Errorf("came back to %s", got)
	}
}

func TestAPastedStartKeepsAScatteredGoalOnlyIfItFits(t *testing.T) {
	for start, want := range map[string]string{"BBA": "CAB", "BBAA": "CCCC", "BA": "CC"} {
		u := stagetest.NewUser(t, between("AAA", "CAB"))
		u.PasteText(start)
		if got := u.Now().Goal.String(); got != want {
			t.Errorf("from %s the goal is %s, want %s", start, got, want)
		}
	}
}

func TestAScatteredGoalIsThereAgainAfterTheEditor(t *testing.T) {
	for keys, reached := range map[string]string{"": "ABB", "1 3": "CBB", string(ui.Right): "CBB"} {
		u := stagetest.NewUser(t, between("ABB", "BAA"))
		u.Keys(keys + " e")
		u.Click("Done")
		if now := u.Now(); now.Goal.String() != "BAA" || now.Position.String() != reached {
			t.Errorf("after %q: came back to %v, for %v", keys, now.Position, now.Goal)
		}
		if !strings.Contains(u.Address, "goal=BAA") {
			t.Errorf("after %q: the address is %q", keys, u.Address)
		}
	}
}

func TestAScatteredGoalIsSavedWhenAProcedureTakesItsPlace(t *testing.T) {
	stagetest.EmptyStore(t)
	tab := stagetest.OpenTab(t, between("ABB", "BAA"))
	tab.Keys("e")
	tab.Click("Done")
	tab.Keys("e")
	tab.Click("More", "Start from empty", "Done")
	tab.Play()
	stagetest.ExpectSaved(t, "ABB 0")
	if now := tab.Play("l").Now(); now.Goal.String() != "BAA" {
		t.Errorf("resumed at %v, for %v", now.Position, now.Goal)
	}
}

func TestAReloadedProcedureCarriesATower(t *testing.T) {
	u := stagetest.NewUser(t, between("AAA", "CAB"))
	u.SaveFile("mine.hanoi", stagetest.ClassicProcedure)
	u.Keys("End")
	u.Rest()
	u.Expect("CCC", "move 7, solved")
}
