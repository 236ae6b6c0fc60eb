package source

import (
	"regexp"
	"strings"
)

// valueType is a value's type in the pupil's language, as far as joining and formatting care.
type valueType uint8

const (
	unknownType valueType = iota
	integerType
	charType
	stringType
)

// These match a whole type, as it is written with a space between its tokens.
var (
	integerTypes = regexp.MustCompile(`^((unsigned|signed|long|short|u?int\d*|size_t|Integer|Long) ?)+$`)
	charTypes    = regexp.MustCompile(`^(char|Character|rune|byte)$`)
	stringTypes  = regexp.MustCompile(`^((std :: )?[sS]tring|char (\*|\[ \d* ?\]))$`)
	qualifiers   = regexp.MustCompile(`\b(const|final|static|public|private|protected|inline)\b|&`)
)

// bareType returns a written type without what makes no difference to its values: "const string &" is "string".
func bareType(written string) string {
	return strings.Join(strings.Fields(qualifiers.ReplaceAllString(written, "")), " ")
}

// typeWritten returns the type that a declaration certainly gives.
func typeWritten(written string) valueType {
	switch bare := bareType(written); {
	case integerTypes.MatchString(bare):
		return integerType
	case charTypes.MatchString(bare):
		return charType
	case stringTypes.MatchString(bare):
		return stringType
	}
	return unknownType
}

var (
	likeString  = regexp.MustCompile(`(?i)string|char.*[*\[]`)
	likeChar    = regexp.MustCompile(`(?i)\b(char|character|rune|byte)\b`)
	likeInteger = regexp.MustCompile(`^(const |unsigned |long |final )*(u?int\d*|long|short|ll|Integer)$`)
)

// pegTypeWritten is typeWritten for a peg. It is looser, and takes string_view for a string.
func pegTypeWritten(written string) valueType {
	switch {
	case likeString.MatchString(written):
		return stringType
	case likeChar.MatchString(written):
		return charType
	case likeInteger.MatchString(written):
		return integerType
	}
	return unknownType
}

// differ reports whether two types are both known, and are not the same.
func differ(a, b valueType) bool { return a != unknownType && b != unknownType && a != b }

// isReference reports whether a written type is a reference or a pointer.
func isReference(written string) bool { return strings.ContainsAny(written, "&*") }

// isReferenceOrArray reports whether a function of C shares a parameter of this type with its caller.
func isReferenceOrArray(written string) bool { return strings.ContainsAny(written, "&*[") }

// typeOf works out the type of an expression in the current function.
func (s *subject) typeOf(e *expr) valueType {
	is := s.kindOf(e)
	switch {
	case is == peg:
		return s.outer.pegType
	case is == number:
		return integerType
	case e.form == literal:
		return typeOfLiteral(e.token)
	case !s.isOldSave && (e.form == name || e.form == member) && s.isCounter(e.text):
		return integerType
	case e.calls(conversions + " format Sprintf repeat"):
		return stringType
	case e.form == binary:
		return typeOfOperation(s.typeOf(e.left()), s.typeOf(e.right()))
	}
	return unknownType
}

func typeOfLiteral(t token) valueType {
	switch t.kind {
	case numeral:
		return integerType
	case character:
		return charType
	}
	return stringType
}

// typeOfOperation is as in Java: whatever is joined to a string makes a string, and chars add up to a number.
func typeOfOperation(left, right valueType) valueType {
	switch {
	case left == stringType || right == stringType:
		return stringType
	case left == unknownType || right == unknownType:
		return unknownType
	}
	return integerType
}

// isCounter reports whether the file counts a variable up anywhere, with count++ or count += 1.
func (f *file) isCounter(name string) bool {
	for i, t := range f.tokens {
		if !t.is(name) || f.at(i-1).is("*") { // in *count += 1, it is a pointer
			continue
		}
		next := f.at(i + 1)
		if next.is("++") || next.is("+=") && f.at(i+2).kind == numeral {
			return true
		}
	}
	return false
}
