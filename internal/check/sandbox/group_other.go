//go:build !unix

package sandbox

import (
	"os"
	"os/exec"
)

func setApart(*exec.Cmd) {}

// killGroup ends only the command itself, since there are no process groups here.
func killGroup(leader *os.Process) {
	_ = leader.Kill() // it fails only if the process is gone
}
