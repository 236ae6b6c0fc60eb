package listing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

// Unfaithful is the error for a run that ends at a fault at which no program in
// another language could be trusted to stop.
type Unfaithful struct{ Fault *procedure.Fault }

func (u *Unfaithful) Error() string {
	return fmt.Sprintf("no program would stop as line %d does", u.Fault.Line)
}

// Whole returns a program that prints the moves of a run, up to and including an
// illegal one, and fails where the run has a fault. It checks only for the fault
// that this run has. Pseudo and Blocks are just their listings. Its error is an
// *Unfaithful, or a *notation.Error for procedures that no text could have given.
func Whole(language Language, p *procedure.Program, rules puzzle.Rules, start puzzle.Position, goal puzzle.Peg) (string, error) {
	if language == Pseudo || language == Blocks {
		return text(In(language, p).Lines), nil
	}
	if _, err := notation.Parse([]byte(text(In(Pseudo, p).Lines))); err != nil {
		return "", err
	}
	p = clone(p)
	run := stackmachine.Start(p, rules, start, goal)
	first := run.CallStack()
	check, err := checkFor(run)
	if err != nil {
		return "", err
	}
	rename(p, language)
	if check == "deep" || check == "repeats" {
		watchCalls(p, check == "repeats")
	}
	w := newWriter(language, p, fileColumns)
	w.needs[check] = true
	w.needs["unsolved"] = len(first) > 0
	w.needs["warnings"] = drawsWarnings(p)
	w.needs["mixed"] = w.kinds.mixed()
	w.program()
	prototypes := w.prototypes()
	w.needs["prototypes"] = prototypes != ""
	addImplied(w.needs)

	return strings.NewReplacer(
		"$PROCEDURES", w.procedures(), "$PROTOTYPES", prototypes, "$CALL", w.firstCall(first), "$PEG", w.pegType,
		"$START", smallestFirst(start), "$WAYS", ways(rules),
		"$DEPTH", strconv.Itoa(procedure.MostDepth), "$NUMBER", strconv.Itoa(procedure.MostNumber),
		"$PARAMS", strconv.Itoa(procedure.MostParams),
	).Replace(templateOf(language).keep(w.needs)), nil
}

func text(lines []string) string { return strings.Join(lines, "\n") + "\n" }

// checkFor returns the part of a template that stops a program at a run's fault.
func checkFor(run *stackmachine.Machine) (string, error) {
	run.Out()
	switch {
	case run.Fault() == nil:
		return "", nil
	case run.Fault().Cause == procedure.Repeats && repeatsInSilence(run):
		return "deep", nil // which is the simpler check, and prints no more moves
	}
	check, ok := map[procedure.Cause]string{
		procedure.IllegalMove: "illegal", procedure.Repeats: "repeats", procedure.TooDeep: "deep",
		procedure.NoSuchDisk: "no-disk", procedure.DivisionByZero: "divide", procedure.NoRoot: "no-root", procedure.TooLarge: "overflow",
	}[run.Fault().Cause]
	if !ok {
		return "", &Unfaithful{Fault: run.Fault()}
	}
	return check, nil
}

// repeatsInSilence reports whether no disk has moved since the call that the fault repeats.
func repeatsInSilence(run *stackmachine.Machine) bool {
	return slices.ContainsFunc(run.CallStack(), func(c procedure.Call) bool {
		return c.String() == run.Fault().Call.String() && c.Moves.Sign() == 0
	})
}

// addImplied adds the parts of a template that other parts rely on.
func addImplied(needs map[string]bool) {
	for _, rule := range []struct{ part, neededBy string }{
		{"move-top", "move_top moveTop"},
		{"plan", "aside parking"},
		{"peg", "plan"},
		{"fourth", "plan"},
		{"allowed", "illegal"},
		{"board", "peg illegal repeats"},
		{"stop", "illegal deep repeats no-disk no-root divide checked"},
	} {
		for need := range strings.FieldsSeq(rule.neededBy) {
			needs[rule.part] = needs[rule.part] || needs[need]
		}
	}
	needs["top"] = needs["illegal"] || needs["board"] && needs["move-top"]
	needs["move"] = needs["move"] || needs["board"] || !needs["move-top"]
}

// watchCalls makes each procedure call the template's enter and leave. To tell
// calls apart, enter can be given the procedure's number and its parameters.
func watchCalls(p *procedure.Program, tellApart bool) {
	for i, each := range p.Procedures {
		enter := procedure.Statement{Verb: procedure.Calls, Name: "enter"}
		if tellApart {
			enter.Args = []procedure.Expr{{{Value: procedure.NumberValue(i + 1)}}}
			for _, param := range each.Params {
				enter.Args = append(enter.Args, procedure.Expr{{Op: procedure.Variable, Name: param}})
			}
		}
		each.Body = append([]procedure.Statement{enter}, leaveBeforeReturns(each.Body)...)
		if !returns(each.Body) {
			each.Body = append(each.Body, procedure.Statement{Verb: procedure.Calls, Name: "leave"})
		}
	}
}

func leaveBeforeReturns(block []procedure.Statement) (changed []procedure.Statement) {
	for _, s := range block {
		if s.Verb == procedure.Returns {
			changed = append(changed, procedure.Statement{Verb: procedure.Calls, Name: "leave"})
		}
		s.Then = leaveBeforeReturns(s.Then)
		s.Else = leaveBeforeReturns(s.Else)
		changed = append(changed, s)
	}
	return changed
}

// procedures returns the listing as it is laid out in a file.
func (w *writer) procedures() string {
	var lines []string
	for _, line := range w.listed.Lines {
		switch code := strings.TrimLeft(line, " "); {
		case w.language == Python && line == "":
			line = "\n" // two blank lines part its functions
		case w.language == Java && line != "":
			line = w.indent + line // inside the class
		case w.language == Go:
			depth := (len(line) - len(code)) / len(w.indent)
			line = strings.Repeat("\t", depth) + code
		}
		lines = append(lines, line)
	}
	return w.encoded(strings.Join(lines, "\n"))
}

// encoded escapes all but ASCII for Java, which before version 18 reads a file in the system's encoding.
func (w *writer) encoded(code string) string {
	if w.language != Java {
		return code
	}
	var escaped strings.Builder
	for _, r := range code {
		if r > '~' {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// prototypes declares, for C and C++, the procedures that are called before they are defined.
func (w *writer) prototypes() string {
	var lines []string
	called := map[string]bool{}
	for _, p := range w.listed.Procedures {
		if called[p.Name] {
			lines = append(lines, "void "+call(p.Name, w.parameters(p)...)+";")
		}
		for _, s := range statements(p.Body) {
			called[s.Name] = called[s.Name] || s.Verb == procedure.Calls
		}
	}
	return strings.Join(lines, "\n")
}

// firstCall writes the call that starts a run, from its stack as it begins. That is empty if there is nothing to do.
func (w *writer) firstCall(stack []procedure.Call) string {
	if len(stack) == 0 {
		return ""
	}
	var args []node
	for _, value := range stack[0].Args {
		args = append(args, node{Term: procedure.Term{Value: value}})
	}
	return w.encoded(call(w.listed.Procedures[0].Name, w.arguments(args, 1)...))
}

func smallestFirst(p puzzle.Position) string {
	letters := []byte(p.String())
	slices.Reverse(letters)
	return string(letters)
}

// ways returns the pairs of pegs between which a disk may move, such as "AB BC CA".
func ways(rules puzzle.Rules) string {
	var pairs []string
	for _, from := range rules.Pegs() {
		for _, to := range rules.Pegs() {
			if rules.Allows(from, to) {
				pairs = append(pairs, from.String()+to.String())
			}
		}
	}
	return strings.Join(pairs, " ")
}
