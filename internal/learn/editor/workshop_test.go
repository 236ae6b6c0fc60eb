package editor

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/internal/game"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

func open(rules puzzle.Rules) (*Workshop, *play.Player) {
	player := play.New(play.Options{Speed: 2}, func(play.Event) {})
	player.Do(play.Begin{Game: game.New(game.ToTower(rules, puzzle.Tower(3, puzzle.A), rules.DefaultGoal(puzzle.A)))})
	w := New(player.Do)
	w.Follow(player.Game().Puzzle())
	return w, player
}

func anyEdit(t *rapid.T, w *Workshop) Edit {
	row := func() int { return rapid.IntRange(0, len(w.Rows)-1).Draw(t, "row") }
	switch rapid.IntRange(0, 11).Draw(t, "edit") {
	case 0, 1, 2:
		r := row()
		if slots := Slots(w.Blocks, w.Rows[r]); slots != nil {
			slot, other := rapid.SampledFrom(slots).Draw(t, "slot"), rapid.SampledFrom(slots).Draw(t, "other")
			if slot != other && HoldsPeg(w.Blocks, w.Rows[r], slot) && HoldsPeg(w.Blocks, w.Rows[r], other) {
				return Swap{r, slot, other}
			}
			return Fill{r, slot, rapid.IntRange(0, len(Choices(w.Blocks, w.Rows[r], slot))-1).Draw(t, "choice")}
		}
	case 3, 4:
		return Move{row(), row()}
	case 5:
		return Remove{row()}
	case 6:
		return rapid.SampledFrom([]Edit{AddElse{row()}, AddProcedure{}, Empty{3}}).Draw(t, "rare")
	}
	return Add{rapid.SampledFrom(Palette(w.Blocks)).Draw(t, "kind"), row()}
}

// bag returns the lines of a listing, whatever their order and depth.
func bag(lines []string) (sorted []string) {
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if line != "pass" {
			sorted = append(sorted, line)
		}
	}
	slices.Sort(sorted)
	return sorted
}

func TestRandomEditsRunAndCanBeUndoneAndTravel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(puzzle.AllRules()).Draw(t, "rules")
		w, player := open(rules)
		versions := [][]string{w.Blocks.Lines}
		for range rapid.IntRange(1, 12).Draw(t, "edits") {
			edit, before := anyEdit(t, w), w.Blocks.Lines
			if err := w.Do(edit); err != nil {
				if !slices.Equal(w.Blocks.Lines, before) || errors.Is(err, ErrNoSense) && rules != puzzle.FourPegs {
					t.Fatalf("%+v was refused (%v), and left %q", edit, err, w.Blocks.Lines)
				}
				continue
			}
			versions = append(versions, w.Blocks.Lines)
			if _, moved := edit.(Move); moved && !slices.Equal(bag(before), bag(w.Blocks.Lines)) {
				t.Fatalf("%+v made %q of %q", edit, w.Blocks.Lines, before)
			}
			fault := w.Towers[1].Fault
			if fault != nil && (fault.Cause == procedure.NotAPeg || fault.Cause == procedure.NotANumber) && rules != puzzle.FourPegs {
				t.Fatalf("%q cannot run: %+v", w.Blocks.Lines, fault)
			}
			// The board shows the failure that the verdicts tell of.
			onBoard := player.Game()
			if shown := w.Shown(); shown.Verdict.Fails() && onBoard.Position() != shown.End {
				t.Fatalf("the board is at %v, and the verdict at %v", onBoard.Position(), shown.End)
			}
			l, _ := link.Parse(link.To(onBoard.Puzzle(), nil).String())
			text := l[slices.IndexFunc(l, func(p link.Parameter) bool { return p.Name == "program" })].Value
			if travelled, err := notation.Parse([]byte(text)); err != nil || !reflect.DeepEqual(listing.In(listing.Blocks, travelled), w.Blocks) {
				t.Fatalf("%q does not come back (error %v)", text, err)
			}
		}
		for _, want := range slices.Backward(versions) {
			if !slices.Equal(w.Blocks.Lines, want) {
				t.Fatalf("undo gives %q, want %q", w.Blocks.Lines, want)
			}
			w.Undo()
		}
		for w.CanRedo() {
			w.Redo()
		}
		if want := versions[len(versions)-1]; !slices.Equal(w.Blocks.Lines, want) {
			t.Fatalf("redo gives %q, want %q", w.Blocks.Lines, want)
		}
	})
}

func TestBlocksHaveLimits(t *testing.T) {
	for name, edit := range map[string]func(*Workshop) Edit{
		"rows":       func(*Workshop) Edit { return Add{Kind{Verb: procedure.Returns}, 0} },
		"nesting":    func(w *Workshop) Edit { return Add{Kind{Verb: procedure.Tests}, w.Selected} },
		"procedures": func(*Workshop) Edit { return AddProcedure{} },
	} {
		w, _ := open(puzzle.Classic)
		var err error
		for i := 0; err == nil && i <= MostRows; i++ {
			err = w.Do(edit(w))
		}
		if !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestASlotOffersValuesOfItsOwnKind(t *testing.T) {
	w, _ := open(puzzle.FourPegs)
	row := w.Rows[slices.IndexFunc(w.Rows, func(r Row) bool {
		return r.Procedure.Name == "three" && r.Part == Block && r.Statement.Verb == procedure.Calls
	})]
	if got := Choices(w.Blocks, row, 1); !slices.Contains(got, "k") || slices.Contains(got, "from") {
		t.Errorf("k may become %q", got)
	}
	if got := Choices(w.Blocks, row, 2); !slices.Equal(got, []string{"from", "to", "via"}) {
		t.Errorf("from may become %q", got)
	}
}

func TestANewIfIsEmptyAndNeverTrue(t *testing.T) {
	w, _ := open(puzzle.Classic)
	for _, edit := range []Edit{Empty{Pegs: 3}, Add{Kind{Verb: procedure.Tests}, 0}, Add{Kind{Verb: procedure.Moves}, 1}} {
		if err := w.Do(edit); err != nil {
			t.Fatal(err)
		}
	}
	shown := Value(w.Rows[1].Statement, 0)
	choices := Choices(w.Blocks, w.Rows[1], 0)
	if shown != "?" || !slices.Equal(choices, []string{"n=0", "n=1", "n>0", "n>1", "n>2"}) {
		t.Errorf("it shows %q, and offers %q", shown, choices)
	}
	if moves := w.Towers[0].Moves; moves.Sign() != 0 {
		t.Errorf("the move inside it is made %v times", moves)
	}
}
