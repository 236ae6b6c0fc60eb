package movelist_test

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/check/judge"
	. "hanoi/internal/check/movelist"
	"hanoi/internal/check/movelist/dialect"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

func solutionIn(s style, disks int) []byte {
	return s.print(disks, s.run(noBug, disks, puzzle.A, puzzle.C, puzzle.B))
}

func TestWaysOfSaving(t *testing.T) {
	for _, s := range []style{
		{move: "Déplacer\t{d} de \x1b[1;32m{f}\x1b[0m à {t}", pegs: "départ|relais|arrivée", join: "\r\n"},
		{move: "{f} -> {t}", join: "\r"},
		{head: "[", move: "(\x1b[33m{f}\x1b[39m, {t})", join: ", ", tail: "]"},
	} {
		for _, saved := range []encoding.Encoding{
			unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		} {
			text, err := saved.NewEncoder().Bytes(bytes.TrimSpace(solutionIn(s, 4)))
			if err != nil {
				t.Fatal(err)
			}
			// A pipe may cut the text anywhere.
			if r := checked(iotest.OneByteReader(bytes.NewReader(text)), Options{}); summary(r) != "optimal 4" {
				t.Errorf("%q in %v: %s", s.move, saved, r.Outcome)
			}
		}
	}
}

func TestAHeadingStatesThePuzzleUnlessTheOptionsDo(t *testing.T) {
	start, _ := puzzle.Classic.ParsePosition("BAC")
	list := Heading(puzzle.Classic, start, puzzle.Tower(start.Disks(), puzzle.C)) + "Move disk 1 from C to B\nMove disk 2 from A to C\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(list)
	for _, text := range []string{list, wide} {
		expect(t, []byte(text), Options{}, "unsolved 3")
		expect(t, []byte(text), Options{Position: puzzle.Tower(3, puzzle.A)}, "illegal 1")
	}
}

func TestAPictureOrAPDFIsCalledBinary(t *testing.T) {
	for _, text := range []string{"%PDF-1.7\n1 0 obj\n<< /A $EE /B %d >>\n", "\x89PNG\r\n\x1a\n" + strings.Repeat("$EE %d \xe1\xf2", 40)} {
		if r := checked(strings.NewReader(text), Options{}); !strings.Contains(r.Outcome, "binary") {
			t.Errorf("%.8q: %s", text, r.Outcome)
		}
	}
}

// No code page is guessed. A right list in one may pass, since its pegs are ASCII, but none fails.
func TestAListThatIsNotUTF8IsNeverFailed(t *testing.T) {
	for label, s := range map[string]style{
		"euc-kr":       {head: "원판 개수: ", move: "{d}번 원판을 {t}로 {f}에서 이동"},
		"big5":         {head: "請輸入盤數：", move: "將盤子{d}從{f}移動到{t}"},
		"gbk":          {move: "把{d}号盘从{f}移到{t}", pegs: "甲|乙|丙"},
		"shift_jis":    {move: "円盤{d}を{f}から{t}へ移動ソ", pegs: "左|中|右"},
		"windows-1251": {move: "Диск {d} на {t} с {f}", pegs: "А|Б|В"},
		"ibm866":       {move: "На {t} со стержня {f}"},
		"windows-1254": {move: "{d}. diski {f} çubuğundan {t} çubuğuna taşı"},
		"utf-16le":     {move: "{f} -> {t}"}, // with no mark
	} {
		page, _ := htmlindex.Get(label)
		for _, b := range []bug{noBug, secondCall} {
			text := s.print(3, s.run(b, 3, puzzle.A, puzzle.C, puzzle.B))
			r := checked(transform.NewReader(bytes.NewReader(text), page.NewEncoder()), Options{})
			if (b != noBug || r.Verdict != judge.Optimal) && (r.Verdict != judge.Unreadable || !strings.Contains(r.Outcome, "not UTF-8")) {
				t.Errorf("%q in %s, with the bug %q: %s", s.move, label, b, r.Outcome)
			}
		}
	}
	expect(t, []byte("H\xf6he: A -> C\nA -> C\nB -> C\n"), Options{}, "illegal 2") // only the prompt is not
}

func TestOptions(t *testing.T) {
	roles, cities := style{move: "{f} -> {t}", pegs: "source|spare|target"}, style{move: "{f} -> {t}", pegs: "Oslo|Lima|Cairo"}
	for _, c := range []struct {
		style
		Options
		want string
	}{
		{roles, Options{From: "A", To: "C"}, "optimal 3"},
		{roles, Options{From: "Source", To: "spare"}, "unsolved 3"},
		{roles, Options{From: "B"}, "illegal 1"},
		{roles, Options{To: "A"}, "illegal 1"},
		{roles, Options{Disks: 2}, "illegal 4"},
		{roles, Options{To: "Paris"}, "unreadable"},
		{style{move: "{d}번 원판을 {t}로 {f}에서 이동"}, Options{From: "A", To: "C"}, "optimal 3"},
		{style{move: "円盤{d}を{t}へ{f}から移動"}, Options{From: "A", To: "C"}, "optimal 3"},
		{style{move: "{f}-{t}", pegs: "А|В|С"}, Options{To: "C"}, "optimal 3"}, // Cyrillic letters that look like ours
		{cities, Options{To: "cairo"}, "optimal 3"},
		{cities, Options{To: "C"}, "unreadable"}, // nothing tells which city is on the right
		{style{move: "{f} {t}", pegs: "0|1|2"}, Options{From: "0", To: "2"}, "optimal 3"},
		{style{move: "{f} to {t}", pegs: "Post1|Post2|Post3"}, Options{To: "Post2"}, "unsolved 3"},
		{style{move: "{t} {d} {f}", pegs: "1|2|3"}, Options{Pattern: "{to} {disk} {from}"}, "optimal 3"},
		{style{head: "n? ", move: "{s}) kwa {t} kutoka {f}."}, Options{Pattern: "{step}) kwa {to} kutoka {from}"}, "optimal 3"},
		{style{move: "{t}{f}"}, Options{Pattern: "{to}{from}"}, "optimal 3"},
		{style{move: "{f} / {t}", pegs: "far left|middle|far right"}, Options{Pattern: "{from} / {to}", To: "far right"}, "optimal 3"},
		{style{move: "{t} {f}", tail: "\n_ _\n"}, Options{Pattern: "{to} {from}"}, "optimal 3"},
		{roles, Options{Pattern: "{from} to {to}"}, "unreadable"},
		{style{head: "shift A to B\n", move: "{f} -> {t} ok"}, Options{}, "unreadable"},
		{style{head: "shift A to B\n", move: "{f} -> {t} ok"}, Options{Ignore: []string{"SHIFT {} to"}}, "optimal 3"},
		{style{head: "shift A to B\n", move: "{f} -> {t}"}, Options{Pattern: "{from} -> {to}"}, "unreadable"},
		{style{move: "{f} -> {t}", join: ", "}, Options{Pattern: "{from} -> {to}"}, "optimal 3"},
		{cities, Options{Rules: puzzle.Cyclic}, "unreadable"}, // nothing tells which way is round
	} {
		expect(t, solutionIn(c.style, 3), c.Options, c.want)
	}
}

// The wording is learnt from a list's beginning, so these faults lie far past it.
func TestFaultsDeepInALongList(t *testing.T) {
	if testing.Short() {
		t.Skip("reads long lists")
	}
	const line = "2048: disk 12 from A to C"
	text := solutionIn(style{move: "{s}: disk {d} from {f} to {t}"}, 12)
	for replacement, want := range map[string]string{
		"2048: disk 12 from A to B":        "illegal 2048",
		"2048: disk 11 from A to C":        "illegal 2048",
		"2048: disk 12 from A to D":        "unreadable",
		"2048: disk 12 from A":             "unreadable",
		"Now the largest: A -> C":          "unreadable",
		line + "\nthen B to A":             "unreadable",
		line + "\nSolving: B -> A, disk 1": "unreadable",
		line + "\nHalfway there":           "optimal 12",
	} {
		expect(t, bytes.Replace(text, []byte(line), []byte(replacement), 1), Options{}, want)
	}
}

// The disks and the goal are settled only at the end, long after the wasted move has been read.
func TestTheFirstWastedMoveOfALongList(t *testing.T) {
	if testing.Short() {
		t.Skip("reads long lists")
	}
	const disks = 17
	s := style{move: "{s}: {f} -> {t}"}
	events := s.run(noBug, disks, puzzle.A, puzzle.C, puzzle.B)
	lines := slices.Collect(bytes.Lines(s.print(disks, events)))
	for _, at := range []int{0, 1<<15 - 2, 1 << 15, 70_000, len(events) - 1} {
		m := events[at].Move
		via := puzzle.Third(m.From, m.To)
		line := Line{Number: at + 1, Text: fmt.Sprintf("%d: %v -> %v", at+1, m.From, via)}
		detour := fmt.Appendf(nil, "%s\n%d: %v -> %v\n", line.Text, at+1, via, m.To)
		r, err := Check(bytes.NewReader(slices.Concat(bytes.Join(lines[:at], nil), detour, bytes.Join(lines[at+1:], nil))), Options{})
		if err != nil {
			t.Fatal(err)
		}
		if r.Verdict != judge.Solved || r.Strays != at+1 || r.StrayLine != line || r.Expected != m {
			t.Errorf("a detour at move %d: %s", at+1, SayDetails(i18n.Language{}, r))
		}
	}
}

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i], e.at = e.text[e.at], (e.at+1)%len(e.text)
	}
	return len(p), nil
}

func TestEndlessInputEnds(t *testing.T) {
	if testing.Short() {
		t.Skip("reads long lists")
	}
	for _, c := range []struct{ head, repeated, want string }{
		{"", "A -> C\n", "Move 2, on line 2 of the output, is illegal"},
		{"", "still thinking\n", "limit for text before the first move is 256 KB"},
		{"", "x", "limit for a line is 64 KB"},
		{"", "\x00\x01\x02", "binary"},
		{"A -> B\nA -> C\nB -> C\n", "\n", "no move in it is 1 MB"},
		{"", "A -> B\nB -> A\n", "limit is 1,048,576 moves"},
	} {
		replay, err := Load(io.MultiReader(strings.NewReader(c.head), &endless{text: c.repeated}), Options{})
		var got string
		if err != nil {
			got = SayRefused(i18n.Language{}, err, true)
		} else {
			got = SayOutcome(i18n.Language{}, replay, replay.Names)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q for ever: got %q, want %q", c.repeated, got, c.want)
		}
	}
}

func TestACountEndsInASpaceOnlyIfTheMovesDo(t *testing.T) {
	expect(t, []byte("2 \n2 1\n2 3\n1 3\n"), Options{}, "unreadable")
	expect(t, []byte("2 \n2 1 \n2 3 \n1 3 \n"), Options{}, "optimal 2")
}

func TestHalfAPairIsNoticedEvenIfItAloneNamesItsPeg(t *testing.T) {
	expect(t, []byte("0 \n2 1\n2 1\n"), Options{}, "unreadable")
}

func TestAHugeLineIsProseOnlyIfItNamesNoPegs(t *testing.T) {
	for line, want := range map[string]string{"tower ": "optimal 3", "A B C ": "unreadable", "A to C? ": "unreadable"} {
		expect(t, solutionIn(style{move: "{f} -> {t}", tail: "\n" + strings.Repeat(line, 5000)}, 3), Options{}, want)
	}
}

func TestTheLimitBeforeTheFirstMoveIsExact(t *testing.T) {
	const line = "warning: unused\n"
	head := strings.Repeat(line, dialect.LongestPreamble/len(line))
	expect(t, solutionIn(style{head: head, move: "{f} -> {t}"}, 3), Options{}, "optimal 3")
	if r := checked(bytes.NewReader(solutionIn(style{head: "!" + head, move: "{f} -> {t}"}, 3)), Options{}); !strings.HasPrefix(r.Outcome, "The limit") {
		t.Error(r.Outcome)
	}
}

func TestAPrintedPlaceholderIsNamed(t *testing.T) {
	for move, name := range map[string]string{
		"Move disk {d} from {f} to %!d(string={t})":     "%!d",
		"Move disk %!s(int={d}) from {f} to {t}":        "%!s",
		"Move from {f} to {t}%!(EXTRA int={d})":         "%!",
		"Move disk %d from {f} to {t}":                  "%d",
		"Move disk {n} from {f} to {t}":                 "{n}",
		"Move disk {d} from {f} to $target":             "$target",
		"Move disk {d} from #{source} to #{target} now": "#{source}",
	} {
		r := checked(bytes.NewReader(solutionIn(style{move: move}, 3)), Options{})
		if !strings.Contains(r.Outcome, "prints the placeholder "+name+" instead") {
			t.Errorf("%s: %s", move, r.Outcome)
		}
	}
}

func TestAdviceSuitsWhereItIsGiven(t *testing.T) {
	samples, _ := filepath.Glob("testdata/samples/*.txt")
	refused := 0
	for _, path := range samples {
		_, err := Check(bytes.NewReader(readFile(t, "samples", filepath.Base(path))), Options{})
		if err == nil {
			continue
		}
		refused++
		if got := SayRefused(i18n.Language{}, err, false); regexp.MustCompile(` -[a-z]|pipe`).MatchString(got) {
			t.Errorf("%s: the window advises the command line: %s", path, got)
		}
		if got := SayOutputRefused(i18n.Language{}, err); regexp.MustCompile(`source file|Save the list`).MatchString(got) {
			t.Errorf("%s: the advice is not for a program that was run: %s", path, got)
		}
	}
	if refused < 10 {
		t.Errorf("only %d samples are refused", refused)
	}
}

func TestLoad(t *testing.T) {
	got, err := Load(strings.NewReader("Go!\n\x1b[1mx\x1b[0m -> y\nx -> y\a\ny -> z\n"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range [][2]any{
		{got.Start, puzzle.Tower(2, puzzle.A)},
		{got.Names, [4]string{"x", "y", "z"}},
		{got.Moves, []puzzle.Move{{Disk: 1, From: puzzle.A, To: puzzle.B}}},
		{got.Lines, []Line{{Number: 2, Text: "x -> y"}, {Number: 3, Text: `x -> y\a`}, {Number: 4, Text: "y -> z"}}},
		{got.Others, []Line{{Number: 1, Text: "Go!"}}},
		{got.Attempt, puzzle.Move{From: puzzle.A, To: puzzle.B}},
		{SayOutcome(i18n.Language{}, got, got.Names),
			"Move 2, on line 3 of the output, is illegal. Disk 2 can’t go on disk 1: it is larger. " +
				"The list shows only 2 disks; was it meant to move more?"},
	} {
		if !reflect.DeepEqual(c[0], c[1]) {
			t.Errorf("got  %+v\nwant %+v", c[0], c[1])
		}
	}
}
