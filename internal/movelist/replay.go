package movelist

import (
	"io"

	"hanoi/internal/movelist/dialect"
	"hanoi/internal/puzzle"
)

// mostReplayed is the limit on the moves that a Replay holds: those of 20 disks.
const mostReplayed = 1 << 20

// Replay is a judged list, held whole so that it can be watched.
type Replay struct {
	Start    puzzle.Position
	Goal     puzzle.Peg
	Names    [3]string     // the list's own names for pegs A, B and C
	Moves    []puzzle.Move // the legal moves, up to the first illegal one, with Disk filled in
	Lines    []Line        // one for each of Moves, then the illegal move's and a few that follow it
	Illegal  bool
	Attempt  puzzle.Move // if Illegal, the move tried after Moves; its Disk is 0 unless the list names one that exists
	Reading  string      // how the list was read
	Outcome  string      // the verdict in a sentence or two
	Strays   int         // the first move that leaves the shortest solution, counted from 1, or 0
	Expected string      // if Strays > 0, the move that was expected and the call that makes it
}

// Load judges a list as Check does, and keeps its moves. An error says why the
// list is unreadable, or which limit it is past.
func Load(r io.Reader, o Options) (*Replay, error) {
	replay := &Replay{}
	excerpts := map[string]string{} // equal lines share their text
	j, err := judgeList(r, o, mostReplayed, func(made puzzle.Move, read *dialect.Move) {
		text, ok := excerpts[string(read.Text)]
		if !ok {
			const mostShared = 1 << 10
			if text = dialect.Excerpt(read.Text); len(excerpts) < mostShared {
				excerpts[string(read.Text)] = text
			}
		}
		replay.Moves, replay.Lines = append(replay.Moves, made), append(replay.Lines, Line{Number: read.Line, Text: text})
	})
	if err != nil {
		return nil, err
	}
	report := j.report()
	replay.Start, replay.Goal, replay.Names = j.start, j.goal, j.list.Names()
	replay.Reading, replay.Outcome, replay.Expected = report.Reading, report.Outcome, report.Expected
	if stray, ok := j.stray(); ok {
		replay.Strays = stray.number
	}
	if j.illegal != nil {
		replay.Illegal, replay.Attempt = true, j.illegal.Move
		if replay.Attempt.Disk < 0 || replay.Attempt.Disk > j.disks {
			replay.Attempt.Disk = 0
		}
		const context = 5
		replay.Lines = append(replay.Lines, j.illegal.line)
		for _, m := range j.list.Peek(context) {
			replay.Lines = append(replay.Lines, lineOf(&m))
		}
	}
	return replay, nil
}
