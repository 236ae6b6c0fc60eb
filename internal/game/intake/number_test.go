package intake

import (
	"testing"

	"hanoi/internal/i18n"
)

func TestNumbersAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0", " 007 ": "7", "1,000": "1000", "1 000 000": "1000000", "1\u202f000": "1000", "1’000": "1000", "1_000": "1000",
		"1.000.000": "1000000", "１２": "12", "1e6": "1000000", "2.5E3": "2500", "10**3": "1000", "2^64 − 1": "18446744073709551615",
		"": "", "-5": "", "1.5": "", "1,5": "", "1.000": "", "1 2": "", "1,000.000": "", "1.25e1": "", "2^2-5": "", "0x10": "", "1e999": "",
	} {
		if n, ok := Number(i18n.Language{}, text); ok != (want != "") || ok && n.String() != want {
			t.Errorf("%q reads as %v, %v; want %q", text, n, ok, want)
		}
	}
	if n, ok := Number(i18n.Load("de"), "1.000"); !ok || n.Int64() != 1000 {
		t.Errorf("in German, 1.000 reads as %v, %v", n, ok)
	}
}
