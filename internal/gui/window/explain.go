package window

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
)

// explain turns the engine's failure to start into what the user can do about it.
func explain(cause error) error {
	reason, _, _ := strings.Cut(cause.Error(), "\n")
	const others = "The moves, show, check and export subcommands need no window"
	switch display := os.Getenv("DISPLAY"); {
	case runtime.GOOS != "linux":
		return fmt.Errorf("can’t open a window: %s\nUpdate the graphics driver. %s", reason, others)
	case display == "":
		return errors.New("there is no display: DISPLAY is not set.\nRun it from a desktop (Wayland needs XWayland) or over ssh -X. " + others)
	case strings.Contains(strings.ToLower(cause.Error()), "open display"):
		return fmt.Errorf("can’t reach the display %q.\nCheck DISPLAY, and run it from a desktop or over ssh -X. %s", display, others)
	}
	return fmt.Errorf("can’t open a window: %s\nIt needs the X11 and OpenGL libraries. On Debian or Ubuntu: sudo apt install "+
		"libx11-6 libxrandr2 libxcursor1 libxi6 libxinerama1 libxrender1 libxext6 libgles2 libegl1 libgl1 libgl1-mesa-dri", reason)
}
