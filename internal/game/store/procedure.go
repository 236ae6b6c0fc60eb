package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// The procedure that was read from a pupil's source is saved as one line of JSON, beside the text.
// So a saved game makes the same moves however the reader of sources changes.
//
// A Source's Labels and Disks are left out, since only check uses them.
//
// The types here are the file's form. They use words, and not the numbers of package procedure, which may change.

type savedProgram struct {
	Language      string           `json:"language"`
	Roles         []string         `json:"roles,omitzero"`
	Called        bool             `json:"called,omitzero"`
	Unsure        bool             `json:"unsure,omitzero"`
	From          string           `json:"from"`
	Goal          string           `json:"goal"`
	MoveLines     []int            `json:"moveLines,omitzero"`
	SetAsideLines []int            `json:"setAsideLines,omitzero"`
	Procedures    []savedProcedure `json:"procedures"`
}

type savedProcedure struct {
	Name   string           `json:"name"`
	Params []string         `json:"params,omitzero"`
	First  int              `json:"first"`
	Last   int              `json:"last"`
	Body   []savedStatement `json:"body,omitzero"`
}

type savedStatement struct {
	Do   string           `json:"do"`
	Line int              `json:"line"`
	Name string           `json:"name,omitzero"`
	Args [][]string       `json:"args,omitzero"` // each in postfix order: n-1 is "$n", "1", "-"
	Then []savedStatement `json:"then,omitzero"`
	Else []savedStatement `json:"else,omitzero"`
}

const variableMark = "$"

func roleWords() []string {
	return []string{
		procedure.Disks: "disks", procedure.Start: "start", procedure.Goal: "goal",
		procedure.Spare: "spare", procedure.SecondSpare: "second-spare",
	}
}

func verbWords() []string {
	return []string{
		procedure.Calls: "call", procedure.Moves: "move", procedure.Returns: "return", procedure.Tests: "if", procedure.Sets: "set",
	}
}

// operationWords has none for a constant or a variable.
func operationWords() []string {
	return []string{
		procedure.Add: "+", procedure.Subtract: "-", procedure.Multiply: "*", procedure.Divide: "/",
		procedure.Equal: "=", procedure.NotEqual: "!=",
		procedure.Less: "less", procedure.AtMost: "at-most", procedure.Greater: "greater", procedure.AtLeast: "at-least",
		procedure.Sqrt: "sqrt", procedure.PegOf: "peg-of", procedure.Third: "third", procedure.Fourth: "fourth",
		procedure.Allowed: "allowed", procedure.Aside: "aside", procedure.Parking: "parking",
	}
}

// convert applies a function to each element. It keeps nil apart from empty, as a missing else is from an empty one.
func convert[From, To any](list []From, f func(From) To) []To {
	if list == nil {
		return nil
	}
	converted := make([]To, len(list))
	for i, element := range list {
		converted[i] = f(element)
	}
	return converted
}

// encodeProgram takes a program that has a Source.
func encodeProgram(p *procedure.Program) string {
	s := p.Source
	saved := savedProgram{
		Language:      s.Language,
		Roles:         convert(s.Roles, func(role procedure.Role) string { return roleWords()[role] }),
		Called:        s.IsCalled,
		Unsure:        s.Unsure,
		From:          s.From.String(),
		Goal:          s.Goal.String(),
		MoveLines:     s.Moves,
		SetAsideLines: s.SetAside,
		Procedures:    convert(p.Procedures, encodeProcedure),
	}
	text, _ := json.Marshal(saved) // strings, numbers and lists always encode
	return escapeToASCII(string(text))
}

func encodeProcedure(p *procedure.Procedure) savedProcedure {
	return savedProcedure{Name: p.Name, Params: p.Params, First: p.First, Last: p.Last, Body: convert(p.Body, encodeStatement)}
}

func encodeStatement(s procedure.Statement) savedStatement {
	return savedStatement{
		Do:   verbWords()[s.Verb],
		Line: s.Line,
		Name: s.Name,
		Args: convert(s.Args, func(e procedure.Expr) []string { return convert(e, encodeTerm) }),
		Then: convert(s.Then, encodeStatement),
		Else: convert(s.Else, encodeStatement),
	}
}

func encodeTerm(t procedure.Term) string {
	switch t.Op {
	case procedure.Constant:
		return t.Value.String()
	case procedure.Variable:
		return variableMark + t.Name
	}
	return operationWords()[t.Op]
}

// escapeToASCII writes the other characters of some JSON as escapes.
func escapeToASCII(text string) string {
	var escaped strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		if unit > unicode.MaxASCII {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		} else {
			escaped.WriteByte(byte(unit))
		}
	}
	return escaped.String()
}

// The limits of a saved procedure, well above what a source file within its own limits gives.
const (
	mostTerms   = 4 * notation.MostBytes // with the statements
	mostNesting = 1000
)

// decodeProgram reports false for anything that the machine and the views could not safely take.
func decodeProgram(text string, lines []string) (*procedure.Program, bool) {
	var saved savedProgram
	reader := json.NewDecoder(strings.NewReader(text))
	reader.DisallowUnknownFields()
	if err := reader.Decode(&saved); err != nil || reader.More() || len(saved.Procedures) == 0 {
		return nil, false
	}
	d := programDecoder{saved: saved, lineCount: len(lines)}
	d.require(len(strings.Join(lines, "\n")) <= notation.MostBytes)
	program := &procedure.Program{
		Procedures: convert(saved.Procedures, d.procedure),
		Lines:      convert(lines, d.shown),
		Source:     d.source(),
	}
	return program, !d.failed
}

// programDecoder notes the first thing that is wrong, and carries on.
type programDecoder struct {
	saved     savedProgram
	lineCount int
	terms     int
	nesting   int
	failed    bool
}

func (d *programDecoder) require(holds bool) {
	if !holds {
		d.failed = true
	}
}

// shown takes a text that will be put on the screen.
func (d *programDecoder) shown(text string) string {
	d.require(!strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }))
	return text
}

func (d *programDecoder) line(number int) int {
	d.require(number >= 1 && number <= d.lineCount)
	return number
}

// word returns the place of a word in its table.
func (d *programDecoder) word(table []string, word string) int {
	place := slices.Index(table, word)
	d.require(place >= 0 && word != "")
	return max(place, 0)
}

func (d *programDecoder) peg(letter string) puzzle.Peg {
	return puzzle.Peg(d.word([]string{"A", "B", "C", "D"}, letter))
}

func (d *programDecoder) source() *procedure.Source {
	s := d.saved
	different := slices.Compact(slices.Sorted(slices.Values(s.Roles)))
	d.require(len(different) == len(s.Roles) && len(s.Roles) == len(s.Procedures[0].Params))
	return &procedure.Source{
		Language: d.shown(s.Language),
		Roles:    convert(s.Roles, func(word string) procedure.Role { return procedure.Role(d.word(roleWords(), word)) }),
		IsCalled: s.Called,
		Unsure:   s.Unsure,
		From:     d.peg(s.From),
		Goal:     d.peg(s.Goal),
		Moves:    convert(s.MoveLines, d.line),
		SetAside: convert(s.SetAsideLines, d.line),
	}
}

func (d *programDecoder) procedure(p savedProcedure) *procedure.Procedure {
	d.require(len(p.Params) <= procedure.MostParams && p.First <= p.Last)
	return &procedure.Procedure{
		Name:   d.shown(p.Name),
		Params: convert(p.Params, d.shown),
		Body:   convert(p.Body, d.statement),
		First:  d.line(p.First),
		Last:   d.line(p.Last),
	}
}

func (d *programDecoder) statement(saved savedStatement) procedure.Statement {
	d.terms++
	d.nesting++
	defer func() { d.nesting-- }()
	d.require(d.terms <= mostTerms && d.nesting <= mostNesting)
	if d.failed {
		return procedure.Statement{}
	}
	s := procedure.Statement{
		Verb: procedure.Verb(d.word(verbWords(), saved.Do)),
		Line: d.line(saved.Line),
		Name: d.shown(saved.Name),
		Args: convert(saved.Args, d.expression),
		Then: convert(saved.Then, d.statement),
		Else: convert(saved.Else, d.statement),
	}
	d.require(d.argumentsFit(s))
	d.require(s.Verb == procedure.Tests || len(s.Then)+len(s.Else) == 0)
	return s
}

func (d *programDecoder) argumentsFit(s procedure.Statement) bool {
	switch s.Verb {
	case procedure.Calls:
		called := slices.IndexFunc(d.saved.Procedures, func(p savedProcedure) bool { return p.Name == s.Name })
		return called >= 0 && len(s.Args) == len(d.saved.Procedures[called].Params)
	case procedure.Moves:
		return len(s.Args) == 2 || len(s.Args) == 3
	case procedure.Returns:
		return len(s.Args) == 0
	}
	return len(s.Args) == 1
}

// expression requires that each operation finds its operands, and that one value is left.
func (d *programDecoder) expression(words []string) procedure.Expr {
	terms := convert(words, d.term)
	values := 0
	for _, term := range terms {
		d.require(values >= term.Op.Operands())
		values += 1 - term.Op.Operands()
	}
	d.terms += len(terms)
	d.require(values == 1 && d.terms <= mostTerms)
	return terms
}

func (d *programDecoder) term(word string) procedure.Term {
	if name, isVariable := strings.CutPrefix(word, variableMark); isVariable {
		return procedure.Term{Op: procedure.Variable, Name: d.shown(name)}
	}
	if number, err := strconv.Atoi(word); err == nil {
		d.require(-procedure.MostNumber <= number && number <= procedure.MostNumber)
		return procedure.Term{Op: procedure.Constant, Value: procedure.NumberValue(number)}
	}
	if slices.Contains(operationWords(), word) {
		return procedure.Term{Op: procedure.Op(d.word(operationWords(), word))}
	}
	return procedure.Term{Op: procedure.Constant, Value: procedure.PegValue(d.peg(word))}
}
