// Package source reads a pupil's recursive function without running it, from Python, Java, C, C++, JavaScript or Go.
//
// A file is scanned (scan.go), its functions are found and parsed (function.go, statement.go, expression.go), and their
// variables are sorted into disks, pegs and the rest (kinds.go). The recursive function and its helpers are then translated
// into a procedure (lower.go). For each line that prints or records two pegs, the reader works out the text, and asks
// package wording which way it goes (text.go, move.go). Last, roles.go finds which parameter is the start and which the goal.
//
// One parser serves all six languages, so it takes much that a compiler would not. Each translated function is therefore
// vetted against short lists of what its own language allows (vet.go, lists.go). Whatever is not on them is refused,
// since a run can judge what the reader cannot. docs/manual/sources.md describes what is read.
package source

import (
	"io"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
)

// Read reads a program in the language that a file's name gives, or else in the one that its text is in.
// The error is an *Error, a *notation.Error or the reader's.
func Read(name string, r io.Reader) (*procedure.Program, error) {
	text, err := io.ReadAll(io.LimitReader(r, MostNotebookBytes+1))
	if err != nil {
		return nil, err
	}
	if named := languageOfName(name); named != "" {
		return readAs(named, text)
	}
	if program, err := notation.Parse(text); err == nil {
		return program, nil
	}
	guessed := languageOfText(decode(text[:min(len(text), HeadSize)]))
	program, err := readAs(guessed, text)
	if err != nil && guessed != notebook {
		for _, other := range []language{python, golang, cpp, java, javaScript, plainC} { // a comment or a string may have misled the guess
			if program, otherErr := readAs(other, text); otherErr == nil {
				return program, nil
			}
		}
	}
	return program, err
}

// ReadIn reads a text in a language that LanguageOf has named. For a notebook, the text is its NotebookCode.
func ReadIn(name, text string) (*procedure.Program, error) {
	if name == Notebook {
		return readAs(python, []byte(text))
	}
	return readAs(language(name), []byte(text))
}

func readAs(in language, text []byte) (*procedure.Program, error) {
	switch in {
	case "", ourNotation:
		return notation.Parse(text)
	case unnamed:
		return nil, &Error{Problem: OtherLanguage}
	case cSharp, ruby:
		return nil, &Error{Problem: OtherLanguage, Language: string(in)}
	case notebook:
		code, err := NotebookCode(text)
		if err != nil {
			return nil, err
		}
		return readAs(python, []byte(code))
	}
	return read(&file{language: in, vocabulary: knownWords{}, isVetted: true}, text)
}

// read takes the lines as they are listed, so that the listing cannot mean anything else.
func read(f *file, text []byte) (*procedure.Program, error) {
	if len(text) > MostBytes {
		return nil, &Error{Problem: FileTooLarge, Language: string(f.language)}
	}
	f.typed = notation.Split(text)
	for _, line := range f.typed {
		f.lines = append(f.lines, notation.Listed(line, 4))
	}
	listed := strings.Join(f.lines, "\n")
	if len(listed) > MostBytes {
		return nil, &Error{Problem: FileTooLarge, Language: string(f.language)}
	}

	var program *procedure.Program
	f.tokens, f.err = scan(f.language, listed)
	if f.isVetted {
		f.vetCharacters()
	}
	if f.err == nil {
		program = f.program()
	}
	if f.err != nil {
		f.err.Lines = f.lines
		f.err.Language = string(f.language)
		return nil, f.err
	}
	program.Lines = f.lines
	return program, nil
}
