package listing

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"hanoi/internal/procedure"
)

// The widths past which a list is broken at its commas.
const (
	panelColumns = 44
	fileColumns  = 76
)

// writer lists a program in a programming language, and numbers its lines.
type writer struct {
	syntax
	language Language
	columns  int
	listed   *procedure.Program
	kinds    kinds
	needs    map[string]bool // the parts of the template that the procedures rely on

	current *procedure.Procedure
	locals  []*local
	depth   int
}

func newWriter(language Language, p *procedure.Program, columns int) *writer {
	w := &writer{
		syntax:   syntaxOf(language),
		language: language,
		columns:  columns,
		listed:   p,
		kinds:    inferKinds(p),
		needs:    map[string]bool{},
	}
	if w.kinds.mixed() && w.pegType != "" {
		w.pegType = "int" // which holds a letter as well as a number
		if language == Go {
			w.define = "var %[2]s int = %[3]s"
			w.defineOnce = "var %[2]s int = %[3]s"
		}
	}
	return w
}

func (w *writer) helper(name string) string {
	w.needs[name] = true
	return name
}

func (w *writer) typeOf(in *procedure.Procedure, name string) string {
	if w.kinds.same(slot{in, name}, pegs()) {
		return w.pegType
	}
	return "int"
}

func (w *writer) line(text string) {
	w.listed.Lines = append(w.listed.Lines, strings.Repeat(w.indent, w.depth)+text)
}

// list writes items between a head and a tail, on as many lines as they need.
func (w *writer) list(head string, items []string, tail string) {
	margin := strings.Repeat(" ", utf8.RuneCountInString(head))
	if w.language == Go || len(margin) > w.columns/2 {
		margin = w.indent
	}
	text := head
	for i, item := range items {
		item += ","
		if i == len(items)-1 {
			item, tail = items[i]+tail, ""
		}
		switch {
		case i == 0:
			text += item
		case w.depth*len(w.indent)+utf8.RuneCountInString(text+" "+item) > w.columns:
			w.line(text)
			text = margin + item
		default:
			text += " " + item
		}
	}
	w.line(text + tail)
}

func (w *writer) program() {
	for i, p := range w.listed.Procedures {
		if i > 0 {
			w.line("")
		}
		w.current, w.locals = p, localsOf(p)
		p.First = len(w.listed.Lines) + 1
		w.list(fmt.Sprintf(w.header, p.Name), w.parameters(p), ")"+w.open)
		w.depth++
		for _, l := range w.locals {
			if l.definer == nil && w.declare != "" {
				w.line(fmt.Sprintf(w.declare, w.typeOf(p, l.name), l.name) + w.end)
				w.markUsed(l)
			}
		}
		w.depth--
		w.block(p.Body, false)
		w.closeBlock()
		p.Last = len(w.listed.Lines)
	}
}

func (w *writer) parameters(p *procedure.Procedure) (params []string) {
	for i, name := range p.Params {
		switch own := w.typeOf(p, name); {
		case w.pegType == "" || w.language == Go && i+1 < len(p.Params) && own == w.typeOf(p, p.Params[i+1]):
			params = append(params, name)
		case w.language == Go:
			params = append(params, name+" "+own)
		default:
			params = append(params, own+" "+name)
		}
	}
	if w.language == C && params == nil {
		return []string{"void"}
	}
	return params
}

func (w *writer) markUsed(l *local) {
	if !l.read && w.use != "" {
		w.line(fmt.Sprintf(w.use, l.name) + w.end)
	}
}

func (w *writer) closeBlock() {
	if w.close != "" {
		w.line(w.close)
	}
}

// block takes whether a return in it would leave lines that can never run.
func (w *writer) block(block []procedure.Statement, cutsOff bool) {
	w.depth++
	if len(block) == 0 && w.language == Python {
		w.line("pass")
	}
	for i := range block {
		s := &block[i]
		s.Line = len(w.listed.Lines) + 1
		w.statement(s, cutsOff || i+1 < len(block) && returns(block[i:i+1]))
	}
	w.depth--
}

func (w *writer) statement(s *procedure.Statement, cutsOff bool) {
	var nodes []node
	for _, arg := range s.Args {
		nodes = append(nodes, tree(arg))
	}
	switch args := w.arguments(nodes, 1); {
	case s.Verb == procedure.Tests:
		w.conditional(w.test, s, cutsOff)
	case s.Verb == procedure.Sets:
		w.assignment(s, args[0])
	case s.Verb == procedure.Returns && cutsOff && w.language == Java:
		w.line("if (true) return;") // Java refuses a line after a plain return
	case s.Verb == procedure.Returns:
		w.line("return" + w.end)
	case s.Verb == procedure.Calls:
		w.list(s.Name+"(", args, ")"+w.end)
	case len(args) == 2:
		w.list(w.helper(w.moveTop)+"(", args, ")"+w.end)
	default:
		w.list(w.helper("move")+"(", []string{args[2], args[0], args[1]}, ")"+w.end)
	}
}

func (w *writer) conditional(form string, s *procedure.Statement, cutsOff bool) {
	condition, _ := w.expression(tree(s.Args[0]), 1)
	s.Line = len(w.listed.Lines) + 1
	w.line(fmt.Sprintf(form, condition) + w.open)
	w.block(s.Then, cutsOff)
	if elseIf(s) {
		w.conditional(w.elseIf, &s.Else[0], cutsOff)
		return
	}
	if s.Else != nil {
		w.line(w.otherwise + w.open)
		w.block(s.Else, cutsOff)
	}
	w.closeBlock()
}

func (w *writer) assignment(s *procedure.Statement, value string) {
	l := localNamed(w.locals, s.Name)
	if l == nil || l.definer != s {
		w.line(s.Name + " = " + value + w.end)
		return
	}
	form := w.define
	if l.sets == 1 {
		form = w.defineOnce
	}
	w.line(fmt.Sprintf(form, w.typeOf(w.current, s.Name), s.Name, value) + w.end)
	w.markUsed(l)
}
