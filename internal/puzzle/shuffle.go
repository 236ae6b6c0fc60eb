package puzzle

import "math/rand/v2"

// Shuffled deals a random position that takes at least half the moves of a whole
// tower. Given more than one disk, it is not itself a tower.
func (r Rules) Shuffled(disks int, goal Peg, random *rand.Rand) Position {
	var tower uint64 // from the furthest peg
	for _, from := range r.Pegs() {
		moves, _ := r.Distance(Tower(disks, from), goal)
		tower = max(tower, moves)
	}
	for {
		var p Position
		for disk := range disks {
			p = p.toggle(Peg(random.IntN(len(r.Pegs()))), 1<<disk)
		}
		if r == FourPegs {
			// The fewest moves to the goal are not known. But whatever is within half
			// a tower's moves of a tower on another peg is at least the other half away.
			p = nearTower(p, tower/2)
		}
		moves, _ := r.Distance(p, goal)
		if moves >= tower-tower/2 && (disks == 1 || !IsTower(p)) {
			return p
		}
	}
}

// nearTower puts more and more of the largest disks on the largest one's peg,
// until the rest can follow on four pegs within some moves.
func nearTower(p Position, most uint64) Position {
	home := p.PegOf(p.Disks())
	for scattered := p.Disks() - 1; ; scattered-- {
		near := Overlay(Tower(p.Disks(), home), Smallest(p, scattered))
		if moves, _ := FourPegs.Distance(near, home); moves <= most {
			return near
		}
	}
}
