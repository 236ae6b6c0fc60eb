//go:build !js

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"

	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
	"hanoi/stackmachine"
)

func showCommand() command {
	return command{
		name:    "show",
		summary: "Print the board and the call stack at one move.",
		examples: []string{
			"hanoi-gui show -disks 6 -at 20",
			"hanoi-gui show -position CAB -at 2 -format json",
			"hanoi-gui show -program mine.hanoi -disks 3 -at 4",
		},
		setup: func(flags *flag.FlagSet) func([]string) error {
			puzzleFlags := addPuzzleFlags(flags)
			format := option(flags, "format", "text", "the format `F`: text or json (default text)", oneOf("text", "json"))
			return func([]string) error {
				chosen, err := puzzleFlags.resolve()
				if err != nil {
					return err
				}
				m := chosen.run()
				var stack []procedure.Call // the one that made the move, so none at move 0
				if m.Last() != stackmachine.Nothing {
					stack = m.CallStack()
				}
				if format.value == "json" {
					return showJSON(m, stack, chosen.Program == nil && !chosen.HasScatteredGoal() && chosen.Rules == stackmachine.Classic)
				}
				_, err = fmt.Print(describeRun(puzzleFlags.language.Language, m, stack, chosen.Rules))
				return err
			}
		},
	}
}

// showJSON writes counts as strings, since most JSON readers round numbers past 2^53.
// The calls of our classic solution all have n, from, to and via, even those of gather.
func showJSON(m *stackmachine.Machine, stack []procedure.Call, classic bool) error {
	frames := []json.RawMessage{}
	for i, call := range stack {
		names, args := call.Procedure.Params, call.Args
		if classic {
			f := m.Stack()[i]
			names = []string{"n", "from", "to", "via"}
			args = []procedure.Value{
				procedure.NumberValue(f.N), procedure.PegValue(f.From), procedure.PegValue(f.To), procedure.PegValue(f.Via),
			}
		}
		frames = append(frames, frameJSON(call, names, args))
	}
	fault := ""
	if m.Fault() != nil {
		fault = judge.SayFault(i18n.Language{}, m.Fault())
	}
	return json.NewEncoder(os.Stdout).Encode(struct {
		Position  string            `json:"position"`
		Move      string            `json:"move"`
		Remaining string            `json:"remaining"`
		Stack     []json.RawMessage `json:"stack"`
		Fault     string            `json:"fault,omitempty"`
	}{m.Position().String(), m.BigMoves().String(), new(big.Int).Sub(m.BigTotal(), m.BigMoves()).String(), frames, fault})
}

// frameJSON has a key for each parameter, in their order. One whose name is taken gets a $.
func frameJSON(call procedure.Call, names []string, args []procedure.Value) json.RawMessage {
	var fields strings.Builder
	for i, name := range names {
		if slices.Contains([]string{"procedure", "line"}, name) {
			name = "$" + name
		}
		value := args[i].String()
		if _, isPeg := args[i].Peg(); isPeg {
			value = `"` + value + `"`
		}
		fmt.Fprintf(&fields, `"%s":%s,`, name, value) // a name is letters and digits
	}
	return fmt.Appendf(nil, `{%s"procedure":"%s","line":%d}`, &fields, call.Procedure.Name, call.Line)
}
