package course

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/internal/i18n"
)

// said is a phrase in the source, with the names of the values that it is given there.
type said struct {
	file   string
	phrase i18n.Phrase
	values []string
}

// phrases reads the calls of say and Say from the source, so that none depends on a test's reaching it.
func phrases(t *testing.T) (all []said) {
	files, _ := filepath.Glob("*.go")
	for _, file := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		tree, err := parser.ParseFile(token.NewFileSet(), file, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(tree) {
			if call, isCall := node.(*ast.CallExpr); isCall && says(call) {
				all = append(all, said{file, i18n.Phrase(literal(call.Args[0])), keysOf(call.Args[1:])})
			}
		}
	}
	if len(all) < 100 {
		t.Fatalf("only %d phrases were found", len(all))
	}
	return all
}

func says(call *ast.CallExpr) bool {
	switch name := call.Fun.(type) {
	case *ast.Ident:
		return name.Name == "say"
	case *ast.SelectorExpr:
		return name.Sel.Name == "Say"
	}
	return false
}

func literal(e ast.Expr) string {
	text, _ := strconv.Unquote(e.(*ast.BasicLit).Value)
	return text
}

func keysOf(args []ast.Expr) (keys []string) {
	for _, arg := range args {
		for _, pair := range arg.(*ast.CompositeLit).Elts {
			keys = append(keys, "{"+literal(pair.(*ast.KeyValueExpr).Key)+"}")
		}
	}
	slices.Sort(keys)
	return keys
}

func TestEachPhraseIsGivenTheValuesThatItNames(t *testing.T) {
	for _, s := range phrases(t) {
		named := regexp.MustCompile(`\{\w*\}`).FindAllString(string(s.phrase), -1)
		slices.Sort(named)
		if !slices.Equal(slices.Compact(named), s.values) {
			t.Errorf("%s: %q is given %v", s.file, s.phrase, s.values)
		}
	}
}

func TestAChildCanReadEverySentenceInEveryLanguage(t *testing.T) {
	const mostWords = 13
	stops, words := regexp.MustCompile(`[.!?]\s`), regexp.MustCompile(`[\pL\d][^\s]*`)
	jargon := regexp.MustCompile(`(?i)\b(illegal|foresaw|caller|via|procedure|hanoi)\b`)
	placeholders := regexp.MustCompile(`\{\w*\}`)
	all := slices.DeleteFunc(phrases(t), func(s said) bool { return s.file == "predicting.go" }) // it is no part of the course
	for _, s := range all {
		if word := jargon.FindString(placeholders.ReplaceAllString(string(s.phrase), "")); word != "" {
			t.Errorf("%q has the word %q", s.phrase, word)
		}
	}
	for _, known := range i18n.Languages() {
		language := i18n.Load(known.Tag)
		for _, s := range all {
			for _, sentence := range stops.Split(s.phrase.In(language), -1) {
				if count := len(words.FindAllString(sentence, -1)); count > mostWords {
					t.Errorf("%s: %q has %d words", known.Tag, sentence, count)
				}
			}
		}
	}
}
