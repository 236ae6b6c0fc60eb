package sandbox

import (
	"os"
	"os/exec"
	"time"
)

// Unconfined returns a Sandbox that confines nothing: a command can do all that the user can.
// Only the limits on the clock and on output hold.
func Unconfined() Sandbox {
	return Sandbox{start: startUnconfined}
}

func startUnconfined(c Command, std streams) (process, error) {
	command := exec.Command(c.Args[0], c.Args[1:]...)
	command.Dir = c.Folder
	command.Env = append(os.Environ(), c.Env...)
	command.Stdin = std.stdin
	command.Stdout = std.stdout
	command.Stderr = std.stderr
	command.WaitDelay = time.Second // a child that is left behind may hold the output open
	setApart(command)
	if err := command.Start(); err != nil {
		return process{}, err
	}
	return process{
		command: command,
		measure: func() usage { return usage{} },
		kill:    func() { killGroup(command.Process) },
	}, nil
}
