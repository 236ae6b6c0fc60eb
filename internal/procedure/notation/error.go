package notation

import "fmt"

// The limits of a program's text.
const (
	MostBytes      = 32 << 10
	MostNesting    = 20 // of blocks and brackets together
	MostProcedures = 50
	MostNameLength = 40
	MostVariables  = 16 // in one procedure, with its parameters
)

// Problem is what is wrong with a text.
type Problem uint8

// The first problems are what was expected in place of Error.Found.
const (
	WantHeader Problem = iota
	WantName
	WantSign // Error.Sign
	WantCommaOrBracket
	WantStatement
	WantValue
	WantComparison
	WantDiskOrColon
	WantEndOfLine
	WantBlock

	BadIndent
	UnclearTabs // the meaning depends on the width of a tab
	UnknownName
	UnknownProcedure
	WrongArguments // Found takes Error.Count of them
	Duplicate
	NumberTooLarge
	NameTooLong
	TooManyProcedures
	TooManyParams
	TooManyVariables
	NestedTooDeep
	FileTooLarge // has no line
)

// Error is the first problem in a text. sentences.go words it for people.
type Error struct {
	Line, Column int // from 1; a column counts characters
	Problem      Problem
	Found        string // safe to show; empty at the end of a line
	Sign         string
	Count        int
	Source       string // the line, safe to show
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: syntax error at %q", e.Line, e.Column, e.Found)
}
