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

// helper notes that the program needs a function of the template, and returns its name.
func (w *writer) helper(name string) string {
	w.needs[name] = true
	return name
}

func (w *writer) typeOf(in *procedure.Procedure, name string) string {
	if w.kinds.same(slot{in: in, name: name}, pegs()) {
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
	if len(items) == 0 {
		w.line(head + tail)
		return
	}
	room := w.columns - w.depth*len(w.indent)
	text := head
	for i, item := range items {
		if i < len(items)-1 {
			item += ","
		} else {
			item += tail
		}
		switch {
		case i == 0:
			text += item
		case utf8.RuneCountInString(text+" "+item) > room:
			w.line(text)
			text = margin + item
		default:
			text += " " + item
		}
	}
	w.line(text)
}

func (w *writer) program() {
	for i, p := range w.listed.Procedures {
		if i > 0 {
			w.line("")
		}
		w.procedure(p)
	}
}

func (w *writer) procedure(p *procedure.Procedure) {
	w.current = p
	w.locals = localsOf(p)
	p.First = len(w.listed.Lines) + 1
	w.list(fmt.Sprintf(w.header, p.Name), w.parameters(p), ")"+w.open)
	w.declareLocals()
	w.block(p.Body, false)
	w.closeBlock()
	p.Last = len(w.listed.Lines)
}

// declareLocals declares the variables that no statement can, where the language needs that.
func (w *writer) declareLocals() {
	w.depth++
	for _, l := range w.locals {
		if l.definer == nil && w.declare != "" {
			w.line(fmt.Sprintf(w.declare, w.typeOf(w.current, l.name), l.name) + w.end)
			w.markUsed(l)
		}
	}
	w.depth--
}

func (w *writer) parameters(p *procedure.Procedure) (params []string) {
	for i, name := range p.Params {
		own := w.typeOf(p, name)
		nextHasSameType := i+1 < len(p.Params) && w.typeOf(p, p.Params[i+1]) == own
		switch {
		case w.pegType == "", w.language == Go && nextHasSameType:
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

// block writes statements one level further in. CutsOff says that a return among them would leave lines that can never run.
func (w *writer) block(block []procedure.Statement, cutsOff bool) {
	w.depth++
	if len(block) == 0 && w.language == Python {
		w.line("pass")
	}
	for i := range block {
		s := &block[i]
		s.Line = len(w.listed.Lines) + 1
		cutsOffRest := i+1 < len(block) && returns(block[i:i+1])
		w.statement(s, cutsOff || cutsOffRest)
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
	case !namesDisk(s):
		w.list(w.helper(w.moveTop)+"(", args, ")"+w.end)
	default:
		from, to, disk := args[0], args[1], args[2]
		w.list(w.helper("move")+"(", []string{disk, from, to}, ")"+w.end)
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
