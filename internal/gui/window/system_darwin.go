package window

import "github.com/ebitengine/purego/objc"

// wantsStill reads the setting "Reduce motion".
func wantsStill() bool {
	workspace := objc.ID(objc.GetClass("NSWorkspace")).Send(objc.RegisterName("sharedWorkspace"))
	return objc.Send[bool](workspace, objc.RegisterName("accessibilityDisplayShouldReduceMotion"))
}
