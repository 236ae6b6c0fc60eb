package main

import (
	"bytes"
	"go/ast"
	"go/constant"
	"os"
	"regexp"
	"slices"
	"testing"

	"golang.org/x/tools/go/packages"
)

// use is a call that fills in a constant phrase with values whose names are written out.
type use struct {
	wanted, given []string
}

func useOf(p *packages.Package, call *ast.CallExpr) (u use, ok bool) {
	var text string
	var values []ast.Expr
	switch called(p, call) {
	case "Say":
		text, values = phrase(p, call.Args[0]), call.Args[1:]
	case "In":
		text, values = phrase(p, call.Fun.(*ast.SelectorExpr).X), call.Args[1:]
	case "Plural":
		text, values = phrase(p, call.Args[3])+"{n}", call.Args[4:]
		u.given = []string{"n"}
	}
	for _, value := range values {
		literal, isLiteral := value.(*ast.CompositeLit)
		if !isLiteral {
			return u, false
		}
		for _, pair := range literal.Elts {
			u.given = append(u.given, constant.StringVal(p.TypesInfo.Types[pair.(*ast.KeyValueExpr).Key].Value))
		}
	}
	for _, found := range regexp.MustCompile(`\{(\w+)\}`).FindAllStringSubmatch(text, -1) {
		u.wanted = append(u.wanted, found[1])
	}
	u.wanted = slices.Compact(slices.Sorted(slices.Values(u.wanted)))
	slices.Sort(u.given)
	return u, text != "" && text != "{n}"
}

func TestPhrases(t *testing.T) {
	module, err := load()
	if err != nil {
		t.Fatal(err)
	}
	t.Run("are all in the template", func(t *testing.T) {
		kept, err := os.ReadFile("../../i18n/" + templateFile)
		if err != nil || !bytes.Equal(bytes.ReplaceAll(kept, []byte("\r"), nil), template(messages(module))) {
			t.Errorf("the template is out of date (%v): run go generate ./internal/i18n", err)
		}
	})
	t.Run("are given a value for each placeholder, by its name", func(t *testing.T) {
		checked := 0
		for _, p := range module {
			for _, file := range p.Syntax {
				for node := range ast.Preorder(file) {
					call, isCall := node.(*ast.CallExpr)
					if !isCall {
						continue
					}
					u, ok := useOf(p, call)
					if !ok {
						continue
					}
					checked++
					if !slices.Equal(u.wanted, u.given) {
						t.Errorf("%v: the phrase has %v, and is given %v", p.Fset.Position(call.Pos()), u.wanted, u.given)
					}
				}
			}
		}
		if checked < 300 {
			t.Errorf("found only %d calls", checked)
		}
	})
}
