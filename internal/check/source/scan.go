package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	sign tokenKind = iota
	word
	numeral
	quoted
	character // in single quotes, where those make no string
)

type token struct {
	kind   tokenKind
	text   string
	line   int
	indent int // of its line
	span   int // from an opening bracket to its closing one
	// The vetting looks at these.
	oddity string // of a string: a prefix, a quote or an escape whose meaning is not worked out
	layout string // of the comma after a value inside a string, such as :>3
}

func (t token) is(texts ...string) bool {
	return t.kind <= word && t.text != "" && slices.Contains(texts, t.text)
}

// joined is the function that a string with values in it is scanned as a call of.
const joined = "$joined"

// scanner ends each statement of Python and Go with a semicolon.
type scanner struct {
	failure
	language
	rest         string
	line, indent int
	tokens       []token
	open         []int // the brackets that are not yet closed
}

var javaEscape = regexp.MustCompile(`\\u[[:xdigit:]]{4}`)

func scan(in language, text string) ([]token, *Error) {
	if in == java {
		text = javaEscape.ReplaceAllStringFunc(text, func(escape string) string {
			if letter, _ := strconv.Unquote(`"` + escape + `"`); hasLetters(letter) {
				return letter
			}
			return escape
		})
	}
	s := &scanner{language: in, rest: "\n" + text}
	for s.rest != "" && s.err == nil {
		s.next()
	}
	if len(s.open) > 0 {
		s.fail(Unclosed, s.tokens[s.open[len(s.open)-1]].line)
	}
	s.endLine()
	return s.tokens, s.err
}

func (s *scanner) last() token {
	if len(s.tokens) == 0 {
		return token{text: ";"}
	}
	return s.tokens[len(s.tokens)-1]
}

func (s *scanner) at(prefix string) bool { return strings.HasPrefix(s.rest, prefix) }

func (s *scanner) take(n int) (taken string) {
	n = min(n, len(s.rest))
	taken, s.rest = s.rest[:n], s.rest[n:]
	s.line += strings.Count(taken, "\n")
	return taken
}

func (s *scanner) takeWhile(wanted func(rune) bool) string {
	return s.take(len(s.rest) - len(strings.TrimLeftFunc(s.rest, wanted)))
}

func (s *scanner) emit(kind tokenKind, text string) {
	t := token{kind: kind, text: text, line: s.line, indent: s.indent}
	switch last := len(s.open) - 1; {
	case t.is("(", "[", "{"):
		s.open = append(s.open, len(s.tokens))
		if len(s.open) > MostNesting {
			s.fail(TooComplex, s.line)
		}
	case !t.is(")", "]", "}"):
	case last < 0:
		s.fail(Unopened, s.line)
	case !slices.Contains([]string{"()", "[]", "{}"}, s.tokens[s.open[last]].text+text):
		s.fail(Unclosed, s.tokens[s.open[last]].line)
	default:
		s.tokens[s.open[last]].span = len(s.tokens) - s.open[last]
		s.open = s.open[:last]
	}
	s.tokens = append(s.tokens, t)
}

func (s *scanner) endLine() {
	last := s.last()
	if s.language == python && len(s.open) == 0 && !last.is(";") ||
		s.language == golang && (last.kind != sign || last.is(")", "]", "}", "++", "--")) {
		s.emit(sign, ";")
	}
}

func inWord(r rune) bool {
	return r == '_' || r == '$' || r == utf8.RuneError || unicode.In(r, unicode.L, unicode.N, unicode.M)
}

func (s *scanner) next() {
	r, size := utf8.DecodeRuneInString(s.rest)
	switch {
	case r == '\n':
		s.endLine()
		s.take(1)
		s.indent = len(s.takeWhile(func(r rune) bool { return r == ' ' }))
	case r == ' ':
		s.take(1)
	case s.at("\\\n"):
		s.take(2)
	case r == '#' || s.language != python && s.at("//"):
		if r == '#' && s.language != python {
			s.emit(sign, "#") // no function may hold a directive
		}
		s.takeWhile(func(r rune) bool { return r != '\n' })
	case s.language != python && s.at("/*"):
		end := strings.Index(s.rest[2:], "*/")
		if end < 0 {
			s.fail(Unclosed, s.line)
		}
		s.take(end + len("/**/"))
	case r == '"' || r == '\'' || r == '`' || r == '/' && s.language == javaScript && s.last().is("(", ",", "="):
		s.text("")
	case inWord(r):
		s.word(unicode.IsDigit(r))
	default:
		for long := range strings.FieldsSeq("=== !== ... == != <= >= && || ++ -- += -= *= /= << ** // -> => :: :=") {
			if size == 1 && s.at(long) && (s.language != python || long != "--" && long != "++") {
				size = len(long)
			}
		}
		s.emit(sign, s.take(size))
	}
}

func (s *scanner) word(isNumber bool) {
	text := s.takeWhile(func(r rune) bool { return inWord(r) || isNumber && r == '.' })
	switch {
	case isNumber:
		s.emit(numeral, text)
	case s.language == python && (s.at(`"`) || s.at("'")) && strings.Trim(text, "fFrRuUbB") == "":
		s.text(strings.ToLower(text))
	default:
		s.emit(word, text)
	}
}

// text scans a string, with the letters that came before it.
func (s *scanner) text(prefix string) {
	quote, first := s.rest[:1], s.line
	if triple := strings.Repeat(quote, 3); s.at(triple) && (s.language == python || s.language == java) {
		quote = triple
	}
	s.take(len(quote))
	hole, kind := "", quoted
	switch {
	case strings.Contains(prefix, "f"):
		hole = "{"
	case quote == "`" && s.language == javaScript:
		hole = "${"
	case quote == "'" && s.language != python && s.language != javaScript:
		kind = character
	}
	if hole != "" {
		s.emit(word, joined)
		s.emit(sign, "(")
	}
	oddity := strings.Trim(prefix, "fru")
	if quote == "`" && s.language != javaScript && s.language != golang {
		oddity = quote
	}
	var text strings.Builder
	for s.err == nil && !s.at(quote) {
		switch {
		case s.rest == "" || s.at("\n") && len(quote) == 1 && quote != "`":
			s.fail(Unclosed, first)
		case s.at(`\`) && (quote != "`" || s.language != golang):
			escape := s.take(2)
			text.WriteString(strings.Map(func(rune) rune { return ' ' }, escape[1:])) // the usual escapes only part words
			if !strings.ContainsAny(escape[1:], "nrt\"'\\\n") {
				oddity = strings.ToValidUTF8(escape, "")
			}
		case hole == "{" && s.at("{{"):
			text.WriteString(s.take(2)[1:])
		case hole != "" && s.at(hole):
			s.emit(quoted, text.String())
			text.Reset()
			s.take(len(hole))
			s.hole(first)
		default:
			text.WriteString(s.take(1))
		}
	}
	s.take(len(quote))
	s.emit(kind, text.String())
	s.tokens[len(s.tokens)-1].oddity = oddity
	if hole != "" {
		s.emit(sign, ")")
	}
}

// hole scans a value inside a string, and skips how it is to be laid out.
func (s *scanner) hole(line int) {
	s.emit(sign, ",")
	for depth := len(s.open); s.err == nil && s.rest != ""; s.next() {
		if len(s.open) == depth && (s.at("}") || s.language == python && (s.at(":") || s.at("!") || s.at("=}"))) {
			layout := s.takeWhile(func(r rune) bool { return r != '}' })
			s.take(1)
			s.emit(sign, ",")
			s.tokens[len(s.tokens)-1].layout = layout
			return
		}
	}
	s.fail(Unclosed, line)
}
