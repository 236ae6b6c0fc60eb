//go:build !linux

package sound

// hushDriver has nothing to do where there is no ALSA.
func hushDriver() {}
