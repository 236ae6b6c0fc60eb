package runner

import (
	"path/filepath"
	"regexp"
	"strings"
)

// languages is the table, and is never changed. Where two rows have one name, the first whose toolchain is installed is used.
var languages = []*Language{python(), notebook(), java(), c(), cpp(), javaScript(), golang(), dotnet(), mono(), ruby()}

func python() *Language {
	return &Language{
		Name:          "Python",
		extensions:    []string{".py", ".pyw"},
		tools:         []string{"python3", "python"},
		install:       "python3",
		askForPath:    []string{"-I", "-c", "import sys; print(sys.executable)"},
		imports:       regexp.MustCompile(`(?m)^\s*(?:from\s+[\pL\d_.]+\s+)?import\s[^#\n]*`),
		env:           []string{"PYTHONUTF8=1", "PYTHONUNBUFFERED=1", "PYTHONDONTWRITEBYTECODE=1", "PYTHONPATH=.", "NO_COLOR=1"},
		run:           func(j job) []string { return []string{j.tool, j.entry} },
		sample:        `print("ready")`,
		message:       regexp.MustCompile(`(?m)^[\w.]*(Error|Exception|Iteration|error)\b.*|^ +\S.*\n[\w.]+(:.*)?$`),
		innermostLast: true,
		overflow:      regexp.MustCompile(`(?m)^RecursionError`),
		lacks:         regexp.MustCompile(`ModuleNotFoundError|FileNotFoundError|TclError|ImportError: lib|curses\.error|ioctl for device`),
	}
}

// notebook runs a notebook's cells, joined, and prints what Jupyter would show below each.
func notebook() *Language {
	row := python()
	row.Name = "Jupyter"
	row.extensions = []string{".ipynb"}
	row.support = []string{"hanoi_gui_cells.py"}
	row.run = func(j job) []string { return []string{j.tool, "hanoi_gui_cells.py", j.entry} }
	return row
}

func java() *Language {
	machine := []string{"-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:ActiveProcessorCount=1", "-XX:-UsePerfData"}
	return &Language{
		Name:         "Java",
		extensions:   []string{".java"},
		tools:        []string{"javac"},
		install:      "default-jdk-headless",
		entry:        regexp.MustCompile(`\bvoid\s+main\s*\(`),
		declares:     regexp.MustCompile(`\b(?:class|interface|enum|record)\s+([\pL_][\pL\d_]*)`),
		mustBeCalled: regexp.MustCompile(`\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+([\pL_][\pL\d_]*)`),
		build: func(j job) []string {
			return command(j.tool, prefixed("-J", machine), strings.Fields("-encoding UTF-8 -proc:none -nowarn -d classes"), j.sources)
		},
		run: func(j job) []string {
			options := []string{"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", "classes", mainClass(j)}
			return command(j.beside("java"), machine, options)
		},
		sample:   `class Sample { public static void main(String[] args) { System.out.println("ready"); } }`,
		message:  regexp.MustCompile(`(?m)^(.*\berror: |Exception in thread |Error: ).*`),
		overflow: regexp.MustCompile(`StackOverflowError`),
		lacks: regexp.MustCompile(`package \w+(\.\w+)+ does not exist|variable Std(Out|In|Draw)|HeadlessException|libawt|` +
			`FileNotFoundException|NoSuchFileException|preview feature|not supported in -source|Cannot run program`),
		excuses: []excuse{{onLine: regexp.MustCompile(`^\s*import\s`), message: regexp.MustCompile(`does not exist`)}},
	}
}

func c() *Language {
	// Later compilers refuse old habits, such as a function with no declaration, that a pupil's may allow.
	options := strings.Fields("-std=gnu17 -fpermissive -g1 -Wformat -fdiagnostics-plain-output -I. -idirafter stand_ins -o program.exe")
	return &Language{
		Name:       "C",
		extensions: []string{".c"},
		tools:      []string{"gcc"},
		install:    "gcc",
		entry:      regexp.MustCompile(`\bmain\s*\(`),
		declares:   regexp.MustCompile(`(?m)^[\w \t*&<>,:]*?\b(\w+)(?:::~?\w+)?\s*\([^(){};]*\)[^{};]*\{`),
		imports:    regexp.MustCompile(`(?m)^\s*#\s*include.*`),
		support:    []string{"hanoi_gui_guard.c", "stand_ins/conio.h", "stand_ins/windows.h", "stand_ins/iostream.h"},
		build:      func(j job) []string { return command(j.tool, options, j.sources, []string{"-lm"}) },
		run:        runExecutable,
		sample:     "#include <stdio.h>\nint main(void) { puts(\"ready\"); }",
		message:    regexp.MustCompile(`(?m)^(.*(\berror: |undefined reference|multiple definition|Assertion )|terminate called|Crash: ).*`),
		overflow:   regexp.MustCompile(`Crash: stack overflow`),
		lacks:      regexp.MustCompile(`No such file or directory|(error.*\b|reference to .)(scanf_s|printf_s|_?getche?|clrscr|gets|Sleep)\b`),
		excuses: []excuse{{ // our stand-ins have only a little of what the real headers give
			inProgram: regexp.MustCompile(`#\s*include\s*[<"](conio|windows|iostream)\.h`),
			message:   regexp.MustCompile(`not declared|undeclared|undefined reference|not name a type|unknown type|must return|forbids`),
		}},
	}
}

func cpp() *Language {
	options := strings.Fields("-g1 -Wformat -fdiagnostics-plain-output -I. -idirafter stand_ins -o program.exe")
	row := c()
	row.Name = "C++"
	row.extensions = []string{".cpp", ".cc", ".cxx", ".c++"}
	row.tools = []string{"g++"}
	row.install = "g++"
	row.build = func(j job) []string { return command(j.tool, options, j.sources) }
	row.excuses = append(row.excuses, excuse{inProgram: regexp.MustCompile(`#\s*include\s*<(format|print|ranges|span|numbers)>`)})
	return row
}

func javaScript() *Language {
	return &Language{
		Name:       "JavaScript",
		extensions: []string{".js", ".mjs", ".cjs"},
		tools:      []string{"node", "nodejs"},
		install:    "nodejs",
		askForPath: []string{"-p", "process.execPath"},
		imports:    regexp.MustCompile(`(?:require\s*\(|\bfrom|\bimport)\s*['"]\.[^'"\n]*`),
		support:    []string{"hanoi_gui_guard.cjs"},
		env:        []string{"NO_COLOR=1"},
		run: func(j job) []string {
			return []string{j.tool, "--max-old-space-size=256", "-r", "./hanoi_gui_guard.cjs", j.entry}
		},
		sample:   `console.log("ready")`,
		message:  regexp.MustCompile(`(?m)^(\w*Error\b|FATAL ERROR|Node\.js v).*`),
		overflow: regexp.MustCompile(`Maximum call stack size exceeded`),
		lacks: regexp.MustCompile(`Cannot find (module|package)|ENOENT|ENXIO|` +
			`\b(document|window|prompt|alert|print|readline|\$) is not defined`),
	}
}

func golang() *Language {
	return &Language{
		Name:       "Go",
		extensions: []string{".go"},
		tools:      []string{"go"},
		install:    "golang-go",
		ownsHome:   true,
		prepare:    compileGoLibrary,
		entry:      regexp.MustCompile(`(?s)\bpackage\s+main\b.*\bfunc\s+main\s*\(`),
		declares:   regexp.MustCompile(`(?m)^(?:func(?:\s*\([^)]*\))?|type|var|const)\s+([\pL_][\pL\d_]*)`),
		support:    []string{"hanoi_gui_guard.go"},
		env:        goSettings(),
		build:      buildGo,
		run:        runExecutable,
		sample:     "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ready\") }",
		message:    regexp.MustCompile(`(?m)^(\S+\.go:\d+:|panic: |fatal error: |found packages |go: |runtime\.main).*`),
		overflow:   regexp.MustCompile(`fatal error: stack overflow`),
		lacks:      regexp.MustCompile(`no required module|is not in std|module lookup disabled|go\.sum|requires go >=|no such file`),
	}
}

func dotnet() *Language {
	row := mono()
	row.tools = []string{"dotnet"}
	row.install = "dotnet-sdk"
	row.support = []string{"hanoi_gui_usings.cs", "program.runtimeconfig.json"}
	row.env = []string{
		"DOTNET_EnableWriteXorExecute=0", "DOTNET_EnableDiagnostics=0", "DOTNET_GCHeapHardLimit=0x18000000",
		"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_gcServer=0",
	}
	row.build = buildDotnet
	row.run = func(j job) []string { return []string{j.tool, "program.dll"} }
	row.excuses = []excuse{missingCSharpLibrary()}
	return row
}

func mono() *Language {
	laterSyntax := regexp.MustCompile(`(?m)^namespace [\w.]+;|^(Console\.|(static )?void |var |int )|\bnew\(|\bstring\?|\bis not\b|` +
		`\bswitch\s*\{|\[\^|= \[|\)!|\brecord\b|\?\?=|\A\s*(namespace|class|public|internal)\b`)
	return &Language{
		Name:       "C#",
		extensions: []string{".cs"},
		tools:      []string{"mcs"},
		install:    "mono-mcs",
		entry:      regexp.MustCompile(`\bMain\s*\(|(?m)^Console\.`),
		declares:   regexp.MustCompile(`\b(?:class|interface|enum|struct|record)\s+([\pL_][\pL\d_]*)`),
		build: func(j job) []string {
			return command(j.tool, strings.Fields("-debug -warn:0 -r:System.Numerics -out:program.exe"), j.sources)
		},
		run:    func(j job) []string { return []string{j.beside("mono"), "--debug", "program.exe"} },
		sample: `class Sample { static void Main() { System.Console.WriteLine("ready"); } }`,
		message: regexp.MustCompile(`(?m)^(.*\berror CS\d+|Unhandled exception\. |` +
			`System\.[\w.]*Exception|Stack ?[oO]verflow|\[ERROR\] FATAL).*`),
		overflow: regexp.MustCompile(`Stack ?[oO]verflow`),
		lacks:    regexp.MustCompile(`CS0234|FileNotFoundException|PlatformNotSupported|Console\.(set_|Set|Clear|Beep)`),
		excuses:  []excuse{missingCSharpLibrary(), {inProgram: laterSyntax}},
	}
}

func missingCSharpLibrary() excuse {
	return excuse{onLine: regexp.MustCompile(`^\s*(global\s+)?using\s[\w\s.=]+;`), message: regexp.MustCompile(`CS0246`)}
}

func ruby() *Language {
	return &Language{
		Name:       "Ruby",
		extensions: []string{".rb"},
		tools:      []string{"ruby"},
		install:    "ruby",
		askForPath: []string{"-e", "puts RbConfig.ruby"},
		imports:    regexp.MustCompile(`(?m)^\s*(?:require|require_relative|load)[\s(]*['"][^'"\n]*`),
		support:    []string{"hanoi_gui_guard.rb"},
		run:        func(j job) []string { return []string{j.tool, "-W0", "-r", "./hanoi_gui_guard.rb", j.entry} },
		sample:     `puts "ready"`,
		message:    regexp.MustCompile(`(?m)^.*(\(\w[\w:]*(Error|ENOENT)\)$|:\d+:in .*\([A-Z][\w:]*\)$|syntax error).*`),
		overflow:   regexp.MustCompile(`SystemStackError`),
		lacks:      regexp.MustCompile(`LoadError|ENOENT|ENOTTY`),
	}
}

func runExecutable(job) []string {
	return []string{"." + string(filepath.Separator) + "program.exe"}
}
