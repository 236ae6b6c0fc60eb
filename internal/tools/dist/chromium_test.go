package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// patience only ends a test that hangs. WebGL on a busy CPU is slow.
const patience = time.Minute

type step = chromedp.Action[chromedp.Void]

func findChromium(t *testing.T) string {
	if testing.Short() {
		t.Skip("-short leaves out the browser")
	}
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal("CI must test the page, and has no chromium on PATH")
	} else if err != nil {
		t.Skip("the page is not tested: there is no chromium on PATH")
	}
	return path
}

// tab is one of a headless Chromium.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// startChromium returns the first tab of a browser with an empty profile.
func startChromium(t *testing.T) tab {
	allocator, quit := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t)), chromedp.StartTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("js-flags", "--liftoff-only"),                    // no page lives long enough to repay the optimiser
		chromedp.Flag("disable-gl-drawing-for-tests", *pictures == ""), // pixels cost more than all else
		chromedp.Flag("accept-lang", "en"), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))...)
	t.Cleanup(quit)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(closeTab)
	first := tab{t, ctx}
	first.do(chromedp.Navigate("about:blank"))
	return first
}

// beside opens another tab of the same browser.
func (b tab) beside(t *testing.T) tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	t.Cleanup(closeTab)
	return tab{t, ctx}
}

func (b tab) awaitSaved(text string) {
	b.t.Helper()
	b.await(fmt.Sprintf("Object.values(localStorage).some((saved) => saved.includes(%q))", text))
}

func (b tab) do(steps ...step) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// isOfLastPage reports whether a script failed because it was sent to a page that a navigation has just replaced.
func isOfLastPage(err error) bool {
	return err != nil && (strings.Contains(err.Error(), "Cannot find context") || strings.Contains(err.Error(), "context was destroyed"))
}

// await waits until a JavaScript condition holds.
func (b tab) await(condition string) {
	b.t.Helper()
	poll := chromedp.Poll[chromedp.Void](condition, chromedp.WithPollingInterval(50*time.Millisecond), chromedp.WithPollingTimeout(patience))
	err := chromedp.Do(b.ctx, poll)
	for began := time.Now(); isOfLastPage(err) && time.Since(began) < patience; {
		time.Sleep(50 * time.Millisecond)
		err = chromedp.Do(b.ctx, poll)
	}
	if err != nil {
		shown, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](`document.title + "\n" + document.body.innerText`))
		b.t.Fatalf("%s: %v\nthe page shows: %s", condition, err, shown)
	}
}

func (b tab) awaitTitle(state string) {
	b.t.Helper()
	b.await(fmt.Sprintf("document.title === %q", "Tower of Hanoi: "+state))
}

// awaitText looks only at text that is not hidden.
func (b tab) awaitText(text string) {
	b.t.Helper()
	b.await(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

func command[Params, Result any](c cdp.Command[Params, Result], params Params) step {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, c, params)
		return err
	})
}

// drag puts a finger down, slides it sideways, and ends the touch in the given way.
func drag(fromX, toX, y float64, end input.DispatchTouchEventType) step {
	touch := func(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) step {
		return command(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
	}
	return chromedp.Steps(
		touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: fromX, Y: y}),
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: toX, Y: y}),
		touch(end))
}

// instantTap comes from a script, so that no frame can fall between down and up.
func instantTap(x, y float64) step {
	return script(`for (const kind of ["pointerdown", "pointerup"])
		dispatchEvent(new PointerEvent(kind, {clientX: %v, clientY: %v, pointerType: "touch", isPrimary: true}))`, x, y)
}

func withCtrl(key string) step {
	return chromedp.KeyEvent(key, chromedp.KeyModifiers(chromedp.ModifierCtrl))
}

func script(format string, args ...any) step {
	return chromedp.Evaluate[chromedp.Void](fmt.Sprintf(format, args...))
}
