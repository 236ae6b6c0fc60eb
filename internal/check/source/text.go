package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// piece is some words, or a value, in a text that a program puts together.
// The call print("from", a) has the pieces "from", " " and a.
type piece struct {
	text  string
	value *expr // nil for words
}

// textReader takes apart the texts that a program puts together.
type textReader struct{ *subject }

// output returns what an expression prints, if it does.
func (r textReader) output(e *expr) (pieces []piece, prints bool) {
	if r.language == cpp && e.is("<<") {
		return r.streamOutput(e)
	}
	if e.form != call {
		return nil, false
	}
	args := e.arguments()
	plain, formatting := r.printFunctions(args)
	switch called := e.function().path(); {
	case among(called, formatting):
		return r.formatted(args, e.line), true
	case !among(called, plain):
		return nil, false
	case r.language == python:
		return r.pythonOutput(args), true
	case len(args) > 1 && r.language.typesFirst(): // println and puts take one value
		r.fail(BadFormat, e.line)
	}
	return append(r.joined(args, " "), piece{}), true
}

// streamOutput is output for cout << a << " to " << b.
func (r textReader) streamOutput(e *expr) (pieces []piece, prints bool) {
	var items []*expr
	stream := e
	for stream.is("<<") {
		items = slices.Insert(items, 0, stream.right())
		stream = stream.left()
	}
	return r.joined(items, ""), stream.is("cout")
}

// printFunctions lists the functions that print their arguments as they are, and those that take a format first.
func (r textReader) printFunctions(args []*expr) (plain, formatting string) {
	switch r.language {
	case python:
		return "print sys.stdout.write", ""
	case java:
		return "System.out.print System.out.println out.print out.println", "System.out.printf System.out.format out.printf"
	case javaScript:
		plain = "console.log console.info document.write document.writeln process.stdout.write alert print"
		beginsWithFormat := len(args) > 1 && args[0].kind == quoted && formatVerb.MatchString(args[0].text)
		if beginsWithFormat {
			return plain, "console.log"
		}
		return plain, ""
	case golang:
		return "fmt.Print fmt.Println print println", "fmt.Printf"
	}
	return "putchar puts", "printf printf_s"
}

// pythonOutput is output for print, whose options may be the wording: print(a, b, sep=" -> ").
func (r textReader) pythonOutput(args []*expr) []piece {
	values := slices.DeleteFunc(slices.Clone(args), func(arg *expr) bool {
		isFormat2Option := r.isOldSave && arg.is("=") && arg.left().is("end", "sep", "flush")
		return isPrintOption(arg) || isFormat2Option
	})
	pieces := r.joined(values, r.printOption(args, "sep", " "))
	return append(pieces, piece{text: r.printOption(args, "end", "")})
}

// isPrintOption reports whether an argument of Python's print is an option whose effect is known.
func isPrintOption(arg *expr) bool {
	if !arg.is("=") {
		return false
	}
	option, value := arg.left(), arg.right()
	switch {
	case option.is("sep", "end"):
		return value.kind == quoted
	case option.is("file"):
		return value.path() == "sys.stdout"
	}
	return option.is("flush")
}

func (r textReader) printOption(args []*expr, name, defaultValue string) string {
	if r.isOldSave { // format 2 takes no notice of options
		return defaultValue
	}
	for _, arg := range args {
		if isPrintOption(arg) && arg.left().is(name) {
			return arg.right().text
		}
	}
	return defaultValue
}

// joined returns the pieces of several expressions, with a separator between each two.
func (r textReader) joined(items []*expr, separator string) (pieces []piece) {
	for i, item := range items {
		if i > 0 {
			pieces = append(pieces, piece{text: separator})
		}
		pieces = append(pieces, r.pieces(item)...)
	}
	return pieces
}

// pieces takes apart an expression that may put a text together. Any other is a single piece.
func (r textReader) pieces(e *expr) []piece {
	switch {
	case e.form == literal:
		return []piece{{text: e.text}}
	case r.aliasFor(e) != nil:
		return r.aliasFor(e)
	case e.form == list && e.is("{") && r.language == javaScript && !r.isOldSave:
		return r.piecesOfObject(e)
	case e.form == list:
		return r.joined(e.args, " ")
	case e.form == call && r.callee(e) == nil:
		return r.piecesOfLibraryCall(e)
	case r.language == python && e.isBinary("%") && e.left().kind == quoted:
		return r.piecesOfPercent(e)
	case e.isBinary("+") && r.typeOf(e) == stringType:
		if !r.plusJoins(e.left(), e.right()) {
			r.fail(AddsPegs, e.line)
		}
		return r.joined(e.args, "")
	}
	return []piece{{value: e}}
}

// conversions are the library's functions whose result shows just their arguments.
const conversions = "str String string to_string toString valueOf Itoa Sprint Sprintln make_pair asList of " + template

func (r textReader) piecesOfLibraryCall(e *expr) []piece {
	receiver := e.receiver()
	isOnString := receiver != nil && receiver.kind == quoted
	inPython := r.language == python
	switch {
	case e.callsMethod("c_str toString") && e.hasArguments(0):
		return r.pieces(receiver)
	case e.calls(conversions):
		return r.joined(e.arguments(), "")
	case inPython && e.calls("int") && e.hasArguments(1) && e.argument().form == name:
		return r.pieces(e.argument())
	case isOnString && e.calls("join") && e.hasArguments(1) && e.argument().form == list: // " to ".join([a, b])
		return r.joined(e.argument().args, receiver.text)
	case inPython && isOnString && e.calls("format"):
		return r.withFieldsFilled(receiver.text, e.arguments(), e.line)
	case !inPython && e.calls("format Sprintf"):
		return r.formatted(e.arguments(), e.line)
	}
	return []piece{{value: e}}
}

// piecesOfPercent takes apart Python's "%s to %s" % (a, b).
func (r textReader) piecesOfPercent(e *expr) []piece {
	values := []*expr{e.right()}
	if e.right().form == list {
		values = e.right().args
	}
	return r.formatted(slices.Concat([]*expr{e.left()}, values), e.line)
}

// piecesOfObject takes apart an object of JavaScript, in which a name alone is its own key: {from, to}.
func (r textReader) piecesOfObject(e *expr) (pieces []piece) {
	for _, item := range e.args {
		if item.form == name {
			pieces = append(pieces, piece{text: " " + item.text + " "})
		}
		pieces = append(pieces, r.pieces(item)...)
		pieces = append(pieces, piece{text: " "})
	}
	return pieces
}

// plusJoins reports whether the language's + joins two values into a text. At least one of them is a string.
func (r textReader) plusJoins(left, right *expr) bool {
	either := func(t valueType) bool { return r.typeOf(left) == t || r.typeOf(right) == t }
	switch r.language {
	case python:
		return !either(integerType)
	case golang:
		return !either(integerType) && !either(charType)
	case plainC:
		return false
	case cpp:
		// A literal is only a pointer: "to " + 'C' moves it along, and "a" + "b" does not compile.
		addsToPointer := left.form == literal && (r.typeOf(right) == charType || right.form == literal)
		return !either(integerType) && !addsToPointer
	}
	return true
}

// These match the holes in a format. The first group of each tells which value goes there.
var (
	formatVerb  = regexp.MustCompile(`(%[-+ 0#,]*\d*(?:\.\d+)?[lh]*[a-zA-Z%])`) // %d or %-5s
	formatField = regexp.MustCompile(`\{([^{}:!]*)[^{}]*\}`)                    // {}, {0} or {source:>5}
)

// formatted takes apart the arguments of printf and its like: a text with verbs, and then their values.
func (r textReader) formatted(args []*expr, line int) []piece {
	if len(args) == 0 || r.constantFor(args[0]).kind != quoted {
		if len(args) != 1 { // printf(message) has nothing to fill in
			r.fail(BadFormat, line)
		}
		return r.joined(args, "")
	}
	text := r.constantFor(args[0]).text
	unused := args[1:]
	pieces := r.fill(formatVerb, text, line, func(verb string) *expr {
		takesNoValue := strings.HasSuffix(verb, "%") || strings.HasSuffix(verb, "n")
		if takesNoValue {
			r.vetVerb(verb, unknownType, line)
			return newExpr(literal, token{kind: quoted, text: " "})
		}
		if len(unused) == 0 {
			return nil
		}
		value := unused[0]
		unused = unused[1:]
		r.vetVerb(verb, r.typeOf(value), line)
		return value
	})
	if len(unused) > 0 {
		r.fail(BadFormat, line)
	}
	return pieces
}

// withFieldsFilled takes apart Python's "{} to {}".format(a, b).
func (r textReader) withFieldsFilled(text string, args []*expr, line int) []piece {
	if !r.isOldSave {
		r.vetFields(text, line)
	}
	unnamed := 0 // the fields {} so far
	return r.fill(formatField, text, line, func(key string) *expr {
		if key == "" {
			key = strconv.Itoa(unnamed)
			unnamed++
		}
		return argumentForField(key, args)
	})
}

// argumentForField returns the argument of format that a field names by keyword or by position, or nil.
func argumentForField(key string, args []*expr) *expr {
	position, err := strconv.Atoi(key)
	isPosition := err == nil
	for i, arg := range args {
		isKeyword := arg.is("=")
		if isKeyword && arg.left().is(key) {
			return arg.right()
		}
		if !isKeyword && isPosition && i == position {
			return arg
		}
	}
	return nil
}

// fill puts a value in each hole of a text. It gives valueFor the hole's first group, and refuses the line if that returns nil.
func (r textReader) fill(hole *regexp.Regexp, text string, line int, valueFor func(string) *expr) (pieces []piece) {
	done := 0
	for _, match := range hole.FindAllStringSubmatchIndex(text, -1) {
		start, end := match[0], match[1]
		group := text[match[2]:match[3]]
		value := valueFor(group)
		if value == nil {
			r.fail(BadFormat, line)
			return nil
		}
		pieces = append(pieces, piece{text: text[done:start]})
		pieces = append(pieces, r.pieces(value)...)
		done = end
	}
	return append(pieces, piece{text: text[done:]})
}
