package i18n

import (
	"testing"

	"github.com/leonelquinteros/gotext"
)

// asAnEditorSaves has wrapped lines, escapes, an empty translation, an obsolete one and Windows' line ends.
const asAnEditorSaves = "msgid \"\"\r\nmsgstr \"\"\r\n\"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 \"\r\n\": 2);\\n\"\r\n" + `
#, fuzzy
msgid ""
"Say "
"\"hello\""
msgstr ""
"Sag\n"
"\"hallo\""

msgid "Untranslated"
msgstr ""

#~ msgid "Gone"
#~ msgstr "Weg"

msgid "{n} disk"
msgid_plural "{n} disks"
msgstr[0] "eine"
msgstr[1] "wenige"
msgstr[2] ""
`

func TestACatalogueMayBeSavedByAnyEditor(t *testing.T) {
	l := Language{"de", readCatalogue(asAnEditorSaves)}
	disks := func(n int) string { return Plural(l, n, "{n} disk", "{n} disks") }
	for got, want := range map[string]string{
		Phrase(`Say "hello"`).In(l):  "Sag\n\"hallo\"",
		Phrase("Untranslated").In(l): "Untranslated",
		Phrase("Gone").In(l):         "Gone",
		Phrase("").In(l):             "",
		disks(1):                     "eine",
		disks(4):                     "wenige",
		disks(5):                     "5 disks",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// The independent answer is that of gotext's own reader.
func TestEachCatalogueIsReadAsGotextReadsIt(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l Language) {
		po := gotext.NewPo()
		po.Parse(Catalogue(l.Tag()))
		for english, entry := range po.GetDomain().GetTranslations() {
			for form, want := range entry.Trs {
				if got := l.catalogue.translation(english, form); english != "" && got != want {
					t.Errorf("form %d of %q is %q, want %q", form, english, got, want)
				}
			}
		}
	})
}
