package runner

import (
	"os"
	"path"
	"strings"
	"testing"
)

func filesOf(namesAndTexts ...string) (files []File) {
	languages := map[string]*Language{".py": Named("Python"), ".java": Named("Java"), ".c": Named("C")}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files = append(files, File{Name: namesAndTexts[i], Text: namesAndTexts[i+1], Language: languages[path.Ext(namesAndTexts[i])]})
	}
	return files
}

func TestFilesAreSortedIntoPrograms(t *testing.T) {
	const function, caller = "void solve(int n) {}", "int main() { solve(3); }"
	for _, c := range []struct {
		files    []File
		onePupil bool
		want     string
	}{
		{filesOf("a.py", "import b", "b.py", "from c import *", "c.py", "", "d.py", "# import a"), false, "a.py b.py c.py; d.py"},
		{filesOf("1.py", "import sys # not 2", "2.py", "'''\nfrom peg 1 to peg 3\n'''", "3.py", ""), false, "1.py; 2.py; 3.py"},
		{filesOf("a.py", "import b", "b.py", "import a"), false, "a.py b.py"},
		{filesOf("Ann.java", "class Tower { void main() {} }", "Bo.java", "class Tower { void main() {} }"), false, "Ann.java; Bo.java"},
		{filesOf("Run.java", "class Run { void main() { Tower.go(); } }", "Tower.java", "class Tower { void main() {} }"), false, "Run.java Tower.java"},
		{filesOf("ann.c", caller, "bo.c", function), false, "ann.c; bo.c"},
		{filesOf("ann.c", caller, "bo.c", function), true, "ann.c bo.c"},
		{filesOf("ann.c", `#include "t.h"`+"\n"+caller, "t.c", function, "t.h", ""), false, "ann.c t.c t.h"},
		{filesOf("one.c", function+"\n"+caller, "two.c", function+"\n"+caller), true, "one.c; two.c"},
	} {
		var programs []string
		for _, program := range Programs(c.files, nil, c.onePupil) {
			var names []string
			for _, file := range program.Sources() {
				names = append(names, file.Name)
			}
			programs = append(programs, strings.Join(names, " "))
		}
		if got := strings.Join(programs, "; "); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestNoNameLeadsOutOfTheScratchFolder(t *testing.T) {
	outside := t.TempDir()
	s := scratch{job: job{toolchain: toolchain{Language: Named("Python")}, folder: path.Join(outside, "scratch")}}
	if err := os.Mkdir(s.folder, 0o777); err != nil {
		t.Fatal(err)
	}
	err := s.fill(Program{Entry: filesOf("../escaped.py", "")[0]})
	if beside, _ := os.ReadDir(outside); err == nil || len(beside) != 1 {
		t.Errorf("error %v, and beside the folder %v", err, beside)
	}
}
