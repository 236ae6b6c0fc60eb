package code

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryListingKeepsItsDepths(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		want []int
	}{
		"ours":      {"f(n):\n  if n>1:\n    f(n-1)\n  return", []int{0, 3, 6, 3}},
		"one space": {"def f(n):\n if n:\n  f(n-1)", []int{0, 3, 6}},
		"a doc comment": {
			"/**\n * Solves.\n */\nclass H {\n    /**\n     * @param n\n     */\n" +
				"    void f() {\n        if (n) {\n            f();\n        }\n    }\n}",
			[]int{0, 1, 1, 0, 3, 4, 4, 3, 6, 9, 6, 3, 0},
		},
		"a stray space": {"void f() {\n    if (n) {\n        f();\n    }\n}\n // done", []int{0, 3, 6, 3, 0, 3}},
	} {
		if got := indents(strings.Split(c.text, "\n"), 3); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
