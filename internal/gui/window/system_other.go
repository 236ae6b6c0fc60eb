//go:build !js && !windows && !darwin

package window

import "os/exec"

// wantsStill reads GNOME's setting, which some other desktops keep too.
func wantsStill() bool {
	animates, _ := exec.Command("gsettings", "get", "org.gnome.desktop.interface", "enable-animations").Output()
	return string(animates) == "false\n"
}
