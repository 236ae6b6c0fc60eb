package main

import (
	"bytes"
	"embed"
	"image/png"
	"io/fs"

	"hanoi/internal/gui/film"
	"hanoi/internal/gui/stage"
)

//go:embed files
var sources embed.FS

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
	files := []file{program, embedded("README.txt"), {name: "THIRD-PARTY-LICENCES.txt", data: licenceTexts}}
	switch t.os {
	case "linux":
		files = append(files, embedded("hanoi-gui.desktop"), icon("hanoi-gui.png", 256))
	case "js":
		page, err := pageFiles(program, goroot)
		return append(files, page...), err
	}
	return files, nil
}

func embedded(name string) file {
	data, err := sources.ReadFile("files/" + name)
	if err != nil {
		panic(err) // they are compiled in
	}
	return file{name: name, data: data}
}

func icon(name string, size int) file {
	var encoded bytes.Buffer
	picture, _ := film.NewPainter().Paint(stage.Icon(size))
	_ = png.Encode(&encoded, picture) // a buffer takes any picture
	return file{name: name, data: encoded.Bytes()}
}
