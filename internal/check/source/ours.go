package source

import (
	"slices"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
)

// helper is a function that listing.Whole writes for something that the machine has built in.
type helper struct {
	op    procedure.Op
	kinds []kind // of its result, and then of its parameters
}

func helperNamed(name string) helper {
	return map[string]helper{
		"move":     {kinds: []kind{irrelevant, number, peg, peg}},
		"move_top": {kinds: []kind{irrelevant, peg, peg}},
		"moveTop":  {kinds: []kind{irrelevant, peg, peg}},
		"checked":  {kinds: []kind{number, number}},
		"divide":   {procedure.Divide, []kind{number, number, number}},
		"isqrt":    {procedure.Sqrt, []kind{number, number}},
		"peg":      {procedure.PegOf, []kind{peg, number}},
		"other":    {procedure.Third, []kind{peg, peg, peg}},
		"fourth":   {procedure.Fourth, []kind{peg, peg, peg, peg}},
		"allowed":  {procedure.Allowed, []kind{irrelevant, peg, peg}},
		"aside":    {procedure.Aside, []kind{number, number, peg}},
		"parking":  {procedure.Parking, []kind{peg, number, peg}},
	}[name]
}

// findHelpers marks the functions that listing.Whole wrote, and that are still as it wrote them.
func (f *file) findHelpers() {
	if !slices.ContainsFunc(f.tokens, func(t token) bool { return strings.HasPrefix(t.text, "Move a disk from") }) {
		return
	}
	written := listing.HelperTest(listing.Language(strings.ToLower(string(f.language))))
	for _, fn := range f.functions {
		fn.isHelper = fn.name != "main" && written(f.lines[f.lineOf(fn)-1:f.tokens[fn.end-1].line])
	}
	for _, fn := range f.functions {
		fn.isHelper = fn.isHelper && !slices.ContainsFunc(fn.reach(), func(other *function) bool { return !other.isHelper })
		f.isGenerated = f.isGenerated || fn.isHelper
	}
}

// helperCalled returns the name of the helper that an expression calls, or "".
func (f *file) helperCalled(e *expr) string {
	if !f.isGenerated || e.form != call {
		return ""
	}
	fn := f.callee(e)
	isImportOrMacro := f.language == python && e.calls("isqrt") || f.language == plainC && e.calls("enter")
	if fn != nil && fn.isHelper || fn == nil && isImportOrMacro {
		return e.args[0].text
	}
	return ""
}

// builtIn returns the helper that an expression calls rightly. It has no kinds if there is none.
func (f *file) builtIn(e *expr) helper {
	if name := f.helperCalled(e); name != "" && len(helperNamed(name).kinds) == len(e.args) {
		return helperNamed(name)
	}
	return helper{}
}

// keepAll gives a kind to every variable, since what listing.Whole writes has none that is irrelevant.
func (k kinds) keepAll(first *function) {
	for _, e := range k.callsOf(first) {
		for i := 1; i < len(e.args) && i <= len(first.params); i++ {
			if e.args[i].kind == quoted || e.args[i].kind == character {
				k.mark(variable{first, first.params[i-1].name}, peg)
			} else if e.args[i].kind == numeral {
				k.mark(variable{first, first.params[i-1].name}, number)
			}
		}
	}
	for _, in := range append(first.reach(), first) {
		for name := range in.locals {
			if v := (variable{in, name}); k.kind[k.setOf(v)] == irrelevant && !in.isHelper {
				k.mark(v, number)
			}
		}
	}
}
