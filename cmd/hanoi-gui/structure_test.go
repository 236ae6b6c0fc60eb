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

// imports calls visit with each folder of the module and each package that it imports, tests aside.
func imports(t *testing.T, visit func(from, imported string)) {
	for file, parsed := range sources(t, ".") {
		if strings.HasSuffix(file, "_test.go") || strings.Contains(file, "testdata") {
			continue
		}
		for _, imported := range parsed.Imports {
			visit(path.Dir(file), strings.TrimPrefix(strings.Trim(imported.Path.Value, `"`), "hanoi/"))
		}
	}
}

func TestOnlyTheWindowAndTheExampleImportEbitengine(t *testing.T) {
	imports(t, func(from, imported string) {
		if strings.Contains(imported, "hajimehoshi/ebiten") && from != "internal/gui/window" && from != "examples/minimal" {
			t.Errorf("%s imports %s", from, imported)
		}
	})
}

// The order is that of the table in docs/architecture.md.
func TestImportsPointDown(t *testing.T) {
	layers := strings.Fields(`cmd examples internal/tools internal/gui internal/learn internal/game internal/check
		internal/procedure/listing stackmachine internal/procedure sprite internal/puzzle internal/i18n internal/files assets`)
	layerOf := func(folder string) int {
		return slices.IndexFunc(layers, func(layer string) bool { return strings.HasPrefix(folder+"/", layer+"/") })
	}
	imports(t, func(from, imported string) {
		switch {
		case layerOf(from) < 0:
			t.Errorf("%s has no place among the layers", from)
		case layerOf(imported) >= 0 && layerOf(imported) < layerOf(from):
			t.Errorf("%s imports %s, which is above it", from, imported)
		case from == "examples/minimal" && strings.HasPrefix(imported, "internal/"):
			t.Errorf("the example imports %s, which is not public", imported)
		}
	})
}

func TestNoViewImportsAnotherOrTheStage(t *testing.T) {
	const views = "internal/gui/views"
	imports(t, func(from, imported string) {
		isAbove := path.Dir(imported) == views || imported == "internal/gui/stage" || strings.HasPrefix(imported, "internal/gui/screens")
		if strings.HasPrefix(from, views) && isAbove {
			t.Errorf("%s imports %s", from, imported)
		}
	})
}

func TestNoScreenImportsAnotherOrTheStage(t *testing.T) {
	const screens = "internal/gui/screens"
	imports(t, func(from, imported string) {
		isPart := imported == screens+"/cards" || imported == screens+"/freeplay"
		isAbove := path.Dir(imported) == screens && !isPart || imported == "internal/gui/stage"
		if strings.HasPrefix(from, screens) && isAbove {
			t.Errorf("%s imports %s", from, imported)
		}
	})
}

func TestNoStatementHidesInTheHeadOfAnIf(t *testing.T) {
	for path, file := range sources(t, ".") {
		for node := range ast.Preorder(file) {
			var first ast.Stmt
			switch n := node.(type) {
			case *ast.IfStmt:
				first = n.Init
			case *ast.SwitchStmt:
				first = n.Init
			}
			if assignment, ok := first.(*ast.AssignStmt); first != nil && (!ok || assignment.Tok != token.DEFINE) {
				t.Errorf("%s has an if or a switch that begins with a statement which declares nothing", path)
			}
		}
	}
}
