package notation_test

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"

	"hanoi/internal/procedure"
	. "hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

const clean = `hanoi(n, from, to, via):
    if n<=1:
        move disk 1: from → to
    else:
        hanoi(n-1, from, via, to)
        move: from → to
        hanoi(n-1, via, to, from)
`

func TestTextAsPeopleTypeItReadsTheSame(t *testing.T) {
	want, err := Parse([]byte(clean))
	if err != nil {
		t.Fatal(err)
	}
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	utf16, _ := encoding.UTF16(encoding.LittleEndian, encoding.UseBOM).NewEncoder().String(replaced("\n", "\r\n"))
	for _, text := range []string{
		"\ufeff" + clean, utf16, strings.TrimSpace(clean), clean + "\n \n\x1a", "  " + replaced("\n", "\n  "),
		replaced("\n", "\r\n"), replaced("\n", "\r"), replaced("\n", " \t\n"), replaced("\n", " # caf\xe9 “x”\x1b[2J\n"),
		replaced("    ", "\t"), replaced("    ", " "), replaced("        ", "\t"), replaced("        move:", "\t\tmove:"), replaced(" ", "\u00a0"),
		replaced("→", "->"), replaced("→", "-->"), replaced("→", "–>"), replaced("→", "\uf0e0"), replaced(" → ", "=>"),
		replaced("-1", " – 1"), replaced("-1", "−1"), replaced("<=", " ≤ "), replaced("n<=1", "(n <= 1)"), replaced("n<=1", "(n)<=(1)"),
		replaced("if", "If", "else", "Else", "move", "Move", "  hanoi", "  Hanoi"), replaced("(", "（", ")", "）", ":", "：", ",", "，", "1", "１"),
		replaced("from,", "from\u200b,"),
	} {
		got, err := Parse([]byte(text))
		if err != nil || !reflect.DeepEqual(got.Procedures, want.Procedures) || len(got.Lines) != 7 {
			t.Errorf("%q reads otherwise: %v", text, err)
		}
	}
}

func TestExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"1+2*3": "7", "(1+2)*3": "9", "10-3-2": "5", "12/3/2": "2", "-7/2": "-3", "n - -1": "4", "2 × 3": "6", "sqrt(24)": "4",
		"peg(2)": "B", "other(A, C)": "B", "other(B, A, C)": "D", "C": "C", "D": "3", "größe": "3",
	} {
		program, err := Parse([]byte("f(n):\n D = n\n gro\u0308ße = n\n move(" + text + ")\nmove(value): return"))
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		r := stackmachine.Start(program, puzzle.Classic, puzzle.Tower(3, puzzle.B), puzzle.C)
		r.Step()
		if r.Top().String() != "move("+want+")" {
			t.Errorf("%s: got %v, want %s", text, r.Top(), want)
		}
	}
}

// A ‸ marks the place of the error.
func TestErrors(t *testing.T) {
	const f = "f(n, a, b):\n"
	var many string
	for i := range MostProcedures {
		many += "f" + strings.Repeat("i", i%30) + strings.Repeat("j", i/30) + "(): return\n"
	}
	for text, want := range map[string]Problem{
		"‸":                                         WantHeader,
		"‸# nothing":                                WantHeader,
		"‸def f(n):\n return":                       WantHeader,
		"f(n):\n‸if n>1: return":                    WantHeader,
		"f(n)‸\n return":                            WantSign,
		"f(n ‸a):\n return":                         WantCommaOrBracket,
		"f(n, ‸3):\n return":                        WantName,
		"f(n, ‸n):\n return":                        Duplicate,
		"f(n)‸:":                                    WantBlock,
		"f(n): return\n‸f(k): return":               Duplicate,
		"f(n): return\n ‸return":                    BadIndent,
		"f(n): return\n ‸f(n)\ng(n): return":        BadIndent,
		"f(a,b,c,d,e,f,g,h,‸i): return":             TooManyParams,
		many + "‸g(): return":                       TooManyProcedures,
		f + " if n>1‸\n  return":                    WantSign,
		f + " if n‸: return":                        WantComparison,
		f + " if n>1‸:\n return":                    WantBlock,
		f + " if n>‸: return":                       WantValue,
		f + " if n>1 ‸and n<5: return":              WantSign,
		f + " return\n ‸else: return":               WantStatement,
		f + " return ‸n":                            WantEndOfLine,
		f + " ‸print “hello”":                       WantStatement,
		f + " move ‸a -> b":                         WantDiskOrColon,
		f + " move: a ‸to b":                        WantSign,
		f + "\tmove: a → ‸c":                        UnknownName,
		f + " ‸g(n)":                                UnknownProcedure,
		f + " ‸f(n, a)":                             WrongArguments,
		f + " f(‸sqrt(), a, b)":                     WrongArguments,
		f + " f(‸1000000000, a, b)":                 NumberTooLarge,
		f + "  return\n   ‸return":                  BadIndent,
		f + "  return\n ‸return":                    BadIndent,
		f + "  if n>1:\n    return\n‸\treturn":      UnclearTabs,
		f + " ‸" + strings.Repeat("x", 41) + " = 1": NameTooLong,
		f + " n = " + strings.Repeat("(", 20) + "‸" + strings.Repeat("(", 9000):                   NestedTooDeep,
		f + " c=1\n d=1\n e=1\n f=1\n g=1\n h=1\n i=1\n j=1\n k=1\n l=1\n m=1\n o=1\n p=1\n ‸q=1": TooManyVariables,
	} {
		before, after, _ := strings.Cut(text, "‸")
		line, column := 1+strings.Count(before, "\n"), 1+len([]rune(before[strings.LastIndex(before, "\n")+1:]))
		_, err := Parse([]byte(before + after))
		if e, ok := errors.AsType[*Error](err); !ok || e.Problem != want || e.Line != line || e.Column != column {
			t.Errorf("%.80q: got %#v, want problem %d", text, err, want)
		}
	}
}

func TestATextPastTheLimitIsRefused(t *testing.T) {
	_, err := Parse(make([]byte, MostBytes+1))
	if e, ok := errors.AsType[*Error](err); !ok || e.Problem != FileTooLarge {
		t.Errorf("got %v", err)
	}
}

func TestOursFitThePanel(t *testing.T) {
	files, _ := os.ReadDir("ours")
	for _, file := range files {
		text, _ := os.ReadFile("ours/" + file.Name())
		for line := range strings.SplitSeq(string(text), "\n") {
			if len([]rune(line)) > 40 {
				t.Errorf("%s: %q is too wide", file.Name(), line)
			}
		}
	}
	got := Ours(puzzle.Classic, puzzle.Tower(3, puzzle.A), puzzle.C)
	if p := got.Procedures[0]; !reflect.DeepEqual(got.Lines, stackmachine.New(puzzle.Tower(3, puzzle.A), puzzle.C).Stack()[0].Listing()) ||
		p.First != 1 || p.Last != 4 {
		t.Errorf("got lines %d to %d of %q", p.First, p.Last, got.Lines)
	}
}

// Any text is refused at a place in it, or runs; and then its listing is safe to show, and reads the same.
func FuzzParse(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("f(n):\n\tif (n>1): f(n/2) else if n=0: return\n  else: move: A –> B # \x1b"))
	scattered, _ := puzzle.Classic.ParsePosition("ABC")
	for _, rules := range puzzle.AllRules() {
		f.Add([]byte(strings.Join(Ours(rules, scattered, puzzle.C).Lines, "\n")))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		program, err := Parse(text)
		if e, ok := errors.AsType[*Error](err); ok {
			if e.Problem != FileTooLarge && (e.Line < 1 || e.Column < 1) || strings.ContainsFunc(e.Found+e.Source, unicode.IsControl) {
				t.Fatalf("%#v", e)
			}
			return
		}
		listing := strings.Join(program.Lines, "\n")
		if strings.ContainsFunc(strings.Join(program.Lines, ""), func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Fatalf("%q is not safe to show", listing)
		}
		if again, err := Parse([]byte(listing)); len(listing) <= MostBytes && (err != nil || !reflect.DeepEqual(again.Procedures, program.Procedures)) {
			t.Fatalf("%q reads otherwise: %v", listing, err)
		}
		r := stackmachine.Start(program, puzzle.FourPegs, scattered, puzzle.D)
		r.Out()
		if fault := r.Fault(); len(r.CallStack()) > procedure.MostDepth || fault != nil && (fault.Line < 1 || fault.Line > len(program.Lines)) {
			t.Fatalf("%+v", fault)
		}
	})
}
