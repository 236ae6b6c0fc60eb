// Package release_test holds the program to what it has released: the exported
// API, and the subcommands' output. The files in testdata were made with the
// release itself, so never change them. The saved files are pinned in store.
package release_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAnotherModuleStillBuildsAndPrintsTheSame(t *testing.T) {
	root, err := filepath.Abs("../../..")
	check(t, err)
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/client")))
	module := fmt.Sprintf("module client\n\ngo 1.26.0\n\nrequire hanoi v0.0.0\n\nreplace hanoi => %q\n", root)
	check(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte(module), 0o600))
	run := exec.Command("go", "run", "-mod=mod", ".")
	run.Dir, run.Stderr = dir, os.Stderr
	got, err := run.Output()
	check(t, err)
	want, err := os.ReadFile("testdata/client/output.txt")
	check(t, err)
	if string(got) != string(want) {
		t.Errorf("the client prints:\n%s\nwant:\n%s", got, want)
	}
}

// Each file of the archive is named by a command line, and holds its exit status
// and its output. In the output, … stands for words meant for people.
func TestSubcommandsPrintTheSame(t *testing.T) {
	program := filepath.Join(t.TempDir(), "hanoi-gui.exe")
	if out, err := exec.Command("go", "build", "-o", program, "hanoi/cmd/hanoi-gui").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	archive, err := txtar.ParseFile("testdata/commands.txtar")
	check(t, err)
	for _, file := range archive.Files {
		run := exec.Command(program, strings.Fields(file.Name)...)
		run.Dir = "testdata"
		out, err := run.Output()
		if run.ProcessState == nil {
			t.Fatal(err)
		}
		got := fmt.Sprintf("status %d\n%s", run.ProcessState.ExitCode(), out)
		if want := strings.ReplaceAll(regexp.QuoteMeta(string(file.Data)), "…", "(?s:.*)"); !regexp.MustCompile("^" + want + "$").MatchString(got) {
			t.Errorf("hanoi-gui %s:\n%s\nwant:\n%s", file.Name, got, file.Data)
		}
	}
}
