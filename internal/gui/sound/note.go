// Package sound synthesises the game's few notes and plays them, if there is
// anything to play them on.
package sound

import "math"

// Kind is what a note tells.
type Kind uint8

// The kinds of note.
const (
	Land   Kind = iota // a disk has landed
	Refuse             // a move was illegal
	Win                // the puzzle is solved
)

// Note is one sound to play.
type Note struct {
	Kind        Kind
	Disk, Disks int     // for Land: which disk, of how many
	Volume      float64 // 0 to 1
}

const (
	sampleRate = 48000

	// No note is louder than peak and no more than maxVoices sound at once, so
	// their sum cannot clip.
	maxVoices = 6
	peak      = 1.0 / maxVoices
)

// tone is a plucked pitch. Times are in seconds.
type tone struct{ hertz, start, length float64 }

// tones returns the parts of a note, the one that ends last at the end.
func (n Note) tones() []tone {
	switch n.Kind {
	case Land:
		return []tone{{pitch(n.Disk, n.Disks), 0, 0.25}}
	case Refuse:
		return []tone{{208, 0, 0.1}, {175, 0.09, 0.14}} // below the scale, and falling
	default:
		return []tone{{523.25, 0, 0.25}, {659.26, 0.12, 0.25}, {783.99, 0.24, 0.25}, {1046.5, 0.36, 0.6}}
	}
}

// pitch goes down a pentatonic scale, in which no two notes clash, and stops at
// middle C, below which a laptop's speakers fade. The small disks make nearly
// all the moves, so they get a note each, and the others share what is left.
func pitch(disk, disks int) float64 {
	own := []float64{1046.5, 880, 783.99, 659.26, 587.33, 523.25, 440, 392}
	shared := []float64{329.63, 293.66, 261.63}
	if disk <= len(own) {
		return own[max(disk, 1)-1]
	}
	sharers := max(max(disk, disks)-len(own), len(shared))
	return shared[(disk-len(own)-1)*len(shared)/sharers]
}

// samples returns the note as one channel at sampleRate.
func (n Note) samples() []float32 {
	tones := n.tones()
	last := tones[len(tones)-1]
	samples := make([]float32, int((last.start+last.length)*sampleRate))
	gain := peak * min(max(n.Volume, 0), 1)
	for i := range samples {
		var sum float64
		for _, t := range tones {
			sum += t.at(float64(i)/sampleRate - t.start)
		}
		samples[i] = float32(gain * sum)
	}
	return samples
}

// at returns the tone's level some seconds after its start. It rises from
// nothing and dies away to nothing, because a jump is heard as a click.
func (t tone) at(seconds float64) float64 {
	const attack = 0.006
	if seconds < 0 || seconds > t.length {
		return 0
	}
	left := 1 - seconds/t.length
	phase := 2 * math.Pi * t.hertz * seconds
	// A little of the octave above carries a low note on small speakers.
	wave := 0.85*math.Sin(phase) + 0.15*math.Sin(2*phase)
	return min(seconds/attack, 1) * left * left * left * wave
}
