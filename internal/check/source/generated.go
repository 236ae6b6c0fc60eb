package source

// This file reads back what "hanoi-gui code" writes. Such a program has helper functions for what the machine has built in.
// While they are unchanged, a call of one is translated to the machine's own operation, and its body is not read.

import (
	"slices"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
)

// helper is a function that listing.Whole writes for something that the machine has built in.
type helper struct {
	op     procedure.Op // the zero value, procedure.Constant, if it stands for no operation
	params []kind
	result kind
}

func helperNamed(name string) (helper, bool) {
	h, ok := map[string]helper{
		"move":     {params: []kind{number, peg, peg}},
		"move_top": {params: []kind{peg, peg}},
		"moveTop":  {params: []kind{peg, peg}},
		"checked":  {params: []kind{number}, result: number},
		"divide":   {op: procedure.Divide, params: []kind{number, number}, result: number},
		"isqrt":    {op: procedure.Sqrt, params: []kind{number}, result: number},
		"peg":      {op: procedure.PegOf, params: []kind{number}, result: peg},
		"other":    {op: procedure.Third, params: []kind{peg, peg}, result: peg},
		"fourth":   {op: procedure.Fourth, params: []kind{peg, peg, peg}, result: peg},
		"allowed":  {op: procedure.Allowed, params: []kind{peg, peg}},
		"aside":    {op: procedure.Aside, params: []kind{number, peg}, result: number},
		"parking":  {op: procedure.Parking, params: []kind{number, peg}, result: peg},
	}[name]
	return h, ok
}

// findHelpers marks the functions that listing.Whole wrote, and that are still as it wrote them.
func (f *file) findHelpers() {
	const inEveryGeneratedFile = "Move a disk from"
	if !slices.ContainsFunc(f.tokens, func(t token) bool { return strings.HasPrefix(t.text, inEveryGeneratedFile) }) {
		return
	}
	isAsWritten := listing.HelperTest(listing.Language(strings.ToLower(string(f.language))))
	for _, fn := range f.functions {
		lines := f.lines[f.firstLineOf(fn)-1 : f.lastLineOf(fn)]
		fn.isHelper = fn.name != "main" && isAsWritten(lines)
	}
	for _, fn := range f.functions {
		leadsToChanged := slices.ContainsFunc(fn.reached, func(other *function) bool { return !other.isHelper })
		if leadsToChanged {
			fn.isHelper = false
		}
		if fn.isHelper {
			f.isGenerated = true
		}
	}
}

// callsHelper reports whether an expression calls something that listing.Whole provides.
func (f *file) callsHelper(e *expr) bool {
	if !f.isGenerated || e.form != call {
		return false
	}
	if fn := f.callee(e); fn != nil {
		return fn.isHelper
	}
	isImported := f.language == python && e.calls("isqrt")
	isMacro := f.language == plainC && e.calls("enter")
	return isImported || isMacro
}

// helperFor returns the helper that an expression calls, if it does so with the right number of arguments.
func (f *file) helperFor(e *expr) (helper, bool) {
	if !f.callsHelper(e) {
		return helper{}, false
	}
	h, ok := helperNamed(e.function().text)
	if !ok || !e.hasArguments(len(h.params)) {
		return helper{}, false
	}
	return h, true
}

// markAllGenerated gives a kind to every variable, since what listing.Whole writes has none that is irrelevant.
func (k kinds) markAllGenerated(first *function) {
	for _, e := range k.outerCallsOf(first) {
		k.markByConstants(first, e)
	}
	for _, fn := range first.withReached() {
		if fn.isHelper {
			continue
		}
		for name := range fn.locals {
			if v := fn.variable(name); k.kindOfVariable(v) == irrelevant {
				k.mark(v, number)
			}
		}
	}
}

// markByConstants takes the parameters' kinds from an outer call such as hanoi(3, "A", "C", "B").
func (k kinds) markByConstants(first *function, e *expr) {
	if !isParsed(e) {
		return
	}
	args := e.arguments()
	for i := range min(len(args), len(first.params)) {
		switch args[i].kind {
		case quoted, character:
			k.mark(first.paramVariable(i), peg)
		case numeral:
			k.mark(first.paramVariable(i), number)
		}
	}
}
