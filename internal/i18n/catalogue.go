//go:build !js

package i18n

import "embed"

//go:embed languages/*.po
var catalogues embed.FS

// Catalogue returns the text of a language's, or nothing.
func Catalogue(tag Tag) []byte {
	text, _ := catalogues.ReadFile("languages/" + string(tag) + ".po")
	return text
}
