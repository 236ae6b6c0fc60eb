// Package release_test holds the subcommands to the output that the manual of the release shows.
// The public packages are held by their own examples, and the saved files by the tests of package store.
package release_test

import (
	"fmt"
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

// Each file of the archive is named by a command line, and holds its exit status
// and its output. In the output, … stands for words meant for people.
func TestSubcommandsPrintTheSame(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the program")
	}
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
