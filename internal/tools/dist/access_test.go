package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// accessibilityTree returns what Chromium hands a screen reader: a line for each node, such as
// `button "Undo" disabled focusable`, and in a live region its text, as `live "Move 1."`.
func (b tab) accessibilityTree() (lines []string) {
	b.t.Helper()
	b.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		tree, err := cdp.Call(ctx, target, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
		text := func(v *accessibility.Value) (s string) {
			if v != nil {
				_ = json.Unmarshal(v.Value, &s) // what is no string counts as empty
			}
			return s
		}
		live := map[accessibility.NodeID]bool{}
		for _, node := range tree.Nodes { // parents come first
			role, states := text(node.Role), ""
			live[node.NodeID] = live[node.ParentID]
			for _, p := range node.Properties {
				if string(p.Value.Value) == "true" {
					states += " " + string(p.Name)
				}
				live[node.NodeID] = live[node.NodeID] || p.Name == "live" && text(p.Value) == "polite"
			}
			if live[node.NodeID] {
				role = "live"
			}
			if !node.Ignored {
				lines = append(lines, fmt.Sprintf("%s %q%s", role, text(node.Name), states))
			}
		}
		return err
	}))
	return lines
}

// awaitNode waits for a line of the tree that has all the parts.
func (b tab) awaitNode(parts ...string) {
	b.t.Helper()
	matches := func(line string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(line, part) })
	}
	for began := time.Now(); !slices.ContainsFunc(b.accessibilityTree(), matches); time.Sleep(30 * time.Millisecond) {
		if time.Since(began) > patience {
			b.t.Fatalf("no node has %q:\n%s", parts, strings.Join(b.accessibilityTree(), "\n"))
		}
	}
}

// activate clicks an element with no pointer, as a screen reader does.
func (b tab) activate(name string) {
	b.t.Helper()
	b.awaitNode(fmt.Sprintf("button %q", name))
	b.do(script(`[...document.querySelectorAll("[role=button]")].find((e) => e.ariaLabel === %q).click()`, name))
}

func listen(b tab, page string) {
	b.do(command(emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}}),
		chromedp.Navigate(page+"?disks=2&paused"))
	b.awaitNode(`application "Tower of Hanoi"`, "focused")
	b.awaitNode("live", "Peg A has disks 1, 2.")
	b.awaitNode(`button "Undo"`, "disabled")
	b.awaitNode(`StaticText "Line 1: hanoi(n, from, to, via):"`)
	for _, line := range b.accessibilityTree() {
		if strings.Contains(line, `""`) && strings.Contains(line, "focusable") || strings.HasPrefix(line, "Canvas") {
			b.t.Errorf("a screen reader can make nothing of %s", line)
		}
	}

	b.activate("Peg A has disks 1, 2.")
	b.activate("Peg B is empty.")
	b.awaitNode("live", "Disk 1 from A to B. Move 1.")
	b.awaitNode(`button "Peg B has disk 1."`, "focused")
	b.do(chromedp.KeyEvent(kb.Enter + kb.Tab + " "))
	b.awaitNode("live", "Disk 1 from B to C. Move 2.")
	b.awaitNode(`button "Peg C has disk 1."`, "focused")

	b.activate("Menu")
	b.awaitNode(`dialog "Menu"`, "focused")
	b.activate("View and sound")
	b.await(`document.querySelector('[aria-label="Reduce motion"]')?.ariaCurrent === "true"`)
	b.do(chromedp.KeyEvent(kb.Escape))
	b.awaitNode(`button "Menu"`, "focused")
	b.do(chromedp.KeyEvent("n3"))
	b.awaitNode(`textbox "Number of disks"`, "focused")
	b.do(chromedp.KeyEvent(kb.Enter + "e" + strings.Repeat(kb.ArrowUp, 5) + strings.Repeat(kb.ArrowRight, 3)))
	b.awaitNode(`button "The to of block 3: via"`, "focused")
	b.do(chromedp.KeyEvent(kb.Enter + kb.ArrowLeft + kb.Enter))
	b.awaitNode(`button "The to of block 3: to"`, "focused")
	b.awaitNode("live", "With 2 disks")

	b.do(chromedp.KeyEvent("k"))
	b.awaitNode("live", "Move the disk to the flag.")
	b.do(chromedp.KeyEvent("ac"))
	b.awaitNode("live", "You did it, in 1 move!")

	// where the browser's own bar would be
	b.do(script(`for (const side of ["prepend", "append"]) document.body[side](Object.assign(document.createElement("button"), {textContent: side}))`))
	for outside, modifiers := range map[string]chromedp.Modifier{"append": 0, "prepend": chromedp.ModifierShift} {
		b.do(script("page.game.focus()"))
		for range 12 {
			if on, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`page.game.contains(document.activeElement)`)); on {
				b.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(modifiers)))
			}
		}
		b.awaitNode(fmt.Sprintf("button %q", outside), "focused")
	}
}
