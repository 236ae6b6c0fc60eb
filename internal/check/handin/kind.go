package handin

import (
	"path"
	"regexp"
	"strings"

	"hanoi/internal/check/runner"
	"hanoi/internal/check/source"
)

// Kind is what a file holds.
type Kind uint8

// The kinds of work.
const (
	List          Kind = iota // of moves, or anything else that is no program
	Source                    // in a language that can be run
	Procedure                 // in our notation
	OtherLanguage             // which can be neither run nor read
	Document                  // a web page or Markdown, with code in it

	header // of C or C++
	noWork // a README, a project's settings, or an earlier report
)

// isCode reports whether a file of this kind can be part of a program that is run.
func (k Kind) isCode() bool { return k == Source || k == header }

// standsAlone reports whether a file of this kind is a work by itself.
func (k Kind) standsAlone() bool { return !k.isCode() && k != noWork }

// notWork matches the names of a README, a licence and a project's settings.
var notWork = regexp.MustCompile(`(?i)^(read[ _-]?me|licen[cs]e|changelog|lies ?mich|l[eé]eme|lisez-?moi)([ ._-].*)?$|` +
	`^(makefile|cmakelists\.txt|requirements\.txt|package(-lock)?\.json|go\.(mod|sum)|` +
	`gemfile(\.lock)?|a\.out|assemblyinfo\.cs|module-info\.java)$|` +
	`\.(csproj|sln|iml|xml|toml|ya?ml|gradle|config|cbp|dev|layout|ctxt|bluej|vcxproj|filters)$`)

// classify reads a file's beginning, and fills in its kind.
func (f Finder) classify(one file) file {
	if one.err != nil {
		return one
	}
	var head []byte
	head, one.err = readHead(one, source.HeadSize)
	name := path.Base(one.name)
	one.language = source.LanguageOf(name, head)
	switch {
	case notWork.MatchString(name), f.IsReport(head):
		one.kind = noWork
	case runner.IsHeader(name):
		one.kind = header
	case one.language == "":
		one.kind = List
	case IsDocument(name):
		one.kind = Document
	case runner.Named(one.language) != nil:
		one.kind = Source
	case one.language == source.OurNotation:
		one.kind = Procedure
	default:
		one.kind = OtherLanguage
	}
	return one
}

// IsDocument reports whether a file's name is that of a web page, or of a word processor's file.
func IsDocument(name string) bool {
	return among(strings.ToLower(path.Ext(name)), ".html .htm .md .rtf .tex .pdf .doc .docx .odt")
}

func mayBeHelper(name string) bool {
	return runner.IsHeader(name) || runner.Named(source.LanguageOf(name, nil)) != nil
}

// isData reports whether a program may want to read a file, or its toolchain may.
func isData(f file) bool {
	name := strings.ToLower(path.Base(f.name))
	return among(name, "go.mod package.json") || f.kind == List && among(path.Ext(name), ".txt .csv .json .dat .in")
}
