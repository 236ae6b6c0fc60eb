package main

import (
	"bytes"
	"debug/pe"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const mainPackage = "hanoi/cmd/hanoi-gui"

// target is a system to build for, by its GOOS and GOARCH.
type target struct{ os, arch string }

func browser() target { return target{"js", "wasm"} }

func targets() []target {
	return []target{
		{"linux", "amd64"}, {"linux", "arm64"},
		{"darwin", "amd64"}, {"darwin", "arm64"},
		{"windows", "amd64"}, {"windows", "arm64"},
		browser(),
	}
}

// name is that of the target's archive, and of the one folder in it.
func (t target) name() string {
	if t == browser() {
		return "hanoi-gui-web"
	}
	return "hanoi-gui-" + strings.Replace(t.os, "darwin", "macos", 1) + "-" + t.arch
}

func (t target) env() []string { return []string{"GOOS=" + t.os, "GOARCH=" + t.arch, "CGO_ENABLED=0"} }

// compilerFlags shrink the page's download, by inlining only in the packages where a frame or a seek spends its time.
func (t target) compilerFlags() []string {
	if t != browser() {
		return nil
	}
	flags := []string{"-gcflags=all=-l"}
	for _, hot := range strings.Fields("runtime internal/runtime/... math math/bits unicode/utf8 image image/color golang.org/x/image/vector " +
		"hanoi/internal/gui/scene hanoi/internal/gui/ui hanoi/internal/puzzle hanoi/stackmachine") {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}

func compile(t target, version string) (file, error) {
	fmt.Println("building", t.name())
	scratch, err := os.MkdirTemp("", "hanoi-dist")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(scratch)

	program := file{name: "hanoi-gui" + map[string]string{"windows": ".exe", "js": ".wasm"}[t.os], executable: t != browser()}
	path := filepath.Join(scratch, program.name)
	args := slices.Concat([]string{"build", "-trimpath", "-ldflags=-s -w -X main.version=" + version, "-o", path}, t.compilerFlags(), []string{mainPackage})
	if _, err := output(t.env(), "go", args...); err != nil {
		return file{}, err
	}
	program.data, err = os.ReadFile(path)
	switch {
	case err != nil:
	case t.os == "windows":
		err = checkConsole(program.data)
	case t == browser():
		program.data, err = joinSegments(program.data)
	}
	return program, err
}

// checkConsole refuses a Windows program whose subcommands would print nothing.
// It need not be a GUI program: the engine closes the console of a double click.
func checkConsole(program []byte) error {
	exe, err := pe.NewFile(bytes.NewReader(program))
	if err != nil {
		return err
	}
	if header, ok := exe.OptionalHeader.(*pe.OptionalHeader64); !ok || header.Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_CUI {
		return errors.New("hanoi-gui.exe is not a 64-bit console program")
	}
	return nil
}

// output runs a program with env added to ours, and returns what it printed.
func output(env []string, program string, args ...string) (string, error) {
	var complaint strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = &complaint
	printed, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%v: %w\n%s", cmd, err, &complaint)
	}
	return strings.TrimSpace(string(printed)), nil
}
