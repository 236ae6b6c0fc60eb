package runner

import (
	"embed"
	"os"
	"path"
	"regexp"
	"slices"
)

// Our own files end in .txt, so that Go's tools leave them alone.
//
//go:embed support
var supportFiles embed.FS

// scratch is the folder in which a program is built and run.
type scratch struct {
	job
	copies []copied
}

// copied is a pupil's source, and the name that it has in the scratch folder.
type copied struct {
	File
	savedAs string
}

// fill writes a program's files, and ours. No name can lead out of the folder, since os.Root refuses that.
func (s *scratch) fill(program Program) error {
	root, err := os.OpenRoot(s.folder)
	if err != nil {
		return err
	}
	defer root.Close()
	write := func(name, text string) error {
		if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
			return err
		}
		return root.WriteFile(name, []byte(text), 0o666)
	}

	for _, file := range program.Data {
		if err := write(file.Name, file.Text); err != nil {
			return err
		}
	}
	for i, file := range program.Sources() {
		name := file.Name
		if i <= len(program.Compiled) {
			name = s.nameFor(file, i == 0)
			s.sources = append(s.sources, "./"+name) // never taken for an option
		}
		s.copies = append(s.copies, copied{file, name})
		if err := write(name, file.Text); err != nil {
			return err
		}
	}
	s.entry = s.sources[0]

	for _, name := range s.support {
		text, err := supportFiles.ReadFile("support/" + name + ".txt")
		if err != nil {
			return err
		}
		if path.Ext(name) == ".go" { // it must be in the main package's folder
			name = path.Join(path.Dir(s.entry), name)
		}
		if s.build != nil && path.Ext(name) != ".json" && !IsHeader(name) {
			s.sources = append(s.sources, "./"+name)
		}
		if err := write(name, string(text)); err != nil {
			return err
		}
	}
	return nil
}

var plainName = regexp.MustCompile(`^[A-Za-z\d][\w.-]*$`)

// nameFor returns a name that the toolchain accepts. A learning platform renames files, and a pupil may hand in a program as .txt.
func (s *scratch) nameFor(file File, isEntry bool) string {
	folder, name := path.Split(file.Name)
	if s.mustBeCalled != nil {
		if found := s.mustBeCalled.FindStringSubmatch(withoutComments(file.Text)); found != nil {
			return folder + found[1] + s.extensions[0]
		}
	}
	if slices.Contains(s.extensions, path.Ext(name)) && (plainName.MatchString(name) || !isEntry) {
		return file.Name
	}
	if isEntry {
		return folder + "handed_in" + s.extensions[0]
	}
	return folder + stem(name) + s.extensions[0]
}
