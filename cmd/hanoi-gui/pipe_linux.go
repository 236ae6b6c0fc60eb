package main

import (
	"os"
	"os/signal"

	"golang.org/x/sys/unix"
)

// preparePipe turns a closed pipe into an error instead of a fatal signal, and
// widens the pipe so that the reader works while the next moves are made.
func preparePipe(pipe *os.File) {
	signal.Ignore(unix.SIGPIPE)
	_, _ = unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, 1<<20) // only speed depends on it
}
