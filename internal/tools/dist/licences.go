package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// licences returns the legal texts of Go and of all else that is linked for a target.
func licences(t target, goroot string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	packages, err := output(t.env(), "go", "list", "-deps", "-f", format, mainPackage)
	if err != nil {
		return nil, err
	}
	fonts, err := output(nil, "go", "list", "-f", "{{.Dir}}", "hanoi/internal/gui/scene")
	if err != nil {
		return nil, err
	}
	found := legalFiles{
		"Noto Sans CJK": filepath.Join(fonts, "fonts", "LICENSE"),
		"The Go fonts":  filepath.Join(fonts, "fonts", "LICENSE-Go"),
	}
	if err := found.add("Go", goroot, goroot); err != nil {
		return nil, err
	}
	for line := range strings.SplitSeq(packages, "\n") {
		if fields := strings.Split(line, "\t"); len(fields) == 3 {
			if err := found.add(fields[0], fields[1], fields[2]); err != nil {
				return nil, err
			}
		}
	}

	var all bytes.Buffer
	for _, heading := range slices.Sorted(maps.Keys(found)) {
		text, err := os.ReadFile(found[heading])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&all, "==== %s ====\n\n%s\n\n", heading, bytes.TrimSpace(text))
	}
	return all.Bytes(), nil
}

// legalFiles maps a heading to the path of its text.
type legalFiles map[string]string

// add looks in a package's folder, and in each above it up to its module's root.
func (found legalFiles) add(module, root, dir string) error {
	legalName := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_]\w+)?(\.md|\.txt)?$`)
	licensed := false
	for ; len(dir) >= len(root); dir = filepath.Dir(dir) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if match := legalName.FindStringSubmatch(entry.Name()); match != nil && !entry.IsDir() {
				path := filepath.Join(dir, entry.Name())
				found[module+": "+filepath.ToSlash(path[len(root)+1:])] = path
				licensed = licensed || !slices.Contains([]string{"notice", "patents"}, strings.ToLower(match[1]))
			}
		}
	}
	if !licensed {
		return fmt.Errorf("%s has no licence file in %s", module, root)
	}
	return nil
}
