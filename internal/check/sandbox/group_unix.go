//go:build unix

package sandbox

import (
	"os"
	"os/exec"
	"syscall"
)

// setApart gives a command a process group of its own. A terminal's Ctrl+C then reaches only us, and we end it in good order.
func setApart(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
}

func killGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // it fails only if the group is gone
}
