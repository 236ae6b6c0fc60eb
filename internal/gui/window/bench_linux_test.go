package window

import (
	"errors"
	"fmt"
	"image"
	"log"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/stage"
	"hanoi/internal/puzzle"
)

const emptyGame = "./testdata/empty"

// counted prints a byte for each frame, as the empty game does.
type counted struct{ *window }

func (c counted) Draw(screen *ebiten.Image) {
	c.window.Draw(screen)
	fmt.Print(".")
}

// Given "count-frames DISKS SPEED", which may end in " map", the test binary is the window.
func TestMain(m *testing.M) {
	var disks int
	var speed float64
	if _, err := fmt.Sscanf(os.Args[len(os.Args)-1], "count-frames %d %g", &disks, &speed); err != nil {
		folder, err := os.MkdirTemp("", "hanoi-builds")
		err = errors.Join(err, os.Setenv(buildsFolder, folder))
		if err != nil {
			log.Fatal(err)
		}
		defer os.RemoveAll(folder)
		m.Run()
		return
	}
	s := stage.New(stage.Config{Begin: play.Begin{Game: game.New(game.Puzzle{Start: puzzle.Tower(disks, puzzle.A), Goal: puzzle.Tower(disks, puzzle.C)})},
		Options: play.Options{Speed: speed}, Settings: store.Defaults(), Map: strings.HasSuffix(os.Args[len(os.Args)-1], " map")})
	w := newWindow(s, Options{Size: image.Pt(stage.DefaultWidth, stage.DefaultHeight)})
	log.Fatal(w.run(counted{w}))
}

// watch returns the CPU seconds that a program uses, and the frames that it draws, in a while.
func (p *program) watch(while time.Duration) (cpu, frames float64) {
	time.Sleep(2 * time.Second) // past the start and the opening rest
	cpu, frames = p.cpuSeconds(), float64(p.printed.Load())
	time.Sleep(while)
	return p.cpuSeconds() - cpu, float64(p.printed.Load()) - frames
}

func BenchmarkFrame(b *testing.B) {
	for name, args := range map[string]string{"8-disks": "count-frames 8 2", "64-disks-top-speed": "count-frames 64 1e18"} {
		b.Run(name, func(b *testing.B) {
			d := newDisplay(b)
			empty := d.build(emptyGame)
			perFrame := func(p *program) float64 {
				defer p.kill()
				cpu, frames := p.watch(8 * time.Second)
				return 1000 * cpu / frames
			}
			var ours, baseline float64
			for b.Loop() {
				ours += perFrame(d.open(os.Args[0], args))
				baseline += perFrame(d.open(empty))
			}
			b.ReportMetric(ours/float64(b.N), "cpu-ms/frame")
			b.ReportMetric(ours/baseline, "x-empty")
		})
	}
}

// BenchmarkMap reports the CPU for a frame with the map, as a multiple of that with the panel, at 64 disks and top speed.
func BenchmarkMap(b *testing.B) {
	d := newDisplay(b)
	perFrame := func(args string) float64 {
		p := d.open(os.Args[0], args)
		defer p.kill()
		cpu, frames := p.watch(8 * time.Second)
		return cpu / frames
	}
	var withMap, withPanel float64
	for b.Loop() {
		withMap += perFrame("count-frames 64 1e18 map")
		withPanel += perFrame("count-frames 64 1e18")
	}
	b.ReportMetric(withMap/withPanel, "x-panel")
}

// BenchmarkDrag reports the CPU for a frame while dragging a block, as a multiple of that while dragging a disk.
func BenchmarkDrag(b *testing.B) {
	d := newDisplay(b)
	perFrame := func(keys string, x, y int) float64 {
		p := d.open(os.Args[0], "count-frames 5 2")
		defer p.kill()
		p.do("key Home", "key "+keys, fmt.Sprintf("mousemove %d %d", x, y), "mousedown 1")
		cpu, frames := p.cpuSeconds(), p.printed.Load()
		for i := range 300 {
			p.xdotool("mousemove --window %s %d %d sleep 0.02", p.window, x+10+i%40, y-i%40)
		}
		return (p.cpuSeconds() - cpu) / float64(p.printed.Load()-frames)
	}
	var block, disk float64
	for b.Loop() {
		block += perFrame("e", 700, 260)
		disk += perFrame("Escape", 140, 300)
	}
	b.ReportMetric(block/disk, "x-disk")
}

func BenchmarkStart(b *testing.B) {
	d := newDisplay(b)
	binaries := []string{d.build(realProgram), d.build(emptyGame)}
	const runs = 15
	var waits, sizes [2]float64
	for b.Loop() {
		for run := range 2 * runs {
			p := d.open(binaries[run%2])
			time.Sleep(2 * time.Second)
			waits[run%2] += p.firstFrame.Seconds()
			sizes[run%2] += p.megabytes()
			p.kill()
		}
	}
	b.ReportMetric(1000*waits[0]/float64(runs*b.N), "ms-to-frame")
	b.ReportMetric(waits[0]/waits[1], "x-empty-time")
	b.ReportMetric(sizes[0]/float64(runs*b.N), "MB")
	b.ReportMetric(sizes[0]/sizes[1], "x-empty-memory")
}

func BenchmarkIdle(b *testing.B) {
	const while = 10 * time.Second
	for state, flags := range map[string]string{"still": "-paused", "editor": "-paused", "course": "-lesson 6", "map": "-paused -map", "minimised": ""} {
		b.Run(state, func(b *testing.B) {
			d := newDisplay(b)
			p := d.open(d.build(realProgram), strings.Fields("-disks 20 "+flags)...)
			if state == "editor" {
				p.do("key e")
			}
			if state == "minimised" {
				need(b, "openbox") // only a window manager can minimise
				d.start(d.command("openbox"))
				d.await("the window to go", func() bool {
					p.do("windowminimize " + p.window)
					return d.isBlank()
				})
			}
			var total float64
			for b.Loop() {
				cpu, _ := p.watch(while)
				total += cpu
			}
			b.ReportMetric(100*total/while.Seconds()/float64(b.N), "%-of-a-core")
		})
	}
}
