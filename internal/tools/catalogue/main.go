// Command catalogue writes the template of the module's phrases, and has gettext's
// msgmerge bring each language's catalogue up to it. Run it in package i18n's folder.
package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

const templateFile = "languages/hanoi-gui.pot"

func main() {
	module, err := load()
	if err == nil {
		err = os.WriteFile(templateFile, template(messages(module)), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
	catalogues, _ := filepath.Glob("languages/*.po") // the pattern is sound
	for _, file := range catalogues {
		// A guessed translation would be shown like any other, so there is no fuzzy matching.
		run("msgmerge", "--quiet", "--no-fuzzy-matching", "--no-wrap", "--output-file", file, file, templateFile)
		run("msgattrib", "--no-obsolete", "--no-wrap", "--output-file", file, file)
	}
}

func run(program string, args ...string) {
	if out, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		log.Fatalf("%s, of GNU gettext: %v\n%s", program, err, out)
	}
}
