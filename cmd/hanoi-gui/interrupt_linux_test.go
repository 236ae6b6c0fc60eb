package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"hanoi/internal/check/sandbox"
)

func isRunning(mark string) bool {
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		if line, _ := os.ReadFile(file); bytes.Contains(line, []byte(mark)) {
			return true
		}
	}
	return false
}

func TestCtrlCLeavesNoProcessOrFolder(t *testing.T) {
	if _, err := sandbox.Confined(t.Context()); (err != nil || testing.Short()) && os.Getenv("CI") != "true" {
		t.Skip("needs the sandbox, and Python")
	}
	mark := fmt.Sprintf("25.%d", time.Now().UnixNano())
	program, scratch := filepath.Join(t.TempDir(), "slow.py"), t.TempDir()
	if err := os.WriteFile(program, fmt.Appendf(nil, "import os\nos.system('sleep %s')\n", mark), 0o666); err != nil {
		t.Fatal(err)
	}
	check := exec.Command("hanoi-gui", "check", "-run", program)
	check.Env = append(os.Environ(), "TMPDIR="+scratch)
	if err := check.Start(); err != nil {
		t.Fatal(err)
	}
	for giveUp := time.Now().Add(time.Minute); !isRunning(mark); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("the program never starts")
		}
	}
	if err := check.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	_ = check.Wait() // its status is looked at below
	left, _ := os.ReadDir(scratch)
	if status := check.ProcessState.ExitCode(); status != 130 || len(left) > 0 || isRunning(mark) {
		t.Errorf("status %d, with the folders %v; the program runs: %v", status, left, isRunning(mark))
	}
}
