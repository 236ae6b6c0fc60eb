package listing

import (
	"slices"

	"hanoi/internal/procedure"
)

// node is an expression as a tree.
type node struct {
	procedure.Term
	operands []node
}

func tree(e procedure.Expr) node {
	var stack []node
	for _, term := range e {
		kept := len(stack) - term.Op.Operands()
		operands := slices.Clone(stack[kept:])
		stack = append(stack[:kept], node{Term: term, operands: operands})
	}
	return stack[0]
}

// rank says how tightly an operation holds its operands.
type rank int

const (
	comparison rank = iota
	sum
	product
	whole // a value or a call, which never needs brackets
)

func rankOf(op procedure.Op) rank {
	switch {
	case op.Compares():
		return comparison
	case op == procedure.Add || op == procedure.Subtract:
		return sum
	case op == procedure.Multiply || op == procedure.Divide:
		return product
	}
	return whole
}

// bracketed reports whether a sign's first or second operand needs brackets. Signs of one rank are worked
// out from the left, so a-b-c needs none, and a-(b-c) does.
func bracketed(operand, sign rank, isSecond bool) bool {
	return operand < sign || operand == sign && isSecond
}

// spelled returns the sign or the function of each operation in our notation.
func spelled(op procedure.Op) string {
	return [...]string{
		procedure.Add: "+", procedure.Subtract: "-", procedure.Multiply: "*", procedure.Divide: "/",
		procedure.Equal: "=", procedure.NotEqual: "!=", procedure.Less: "<", procedure.AtMost: "<=",
		procedure.Greater: ">", procedure.AtLeast: ">=",
		procedure.Sqrt: "sqrt", procedure.PegOf: "peg", procedure.Third: "other", procedure.Fourth: "other",
		procedure.Allowed: "allowed", procedure.Aside: "aside", procedure.Parking: "parking",
	}[op]
}

// variablesIn returns the names that expressions read, sorted.
func variablesIn(expressions ...procedure.Expr) (names []string) {
	for _, term := range slices.Concat(expressions...) {
		if term.Op == procedure.Variable {
			names = append(names, term.Name)
		}
	}
	slices.Sort(names)
	return names
}
