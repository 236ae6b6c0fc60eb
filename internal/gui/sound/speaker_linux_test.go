package sound

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// The device opens once in a process, and ALSA writes straight to standard
// error, so each case runs in a process of its own.
func TestMain(m *testing.M) {
	switch os.Getenv("SOUND_TEST_CASE") {
	case "play":
		var speaker Speaker
		for range 1000 {
			speaker.Play(Note{Land, 1, 3, 1})
		}
	case "serve":
		serve(nil)
	default:
		m.Run()
	}
}

func TestNoDeviceMeansSilence(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "no-server"))
	t.Setenv("ALSA_CONFIG_PATH", filepath.Join(dir, "no-config"))
	for _, name := range []string{"play", "serve"} {
		t.Setenv("SOUND_TEST_CASE", name)
		if output, err := exec.Command(os.Args[0]).CombinedOutput(); err != nil || len(output) > 0 {
			t.Errorf("%s: error %v, output %q", name, err, output)
		}
	}
}
