package runner

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Trouble is a fault of this computer's toolchain, and never of a pupil's program.
type Trouble struct {
	Language string
	Install  string // what to install
	Message  string // from a toolchain that does not work; empty if it is missing
}

func (t *Trouble) Error() string { return fmt.Sprintf("cannot run %s: %s", t.Language, t.Message) }

// toolchain is a language's tools, where they are installed.
type toolchain struct {
	*Language
	tool  string   // the real path of its main program
	paths []string // what the sandbox must see of it
	cache string   // what Language.prepare returned
}

// findToolchain returns the first installed toolchain for a language. The error is a *Trouble.
func findToolchain(ctx context.Context, name string) (toolchain, error) {
	var installs []string
	for _, row := range languages {
		if row.Name != name {
			continue
		}
		for _, tool := range row.tools {
			if found, err := exec.LookPath(tool); err == nil {
				return inspect(ctx, row, found)
			}
		}
		installs = append(installs, row.install)
	}
	return toolchain{}, &Trouble{Language: name, Install: strings.Join(installs, " / ")}
}

func inspect(ctx context.Context, row *Language, tool string) (toolchain, error) {
	failed := func(err error) (toolchain, error) {
		return toolchain{}, &Trouble{Language: row.Name, Install: row.install, Message: err.Error()}
	}
	var err error
	if row.askForPath != nil {
		tool, err = ask(ctx, tool, nil, row.askForPath...)
		if err != nil {
			return failed(err)
		}
	}
	tool, err = filepath.EvalSymlinks(tool)
	if err != nil {
		return failed(err)
	}
	t := toolchain{Language: row, tool: tool, paths: pathsOf(tool, row.ownsHome)}
	if row.prepare != nil {
		t.cache, err = row.prepare(ctx, t)
		if err != nil {
			return failed(err)
		}
	}
	return t, nil
}

// pathsOf returns what a tool needs to see. The folder above it may be someone's home, so only the usual parts of that are taken.
func pathsOf(tool string, ownsHome bool) []string {
	folder := filepath.Dir(tool)
	home := filepath.Dir(folder)
	if strings.HasPrefix(tool, "/usr/") { // the sandbox sees all of that
		return nil
	}
	if ownsHome {
		return []string{home}
	}
	paths := []string{tool}
	if filepath.Base(folder) == "bin" {
		paths = append(paths, filepath.Join(folder, "java"), filepath.Join(folder, "mono"))
		for _, part := range []string{"lib", "lib64", "libexec", "include", "conf", "release"} {
			paths = append(paths, filepath.Join(home, part))
		}
		return paths
	}
	for _, part := range []string{"host", "packs", "sdk", "shared", "../libstdc++.so.6", "../libgcc_s.so.1"} { // as .NET lays itself out
		paths = append(paths, filepath.Join(folder, part))
	}
	return paths
}

// beside returns the path of another program of the toolchain.
func (t toolchain) beside(name string) string {
	if found, err := exec.LookPath(filepath.Join(filepath.Dir(t.tool), name)); err == nil {
		return found
	}
	return name
}

// ask runs a tool outside the sandbox, away from any pupil's files, and returns what it prints.
func ask(ctx context.Context, tool string, env []string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, tool, args...)
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) } // so that it tidies up
	command.WaitDelay = 5 * time.Second
	command.Dir = string(filepath.Separator)
	command.Env = append(os.Environ(), env...)
	var complaint strings.Builder
	command.Stderr = &complaint
	answer, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", tool, err, firstLine(complaint.String()))
	}
	return strings.TrimSpace(string(answer)), nil
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.TrimSpace(line)
}
