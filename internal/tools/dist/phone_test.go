package main

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var pictures = flag.String("pictures", "", "save pictures of the phones in this `folder`")

// phone is a browser profile of its own, worked by touch alone. It finds a control by its
// name among those that the page keeps for screen readers, and touches the screen there.
type phone struct {
	tab
	last spot
}

// spot is a place on the screen, in CSS pixels.
type spot struct{ X, Y float64 }

func newPhone(first tab) *phone {
	ctx, closeTab := chromedp.NewContext(first.ctx, chromedp.WithNewBrowserContext())
	first.t.Cleanup(closeTab)
	p := &phone{tab: tab{first.t, ctx}}
	p.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
	c := chromedp.FromContext(ctx)
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := cdp.Call(ctx, c.Browser, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
			Permission: &cdpbrowser.PermissionDescriptor{Name: name}, Setting: "granted", BrowserContextID: c.BrowserContextID,
		})
		check(p.t, err)
	}
	return p
}

// front makes it the one that is drawn.
func (p *phone) front() { p.do(command(cdppage.BringToFront, struct{}{})) }

// open follows a link, as a tap on it in a message would.
func (p *phone) open(address string) {
	p.t.Helper()
	p.front()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	p.await(`location.href !== "about:blank" && !document.getElementById("cover")`)
}

// placeOf is a script that gives the middle of a control, or nothing. Its name may be followed by its value.
func placeOf(name string) string {
	return fmt.Sprintf(`(() => {
		const named = (e) => e.ariaLabel === %[1]q || e.ariaLabel?.startsWith(%[1]q + ":") || e.dataset.stop === %[1]q
		const box = [...document.querySelectorAll("[data-stop]:not([aria-disabled])")].findLast(named)?.getBoundingClientRect()
		return box?.width > 1 && {X: box.x + box.width / 2, Y: box.y + box.height / 2}
	})()`, name)
}

// find waits for a control.
func (p *phone) find(name string) spot {
	p.t.Helper()
	search := placeOf(name)
	p.await(search)
	found, err := chromedp.Run(p.ctx, chromedp.Evaluate[spot](search))
	check(p.t, err)
	return found
}

func (p *phone) slide(from, to spot) {
	p.t.Helper()
	const nearby, doubleTap = 60, 450 * time.Millisecond
	if math.Hypot(from.X-p.last.X, from.Y-p.last.Y) < nearby {
		time.Sleep(doubleTap)
	}
	p.last = to
	p.touch(input.DispatchTouchEventTypeTouchStart, from)
	if to != from {
		p.touch(input.DispatchTouchEventTypeTouchMove, to)
	}
	p.touch(input.DispatchTouchEventTypeTouchEnd)
	p.awaitFrames()
}

// pinch puts two fingers down on either side of a spot, and changes their distance in a few steps.
func (p *phone) pinch(middle spot, from, to float64) {
	p.t.Helper()
	const steps = 3
	apart := func(distance float64) []spot {
		return []spot{{middle.X - distance/2, middle.Y}, {middle.X + distance/2, middle.Y}}
	}
	p.touch(input.DispatchTouchEventTypeTouchStart, apart(from)[0]) // no two fingers land at once
	p.touch(input.DispatchTouchEventTypeTouchStart, apart(from)...)
	for step := 1.0; step <= steps; step++ {
		p.touch(input.DispatchTouchEventTypeTouchMove, apart(from+(to-from)*step/steps)...)
	}
	p.touch(input.DispatchTouchEventTypeTouchEnd)
	p.awaitFrames()
}

// touch tells where all the fingers now are.
func (p *phone) touch(kind input.DispatchTouchEventType, fingers ...spot) {
	p.t.Helper()
	params := input.DispatchTouchEventParams{Type: kind}
	for _, finger := range fingers {
		params.TouchPoints = append(params.TouchPoints, &input.TouchPoint{X: finger.X, Y: finger.Y})
	}
	p.do(command(input.DispatchTouchEvent, params))
}

// awaitFrames lets the program take what has happened, and draw it.
func (p *phone) awaitFrames() {
	p.t.Helper()
	p.await(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`)
}

func (p *phone) tap(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.tapAt(p.find(name))
	}
}

func (p *phone) tapAt(at spot) {
	p.t.Helper()
	p.slide(at, at)
}

// read waits until the page has a text, and keeps a picture of it if they are asked for.
func (p *phone) read(text string) {
	p.t.Helper()
	p.await(fmt.Sprintf(`[...page.game.querySelectorAll("[data-stop]"), document.getElementById("news").lastChild]
		.some((e) => (e?.ariaLabel + e?.textContent + "").includes(%q))`, text))
	if *pictures == "" {
		return
	}
	p.awaitFrames()
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	check(p.t, err)
	name := fmt.Sprintf("%s %.30s.png", time.Now().Format("150405.000"), strings.ReplaceAll(text, "/", ""))
	check(p.t, os.WriteFile(filepath.Join(*pictures, name), picture, 0o644))
}

func (p *phone) clipboard() string {
	p.t.Helper()
	text, err := chromedp.Run(p.ctx, chromedp.Poll[string]("navigator.clipboard.readText()"))
	check(p.t, err)
	return text
}
