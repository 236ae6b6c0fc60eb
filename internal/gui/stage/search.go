package stage

import (
	"time"

	"hanoi/internal/puzzle"
)

// fourPegSearch finds the fewest moves from every position of a small four-peg puzzle, beside the window.
type fourPegSearch struct {
	table   *puzzle.Table // the largest so far, which serves fewer disks too
	running bool
}

// searchFourPegs gives the player the table that its puzzle needs, or begins the search for it.
func (s *Stage) searchFourPegs() {
	search := &s.search
	player := s.screen.Player()
	disks, lacks := player.Engine.LacksTable()
	if !lacks {
		return
	}
	if !search.running && !search.table.Covers(puzzle.FourPegs, disks) {
		search.running = true
		s.Background(func() func() {
			// A browser has one thread, and draws nothing until every goroutine sleeps.
			table := puzzle.SearchFourPegs(disks, func() { time.Sleep(time.Millisecond) })
			return func() { *search = fourPegSearch{table: table} }
		})
	}
	if search.table.Covers(puzzle.FourPegs, disks) {
		player.Engine.UseTable(search.table)
		player.Now = player.Engine.Snapshot()
		s.Redraw()
	}
}
