package handin

import (
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

// Match returns the names that a pattern stands for, or else the pattern itself.
// Windows shells pass wildcards on as they are, and its names ignore case.
func Match(pattern string, ignoreCase bool) []string {
	if _, err := os.Stat(pattern); err == nil {
		return []string{pattern}
	}
	glob := pattern
	if first := strings.IndexAny(pattern, "*?["); ignoreCase && first >= 0 {
		plain, _ := filepath.Split(pattern[:first])
		glob = plain + anyCase(pattern[len(plain):])
	}
	if matches, _ := filepath.Glob(glob); len(matches) > 0 { // a malformed pattern is reported as a missing file
		return matches
	}
	return []string{pattern}
}

// anyCase turns *.py into *.[pP][yY].
func anyCase(pattern string) (glob string) {
	inSet := false
	for _, r := range pattern {
		switch r {
		case '[':
			inSet = true
		case ']':
			inSet = false
		}
		if lower, upper := unicode.ToLower(r), unicode.ToUpper(r); lower != upper && !inSet {
			glob += "[" + string(lower) + string(upper) + "]"
		} else {
			glob += string(r)
		}
	}
	return glob
}
