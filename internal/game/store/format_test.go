package store

import (
	"bytes"
	"math/big"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// version1 returns a file as the first release wrote it. Never change those files.
func version1(name string) string { return string(must(os.ReadFile("testdata/v1/" + name))) }

const version2 = `hanoi-gui game 2
start AAAA
goal C
at 7
solved false
saved 2026-03-01T09:30:00Z
order 12
hint true
hand AB AC
hinted BC
machine 3
listed AB AC
hand BA
end
`

// shuttled returns a game in which disk 1 went to and fro.
func shuttled(disks, moves int, by game.Player) game.Record {
	leg := game.Leg{By: by}
	for i := range moves {
		leg.Moves = append(leg.Moves, puzzle.Move{From: puzzle.Peg(i % 2), To: puzzle.Peg(1 - i%2)})
	}
	p := game.ToTower(puzzle.Classic, puzzle.Tower(disks, puzzle.A), puzzle.C)
	return game.Record{Puzzle: p, Legs: []game.Leg{leg}, Cursor: big.NewInt(int64(moves))}
}

func TestVersion1LoadsForEver(t *testing.T) {
	shelf := emptyShelf(t)
	for _, name := range []string{"game.txt", "settings.txt", "best.txt"} {
		put(t, shelf, name, version1(name))
	}
	s, settings := Open(nil)
	if want := (Settings{Theme: "dark", Sound: true, Code: "pseudo"}); settings != want {
		t.Errorf("settings = %v, want %v", settings, want)
	}
	if want := map[Contest]uint64{{Disks: 3}: 7, {Disks: 10}: 1187, {Disks: 64}: 1<<64 - 1}; !reflect.DeepEqual(s.Best(), want) {
		t.Errorf("best = %v, want %v", s.Best(), want)
	}
	g, _ := load(t, s, "game")
	wantProblems(t, s)
	if g.Position().String() != "ABBB" || g.Puzzle().Goal.String() != "CCCC" || g.Moves().Int64() != 7 || g.End().Int64() != 9 {
		t.Errorf("at %v, move %v of %v, goal %v", g.Position(), g.Moves(), g.End(), g.Puzzle().Goal)
	}
	var players []game.Player
	for _, leg := range g.Record().Legs {
		players = append(players, leg.By)
	}
	if want := []game.Player{game.Hand, game.Hinted, game.Machine, game.Listed, game.Hand}; !reflect.DeepEqual(players, want) {
		t.Errorf("players = %v, want %v", players, want)
	}
}

func TestGamesComeBackExactly(t *testing.T) {
	long := must(game.Restore(shuttled(64, 2, game.Hinted)))
	long.Hinted = true
	long.Seek(new(big.Int).Lsh(big.NewInt(1), 65))
	if long.Moves().IsUint64() {
		t.Fatalf("%v moves fit a uint64", long.Moves())
	}
	for name, c := range map[string]struct {
		record game.Record
		atMost int
	}{
		"no moves":    {game.New(game.ToTower(puzzle.Classic, must(puzzle.Classic.ParsePosition("CAB")), puzzle.B)).Record(), 120},
		"by hand":     {shuttled(10, 1000, game.Hand), 3500},
		"a long list": {shuttled(20, 1<<20, game.Listed), maxSize / 2},
		"past 2^64":   {long.Record(), 250},
	} {
		data := wrap("game", encodeGame(head{Record: c.record}))
		if len(data) > c.atMost {
			t.Errorf("%s: %d bytes, want at most %d", name, len(data), c.atMost)
		}
		if g, err := gameFile("game").parse(data); err != nil || !reflect.DeepEqual(g.Record(), c.record) {
			t.Errorf("%s: came back changed (error %v)", name, err)
		}
	}
}

func TestEditorsChangeNothing(t *testing.T) {
	text := version1("game.txt")
	utf16 := func(order encoding.Endianness) string {
		return must(encoding.UTF16(order, encoding.UseBOM).NewEncoder().String(text))
	}
	want := must(gameFile("game").parse([]byte(text))).Record()
	for name, variant := range map[string]string{
		"CRLF":             strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(text, "\n", "\r"),
		"BOM":              "\ufeff" + text,
		"UTF-16LE":         utf16(encoding.LittleEndian),
		"UTF-16BE":         utf16(encoding.BigEndian),
		"blank lines":      "\n" + strings.ReplaceAll(text, "\n", "\n\n"),
		"trailing spaces":  strings.ReplaceAll(text, "\n", " \t\n"),
		"tabs":             strings.ReplaceAll(text, " ", "\t"),
		"no final newline": strings.TrimSpace(text),
	} {
		if g, err := gameFile("game").parse([]byte(variant)); err != nil || !reflect.DeepEqual(g.Record(), want) {
			t.Errorf("%s: loads differently (error %v)", name, err)
		}
	}
}

func TestEveryTruncationIsNoticed(t *testing.T) {
	text := strings.TrimSpace(version1("game.txt"))
	for size := range len(text) {
		if _, err := gameFile("game").parse([]byte(text[:size])); err == nil {
			t.Errorf("loaded %q", text[:size])
		}
	}
}

func TestFormat2(t *testing.T) {
	const name = "game-0123456789"
	swapped := strings.NewReplacer("start AAAA", "hint true", "hint true", "start AAAA").Replace(version2)
	for _, text := range []string{version2, swapped, strings.Repeat("\n", headSize) + version2} {
		put(t, emptyShelf(t), name+".txt", text)
		s := open()
		saved := time.Date(2026, 3, 1, 9, 30, 0, 0, time.UTC).Local()
		if got, want := s.Games(), []Summary{{Name: name, Start: puzzle.Tower(4, puzzle.A), Goal: puzzle.Tower(4, puzzle.C), Moves: big.NewInt(7),
			Saved: saved}}; !reflect.DeepEqual(got, want) {
			t.Errorf("listed %v, want %v", got, want)
		}
		g, _ := load(t, s, name)
		got := string(wrap("game", encodeGame(head{Record: g.Record(), saved: saved, order: 12})))
		if got != strings.Replace(version2, "game 2", "game 3", 1) {
			t.Errorf("written again as %q", got)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	badLine := func(number int, text string) error { return &Damage{BadLine, number, text} }
	for _, c := range []struct {
		name, old, new string
		want           error
	}{
		{"game.txt", "game 1", "game 0", &Damage{Fault: NoHeading, Text: "hanoi-gui game 3"}},
		{"game.txt", "goal C", "goal C\ncode \"jump\"", &Damage{Fault: BadProcedure}},
		{"game.txt", "game 1", "best 4", &Damage{Fault: NoHeading, Text: "hanoi-gui game 3"}},
		{"game.txt", "AAAA", "AAXA", badLine(2, "start AAXA")},
		{"game.txt", "goal C", "goal", badLine(3, "goal")},
		{"game.txt", "goal C", "", &Damage{Fault: LackingLine, Text: "goal"}},
		{"game.txt", "goal C", "goal C\ngoal B", badLine(4, "goal B")},
		{"game.txt", "goal C", "rules odd", badLine(3, "rules odd")},
		{"game.txt", "goal C", "goal D", &Damage{Fault: NotThatPuzzle}},
		{"game.txt", "AAAA", "AADA", &Damage{Fault: NotThatPuzzle}},
		{"game.txt", "AB AC", "AB AE", badLine(5, "hand AB AE")},
		{"game.txt", "at 7", "at 10", game.ErrOutsideHistory},
		{"game.txt", "at 7", "at -1", badLine(4, "at -1")},
		{"game.txt", "at 7", "at " + strings.Repeat("7", 1<<20), badLine(4, "at 77777777777777777")},
		{"game.txt", "hand AB AC", "hand AB AB", &game.IllegalMove{Number: big.NewInt(2)}},
		{"game.txt", "AB AC", "AB A", badLine(5, "hand AB A")},
		{"game.txt", "hinted", "\x1b[2J", badLine(6, "\x1b[2J BC")},
		{"game.txt", "machine 3", "machine 99", &game.IllegalMove{Number: big.NewInt(16)}},
		{"game.txt", "machine 3", "machine 3\nmachine 18446744073709551615", &game.IllegalMove{Number: big.NewInt(16)}},
		{"game.txt", "end", "end\nhand AB", &Damage{Fault: NoEnd}},
		{"game.txt", "end", "end" + strings.Repeat(" ", maxSize), &Damage{Fault: TooLarge}},
		{"settings.txt", "dark", "pink", badLine(2, "theme pink")},
		{"settings.txt", "true", "loud", badLine(4, "sound loud")},
		{"best.txt", "disks 64 moves 1", "disks 65 moves 1", badLine(4, "disks 65 moves 18446")},
		{"best.txt", "moves 7", "moves -7", badLine(2, "disks 3 moves -7")},
		{"best.txt", "moves 7", "", badLine(2, "disks 3")},
	} {
		shelf, text := emptyShelf(t), strings.Replace(version1(c.name), c.old, c.new, 1)
		put(t, shelf, c.name, text)
		s, settings := Open(nil)
		for _, listed := range s.Games() {
			s.Load(listed.Name)
		}
		wantNothingSaved(t, s, settings)
		p := wantProblems(t, s, SetAside)[0]
		if p.File != c.name || !reflect.DeepEqual(p.Cause, c.want) {
			t.Errorf("%.20q: %s has %v, want %v", c.new, p.File, p.Cause, c.want)
		}
		wantFile(t, shelf, p.Aside, text)
	}
}

func FuzzLoad(f *testing.F) {
	for _, name := range []string{"game.txt", "settings.txt", "best.txt"} {
		f.Add([]byte(version1(name)))
	}
	f.Add([]byte(version2))
	f.Add([]byte(version3()))
	f.Fuzz(func(t *testing.T, data []byte) {
		checkLoad(t, gameFile("game"), data, func(g *game.Game) string { return encodeGame(head{Record: g.Record()}) })
		checkLoad(t, settingsFile(), data, encodeSettings)
		checkLoad(t, bestFile(), data, encodeBest)
	})
}

// checkLoad wants either a refusal fit to show, or a value that can be saved again.
func checkLoad[T any](t *testing.T, f file[T], data []byte, encode func(T) string) {
	value, err := f.parse(data)
	if err != nil {
		if d, ok := err.(*Damage); ok && utf8.RuneCountInString(d.Text) > 20 {
			t.Errorf("too long to show: %q", d.Text)
		}
		return
	}
	saved := wrap(f.kind, encode(value))
	if again, err := f.parse(saved); err != nil || !bytes.Equal(wrap(f.kind, encode(again)), saved) {
		t.Errorf("%q does not come back (error %v)", saved, err)
	}
}
