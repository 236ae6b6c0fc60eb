package sandbox

import (
	"context"
	"time"
)

// usage is what a command's processes have used so far, or use now.
type usage struct {
	cpu       time.Duration
	memory    int64
	processes int
}

// watch holds a running command to its limits.
type watch struct {
	command        Command
	stdout, stderr *capture
	began          time.Time
	lastBusy       time.Time // when its CPU time last grew
	cpu            time.Duration
}

// untilEnd waits for a command's end, and brings that about at a limit or when the context is done.
// The error is that of waiting for the command.
func (w *watch) untilEnd(ctx context.Context, running process, ended <-chan error) (Stop, error) {
	defer running.kill() // for any children that it leaves behind
	ticker := time.NewTicker(20 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case err := <-ended:
			if w.flooded() {
				return TooMuchOutput, err
			}
			return NotStopped, err
		case <-ctx.Done():
			running.kill()
			return NotStopped, <-ended
		case <-ticker.C:
			if stop := w.check(running.measure()); stop != NotStopped {
				running.kill()
				return stop, <-ended
			}
		}
	}
}

func (w *watch) check(now usage) Stop {
	if now.cpu > w.cpu {
		w.cpu = now.cpu
		w.lastBusy = time.Now()
	}
	limits := w.command.Limits
	idle := min(time.Since(w.lastBusy), time.Since(w.stdout.lastWrite()))
	switch {
	case w.flooded():
		return TooMuchOutput
	case now.processes > limits.Processes:
		return TooManyProcesses
	case now.memory > limits.Memory:
		return OutOfMemory
	case now.cpu > limits.CPU:
		return OutOfCPU
	case w.command.Patience > 0 && idle > w.command.Patience:
		return Idle
	case time.Since(w.began) > limits.Clock:
		return OutOfClock
	}
	return NotStopped
}

func (w *watch) flooded() bool {
	return w.stdout.isFull() || w.stderr.isFull()
}
