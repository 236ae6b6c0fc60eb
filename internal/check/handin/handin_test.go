package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	program = "def h(n): pass\n"
	moves   = "A -> C\n"
)

// files are names and texts by turns. A name that ends in a slash is an empty folder.
type files []string

func (f files) write(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for pair := range slices.Chunk(f, 2) {
		err := os.MkdirAll(filepath.Dir(pair[0]), 0o777)
		if err == nil && !strings.HasSuffix(pair[0], "/") {
			err = os.WriteFile(pair[0], []byte(pair[1]), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func (f files) zipped(t *testing.T) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for pair := range slices.Chunk(f, 2) {
		entry, err := archive.Create(pair[0])
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(entry, pair[1])
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func finder() Finder {
	return Finder{IsReport: func(head []byte) bool { return bytes.HasPrefix(head, []byte("report")) }}
}

// expect is given a line for each pupil: their path, and then the names of their works, or their error.
func expect(t *testing.T, pupils []Pupil, want ...string) {
	t.Helper()
	var got []string
	for _, p := range pupils {
		line := filepath.ToSlash(p.Path) + ":"
		for _, w := range p.Works {
			line += " " + filepath.Base(w.Path)
		}
		if p.Err != nil {
			line += " " + p.Err.Error()
		}
		got = append(got, line)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestEachPupilHasOneRowWhetherZippedOrNot(t *testing.T) {
	class := files{
		"week 3/README.md", program, "week 3/marks.csv", "report", "week 3/pages/ann.html", "report", "week 3/.DS_Store", "",
		"week 3/ann/main.py", "import helper", "week 3/ann/helper.py", program, "week 3/ann/output.txt", moves, "week 3/ann/README", "",
		"week 3/bo/", "",
		"week 3/cy/moves.txt", moves,
		"week 3/di.txt", program,
		"week 3/ed.zip", files{"__MACOSX/._h.py", "", "work/h.ipynb", `{"cells": []}`}.zipped(t),
		"week 3/fay.zip", "not a zip",
		"week 3/gus/readme.txt", moves,
	}
	files{"class.zip", class.zipped(t)}.write(t)
	for _, root := range []string{"class.zip/week 3", "week 3"} {
		path, _, _ := strings.Cut(root, "/")
		expect(t, finder().Find([]string{path}), root+"/ann: main.py", root+"/bo:", root+"/cy: moves.txt", root+"/di.txt: di.txt",
			root+"/ed.zip: h.ipynb", root+"/fay.zip: zip: not a valid zip file", root+"/gus:")
		class.write(t)
	}
}

func TestALearningPlatformsNamesAreThoseOfPupils(t *testing.T) {
	files{
		"c/Ann Lee_101_assignsubmission_file_/h.py", program, "c/Ann Lee_101_assignsubmission_onlinetext_/onlinetext.html", "Hello",
		"c/Bo_102_assignsubmission_file_h.py", program,
		"c/cy_4711_90001_main.py", "import tower", "c/cy_4711_90002_tower.py", program,
		"c/Hanoi_di_attempt_2026-03-01-09-30-00.txt", "Name: Di", "c/Hanoi_di_attempt_2026-03-01-09-30-00_h.py", program,
	}.write(t)
	expect(t, finder().Find([]string{"c"}), "c/Ann Lee_101: h.py", "c/Bo_102: Bo_102_assignsubmission_file_h.py",
		"c/Hanoi_di: Hanoi_di_attempt_2026-03-01-09-30-00_h.py", "c/cy_4711: cy_4711_90001_main.py")
}

func TestNamedFilesKeepTheirOrderAndFindTheirHelpers(t *testing.T) {
	files{"main.py", "import helper", "helper.py", program, "b.txt", moves, "README", "", "report.html", ""}.write(t)
	f := finder()
	f.Report, _ = os.Stat("report.html")
	expect(t, f.Find([]string{"main.py", "report.html", "helper.py", "README", "b.txt"}), "main.py: main.py", "b.txt: b.txt")
	expect(t, f.Find([]string{"helper.py"}), "helper.py: helper.py")
	expect(t, f.Find([]string{"README"}), "README: README")
	if sources := f.Find([]string{"main.py"})[0].Works[0].Program.Sources(); len(sources) != 2 {
		t.Errorf("main.py alone has the sources %v", sources)
	}
}

func TestNoNameInAZipLeadsOutOfIt(t *testing.T) {
	files{"c.zip", files{"../../ann/h.py", program, `bo\..\..\bo\h.py`, program, "/cy/../cy/h.py", program}.zipped(t)}.write(t)
	pupils := finder().Find([]string{"c.zip"})
	expect(t, pupils, "c.zip/ann: h.py", "c.zip/bo: h.py", "c.zip/cy: h.py")
	for _, p := range pupils {
		if name := p.Works[0].Program.Entry.Name; name != "h.py" {
			t.Errorf("%s has the file %s", p.Path, name)
		}
	}
}

func TestAZipPastTheLimitCostsOnlyItsOwnRow(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "h.py", Method: zip.Deflate, UncompressedSize64: MostUnpacked + 1})
	err = errors.Join(err, archive.Close())
	if err != nil {
		t.Fatal(err)
	}
	files{"c/ann.zip", packed.String(), "c/bo.py", program, "c/cy.py", strings.Repeat("#", MostSourceBytes+1)}.write(t)
	expect(t, finder().Find([]string{"c"}), "c/ann.zip: the zip is too large", "c/bo.py: bo.py", "c/cy.py: the source is too large")
}

func TestAPupilsLinkToAFileOutsideIsNotFollowed(t *testing.T) {
	files{"private.txt", moves, "c/ann/", "", "c/bo/h.py", program}.write(t)
	if err := os.Symlink("../../private.txt", "c/ann/moves.txt"); err != nil {
		t.Skip(err)
	}
	expect(t, finder().Find([]string{"c"}), "c/ann:", "c/bo: h.py")
}

func TestWildcardsCanIgnoreCase(t *testing.T) {
	files{"B.TXT", "", "a.txt", "", "Ä.Txt", "", "c.py", ""}.write(t)
	for pattern, want := range map[string]string{"*.txt": "B.TXT a.txt Ä.Txt", "ä*": "Ä.Txt", "[a-c].PY": "c.py", "*.go": "*.go"} {
		if got := strings.Join(Match(pattern, true), " "); got != want {
			t.Errorf("%s matches %s, want %s", pattern, got, want)
		}
	}
	if got := Match("*.txt", false); !slices.Equal(got, []string{"a.txt"}) {
		t.Errorf("with case, *.txt matches %v", got)
	}
}
