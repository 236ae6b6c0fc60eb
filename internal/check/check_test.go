package check

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"

	"hanoi/internal/check/handin"
	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/check/runner"
	"hanoi/internal/check/sandbox"
	"hanoi/internal/puzzle"
)

// sharedRunner serves all the tests, so that each toolchain is found and tried only once.
var sharedRunner = sync.OnceValues(newRunner)

func newRunner() (*runner.Runner, error) {
	box, err := sandbox.Confined(context.Background())
	return runner.New(context.Background(), box), err
}

// running returns a Checker that runs programs. Without a sandbox the test is skipped, but in CI it fails.
func running(t testing.TB) Checker { return runningWith(t, sharedRunner) }

func runningWith(t testing.TB, runner func() (*runner.Runner, error)) Checker {
	if testing.Short() {
		t.Skip("runs real toolchains")
	}
	r, err := runner()
	if err != nil {
		lacks(t, err.Error())
	}
	return Checker{Runner: r}
}

func lacks(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(what)
	}
	t.Skip(what)
}

func find(paths ...string) []handin.Pupil {
	return handin.Finder{IsReport: func([]byte) bool { return false }}.Find(paths)
}

// folderOf writes files into a new folder.
func folderOf(t testing.TB, files ...txtar.File) string {
	folder := t.TempDir()
	archive, err := txtar.FS(&txtar.Archive{Files: files})
	if err == nil {
		err = os.CopyFS(folder, archive)
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func archive(t testing.TB, path string) []txtar.File {
	a, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return a.Files
}

func checkAll(t testing.TB, c Checker, path string) []Report {
	t.Helper()
	reports, err := c.All(t.Context(), find(path), func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range reports {
		if r.Trouble != "" {
			lacks(t, r.Trouble)
		}
	}
	return reports
}

// Each sample was run with its real toolchain to fill in the table.
func TestSamples(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile("testdata/programs/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSuffix(string(table), "\n"), "\n")[1:] {
		cells := strings.Split(row, "\t")
		var o movelist.Options
		for flag := range slices.Chunk(strings.Fields(cells[1]), 2) {
			if flag[0] == "-to" {
				o.To = flag[1]
			} else {
				o.Disks, _ = strconv.Atoi(flag[1])
			}
		}
		hold := func(t *testing.T, c Checker, verdicts, words string) {
			c.Options = o
			r := checkAll(t, c, "testdata/programs/"+cells[0])[0]
			line, _ := strconv.Atoi(cells[4])
			isMarkedRightly := r.FaultLine == line || line == 0 || r.FaultLine == 0 && r.Verdict != judge.Broken
			if !slices.Contains(strings.Split(verdicts, "|"), string(r.Verdict)) || !isMarkedRightly || !strings.Contains(r.Details, words) {
				t.Errorf("want %s, line %d and %q; got %s, line %d:\n%s", verdicts, line, words, r.Verdict, r.FaultLine, r.Details)
			}
		}
		t.Run("read "+cells[0], func(t *testing.T) { hold(t, Checker{}, cells[2], cells[5]) })
		t.Run("run "+cells[0], func(t *testing.T) {
			t.Parallel()
			hold(t, running(t), cells[3], cells[6])
		})
	}
}

// In each archive, a pupil's folder or file is named for its verdict and its marked line, and then for words that the report must hold.
func holdToNames(t *testing.T, c Checker, name string) {
	files := archive(t, "testdata/"+name+".txtar")
	pupils := map[string]bool{}
	for _, file := range files {
		pupil, _, _ := strings.Cut(file.Name, "/")
		pupils[pupil] = true
	}
	reports := checkAll(t, c, folderOf(t, files...))
	if len(reports) != len(pupils) {
		t.Errorf("%d reports for %d pupils", len(reports), len(pupils))
	}
	for _, r := range reports {
		pupil := filepath.Base(r.Pupil)
		_, words, _ := strings.Cut(strings.TrimSuffix(pupil, filepath.Ext(pupil)), " says ")
		story := strings.ReplaceAll(r.Details, pupil, "")
		if !strings.HasPrefix(pupil, fmt.Sprint(r.Verdict, " ", r.FaultLine, " ")) || !strings.Contains(story, words) {
			t.Errorf("%s is %s at line %d:\n%s", pupil, r.Verdict, r.FaultLine, r.Details)
		}
	}
}

func TestEveryLanguageIsRun(t *testing.T) {
	t.Parallel()
	holdToNames(t, running(t), "languages")
}

func TestWhatProgramsDoWithTheirInputAndTheirLimits(t *testing.T) {
	t.Parallel()
	holdToNames(t, running(t), "habits")
}

func TestCommonBugsAreNamed(t *testing.T) {
	holdToNames(t, Checker{}, "bugs")
}

func TestAProcedureIsCheckedUnderTheChosenRules(t *testing.T) {
	for _, c := range []struct {
		file    string
		options movelist.Options
		want    string
	}{
		{"adjacent", movelist.Options{Rules: puzzle.Adjacent}, "optimal 40 12157665459056928800"},
		{"cyclic", movelist.Options{Rules: puzzle.Cyclic, From: "b", To: "1", Disks: 5}, "optimal 5 163"},
		{"classic", movelist.Options{Rules: puzzle.Adjacent}, "illegal 1 1"},
		{"classic", movelist.Options{Rules: puzzle.FourPegs}, "solved 3 7"},
		{"classic", movelist.Options{To: "D"}, "unreadable 0 <nil>"},
	} {
		r := checkAll(t, Checker{Options: c.options}, "judge/testdata/"+c.file+".hanoi")[0]
		if got := fmt.Sprint(r.Verdict, " ", r.Disks, r.Moves); got != c.want {
			t.Errorf("%s, %+v: got %s, want %s", c.file, c.options, got, c.want)
		}
	}
}

func TestTheGoalHoldsForTheFilesOwnCall(t *testing.T) {
	const function = "def h(n, a, b, c):\n    if n:\n        h(n - 1, a, c, b)\n        print(a, '->', b)\n        h(n - 1, c, b, a)\n"
	for _, c := range []struct {
		pegs, to string
		want     judge.Verdict
	}{
		{`"A", "B", "C"`, "C", judge.Unsolved}, {`"A", "B", "C"`, "b", judge.Optimal}, {`"C", "A", "B"`, "A", judge.Optimal},
		{`0, 2, 1`, "2", judge.Optimal}, {`0, 2, 1`, "C", judge.Optimal}, {`0, 2, 1`, "1", judge.Unsolved},
		{`"left", "middle", "right"`, "right", judge.Unsolved}, {`"left", "middle", "right"`, "C", judge.Unsolved},
		{`"left", "right", "middle"`, "Right", judge.Optimal},
		{`"Oslo", "Rome", "Bern"`, "Rome", judge.Optimal}, {`"Oslo", "Rome", "Bern"`, "Bern", judge.Unsolved}, {`"Oslo", "Rome", "Bern"`, "Lima", judge.Unreadable},
	} {
		folder := folderOf(t, txtar.File{Name: "h.py", Data: []byte(function + "h(3, " + c.pegs + ")\n")})
		if r := checkAll(t, Checker{Function: true, Options: movelist.Options{To: c.to}}, folder)[0]; r.Verdict != c.want {
			t.Errorf("%s with -to %s is %s: %s", c.pegs, c.to, r.Verdict, r.Outcome)
		}
	}
}

func TestAMissingOrFaultyToolchainBlamesNoPupil(t *testing.T) {
	c := runningWith(t, newRunner)
	tools := t.TempDir()
	if err := os.WriteFile(filepath.Join(tools, "gcc"), []byte("#!/bin/sh\necho 'cc1: error: no such machine' >&2\nexit 1\n"), 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", tools)
	for file, want := range map[string]string{"never-called.py": "Install python3", "scanf-without-ampersand.c": "no such machine"} {
		r := c.One(t.Context(), find("testdata/programs/" + file)[0])
		if r.Verdict != judge.Unrun || !strings.Contains(r.Trouble, want) {
			t.Errorf("%s is %s, with the trouble %q", file, r.Verdict, r.Trouble)
		}
	}
}
