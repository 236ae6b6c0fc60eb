package store

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/source"
	"hanoi/internal/game"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// version3 returns a file in format 3. Its text is in no language that can be read, so only the saved procedure can run it.
func version3() string { return string(must(os.ReadFile("testdata/v3/unreadable-source.txt"))) }

func withProgram(rules puzzle.Rules, program *procedure.Program) game.Record {
	start := puzzle.Tower(3, puzzle.A)
	g := game.New(game.Puzzle{Rules: rules, Start: start, Goal: puzzle.Tower(start.Disks(), rules.DefaultGoal(puzzle.A)), Program: program})
	g.Seek(big.NewInt(2))
	return g.Record()
}

func TestASavedSourceRunsWithoutBeingRead(t *testing.T) {
	g, err := gameFile("game").parse([]byte(version3()))
	check(t, err)
	program := g.Puzzle().Program
	if _, err := source.Read("", strings.NewReader(strings.Join(program.Lines, "\n"))); err == nil {
		t.Fatal("the text can be read, so this shows nothing")
	}
	stack := g.Plan().CallStack()
	top := stack[len(stack)-1]
	if g.Position().String() != "ABC" || top.String() != "türme(2, A, B, C)" || top.Line != 5 {
		t.Errorf("at %v, in %v at line %d", g.Position(), top, top.Line)
	}
	if want := []int{5}; program.Source.Language != "Python" || !reflect.DeepEqual(program.Source.Moves, want) {
		t.Errorf("the source is %+v", program.Source)
	}
	saved := must(decodeHead(must(unwrap(gameKind, []byte(version3())))))
	saved.Record = g.Record()
	if again := string(wrap(gameKind, encodeGame(saved))); again != version3() {
		t.Errorf("written again as\n%s", again)
	}
}

// Our own procedures, listed in each language, use every statement and operation.
func TestEveryKindOfProcedureComesBackExactly(t *testing.T) {
	scattered := must(puzzle.Classic.ParsePosition("BCA"))
	for _, rules := range puzzle.AllRules() {
		for _, start := range []puzzle.Position{puzzle.Tower(3, puzzle.A), scattered} {
			ours := notation.Ours(rules, start, puzzle.C)
			listed := *listing.In(listing.Python, ours)
			listed.Source = &procedure.Source{Language: "Python", Roles: ours.Roles(), IsCalled: true, Goal: puzzle.B, SetAside: []int{1}}
			for _, program := range []*procedure.Program{ours, &listed} {
				record := withProgram(rules, program)
				g, err := gameFile("game").parse(wrap(gameKind, encodeGame(head{Record: record})))
				if err != nil || !reflect.DeepEqual(g.Record(), record) {
					t.Errorf("%v from %v: %q came back changed (error %v)", rules, start, program.Lines, err)
				}
			}
		}
	}
}

func TestASpoiltProcedureIsDamage(t *testing.T) {
	for _, change := range [][2]string{
		{`{"language"`, `{"known"`},
		{`"procedures":[{`, `"procedures":[null,{`},
		{`"procedures":[{`, `"procedures":[{},{`},
		{`"disks",`, ``},
		{`"disks",`, `"start",`},
		{`"disks",`, `"rings",`},
		{`"first":1`, `"first":0`},
		{`"last":6`, `"last":8`},
		{`"line":5`, `"line":-5`},
		{`"line":5`, `"line":500`},
		{`"moveLines":[5]`, `"moveLines":[50]`},
		{`"goal":"C"`, `"goal":"E"`},
		{`"do":"move"`, `"do":"jump"`},
		{`"do":"return"`, `"do":"move"`},
		{`"do":"return"`, `"do":"if"`},
		{`"do":"return"`, `"do":"set"`},
		{`"do":"call","line":4,"name":"t`, `"do":"call","line":4,"name":"x`},
		{`["$n","0","="]`, `[]`},
		{`["$n","0","="]`, `["$n","="]`},
		{`["$n","0","="]`, `["$n","0"]`},
		{`["$n","0","="]`, `["$n","0","%"]`},
		{`["$n","0","="]`, `["$n","9999999999","="]`},
		{`["$n","0","="]`, `["$\u001b[2J","0","="]`},
		{`"Python"`, `"\u001b[2J"`},
		{`code "Ende"`, `code "\x1b[2J"`},
		{`code "Ende"`, `code "a\nb"`},
		{`code "Ende"`, `code "` + strings.Repeat("x", source.MostBytes) + `"`},
		{`{"do":"return","line":3}`, strings.Repeat(`{"do":"if","line":2,"args":[["1"]],"then":[`, 2000) + strings.Repeat("]}", 2000)},
		{`["$n","0","="]`, `["$n"` + strings.Repeat(`,"1","+"`, mostTerms) + `]`},
		{"\ncode ", "\nprocedure {}\ncode "},
	} {
		text := strings.Replace(version3(), change[0], change[1], 1)
		_, err := gameFile("game").parse([]byte(text))
		if _, damaged := errors.AsType[*Damage](err); !damaged {
			t.Errorf("%s as %.40s: error %v", change[0], change[1], err)
		}
	}
}

// useIfItLoads runs, lists and judges the procedure of a file, and reports whether there was one.
func useIfItLoads(text string) bool {
	g, err := gameFile("game").parse([]byte(text))
	if err != nil || g.Puzzle().Program == nil {
		return false
	}
	p := g.Puzzle()
	g.Seek(big.NewInt(100))
	for _, language := range listing.Languages() {
		_, _ = listing.Whole(language, p.Program, p.Rules, p.Start, p.GoalPeg()) // it may refuse
	}
	judge.Diagnose(p.Program, judge.Telling(judge.Towers(p.Program, p.Rules, p.Home(), p.GoalPeg())))
	return true
}

func TestAProcedureWithAnyWordsIsDamageOrSafeToUse(t *testing.T) {
	text := strings.NewReplacer("at 2", "at 0", "program 2\n", "").Replace(version3())
	words := slices.Concat(roleWords(), verbWords(), operationWords(), []string{"A", "D", "0", "-7", "999999999", "$", "$n", "$x", "$von"})
	values := regexp.MustCompile(`[\[:,]"([^"]*)"[\],}]`).FindAllStringSubmatchIndex(text, -1)
	random := rand.New(rand.NewPCG(1, 1))
	loaded := 0
	for range 400 {
		place := values[random.IntN(len(values))]
		if useIfItLoads(text[:place[2]] + words[random.IntN(len(words))] + text[place[3]:]) {
			loaded++
		}
	}
	if loaded < 20 {
		t.Errorf("only %d loaded, so little was tried", loaded)
	}
}

func FuzzSavedProcedure(f *testing.F) {
	f.Add(version3())
	f.Fuzz(func(_ *testing.T, text string) { useIfItLoads(text) })
}
