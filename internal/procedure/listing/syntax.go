package listing

// syntax is what sets a programming language apart. Each text is a format for fmt.
type syntax struct {
	indent     string
	end        string // of a statement
	header     string // up to the parameters, from the name
	open       string // a block
	close      string
	test       string // from the condition
	elseIf     string
	otherwise  string
	peg        string // from the letter
	pegType    string // empty where variables have no types
	equal      string
	notEqual   string
	divide     string // rounding towards 0, where the sign alone does not
	wide       string // a first factor that keeps a product from overflowing
	define     string // a variable, from its type, name and value
	defineOnce string // one that is set nowhere else
	declare    string // one that is set later, from its type and name
	use        string // keeps the compiler from refusing a variable that is never read
	moveTop    string // the helper that moves whichever disk is on top
	moveTower  string // the name for a procedure that was called move
}

func syntaxOf(language Language) syntax {
	s := syntax{
		indent: "    ", end: ";", header: "void %s(", open: " {", close: "}",
		test: "if (%s)", elseIf: "} else if (%s)", otherwise: "} else",
		peg: "'%v'", pegType: "char", equal: "==", notEqual: "!=",
		define: "%s %s = %s", defineOnce: "%s %s = %s", declare: "%s %s = 0",
		moveTop: "moveTop", moveTower: "moveTower",
	}
	switch language {
	case Python:
		s.end, s.header, s.open, s.close = "", "def %s(", ":", ""
		s.test, s.elseIf, s.otherwise = "if %s", "elif %s", "else"
		s.peg, s.pegType, s.divide = `"%v"`, "", "int(%s)"
		s.define, s.defineOnce, s.declare = "%[2]s = %[3]s", "%[2]s = %[3]s", ""
		s.moveTop, s.moveTower = "move_top", "move_tower"
	case Java:
		s.header, s.wide = "static void %s(", "1L * "
	case C, CPP:
		s.wide, s.use = "1LL * ", "(void) %s"
		s.moveTop, s.moveTower = "move_top", "move_tower"
	case JavaScript:
		s.indent, s.header = "  ", "function %s("
		s.peg, s.pegType, s.equal, s.notEqual, s.divide = `"%v"`, "", "===", "!==", "Math.trunc(%s)"
		s.define, s.defineOnce, s.declare = "let %[2]s = %[3]s", "const %[2]s = %[3]s", "let %[2]s"
	case Go:
		s.end, s.header, s.test, s.elseIf, s.pegType = "", "func %s(", "if %s", "} else if %s", "rune"
		s.define, s.defineOnce, s.declare, s.use = "%[2]s := %[3]s", "%[2]s := %[3]s", "var %[2]s %[1]s", "_ = %s"
	}
	return s
}
