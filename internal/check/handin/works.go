package handin

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/check/runner"
	"hanoi/internal/check/source"
)

// folder is one pupil's files.
type folder struct {
	path  string
	files []file
}

// pupil picks the works from a folder. Programs come first: the output that lies beside one is no evidence.
func (f *folder) pupil() Pupil {
	files := slices.DeleteFunc(slices.Clone(f.files), func(one file) bool { return one.isFolder })
	code := readCode(files)
	pupil := Pupil{Path: f.path}
	programs := runner.Programs(withoutTests(code.files), nil, true)
	if slices.ContainsFunc(programs, runner.Program.HasMain) {
		programs = slices.DeleteFunc(programs, func(p runner.Program) bool { return !p.HasMain() })
	}
	for _, program := range programs {
		program.Data = readData(files)
		pupil.Works = append(pupil.Works, code.work(program))
	}
	pupil.Works = append(pupil.Works, worksOfKind(files, Procedure)...)

	// A file that cannot be read may be the answer, unless there is a program beside it.
	if i := slices.IndexFunc(files, func(one file) bool { return one.err != nil }); i >= 0 && pupil.Works == nil {
		return Pupil{Path: files[i].path, Err: files[i].err}
	}
	for _, kind := range []Kind{OtherLanguage, Document, List} {
		if pupil.Works == nil {
			pupil.Works = worksOfKind(files, kind)
		}
	}
	if pupil.Works == nil {
		for _, one := range files {
			pupil.Other = append(pupil.Other, one.name)
		}
	}
	return pupil
}

// loosePupils takes each program, and each other file with work in it, for a pupil's. They keep their order.
func loosePupils(files, helpers []file) []Pupil {
	code := readCode(files)
	helping := readCode(helpers)
	maps.Copy(code.origins, helping.origins)
	programs := map[string]runner.Program{}
	for _, program := range runner.Programs(code.files, helping.files, false) {
		programs[program.Entry.Name] = program
	}
	var pupils []Pupil
	for _, f := range files {
		program, beginsOne := programs[f.name]
		switch {
		case f.err != nil:
			pupils = append(pupils, Pupil{Path: f.path, Err: f.err})
		case beginsOne:
			pupils = append(pupils, Pupil{Path: f.path, Works: []Work{code.work(program)}})
		case f.kind == header && len(files) == 1:
			pupils = append(pupils, Pupil{Path: f.path, Other: []string{f.name}})
		case f.kind.standsAlone():
			pupils = append(pupils, Pupil{Path: f.path, Works: worksOfKind([]file{f}, f.kind)})
		}
	}
	return pupils
}

func worksOfKind(files []file, kind Kind) (works []Work) {
	for _, f := range files {
		if f.kind == kind && f.err == nil {
			works = append(works, Work{Kind: kind, Path: f.path, Open: f.open})
		}
	}
	return works
}

// code is the sources and headers among some files.
type code struct {
	files   []runner.File
	origins map[string]file // by name
}

// readCode reads the sources and headers. Where it cannot, it sets the file's error.
func readCode(files []file) code {
	c := code{origins: map[string]file{}}
	for i, f := range files {
		if f.err != nil || !f.kind.isCode() {
			continue
		}
		read := runner.File{Name: f.name}
		if f.kind == Source {
			read.Language = runner.Named(f.language)
		}
		read.Text, files[i].err = readSource(f)
		if files[i].err == nil {
			c.files = append(c.files, read)
			c.origins[f.name] = f
		}
	}
	return c
}

func readSource(f file) (string, error) {
	if f.language == source.Notebook {
		text, err := readHead(f, source.MostNotebookBytes+1)
		if err != nil {
			return "", err
		}
		return source.NotebookCode(text)
	}
	text, err := readAll(f, MostSourceBytes)
	if err != nil {
		return "", err
	}
	decoded, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(text))
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decoded), err
}

func (c code) work(program runner.Program) Work {
	entry := c.origins[program.Entry.Name]
	w := Work{Kind: Source, Path: entry.path, Open: entry.open, Program: program, Paths: map[string]string{}}
	for _, f := range program.Sources() {
		w.Paths[f.Name] = c.origins[f.Name].path
	}
	return w
}

func readData(files []file) (data []runner.File) {
	const mostFiles = 10
	for _, f := range files {
		if f.err != nil || !isData(f) || len(data) == mostFiles {
			continue
		}
		if text, err := readAll(f, MostSourceBytes); err == nil {
			data = append(data, runner.File{Name: f.name, Text: string(text)})
		}
	}
	return data
}

var (
	testName    = regexp.MustCompile(`(?i)test|spec`)
	testLibrary = regexp.MustCompile(`(?i)junit|unittest|pytest|"testing"|\bdescribe\b|nunit|xunit|minitest|gtest|def test_|\btest\(['"]`)
)

// withoutTests leaves out a pupil's unit tests, which use their program but do not begin it.
func withoutTests(files []runner.File) []runner.File {
	rest := slices.DeleteFunc(slices.Clone(files), func(f runner.File) bool {
		return testName.MatchString(f.Name) && testLibrary.MatchString(f.Text)
	})
	if len(rest) == 0 {
		return files
	}
	return rest
}

func mentionsHanoi(f runner.File) bool {
	return strings.Contains(strings.ToLower(f.Name+f.Text), "hanoi")
}

// MentionsHanoi reports whether a source has the puzzle's name in it, and so is not some other exercise.
func (w Work) MentionsHanoi() bool {
	return slices.ContainsFunc(w.Program.Sources(), mentionsHanoi)
}
