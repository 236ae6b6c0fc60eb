package window

import "syscall/js"

// setTitle names the tab, which the engine does not.
func setTitle(title string) { js.Global().Get("document").Set("title", title) }
