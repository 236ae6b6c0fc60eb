package link

import (
	"slices"
	"testing"
)

func TestALinkIsOneSetOfParametersOnBothSidesOfTheHash(t *testing.T) {
	want := Link{{"disks", "3"}, {"program", "f(n) # Ann"}, {"paused", ""}}
	for _, text := range []string{
		"https://school.example/?disks=3#program=f%28n%29+%23+Ann&paused",
		"https://school.example/?disks=3&program=f%28n%29+%23+Ann&paused#top",
		"https://school.example/#disks=3&program=f(n)+%23+Ann&paused",
		"?disks=3&fbclid=x#program=f(n)+%23+Ann&amp;paused",
		"#disks=3&program=f(n)+%23+Ann&paused",
	} {
		if got, isLink := Parse(text); !isLink || !slices.Equal(got, want) {
			t.Errorf("%s is read as %q", text, got)
		}
	}
	if got := want.String(); got != "?disks=3#program=f%28n%29+%23+Ann&paused" {
		t.Errorf("it is written as %s", got)
	}
}

func TestTheSentenceAroundALinkIsNoPartOfIt(t *testing.T) {
	want := Link{{"position", "BAC"}, {"challenge", ""}}
	for _, text := range []string{
		"?position=BAC&challenge.", "?position=BAC&challenge...", "?position=BAC&challenge!", "?position=BAC&challenge%E3%80%82",
		"?position=BAC&challenge.&fbclid=x", "?position=BAC.&challenge,", "(https://school.example/?position=BAC&challenge).",
		"<https://school.example/?position=BAC&challenge>", "“?position=BAC&challenge”",
	} {
		if got, isLink := Parse(text); !isLink || !slices.Equal(got, want) {
			t.Errorf("%s is read as %q", text, got)
		}
	}
	if got, _ := Parse("?program=f(n):+f(n)"); !slices.Equal(got, Link{{"program", "f(n): f(n)"}}) {
		t.Errorf("a procedure is read as %q", got)
	}
}

func TestWhatIsNoLink(t *testing.T) {
	for _, text := range []string{"", "CAB", "#comment", "# n=3\nf(n):", "#include<stdio.h>", "https://school.example/", "what?"} {
		if got, isLink := Parse(text); isLink {
			t.Errorf("%q is read as %q", text, got)
		}
	}
}
