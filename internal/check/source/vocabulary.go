package source

import (
	"regexp"
	"strconv"
	"strings"

	"hanoi/internal/check/wording"
	"hanoi/internal/procedure"
)

// valueMark stands for a value in a text that a program puts together.
const valueMark = " \x00 "

// vocabulary says what the words in a pupil's program mean.
type vocabulary interface {
	// order reads the texts before, between and after two pegs.
	order(before, between, after string) wording.Order
	// isTrace reports whether a text tells of a call, as "solving 3 disks from A to C" does, and not of a move.
	isTrace(text string) bool
	// namesDisk reports whether the value that follows a text is a disk.
	namesDisk(before string) bool
	// fixedDisk returns the disk that a text names by a number of its own, as "Move disk 1" does.
	fixedDisk(text string) (disk int, ok bool)
	// isNamedFor reports whether a parameter's name tells of a role.
	isNamedFor(name string, role procedure.Role) bool
}

// knownWords asks package wording, as the reader of lists does.
type knownWords struct{}

// withSamples puts a number for each value, so that the text reads as one that was printed.
func withSamples(text string) string { return strings.ReplaceAll(text, valueMark, " 1 ") }

func (knownWords) order(before, between, after string) wording.Order {
	return wording.Direction(withSamples(before), withSamples(between), withSamples(after))
}

func (knownWords) isTrace(text string) bool { return wording.TellsOfCall(withSamples(text)) }

func (knownWords) namesDisk(before string) bool { return wording.NamesDisk(withSamples(before), "") }

var digits = regexp.MustCompile(`\d{1,9}`)

func (knownWords) fixedDisk(text string) (int, bool) {
	for _, at := range digits.FindAllStringIndex(text, -1) {
		start, end := at[0], at[1]
		if wording.NamesDisk(withSamples(text[:start]), withSamples(text[end:])) {
			disk, err := strconv.Atoi(text[start:end])
			return disk, err == nil
		}
	}
	return 0, false
}

func (knownWords) isNamedFor(name string, role procedure.Role) bool {
	sides := map[procedure.Role]wording.Side{procedure.Start: wording.Left, procedure.Spare: wording.Middle, procedure.Goal: wording.Right}
	return wording.PegSide(name) == sides[role]
}
