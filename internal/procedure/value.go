package procedure

import (
	"strconv"

	"hanoi/internal/puzzle"
)

// Value is a number or a peg. Values can be compared with ==. A condition's value
// is the number 1 or 0.
type Value struct{ n int32 }

// A number is held as itself, and all else above the largest number.
const (
	noValue  = MostNumber + 1
	firstPeg = MostNumber + 2
)

// NumberValue returns a number, which is within MostNumber of 0, as a Value.
func NumberValue(n int) Value { return Value{int32(n)} }

// PegValue returns a peg as a Value.
func PegValue(peg puzzle.Peg) Value { return Value{firstPeg + int32(peg)} }

// NoValue returns what a variable holds until it is set: neither a number nor a peg.
func NoValue() Value { return Value{noValue} }

// Number returns the number, if v is one.
func (v Value) Number() (int, bool) { return int(v.n), v.n <= MostNumber }

// Peg returns the peg, if v is one.
func (v Value) Peg() (puzzle.Peg, bool) { return puzzle.Peg(v.n - firstPeg), v.n >= firstPeg }

// Key returns a number that differs for different values.
func (v Value) Key() uint64 { return uint64(v.n) }

// String returns the number's digits or the peg's letter.
func (v Value) String() string {
	if peg, isPeg := v.Peg(); isPeg {
		return peg.String()
	}
	return strconv.Itoa(int(v.n))
}
