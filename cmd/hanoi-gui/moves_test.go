//go:build !js

package main

import (
	"os/exec"
	"testing"
	"time"
)

// BenchmarkMoves reports the time to pipe moves as a multiple of dd's for as many bytes.
func BenchmarkMoves(b *testing.B) {
	for _, size := range []struct{ name, flags, blocks string }{
		{"24-disks", "-disks 24", "4096"},
		{"ten-times", "-disks 64 -count 167772160", "40960"},
	} {
		b.Run(size.name, func(b *testing.B) {
			timed := func(command string) time.Duration {
				began := time.Now()
				if err := exec.Command("bash", "-o", "pipefail", "-c", command+" | wc -c").Run(); err != nil {
					b.Fatal(err)
				}
				return time.Since(began)
			}
			var ours, baseline time.Duration
			for b.Loop() {
				ours += timed("hanoi-gui moves " + size.flags)
				baseline += timed("dd if=/dev/zero bs=96K count=" + size.blocks)
			}
			b.ReportMetric(float64(ours)/float64(baseline), "x-dd")
		})
	}
}
