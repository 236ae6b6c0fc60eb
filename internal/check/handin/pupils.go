package handin

import (
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// class returns the pupils of a folder or a zip.
func (f Finder) class(root string) []Pupil {
	t := tree{report: f.Report}
	var err error
	if info, _ := os.Stat(root); info != nil && info.IsDir() {
		err = t.addFolder(root)
	} else {
		archive := namedFile(root)
		archive.name = ""
		err = t.addZip(archive, 1)
	}
	if err != nil {
		return []Pupil{{Path: root, Err: err}}
	}
	for i, one := range t.files {
		if !one.isFolder {
			t.files[i] = f.classify(one)
		}
	}

	folders, loose := byPupil(unwrapped(t.files))
	pupils := loosePupils(loose, nil)
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		if !isFeedback(folders[name]) {
			pupils = append(pupils, folders[name].pupil())
		}
	}
	if len(pupils) == 0 {
		return []Pupil{(&folder{path: root, files: loose}).pupil()}
	}
	slices.SortStableFunc(pupils, func(a, b Pupil) int { return strings.Compare(a.Path, b.Path) })
	return pupils
}

// unwrapped leaves out a folder that holds the whole class, as zipping a folder makes one.
func unwrapped(files []file) []file {
	folders, loose := byPupil(files)
	if len(folders) != 1 || slices.ContainsFunc(loose, func(f file) bool { return f.kind != noWork }) {
		return files
	}
	inner := slices.Collect(maps.Values(folders))[0]
	innerFolders, _ := byPupil(inner.files)
	isAProject := innerFolders["src"] != nil
	isOneWork := len(innerFolders) == 0 && len(inner.pupil().Works) < 2
	if isAProject || isOneWork {
		return files // it is one pupil's
	}
	return unwrapped(inner.files)
}

// platformNames match how Moodle, Canvas and Blackboard name what they hand over. The groups are the pupil and the file's own name.
var platformNames = []*regexp.Regexp{
	regexp.MustCompile(`^(.+_\d+)_assignsubmission_[a-z]+_?(.*)$`),
	regexp.MustCompile(`^([^_]+(?:_LATE|_late)?_\d{3,})_\d{3,}_(.+)$`),
	regexp.MustCompile(`^(.+)_attempt_[\d-]+(?:_(.+)|\.txt)$`),
}

// byPupil returns the files of each pupil who has a folder, with their names from there on, and the files that lie loose.
func byPupil(files []file) (folders map[string]*folder, loose []file) {
	folders = map[string]*folder{}
	for _, f := range files {
		pupil, ownName, isOwned := f.owner()
		if !isOwned {
			loose = append(loose, f)
			continue
		}
		if folders[pupil] == nil {
			folders[pupil] = &folder{path: f.pathBeforeName() + pupil}
		}
		isPupilsFolder := ownName == "" && f.err == nil
		if !isPupilsFolder {
			f.name = ownName
			folders[pupil].files = append(folders[pupil].files, f)
		}
	}
	return folders, loose
}

// owner returns the pupil whom a file's folder or a platform's name gives it to, and the rest of its name.
func (f file) owner() (pupil, ownName string, isOwned bool) {
	top, rest, isInside := strings.Cut(f.name, "/")
	for _, pattern := range platformNames {
		if found := pattern.FindStringSubmatch(top); found != nil {
			return found[1], path.Join(found[2], rest), true
		}
	}
	return top, rest, isInside || f.isFolder
}

// pathBeforeName returns the "class/" of a file with the path class/ann/h.py and the name ann/h.py.
func (f file) pathBeforeName() string {
	top, _, _ := strings.Cut(f.name, "/")
	belowTop := len(f.name) - len(top)
	throughTop := f.path[:max(len(f.path)-belowTop, 0)]
	return throughTop[:max(strings.LastIndex(throughTop, top), 0)]
}

// isFeedback reports whether a folder holds only earlier reports.
func isFeedback(f *folder) bool {
	isNoPage := func(one file) bool { return one.kind != noWork || path.Ext(one.name) != ".html" }
	return len(f.files) > 0 && !slices.ContainsFunc(f.files, isNoPage)
}
