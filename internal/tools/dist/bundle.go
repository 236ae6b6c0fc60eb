package main

import (
	"bytes"
	_ "embed"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"

	"hanoi/internal/film"
	"hanoi/internal/stage"
)

var (
	//go:embed files/README.txt
	readme string
	//go:embed files/hanoi-gui.desktop
	desktopEntry string
	//go:embed files/index.html
	pageHTML string
	//go:embed files/page.js
	pageScript string
)

type file struct {
	name       string
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// bundle returns all that a user of the target gets.
func bundle(t target, version string) ([]file, error) {
	program, err := compile(t, version)
	if err != nil {
		return nil, err
	}
	goroot, err := output(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	licenceTexts, err := licences(t, goroot)
	if err != nil {
		return nil, err
	}
	var icon bytes.Buffer
	picture, _ := film.NewPainter().Paint(stage.Icon(256))
	if err := png.Encode(&icon, picture); err != nil {
		return nil, err
	}

	files := []file{program, {name: "README.txt", data: []byte(readme)}, {name: "THIRD-PARTY-LICENCES.txt", data: licenceTexts}}
	switch t.os {
	case "linux":
		files = append(files, file{name: "hanoi-gui.desktop", data: []byte(desktopEntry)}, file{name: "hanoi-gui.png", data: icon.Bytes()})
	case "js":
		// This script must come from the very Go that compiled the program.
		runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
		if err != nil {
			return nil, err
		}
		files = append(files,
			file{name: "index.html", data: []byte(pageHTML)}, file{name: "page.js", data: []byte(pageScript)},
			file{name: "wasm_exec.js", data: runtime}, file{name: "icon.png", data: icon.Bytes()})
	}
	return files, nil
}
