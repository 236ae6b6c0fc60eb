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
	switch language {
	case Python:
		return pythonSyntax()
	case Java:
		return javaSyntax()
	case C, CPP:
		return cSyntax()
	case JavaScript:
		return javaScriptSyntax()
	case Go:
		return goSyntax()
	}
	return commonSyntax()
}

// commonSyntax is what most of the languages have. Each of the others says only how it differs.
func commonSyntax() syntax {
	return syntax{
		indent: "    ", end: ";", header: "void %s(", open: " {", close: "}",
		test: "if (%s)", elseIf: "} else if (%s)", otherwise: "} else",
		peg: "'%v'", pegType: "char", equal: "==", notEqual: "!=",
		define: "%s %s = %s", defineOnce: "%s %s = %s", declare: "%s %s = 0",
		moveTop: "moveTop", moveTower: "moveTower",
	}
}

func pythonSyntax() syntax {
	s := commonSyntax()
	s.end = ""
	s.header = "def %s("
	s.open = ":"
	s.close = ""
	s.test = "if %s"
	s.elseIf = "elif %s"
	s.otherwise = "else"
	s.peg = `"%v"`
	s.pegType = ""
	s.divide = "int(%s)"
	s.define = "%[2]s = %[3]s"
	s.defineOnce = "%[2]s = %[3]s"
	s.declare = ""
	s.moveTop = "move_top"
	s.moveTower = "move_tower"
	return s
}

func javaSyntax() syntax {
	s := commonSyntax()
	s.header = "static void %s("
	s.wide = "1L * "
	return s
}

func cSyntax() syntax {
	s := commonSyntax()
	s.wide = "1LL * "
	s.use = "(void) %s"
	s.moveTop = "move_top"
	s.moveTower = "move_tower"
	return s
}

func javaScriptSyntax() syntax {
	s := commonSyntax()
	s.indent = "  "
	s.header = "function %s("
	s.peg = `"%v"`
	s.pegType = ""
	s.equal = "==="
	s.notEqual = "!=="
	s.divide = "Math.trunc(%s)"
	s.define = "let %[2]s = %[3]s"
	s.defineOnce = "const %[2]s = %[3]s"
	s.declare = "let %[2]s"
	return s
}

func goSyntax() syntax {
	s := commonSyntax()
	s.end = ""
	s.header = "func %s("
	s.test = "if %s"
	s.elseIf = "} else if %s"
	s.pegType = "rune"
	s.define = "%[2]s := %[3]s"
	s.defineOnce = "%[2]s := %[3]s"
	s.declare = "var %[2]s %[1]s"
	s.use = "_ = %s"
	return s
}
