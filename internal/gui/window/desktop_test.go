//go:build !js

package window

import (
	"image"
	"io"
	"strings"
	"testing"
	"testing/fstest"
)

func TestADropIsOneFile(t *testing.T) {
	list := &fstest.MapFile{Data: []byte("A -> C\n")}
	name, file, err := openOne(fstest.MapFS{"a.txt": list})
	if err != nil {
		t.Fatal(err)
	}
	if text, _ := io.ReadAll(file); name != "a.txt" || string(text) != "A -> C\n" {
		t.Errorf("got %q in %q", text, name)
	}
	for _, files := range []fstest.MapFS{{"a.txt": list, "b.txt": list}, {"class/a.txt": list}} {
		if _, _, err := openOne(files); err == nil || !strings.Contains(err.Error(), "one file at a time") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAWindowLeavesRoomForATaskbar(t *testing.T) {
	const titleBar, taskbar = 32, 72
	size := image.Pt(1120, 680)
	if got := fitScreen(size, image.Pt(1280, 720)); got.X != size.X || got.Y+titleBar+taskbar > 720 {
		t.Errorf("on a small screen it is %v", got)
	}
	if got := fitScreen(size, image.Pt(1920, 1080)); got != size {
		t.Errorf("on a large screen it is %v", got)
	}
}
