package store

import (
	"bytes"
	"math/big"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode"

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

// shuttled returns a game in which disk 1 went to and fro.
func shuttled(disks, moves int, by game.Player) game.Record {
	leg := game.Leg{By: by}
	for i := range moves {
		leg.Moves = append(leg.Moves, puzzle.Move{From: puzzle.Peg(i % 2), To: puzzle.Peg(1 - i%2)})
	}
	return game.Record{Start: puzzle.Tower(disks, puzzle.A), Goal: puzzle.C, Legs: []game.Leg{leg}, Cursor: big.NewInt(int64(moves))}
}

func TestVersion1LoadsForEver(t *testing.T) {
	shelf := emptyShelf(t)
	for _, name := range []string{"game.txt", "settings.txt", "best.txt"} {
		put(t, shelf, name, version1(name))
	}
	s, saved := Open(nil)
	wantProblems(t, s)
	if want := (Settings{Theme: "dark", Sound: true}); saved.Settings != want {
		t.Errorf("settings = %v, want %v", saved.Settings, want)
	}
	if want := map[int]uint64{3: 7, 10: 1187, 64: 1<<64 - 1}; !reflect.DeepEqual(saved.Best, want) {
		t.Errorf("best = %v, want %v", saved.Best, want)
	}
	g := saved.Game
	if g.Position().String() != "ABBB" || g.Goal() != puzzle.C || g.Moves().Int64() != 7 || g.End().Int64() != 9 {
		t.Errorf("at %v, move %v of %v, goal %v", g.Position(), g.Moves(), g.End(), g.Goal())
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
	long.Seek(new(big.Int).Lsh(big.NewInt(1), 65))
	if long.Moves().IsUint64() {
		t.Fatalf("%v moves fit a uint64", long.Moves())
	}
	for name, c := range map[string]struct {
		record  game.Record
		maxSize int
	}{
		"no moves":    {game.New(must(puzzle.ParsePosition("CAB")), puzzle.B).Record(), 100},
		"by hand":     {shuttled(10, 1000, game.Hand), 3500},
		"a long list": {shuttled(20, 1<<20, game.Listed), maxSize / 2},
		"past 2^64":   {long.Record(), 200},
	} {
		data := wrap("game", encodeGame(c.record))
		if len(data) > c.maxSize {
			t.Errorf("%s: %d bytes, want at most %d", name, len(data), c.maxSize)
		}
		if g, err := gameFile().parse(data); err != nil || !reflect.DeepEqual(g.Record(), c.record) {
			t.Errorf("%s: came back changed (error %v)", name, err)
		}
	}
}

func TestEditorsChangeNothing(t *testing.T) {
	text := version1("game.txt")
	utf16 := func(order encoding.Endianness) string {
		return must(encoding.UTF16(order, encoding.UseBOM).NewEncoder().String(text))
	}
	want := must(gameFile().parse([]byte(text))).Record()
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
		if g, err := gameFile().parse([]byte(variant)); err != nil || !reflect.DeepEqual(g.Record(), want) {
			t.Errorf("%s: loads differently (error %v)", name, err)
		}
	}
}

func TestEveryTruncationIsNoticed(t *testing.T) {
	text := strings.TrimSpace(version1("game.txt"))
	for size := range len(text) {
		if _, err := gameFile().parse([]byte(text[:size])); err == nil {
			t.Errorf("loaded %q", text[:size])
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	for _, c := range []struct{ name, old, new, want string }{
		{"game.txt", "game 1", "game 0", "does not begin"},
		{"game.txt", "game 1", "best 2", "does not begin"},
		{"game.txt", "AAAA", "AAXA", `line 2 reads "start AAXA"`},
		{"game.txt", "goal C", "goal", "line 3"},
		{"game.txt", "at 7", "at 10", "outside the history"},
		{"game.txt", "at 7", "at -1", "outside the history"},
		{"game.txt", "at 7", "at " + strings.Repeat("7", 1<<20), `line 4 reads "at 77777777777777777"`},
		{"game.txt", "hand AB AC", "hand AB AB", "move 2 is illegal"},
		{"game.txt", "AB AC", "AB A", "line 5"},
		{"game.txt", "hinted", "\x1b[2J\u202e", `"\x1b[2J\u202e BC"`},
		{"game.txt", "machine 3", "machine 99", "the machine has only"},
		{"game.txt", "end", "end\nhand AB", "last line"},
		{"game.txt", "end", "end" + strings.Repeat(" ", maxSize), "larger than 8 MiB"},
		{"settings.txt", "dark", "pink", "line 2"},
		{"settings.txt", "true", "loud", "line 4"},
		{"best.txt", "disks 64", "disks 65", "line 4"},
		{"best.txt", "moves 7", "moves -7", "line 2"},
	} {
		t.Run(c.want, func(t *testing.T) {
			put(t, emptyShelf(t), c.name, strings.Replace(version1(c.name), c.old, c.new, 1))
			s, saved := Open(nil)
			wantProblems(t, s, c.want)
			wantNothingSaved(t, saved)
		})
	}
}

func FuzzLoad(f *testing.F) {
	for _, name := range []string{"game.txt", "settings.txt", "best.txt"} {
		f.Add([]byte(version1(name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		checkLoad(t, gameFile(), data, func(g *game.Game) string { return encodeGame(g.Record()) })
		checkLoad(t, settingsFile(), data, encodeSettings)
		checkLoad(t, bestFile(), data, encodeBest)
	})
}

// checkLoad wants either a refusal fit to show, or a value that can be saved again.
func checkLoad[T any](t *testing.T, f file[T], data []byte, encode func(T) string) {
	value, err := f.parse(data)
	if err != nil {
		if text := err.Error(); len(text) > 250 || strings.ContainsFunc(text, unicode.IsControl) {
			t.Errorf("unfit to show: %q", text)
		}
		return
	}
	saved := wrap(f.kind, encode(value))
	if again, err := f.parse(saved); err != nil || !bytes.Equal(wrap(f.kind, encode(again)), saved) {
		t.Errorf("%q does not come back (error %v)", saved, err)
	}
}
