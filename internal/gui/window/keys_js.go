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
	meta := e.Get("metaKey").Bool()
	altGr := e.Call("getModifierState", "AltGraph").Bool()
	char, size := utf8.DecodeRuneInString(name)
	types := size > 0 && size == len(name)
	if types {
		k.place = placeOf(code, char, shift)
	}
	switch {
	case altGr || e.Get("altKey").Bool():
		// AltGr, which may come as Ctrl and Alt, and a Mac's Option type such signs as [ and ].
		typesSign := types && isSign(char)
		altTypes := altGr || ctrl || isMac()
		return keystroke{key: ui.Key(name)}, typesSign && altTypes && !meta
	case ctrl || meta:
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

// placeOf returns the American letter or digit of a key that has typed something else, or "".
func placeOf(code string, char rune, shift bool) ui.Key {
	letter, isLetterKey := strings.CutPrefix(code, "Key")
	digit, isDigitKey := strings.CutPrefix(code, "Digit")
	switch {
	case isLetterKey && char > unicode.MaxASCII && unicode.IsLetter(char):
		return ui.Key(letter) // a Cyrillic or Greek layout
	case isDigitKey && !shift && !unicode.IsDigit(char):
		return ui.Key(digit) // a layout such as AZERTY, whose top row types digits only with Shift
	}
	return ""
}

// isSign reports whether a character is ASCII's punctuation or one of its symbols.
func isSign(char rune) bool {
	return char <= unicode.MaxASCII && (unicode.IsPunct(char) || unicode.IsSymbol(char))
}

// meaning goes by a key's place, but for the commands + and −, and for a letter that is typed into a field.
func (k keystroke) meaning(typing bool) ui.Key {
	onDigit := k.place >= "0" && k.place <= "9"
	isPlusOrMinus := k.key == "+" || k.key == "-"
	switch {
	case k.place == "":
		return k.key
	case typing && !onDigit:
		return k.key
	case !typing && isPlusOrMinus:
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
