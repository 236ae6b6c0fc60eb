package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// piece is some words, or a value, in a text that a program puts together.
type piece struct {
	text  string
	value *expr
}

// valueType is a value's type, as far as joining and formatting care.
type valueType uint8

const (
	unknown valueType = iota
	whole
	letter
	words
)

// textReader takes apart the texts that a program puts together.
type textReader struct{ *subject }

// output returns what an expression prints, if it does.
func (r textReader) output(e *expr) ([]piece, bool) {
	if stream := e; r.language == cpp && e.is("<<") {
		var items []*expr
		for ; stream.is("<<"); stream = stream.args[0] {
			items = slices.Insert(items, 0, stream.args[1])
		}
		return r.joinAll(items, ""), stream.is("cout")
	}
	if e.form != call {
		return nil, false
	}
	args := e.args[1:]
	gap, ending := " ", ""
	if r.language == python {
		gap = r.printOption(args, "sep", " ")
		ending = r.printOption(args, "end", "")
		args = slices.DeleteFunc(slices.Clone(args), func(arg *expr) bool {
			return isPrintOption(arg) || !r.isVetted && arg.is("=") && arg.args[0].is("end", "sep", "flush")
		})
	}
	plain := "putchar puts"
	formatted := "printf printf_s"
	switch r.language {
	case python:
		plain, formatted = "print sys.stdout.write", ""
	case java:
		plain = "System.out.print System.out.println out.print out.println"
		formatted = "System.out.printf System.out.format out.printf"
	case javaScript:
		plain = "console.log console.info document.write document.writeln process.stdout.write alert print"
		formatted = ""
		if len(args) > 1 && args[0].kind == quoted && verb.MatchString(args[0].text) {
			formatted = "console.log"
		}
	case golang:
		plain = "fmt.Print fmt.Println print println"
		formatted = "fmt.Printf"
	}
	if among(e.args[0].path(), formatted) {
		return r.formatted(args, e.line), true
	}
	if !among(e.args[0].path(), plain) {
		return nil, false
	}
	if len(args) > 1 && r.language.typesFirst() {
		r.fail(BadFormat, e.line)
	}
	return append(r.joinAll(args, gap), piece{text: ending}), true
}

// isPrintOption reports whether an argument of Python's print is an option whose effect is known.
func isPrintOption(arg *expr) bool {
	if !arg.is("=") {
		return false
	}
	option, value := arg.args[0], arg.args[1]
	return option.is("flush") || option.is("sep", "end") && value.kind == quoted || option.is("file") && value.path() == "sys.stdout"
}

func (r textReader) printOption(args []*expr, name, defaultValue string) string {
	for _, arg := range args {
		if r.isVetted && isPrintOption(arg) && arg.args[0].is(name) { // format 2 took no notice of them
			return arg.args[1].text
		}
	}
	return defaultValue
}

func (r textReader) joinAll(items []*expr, gap string) (pieces []piece) {
	for i, item := range items {
		if i > 0 {
			pieces = append(pieces, piece{text: gap})
		}
		pieces = append(pieces, r.pieces(item)...)
	}
	return pieces
}

const conversions = "str String string to_string toString valueOf Itoa Sprint Sprintln make_pair asList of " + joined

func (r textReader) pieces(e *expr) []piece {
	switch owner := e.receiver(); {
	case e.form == literal:
		return []piece{{text: e.text}}
	case e.form == name && r.aliases[variable{r.in, e.text}] != nil:
		return r.aliases[variable{r.in, e.text}]
	case e.form == list && e.is("{") && r.language == javaScript && r.isVetted:
		return r.object(e)
	case e.form == list:
		return r.joinAll(e.args, " ")
	case r.callee(e) != nil:
	case e.calls("c_str toString") && len(e.args) == 1 && owner != nil:
		return r.pieces(owner)
	case e.calls(conversions), e.calls("int") && r.language == python && len(e.args) == 2 && e.args[1].form == name:
		return r.joinAll(e.args[1:], "")
	case e.calls("join") && len(e.args) == 2 && e.args[1].form == list && owner != nil && owner.kind == quoted:
		return r.joinAll(e.args[1].args, owner.text)
	case e.calls("format") && r.language == python && owner != nil && owner.kind == quoted:
		return r.filled(owner.text, e)
	case e.calls("format Sprintf") && r.language != python:
		return r.formatted(e.args[1:], e.line)
	case e.form == binary && e.is("%") && e.args[0].kind == quoted && r.language == python:
		if e.args[1].form == list {
			return r.formatted(slices.Concat(e.args[:1], e.args[1].args), e.line)
		}
		return r.formatted(e.args, e.line)
	case e.form == binary && e.is("+") && r.typeOfValue(e) == words:
		a := r.typeOfValue(e.args[0])
		b := r.typeOfValue(e.args[1])
		strict := r.language != java && r.language != javaScript
		if strict && min(a, b) == whole || r.language == golang && min(a, b) == letter ||
			r.language == plainC || r.language == cpp && e.args[0].form == literal && (b == letter || e.args[1].form == literal) {
			r.fail(AddsPegs, e.line)
		}
		return r.joinAll(e.args, "")
	}
	return []piece{{value: e}}
}

// object returns the pieces of an object of JavaScript, in which a name alone is its own key.
func (r textReader) object(e *expr) (pieces []piece) {
	for _, item := range e.args {
		if item.form == name {
			pieces = append(pieces, piece{text: " " + item.text + " "})
		}
		pieces = append(pieces, r.pieces(item)...)
		pieces = append(pieces, piece{text: " "})
	}
	return pieces
}

var (
	verb  = regexp.MustCompile(`(%[-+ 0#,]*\d*(?:\.\d+)?[lh]*[a-zA-Z%])`)
	field = regexp.MustCompile(`\{([^{}:!]*)[^{}]*\}`)
)

// formatted fills the verbs of a text, which comes first, with the other values.
func (r textReader) formatted(args []*expr, line int) []piece {
	if len(args) == 0 || r.constantFor(args[0]).kind != quoted {
		if len(args) != 1 {
			r.fail(BadFormat, line)
		}
		return r.joinAll(args, "")
	}
	text := r.constantFor(args[0]).text
	values := args[1:]
	pieces := r.fill(verb, text, line, func(verb string) *expr {
		if strings.HasSuffix(verb, "%") || strings.HasSuffix(verb, "n") {
			r.vetVerb(verb, unknown, line)
			return &expr{token: token{kind: quoted, text: " "}}
		}
		if len(values) == 0 {
			return nil
		}
		value := values[0]
		values = values[1:]
		r.vetVerb(verb, r.typeOfValue(value), line)
		return value
	})
	if len(values) > 0 {
		r.fail(BadFormat, line)
	}
	return pieces
}

// filled is formatted for the fields of Python's format.
func (r textReader) filled(text string, e *expr) []piece {
	for _, hole := range field.FindAllStringSubmatch(text, -1) {
		layout := strings.TrimSuffix(hole[0][1+len(hole[1]):], "}")
		isMixed := hole[1] == "" && strings.Contains(text, "{0")
		if r.isVetted && (isMixed || !plainLayout.MatchString(layout)) {
			r.failOn(NotFollowed, e.line, hole[0])
		}
	}
	next := 0
	return r.fill(field, text, e.line, func(key string) *expr {
		i, err := strconv.Atoi(key)
		if key == "" {
			i = next
			err = nil
			next++
		}
		for j, arg := range e.args[1:] {
			if arg.is("=") && arg.args[0].is(key) {
				return arg.args[1]
			} else if !arg.is("=") && err == nil && i == j {
				return arg
			}
		}
		return nil
	})
}

// fill puts a value in each hole of a text. There must be one for what the hole's group holds.
func (r textReader) fill(hole *regexp.Regexp, text string, line int, valueFor func(string) *expr) (pieces []piece) {
	done := 0
	for _, at := range hole.FindAllStringSubmatchIndex(text, -1) {
		value := valueFor(text[at[2]:at[3]])
		if value == nil {
			r.fail(BadFormat, line)
			return nil
		}
		pieces = append(append(pieces, piece{text: text[done:at[0]]}), r.pieces(value)...)
		done = at[1]
	}
	return append(pieces, piece{text: text[done:]})
}
