package stage

import (
	"time"

	"hanoi/internal/gui/screens"
	"hanoi/internal/puzzle"
)

// fourPegSearch finds the fewest moves from every position of a small four-peg puzzle, beside the window.
type fourPegSearch struct {
	worker *worker

	table   *puzzle.Table // the largest so far, which serves fewer disks too
	running bool
}

// supply gives a player the table that its puzzle lacks, and reports true, or else sees that the search for it has begun.
func (s *fourPegSearch) supply(player *screens.Player) bool {
	disks, lacks := player.Engine.LacksTable()
	if !lacks {
		return false
	}
	if !s.running && !s.table.Covers(puzzle.FourPegs, disks) {
		s.begin(disks)
	}
	if !s.table.Covers(puzzle.FourPegs, disks) {
		return false
	}
	player.Engine.UseTable(s.table)
	player.Now = player.Engine.Snapshot()
	return true
}

func (s *fourPegSearch) begin(disks int) {
	s.running = true
	s.worker.run(func() func() {
		// A browser has one thread, and draws nothing until every goroutine sleeps.
		table := puzzle.SearchFourPegs(disks, func() { time.Sleep(time.Millisecond) })
		return func() {
			s.table = table
			s.running = false
		}
	})
}
