package listing

import (
	"strings"

	"hanoi/internal/procedure"
)

// Expr returns an expression in our notation, with no more brackets than it needs.
func Expr(e procedure.Expr) string { return tree(e).notation() }

func (n node) notation() string {
	switch n.Op {
	case procedure.Constant:
		return n.Value.String()
	case procedure.Variable:
		return n.Name
	}
	var operands []string
	own := rankOf(n.Op)
	for side, operand := range n.operands {
		text := operand.notation()
		if own != whole && bracketed(rankOf(operand.Op), own, side > 0) {
			text = "(" + text + ")"
		}
		operands = append(operands, text)
	}
	if own == whole {
		return call(spelled(n.Op), operands...)
	}
	return strings.Join(operands, spelled(n.Op))
}

func call(name string, args ...string) string { return name + "(" + strings.Join(args, ", ") + ")" }

// notationWriter lists a program in our notation, and numbers its lines.
type notationWriter struct {
	*procedure.Program
	compact bool // a branch of one statement shares its test's line
}

func writeNotation(p *procedure.Program, compact bool) {
	w := notationWriter{Program: p, compact: compact}
	for i, each := range p.Procedures {
		if i > 0 {
			w.line(0, "")
		}
		each.First = w.line(0, call(each.Name, each.Params...)+":")
		w.block(1, each.Body)
		each.Last = len(p.Lines)
	}
}

// line adds a line, and returns its number.
func (w notationWriter) line(depth int, text string) int {
	w.Lines = append(w.Lines, strings.Repeat("  ", depth)+text)
	return len(w.Lines)
}

func (w notationWriter) block(depth int, block []procedure.Statement) {
	if len(block) == 0 {
		w.line(depth, "pass")
	}
	for i := range block {
		if s := &block[i]; s.Verb == procedure.Tests {
			w.test(depth, "if ", s)
		} else {
			s.Line = w.line(depth, simpleStatement(s))
		}
	}
}

func (w notationWriter) test(depth int, keyword string, s *procedure.Statement) {
	s.Line = len(w.Lines) + 1
	w.branch(depth, keyword+Expr(s.Args[0])+":", s.Then)
	if w.compact && elseIf(s) {
		w.test(depth, "else if ", &s.Else[0])
	} else if s.Else != nil {
		w.branch(depth, "else:", s.Else)
	}
}

func (w notationWriter) branch(depth int, head string, block []procedure.Statement) {
	if w.compact && len(block) == 1 && block[0].Verb != procedure.Tests {
		block[0].Line = w.line(depth, head+" "+simpleStatement(&block[0]))
		return
	}
	w.line(depth, head)
	w.block(depth+1, block)
}

func simpleStatement(s *procedure.Statement) string {
	var args []string
	for _, arg := range s.Args {
		args = append(args, Expr(arg))
	}
	switch {
	case s.Verb == procedure.Calls:
		return call(s.Name, args...)
	case s.Verb == procedure.Sets:
		return s.Name + " = " + args[0]
	case s.Verb == procedure.Returns:
		return "return"
	}
	route := args[0] + " → " + args[1]
	if namesDisk(s) {
		return "move disk " + args[2] + ": " + route
	}
	return "move: " + route
}

// namesDisk reports whether a move has a third argument, after its two pegs.
func namesDisk(move *procedure.Statement) bool { return len(move.Args) > 2 }
