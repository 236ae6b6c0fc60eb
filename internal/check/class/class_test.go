package class

import (
	"bytes"
	"encoding/csv"
	"errors"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"hanoi/internal/check"
	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
)

func TestNoCellIsAFormulaWhateverTheSeparator(t *testing.T) {
	var reports []check.Report
	for _, name := range []string{"a;=1+1", " =1", `b;"@x`, "c,=1;+2; -3"} {
		reports = append(reports, check.Report{File: name, Verdict: judge.Unreadable, Outcome: "Found “;=2”."})
	}
	var written bytes.Buffer
	if err := WriteCSV(&written, reports); err != nil {
		t.Fatal(err)
	}
	rows, _ := csv.NewReader(bytes.NewReader(written.Bytes())).ReadAll()
	for _, cell := range append(slices.Concat(rows...), strings.Split(written.String(), ";")...) {
		if strings.IndexAny(strings.TrimLeft(cell, ` "`), "=+-@") == 0 {
			t.Errorf("%q is a formula", cell)
		}
	}
	if len(rows) != 1+len(reports) {
		t.Errorf("%d rows", len(rows))
	}
}

func TestExcelKeepsEveryLetterAndDigit(t *testing.T) {
	var written bytes.Buffer
	if err := WriteExcel(&written, []check.Report{{File: "李, é.py", Verdict: judge.Optimal, Disks: 64, Moves: new(big.Int).SetUint64(1<<64 - 1)}}); err != nil {
		t.Fatal(err)
	}
	text, err := unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM).NewDecoder().String(written.String())
	if want := "\r\n李, é.py\toptimal\t64\t'18446744073709551615\t\t\t\t\t\r\n"; err != nil || !strings.HasSuffix(text, want) {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestASheetIsUTF8WhateverAFileIsCalled(t *testing.T) {
	var written bytes.Buffer
	if err := WriteCSV(&written, []check.Report{{File: "Jos\xe9.py"}}); err != nil || !utf8.Valid(written.Bytes()) {
		t.Errorf("got %q, %v", written.String(), err)
	}
}

func TestAPupilsTextStaysTextInThePage(t *testing.T) {
	const tag = `<x y="%s">`
	var page strings.Builder
	report := check.Report{File: tag, Verdict: judge.Illegal, Summary: tag, Details: tag, Listing: []string{tag, tag, tag}, FaultLine: 1, Line: 2, IsProgram: true}
	if err := WritePage(&page, i18n.Language{}, []check.Report{report}); err != nil {
		t.Fatal(err)
	}
	if got := strings.Count(page.String(), "&lt;x y=&#34;%s&#34;&gt;"); got != 8 || strings.Contains(page.String(), "<x") {
		t.Errorf("it is there %d times in\n%s", got, page.String())
	}
}

func twoPupils() []check.Report {
	return []check.Report{
		{Pupil: "marks/7a/ann", File: "marks/7a/ann/h.py", Verdict: judge.Broken, Outcome: "It prints nothing.", Details: "marks/7a/ann/h.py:3: oh"},
		{Pupil: "marks/7b/Ann", File: "marks/7b/Ann/other.c", Verdict: judge.Optimal, Outcome: "Well done."},
	}
}

func TestEachPupilsPageIsTheirsAlone(t *testing.T) {
	folder := t.TempDir()
	notOurs := filepath.Join(folder, "ann.html")
	err := os.WriteFile(notOurs, []byte("homework"), 0o666)
	for range 2 { // the second time replaces the first
		err = errors.Join(err, WriteFeedback(folder, i18n.Language{}, twoPupils()))
	}
	if err != nil {
		t.Fatal(err)
	}
	kept, _ := os.ReadFile(notOurs)
	pages, _ := os.ReadDir(folder)
	if string(kept) != "homework" || len(pages) != 3 {
		t.Fatalf("the file that was there holds %q, and the folder %v", kept, pages)
	}
	page, _ := os.ReadFile(filepath.Join(folder, "ann-2.html"))
	if !bytes.Contains(page, []byte("ann/h.py:3: oh")) || bytes.Contains(page, []byte("other.c")) || bytes.Contains(page, []byte("marks")) {
		t.Errorf("the page is\n%s", page)
	}
}

func TestEveryReportIsKnownAgain(t *testing.T) {
	var csv, excel, json, page bytes.Buffer
	reports := twoPupils()
	err := errors.Join(WriteCSV(&csv, reports), WriteExcel(&excel, reports), WriteJSON(&json, reports), WritePage(&page, i18n.Language{}, reports))
	if err != nil {
		t.Fatal(err)
	}
	for _, report := range []string{
		csv.String(), excel.String(), json.String(), page.String(), Text(i18n.Language{}, reports), Text(i18n.Load("ja"), reports),
		"optimal: Solved 3 disks in 7 moves, the fewest possible.",
	} {
		if !IsReport([]byte(report)) {
			t.Errorf("this is not known as a report:\n%.300s", report)
		}
	}
	for _, work := range []string{"", "A -> C", "step  disk  from  to  left\n1  1  A  C  6", "<!DOCTYPE html><script></script>"} {
		if IsReport([]byte(work)) {
			t.Errorf("%q is taken for a report", work)
		}
	}
}
