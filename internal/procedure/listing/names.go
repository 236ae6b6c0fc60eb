package listing

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hanoi/internal/procedure"
)

// rename gives other names to what a language forbids or a whole program needs
// for itself, and to a variable that would hide a procedure.
func rename(p *procedure.Program, language Language) {
	keywords := templateOf(language).keywords()
	library := templateOf(language).library()
	if language == CPP { // whose template lists only what it adds to C
		keywords = append(keywords, templateOf(C).keywords()...)
		library = append(library, templateOf(C).library()...)
	}
	var names []string
	for _, each := range p.Procedures {
		names = append(names, each.Name)
	}
	procedures := choose(names, slices.Concat(keywords, library), map[string]string{"move": syntaxOf(language).moveTower})
	forbidden := slices.AppendSeq(keywords, maps.Values(procedures))
	for _, each := range p.Procedures {
		variables := choose(variablesOf(each), forbidden, map[string]string{"from": "source", "to": "target", "via": "spare"})
		applyNames(each, procedures, variables)
	}
}

// variablesOf returns a procedure's parameters, and then its other variables.
func variablesOf(p *procedure.Procedure) []string {
	names := slices.Clone(p.Params)
	for _, l := range localsOf(p) {
		names = append(names, l.name)
	}
	return names
}

// applyNames changes each name in a procedure to the one that was chosen for it.
func applyNames(p *procedure.Procedure, procedures, variables map[string]string) {
	p.Name = procedures[p.Name]
	for i, param := range p.Params {
		p.Params[i] = variables[param]
	}
	for _, s := range statements(p.Body) {
		if s.Verb == procedure.Sets {
			s.Name = variables[s.Name]
		} else {
			s.Name = cmp.Or(procedures[s.Name], s.Name)
		}
		for _, arg := range s.Args {
			for i := range arg {
				arg[i].Name = variables[arg[i].Name]
			}
		}
	}
}

// choose keeps every name that it can. Any other becomes its usual substitute, or gains a number.
func choose(names, forbidden []string, usual map[string]string) map[string]string {
	chosen := map[string]string{}
	taken := map[string]bool{}
	for _, name := range names {
		if name == portable(name) && !slices.Contains(forbidden, name) {
			chosen[name] = name
			taken[name] = true
		}
	}
	for _, name := range names {
		if chosen[name] == "" {
			stem := cmp.Or(usual[name], portable(name))
			next := stem
			for i := 2; taken[next] || slices.Contains(forbidden, next); i++ {
				next = stem + strconv.Itoa(i)
			}
			chosen[name] = next
			taken[next] = true
		}
	}
	return chosen
}

// portable keeps of a name what every language takes. They differ on marks, on
// letters that have two forms, and on a leading underscore. A longer name in
// capitals may be a macro of C.
func portable(name string) string {
	name = strings.Map(func(r rune) rune {
		if inName(r) {
			return r
		}
		return -1
	}, norm.NFKC.String(name))
	const shortestMacro = len("EOF")
	if len(name) >= shortestMacro && name == strings.ToUpper(name) {
		name = strings.ToLower(name)
	}
	return cmp.Or(strings.TrimLeft(name, "_0123456789"), "x")
}

func inName(r rune) bool {
	isDigit := '0' <= r && r <= '9'
	isLetter := unicode.IsLetter(r) && r <= math.MaxUint16 // one that a single escape of Java can spell
	return r == '_' || isDigit || isLetter
}
