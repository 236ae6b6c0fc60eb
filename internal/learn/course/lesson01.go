package course

import "hanoi/internal/puzzle"

func oneDisk() Lesson {
	return Lesson{"One disk", []step{
		solve{
			job:  job(1, puzzle.A, puzzle.C),
			ask:  say("Move the disk to the flag."),
			how:  say("Drag it there."),
			demo: true,
		},
	}}
}
