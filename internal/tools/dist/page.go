package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"hanoi/internal/game/intake"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/i18n"
)

// pageFiles returns what stands beside the program on a web server.
func pageFiles(program file, goroot string) ([]file, error) {
	// This script must come from the very Go that compiled the program.
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	files := []file{
		embedded("index.html"), wordsScript(), embedded("page.js"), embedded("mirror.js"), embedded("manifest.json"),
		{name: "wasm_exec.js", data: runtime}, icon("icon.png", 192), icon("icon-large.png", 512),
	}
	for _, known := range i18n.Languages() {
		if text := i18n.Catalogue(known.Tag); text != nil {
			files = append(files, file{name: string(known.Tag) + ".po", data: text})
		}
	}
	return append(files, offlineScript(append(files, program))), nil
}

// wordsScript holds what the page must say while the program is not running, in every language.
func wordsScript() file {
	words := map[i18n.Tag]map[string]string{}
	for _, known := range i18n.Languages() {
		l := i18n.Load(known.Tag)
		words[known.Tag] = map[string]string{
			"game": toolbar.GameName.In(l), "loading": loadingLabel.In(l), "plain": plainPageLabel.In(l), "keys": keysAdvice.In(l),
			"needsWebGL": needsWebGLMessage.In(l), "needsServer": needsServerMessage.In(l),
			"cantLoad": cannotLoadMessage.In(l), "crashed": crashMessage.In(l), "flagsInLink": flagsInLinkAdvice.In(l),
			"brokenLink": intake.BrokenLink.In(l), "details": linkMakerLabel.In(l),
		}
	}
	listed, _ := json.MarshalIndent(words, "", "  ") // strings always encode
	return file{name: "words.js", data: fmt.Appendf(nil, "const translations = %s;\n", listed)}
}

// offlineScript begins with each file's checksum. So it changes with any of them, which is how a browser learns of a new version.
func offlineScript(files []file) file {
	sums := map[string]string{}
	for _, f := range files {
		sum := sha256.Sum256(f.data)
		sums[f.name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	listed, _ := json.MarshalIndent(sums, "", "  ") // strings always encode
	script := embedded("offline.js")
	script.data = fmt.Appendf(nil, "const checksums = %s;\nconst version = \"%.8x\";\n\n%s", listed, sha256.Sum256(listed), script.data)
	return script
}
