//go:build !js

package main

import (
	"errors"
	"flag"
	"fmt"
	"math/big"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"hanoi/internal/check/judge"
	"hanoi/internal/check/movelist"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// mostUnaskedMoves keeps a slip such as -disks 40 from filling a disk.
const mostUnaskedMoves = 1 << 30

func movesCommand() command {
	return command{
		name:    "moves",
		summary: "Print the solution.",
		examples: []string{
			"hanoi-gui moves -disks 3",
			"hanoi-gui moves -disks 3 -format trace",
			"hanoi-gui moves -disks 3 -rule cyclic",
			"hanoi-gui moves -disks 3 -program mine.hanoi",
			"hanoi-gui moves -disks 64 -at 1,000,000 -count 5 -format csv",
		},
		setup: func(flags *flag.FlagSet) func([]string) error {
			chosen := addPuzzleFlags(flags)
			count := countFlag(flags)
			format := option(flags, "format", movelist.Text, "the format `F`: text, pairs, csv or trace (default text)",
				oneOf(movelist.Text, movelist.Pairs, movelist.CSV, movelist.Trace))
			return func([]string) error { return printMoves(chosen, format.value, *count) }
		},
	}
}

func printMoves(flags puzzleFlags, format movelist.Format, count optional[uint64]) error {
	chosen, err := flags.resolve()
	if err != nil {
		return err
	}
	r := chosen.run()
	info, err := os.Stdout.Stat()
	piped := err == nil && info.Mode()&(os.ModeNamedPipe|os.ModeSocket) != 0 // some shells pipe through sockets
	if left := new(big.Int).Sub(r.BigTotal(), r.BigMoves()); left.Cmp(big.NewInt(mostUnaskedMoves)) > 0 && !piped && !count.given {
		moves, _ := left.Float64()
		return usagef("that is %s, %s; give -count, or pipe them into another program",
			puzzle.SayMoves(i18n.Language{}, left), byteSize(moves*float64(movelist.LineBytes(format, r.BigTotal(), chosen.Start.Disks()))))
	}
	const sigpipe = syscall.Signal(13) // by number, since a browser has no name for it
	signal.Ignore(sigpipe)             // so that a closed pipe is an error, which can be forgiven
	err = movelist.Write(os.Stdout, r, format, count.value)
	switch {
	case err != nil && !isClosedPipe(err):
		return fmt.Errorf("can’t write the moves: %w", err)
	case err == nil && r.Fault() != nil:
		return errors.New(judge.SayFault(flags.language.Language, r.Fault()))
	}
	return nil
}

func byteSize(bytes float64) string {
	units := []string{"GB", "TB", "PB", "EB", "ZB"}
	for bytes /= 1e9; bytes >= 999.5 && len(units) > 0; bytes /= 1000 {
		units = units[1:]
	}
	if len(units) == 0 {
		return "more than any disk holds"
	}
	return fmt.Sprintf("about %.3g %s", bytes, units[0])
}

func isClosedPipe(err error) bool {
	const brokenPipe, noData, notConnected = syscall.Errno(109), syscall.Errno(232), syscall.Errno(233) // as Windows numbers them
	errno, _ := errors.AsType[syscall.Errno](err)
	return errno == syscall.EPIPE || runtime.GOOS == "windows" && (errno == brokenPipe || errno == noData || errno == notConnected)
}
