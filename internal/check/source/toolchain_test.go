package source_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/procedure"
	"hanoi/internal/puzzle"
	"hanoi/internal/tools/toolchain"
	"hanoi/stackmachine"
)

// mutant is a right program with a change to one line, or with none.
type mutant struct {
	name, text string
	line       int
	program    *procedure.Program // nil if it is refused
}

// mutants exchanges two pegs, puts one for another, or changes a number or a test, in each marked line.
func mutants(t *testing.T) (all []mutant) {
	word := regexp.MustCompile(`[\pL_]+`)
	for _, file := range archive(t, "right") {
		right, err := read(file.Name, string(file.Data))
		if err != nil {
			t.Fatalf("%s: %v", file.Name, err)
		}
		all = append(all, mutant{file.Name, string(file.Data), 0, right})
		lines := strings.Split(string(file.Data), "\n")
		for i, line := range lines {
			if !strings.HasSuffix(line, " !") {
				continue
			}
			var changed []string
			code := strings.LastIndex(line, "=>") + 1 // not the head of an arrow function
			pegs := pegsAt(right, i+1)
			for j, a := range pegs {
				for _, b := range pegs[:j] {
					for _, swap := range []map[string]string{{a: b, b: a}, {a: b}, {b: a}} {
						changed = append(changed, line[:code]+word.ReplaceAllStringFunc(line[code:], func(w string) string {
							if swap[w] != "" && w != "to" || w == "to" && swap[w] != "" && !strings.Contains(line, `"`) {
								return swap[w]
							}
							return w
						}))
					}
				}
			}
			for _, pair := range [][2]string{{"> 0", "> 1"}, {"> 0", ">= 0"}, {"> 1", "> 0"}, {"<= 1", "<= 2"}, {">= 1", "> 1"}, {"== 1", "== 0"}} {
				changed = append(changed, strings.Replace(line, pair[0], pair[1], 1))
			}
			if filepath.Ext(file.Name) == ".py" { // which alone survives a full stack
				changed = append(changed, strings.Replace(line, " - 1", " - 2", 1), strings.Replace(line, " - 1", "", 1))
			}
			for _, other := range slices.Compact(slices.Sorted(slices.Values(changed))) {
				if other != line {
					text := strings.Join(slices.Concat(lines[:i], []string{other}, lines[i+1:]), "\n")
					program, _ := read(file.Name, text)
					all = append(all, mutant{file.Name, text, i + 1, program})
				}
			}
		}
	}
	return all
}

// pegsAt returns the parameters at a line, other than the one for the disks.
func pegsAt(p *procedure.Program, line int) []string {
	i := slices.IndexFunc(p.Procedures, func(each *procedure.Procedure) bool { return each.First <= line && line <= each.Last })
	return slices.DeleteFunc(slices.Clone(p.Procedures[i].Params), func(name string) bool {
		return slices.Contains([]string{"n", "k", "num", "disk"}, name)
	})
}

func TestOnlyTheChangedLineIsMarked(t *testing.T) {
	if testing.Short() {
		t.Skip("explains hundreds of mistakes")
	}
	var refused, marked int
	all := mutants(t)
	for _, m := range all {
		if m.program == nil {
			refused++
		} else if _, line := judged(m.program); line == m.line {
			marked++
		} else if line != 0 {
			t.Errorf("line %d is marked, not %d, in\n%s", line, m.line, m.text)
		}
	}
	t.Logf("of %d, %d are marked and %d refused", len(all), marked, refused)
	if marked < len(all)/2 || refused > len(all)/10 {
		t.Error("too few are marked, or too many refused")
	}
}

func TestMovesAreThoseThatTheRealProgramPrints(t *testing.T) {
	if testing.Short() {
		t.Skip("runs six toolchains")
	}
	all, printedMove := mutants(t), regexp.MustCompile(`\b([ABC123]) (?:to|->) ([ABC123])\b`)
	for extension, language := range map[string]string{".py": "python", ".java": "java", ".c": "c", ".cpp": "cpp", ".js": "javascript", ".go": "go"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			own := slices.DeleteFunc(slices.Clone(all), func(m mutant) bool { return filepath.Ext(m.name) != extension || m.program == nil })
			var sources []string
			for _, m := range own {
				sources = append(sources, m.text)
			}
			for i, output := range toolchain.Run(t, language, sources) {
				var printed string
				for _, found := range printedMove.FindAllStringSubmatch(strings.ReplaceAll(output, "disk 1", ""), -1) {
					printed += strings.NewReplacer("1", "A", "2", "B", "3", "C").Replace(found[1] + found[2] + " ")
				}
				if moves, whole := movesOf(own[i].program); whole && moves != printed || !strings.HasPrefix(printed, moves) && !strings.Contains(output, "=stop") {
					t.Errorf("read %s\nbut it prints %s\n%s", moves, printed, own[i].text)
				}
			}
		})
	}
}

// movesOf returns the moves for three disks, up to and including an illegal one, and whether those are all.
func movesOf(p *procedure.Program) (moves string, whole bool) {
	from, goal := ownPegs(p)
	run := stackmachine.Start(p, puzzle.Classic, puzzle.Tower(3, from), goal)
	for move, ok := run.Next(); ok; move, ok = run.Next() {
		moves += fmt.Sprintf("%v%v ", move.From, move.To)
	}
	fault := run.Fault()
	if fault != nil && fault.Cause == procedure.IllegalMove {
		moves += fmt.Sprintf("%v%v ", fault.Refusal.Move.From, fault.Refusal.Move.To)
	}
	return moves, fault == nil
}
