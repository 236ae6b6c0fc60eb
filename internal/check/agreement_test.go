package check

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"hanoi/internal/check/judge"
)

// template is a right program. {move} is its line that prints, made from a wording by the function spell.
type template struct {
	extension, text string
	spell           func(wording string) string
}

func templates() []template {
	const body = `
    if (n == 0) { return; }
    h(n - 1, a, c, b);
    {move};
    h(n - 1, c, b, a);
}
`
	format := func(call, disk, peg, end string) func(string) string {
		return func(wording string) string {
			var values string
			for _, rest := range strings.Split(wording, "{")[1:] {
				values += ", " + rest[:1]
			}
			return call + `("` + strings.NewReplacer("{n}", disk, "{a}", peg, "{b}", peg).Replace(wording) + end + `"` + values + ")"
		}
	}
	python := "def h(n, a, b, c):\n    if n == 0: return\n    h(n - 1, a, c, b)\n    {move}\n    h(n - 1, c, b, a)\nh(int(input()), 'A', 'C', 'B')\n"
	c := "#include <stdio.h>\nvoid h(int n, char a, char b, char c) {" + body + "int main() { int n; scanf(\"%d\", &n); h(n, 'A', 'C', 'B'); }\n"
	return []template{
		{".py", python, func(w string) string { return `print(f"` + w + `")` }},
		{".js", "function h(n, a, b, c) {" + body + "h(4, 'A', 'C', 'B');\n",
			func(w string) string { return "console.log(`" + strings.ReplaceAll(w, "{", "${") + "`)" }},
		{".c", c, format("printf", "%d", "%c", `\n`)},
		{".cpp", c, format("printf", "%d", "%c", `\n`)},
		{".java", "class H {\nstatic void h(int n, char a, char b, char c) {" + body + "public static void main(String[] x) { h(4, 'A', 'C', 'B'); }\n}\n",
			format("System.out.printf", "%d", "%c", "%n")},
		{".go", "package main\nimport \"fmt\"\nfunc h(n int, a, b, c string) {" + body + "func main() { h(4, \"A\", \"C\", \"B\") }\n",
			format("fmt.Printf", "%d", "%s", `\n`)},
	}
}

func wordings() []string {
	return []string{
		"Move disk {n} from {a} to {b}", "Scheibe {n} nach {b} von {a}", "Mover disco {n} de {a} a {b}", "Диск {n} на {b} с {a}",
		"将{n}号盘从{a}移动到{b}", "{b}へ {a}から", "{b} <- {a}", "Déplacer le disque {n} de {a} vers {b}", "{a} {b}",
	}
}

// mutations are changes to a template, or to a wording.
func mutations() [][]string {
	return [][]string{
		{}, {"{a}", "{b}", "{b}", "{a}"}, {"1, a, c, b", "1, a, b, c"}, {"1, c, b, a", "1, b, c, a"}, {"1, c, b, a", "1, c, a, b"},
		{"n == 0", "n == 1"}, {"n == 0", "n < 1"}, {"n == 0", "n < 0"}, {"n - 1, a", "n, a"}, {"n - 1, c", "n - 2, c"}, {"h(n - 1, c, b, a)", ""},
	}
}

func isSlowToCompile(extension string) bool {
	return slices.Contains([]string{".cpp", ".java", ".go"}, extension)
}

// mutants spreads the wordings over the languages. Python has them all, forwards and backwards. A quick language
// has every mutation, and each of the slow ones has the right program and two of the mutations.
func mutants() (files []txtar.File) {
	for k, t := range templates() {
		for m, mutation := range mutations() {
			if isSlowToCompile(t.extension) && m > 0 && m%5 != k%5 {
				continue
			}
			for w, wording := range wordings() {
				hasEveryWording := t.extension == ".py" && m < 2
				if !hasEveryWording && w != (m+k)%len(wordings()) {
					continue
				}
				change := strings.NewReplacer(mutation...)
				text := strings.Replace(change.Replace(t.text), "{move}", t.spell(change.Replace(wording)), 1)
				files = append(files, txtar.File{Name: fmt.Sprintf("m%02d-%d%s", m, w, t.extension), Data: []byte(text)})
			}
		}
	}
	return files
}

// runAlone returns the verdict of a program's run, with no word from the reading.
func runAlone(t *testing.T, c Checker, path string) Report {
	work := find(path)[0].Works[0]
	if err := c.Runner.Vouch(work.Program.Entry.Language); err != nil {
		lacks(t, err.Error())
	}
	ran, err := c.runProgram(t.Context(), work)
	if err != nil {
		t.Fatal(err)
	}
	return ran.report
}

func TestReadingAndRunningNeverContradictEachOther(t *testing.T) {
	t.Parallel()
	c := running(t)
	for _, file := range mutants() {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(folderOf(t, file), file.Name)
			read := checkAll(t, Checker{Function: true}, path)[0]
			ran := runAlone(t, c, path)
			if ran.Verdict.Passes() && ran.Disks != 4 { // only the source shows that 4 were meant
				ran = checkAll(t, c, path)[0]
			}
			isRight := strings.HasPrefix(file.Name, "m00") || strings.HasPrefix(file.Name, "m06")
			if read.Verdict.Passes() != isRight || ran.Verdict.Passes() != isRight || read.Verdict == judge.Unreadable {
				t.Errorf("read: %s: %s\nrun: %s: %s\n%s", read.Verdict, read.Outcome, ran.Verdict, ran.Outcome, file.Data)
			}
		})
	}
}

// The reader's table of slips is held to the real toolchains: each slip must keep the program from passing.
func TestWhatTheVettingRefusesDoesNotRun(t *testing.T) {
	t.Parallel()
	c := running(t)
	texts := map[string]string{}
	for _, file := range archive(t, "source/testdata/vet.txtar") {
		texts[file.Name] = string(file.Data)
	}
	var inJava, inOthers []txtar.File
	for row := range strings.Lines(texts["vet.tsv"]) {
		cells := strings.Split(row, "\t")
		file := txtar.File{Name: cells[0], Data: []byte(strings.ReplaceAll(texts[cells[0]], cells[1], cells[2]))}
		switch {
		case len(cells) > 4: // it does run, for the reason given there
		case filepath.Ext(file.Name) == ".java":
			inJava = append(inJava, file)
		default:
			inOthers = append(inOthers, file)
		}
	}
	for _, file := range append(takenByJavac(t, inJava), inOthers...) {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			if ran := runAlone(t, c, filepath.Join(folderOf(t, file), file.Name)); ran.Verdict.Passes() {
				t.Errorf("it passes:\n%s", file.Data)
			}
		})
	}
}

// takenByJavac returns the files in which javac finds no error. It is slow to start, so it gets them all at once, each in a
// package of its own. It reports errors of syntax before any others, so what is left is compiled again until nothing is blamed.
func takenByJavac(t *testing.T, files []txtar.File) []txtar.File {
	for len(files) > 0 {
		var packaged []txtar.File
		var names []string
		for i, file := range files {
			name := fmt.Sprintf("p%d/%s", i, file.Name)
			names = append(names, name)
			packaged = append(packaged, txtar.File{Name: name, Data: fmt.Appendf(nil, "package p%d; %s", i, file.Data)})
		}
		javac := exec.Command("javac", append([]string{"-J-XX:TieredStopAtLevel=1", "-nowarn"}, names...)...)
		javac.Dir = folderOf(t, packaged...)
		said, _ := javac.CombinedOutput() // if it blames no file, they are all run one by one

		var left []txtar.File
		for i, file := range files {
			if !regexp.MustCompile(`(?m)^` + names[i] + `:\d+: error`).Match(said) {
				left = append(left, file)
			}
		}
		if len(left) == len(files) {
			break
		}
		files = left
	}
	return files
}
