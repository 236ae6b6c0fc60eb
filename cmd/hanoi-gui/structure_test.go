package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// sources parses every Go file under a folder of the module, whatever its build tags.
func sources(t *testing.T, folder string) map[string]*ast.File {
	files := map[string]*ast.File{}
	err := filepath.WalkDir(filepath.Join("../..", folder), func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".go") {
			files[strings.TrimPrefix(filepath.ToSlash(path), "../../")], err = parser.ParseFile(token.NewFileSet(), path, nil, 0)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("%d files in %s: %v", len(files), folder, err)
	}
	return files
}

func TestOnlyTheWindowImportsEbitengine(t *testing.T) {
	for path, file := range sources(t, ".") {
		for _, imported := range file.Imports {
			if strings.Contains(imported.Path.Value, "hajimehoshi/ebiten") && !strings.HasPrefix(path, "internal/window/") {
				t.Errorf("%s imports %s", path, imported.Path.Value)
			}
		}
	}
}

// layers is the table of docs/architecture.md. A package may import only from
// later rows, so a view reaches neither the stage nor another view.
func layers() [][]string {
	return [][]string{
		{"cmd/hanoi-gui", "tools/*", "release"}, {"class"}, {"check"}, {"handin"}, {"runner"}, {"sandbox"}, {"window"}, {"film"}, {"stage", "paper"}, {"views/*"}, {"views"},
		{"intake", "keeper"}, {"say"}, {"course"}, {"workshop"}, {"play", "store", "link"},
		{"game", "movelist", "worksheet"}, {"movelist/*", "source"}, {"judge"},
		{"listing", "source/*"}, {"notation", "stackmachine"}, {"procedure", "sprite"}, {"puzzle", "toolchain", "wording"},
		{"ui"}, {"scene", "sound"}, {"assets"},
	}
}

func TestImportsPointDown(t *testing.T) {
	row := func(folder string) int {
		name := strings.TrimPrefix(folder, "internal/")
		found := slices.IndexFunc(layers(), func(row []string) bool {
			return slices.Contains(row, name) || slices.Contains(row, path.Dir(name)+"/*")
		})
		if found < 0 {
			t.Fatalf("%s has no place among the layers", folder)
		}
		return found
	}
	for file, parsed := range sources(t, ".") {
		if strings.HasSuffix(file, "_test.go") || strings.Contains(file, "testdata") {
			continue
		}
		for _, imported := range parsed.Imports {
			folder, ours := strings.CutPrefix(strings.Trim(imported.Path.Value, `"`), "hanoi/")
			if !ours {
				continue
			}
			drawn := folder == "internal/ui" || folder == "internal/scene"
			if from := row(path.Dir(file)); row(folder) <= from || drawn && from > row("views") && from < row("ui") {
				t.Errorf("%s imports %s", file, folder)
			}
		}
	}
}
