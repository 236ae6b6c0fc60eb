package source

import (
	"fmt"

	"hanoi/internal/procedure/notation"
)

// The limits of a source file.
const (
	MostBytes     = notation.MostBytes
	MostNesting   = 100 // of blocks, brackets and operators together
	MostFunctions = 100
	MostRecursive = 10 // functions that call themselves or each other
)

// Problem is why a source file is not read. A word or sign that it is about is in Error.Name.
type Problem uint8

// These problems are the whole file's, and have no line.
const (
	FileTooLarge  Problem = iota
	OtherLanguage         // it is in Error.Language, or in one that has no name here
	BadNotebook
	NoRecursion
	NoMove
)

// With these problems the program would not run, or would not print its moves.
const (
	Unclosed Problem = iota + NoMove + 1 // a bracket, a string or a comment
	Unopened
	BadIndent
	UnclearTabs
	Missing       // a sign, such as the colon after Python's def
	OddCharacter  // such as a no-break space
	Reserved      // a keyword is used as a name
	AssignsInTest // = where == was meant
	UnknownName
	NoSelf        // a method has no self, or is called without it
	NotStatic     // a static method of Java uses what belongs to an object
	GivesNone     // the value of a call is used, and may be None
	Unfilled      // a string holds {name} as it stands
	AddsPegs      // + adds where it was meant to join
	BadFormat     // the values do not fit the text
	BadArguments  // they do not fit the function or the method
	BadReturn     // it does not fit the function's result
	DeclaredTwice // or changed though it is constant
	Unused        // which Go refuses
	Unreachable   // which Java refuses
)

// With these problems the program may be right, but only a run can tell.
const (
	NotFollowed Problem = iota + Unreachable + 1 // a word or sign that is not on its language's short list
	Unexpected                                   // the same, or a slip
	NotImported
	TypesDiffer
	TooComplex
	TooManyRecursive
	Divides        // in fractions
	UnknownValue   // a name that is neither the disks nor a peg
	Changes        // the disks or a peg, in a way that is not followed
	BadSpare       // the sum that is to give the spare peg does not fit the pegs
	LosesMoves     // those that are recorded or returned may not arrive
	HalfMove       // a pop without its push, or on a copy of the pile
	ShownOtherwise // a peg or a disk is worked out before it is shown
	Unordered      // the compiler chooses which of two calls comes first
	TwoProcedures  // another could be meant
	Parameters     // they are not one number and the pegs
	UnknownWord    // it may say that the goal is named first
	UnknownOrder   // nothing says which of two recorded pegs is the source
	DiskNumbers    // the pegs are right, but not the numbers that are shown with them
	Doubtful       // the run goes wrong, and this line may be why
)

// IsFault reports whether the problem is certainly a mistake in the program.
func (p Problem) IsFault() bool { return NoMove < p && p <= Unreachable }

// Error is the first problem in a source file. sentences.go words it for people.
type Error struct {
	Problem  Problem
	Language string
	Line     int
	Name     string   // safe to show
	Lines    []string // the whole file, safe to show
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: source problem %d", e.Line, e.Problem) }

// failure keeps the first problem, so that a stage can run on to its end unchecked.
type failure struct{ err *Error }

func (f *failure) fail(problem Problem, line int) { f.failOn(problem, line, "") }

func (f *failure) failOn(problem Problem, line int, name string) {
	if f.err == nil {
		f.err = &Error{Problem: problem, Line: line, Name: name}
	}
}

// failAt refuses an expression, and names its function, its operator or itself.
func (f *failure) failAt(problem Problem, e *expr) {
	if e.form == call && len(e.args) > 0 {
		f.failOn(problem, e.line, e.function().text)
		return
	}
	f.failOn(problem, e.line, e.text)
}
