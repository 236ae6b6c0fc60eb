package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

const i18nPath = "hanoi/internal/i18n"

// message is one entry of a catalogue.
type message struct {
	one, other string
	note       string // to translators
	file       string
}

// load returns the module's packages, in the order of their paths.
func load() ([]*packages.Package, error) {
	mode := packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	found, err := packages.Load(&packages.Config{Mode: mode}, "hanoi/...")
	if err != nil {
		return nil, err
	}
	for _, p := range found {
		if len(p.Errors) > 0 {
			return nil, p.Errors[0]
		}
	}
	slices.SortFunc(found, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	return found, nil
}

// phrase returns the text of a constant of type Phrase, or "".
func phrase(p *packages.Package, e ast.Expr) string {
	t := p.TypesInfo.Types[e]
	if t.Value == nil || t.Type.String() != i18nPath+".Phrase" {
		return ""
	}
	return constant.StringVal(t.Value)
}

// called returns the name of the function of package i18n that a call calls, or "".
func called(p *packages.Package, call *ast.CallExpr) string {
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
	}
	function, ok := p.TypesInfo.Uses[name].(*types.Func)
	if !ok || function.Pkg() == nil || function.Pkg().Path() != i18nPath {
		return ""
	}
	return function.Name()
}

func messages(module []*packages.Package) []message {
	var all []message
	seen := map[string]bool{"": true}
	for _, p := range module {
		for _, file := range p.Syntax {
			for _, m := range messagesIn(p, file) {
				if !seen[m.one] {
					all = append(all, m)
				}
				seen[m.one] = true
				seen[m.other] = true
			}
		}
	}
	return all
}

func messagesIn(p *packages.Package, file *ast.File) []message {
	notes := map[int]string{}
	for _, comment := range file.Comments {
		notes[p.Fset.Position(comment.End()).Line] = strings.Join(strings.Fields(comment.Text()), " ")
	}
	var found []message
	var phraseEnd token.Pos
	for node := range ast.Preorder(file) {
		var m message
		switch n := node.(type) {
		case *ast.CallExpr:
			if called(p, n) == "Plural" {
				m = message{one: phrase(p, n.Args[2]), other: phrase(p, n.Args[3])}
			}
		case *ast.BasicLit, *ast.BinaryExpr: // a long phrase may be written in parts
			if node.Pos() >= phraseEnd {
				m = message{one: phrase(p, n.(ast.Expr))}
			}
			if m.one != "" {
				phraseEnd = node.End()
			}
		}
		if m.one != "" {
			where := p.Fset.Position(node.Pos())
			m.note = notes[where.Line]
			if above, isNote := strings.CutPrefix(notes[where.Line-1], "To translators: "); isNote {
				m.note = above
			}
			m.file = strings.TrimPrefix(p.PkgPath, "hanoi/") + "/" + filepath.Base(where.Filename)
			found = append(found, m)
		}
	}
	return found
}

func template(all []message) []byte {
	quoted := func(text string) string {
		return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(text) + `"`
	}
	out := bytes.NewBufferString("msgid \"\"\nmsgstr \"\"\n\"Project-Id-Version: hanoi-gui\\n\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n")
	for _, m := range all {
		out.WriteString("\n")
		if m.note != "" {
			fmt.Fprintf(out, "#. %s\n", m.note)
		}
		fmt.Fprintf(out, "#: %s\nmsgid %s\n", m.file, quoted(m.one))
		if m.other == "" {
			out.WriteString("msgstr \"\"\n")
		} else {
			fmt.Fprintf(out, "msgid_plural %s\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", quoted(m.other))
		}
	}
	return out.Bytes()
}
