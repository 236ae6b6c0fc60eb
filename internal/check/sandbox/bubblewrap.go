package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// The reasons why there is no sandbox, besides a StartError.
var (
	ErrNotLinux     = errors.New("there is a sandbox only on Linux")
	ErrNoBubblewrap = errors.New("bubblewrap is not installed")
)

// StartError says that bubblewrap is installed, but cannot run anything.
type StartError struct {
	Message string // bubblewrap's own
}

func (e *StartError) Error() string { return "the sandbox does not start: " + e.Message }

// WorkFolder is where a confined command finds its files.
const WorkFolder = "/program"

// Confined returns the sandbox of bubblewrap, once it has run a trivial command there.
func Confined(ctx context.Context) (Sandbox, error) {
	if runtime.GOOS != "linux" {
		return Sandbox{}, ErrNotLinux
	}
	bwrap, err := exec.LookPath("bwrap")
	if err != nil {
		return Sandbox{}, ErrNoBubblewrap
	}
	s := Sandbox{start: func(c Command, std streams) (process, error) { return startConfined(bwrap, c, std) }}

	empty, err := os.MkdirTemp("", "hanoi-gui-")
	if err != nil {
		return Sandbox{}, err
	}
	defer os.Remove(empty)
	ample := Limits{CPU: time.Minute, Clock: time.Minute, Memory: 1 << 30, Processes: 100, Output: 1 << 10, Files: 1 << 20}
	trial, err := s.Run(ctx, Command{Args: []string{"true"}, Folder: empty, Limits: ample})
	if err != nil {
		return Sandbox{}, err
	}
	if trial.Status != 0 {
		return Sandbox{}, &StartError{Message: strings.TrimSpace(trial.Stderr)}
	}
	return s, nil
}

func startConfined(bwrap string, c Command, std streams) (process, error) {
	info, infoWriter, err := os.Pipe()
	if err != nil {
		return process{}, err
	}
	defer info.Close()

	command := exec.Command(bwrap, bubblewrapArgs(c)...)
	command.Env = append([]string{"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=/tmp"}, c.Env...) // the sandbox can read even bubblewrap's
	command.Stdin = std.stdin
	command.Stdout = std.stdout
	command.Stderr = std.stderr
	command.ExtraFiles = []*os.File{infoWriter}
	setApart(command)
	err = command.Start()
	infoWriter.Close()
	if err != nil {
		return process{}, err
	}

	// The kernel ends every process of the sandbox when its first one ends.
	var report struct {
		First int `json:"child-pid"`
	}
	first := command.Process
	if json.NewDecoder(info).Decode(&report) == nil { // otherwise bubblewrap has failed, and is about to exit
		first, _ = os.FindProcess(report.First) // it cannot fail on Linux
	}
	return process{
		command: command,
		measure: func() usage { return measureSandbox(report.First) },
		kill:    func() { _ = first.Kill() }, // it fails only if the process is gone
	}, nil
}

func bubblewrapArgs(c Command) []string {
	files := fmt.Sprint(c.Limits.Files)
	args := []string{
		"--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--hostname", "sandbox",
		"--die-with-parent", "--new-session", "--info-fd", "3",
		"--proc", "/proc", "--remount-ro", "/proc",
		"--dev", "/dev", "--size", files, "--tmpfs", "/dev/shm", "--remount-ro", "/dev",
		"--size", files, "--tmpfs", "/tmp",
	}
	for _, path := range append(systemPaths(), c.ReadOnly...) {
		args = append(args, "--ro-bind-try", path, path)
	}
	script := `exec "$@"`
	if c.KeepFiles {
		args = append(args, "--bind", c.Folder, WorkFolder)
	} else {
		args = append(args, "--ro-bind", c.Folder, "/given", "--size", files, "--tmpfs", WorkFolder)
		script = "cp -R /given/. . && " + script
	}
	args = append(args, "--remount-ro", "/", "--chdir", WorkFolder)

	// The watch looks only now and then, so the kernel holds each process to twice the limits in between.
	args = append(args, "prlimit", "--core=0", "--fsize="+files,
		fmt.Sprint("--data=", 2*c.Limits.Memory), fmt.Sprint("--nproc=", 2*c.Limits.Processes))
	args = append(args, "sh", "-c", script, "sh")
	return append(args, c.Args...)
}

// systemPaths returns the system's programs and libraries, and the settings that toolchains cannot start without.
func systemPaths() []string {
	paths := []string{"/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/etc/mono"}
	java, _ := filepath.Glob("/etc/java*") // the pattern is sound
	return append(paths, java...)
}
