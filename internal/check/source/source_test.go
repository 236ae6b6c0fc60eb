package source_test

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/rogpeppe/go-internal/txtar"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/source"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

func archive(t testing.TB, name string) []txtar.File {
	a, err := txtar.ParseFile("testdata/" + name + ".txtar")
	if err != nil {
		t.Fatal(err)
	}
	return a.Files
}

func read(name, text string) (*procedure.Program, error) {
	return source.Read(name, strings.NewReader(text))
}

func ownPegs(p *procedure.Program) (from, goal puzzle.Peg) {
	if from, goal, ok := p.OwnPegs(puzzle.Classic); ok {
		return from, goal
	}
	return puzzle.A, puzzle.C
}

func judged(p *procedure.Program) (judge.Verdict, int) {
	from, goal := ownPegs(p)
	result := judge.Telling(judge.Towers(p, puzzle.Classic, from, goal))
	return result.Verdict, judge.Diagnose(p, result).Line
}

// described returns a refusal's problem as error.go names it, its line, and any word that it names.
func described(t *testing.T, refusal *source.Error) string {
	code, err := os.ReadFile("error.go")
	if err != nil {
		t.Fatal(err)
	}
	names := regexp.MustCompile(`(?m)^\t([A-Z]\w+)( +Problem = .*| +//.*)?$`).FindAllSubmatch(code, -1)
	return strings.TrimSpace(fmt.Sprintf("%s %d %s", names[refusal.Problem][1], refusal.Line, refusal.Name))
}

func TestVerdictsAndRefusals(t *testing.T) {
	for _, file := range archive(t, "cases") {
		program, err := read(file.Name, string(file.Data))
		var got string
		if refusal, ok := errors.AsType[*source.Error](err); ok {
			got = described(t, refusal) + " "
		} else {
			verdict, line := judged(program)
			got = fmt.Sprintf("%s %d ", verdict, line)
		}
		if !strings.HasPrefix(file.Name, got) {
			t.Errorf("%s: got %s(%v)", file.Name, got, err)
		}
	}
}

// sameReading leaves out the language, since C and C++ are not told apart without a name.
func sameReading(a, b *procedure.Program) bool {
	return reflect.DeepEqual(a.Procedures, b.Procedures) && reflect.DeepEqual(a.Roles(), b.Roles())
}

func TestAFileReadsAlikeHoweverItIsSavedOrPasted(t *testing.T) {
	for _, file := range archive(t, "right") {
		text := string(file.Data)
		want, err := read(file.Name, text)
		if err != nil {
			t.Errorf("%s: %s", file.Name, source.SayRefusedDetails(i18n.Language{}, err))
			continue
		}
		if verdict, _ := judged(want); verdict != judge.Optimal || !source.Holds("", []byte(text)) {
			t.Errorf("%s is %s; looks like a program: %v", file.Name, verdict, source.Holds("", []byte(text)))
		}
		wide := []byte{0xff, 0xfe}
		for _, unit := range utf16.Encode([]rune(text)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		for _, saved := range []string{strings.Join(want.Lines, "\n"), "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
			string(wide), strings.ReplaceAll(text, " !", " \xb0\xa1")} {
			if got, err := read("", saved); err != nil || !sameReading(got, want) {
				t.Errorf("%s reads otherwise, with error %v, as\n%s", file.Name, err, saved)
			}
		}
	}
}

func TestAListOfMovesIsNoProgram(t *testing.T) {
	for _, text := range []string{"A -> C\nA -> B", "hanoi(3, A, C, B):\n  Move disk 1 from A to C", "[('A', 'C'), ('A', 'B')]", "A => C",
		"A -> C\nTraceback (most recent call last):\n  File \"h.py\", line 3, in h\n    print(a, c)\nRecursionError"} {
		if source.Holds("", []byte(text)) {
			t.Errorf("%q looks like a program", text)
		}
	}
}

func TestWhatCodeWritesReadsBack(t *testing.T) {
	if testing.Short() {
		t.Skip("reads hundreds of programs")
	}
	pseudo := func(p *procedure.Program) string { return strings.Join(listing.In(listing.Pseudo, p).Lines, "\n") }
	scattered, _ := puzzle.Classic.ParsePosition("BACA")
	for _, rules := range []puzzle.Rules{puzzle.Classic, puzzle.Adjacent, puzzle.Cyclic, puzzle.FourPegs} {
		for _, start := range []puzzle.Position{puzzle.Tower(3, puzzle.A), puzzle.Tower(3, puzzle.B), scattered} {
			for _, goal := range rules.Pegs() {
				if puzzle.Misplaced(start, goal) == 0 {
					continue
				}
				ours := notation.Ours(rules, start, goal)
				for _, language := range listing.Languages() {
					code, _ := listing.Whole(language, ours, rules, start, goal)
					got, err := read("", strings.ReplaceAll(code, "\t", "    ")) // as a saved game has it
					if want := pseudo(listing.In(language, ours)); err != nil || pseudo(got) != want {
						t.Fatalf("%v %v to %v: %v in\n%s", rules, start, goal, err, code)
					}
				}
			}
		}
	}
}

func TestASourceIsListedWithItsParametersInTheUsualOrder(t *testing.T) {
	for _, file := range archive(t, "right") {
		program, _ := read(file.Name, string(file.Data))
		listed, err := read("", strings.Join(listing.In(listing.Pseudo, program).Lines, "\n"))
		if err != nil {
			t.Fatalf("%s: %v", file.Name, err)
		}
		if verdict, _ := judged(listed); verdict != judge.Optimal {
			t.Errorf("%s is %s as\n%s", file.Name, verdict, strings.Join(listed.Lines, "\n"))
		}
	}
}

func TestLimits(t *testing.T) {
	const head = "function h(n, a, b, c) { h(n - 1, b, c, a); console.log(a, b); "
	for want, texts := range map[source.Problem][]string{
		source.FileTooLarge:     {strings.Repeat("x", source.MostBytes+1), strings.Repeat("\tx\n", source.MostBytes/4)},
		source.TooManyRecursive: {callEachOther(99)},
		source.TooComplex: {
			strings.Repeat("(", 5000), head + strings.Repeat("if (n) ", 3000) + "return }", head + strings.Repeat("!", 9000) + "n }",
			head + "n" + strings.Repeat("+n", 9000) + "}", strings.Repeat("function f(a, b, c) { f() }", 1000),
			head + "if (" + strings.Repeat("(n > 1 || n < 0) && ", 40) + "n) return }",
		},
	} {
		for _, text := range texts {
			_, err := read("h.js", text)
			if refusal, ok := errors.AsType[*source.Error](err); !ok || refusal.Problem != want {
				t.Errorf("%.90s: got %v, want problem %d", text, err, want)
			}
		}
	}
}

func callEachOther(functions int) string {
	var text strings.Builder
	for i := range functions {
		fmt.Fprintf(&text, "function f%d(n, a, b, c) {", i)
		for j := range 15 {
			fmt.Fprintf(&text, " f%d(n, a, b, c);", (i+j+1)%functions)
		}
		text.WriteString(" }\n")
	}
	return text.String()
}

func TestTextsThatDoubleTakeLittleMemory(t *testing.T) {
	text := "def h(n, a, b, c):\n  if n == 0: return\n  h(n - 1, a, c, b)\n  m0 = a + ' to ' + b\n"
	for i := range 60 {
		text += fmt.Sprintf("  m%d = [m%d, m%[2]d, a]\n", i+1, i)
	}
	program, err := read("h.py", text+"  print(m0)\n  h(n - 1, c, b, a)\n")
	if err != nil {
		t.Fatal(err)
	}
	if verdict, _ := judged(program); verdict != judge.Optimal {
		t.Errorf("it is %s", verdict)
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range append(archive(f, "right"), archive(f, "cases")...) {
		f.Add(file.Name, string(file.Data))
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		program, err := read(name, text)
		if err != nil {
			source.SayRefusedDetails(i18n.Language{}, err)
			return
		}
		judged(program)
		judge.SayProgramReading(i18n.Language{}, program, judge.Result{})
		if again, err := read("", strings.Join(program.Lines, "\n")); err != nil || !sameReading(again, program) {
			t.Errorf("its listing reads otherwise: %v", err)
		}
	})
}
