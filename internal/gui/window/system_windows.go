package window

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// Alert shows a message in a box, unless it was printed where it can be read. After a
// double click the engine has closed the console, or else it closes with the program.
func Alert(message string, printed bool) {
	var process, mode uint32
	sharers, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&process)), 1)
	if ownConsole := sharers == 1 && windows.GetConsoleMode(windows.Stderr, &mode) == nil; printed && !ownConsole {
		return
	}
	text, _ := windows.UTF16PtrFromString(message)
	title, _ := windows.UTF16PtrFromString("hanoi-gui")
	_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}

// wantsStill reads the setting "Animation effects".
func wantsStill() bool {
	const getClientAreaAnimation = 0x1042
	animates := uint32(1)
	_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW").Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animates)), 0)
	return animates == 0
}
