// Package source reads a program from any file that can hold one. From Python,
// Java, C, C++, JavaScript and Go it takes the recursive function and its helpers,
// and refuses whatever could affect the moves and is not understood. Nothing is
// ever executed. docs/sources.md describes it.
package source

import (
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/notation"
	"hanoi/internal/procedure"
)

type language string

const (
	python     language = "Python"
	java       language = "Java"
	plainC     language = "C"
	cpp        language = "C++"
	javaScript language = "JavaScript"
	golang     language = "Go"
)

func (l language) isC() bool { return l == plainC || l == cpp }

// typesFirst reports whether a declaration is a type and then a name.
func (l language) typesFirst() bool { return l == java || l.isC() }

func languageOf(name string) language {
	return map[string]language{
		".py": python, ".java": java, ".c": plainC, ".cc": cpp, ".cpp": cpp, ".js": javaScript, ".go": golang,
	}[strings.ToLower(filepath.Ext(name))]
}

// inOtherLanguage knows the files that are refused by name. Read as a list, one could be judged by the output in its comments.
func inOtherLanguage(name string) bool {
	const endings = `.asm .bas .clj .cs .dart .ex .f90 .fs .hs .ipynb .jl .kt .lisp .lua .m .ml .pas .php .pl .r .rb .rkt .rs
		.sb2 .sb3 .scala .scm .sh .swift .ts .vb`
	return slices.Contains(strings.Fields(endings), strings.ToLower(filepath.Ext(name)))
}

// IsProgram reports whether a file's name says that it holds a program.
func IsProgram(name string) bool {
	return notation.IsProgram(name) || languageOf(name) != "" || inOtherLanguage(name)
}

var (
	notationHeader = regexp.MustCompile(`^(\s*#.*\n)*\s*\pL[\pL\d_]*\s*\(\s*(\pL[^()\n]*)?\)\s*[:：]`)
	// hallmarks has what no list of moves holds, with the most telling first.
	hallmarks = []struct {
		language
		*regexp.Regexp
	}{
		{python, regexp.MustCompile(`(?m)^\s*def\s+[\pL_][\pL\d_]*\s*\(`)},
		{golang, regexp.MustCompile(`(?m)^\s*func\s[^{;]*\(.*\{`)},
		{cpp, regexp.MustCompile(`\bcout\s*<<|\bstd::|using namespace\b`)},
		{java, regexp.MustCompile(`\bSystem\.out\.|(?m)^\s*(public|private) [^(\n]*\(`)},
		{javaScript, regexp.MustCompile(`\bconsole\.log\(|\bfunction\b[\s\pL\d_]*\([^()]*\)\s*\{|\)\s*=>\s*\{`)},
		{plainC, regexp.MustCompile(`(?m)^\s*#\s*include\b|\b(void|int|long)\s+[\pL\d_]+\s*\([^()]*\)\s*\{`)},
	}
)

// LooksLikeProgram reports whether a text with no name is a program, and not a list of moves.
func LooksLikeProgram(text string) bool {
	text = text[:min(len(text), 2*MostBytes)]
	return guess(text) != "" || notationHeader.MatchString(text)
}

// HeadSize is how much of a file's beginning Holds needs.
const HeadSize = 2 * MostBytes

// Holds reports whether a file holds a program, by its name or else by its beginning.
func Holds(name string, head []byte) bool {
	return IsProgram(name) || LooksLikeProgram(strings.Join(notation.Split(head), "\n"))
}

// ReadFormat2 reads the text in a saved game of format 2, which holds no procedure beside it.
// It gives the moves that the game was played with, even where Read refuses the text.
func ReadFormat2(text string) (*procedure.Program, error) {
	return Read("", strings.NewReader(text))
}

func guess(text string) language {
	for _, hallmark := range hallmarks {
		if hallmark.MatchString(text) {
			return hallmark.language
		}
	}
	return ""
}

// Read reads a program in the language that a file's name gives, or else in the one
// that its text is in. Its Lines, joined, read back as the same program with no
// name. The error is an *Error, a *notation.Error or the reader's.
func Read(name string, r io.Reader) (*procedure.Program, error) {
	if inOtherLanguage(name) {
		return nil, &Error{Problem: OtherLanguage}
	}
	text, err := io.ReadAll(io.LimitReader(r, MostBytes+1))
	if err != nil {
		return nil, err
	}
	if named := languageOf(name); named != "" {
		return read(named, text)
	}
	program, err := notation.Parse(text)
	if err == nil || notation.IsProgram(name) {
		return program, err
	}
	guessed := guess(strings.Join(notation.Split(text), "\n"))
	if guessed != "" {
		program, err = read(guessed, text)
	}
	for _, other := range hallmarks { // a comment or a string may have misled the guess
		if err != nil && other.language != guessed {
			if program, otherErr := read(other.language, text); otherErr == nil {
				return program, nil
			}
		}
	}
	return program, err
}

// read takes the lines as they are listed, so that the listing cannot mean anything else.
func read(in language, text []byte) (*procedure.Program, error) {
	typed := notation.Split(text)
	lines := slices.Clone(typed)
	for i, line := range lines {
		lines[i] = notation.Listed(line, 4)
	}
	listed := strings.Join(lines, "\n")
	if max(len(text), len(listed)) > MostBytes {
		return nil, &Error{Problem: FileTooLarge}
	}
	f := &file{language: in, lines: lines, typed: typed}
	var program *procedure.Program
	if f.tokens, f.err = scan(in, listed); f.err == nil {
		program = f.program()
	}
	if f.err != nil {
		f.err.Lines = lines
		return nil, f.err
	}
	program.Lines = lines
	return program, nil
}
