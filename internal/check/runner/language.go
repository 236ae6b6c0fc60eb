package runner

import (
	"context"
	"regexp"
	"slices"
)

// Language is a row of the table in languages.go: how to build and run its programs, and how to read its toolchain's messages.
type Language struct {
	Name       string
	extensions []string // the first is the usual one

	// Finding the toolchain.
	tools      []string // the names that its main program may have
	install    string   // the Debian package, or the name to look for
	askForPath []string // the arguments with which the tool prints its real path, past a version manager's stand-in
	// ownsHome says that the folder above the tool's holds nothing but the toolchain, so the sandbox may see all of it.
	ownsHome bool
	// prepare runs outside the sandbox, once, and never sees a pupil's file. It returns a folder for the compiler to read.
	prepare func(context.Context, toolchain) (cache string, err error)

	// Telling which files belong together. Each pattern's groups are names.
	entry        *regexp.Regexp // what a file has if the program begins there; nil if any file may
	declares     *regexp.Regexp // what a file gives to those that it is compiled with
	imports      *regexp.Regexp // the lines that name other files
	mustBeCalled *regexp.Regexp // the name that the toolchain demands of a file

	// Building and running.
	support []string // our own files that go with the program, from the folder support
	env     []string
	build   func(job) []string // nil for an interpreter
	run     func(job) []string
	sample  string // a program that prints "ready"

	// Reading what went wrong.
	message       *regexp.Regexp // ends with the line that says what the error is
	innermostLast bool           // a trace lists the innermost call last
	overflow      *regexp.Regexp // the stack has overflowed
	lacks         *regexp.Regexp // this computer lacks something that the pupil's may have
	excuses       []excuse
}

func (l *Language) isCompiled() bool { return l.build != nil }

// excuse tells of a compiler's error that the pupil's own computer may not give, as it has a later compiler or another library.
// All of its patterns must match, except those that are nil.
type excuse struct {
	inProgram *regexp.Regexp // anywhere in the code
	onLine    *regexp.Regexp // the line that the error names
	message   *regexp.Regexp
}

func (e excuse) covers(code string, m *Message) bool {
	matches := func(pattern *regexp.Regexp, text string) bool { return pattern == nil || pattern.MatchString(text) }
	return matches(e.inProgram, code) && matches(e.onLine, m.Code()) && matches(e.message, m.Text)
}

// Named returns the language that has a name, such as "C++", or nil if it cannot be run.
func Named(name string) *Language {
	for _, language := range languages {
		if language.Name == name {
			return language
		}
	}
	return nil
}

// job is a program in its scratch folder. Its paths are relative to that folder.
type job struct {
	toolchain
	folder  string
	entry   string
	sources []string // what the compiler is given: the entry first, and our support files last
}

// command puts a command line together from words and lists of words.
func command(first string, rest ...[]string) []string {
	return append([]string{first}, slices.Concat(rest...)...)
}
