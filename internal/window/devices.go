package window

import (
	"strings"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hanoi/internal/stage"
)

// devices reads the keyboard and the pointer.
type devices struct {
	focused    bool
	pointer    pointer
	spaceTyped bool // since the space bar went down

	held     stage.Key // repeats while heldKey is down, since the engine repeats only characters
	heldKey  ebiten.Key
	repeatAt time.Time
}

func (d *devices) read(now time.Time) stage.Input {
	d.focused = ebiten.IsFocused()
	in := stage.Input{Keys: d.keys(now), Unfocused: !d.focused, Fullscreen: ebiten.IsFullscreen()}
	d.pointer.read(&in)
	return in
}

// keys takes characters where it can: unlike key edges they keep their order and
// their repeats within a frame, and follow the keyboard's layout.
func (d *devices) keys(now time.Time) (keys []stage.Key) {
	pressed := inpututil.AppendJustPressedKeys(nil)
	// An input method delivers a character a frame or more after its key went down.
	d.spaceTyped = d.spaceTyped && inpututil.KeyPressDuration(ebiten.KeySpace) > 1
	spaceRepeats, foreign := d.spaceTyped, false
	for _, char := range ebiten.AppendInputChars(nil) {
		switch {
		case char == ' ' && spaceRepeats: // the machine would stutter
		case char == ' ':
			keys, d.spaceTyped = append(keys, stage.Space), true
		case char > unicode.MaxASCII:
			foreign = foreign || unicode.IsLetter(char)
		default:
			keys = append(keys, stage.Key(char))
		}
	}
	for _, key := range pressed {
		name, repeats := nameOf(key)
		if name == "" && foreign && len(key.String()) == 1 {
			name = stage.Key(key.String()) // a Cyrillic or Greek layout: go by the key's place
		}
		if name != "" {
			keys = append(keys, name)
		}
		if d.held = ""; repeats {
			d.held, d.heldKey, d.repeatAt = name, key, now.Add(400*time.Millisecond)
		}
	}
	if inpututil.KeyPressDuration(d.heldKey) == 0 || !d.focused {
		d.held = ""
	}
	if d.repeating() && now.After(d.repeatAt) {
		keys, d.repeatAt = append(keys, d.held), now.Add(70*time.Millisecond)
	}
	return keys
}

func (d *devices) repeating() bool { return d.held != "" }

// nameOf names a key that types no character, and says whether it repeats.
func nameOf(key ebiten.Key) (name stage.Key, repeats bool) {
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
			return stage.CtrlShiftZ, true
		}
		name = map[string]stage.Key{"Z": stage.CtrlZ, "Y": stage.CtrlY, "Q": stage.CtrlQ}[letter]
		return name, name != ""
	}
	if name, repeats = map[ebiten.Key]stage.Key{
		ebiten.KeyArrowLeft: stage.Left, ebiten.KeyArrowRight: stage.Right, ebiten.KeyArrowUp: stage.Up, ebiten.KeyArrowDown: stage.Down,
		ebiten.KeyPageUp: stage.PageUp, ebiten.KeyPageDown: stage.PageDown, ebiten.KeyBackspace: stage.Backspace,
	}[key]; repeats {
		return name, true
	}
	return map[ebiten.Key]stage.Key{
		ebiten.KeyHome: stage.Home, ebiten.KeyEnd: stage.End, ebiten.KeyTab: stage.Tab, ebiten.KeyEscape: stage.Escape,
		ebiten.KeyEnter: stage.Enter, ebiten.KeyNumpadEnter: stage.Enter, ebiten.KeyF1: stage.F1, ebiten.KeyF11: stage.F11,
	}[key], false
}
