package dialect

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

// threeDisks is the shortest solution from A to C: each move's disk, source and target.
const threeDisks = "1AC 2AB 1CB 3AC 1BA 2BC 1AC"

// printed words each move of threeDisks, with the pegs' names from the left, parted by |.
func printed(wording, pegs string) string {
	names := strings.Split(pegs, "|")
	var text strings.Builder
	for step, move := range strings.Fields(threeDisks) {
		disk := int(move[0] - '0')
		fields := strings.NewReplacer(
			"{from}", names[move[1]-'A'], "{to}", names[move[2]-'A'],
			"{disk}", fmt.Sprint(disk), "{disk-1}", fmt.Sprint(disk-1), "{step}", fmt.Sprint(step+1))
		text.WriteString(fields.Replace(wording))
	}
	return text.String()
}

// readAll returns a list's moves as threeDisks spells them, up to the first unknown line, whose refusal is the error.
func readAll(text string, o Options) (moves string, r *Reader, err error) {
	r, err = NewReader(PlainText(strings.NewReader(text)), o)
	if err != nil {
		return "", nil, err
	}
	var all []string
	for item := r.Next(); item != nil; item = r.Next() {
		if item.Unknown != nil {
			return strings.Join(all, " "), r, item.Unknown
		}
		all = append(all, fmt.Sprintf("%d%v%v", item.Disk, item.From, item.To))
	}
	return strings.Join(all, " "), r, r.Err()
}

func TestMovesAreFoundInAnyWording(t *testing.T) {
	const noDisks = "0AC 0AB 0CB 0AC 0BA 0BC 0AC"
	for _, c := range []struct{ wording, pegs, want string }{
		{"Move disk {disk} from {from} to {to}\n", "A|B|C", threeDisks},
		{"Step {step}: ring {disk-1} to {to} from {from}\n", "left|middle|right", threeDisks},
		{"将{disk}号盘从{from}移动到{to}\n", "X|Y|Z", threeDisks},
		{"{step};{disk};{from};{to}\n", "1|2|3", threeDisks},
		{"{to} <- {from}\n", "source|spare|target", noDisks},
		{"{from}{to}\n", "A|B|C", noDisks},
		{"('{from}', '{to}'), ", "a|b|c", noDisks},
	} {
		moves, r, err := readAll(printed(c.wording, c.pegs), Options{})
		if err != nil || moves != c.want {
			t.Errorf("%q: got %s, %v", c.wording, moves, err)
			continue
		}
		if names := strings.Join(r.Pegs().Names(), "|"); names != c.pegs {
			t.Errorf("%q: the pegs are %s, want %s", c.wording, names, c.pegs)
		}
	}
}

func TestEachLineOfNoiseHasAReason(t *testing.T) {
	moves := printed("Move disk {disk} from {from} to {to}\n", "A|B|C")
	for line, want := range map[string]Class{
		"Good morning":                      Prose,
		"A: [3, 2, 1] B: [] C: []":          Board,
		"hanoi(3, A, C, B)":                 Call,
		"RecursionError: maximum recursion": Overflow,
		"my own remark":                     Ignored,
	} {
		got, r, err := readAll(moves+line+"\n", Options{Ignore: []string{"my {} remark"}})
		if err != nil || got != threeDisks {
			t.Errorf("%q: got %s, %v", line, got, err)
			continue
		}
		if !slices.Equal(r.Noise, []Noise{{Class: want, Count: 1, First: Line{8, line}}}) {
			t.Errorf("%q: got %+v, want class %d", line, r.Noise, want)
		}
	}
}

func TestADoubtfulLineIsRefusedWithItsCause(t *testing.T) {
	const fourth = "Move disk 3 from A to C"
	moves := printed("Move disk {disk} from {from} to {to}\n", "A|B|C")
	for line, want := range map[string]Cause{
		"Move disk 3 from A to":             Damaged,
		"Move disk 3 from A to D":           Stranger,
		"Move disk {n} from A to C":         Placeholder,
		fourth + " Move disk 1 from B to A": Crowded,
	} {
		_, _, err := readAll(strings.Replace(moves, fourth, line, 1), Options{})
		refusal, ok := errors.AsType[*Refusal](err)
		if !ok || refusal.Cause != want || refusal.Line.Number != 4 {
			t.Errorf("%q: got %v, want cause %d at line 4", line, err, want)
		}
	}
}

func TestATextWithNoMovesIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]Cause{
		" \n":                              Empty,
		"%PDF-1.7":                         Binary,
		"Hello, world\n":                   NoMoves,
		"[] [] [3, 2, 1]\n":                OnlyTheEnd,
		strings.Repeat("x", LongestLine+1): LongLine,
	} {
		_, _, err := readAll(text, Options{})
		if refusal, ok := errors.AsType[*Refusal](err); !ok || refusal.Cause != want {
			t.Errorf("%.20q: got %v, want cause %d", text, err, want)
		}
	}
}

func TestAPatternSettlesWhichPegComesFirst(t *testing.T) {
	moves, _, err := readAll(printed("{disk} {to} {from}\n", "A|B|C"), Options{Pattern: "{disk} {to} {from}"})
	if err != nil || moves != threeDisks {
		t.Errorf("got %s, %v", moves, err)
	}
	for _, bad := range []string{"{from}", "{from} {to} {to}", "{from} {to} {colour}"} {
		if _, err := ParsePattern(bad); err == nil {
			t.Errorf("%q is taken", bad)
		}
	}
}

func TestPlainTextUndoesEncodingsAndTerminalCodes(t *testing.T) {
	for text, want := range map[string]string{
		"\xef\xbb\xbfA":         "A",
		"\xff\xfeA\x00\xe9\x00": "Aé",
		"\x1b[1;32mA\x1b[0m":    "A",
		"A\rB\r\nC":             "A\nB\r\nC",
	} {
		got, err := io.ReadAll(PlainText(strings.NewReader(text)))
		if err != nil || string(got) != want {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}
