package sound

import (
	"math"
	"slices"
	"testing"
)

// heard measures a pitch by timing upward zero crossings between two moments.
func heard(samples []float32, from, to float64) float64 {
	var crossings []int
	for i := int(from*sampleRate) + 1; i < int(to*sampleRate); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			crossings = append(crossings, i)
		}
	}
	return float64(len(crossings)-1) * sampleRate / float64(crossings[len(crossings)-1]-crossings[0])
}

func loudest(samples []float32) float64 {
	return float64(max(slices.Max(samples), -slices.Min(samples)))
}

func TestLargerDisksSoundLower(t *testing.T) {
	for _, disks := range []int{1, 5, 8, 9, 12, 64} {
		above := math.Inf(1)
		for disk := 1; disk <= disks; disk++ {
			hertz := heard(Note{Land, disk, disks, 1}.samples(), 0, 0.2)
			if hertz < 250 || hertz > 1100 {
				t.Errorf("disk %d of %d: %.0f Hz is out of range", disk, disks, hertz)
			}
			if hertz > above || disk <= 9 && hertz > above/1.1 {
				t.Errorf("disk %d of %d: %.0f Hz after %.0f Hz", disk, disks, hertz, above)
			}
			if semitones := 12 * math.Log2(hertz/440); math.Abs(semitones-math.Round(semitones)) > 0.05 {
				t.Errorf("disk %d of %d: %.1f Hz is out of tune", disk, disks, hertz)
			}
			above = hertz
		}
	}
}

func TestRefusalIsLowAndWinRises(t *testing.T) {
	if hertz := heard(Note{Kind: Refuse, Volume: 1}.samples(), 0, 0.2); hertz > 220 {
		t.Errorf("a refusal is at %.0f Hz", hertz)
	}
	win, below := Note{Kind: Win, Volume: 1}.samples(), 0.0
	for _, start := range []float64{0.02, 0.14, 0.26, 0.38} {
		hertz := heard(win, start, start+0.08)
		if hertz < below*1.1 {
			t.Errorf("%.0f Hz after %.0f Hz", hertz, below)
		}
		below = hertz
	}
}

func TestNotesNeitherClickNorClip(t *testing.T) {
	notes := []Note{{Kind: Refuse, Volume: 1}, {Kind: Win, Volume: 1}}
	for disk := range 66 { // with a disk too small and one too large
		notes = append(notes, Note{Land, disk, 64, 1})
	}
	for _, note := range notes {
		samples := note.samples()
		if level := loudest(samples); level < 0.1 || level*maxVoices > 1 {
			t.Errorf("%v peaks at %.3f", note, level)
		}
		if ends := max(loudest(samples[:4]), loudest(samples[len(samples)-100:])); ends > 0.001 {
			t.Errorf("%v starts or ends at %.4f", note, ends)
		}
		for i := range samples[1:] {
			// A full-level wave at the top of the scale moves by 0.026 a sample.
			if jump := math.Abs(float64(samples[i+1] - samples[i])); jump > 0.03 {
				t.Fatalf("%v jumps by %.3f at sample %d", note, jump, i)
			}
		}
		if seconds := float64(len(samples)) / sampleRate; seconds > restAfter.Seconds()/2 || note.Kind == Land && seconds*16 >= maxVoices {
			t.Errorf("%v lasts %.2f s: it would be cut off, or crowd out others", note, seconds)
		}
	}
}

func TestVolume(t *testing.T) {
	full := loudest(Note{Land, 1, 3, 1}.samples())
	for volume, want := range map[float64]float64{-1: 0, 0: 0, 0.25: 0.25, 7: 1} {
		if got := loudest(Note{Land, 1, 3, volume}.samples()) / full; math.Abs(got-want) > 1e-6 {
			t.Errorf("volume %v gives %v of full, want %v", volume, got, want)
		}
	}
}
