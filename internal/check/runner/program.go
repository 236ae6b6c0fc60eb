package runner

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// File is a text that a pupil has handed in.
type File struct {
	Name     string    // with slashes, and relative to the folder that holds the pupil's files
	Text     string    // UTF-8
	Language *Language // nil for a header, or for data
}

// Program is the files that are run together.
type Program struct {
	Entry    File   // where it begins
	Compiled []File // with the entry
	Imported []File // by the entry or by each other
	Data     []File // what it may read
}

// Sources returns the entry, and then the rest of the program's code.
func (p Program) Sources() []File {
	return slices.Concat([]File{p.Entry}, p.Compiled, p.Imported)
}

// IsHeader reports whether a file's name is that of a header of C or C++.
func IsHeader(name string) bool {
	return slices.Contains([]string{".h", ".hh", ".hpp", ".hxx"}, strings.ToLower(path.Ext(name)))
}

// Programs sorts source files and headers into programs. A file that serves another begins none, and nor does any of the helpers.
// Unless they are all one pupil's, a file serves another only if their names show it.
func Programs(files, helpers []File, onePupil bool) []Program {
	l := linker{onePupil: onePupil}
	for _, file := range slices.Concat(files, helpers) {
		l.units = append(l.units, newUnit(file))
	}
	var all []Program
	for _, u := range l.units[:len(files)] {
		if u.Language != nil {
			all = append(all, l.programFrom(u))
		}
	}
	whole := slices.Clone(all)
	for _, p := range all {
		if len(p.Sources()) > 1 {
			whole = slices.DeleteFunc(whole, p.includes)
		}
	}
	return whole
}

// includes reports whether another program is only a part of this one. Of two that use each other, the one with a main stays.
func (p Program) includes(other Program) bool {
	if p.Entry.Name == other.Entry.Name || !p.has(other.Entry) {
		return false
	}
	if p.HasMain() != other.HasMain() {
		return p.HasMain()
	}
	return !other.has(p.Entry) || p.Entry.Name < other.Entry.Name
}

func (p Program) has(file File) bool {
	return slices.ContainsFunc(p.Sources(), func(own File) bool { return own.Name == file.Name })
}

// HasMain reports whether the entry has what its language needs to begin a program.
func (p Program) HasMain() bool {
	entry := p.Entry.Language.entry
	return entry == nil || entry.MatchString(withoutComments(p.Entry.Text))
}

// unit is a file with the names that it uses and gives.
type unit struct {
	File
	hasMain  bool
	mentions map[string]bool
	imports  map[string]bool // the words and the files' names in its lines that import
	declares []string
}

var (
	comment    = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)
	identifier = regexp.MustCompile(`[\pL\d_]+`)
	moduleName = regexp.MustCompile(`[\pL\d_-]+`)
	fileName   = regexp.MustCompile(`[\pL\d_-]+\.[\pL+]+`)
)

func withoutComments(text string) string { return comment.ReplaceAllString(text, " ") }

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func newUnit(file File) *unit {
	u := &unit{File: file, mentions: map[string]bool{}, imports: map[string]bool{}}
	language := cmp.Or(file.Language, Named("C")) // for a header
	code := file.Text
	if language.isCompiled() {
		code = withoutComments(code)
	}
	for _, word := range identifier.FindAllString(code, -1) {
		u.mentions[word] = true
	}
	if language.imports != nil {
		lines := strings.Join(language.imports.FindAllString(code, -1), "\n")
		for _, name := range slices.Concat(moduleName.FindAllString(lines, -1), fileName.FindAllString(lines, -1)) {
			u.imports[name] = true
		}
	}
	if file.Language == nil || !language.isCompiled() {
		return u
	}
	u.hasMain = language.entry.MatchString(code)
	for _, found := range language.declares.FindAllStringSubmatch(code, -1) {
		name := found[1]
		if !slices.Contains(strings.Fields("main if for while switch catch"), name) { // "if (…) {" looks like a function
			u.declares = append(u.declares, name)
		}
	}
	return u
}

// linker finds the files that a program needs.
type linker struct {
	units    []*unit
	onePupil bool
}

func (l linker) programFrom(entry *unit) Program {
	program := Program{Entry: entry.File}
	members := []*unit{entry}
	for next := 0; next < len(members); next++ {
		user := members[next]
		for _, other := range l.units {
			if imports(entry.Language, user, other) && !slices.Contains(members, other) {
				members = append(members, other)
				program.Imported = append(program.Imported, other.File)
			}
		}
		for _, other := range l.units {
			if l.needs(members, user, other) && !slices.Contains(members, other) {
				members = append(members, other)
				program.Compiled = append(program.Compiled, other.File)
			}
		}
	}
	return program
}

// imports reports whether a file names another in a line that imports.
func imports(in *Language, user, other *unit) bool {
	if in.isCompiled() { // C and C++ give the whole name
		return user.imports[path.Base(other.Name)]
	}
	sharesToolchain := other.Language != nil && other.Language.install == in.install // a notebook may import Python
	if !sharesToolchain || other.Language == Named("Jupyter") {
		return false
	}
	name := stem(other.Name)
	if name == "__init__" || name == "index" { // it is imported by its folder's name
		name = path.Base(path.Dir(other.Name))
	}
	return user.imports[name]
}

// needs reports whether a file uses something that another declares, and that the program does not yet have.
func (l linker) needs(members []*unit, user, other *unit) bool {
	entry := members[0]
	allowsSeveralMains := entry.Language.mustBeCalled != nil // only Java does
	if other.Language != entry.Language || other.hasMain && !allowsSeveralMains {
		return false
	}
	isMainsHelper := !other.hasMain && slices.Contains([]string{"main", "program"}, strings.ToLower(stem(entry.Name)))
	namesShowIt := user.mentions[stem(other.Name)] || isMainsHelper
	if !l.onePupil && !namesShowIt {
		return false
	}
	return slices.ContainsFunc(other.declares, func(name string) bool {
		declared := slices.ContainsFunc(members, func(member *unit) bool { return slices.Contains(member.declares, name) })
		return user.mentions[name] && !declared
	})
}
