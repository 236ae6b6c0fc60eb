//go:build !js

package window

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
)

// devices reads the keyboard and the mouse.
type devices struct {
	spaceTyped bool // since the space bar went down

	held     ui.Key // repeats while heldKey is down, since the engine repeats only characters
	heldKey  ebiten.Key
	repeatAt time.Time
}

// read hands a dropped file straight to the stage, and returns the rest.
func (d *devices) read(s *stage.Stage, now time.Time, typing bool) ui.Input {
	takeDrop(s)
	in := ui.Input{Keys: d.keys(now, typing), Unfocused: !ebiten.IsFocused(), Fullscreen: ebiten.IsFullscreen()}
	readMouse(&in)
	return in
}

// readMouse is all of the pointer: on a desktop the engine reports no touches.
func readMouse(in *ui.Input) {
	in.Pointer.X, in.Pointer.Y = ebiten.CursorPositionF()
	_, in.Wheel = ebiten.Wheel()

	const button = ebiten.MouseButtonLeft
	pressed := inpututil.IsMouseButtonJustPressed(button)
	released := inpututil.IsMouseButtonJustReleased(button)
	switch {
	case pressed && released && inpututil.MouseButtonPressDuration(button) > 0:
		in.Edges = []ui.Edge{ui.Release, ui.Press}
	case pressed && released:
		in.Edges = []ui.Edge{ui.Press, ui.Release}
	case pressed:
		in.Edges = []ui.Edge{ui.Press}
	case released:
		in.Edges = []ui.Edge{ui.Release}
	}
}

// keys takes characters where it can: unlike key edges they keep their order and
// their repeats within a frame, and follow the keyboard's layout.
func (d *devices) keys(now time.Time, typing bool) (keys []ui.Key) {
	pressed := inpututil.AppendJustPressedKeys(nil)
	// An input method delivers a character a frame or more after its key went down.
	d.spaceTyped = d.spaceTyped && inpututil.KeyPressDuration(ebiten.KeySpace) > 1
	spaceRepeats, foreign := d.spaceTyped, false
	for _, char := range ebiten.AppendInputChars(nil) {
		// Where a digit's key types + or -, those are commands, except in a number.
		if digit, found := digitUnder(char, pressed); found && (typing || char != '+' && char != '-') {
			char = digit
		}
		switch {
		case char == ' ' && spaceRepeats: // the machine would stutter
		case char == ' ':
			keys = append(keys, ui.Space)
			d.spaceTyped = true
		case char > unicode.MaxASCII && !typing:
			foreign = foreign || unicode.IsLetter(char)
		default:
			keys = append(keys, ui.Key(char))
		}
	}
	for _, key := range pressed {
		name, repeats := nameOf(key)
		if name == "" && foreign && len(key.String()) == 1 {
			name = ui.Key(key.String()) // a Cyrillic or Greek layout: go by the key's place
		}
		if name != "" {
			keys = append(keys, name)
		}
		d.held = ""
		if repeats {
			d.held = name
			d.heldKey = key
			d.repeatAt = now.Add(400 * time.Millisecond)
		}
	}
	if inpututil.KeyPressDuration(d.heldKey) == 0 || !ebiten.IsFocused() {
		d.held = ""
	}
	if d.repeating() && now.After(d.repeatAt) {
		keys = append(keys, d.held)
		d.repeatAt = now.Add(70 * time.Millisecond)
	}
	return keys
}

// digitUnder finds the digit on a character's key, in layouts such as AZERTY
// whose top row types digits only with Shift.
func digitUnder(char rune, pressed []ebiten.Key) (rune, bool) {
	if unicode.IsDigit(char) {
		return char, false
	}
	for digit := range rune(10) {
		key := ebiten.KeyDigit0 + ebiten.Key(digit)
		if hasTyped(key, char, pressed) {
			return '0' + digit, true
		}
	}
	return char, false
}

// hasTyped reports whether a character is a digit key's. If the engine knows no name
// for that key, it goes by whether it was just pressed and has typed one of AZERTY's.
func hasTyped(key ebiten.Key, char rune, pressed []ebiten.Key) bool {
	const azertyTopRow = `&é"'(-§è_!çà`
	if name := ebiten.KeyName(key); name != "" {
		return name == string(char)
	}
	return slices.Contains(pressed, key) && strings.ContainsRune(azertyTopRow, char) && !ebiten.IsKeyPressed(ebiten.KeyShift)
}

func (d *devices) repeating() bool { return d.held != "" }

// nameOf names a key that types no character, and says whether it repeats.
func nameOf(key ebiten.Key) (name ui.Key, repeats bool) {
	// AltGr arrives as Ctrl and Alt, and types characters.
	if ebiten.IsKeyPressed(ebiten.KeyAlt) {
		return "", false
	}
	if ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		letter := strings.ToUpper(ebiten.KeyName(key))
		if len(letter) != 1 {
			letter = key.String()
		}
		if letter == "Z" && ebiten.IsKeyPressed(ebiten.KeyShift) {
			return ui.CtrlShiftZ, true
		}
		name = map[string]ui.Key{"Z": ui.CtrlZ, "Y": ui.CtrlY, "Q": ui.CtrlQ, "C": ui.CtrlC, "V": ui.CtrlV}[letter]
		return name, name == ui.CtrlZ || name == ui.CtrlY
	}
	if key == ebiten.KeyTab && ebiten.IsKeyPressed(ebiten.KeyShift) {
		return ui.ShiftTab, false
	}
	name, repeats = map[ebiten.Key]ui.Key{
		ebiten.KeyArrowLeft: ui.Left, ebiten.KeyArrowRight: ui.Right, ebiten.KeyArrowUp: ui.Up, ebiten.KeyArrowDown: ui.Down,
		ebiten.KeyPageUp: ui.PageUp, ebiten.KeyPageDown: ui.PageDown, ebiten.KeyBackspace: ui.Backspace,
	}[key]
	if repeats {
		return name, true
	}
	return map[ebiten.Key]ui.Key{
		ebiten.KeyHome: ui.Home, ebiten.KeyEnd: ui.End, ebiten.KeyTab: ui.Tab, ebiten.KeyEscape: ui.Escape,
		ebiten.KeyEnter: ui.Enter, ebiten.KeyNumpadEnter: ui.Enter, ebiten.KeyF1: ui.F1, ebiten.KeyF11: ui.F11,
		ebiten.KeyF10: ui.F10, ebiten.KeyContextMenu: ui.F10, ebiten.KeyDelete: ui.Delete,
	}[key], false
}
