package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"

	"hanoi/internal/movelist"
	"hanoi/internal/puzzle"
	"hanoi/stackmachine"
)

func showCommand() command {
	return command{
		name:     "show",
		summary:  "Print the board and the call stack at one move.",
		examples: []string{"hanoi-gui show -disks 6 -at 20", "hanoi-gui show -position CAB -at 2 -format json"},
		setup: func(flags *flag.FlagSet) func([]string) error {
			chosen := addPuzzleFlags(flags)
			format := option(flags, "format", "text", "the format `F`: text or json (default text)", oneOf("text", "json"))
			return func([]string) error {
				m, err := chosen.machine()
				if err != nil {
					return err
				}
				var stack []stackmachine.Frame // the one that made the move, so none at move 0
				if m.Moves() > 0 {
					stack = m.Stack()
				}
				if format.value == "json" {
					return showJSON(m, stack)
				}
				return showText(m, stack)
			}
		},
	}
}

func showText(m *stackmachine.Machine, stack []stackmachine.Frame) error {
	var out strings.Builder
	out.WriteString(movelist.Board(m.Position(), [3]string{"A", "B", "C"}))
	fmt.Fprintf(&out, "\nPosition: %v\nMove:     %s of %s\nLeft:     %s\n", m.Position(),
		puzzle.Commas(m.Moves()), puzzle.Commas(m.Total()), puzzle.Plural(m.Total()-m.Moves(), "move"))
	if len(stack) == 0 {
		out.WriteString("Stack:    empty\n")
	} else {
		out.WriteString("Stack, outermost call first:\n")
	}
	for i, call := range stack {
		fmt.Fprintf(&out, "  %-19v at line %d", call, call.Line)
		if i == len(stack)-1 {
			fmt.Fprintf(&out, ": disk %d from %v to %v", call.N, call.From, call.To)
		}
		out.WriteString("\n")
	}
	_, err := fmt.Print(out.String())
	return err
}

func showJSON(m *stackmachine.Machine, stack []stackmachine.Frame) error {
	type frame struct {
		N         int    `json:"n"`
		From      string `json:"from"`
		To        string `json:"to"`
		Via       string `json:"via"`
		Procedure string `json:"procedure"`
		Line      int    `json:"line"`
	}
	frames := []frame{}
	for _, call := range stack {
		procedure, _, _ := strings.Cut(call.String(), "(")
		frames = append(frames, frame{call.N, call.From.String(), call.To.String(), call.Via.String(), procedure, call.Line})
	}
	// Counts are strings, since most JSON readers round numbers past 2^53.
	return json.NewEncoder(os.Stdout).Encode(struct {
		Position  string  `json:"position"`
		Move      uint64  `json:"move,string"`
		Remaining uint64  `json:"remaining,string"`
		Stack     []frame `json:"stack"`
	}{m.Position().String(), m.Moves(), m.Total() - m.Moves(), frames})
}
