package source

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// template is the name of a made-up function. A string with values in it is scanned as a call of it,
// so that the parser needs no case for one: f"{a} to {b}" becomes $joined("", a, " to ", b, "").
const template = "$joined"

// scanner cuts a text into tokens. It ends each statement of Python and Go with a semicolon, as the other languages do.
type scanner struct {
	failure
	language
	rest         string // what is still to be scanned
	line, indent int
	tokens       []token
	open         []int // the places in tokens of the brackets that are not yet closed
}

func scan(in language, text string) ([]token, *Error) {
	if in == java {
		text = withoutLetterEscapes(text)
	}
	s := &scanner{language: in, rest: "\n" + text} // so that the first line begins as every other does
	for s.rest != "" && s.err == nil {
		s.next()
	}
	if len(s.open) > 0 {
		s.fail(Unclosed, s.tokens[s.open[len(s.open)-1]].line)
	}
	s.endLine()
	return s.tokens, s.err
}

var javaEscape = regexp.MustCompile(`\\u[[:xdigit:]]{4}`)

// withoutLetterEscapes turns \u00fc into ü. Java allows such an escape anywhere, even in a name.
func withoutLetterEscapes(text string) string {
	return javaEscape.ReplaceAllStringFunc(text, func(escape string) string {
		if letter, _ := strconv.Unquote(`"` + escape + `"`); hasLetters(letter) {
			return letter
		}
		return escape
	})
}

// last returns the latest token. The file begins as if a statement had just ended.
func (s *scanner) last() token {
	if len(s.tokens) == 0 {
		return token{text: ";"}
	}
	return s.tokens[len(s.tokens)-1]
}

func (s *scanner) at(prefix string) bool { return strings.HasPrefix(s.rest, prefix) }

func (s *scanner) take(bytes int) string {
	bytes = min(bytes, len(s.rest))
	taken := s.rest[:bytes]
	s.rest = s.rest[bytes:]
	s.line += strings.Count(taken, "\n")
	return taken
}

func (s *scanner) takeWhile(wanted func(rune) bool) string {
	after := strings.TrimLeftFunc(s.rest, wanted)
	return s.take(len(s.rest) - len(after))
}

func (s *scanner) emit(kind tokenKind, text string) {
	t := token{kind: kind, text: text, line: s.line, indent: s.indent}
	switch {
	case t.is("(", "[", "{"):
		s.openBracket()
	case t.is(")", "]", "}"):
		s.closeBracket(text)
	}
	s.tokens = append(s.tokens, t)
}

func (s *scanner) openBracket() {
	s.open = append(s.open, len(s.tokens))
	if len(s.open) > MostNesting {
		s.fail(TooComplex, s.line)
	}
}

func (s *scanner) closeBracket(closing string) {
	if len(s.open) == 0 {
		s.fail(Unopened, s.line)
		return
	}
	place := s.open[len(s.open)-1]
	opening := &s.tokens[place]
	if !among(opening.text+closing, "() [] {}") {
		s.fail(Unclosed, opening.line)
		return
	}
	opening.span = len(s.tokens) - place
	s.open = s.open[:len(s.open)-1]
}

func (s *scanner) endLine() {
	if s.newlineEndsStatement() {
		s.emit(sign, ";")
	}
}

func (s *scanner) newlineEndsStatement() bool {
	last := s.last()
	switch s.language {
	case python:
		return len(s.open) == 0 && !last.is(";")
	case golang:
		return last.kind != sign || last.is(")", "]", "}", "++", "--")
	}
	return false
}

// inWord reports whether a character may be part of a name. A byte that is not UTF-8 may be a letter in another encoding.
func inWord(r rune) bool {
	return r == '_' || r == '$' || r == utf8.RuneError || unicode.In(r, unicode.L, unicode.N, unicode.M)
}

// next scans one token, or skips one space or comment.
func (s *scanner) next() {
	const continuation = "\\\n"
	r, _ := utf8.DecodeRuneInString(s.rest)
	inPython := s.language == python
	switch {
	case r == '\n':
		s.endLine()
		s.take(1)
		s.indent = len(s.takeWhile(func(r rune) bool { return r == ' ' }))
	case r == ' ':
		s.take(1)
	case s.at(continuation):
		s.take(len(continuation))
	case inPython && r == '#', !inPython && s.at("//"):
		s.skipLine()
	case r == '#': // a directive such as #define leaves its sign behind, so that a function which holds one is refused
		s.emit(sign, "#")
		s.skipLine()
	case !inPython && s.at("/*"):
		s.skipBlockComment()
	case r == '"', r == '\'', r == '`', s.atRegexp():
		s.scanString("")
	case unicode.IsDigit(r):
		s.emit(numeral, s.takeWhile(func(r rune) bool { return inWord(r) || r == '.' }))
	case inWord(r):
		s.scanWord()
	default:
		s.emit(sign, s.take(s.signLength()))
	}
}

func (s *scanner) skipLine() { s.takeWhile(func(r rune) bool { return r != '\n' }) }

func (s *scanner) skipBlockComment() {
	length := strings.Index(s.rest[len("/*"):], "*/")
	if length < 0 {
		s.fail(Unclosed, s.line)
	}
	s.take(length + len("/**/"))
}

// atRegexp reports whether a slash begins a regular expression of JavaScript, as in split(/,/). It is scanned as a string.
func (s *scanner) atRegexp() bool {
	return s.language == javaScript && s.at("/") && s.last().is("(", ",", "=")
}

// signLength measures the sign that comes next, in bytes.
func (s *scanner) signLength() int {
	const longestFirst = "=== !== ... == != <= >= && || ++ -- += -= *= /= << ** // -> => :: :="
	for long := range strings.FieldsSeq(longestFirst) {
		isTwoSigns := s.language == python && among(long, "++ --") // there, --n is -(-n)
		if s.at(long) && !isTwoSigns {
			return len(long)
		}
	}
	_, size := utf8.DecodeRuneInString(s.rest)
	return size
}

// scanWord scans a name or a keyword, or a string of Python with a prefix such as f.
func (s *scanner) scanWord() {
	text := s.takeWhile(inWord)
	isPrefix := s.language == python && strings.Trim(text, "fFrRuUbB") == ""
	if isPrefix && (s.at(`"`) || s.at("'")) {
		s.scanString(strings.ToLower(text))
		return
	}
	s.emit(word, text)
}

// quoting is how one string is written.
type quoting struct {
	quote  string // what begins and ends it
	hole   string // what begins a value in it, { or ${, if it is a template
	kind   tokenKind
	isRaw  bool // a backslash in it is only a backslash
	oddity string
}

// quotingAhead looks at the string that comes next.
func (s *scanner) quotingAhead(prefix string) quoting {
	q := quoting{quote: s.rest[:1], kind: quoted, oddity: strings.Trim(prefix, "fru")}
	triple := strings.Repeat(q.quote, 3)
	if s.at(triple) && (s.language == python || s.language == java) {
		q.quote = triple
	}
	switch {
	case strings.Contains(prefix, "f"):
		q.hole = "{"
	case q.quote == "`" && s.language == javaScript:
		q.hole = "${"
	case q.quote == "`" && s.language == golang:
		q.isRaw = true
	case q.quote == "`":
		q.oddity = q.quote
	case q.quote == "'" && s.language.isTyped():
		q.kind = character
	}
	return q
}

func (q quoting) maySpanLines() bool { return len(q.quote) > 1 || q.quote == "`" }

// scanString scans a string. The prefix is the letters that came before it, in lower case.
func (s *scanner) scanString(prefix string) {
	firstLine := s.line
	q := s.quotingAhead(prefix)
	s.take(len(q.quote))
	if q.hole != "" {
		s.emit(word, template)
		s.emit(sign, "(")
	}
	var text strings.Builder
	for s.err == nil && !s.at(q.quote) {
		switch {
		case s.rest == "", s.at("\n") && !q.maySpanLines():
			s.fail(Unclosed, firstLine)
		case s.at(`\`) && !q.isRaw:
			escape := s.take(len(`\n`))
			text.WriteByte(' ') // to the wording of a move, the usual escapes only part words
			if !strings.ContainsAny(escape[1:], "nrt\"'\\\n") {
				q.oddity = strings.ToValidUTF8(escape, "")
			}
		case q.hole == "{" && s.at("{{"):
			s.take(len("{{"))
			text.WriteByte('{')
		case q.hole != "" && s.at(q.hole):
			s.emit(quoted, text.String())
			text.Reset()
			s.take(len(q.hole))
			s.scanHole(firstLine)
		default:
			text.WriteString(s.take(1))
		}
	}
	s.take(len(q.quote))
	s.emit(q.kind, text.String())
	s.tokens[len(s.tokens)-1].oddity = q.oddity
	if q.hole != "" {
		s.emit(sign, ")")
	}
}

// scanHole scans a value inside a template, up to its closing brace, and puts a comma on each side of it.
func (s *scanner) scanHole(firstLine int) {
	s.emit(sign, ",")
	depth := len(s.open)
	for s.err == nil && s.rest != "" {
		if len(s.open) == depth && s.atEndOfValue() {
			layout := s.takeWhile(func(r rune) bool { return r != '}' })
			s.take(len("}"))
			s.emit(sign, ",")
			s.tokens[len(s.tokens)-1].layout = layout
			return
		}
		s.next()
	}
	s.fail(Unclosed, firstLine)
}

// atEndOfValue reports whether the value in a hole ends here. In Python a layout may follow it: {n:>3}, {a!r} or {n=}.
func (s *scanner) atEndOfValue() bool {
	atLayout := s.at(":") || s.at("!") || s.at("=}")
	return s.at("}") || s.language == python && atLayout
}
