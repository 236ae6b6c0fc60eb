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
	for _, file := range program.Data {
		if err := writeFile(root, file.Name, file.Text); err != nil {
			return err
		}
	}
	if err := s.writeSources(root, program); err != nil {
		return err
	}
	return s.writeSupport(root)
}

func writeFile(root *os.Root, name, text string) error {
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	return root.WriteFile(name, []byte(text), 0o666)
}

// writeSources writes the pupil's code. An imported file keeps its name, by which the others find it.
func (s *scratch) writeSources(root *os.Root, program Program) error {
	for i, file := range program.Sources() {
		name := file.Name
		isEntry := i == 0
		isImported := i > len(program.Compiled)
		if !isImported {
			name = s.nameFor(file, isEntry)
			s.addSource(name)
		}
		s.copies = append(s.copies, copied{File: file, savedAs: name})
		if err := writeFile(root, name, file.Text); err != nil {
			return err
		}
	}
	s.entry = s.sources[0]
	return nil
}

// writeSupport writes our own files that go with the language.
func (s *scratch) writeSupport(root *os.Root) error {
	for _, name := range s.support {
		text, err := supportFiles.ReadFile("support/" + name + ".txt")
		if err != nil {
			return err
		}
		if path.Ext(name) == ".go" { // it must be in the main package's folder
			name = path.Join(path.Dir(s.entry), name)
		}
		isCode := path.Ext(name) != ".json" && !IsHeader(name)
		if s.isCompiled() && isCode {
			s.addSource(name)
		}
		if err := writeFile(root, name, string(text)); err != nil {
			return err
		}
	}
	return nil
}

// addSource names a file to the toolchain, in a way that is never taken for an option.
func (s *scratch) addSource(name string) { s.sources = append(s.sources, "./"+name) }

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
