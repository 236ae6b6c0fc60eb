package class

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"

	"hanoi/internal/check"
	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
)

var (
	//go:embed page.css
	style string
	//go:embed page.html
	layout string
)

// page is what page.html shows. With no Total, it has only the entries.
type page struct {
	Language i18n.Tag
	Style    template.CSS
	Title    string
	Total    string
	Columns  []string
	Entries  []entry
	Groups   []listedGroup
}

type entry struct {
	check.Report
	Anchor  string
	Word    string   // the verdict, translated
	Cells   []string // the rest of its row
	Place   string
	Listing []listedLine
}

type listedGroup struct {
	Heading string
	Members []entry
}

type listedLine struct{ Text, Class, Note string }

// WritePage writes one self-contained web page with the table, the groups and each pupil's story.
func WritePage(w io.Writer, language i18n.Language, reports []check.Report) error {
	p := page{Title: classTitleText.In(language), Total: total(language, reports), Columns: sayClassColumns(language)}
	for i, r := range reports {
		p.Entries = append(p.Entries, newEntry(language, r, i))
	}
	for _, g := range byMistake(language, reports) {
		listed := listedGroup{Heading: sayMistakeGroup(language, g.heading, len(g.members))}
		for _, i := range g.members {
			listed.Members = append(listed.Members, p.Entries[i])
		}
		p.Groups = append(p.Groups, listed)
	}
	return p.write(w, language)
}

func (p page) write(w io.Writer, language i18n.Language) error {
	p.Language = language.Tag()
	p.Style = template.CSS(style)
	return template.Must(template.New("page").Parse(layout)).Execute(w, p)
}

func newEntry(language i18n.Language, r check.Report, index int) entry {
	e := entry{Report: r, Anchor: fmt.Sprint("file", index+1), Word: r.Verdict.In(language), Cells: cellsAfterVerdict(r), Place: located(r)}
	for i, text := range r.Listing {
		line := listedLine{Text: text}
		switch i + 1 {
		case r.FaultLine:
			line.Class = "marked"
			line.Note = lineToChangeText.In(language)
			if r.Verdict == judge.Broken { // a toolchain names where it noticed the mistake
				line.Note = lineThatStopsText.In(language)
			}
		case r.Line:
			line.Class = "stopped"
			line.Note = lineThatStopsText.In(language)
		case r.RefusedLine:
			line.Class = "stopped"
			line.Note = lineNotReadText.In(language)
		}
		e.Listing = append(e.Listing, line)
	}
	return e
}
