package source

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/procedure/notation"
)

type language string

// The languages that are read.
const (
	python     language = "Python"
	java       language = "Java"
	plainC     language = "C"
	cpp        language = "C++"
	javaScript language = "JavaScript"
	golang     language = "Go"
)

// The other kinds of program that are told apart.
const (
	ourNotation language = OurNotation
	notebook    language = Notebook
	cSharp      language = "C#"
	ruby        language = "Ruby"
	unnamed     language = "?" // any other
)

// readLanguages returns them in the order in which they are tried on a text with no name.
func readLanguages() []language { return []language{python, golang, cpp, java, javaScript, plainC} }

func (l language) isC() bool { return l == plainC || l == cpp }

// typesFirst reports whether a declaration is a type and then a name.
func (l language) typesFirst() bool { return l == java || l.isC() }

func (l language) isTyped() bool { return l.typesFirst() || l == golang }

func (l language) isRead() bool { return slices.Contains(readLanguages(), l) }

func languageOfName(name string) language {
	const others = `.asm .bas .clj .dart .ex .f90 .fs .hs .jl .kt .lisp .lua .m .ml .pas .php .pl .r .rkt .rs
		.sb2 .sb3 .scala .scm .sh .swift .ts .vb`
	extension := strings.ToLower(filepath.Ext(name))
	switch {
	case notation.IsProgram(name):
		return ourNotation
	case slices.Contains(strings.Fields(others), extension):
		return unnamed
	}
	return map[string]language{
		".py": python, ".pyw": python, ".ipynb": notebook, ".java": java, ".c": plainC, ".cc": cpp, ".cpp": cpp, ".cxx": cpp,
		".js": javaScript, ".mjs": javaScript, ".cjs": javaScript, ".go": golang, ".cs": cSharp, ".rb": ruby,
	}[extension]
}

// hallmark is something that a language's programs have, and no list of moves.
type hallmark struct {
	language language
	pattern  *regexp.Regexp
}

var (
	notebookStart = regexp.MustCompile(`\A\s*\{\s*"(cells|nbformat|metadata)"\s*:`)
	// hallmarks has the most telling first.
	hallmarks = []hallmark{
		{notebook, notebookStart},
		{cSharp, regexp.MustCompile(`\bConsole\.Write|(?m)^using System\b`)},
		{ruby, regexp.MustCompile(`(?ms)^\s*def\s.*^\s*end\s*$`)},
		{unnamed, regexp.MustCompile(`<\?php|\bprintln!|(?mi)^\s*(fn|fun|procedure|sub)\s+\w+\s*[({]|` +
			`\((defun|define) |^\w+ +:: |\) *:-|^\s*end (sub|function)`)},
		{python, regexp.MustCompile(`(?m)^\s*def\s+[\pL_][\pL\d_]*\s*\(`)},
		{golang, regexp.MustCompile(`(?m)^\s*func\s[^{;]*\(.*\{`)},
		{cpp, regexp.MustCompile(`\bcout\s*<<|\bstd::|using namespace\b`)},
		{java, regexp.MustCompile(`\bSystem\.out\.|(?m)^\s*(public|private|static String) [^(\n]*\(`)},
		{javaScript, regexp.MustCompile(`\bconsole\.log\(|\bfunction\b[\s\pL\d_]*\([^()]*\)\s*\{|\)\s*=>\s*\{`)},
		{plainC, regexp.MustCompile(`(?m)^\s*#\s*include\b|\b(void|int|long)\s+[\pL\d_]+\s*\([^()]*\)\s*\{`)},
		{unnamed, regexp.MustCompile(`(?m)^\s*(local )?function\b.*\(`)},
		{python, regexp.MustCompile(`(?m)^\s*(print\s*\(|for .* in .*:\s*$|import \w+\s*$)`)},
	}
	// notationHeader matches a first line such as "hanoi(n, from, to, via):", after any comments.
	notationHeader = regexp.MustCompile(`^(\s*#.*\n)*\s*\pL[\pL\d_]*\s*\(\s*(\pL[^()\n]*)?\)\s*[:：]`)
	// crashReport matches what Python and Node print at a crash. It quotes lines of the program, but is output.
	crashReport = regexp.MustCompile(`(?m)^(Traceback \(most recent call last\):|Node\.js v\d|terminate called )`)
)

// languageOfText returns "" for a text that is no program.
func languageOfText(text string) language {
	text = text[:min(len(text), HeadSize)]
	if isOutputOfCrash(text) {
		return ""
	}
	for _, h := range hallmarks {
		if h.pattern.MatchString(text) {
			return h.language
		}
	}
	if notationHeader.MatchString(text) {
		return ourNotation
	}
	return ""
}

// isOutputOfCrash reports whether a text has a crash report, and is not a notebook or a program that holds one.
func isOutputOfCrash(text string) bool {
	definesFunction := strings.HasPrefix(text, "def ") || strings.Contains(text, "\ndef ")
	return crashReport.MatchString(text) && !notebookStart.MatchString(text) && !definesFunction
}

// HeadSize is how much of a file's beginning tells whether it is a program.
const HeadSize = 2 * MostBytes

// Two of the names that LanguageOf returns.
const (
	OurNotation = "hanoi"
	Notebook    = "Jupyter"
)

// LanguageOf names the language of a file, such as "C++", by its name or else by its beginning.
// It returns "" for a file that is no program, and "?" for a language that has no name here.
func LanguageOf(name string, head []byte) string {
	if named := languageOfName(name); named != "" {
		return string(named)
	}
	return string(languageOfText(decode(head)))
}

// Holds reports whether a file holds a program.
func Holds(name string, head []byte) bool { return LanguageOf(name, head) != "" }

// decode returns a file as UTF-8, with a plain newline between its lines.
func decode(text []byte) string { return strings.Join(notation.Split(text), "\n") }
