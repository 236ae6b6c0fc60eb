// Package listing writes a program as text: in our notation, or in a programming
// language, alone or as a whole program. docs/manual/code.md describes what it writes.
//
// Our notation has a small writer of its own (notation.go). For the other languages, names that they forbid are changed
// (names.go), each variable gets a type (kinds.go) and a place to be declared (flow.go), and one writer lists the
// procedures (writer.go) from a table of each language's syntax (syntax.go). Whole then puts them into that
// language's template (template.go), of which it keeps only the parts that they need (whole.go).
package listing

import (
	"slices"

	"hanoi/internal/procedure"
)

// Language is a form in which a program can be listed.
type Language string

// The languages. Pseudo and Blocks are both our notation, which notation.Parse reads back.
const (
	Pseudo     Language = "pseudo"
	Blocks     Language = "blocks" // every statement, if and else has a line of its own
	Python     Language = "python"
	Java       Language = "java"
	C          Language = "c"
	CPP        Language = "cpp"
	JavaScript Language = "javascript"
	Go         Language = "go"
)

// Languages returns the languages in the order in which they are offered.
func Languages() []Language { return []Language{Pseudo, Blocks, Python, Java, C, CPP, JavaScript, Go} }

// In returns a copy of the program as it is listed in a language: its Lines are
// that listing, and every Statement.Line and Procedure.First and Last point into
// them, Last at the closing brace where there is one. It makes exactly the same
// steps, but has other names where the language forbids the program's own.
func In(language Language, p *procedure.Program) *procedure.Program {
	p = clone(p)
	if language == Pseudo || language == Blocks {
		writeNotation(p, language == Pseudo)
		return p
	}
	rename(p, language)
	newWriter(language, p, panelColumns).program()
	return p
}

// clone keeps an empty Else apart from a nil one, since only the first is listed.
// It puts the first procedure's parameters in their usual order, as our notation needs.
func clone(p *procedure.Program) *procedure.Program {
	copied := &procedure.Program{}
	for _, original := range p.Procedures {
		copied.Procedures = append(copied.Procedures,
			&procedure.Procedure{Name: original.Name, Params: slices.Clone(original.Params), Body: cloneBlock(original.Body)})
	}
	if p.Source != nil {
		reorderParams(copied, p.Roles())
	}
	return copied
}

// reorderParams puts the first procedure's parameters, which have some roles, in their usual order, and so the arguments of its calls.
func reorderParams(p *procedure.Program, roles []procedure.Role) {
	first := p.Procedures[0]
	first.Params = inUsualOrder(first.Params, roles)
	for _, each := range p.Procedures {
		for _, s := range statements(each.Body) {
			if s.Verb == procedure.Calls && s.Name == first.Name {
				s.Args = inUsualOrder(s.Args, roles)
			}
		}
	}
}

func inUsualOrder[T any](items []T, roles []procedure.Role) (ordered []T) {
	for _, role := range slices.Sorted(slices.Values(roles)) {
		ordered = append(ordered, items[slices.Index(roles, role)])
	}
	return ordered
}

func cloneBlock(block []procedure.Statement) []procedure.Statement {
	block = slices.Clone(block)
	for i := range block {
		s := &block[i]
		s.Then = cloneBlock(s.Then)
		s.Else = cloneBlock(s.Else)
		s.Args = slices.Clone(s.Args)
		for j, arg := range s.Args {
			s.Args[j] = slices.Clone(arg)
		}
	}
	return block
}

// statements returns all that are in a block, at any depth, in the order of the text.
func statements(block []procedure.Statement) (all []*procedure.Statement) {
	for i := range block {
		s := &block[i]
		all = append(all, s)
		all = append(all, statements(s.Then)...)
		all = append(all, statements(s.Else)...)
	}
	return all
}

// elseIf reports whether all of a statement's Else is another test.
func elseIf(s *procedure.Statement) bool {
	return len(s.Else) == 1 && s.Else[0].Verb == procedure.Tests
}
