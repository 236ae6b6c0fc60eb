package window

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
)

var stressFor = flag.Duration("stress", 0, "how long TestStress lasts, shared among every rule, its editor and its map, and the lessons")

// place is where a stress begins: flags, and then a key.
type place struct{ flags, key string }

func places() (all []place) {
	for _, rule := range []string{"-rule classic", "-rule adjacent", "-rule cyclic", "-pegs 4"} {
		all = append(all, place{rule, "e"}, place{rule, "space"}, place{rule + " -map", "space"})
	}
	for lesson := range course.Lessons() {
		all = append(all, place{fmt.Sprint("-lesson ", lesson+1), "Escape"})
	}
	all = append(all, place{"-disks 64", "j"}, place{"-goal BACA", "j"})
	return append(all, place{"-challenge", "Escape"}, place{"-predict", "Escape"})
}

func TestStress(t *testing.T) {
	d, random := newDisplay(t), rand.New(rand.NewPCG(1, uint64(*stressFor)))
	if *stressFor == 0 {
		d.stress(places()[0], 2*time.Second, random)
		return
	}
	for i, p := range places() {
		p.flags += " -language " + string(i18n.Languages()[i%len(i18n.Languages())].Tag)
		for left := *stressFor / time.Duration(len(places())); left > 0; {
			left -= d.stress(p, left, random)
		}
	}
}

// stress sends random input for a while, or until that has chosen Quit. The program must then still obey its keys.
func (d *display) stress(at place, while time.Duration, random *rand.Rand) time.Duration {
	p, size := d.open(d.build(realProgram), strings.Fields(at.flags)...), image.Pt(1120, 680)
	ended := make(chan error, 1)
	go func() { ended <- p.cmd.Wait() }()
	p.do("key " + at.key)
	keys := strings.Fields("space 1 2 3 1 2 3 4 a c Left Right Up Down ctrl+z ctrl+y i o u Prior Next Home End g 7 Return Return BackSpace " +
		"plus plus minus bracketleft bracketright h s w l Tab shift+Tab t m question Escape F10 n p z x comma e Delete j y")
	sizes := []image.Point{{1, 1}, {1, 700}, {900, 2}, {120, 90}, {640, 480}, {400, 900}, {1120, 680}, {1500, 950}}
	inputs, began := 0, time.Now()
	for ; time.Since(began) < while && len(ended) == 0; inputs++ {
		switch roll := random.IntN(40); {
		case roll == 0:
			size = sizes[random.IntN(len(sizes))].Add(image.Pt(random.IntN(2)*random.IntN(50), 0))
			d.xdotool("windowmove %s 0 0 windowsize %[1]s %d %d", p.window, size.X, size.Y)
		case roll < 20:
			d.xdotool("key %s", keys[random.IntN(len(keys))])
		default:
			button := []string{"", "mousedown 1", "mouseup 1", "click 1", "click 4"}[random.IntN(5)]
			d.xdotool("mousemove --window %s %d %d %s", p.window, random.IntN(size.X+20), random.IntN(size.Y+20), button)
		}
	}
	took := time.Since(began)
	d.xdotool("mouseup 1")
	if len(ended) == 0 {
		d.Logf("%s, %s: %d inputs, %.0f MB: %s", at.flags, at.key, inputs, p.megabytes(), p.title())
	}
	d.await("it to quit", func() bool {
		d.xdotool("key Escape ctrl+q")
		return len(ended) > 0
	})
	d.check(<-ended)
	return took
}
