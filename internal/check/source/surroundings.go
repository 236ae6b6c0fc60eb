package source

import "strings"

// surroundings is what the rest of a file gives to a function. That is not parsed, so all this is told from its words.
type surroundings struct {
	words          map[string]bool // every word of the other lines, with those of imports and directives; "*" stands for "import *"
	names          map[string]int  // what is in view from the function, with the place of the first token of each
	types          map[string]bool // those that the file declares
	isWholeProgram bool            // and not a function that is pasted alone
	isNested       bool            // the function is inside another
}

func (f *file) surroundingsOf(fn *function) surroundings {
	s := surroundings{words: f.wordsOutside(fn)}
	s.isWholeProgram = f.language == python || s.words["main"]
	hidden := make([]bool, len(f.tokens)) // a token is, if it is in a function that does not enclose this one
	for _, other := range f.functions {
		if other.encloses(fn) {
			s.isNested = true
			continue
		}
		for i := other.bracket; i < other.end; i++ {
			hidden[i] = true
		}
	}
	s.names = f.namesInView(fn, hidden)
	s.types = f.declaredTypes(hidden, s.words["typedef"])
	return s
}

func (fn *function) encloses(inner *function) bool {
	return fn.start < inner.start && inner.end <= fn.end
}

// wordsOutside returns the words of all lines but those that follow a function's first.
func (f *file) wordsOutside(fn *function) map[string]bool {
	words := map[string]bool{}
	for i, line := range f.lines {
		if number := i + 1; number > f.firstLineOf(fn) && number <= f.lastLineOf(fn) {
			continue
		}
		if strings.Contains(line, "import *") {
			words["*"] = true
		}
		for _, word := range strings.FieldsFunc(line, func(r rune) bool { return !inWord(r) }) {
			words[word] = true
		}
	}
	return words
}

// namesInView returns the words that are not hidden, and those that another function of Python makes global.
func (f *file) namesInView(fn *function, hidden []bool) map[string]int {
	names := map[string]int{}
	inGlobalStatement := false
	for i, t := range f.tokens {
		switch {
		case t.is(";"):
			inGlobalStatement = false
		case t.is("global") && !fn.holdsToken(i):
			inGlobalStatement = true
		}
		_, isSeen := names[t.text]
		isInView := !hidden[i] || inGlobalStatement
		if t.kind == word && isInView && !isSeen {
			names[t.text] = i
		}
	}
	return names
}

// declaredTypes returns the words that follow class and its like. In a file with a typedef, any that ends an outer statement may be one too.
func (f *file) declaredTypes(hidden []bool, hasTypedef bool) map[string]bool {
	types := map[string]bool{}
	for i, t := range f.tokens {
		followsKeyword := f.at(i-1).is("class", "struct", "enum", "interface", "record", "type", "using")
		mayEndTypedef := hasTypedef && !hidden[i] && f.at(i+1).is(";")
		if followsKeyword || mayEndTypedef {
			types[t.text] = true
		}
	}
	return types
}
