package window

import (
	"strings"
	"syscall/js"
	"unicode"
	"unicode/utf8"

	"hanoi/internal/gui/ui"
)

// keystroke is a key, and what stands on that key of an American keyboard if it is a letter or a digit.
type keystroke struct {
	key, place ui.Key
}

// keystrokeOf reports false for a key that is left to the browser, as Tab is.
func keystrokeOf(e js.Value) (k keystroke, ours bool) {
	name := e.Get("key").String()
	code := e.Get("code").String()
	shift := e.Get("shiftKey").Bool()
	ctrl := e.Get("ctrlKey").Bool()
	altGr := e.Call("getModifierState", "AltGraph").Bool()
	char, size := utf8.DecodeRuneInString(name)
	types := size > 0 && size == len(name)
	if letter, found := strings.CutPrefix(code, "Key"); found && types && char > unicode.MaxASCII && unicode.IsLetter(char) {
		k.place = ui.Key(letter) // a Cyrillic or Greek layout
	} else if digit, found := strings.CutPrefix(code, "Digit"); found && types && !shift && !unicode.IsDigit(char) {
		k.place = ui.Key(digit) // a layout such as AZERTY, whose top row types digits only with Shift
	}
	switch {
	case altGr || e.Get("altKey").Bool():
		// AltGr, which may come as Ctrl and Alt, and a Mac's Option type such signs as [ and ].
		sign := types && char > ' ' && char <= unicode.MaxASCII && !unicode.IsLetter(char) && !unicode.IsDigit(char)
		return keystroke{key: ui.Key(name)}, sign && (altGr || ctrl || isMac()) && !e.Get("metaKey").Bool()
	case ctrl || e.Get("metaKey").Bool():
		if k.place != "" {
			name = string(k.place)
		}
		k = keystroke{key: map[string]ui.Key{"Z": ui.CtrlZ, "Y": ui.CtrlY}[strings.ToUpper(name)]}
		if k.key == ui.CtrlZ && shift {
			k.key = ui.CtrlShiftZ
		}
	case types && char != ' ':
		k.key = ui.Key(name)
	default:
		k.key = map[string]ui.Key{
			" ": ui.Space, "ArrowLeft": ui.Left, "ArrowRight": ui.Right, "ArrowUp": ui.Up, "ArrowDown": ui.Down,
			"PageUp": ui.PageUp, "PageDown": ui.PageDown, "Home": ui.Home, "End": ui.End,
			"Enter": ui.Enter, "Escape": ui.Escape, "Backspace": ui.Backspace, "Delete": ui.Delete,
			"F1": ui.F1, "F10": ui.F10, "ContextMenu": ui.F10, "F11": ui.F11,
		}[name]
	}
	return k, k.key != ""
}

// meaning goes by a key's place, but for the commands + and −, and for a letter that is typed into a field.
func (k keystroke) meaning(typing bool) ui.Key {
	onDigit := k.place >= "0" && k.place <= "9"
	if k.place == "" || typing && !onDigit || !typing && (k.key == "+" || k.key == "-") {
		return k.key
	}
	return k.place
}

func (k keystroke) repeats() bool {
	switch k.key {
	case ui.Left, ui.Right, ui.Up, ui.Down, ui.PageUp, ui.PageDown, ui.Backspace, ui.CtrlZ, ui.CtrlY, ui.CtrlShiftZ:
		return true
	}
	return k.key != ui.Space && k.key.Text() != ""
}
