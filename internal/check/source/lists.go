package source

// allowed is what the reader takes in a function of one language. Each list is words between spaces.
type allowed struct {
	signs    string
	keywords string // all of the language's, since none can be a name
	types    string
	// names are those that the language or its library gives, and that are not called.
	names string
	// calls are functions by their whole name, and .methods. After a slash comes the number of arguments, if that is fixed: len/1.
	calls string
	// verbs are the letters that may follow % in a format, for each type of value. Those for unknownType are all that there are.
	verbs map[valueType]string
	// imports has, for a name, the words of which the rest of the file must hold one: Java's List needs util.
	imports map[string]string
}

const commonSigns = "( ) [ ] { } , ; . = == != < <= > >= + - * / % += -= *= "

func allowedIn(l language) allowed {
	switch l {
	case python:
		return allowedInPython()
	case java:
		return allowedInJava()
	case plainC:
		return allowedInC()
	case cpp:
		return allowedInCPP()
	case javaScript:
		return allowedInJavaScript()
	}
	return allowedInGo()
}

func allowedInPython() allowed {
	return allowed{
		signs: commonSigns + ": -> // **",
		keywords: "False None True and as assert async await break class continue def del elif else except finally for from global " +
			"if import in is lambda nonlocal not or pass raise return try while with yield",
		types: "int str list tuple dict bool object None",
		names: "True False None sys time",
		calls: "print input str/1 repr/1 int/1 len/1 abs/1 chr/1 min max pow exit quit isqrt/1 " +
			"sys.stdout.write/1 sys.stdout.flush/0 sys.exit time.sleep/1 sleep/1 " +
			".append/1 .extend/1 .push/1 .pop .write/1 .format .join/1 .upper/0",
		verbs:   map[valueType]string{integerType: "disr", charType: "src", stringType: "src", unknownType: "disrc"},
		imports: map[string]string{"sys": "sys", "time": "time", "sleep": "sleep *", "isqrt": "isqrt", "push": "push"},
	}
}

func allowedInJava() allowed {
	return allowed{
		signs: commonSigns + "! && || ++ -- ? :",
		keywords: "abstract assert boolean break byte case catch char class const continue default do double else enum extends " +
			"false final finally float for goto if implements import instanceof int interface long native new null package private " +
			"protected public return short static strictfp super switch synchronized this throw throws transient true try void " +
			"volatile while",
		types: "final var void boolean char short int long String Character Integer Long Object StringBuilder StringBuffer " +
			"List ArrayList LinkedList Stack Deque ArrayDeque PrintWriter PrintStream",
		names: "true false null this System Math String Thread Integer Character Arrays List",
		calls: "System.out.print/1 System.out.println System.out.printf System.out.format System.out.flush/0 System.exit/1 " +
			"String.format String.valueOf/1 Integer.toString/1 Character.toString/1 Arrays.asList List.of Thread.sleep/1 " +
			"Math.pow/2 Math.abs/1 Math.min/2 Math.max/2 " +
			".append/1 .add/1 .addAll/1 .push/1 .pop/0 .peek/0 .removeLast/0 .get/1 .size/0 .isEmpty/0 .empty/0 .repeat/1 " +
			".toString/0 .charAt/1 .getName/0 .write/1 .print/1 .println .printf .newLine/0 .flush/0",
		verbs: map[valueType]string{integerType: "ds", charType: "cs", stringType: "s", unknownType: "dcs"},
		imports: map[string]string{
			"List": "util", "ArrayList": "util", "LinkedList": "util", "Stack": "util", "Deque": "util", "ArrayDeque": "util",
			"Arrays": "util", "append": "StringBuilder StringBuffer", "sleep": "throws", "write": "throws PrintWriter",
		},
	}
}

const keywordsOfC = "auto break case char const continue default do double else enum extern float for goto if inline int long " +
	"register return short signed sizeof static struct switch typedef union unsigned void volatile while "

func allowedInC() allowed {
	return allowed{
		signs:    commonSigns + "! && || ++ -- ? : & ->",
		keywords: keywordsOfC + "restrict",
		types:    "const static inline struct void char short int long unsigned signed size_t",
		names:    "NULL stdout",
		calls:    "printf puts/1 putchar/1 fflush/1 getchar/0 sleep/1 usleep/1 pow/2 abs/1 exit/1 enter",
		verbs:    map[valueType]string{integerType: "diu", charType: "c", stringType: "s", unknownType: "diucs"},
	}
}

func allowedInCPP() allowed {
	lists := allowedInC()
	lists.signs += " << ::"
	lists.keywords = keywordsOfC + "and bool catch class delete explicit export false friend mutable namespace new not nullptr " +
		"operator or private protected public template this throw true try typename using virtual"
	lists.types += " auto bool std string vector stack deque list pair"
	lists.names += " true false this cout endl flush"
	lists.calls += " to_string/1 make_pair/2 setw/1 char/1 " +
		".push/1 .push_back/1 .emplace_back .pop/0 .pop_back/0 .top/0 .back/0 .size/0 .empty/0 .c_str/0 .append/1"
	lists.imports = map[string]string{
		"cout": "iostream stdc", "setw": "iomanip stdc", "vector": "vector stdc", "stack": "stack stdc", "printf": "include",
	}
	return lists
}

func allowedInJavaScript() allowed {
	return allowed{
		signs: commonSigns + "! && || ++ -- ? : === !== ** ... =>",
		keywords: "await break case catch class const continue debugger default delete do else enum export extends false finally " +
			"for function if import in instanceof let new null return super switch this throw true try typeof var void while with",
		names: "true false null undefined this console document process Math",
		calls: "console.log console.info document.write document.writeln process.stdout.write/1 alert/1 String/1 " +
			"Math.trunc/1 Math.pow/2 Math.abs/1 Math.min Math.max .push .pop/0 .join/1 .repeat/1 .toString/0 .charAt/1",
		verbs: map[valueType]string{integerType: "dis", charType: "s", stringType: "s", unknownType: "dis"},
	}
}

func allowedInGo() allowed {
	return allowed{
		signs: commonSigns + "! && || ++ -- := : &",
		keywords: "break case chan const continue default defer else fallthrough for func go goto if import interface map package " +
			"range return select struct switch type var",
		types: "bool byte rune string int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 strings Builder",
		names: "true false nil fmt time strconv os",
		calls: "fmt.Print fmt.Println fmt.Printf fmt.Sprint fmt.Sprintln fmt.Sprintf strconv.Itoa/1 time.Sleep/1 os.Exit/1 " +
			"print println append len/1 string/1 panic/1 .WriteString/1",
		verbs:   map[valueType]string{integerType: "dv", charType: "cq", stringType: "sqv", unknownType: "dcsqv"},
		imports: map[string]string{"fmt": "fmt", "time": "time", "strconv": "strconv", "os": "os"},
	}
}
