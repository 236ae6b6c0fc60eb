//go:build !js

package scene

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

func TestARuneThatWeLackIsTakenFromTheSystemsFonts(t *testing.T) {
	folder := t.TempDir()
	for name, data := range map[string][]byte{"a-damaged.ttf": chineseTTF[:200], "b-latin.ttf": goregular.TTF, "c.TTF": chineseTTF, "notes.txt": nil} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want := NewTypesetter().picture(Font{Size: 30}, '简', 0)

	lacking := NewTypesetter()
	lacking.embedded[chinese], lacking.embedded[japanese] = lacking.outlines(File(Mono)), lacking.outlines(File(Mono))
	lacking.system = systemFonts{listed: true, unread: fontFiles([]string{folder, filepath.Join(folder, "missing")})}
	if got := lacking.picture(Font{Size: 30}, '简', 0); !lacking.Has("a简") || got.Rect != want.Rect || string(got.Pix) != string(want.Pix) {
		t.Errorf("it is drawn in %v, and not as its font has it", got.Rect)
	}
	if lacking.Has("한") {
		t.Error("no font here has Korean")
	}
}
