package film

import (
	"errors"
	"flag"
	"image"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"hanoi/internal/files"
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
	"hanoi/internal/puzzle"
)

var update = flag.Bool("update", false, "rewrite the golden pictures; look at them before you commit")

func TestGoldenPictures(t *testing.T) {
	for _, c := range []struct {
		name, position, keys string
		size                 image.Point
		settings             store.Settings
	}{
		{"watching", "AAAAAA", "G 2 0 Enter", image.Pt(1120, 680), store.Settings{Theme: "dark", Panel: true}},
		{"refused", "AACBB", "3 2", image.Pt(1120, 680), store.Settings{Theme: "light"}},
		{"small", strings.Repeat("A", 64), "O O I I I I I I I I", image.Pt(640, 480), store.Settings{Theme: "light", Panel: true}},
		// The manual shows these two.
		{"editor", "AAA", "E ↑ ↑ ↑ ↑ ↑ → → → Enter ← Enter → Enter → Enter", image.Pt(1120, 680), store.Settings{Theme: "light", Panel: true}},
		{"lesson", "AAA", "K F10 ↓ ↓ ↓ ↓ Enter A ↓ ↓ B A C B ↓ ↓", image.Pt(1120, 680), store.Settings{Theme: "dark", Panel: true}},
		{"upright", "CABBA", "H", image.Pt(390, 760), store.Settings{Theme: "dark", Panel: true}},
	} {
		t.Run(c.name, func(t *testing.T) {
			start, err := puzzle.Classic.ParsePosition(c.position)
			must(t, err)
			s := stage.New(stage.Config{Begin: play.Begin{Game: game.New(game.ToTower(puzzle.Classic, start, puzzle.C))}, Paused: true,
				Options: play.Options{Speed: 2}, Settings: c.settings})
			for key := range strings.FieldsSeq(c.keys) {
				s.Update(ui.Input{Size: c.size, Keys: []ui.Key{ui.Key(key)}})
				s.Update(ui.Input{Size: c.size, Elapsed: time.Minute})
			}
			path := "testdata/" + c.name + ".png"
			if *update {
				must(t, files.Save(t.Context(), path, func(w io.Writer) error { return WritePNG(w, s.Scene()) }))
			}
			file, err := os.Open(path)
			must(t, err)
			defer file.Close()
			want, err := png.Decode(file)
			must(t, err)
			// Floating point differs a little between CPUs, and so may a few edges.
			got, _ := NewPainter().Paint(s.Scene())
			if off := pixelsApart(got, want); off > c.size.X*c.size.Y/5000 {
				t.Errorf("%d pixels differ from %s; if that is meant, run this test with -update", off, path)
			}
		})
	}
}

func pixelsApart(a, b image.Image) (count int) {
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r, g, bl, _ := a.At(x, y).RGBA()
			r2, g2, bl2, _ := b.At(x, y).RGBA()
			if max(max(r, r2)-min(r, r2), max(g, g2)-min(g, g2), max(bl, bl2)-min(bl, bl2)) > 8<<8 {
				count++
			}
		}
	}
	return count
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}
