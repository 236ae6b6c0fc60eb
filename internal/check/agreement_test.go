package check

import (
	"fmt"
	"path/filepath"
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

// mutants spreads the wordings over the languages. Python has them all, forwards and backwards. A quick language
// has every mutation, and each of the slow ones has the right program and a third of the mutations.
func mutants() (files []txtar.File) {
	for k, t := range templates() {
		isSlow := slices.Contains([]string{".cpp", ".java", ".go"}, t.extension)
		for m, mutation := range mutations() {
			if isSlow && m > 0 && m%3 != k%3 {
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
// Java is slow to compile, and gets one slip for each kind of refusal.
func TestWhatTheVettingRefusesDoesNotRun(t *testing.T) {
	t.Parallel()
	c := running(t)
	texts := map[string]string{}
	for _, file := range archive(t, "source/testdata/vet.txtar") {
		texts[file.Name] = string(file.Data)
	}
	triedInJava := map[string]bool{}
	for row := range strings.Lines(texts["vet.tsv"]) {
		cells := strings.Split(row, "\t")
		kind := strings.Fields(cells[3])[0]
		isJava := filepath.Ext(cells[0]) == ".java"
		if len(cells) > 4 || isJava && triedInJava[kind] {
			continue
		}
		if isJava {
			triedInJava[kind] = true
		}
		t.Run(cells[0]+" "+cells[2], func(t *testing.T) {
			t.Parallel()
			file := txtar.File{Name: cells[0], Data: []byte(strings.ReplaceAll(texts[cells[0]], cells[1], cells[2]))}
			if ran := runAlone(t, c, filepath.Join(folderOf(t, file), file.Name)); ran.Verdict.Passes() {
				t.Errorf("it passes:\n%s", file.Data)
			}
		})
	}
}
