//go:build !js

package main

import (
	"slices"
	"strings"
	"testing"

	"hanoi/internal/gui/scene"
)

func TestProgressSaysEachStepOnceAndWipesItself(t *testing.T) {
	var terminal strings.Builder
	filmed := 0
	for range withProgress(&terminal, slices.Values(make([]scene.Scene, 5)), func() float64 { return float64(filmed/2) / 2 }) {
		filmed++
	}
	if want := "\rFilming:   0%\rFilming:  50%\rFilming: 100%\r               \r"; terminal.String() != want {
		t.Errorf("got %q, want %q", terminal.String(), want)
	}
}
