//go:build !js

package scene

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"unicode"

	"golang.org/x/image/font/opentype"
)

// systemFonts reads the machine's font files, one after another, only as far as some rune needs.
type systemFonts struct {
	listed bool
	unread []string
	read   []outlines
}

func (s *systemFonts) find(r rune) (source, bool) {
	if !s.listed {
		s.listed = true
		s.unread = fontFiles(fontFolders())
	}
	for i := 0; i < len(s.read) || s.readNext(); i++ {
		index, _ := s.read[i].font.GlyphIndex(nil, r)
		if index == 0 {
			continue
		}
		// A font of coloured pictures has no outlines.
		if outline, _ := s.read[i].font.LoadGlyph(nil, index, 1<<10, nil); len(outline) > 0 || unicode.IsSpace(r) {
			return s.read[i], true
		}
	}
	return nil, false
}

// readNext passes over files that cannot be read, and takes only the first font of a collection.
func (s *systemFonts) readNext() bool {
	for len(s.unread) > 0 {
		collection, err := opentype.ParseCollectionReaderAt(closedFile(s.unread[0]))
		s.unread = s.unread[1:]
		if err != nil {
			continue
		}
		if first, err := collection.Font(0); err == nil {
			s.read = append(s.read, outlines{first})
			return true
		}
	}
	return false
}

// closedFile is opened for each read, since a machine can have thousands of fonts.
type closedFile string

func (path closedFile) ReadAt(into []byte, offset int64) (int, error) {
	file, err := os.Open(string(path))
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return file.ReadAt(into, offset)
}

func fontFolders() []string {
	home, _ := os.UserHomeDir()
	switch runtime.GOOS {
	case "windows":
		return []string{filepath.Join(os.Getenv("WINDIR"), "Fonts"), filepath.Join(os.Getenv("LOCALAPPDATA"), `Microsoft\Windows\Fonts`)}
	case "darwin":
		return []string{"/System/Library/Fonts", "/Library/Fonts", filepath.Join(home, "Library/Fonts")}
	}
	return []string{"/usr/share/fonts", "/usr/local/share/fonts", filepath.Join(home, ".local/share/fonts"), filepath.Join(home, ".fonts")}
}

// fontFiles puts last those whose names tell of a style that would not match ours. Apple's LastResort has a sign for every rune, and no letters.
func fontFiles(folders []string) (plain []string) {
	isFont := regexp.MustCompile(`(?i)\.(tt|ot)[fc]$`)
	hasStyle := regexp.MustCompile(`(?i)bold|italic|oblique|light|thin|black|serif|mono|bd\.`)
	var styled []string
	for _, folder := range folders {
		filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error { // a folder that cannot be read has no fonts
			switch name := filepath.Base(path); {
			case !isFont.MatchString(name) || name == "LastResort.otf":
			case hasStyle.MatchString(name):
				styled = append(styled, path)
			default:
				plain = append(plain, path)
			}
			return nil
		})
	}
	return append(plain, styled...)
}
