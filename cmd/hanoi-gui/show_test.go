//go:build !js

package main

import (
	"encoding/json"
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

func TestShowNumbersLinesAsCodeListsThem(t *testing.T) {
	printed := func(args ...string) []byte {
		out, err := exec.Command("hanoi-gui", append(args, "-position", "BAC")...).Output()
		if err != nil {
			t.Fatal(args, err)
		}
		return out
	}
	listing := strings.Split(string(printed("code", "-format", "pseudo")), "\n")
	for move := 1; move <= 5; move++ {
		var shown struct {
			Stack []struct {
				Procedure string
				Line      int
			}
		}
		if err := json.Unmarshal(printed("show", "-format", "json", "-at", strconv.Itoa(move)), &shown); err != nil {
			t.Fatal(err)
		}
		for depth, frame := range shown.Stack {
			want := "move disk"
			if depth+1 < len(shown.Stack) {
				want = shown.Stack[depth+1].Procedure + "("
			}
			if line := listing[frame.Line-1]; !strings.Contains(line, want) {
				t.Errorf("at move %d, %s is at line %d, which is %q", move, frame.Procedure, frame.Line, line)
			}
		}
	}
}
