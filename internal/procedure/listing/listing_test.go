package listing_test

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/procedure/notation"
	"hanoi/stackmachine"
)

func parse(t testing.TB, text string) *procedure.Program {
	p, err := notation.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return p
}

func listed(p *procedure.Program) string { return strings.Join(p.Lines, "\n") }

func TestExprHasOnlyTheBracketsThatItNeeds(t *testing.T) {
	for typed, want := range map[string]string{
		"(n - 1) > 0": "n-1>0", "(n-1)*2 == n": "(n-1)*2=n", "n-(1-n) ≠ (n-1)-n": "n-(1-n)!=n-1-n",
		"n/(2*n) <= (n*2)+(-1)": "n/(2*n)<=n*2+-1", "allowed(other(A, peg((n+1))), B)": "allowed(other(A, peg(n+1)), B)",
	} {
		if got := listing.Expr(parse(t, "f(n): if "+typed+": return").Procedures[0].Body[0].Args[0]); got != want {
			t.Errorf("%s is listed as %s, want %s", typed, got, want)
		}
	}
}

func TestPseudoIsOursAsWeWroteIt(t *testing.T) {
	for _, e := range ours() {
		want := regexp.MustCompile(` *#.*`).ReplaceAllString(listed(e.program), "")
		if got := listed(listing.In(listing.Pseudo, e.program)); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestOursFitsThePanel(t *testing.T) {
	for _, e := range ours() {
		for _, language := range listing.Languages()[1:] {
			for _, line := range listing.In(language, e.program).Lines {
				if utf8.RuneCountInString(line) > 44 {
					t.Errorf("%s: %q is too long", language, line)
				}
			}
		}
	}
}

// shape is a program without its text, in which only an Else can be empty in two ways.
func shape(p *procedure.Program) (all []any) {
	var add func([]procedure.Statement)
	add = func(block []procedure.Statement) {
		all = append(all, len(block))
		for _, s := range block {
			all = append(all, s.Verb, s.Name, slices.Concat(s.Args...), s.Else == nil)
			add(s.Then)
			add(s.Else)
		}
	}
	for _, each := range p.Procedures {
		all = append(all, each.Name, strings.Join(each.Params, " "))
		add(each.Body)
	}
	return all
}

func TestOurNotationReadsBack(t *testing.T) {
	for _, e := range examples(t, 500) {
		for _, language := range []listing.Language{listing.Pseudo, listing.Blocks} {
			written := listing.In(language, e.program)
			read := parse(t, listed(written))
			if !reflect.DeepEqual(shape(read), shape(e.program)) || !slices.Equal(lineNumbers(read), lineNumbers(written)) {
				t.Fatalf("%s reads back as another program:\n%s", e.name, listed(written))
			}
		}
	}
}

func eachStatement(block []procedure.Statement, visit func(procedure.Statement)) {
	for _, s := range block {
		visit(s)
		eachStatement(s.Then, visit)
		eachStatement(s.Else, visit)
	}
}

func lineNumbers(p *procedure.Program) (lines []int) {
	for _, each := range p.Procedures {
		lines = append(lines, each.First)
		eachStatement(each.Body, func(s procedure.Statement) { lines = append(lines, s.Line) })
		lines = append(lines, each.Last)
	}
	return lines
}

// steps leaves out names and lines, which a listing may change.
func steps(e example, p *procedure.Program) (all []any) {
	r := stackmachine.Start(p, e.rules, e.start, e.goal)
	for len(all) < 60 && r.Step() != stackmachine.Nothing {
		all = append(all, r.Last(), r.Position())
	}
	if _, fault := r.Ending(); fault != nil {
		all = append(all, fault.Cause)
	}
	return append(all, r.BigTotal().String())
}

func TestAListingMakesTheSameStepsAndLightsTheirLines(t *testing.T) {
	for _, e := range examples(t, 40) {
		before, want := shape(e.program), steps(e, e.program)
		for _, language := range listing.Languages() {
			p := listing.In(language, e.program)
			if !reflect.DeepEqual(steps(e, p), want) || !reflect.DeepEqual(shape(e.program), before) {
				t.Fatalf("%s in %s makes other steps, or has changed its original:\n%s", e.name, language, listed(p))
			}
			lights := func(line int, text string) {
				if !strings.Contains(p.Lines[line-1], text) {
					t.Fatalf("line %d has no %q:\n%s", line, text, listed(p))
				}
			}
			for _, each := range p.Procedures {
				lights(each.First, each.Name+"(")
				eachStatement(each.Body, func(s procedure.Statement) {
					lights(s.Line, s.Name+[]string{"(", "move", "return", "if ", " "}[s.Verb])
				})
			}
		}
	}
}

func BenchmarkIn(b *testing.B) {
	p := ours()[0].program
	for _, language := range listing.Languages() {
		b.Run(string(language), func(b *testing.B) {
			for b.Loop() {
				listing.In(language, p)
			}
		})
	}
}
