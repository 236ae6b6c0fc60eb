package window

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestLoadTakesOneReadableFile(t *testing.T) {
	list := &fstest.MapFile{Data: []byte("Move a disk from A to B\nMove a disk from A to C\nMove a disk from B to C\n")}
	if replay, err := load(fstest.MapFS{"a.txt": list}); err != nil || len(replay.Moves) != 3 {
		t.Errorf("got %+v, %v", replay, err)
	}
	for cause, files := range map[string]fstest.MapFS{
		"one file at a time": {"a.txt": list, "b.txt": list},
		"a folder":           {"class/a.txt": list},
		"move":               {"notes.txt": {Data: []byte("hello\n")}},
	} {
		if _, err := load(files); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want a word of %q", err, cause)
		}
	}
}
