package i18n

import (
	"maps"
	"math"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/leonelquinteros/gotext"
	cldr "golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"hanoi/internal/gui/scene"
)

func eachLanguage(t *testing.T, test func(*testing.T, Language)) {
	for _, known := range Languages()[1:] {
		t.Run(string(known.Tag), func(t *testing.T) {
			l := Load(known.Tag)
			if l.Tag() != known.Tag {
				t.Fatal("it has no catalogue")
			}
			test(t, l)
		})
	}
}

func TestCataloguesAreWhole(t *testing.T) {
	text, err := os.ReadFile("languages/hanoi-gui.pot")
	if err != nil {
		t.Fatal(err)
	}
	template, fonts := gotext.NewPo(), scene.NewTypesetter()
	template.Parse(text)
	wanted := template.GetDomain().GetTranslations()
	delete(wanted, "")
	checkGlyphs := func(t *testing.T, text string, l Language) {
		for face := range scene.Mono + 1 {
			for _, r := range text {
				if _, embedded := fonts.File(scene.Font{Face: face, Japanese: l.Tag() == "ja"}, r); !embedded {
					t.Fatalf("no embedded font has %q of %q: run go generate ./internal/gui/scene", r, text)
				}
			}
		}
	}
	for _, known := range Languages() {
		checkGlyphs(t, known.Name, Language{})
	}
	for english := range wanted {
		checkGlyphs(t, english, Language{})
	}
	eachLanguage(t, func(t *testing.T, l Language) {
		found := l.catalogue.forms
		for _, english := range slices.Sorted(maps.Keys(wanted)) {
			if found[english] == nil {
				t.Errorf("%q is missing: run go generate ./internal/i18n", english)
				continue
			}
			if slices.Contains(found[english], "") {
				t.Errorf("%q has yet to be translated in languages/%s.po", english, l.Tag())
				continue
			}
			for _, translation := range found[english] {
				want, got := placeholders(english), placeholders(translation)
				slices.Sort(want)
				slices.Sort(got)
				if !slices.Equal(got, want) || strings.Count(translation, "{") != strings.Count(translation, "}") {
					t.Errorf("%q and its translation %q differ in their placeholders", english, translation)
				}
				checkGlyphs(t, translation, l)
			}
		}
	})
}

// The independent answer is Unicode's own data, in x/text.
func TestPluralsAndNumbersAreThoseOfTheLanguage(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l Language) {
		tag := language.Make(string(l.Tag()))
		forms, numbered := map[cldr.Form]string{}, Load(l.Tag())
		numbered.catalogue.forms["?"] = []string{"0", "1", "2"}
		for _, n := range []uint64{0, 1, 2, 4, 5, 11, 12, 21, 22, 25, 101, 111, 1_000_001, 1<<32 + 1, math.MaxUint64} {
			form, got := cldr.Cardinal.MatchPlural(tag, int(min(n, n%1e6+1e6)), 0, 0, 0, 0), Plural(numbered, n, "?", "?")
			for other, text := range forms {
				if (other == form) != (text == got) {
					t.Errorf("%d takes form %s", n, got)
				}
			}
			forms[form] = got
		}
		unicode := message.NewPrinter(tag)
		for got, want := range map[string]string{
			Number(l, uint64(math.MaxUint64)): unicode.Sprint(uint64(math.MaxUint64)), Number(l, big.NewInt(65535)): unicode.Sprint(65535),
			Number(l, 999): "999", decimal(l, 0.25): unicode.Sprint(0.25),
		} {
			if got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		for _, n := range []float64{large, 1e7, 5.85e11, 1e18} {
			if words := inWords(l, n); words == "" || strings.ContainsAny(words, "{:;+") {
				t.Errorf("%g is %q", n, words)
			}
		}
	})
}

func TestLargeNumbersTakeTheLanguagesOwnSteps(t *testing.T) {
	for tag, want := range map[Tag]string{"en": "585 billion years", "zh": "5845亿年", "ja": "5845億年"} {
		if got := Duration(Load(tag), math.MaxUint64); strings.ReplaceAll(got, ",", "") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLocalesAsSystemsWriteThem(t *testing.T) {
	for locales, want := range map[string]Tag{
		"de_AT.UTF-8": "de", "pt-BR": "pt", "zh-Hans-CN": "zh", "JA": "ja", "uk@euro": "uk", "nl-NL fr en": "fr", "C": "en", "": "en", "deu": "en",
	} {
		if got, _ := Match(strings.Fields(locales)...); got != want {
			t.Errorf("%q gives %s, want %s", locales, got, want)
		}
	}
}

func TestAUsersBracesAreNotPlaceholders(t *testing.T) {
	if got, want := QuotedLine(Language{}, 3, "{line} {text} 100%d"), "  line 3: {line} {text} 100%d"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// placeholders lists each once.
func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\w+\}`).FindAllString(text, -1))))
}
