// Package toolchain runs programs with the real compilers and interpreters, for tests.
package toolchain

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Run returns what each of some programs prints, followed by "=stop " and the reason
// if it fails. The language is c, cpp, go, java, javascript or python; in Java the
// class is Hanoi. Without the toolchain the test is skipped, but in CI it fails.
func Run(t *testing.T, language string, sources []string) []string {
	chain := map[string]struct {
		command string
		run     func(folder, []string) string
	}{
		"c": {"gcc", runC}, "cpp": {"g++", runCPP}, "go": {"go", runGo}, "java": {"javac", runJava},
		"python": {"python3", runPython}, "javascript": {"node", runJavaScript},
	}[language]
	if _, err := exec.LookPath(chain.command); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	outputs := strings.Split(chain.run(folder{t, t.TempDir()}, sources), "=end\n")
	if len(outputs) != len(sources)+1 {
		t.Fatalf("%d of %d programs ran", len(outputs)-1, len(sources))
	}
	return outputs[:len(sources)]
}

// folder is where a toolchain runs many programs at one start. A line "=end" follows the output of each.
type folder struct {
	*testing.T
	path string
}

func (f folder) write(name, text string) string {
	path := filepath.Join(f.path, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		f.Fatal(err)
	}
	return name
}

func (f folder) start(name string, args ...string) (stdout, stderr string, err error) {
	var out, errs strings.Builder
	command := exec.Command(name, args...)
	command.Dir = f.path
	command.Stdout = &out
	command.Stderr = &errs
	err = command.Run()
	return strings.ReplaceAll(out.String(), "\r", ""), errs.String(), err
}

func (f folder) must(name string, args ...string) string {
	stdout, stderr, err := f.start(name, args...)
	if err != nil {
		f.Fatalf("%s: %v\n%.4000s", name, err, stderr)
	}
	return stdout
}

func (f folder) runCompiled(args ...string) string {
	stdout, stderr, err := f.start(filepath.Join(f.path, "hanoi.exe"), args...)
	if err != nil {
		stdout += fmt.Sprint("=stop ", stderr, err)
	}
	return stdout + "=end\n"
}

func runC(f folder, sources []string) (out string) {
	for i, source := range sources {
		f.must("gcc", "-Wall", "-Werror", "-o", "hanoi.exe", f.write(fmt.Sprintf("p%d.c", i), source))
		out += f.runCompiled()
	}
	return out
}

// runCPP links once, with each program in a namespace.
func runCPP(f folder, sources []string) (out string) {
	var includes, programs, cases string
	for i, source := range sources {
		programs += fmt.Sprintf("namespace p%d {\n", i)
		for line := range strings.Lines(source) {
			if strings.HasPrefix(line, "#include") {
				includes += line
			} else {
				programs += line
			}
		}
		programs += "}\n"
		cases += fmt.Sprintf("case %d: return p%[1]d::main();\n", i)
	}
	main := "int main(int, char **args) { switch (atoi(args[1])) {\n" + cases + "}}\n"
	f.must("g++", "-o", "hanoi.exe", f.write("all.cpp", "#include <cstdlib>\n"+includes+programs+main))
	for i := range sources {
		out += f.runCompiled(fmt.Sprint(i))
	}
	return out
}

// runGo links once, with each program as a package.
func runGo(f folder, sources []string) (out string) {
	var imports, cases string
	for i, source := range sources {
		f.write(fmt.Sprintf("p%d/p.go", i), strings.Replace(source, "package main", "package p", 1)+"func RunMain() { main() }\n")
		imports += fmt.Sprintf("import p%d \"programs/p%[1]d\"\n", i)
		cases += fmt.Sprintf("case \"%d\": p%[1]d.RunMain()\n", i)
	}
	f.write("go.mod", "module programs\ngo 1.21\n")
	f.write("main.go", "package main\nimport \"os\"\n"+imports+"func main() { switch os.Args[1] {\n"+cases+"}}\n")
	f.must("go", "build", "-trimpath", "-o", "hanoi.exe")
	for i := range sources {
		out += f.runCompiled(fmt.Sprint(i))
	}
	return out
}

func runJava(f folder, sources []string) string {
	args := []string{"-encoding", "ascii", "-d", "."}
	calls := ""
	for i, source := range sources {
		args = append(args, f.write(fmt.Sprintf("p%d/Hanoi.java", i), fmt.Sprintf("package p%d; %s", i, source)))
		calls += fmt.Sprintf(`try { p%d.Hanoi.main(args); } catch (IllegalStateException e) { System.out.println("=stop " + e); }
			System.out.println("=end");`, i)
	}
	f.must("javac", append(args, f.write("All.java", "class All { public static void main(String[] args) {"+calls+"}}"))...)
	return f.must("java", "-cp", ".", "All")
}

func (f folder) writeAll(sources []string, extension string) (names []string) {
	for i, source := range sources {
		names = append(names, f.write(fmt.Sprint("p", i, extension), source))
	}
	return names
}

func runPython(f folder, sources []string) string {
	return f.must("python3", append([]string{"-c", `
import runpy, sys
for name in sys.argv[1:]:
    try:
        runpy.run_path(name, run_name="__main__")
    except (SystemExit, ValueError, IndexError, RecursionError) as reason:
        print("=stop", reason)
    print("=end")`}, f.writeAll(sources, ".py")...)...)
}

func runJavaScript(f folder, sources []string) string {
	return f.must("node", append([]string{"-e", `
console.error = (reason) => console.log("=stop", reason);
for (const name of process.argv.slice(1)) {
  require("./" + name);
  console.log("=end");
}
process.exitCode = 0;`}, f.writeAll(sources, ".js")...)...)
}
