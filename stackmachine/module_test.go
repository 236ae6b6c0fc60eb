package stackmachine_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// The go command lets another module import only our public packages.
func TestAnotherModuleRunsItsOwnProcedure(t *testing.T) {
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/client")); err != nil {
		t.Fatal(err)
	}
	module := fmt.Sprintf("module client\n\ngo 1.26.0\n\nrequire hanoi v0.0.0\n\nreplace hanoi => %q\n", root)
	if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte(module), 0o600); err != nil {
		t.Fatal(err)
	}
	run := exec.Command("go", "run", "-mod=mod", ".")
	run.Dir = dir
	run.Stderr = os.Stderr
	got, err := run.Output()
	if err != nil {
		t.Fatal(err)
	}
	const want = `adjacent: 8 moves to CC
after 4 moves: [slow(2, A, C, B) slow(1, C, A, B)] in "  move: from -> via"
cyclic: line 3: illegal move from C to B: forbidden way, after 3 moves
line 1, column 9: syntax error at "jump"
`
	if string(got) != want {
		t.Errorf("the client prints:\n%s\nwant:\n%s", got, want)
	}
}
