package source_test

import (
	"errors"
	"strings"
	"testing"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/source"
)

// Each row of vet.tsv spoils a sound program of its archive by one replacement, and gives the refusal.
// Package check holds the same rows to the real toolchains.
func TestAFunctionIsHeldToItsOwnLanguage(t *testing.T) {
	sound := map[string]string{}
	var rows string
	for _, file := range archive(t, "vet") {
		if file.Name == "vet.tsv" {
			rows = string(file.Data)
			continue
		}
		sound[file.Name] = string(file.Data)
		program, err := read(file.Name, sound[file.Name])
		if err != nil {
			t.Fatalf("%s: %v", file.Name, err)
		}
		if verdict, _ := judged(program); verdict != judge.Optimal {
			t.Fatalf("%s is %s", file.Name, verdict)
		}
	}
	for row := range strings.Lines(rows) {
		cells := strings.Split(strings.TrimSuffix(row, "\n"), "\t")
		name, old, spoilt, want := cells[0], cells[1], cells[2], cells[3]
		if !strings.Contains(sound[name], old) {
			t.Fatalf("%s has no %q", name, old)
		}
		_, err := read(name, strings.ReplaceAll(sound[name], old, spoilt))
		refusal, ok := errors.AsType[*source.Error](err)
		if !ok {
			t.Errorf("%s with %q is read", name, spoilt)
		} else if got := described(t, refusal); got != want {
			t.Errorf("%s with %q: got %s, want %s", name, spoilt, got, want)
		}
	}
}
