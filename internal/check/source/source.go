// Package source reads a pupil's recursive function without running it, from Python, Java, C, C++, JavaScript or Go.
// It returns a procedure that the machine can run, or an Error. docs/manual/sources.md describes what is read.
//
// A file goes through these stages, which program.go drives:
//
//  1. It is cut into tokens (scan.go), among which its functions are found (file.go). The recursive one and those
//     that it calls are parsed (function.go, statement.go, expression.go).
//  2. Their variables are sorted into the number of disks, the pegs and the rest (kinds.go). The call that
//     starts the recursion gives the pegs their names (outer.go).
//  3. Each function is vetted against short lists of what its own language allows (vet.go, lists.go). One parser serves
//     all six languages, so it takes much that a compiler would not. Whatever is not on the lists is refused,
//     since a run can judge what the reader cannot.
//  4. Each is translated into a procedure (translate.go), without what cannot affect the moves. For a line that prints
//     or records two pegs, the reader works out the text (text.go), and asks package wording which way it goes (move.go).
//  5. The procedure is tried on small towers, to find which parameter is the start and which the goal (roles.go).
//     If it fails, and that may be due to a guess in the reading, it is refused (trial.go).
//
// Every stage keeps only its first problem and runs on to its end, so few functions here return an error.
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
	if err == nil || guessed == notebook {
		return program, err
	}
	for _, other := range readLanguages() { // a comment or a string may have misled the guess
		if program, otherErr := readAs(other, text); otherErr == nil {
			return program, nil
		}
	}
	return nil, err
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
	return read(&file{language: in, vocabulary: knownWords{}}, text)
}

// tabWidth is the number of columns between tab stops in a listing.
const tabWidth = 4

// read scans the lines as the window will list them, so that the listing cannot mean anything else.
func read(f *file, text []byte) (*procedure.Program, error) {
	if len(text) > MostBytes {
		return nil, &Error{Problem: FileTooLarge, Language: string(f.language)}
	}
	f.typedLines = notation.Split(text)
	for _, line := range f.typedLines {
		f.lines = append(f.lines, notation.Listed(line, tabWidth))
	}
	listed := strings.Join(f.lines, "\n")
	if len(listed) > MostBytes {
		return nil, &Error{Problem: FileTooLarge, Language: string(f.language)}
	}

	var program *procedure.Program
	f.tokens, f.err = scan(f.language, listed)
	if !f.isOldSave {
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
