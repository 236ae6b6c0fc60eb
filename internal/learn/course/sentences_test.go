package course

import (
	"regexp"
	"testing"
)

// A page has a headline and a detail, so this keeps it to two sentences.
func TestEachOfALessonsLinesIsOneSentence(t *testing.T) {
	for key, line := range lessonPhrasesText() {
		if regexp.MustCompile(`[.!?] `).MatchString(string(line)) {
			t.Errorf("%s is %q", key, line)
		}
	}
}
