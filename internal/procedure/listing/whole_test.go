package listing_test

import (
	"errors"
	"flag"
	"go/format"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/check/movelist"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/tools/toolchain"
	"hanoi/stackmachine"
)

var randomPrograms = flag.Uint64("programs", 20, "how many random programs each compiler gets")

func (e example) whole(language listing.Language) (string, error) {
	return listing.Whole(language, e.program, e.rules, e.start, e.goal)
}

// outcome returns what the moves command prints, and a pattern for the reason why a program stops.
func (e example) outcome() (moves, reason string) {
	var out strings.Builder
	r := stackmachine.Start(e.program, e.rules, e.start, e.goal)
	movelist.Write(&out, r, movelist.Text, math.MaxUint64)
	if r.Fault() == nil {
		return out.String(), "^$"
	}
	return out.String(), map[procedure.Cause]string{
		procedure.IllegalMove: "illegal", procedure.Repeats: "never end|overflows", procedure.TooDeep: "overflows",
		procedure.NoSuchDisk: "no such disk", procedure.DivisionByZero: "Division", procedure.NoRoot: "negative", procedure.TooLarge: "too large",
	}[r.Fault().Cause]
}

func TestWholeProgramsPrintWhatMovesPrints(t *testing.T) {
	if testing.Short() {
		t.Skip("runs six toolchains")
	}
	all := slices.DeleteFunc(examples(t, *randomPrograms), func(e example) bool {
		_, err := e.whole(listing.C)
		tooLong := stackmachine.Start(e.program, e.rules, e.start, e.goal).BigTotal().Cmp(big.NewInt(50_000)) > 0
		return strings.HasPrefix(e.name, "seed") && (tooLong || errors.As(err, new(*listing.Unfaithful)))
	})
	for _, language := range []listing.Language{listing.C, listing.CPP, listing.Go, listing.Java, listing.Python, listing.JavaScript} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			sources := make([]string, len(all))
			for i, e := range all {
				var err error
				sources[i], err = e.whole(language)
				if err != nil {
					t.Fatalf("%s: %v", e.name, err)
				}
			}
			outputs := toolchain.Run(t, string(language), sources)
			for i, e := range all {
				moves, reason, _ := strings.Cut(outputs[i], "=stop ")
				if wantMoves, wantReason := e.outcome(); moves != wantMoves || !regexp.MustCompile(wantReason).MatchString(reason) {
					t.Errorf("%s printed\n%.500s%s\nwant\n%.500s%s\nfrom\n%s", e.name, moves, reason, wantMoves, wantReason, sources[i])
				}
			}
		})
	}
}

func TestWholeRefusesAFaultThatAProgramWouldNotStopAt(t *testing.T) {
	for _, e := range fromArchive(t, "refused.txtar") {
		if code, err := e.whole(listing.Python); !errors.As(err, new(*listing.Unfaithful)) {
			t.Errorf("%s: got %v and\n%s", e.name, err, code)
		}
	}
}

func TestWholeRefusesACallOfNoProcedure(t *testing.T) {
	e := puzzleFrom("classic A C")
	e.program = parse(t, "f(n): if n>1: g()\ng(): return")
	e.program.Procedures = e.program.Procedures[:1]
	if code, err := e.whole(listing.Go); err == nil {
		t.Errorf("got\n%s", code)
	}
}

func TestGoIsAsGofmtHasIt(t *testing.T) {
	for _, e := range append(ours(), fromArchive(t, "awkward.txtar")...) {
		code, _ := e.whole(listing.Go)
		if formatted, err := format.Source([]byte(code)); code == "" || string(formatted) != code {
			t.Errorf("%s: %v\ngot\n%s\nwant\n%s", e.name, err, code, formatted)
		}
	}
}
