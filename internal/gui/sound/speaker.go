package sound

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// restAfter outlasts the longest note. A running device costs CPU time even in silence.
const restAfter = 2 * time.Second

// Speaker plays notes. Its zero value is ready, and opens the audio device at
// the first Play. A process can open the device only once, so it needs just one.
type Speaker struct {
	start sync.Once
	notes chan Note
}

// Play never blocks: a note that cannot be played now is dropped.
func (s *Speaker) Play(note Note) {
	s.start.Do(func() {
		s.notes = make(chan Note, maxVoices)
		go serve(s.notes)
	})
	select {
	case s.notes <- note:
	default:
	}
}

// serve plays notes, and returns only if there is no working device.
func serve(notes <-chan Note) {
	defer func() { _ = recover() }() // a browser refuses audio by throwing, which arrives as a panic
	hushDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE,
	})
	if err != nil {
		return
	}
	// In a browser, ready waits for the next click or key, though an earlier one allows sound.
	if runtime.GOOS != "js" {
		<-ready
	}
	var playing voices
	var rest <-chan time.Time
	for err == nil && device.Err() == nil {
		select {
		case note := <-notes:
			err = device.Resume()
			playing.add(device, note)
			rest = time.After(restAfter)
		case <-ready: // that click or key wakes the device behind our back
			ready = nil
			rest = time.After(restAfter)
		case <-rest:
			playing.release(func(*oto.Player) bool { return true })
			err = device.Suspend()
		}
	}
}

// voices holds the players that may be sounding: oto cuts off one that is unreachable.
type voices []*oto.Player

func (v *voices) add(device *oto.Context, note Note) {
	v.release(func(p *oto.Player) bool { return !p.IsPlaying() })
	if len(*v) == maxVoices {
		return
	}
	data, _ := binary.Append(nil, binary.LittleEndian, note.samples()) // floats always encode
	player := device.NewPlayer(bytes.NewReader(data))
	player.Play()
	*v = append(*v, player)
}

func (v *voices) release(done func(*oto.Player) bool) {
	*v = slices.DeleteFunc(*v, func(p *oto.Player) bool {
		if !done(p) {
			return false
		}
		p.PauseAndStopReading() // leaves the mixer now, not at some later garbage collection
		return true
	})
}
