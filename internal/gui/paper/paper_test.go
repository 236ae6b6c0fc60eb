package paper

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/gui/scene"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/worksheet"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
	"hanoi/internal/puzzle"
)

func pages(language i18n.Language, order worksheet.Order, sheets []worksheet.Sheet, size Size) []scene.Scene {
	return append(Sheets(language, order, sheets, size), Keys(language, order, sheets, size)...)
}

func TestEveryPageHasItsSeedAndAPupilsALineForTheName(t *testing.T) {
	order := worksheet.Order{Rules: puzzle.Cyclic, Disks: 3, Language: listing.CPP, Copies: 2, Seed: 4711}
	for i, page := range pages(i18n.Language{}, order, worksheet.Deal(order), A4) {
		has := func(text string) bool {
			return slices.ContainsFunc(page.Items, func(it scene.Item) bool { return it.Text == text })
		}
		if !has("-seed 4711 -disks 3 -rule cyclic -code cpp") || has("Name") != (i < 4) {
			t.Errorf("page %d lacks its seed, or is wrong about the name", i+1)
		}
	}
}

func TestTextIsWholeApartAndWithinTheMargins(t *testing.T) {
	if testing.Short() {
		t.Skip("it deals sheets under every rule, in every programming language")
	}
	for _, rules := range puzzle.AllRules() {
		for _, language := range slices.DeleteFunc(listing.Languages(), func(l listing.Language) bool { return l == listing.Blocks }) {
			t.Run(fmt.Sprint(rules, " ", language), func(t *testing.T) {
				t.Parallel()
				order := worksheet.Order{Rules: rules, Disks: worksheet.MostDisks, Language: language, Copies: 6}
				sheets := worksheet.Deal(order)
				for _, page := range slices.Concat(pages(i18n.Language{}, order, sheets, A4), pages(i18n.Language{}, order, sheets, Letter)) {
					checkPage(t, page)
				}
			})
		}
	}
}

func TestTextIsWholeInEveryLanguage(t *testing.T) {
	for _, rules := range puzzle.AllRules() {
		order := worksheet.Order{Rules: rules, Disks: worksheet.MostDisks, Language: listing.Java, Copies: 2, Seed: 999_999}
		sheets := worksheet.Deal(order)
		for _, known := range i18n.Languages() {
			t.Run(fmt.Sprint(rules, " ", known.Tag), func(t *testing.T) {
				language := i18n.Load(known.Tag)
				for _, page := range slices.Concat(pages(language, order, sheets, A4), pages(language, order, sheets, Letter)) {
					checkPage(t, page)
				}
			})
		}
	}
}

func checkPage(t *testing.T, page scene.Scene) {
	printable := image.Rectangle{Max: page.Size}.Inset(PixelsPerInch / 3)
	var texts []scene.Item
	for _, it := range page.Items[1:] {
		if c := it.Colour; !it.Rect.In(printable) || c.R != c.G || c.G != c.B || strings.Contains(it.Text, "…") {
			t.Fatalf("outside, coloured or cut short: %+v", it)
		}
		if it.Shape != scene.Text {
			continue
		}
		it.Rect = it.Rect.Inset(it.Rect.Dy() / 6) // to the height of the letters
		if i := slices.IndexFunc(texts, func(other scene.Item) bool { return other.Rect.Overlaps(it.Rect) }); i >= 0 {
			t.Fatalf("%q overlaps %q", it.Text, texts[i].Text)
		}
		texts = append(texts, it)
	}
}

func TestOnlyTheKeyDependsOnTheAnswers(t *testing.T) {
	order := worksheet.Order{Disks: 4, Language: listing.Python, Copies: 1}
	right := pages(i18n.Language{}, order, worksheet.Deal(order), A4)
	for name, spoil := range map[string]func(*worksheet.Sheet){
		"move":   func(s *worksheet.Sheet) { s.Positions[0].Moves[0].To = puzzle.D },
		"stack":  func(s *worksheet.Sheet) { s.Moments[1].Stack = s.Moments[1].Stack[:1] },
		"line":   func(s *worksheet.Sheet) { s.Moments[1].Stack[0].Line++ },
		"disk":   func(s *worksheet.Sheet) { s.Moments[2].Move.Disk++ },
		"tree":   func(s *worksheet.Sheet) { s.Tree[worksheet.GivenCalls].Args = []procedure.Value{} },
		"fault":  func(s *worksheet.Sheet) { s.Mend.Line++ },
		"repair": func(s *worksheet.Sheet) { s.Mend.Right = "pass" },
	} {
		sheets := worksheet.Deal(order)
		spoil(&sheets[0])
		if got := pages(i18n.Language{}, order, sheets, A4); !reflect.DeepEqual(got[:2], right[:2]) || reflect.DeepEqual(got[2:], right[2:]) {
			t.Errorf("the %s shows on the pupil's pages, or not in the key", name)
		}
	}
}
