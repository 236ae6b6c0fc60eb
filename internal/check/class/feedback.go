package class

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"hanoi/internal/check"
	"hanoi/internal/files"
	"hanoi/internal/i18n"
)

// WriteFeedback writes a page for each pupil into a folder, which it makes if need be. A page tells of no other pupil,
// nor of where the teacher keeps the files. It replaces an earlier page of ours, but never any other file.
func WriteFeedback(folder string, language i18n.Language, reports []check.Report) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	taken := map[string]bool{}
	for _, r := range reports {
		p := page{Title: feedbackTitleText.In(language), Entries: []entry{newEntry(language, fromPupilsFolder(r), 0)}}
		write := func(w io.Writer) error { return p.write(w, language) }
		if err := files.Save(context.Background(), freeName(folder, r.Pupil, taken), write); err != nil {
			return err
		}
	}
	return nil
}

// fromPupilsFolder shortens the paths in a report, so that they begin with the pupil's own folder or file.
func fromPupilsFolder(r check.Report) check.Report {
	above, _ := filepath.Split(r.Pupil)
	r.File = strings.TrimPrefix(r.File, above)
	r.Details = strings.ReplaceAll(r.Details, r.Pupil, strings.TrimPrefix(r.Pupil, above))
	return r
}

var unsafeInName = regexp.MustCompile(`[^\pL\pM\pN _.-]+`)

// freeName returns a path for a pupil's page that no other pupil has, and that holds nothing but an earlier page.
func freeName(folder, pupil string, taken map[string]bool) string {
	const mostLetters = 60
	letters := []rune(unsafeInName.ReplaceAllString(filepath.Base(pupil), "_"))
	stem := strings.TrimLeft(string(letters[:min(len(letters), mostLetters)]), ". -")
	name := stem + ".html"
	for n := 2; ; n++ {
		path := filepath.Join(folder, name)
		old, err := os.ReadFile(path)
		holdsOtherFile := err == nil && !bytes.Contains(old, []byte(generator))
		key := strings.ToLower(name) // the folder may ignore case
		if !taken[key] && !holdsOtherFile {
			taken[key] = true
			return path
		}
		name = fmt.Sprintf("%s-%d.html", stem, n)
	}
}
