package puzzle

// MostSearched is the most disks for which every four-peg position is searched. Ten make a million.
const MostSearched = 10

// Table holds the fewest moves to the goal from every four-peg position of some
// number of disks. No formula gives them. A nil Table holds none.
type Table struct {
	disks int
	// The index has two bits for each disk, the smallest lowest, that name its peg.
	// The pegs are all alike, so the goal is always called 0.
	moves []uint8
}

// SearchFourPegs fills a table by a breadth-first search from the goal, for at
// most MostSearched disks. It calls pause every few milliseconds.
func SearchFourPegs(disks int, pause func()) *Table {
	const betweenPauses = 1 << 15
	t := &Table{disks: disks, moves: make([]uint8, 1<<(2*disks))}
	queue := make([]uint32, 1, len(t.moves))
	for done := 0; done < len(queue); done++ {
		if done%betweenPauses == 0 {
			pause()
		}
		at := queue[done]
		tops := t.tops(at)
		for from, disk := range tops {
			for to, under := range tops {
				if disk >= under {
					continue
				}
				next := at ^ uint32(from^to)<<(2*disk)
				if next != 0 && t.moves[next] == 0 {
					t.moves[next] = t.moves[at] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return t
}

// tops returns each peg's top disk, counted from 0. An empty peg has one larger than all.
func (t *Table) tops(index uint32) [4]int {
	tops := [4]int{t.disks, t.disks, t.disks, t.disks}
	for disk := t.disks - 1; disk >= 0; disk-- {
		tops[index>>(2*disk)&3] = disk
	}
	return tops
}

// Covers reports whether Distance is exact for every position of so many disks.
func (t *Table) Covers(rules Rules, disks int) bool {
	return rules != FourPegs || t != nil && disks <= t.disks
}

// Distance is Rules.Distance, made exact where the table has the position.
func (t *Table) Distance(rules Rules, p Position, goal Peg) (moves uint64, exact bool) {
	if rules != FourPegs || !t.Covers(rules, p.Disks()) {
		return rules.Distance(p, goal)
	}
	index := 0 // the disks that p lacks count as being on the goal, where they hinder nothing
	for disk := p.Disks(); disk > 0; disk-- {
		index = index<<2 | int(p.PegOf(disk)^goal)
	}
	return uint64(t.moves[index]), true
}
