package film

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"iter"
	"math/big"
	"slices"
	"testing"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/stage"
	"hanoi/internal/puzzle"
)

// shot is a film of a tower at the default size.
type shot struct {
	disks  int
	theme  string
	speed  float64
	stopAt uint64
}

func (s shot) scenes() iter.Seq[scene.Scene] {
	options := play.Options{Speed: s.speed}
	if s.stopAt > 0 {
		options.StopAt = new(big.Int).SetUint64(s.stopAt)
	}
	return Shoot(stage.New(stage.Config{
		Begin: play.Begin{Game: game.New(game.Puzzle{Start: puzzle.Tower(s.disks, puzzle.A), Goal: puzzle.Tower(s.disks, puzzle.C)})}, Bare: true,
		Options: options, Settings: store.Settings{Theme: s.theme, Panel: true},
	}), image.Pt(stage.DefaultWidth, stage.DefaultHeight))
}

func encode(t *testing.T, scenes iter.Seq[scene.Scene]) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := WriteGIF(&file, scenes); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func decode(t *testing.T, file []byte) *gif.GIF {
	t.Helper()
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func delayOf(hundredths int) time.Duration { return time.Duration(hundredths) * 10 * time.Millisecond }

func TestFourDisksFitInTwoMegabytes(t *testing.T) {
	if testing.Short() {
		t.Skip("it paints two whole films")
	}
	for _, theme := range []string{"light", "dark"} {
		t.Run(theme, func(t *testing.T) {
			t.Parallel()
			if size := len(encode(t, shot{4, theme, 2, 0}.scenes())); size >= 2e6 {
				t.Errorf("%d bytes", size)
			}
		})
	}
}

// Banding, dither and the trails of a moving disk would all show as an error in a flat area.
func TestGIFShowsTheTrueColours(t *testing.T) {
	if testing.Short() {
		t.Skip("it paints three films")
	}
	for name, c := range map[string]shot{
		"4 disks, light":  {4, "light", 8, 0},
		"12 disks, dark":  {12, "dark", 2, 2},
		"64 disks, light": {64, "light", 1e18, 3e17},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scenes := slices.Collect(c.scenes())
			decoded := decode(t, encode(t, slices.Values(scenes)))
			seen := image.NewRGBA(image.Rect(0, 0, decoded.Config.Width, decoded.Config.Height))
			painter, worst := NewPainter(), colourError{}
			for i, frame := range decoded.Image {
				if decoded.Disposal[i] != gif.DisposalNone {
					t.Fatalf("frame %d does not stay on the screen", i)
				}
				draw.Draw(seen, frame.Rect, frame, frame.Rect.Min, draw.Over)
				scenes = scenes[delayOf(decoded.Delay[i])/Tick-1:] // the last that the frame stands for
				truth, _ := painter.Paint(scenes[0])
				scenes = scenes[1:]
				worst.include(seen, truth)
			}
			t.Logf("%+v", worst)
			if worst.flat > 0 || worst.peak > 64 || worst.mean > 0.25 {
				t.Error("want no error in flat areas, a peak of at most 64 and a mean of at most 0.25")
			}
			if len(scenes) > 0 {
				t.Errorf("the delays leave out %d scenes", len(scenes))
			}
		})
	}
}

// colourError is how far a channel is off, in levels of 255: at the worst pixel, at
// the worst pixel of a flat area, and on average over the worst frame.
type colourError struct {
	peak, flat int
	mean       float64
}

func (e *colourError) include(seen, truth *image.RGBA) {
	sum := 0
	for i, want := range truth.Pix {
		if got := seen.Pix[i]; got != want {
			off := int(max(got, want) - min(got, want))
			sum, e.peak = sum+off, max(e.peak, off)
			if off > e.flat && isFlat(truth, i%truth.Stride/4, i/truth.Stride) {
				e.flat = off
			}
		}
	}
	e.mean = max(e.mean, float64(sum)/float64(len(truth.Pix)/4*3))
}

func isFlat(picture *image.RGBA, x, y int) bool {
	const side = 5
	for i := range side * side {
		if picture.RGBAAt(x+i%side-side/2, y+i/side-side/2) != picture.RGBAAt(x, y) {
			return false
		}
	}
	return true
}

// squares is a white picture, with a black square at each left edge in turn.
func squares(lefts ...int) iter.Seq[scene.Scene] {
	var scenes []scene.Scene
	for _, left := range lefts {
		scenes = append(scenes, scene.Scene{Size: image.Pt(40, 20), Items: []scene.Item{
			{Rect: image.Rect(0, 0, 40, 20), Colour: color.NRGBA{255, 255, 255, 255}},
			{Rect: image.Rect(left, 5, left+10, 15), Colour: color.NRGBA{A: 255}},
		}})
	}
	return slices.Values(scenes)
}

func TestGIFLoopsAndStoresOnlyChanges(t *testing.T) {
	decoded := decode(t, encode(t, squares(0, 0, 0, 1, 2, 2)))
	if want := []int{6, 2, 4}; !slices.Equal(decoded.Delay, want) || decoded.LoopCount != 0 {
		t.Fatalf("delays %v and loop count %d, want %v and 0", decoded.Delay, decoded.LoopCount, want)
	}
	moved := decoded.Image[1]
	if kept := bytes.Count(moved.Pix, []byte{unchanged}); moved.Rect != image.Rect(0, 5, 11, 15) || kept != 90 {
		t.Errorf("a step of one pixel stores %v, with %d pixels transparent", moved.Rect, kept)
	}
}

func TestLongRestIsSplit(t *testing.T) {
	decoded := decode(t, encode(t, squares(make([]int, 40_000)...)))
	if want := []int{65_534, 14_466}; !slices.Equal(decoded.Delay, want) {
		t.Errorf("delays %v, want %v", decoded.Delay, want)
	}
}

func TestGIFStopsAtAFailedWrite(t *testing.T) {
	_, closed := io.Pipe()
	closed.Close()
	if err := WriteGIF(closed, shot{64, "light", 2, 0}.scenes()); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkGIF(b *testing.B) {
	fourDisks := shot{4, "light", 2, 0}
	watching := time.Duration(len(slices.Collect(fourDisks.scenes()))) * Tick
	for b.Loop() {
		if err := WriteGIF(io.Discard, fourDisks.scenes()); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/watching.Seconds(), "x-watching")
}
