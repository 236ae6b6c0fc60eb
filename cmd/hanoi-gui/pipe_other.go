//go:build !linux

package main

import "os"

// preparePipe has nothing to tune here. On macOS a closed pipe ends the program
// by SIGPIPE, which shells pass over in silence.
func preparePipe(*os.File) {}
