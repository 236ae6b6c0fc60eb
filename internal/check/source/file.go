package source

import "slices"

// file is a source file. Its functions are found among the tokens, and each is parsed only
// when it is needed, so the rest of the file may hold anything.
type file struct {
	failure
	language
	vocabulary
	isOldSave   bool     // from a game of format 2, which must open as it did, unvetted; see ReadFormat2
	lines       []string // as they are listed
	typedLines  []string // the same, before tabs are widened
	tokens      []token
	functions   []*function
	isPython2   bool // print is a statement
	isGenerated bool // some of its helpers are as listing.Whole wrote them
}

// at returns a token by its place, or an empty one beyond either end.
func (f *file) at(i int) token {
	if i < 0 || i >= len(f.tokens) {
		return token{}
	}
	return f.tokens[i]
}

// after returns the place that follows a token. For an opening bracket, it is the place that follows the closing one.
func (f *file) after(i int) int { return i + f.at(i).span + 1 }

func (f *file) firstLineOf(fn *function) int { return f.tokens[fn.start].line }

func (f *file) lastLineOf(fn *function) int { return f.tokens[fn.end-1].line }

// findFunctions finds the functions, and which calls which.
func (f *file) findFunctions() {
	for i, t := range f.tokens {
		if !t.is("(") {
			continue
		}
		if fn := f.functionAt(i); fn != nil {
			f.functions = append(f.functions, fn)
		}
	}
	if len(f.functions) > MostFunctions {
		f.fail(TooComplex, f.firstLineOf(f.functions[MostFunctions]))
		return
	}
	for _, fn := range f.functions {
		f.findCallees(fn)
	}
	for _, fn := range f.functions {
		fn.findReached()
	}
}

func (f *file) findCallees(fn *function) {
	for i := fn.bodyStart; i < fn.end; i++ {
		if called := f.calledAt(i); called != nil && !slices.Contains(fn.callees, called) {
			fn.callees = append(fn.callees, called)
		}
	}
}

// functionAt returns the function whose parameters follow a round bracket, or nil if it is any other bracket.
func (f *file) functionAt(bracket int) *function {
	if f.language == python {
		return f.pythonFunctionAt(bracket)
	}
	before := f.at(bracket - 1)
	twoBefore := f.at(bracket - 2)
	switch {
	case before.is("function", "func"): // hanoi = function (n) {
		if !twoBefore.is("=", ":=", ":") {
			return nil
		}
		return f.bracedFunction(bracket-3, bracket, f.after(bracket))
	case before.is("=") && f.at(f.after(bracket)).is("=>"): // hanoi = (n) =>
		return f.arrowFunction(bracket-2, bracket)
	case before.is("if", "for", "while", "switch", "catch", "else"), twoBefore.is("new", "."):
		return nil
	case f.language == golang && !twoBefore.is("func", ")"): // a method's name follows its receiver's bracket
		return nil
	}
	return f.bracedFunction(bracket-1, bracket, f.after(bracket)) // void hanoi(int n) {
}

func (f *file) pythonFunctionAt(bracket int) *function {
	def := bracket - 2
	if !f.at(def).is("def") {
		return nil
	}
	end := def + pythonBlockLength(f.tokens[def:])
	colon := f.after(bracket)
	for colon < end && !f.at(colon).is(":", ";") { // past a hint such as -> None
		colon++
	}
	return &function{name: f.at(def + 1).text, start: def + 1, bracket: bracket, bodyStart: colon, end: end}
}

// bracedFunction returns the function that is named at start, or nil unless braces follow its results.
func (f *file) bracedFunction(start, bracket, results int) *function {
	brace := results
	for f.mayBeInResults(f.at(brace)) {
		brace = f.after(brace)
	}
	if f.at(start).kind != word || !f.at(brace).is("{") {
		return nil
	}
	return &function{name: f.at(start).text, start: start, bracket: bracket, bodyStart: brace, end: f.after(brace)}
}

// arrowFunction returns the function that is named at start, or nil. Its body is in braces, or is one expression.
func (f *file) arrowFunction(start, bracket int) *function {
	bodyStart := f.after(bracket) + 1 // past the arrow
	if f.at(bodyStart).is("{") || f.at(start).kind != word {
		return f.bracedFunction(start, bracket, bodyStart)
	}
	p := f.newParser(f.tokens[bodyStart:])
	p.expression()
	end := len(f.tokens) - len(p.rest)
	return &function{name: f.at(start).text, start: start, bracket: bracket, bodyStart: bodyStart, end: end}
}

// mayBeInResults reports whether a token may stand between a function's parameters and its body,
// as in Go's "(int, error)" and Java's "throws IOException".
func (f *file) mayBeInResults(t token) bool {
	if f.language == javaScript {
		return false
	}
	return t.kind == word || t.is(",", ".", "*", "[", "]") || t.is("(") && f.language == golang
}

// calledAt returns the function of the file that a token begins a call of, or nil.
func (f *file) calledAt(i int) *function {
	if f.tokens[i].kind != word || !f.at(i+1).is("(") {
		return nil
	}
	before := f.at(i - 1)
	isPrototype := f.language.typesFirst() && before.kind == word && !before.is("return", "else", "do")
	isDefinition := slices.ContainsFunc(f.functions, func(fn *function) bool { return fn.start == i })
	if isPrototype || isDefinition {
		return nil
	}
	return f.functionNamed(f.tokens[i].text, len(f.commaParts(i+1)))
}

// functionNamed returns a function of the file, or nil. Of several with one name, it prefers one with so many parameters.
func (f *file) functionNamed(name string, params int) (found *function) {
	for _, fn := range f.functions {
		if fn.name == name && (found == nil || f.countParams(fn) == params) {
			found = fn
		}
	}
	return found
}

// countParams counts a function's parameters as they are written, so it need not have been parsed.
func (f *file) countParams(fn *function) int { return len(f.commaParts(fn.bracket)) }

// commaParts returns what a bracket holds, cut at its own commas. Those of inner brackets and of Map<K, V> do not count.
func (f *file) commaParts(bracket int) (parts [][]token) {
	start := bracket + 1
	closing := bracket + f.tokens[bracket].span
	openAngles := 0
	for i := start; i <= closing; i = f.after(i) {
		t := f.tokens[i]
		endsPart := i == closing || t.is(",") && openAngles == 0
		switch {
		case t.is("<"):
			openAngles++
		case t.is(">"):
			openAngles--
		case endsPart && i > start:
			parts = append(parts, f.tokens[start:i])
			start = i + 1
		}
	}
	return parts
}

// callee returns the function of the file that an expression calls, parsed, or nil if it calls none.
func (f *file) callee(e *expr) *function {
	if e.form != call {
		return nil
	}
	fn := f.functionNamed(e.function().text, len(e.arguments()))
	receiver := e.receiver()
	if fn == nil || receiver != nil && !f.isOwnReceiver(receiver.path()) {
		return nil
	}
	f.parse(fn)
	if fn.hasSelf && receiver == nil {
		return nil
	}
	return fn
}

// isOwnReceiver reports whether a name stands for the object or class that the file's own methods belong to.
func (f *file) isOwnReceiver(name string) bool {
	for i, t := range f.tokens {
		if !t.is(name) {
			continue
		}
		isClass := f.at(i - 1).is("class")
		isGoReceiver := f.at(i-1).is("(") && f.at(i-2).is("func")
		if isClass || isGoReceiver {
			return true
		}
	}
	return among(name, "self this cls")
}
