//go:build !js

package main

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlyAfterASecondAndIsWiped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		p := &progress{terminal: &terminal, next: time.Now().Add(time.Second)}
		list := &followed{ReadCloser: io.NopCloser(strings.NewReader(strings.Repeat("x", 4096))), ctx: t.Context(), progress: p}
		for _, want := range []string{"", "\rRead 2 KB…"} {
			time.Sleep(600 * time.Millisecond)
			if _, err := io.ReadFull(list, make([]byte, 1024)); err != nil || terminal.String() != want {
				t.Fatalf("got %q, want %q: %v", terminal.String(), want, err)
			}
		}
		p.wipe()
		if !strings.HasSuffix(terminal.String(), "\r"+strings.Repeat(" ", len("\rRead 2 KB…"))+"\r") {
			t.Errorf("%q is left", terminal.String())
		}
	})
}
