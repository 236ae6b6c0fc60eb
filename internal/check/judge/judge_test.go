package judge_test

import (
	"fmt"
	"math/big"
	"os"
	"strings"
	"testing"

	"hanoi/internal/check/judge"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

func parse(t testing.TB, text string) *procedure.Program {
	t.Helper()
	program, err := notation.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return program
}

func sample(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func examine(program *procedure.Program, rules puzzle.Rules) (judge.Result, judge.Diagnosis) {
	result := judge.Telling(judge.Towers(program, rules, puzzle.A, rules.DefaultGoal(puzzle.A)))
	return result, judge.Diagnose(program, result)
}

func TestSamples(t *testing.T) {
	for _, row := range strings.Split(strings.TrimSuffix(sample(t, "expected.tsv"), "\n"), "\n")[1:] {
		cells := strings.Split(row, "\t")
		program := parse(t, sample(t, cells[0]))
		rules, _ := puzzle.ParseRules(strings.TrimPrefix(cells[1], "-rule "))
		result, diagnosis := examine(program, rules)
		if disks := 0; strings.HasPrefix(cells[1], "-disks") {
			fmt.Sscanf(cells[1], "-disks %d", &disks)
			result = judge.One(program, rules, puzzle.Tower(disks, puzzle.A), puzzle.C)
			diagnosis = judge.Diagnose(program, result)
		}
		got := fmt.Sprintf("%s\t%d\t%v\t%d", result.Verdict, result.Start.Disks(), result.BadMove(), diagnosis.Line)
		got = strings.NewReplacer("<nil>", "", "\t0", "\t").Replace(got)
		if got != strings.Join(cells[2:], "\t") {
			t.Errorf("%s: got %q", row, got)
		}
	}
}

// The classic shape has nine pegs in its three calls, the outer one included, and
// eight in its body.
func TestExactlyOneFillingIsRight(t *testing.T) {
	if testing.Short() {
		t.Skip("judges 26,000 procedures")
	}
	const shape = "main(n, from, to, via): f(n, %s, %s, %s)\nf(n, from, to, via):\n" +
		" if n>1: f(n-1, %s, %s, %s)\n move disk n: %s -> %s\n if n>1: f(n-1, %s, %s, %s)"
	classic := []any{"from", "to", "via", "from", "via", "to", "from", "to", "via", "to", "from"}
	for fillings, slots := range map[int][]int{19683: {0, 1, 2, 3, 4, 5, 8, 9, 10}, 6561: {3, 4, 5, 6, 7, 8, 9, 10}} {
		var right []string
		for filling := range fillings {
			pegs := append([]any(nil), classic...)
			for _, slot := range slots {
				pegs[slot], filling = classic[filling%3], filling/3
			}
			text := fmt.Sprintf(shape, pegs...)
			switch result := judge.One(parse(t, text), puzzle.Classic, puzzle.Tower(64, puzzle.A), puzzle.C); result.Verdict {
			case judge.Optimal:
				right = append(right, text)
			case judge.Illegal, judge.Unsolved:
			default:
				t.Fatalf("%s:\n%s", result.Verdict, text)
			}
		}
		if len(right) != 1 || right[0] != fmt.Sprintf(shape, classic...) {
			t.Errorf("of %d, these are right: %q", fillings, right)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	const first, move, second = "  if n>1: hanoi(n-1, from, via, to)\n", "  move disk n: from → to\n", "  if n>1: hanoi(n-1, via, to, from)\n"
	for _, c := range []struct {
		file, old, new string
		want           judge.Mistake
		line           int
	}{
		{"no-base-case", "", "", judge.NoBaseCase, 0},
		{"no-base-case", "via, to, from", "to, via, from", judge.NoBaseCase, 0},
		{"no-return", "", "", judge.MissingReturn, 0},
		{"never-smaller", "", "", judge.NeverSmaller, 2},
		{"no-second-call", "", "", judge.MissingCall, 0},
		{"second-call-swapped", "", "", judge.PegOrder, 4},
		{"wrong-only-when-tall", "", "", judge.WrongTest, 3},
		{"classic", first, "", judge.MissingCall, 0},
		{"classic", move, "", judge.MissingMove, 0},
		{"classic", first + move, move + first, judge.MoveTooEarly, 0},
		{"classic", move + second, second + move, judge.MoveTooLate, 0},
		{"classic", first + move + second, second + move + first, judge.CallOrder, 0},
		{"classic", second, second + move, judge.ExtraLine, 5},
		{"classic", move, move + "  return\n", judge.EarlyReturn, 4},
		{"classic", move, move + move, judge.SeveralLines, 0},
		{"classic", "n>1", "n>0", judge.OffByOne, 0},
		{"classic", "n>1", "n>2", judge.OffByOne, 0},
		{"classic", "n>1: hanoi(n-1, via", "n>=1: hanoi(n-1, via", judge.OffByOne, 4},
		{"classic", "n-1, via", "n-2, via", judge.OffByOne, 4},
		{"classic", "n-1, via", "n+1, via", judge.NeverSmaller, 4},
		{"classic", "disk n", "disk n-1", judge.OffByOne, 3},
		{"classic", "disk n", "disk 1", judge.WrongNumber, 3},
		{"classic", "if n>1: hanoi(n-1, via", "hanoi(n-1, via", judge.NoBaseCase, 4},
		{"classic", "from → to", "to → from", judge.WrongPegs, 3},
		{"classic", "from → to", "A → C", judge.WrongPegs, 3},
		{"classic", "via, to, from", "via, to, to", judge.WrongPegs, 4},
		{"base-case-first", "k=0", "k=1", judge.OffByOne, 3},
		{"base-case-first", "k=0", "k>0", judge.WrongTest, 3},
		{"with-else", "disk 1: from -> to", "disk 1: from -> via", judge.WrongPegs, 3},
		{"first-call-not-swapped", "via, to, from", "via, from, to", judge.Unknown, 0},
		{"first-call-not-swapped", "from, to, via):\n  if n>1: hanoi(n-1, from, to, via)\n" + move + second,
			"from, via, to):\n  if n>1: hanoi(n-1, from, to, via)\n" + move + "  if n>1: hanoi(n-1, via, from, to)", judge.WrongGoal, 0},
	} {
		text := sample(t, c.file+".hanoi")
		if c.old != "" {
			text = strings.ReplaceAll(text, c.old, c.new)
		}
		if _, got := examine(parse(t, text), puzzle.Classic); got.Mistake != c.want || got.Line != c.line {
			t.Errorf("got mistake %d on line %d, want %d on line %d:\n%s", got.Mistake, got.Line, c.want, c.line, text)
		}
	}
}

// Whatever is spoilt on one line of a right program, no other line is blamed.
func TestOnlyTheSpoiltLineIsMarked(t *testing.T) {
	if testing.Short() {
		t.Skip("explains hundreds of mistakes")
	}
	programs := map[string]puzzle.Rules{sample(t, "with-else.hanoi"): puzzle.Classic, sample(t, "base-case-first.hanoi"): puzzle.Classic}
	for _, rules := range puzzle.AllRules() {
		programs[strings.Join(notation.Ours(rules, puzzle.Tower(1, puzzle.A), rules.DefaultGoal(puzzle.A)).Lines, "\n")] = rules
	}
	spoilt, marked := 0, 0
	for text, rules := range programs {
		for _, slip := range [][2]string{
			{"from", "to"}, {"to", "via"}, {"via", "from"}, {"from, via", "via, from"}, {"to, from", "from, to"}, {"here", "spare"},
			{"-1", ""}, {"-1", "-2"}, {">", ">="}, {">", "<"}, {"=", "!="}, {"1", "2"}, {"0", "1"},
		} {
			for at := range len(text) {
				program, err := notation.Parse([]byte(text[:at] + strings.Replace(text[at:], slip[0], slip[1], 1)))
				if !strings.HasPrefix(text[at:], slip[0]) || err != nil {
					continue
				}
				result, diagnosis := examine(program, rules)
				if line := 1 + strings.Count(text[:at], "\n"); diagnosis.Line != 0 && diagnosis.Line != line {
					t.Errorf("line %d is marked, but %d was spoilt:\n%s", diagnosis.Line, line, strings.Join(program.Lines, "\n"))
				}
				if result.Verdict.Fails() {
					spoilt++
					marked += min(diagnosis.Line, 1)
				}
			}
		}
	}
	t.Logf("%d of %d are marked", marked, spoilt)
	if marked < spoilt*8/10 {
		t.Error("too few")
	}
}

func TestCountsPast64Bits(t *testing.T) {
	text := "main(n, from, to, via):\n across(n, from, to, via)\n move: from -> to\n" + sample(t, "adjacent.hanoi")
	result := judge.One(parse(t, text), puzzle.Classic, puzzle.Tower(64, puzzle.A), puzzle.C)
	if want := new(big.Int).Exp(big.NewInt(3), big.NewInt(64), nil); result.Verdict != judge.Illegal || result.BadMove().Cmp(want) != 0 {
		t.Errorf("got %s at move %v, want move %v", result.Verdict, result.BadMove(), want)
	}
}

// Numbering its calls makes each one different, so none is ever remembered.
func TestAProcedureThatDefeatsTheMemory(t *testing.T) {
	program := parse(t, `main(n, from, to, via): f(n, from, to, via, 1)
f(n, from, to, via, id):
  if n>1: f(n-1, from, via, to, 2*id)
  move disk n: from -> to
  if n>1: f(n-1, via, to, from, 2*id+1)`)
	towers := judge.Towers(program, puzzle.Classic, puzzle.A, puzzle.C)
	judged, result := judge.Judged(towers), judge.Telling(towers)
	if judged < 10 || judged > 20 || result.Verdict != judge.Optimal || result.Start.Disks() != judged || towers[63].Verdict != judge.Unjudged {
		t.Errorf("judged %d towers, with %+v", judged, result)
	}
}

// The call on line 2 can be mended, but its pegs can be filled in 32 million ways.
func TestTooManyTrialsMarkNothing(t *testing.T) {
	text := "main(n, from, to, via):\n wide(n, to, from, via, via, via, via, via)\n"
	for _, name := range "abcdefghijkl" {
		text += fmt.Sprintf(" %c = via\n", name)
	}
	text += "wide(n, a, b, c, d, e, f, g): hanoi(n, a, b, c)\n" + sample(t, "classic.hanoi")
	if result, diagnosis := examine(parse(t, text), puzzle.Classic); result.Verdict != judge.Illegal || diagnosis != (judge.Diagnosis{}) {
		t.Errorf("got %s, %+v", result.Verdict, diagnosis)
	}
}

func TestNothingIsCalledShortestWhereThatIsNotKnown(t *testing.T) {
	start, _ := puzzle.FourPegs.ParsePosition("ABCAB")
	if r := judge.One(notation.Ours(puzzle.FourPegs, start, puzzle.D), puzzle.FourPegs, start, puzzle.D); r.Verdict != judge.Solved || r.Exact {
		t.Errorf("got %+v", r)
	}
}
