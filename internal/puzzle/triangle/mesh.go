package triangle

import "hanoi/internal/puzzle"

// The least lengths at which things are drawn.
const (
	finestTriangle = 9
	finestWinding  = 12 // a triangle that the adjacent rule's one way winds through
	finestDots     = 13
	finestArrows   = 17
)

// Mesh is the map's own picture, as far as it is in view.
type Mesh struct {
	Lines  []Line
	Arrows []Line // moves that may be made only this way round
	Dots   []Place
}

// Grain returns the number of disks whose moves are too small to be seen.
func (c Camera) Grain(rules puzzle.Rules) int {
	if rules == puzzle.Adjacent {
		return c.DisksWithin(finestWinding)
	}
	return c.DisksWithin(finestTriangle)
}

// ShowsDots reports whether single positions can be told apart.
func (c Camera) ShowsDots() bool { return c.scale >= finestDots }

// Mesh returns the lines and dots in view, under some rules of three pegs.
func (c Camera) Mesh(rules puzzle.Rules) Mesh {
	m := mesher{camera: c, rules: rules, grain: c.Grain(rules)}
	m.Lines = make([]Line, 0, 1024)
	whole := Whole(c.disks)
	if rules != puzzle.Adjacent {
		for peg := range puzzle.C + 1 {
			m.addSide(whole, peg)
		}
	}
	m.add(whole)
	return m.Mesh
}

type mesher struct {
	Mesh
	camera Camera
	rules  puzzle.Rules
	grain  int
}

func (m *mesher) add(t Triangle) {
	if !m.camera.Sees(t) {
		return
	}
	if t.Disks <= m.grain {
		if at, isInView := m.camera.Find(t.base); isInView && m.camera.ShowsDots() {
			m.Dots = append(m.Dots, at)
		}
		return
	}
	for peg := range puzzle.C + 1 {
		part := t.Part(peg)
		m.add(part)
		m.addMove(t, peg, (peg+1)%3)
		if m.rules != puzzle.Adjacent && part.Disks > 0 {
			m.addSide(part, peg) // its other two lie on those of the larger triangle
		}
	}
}

// addSide adds the side of a triangle that is opposite to a peg's corner. Where every move is allowed one way or the other, all its moves are.
func (m *mesher) addSide(t Triangle, opposite puzzle.Peg) {
	if line, isInView := m.camera.Join(t.Corner((opposite+1)%3), t.Corner((opposite+2)%3)); isInView {
		m.Lines = append(m.Lines, line)
	}
}

// addMove adds what the rules say of the move of a triangle's largest disk between two pegs.
func (m *mesher) addMove(t Triangle, from, to puzzle.Peg) {
	via := puzzle.Third(from, to)
	start := t.Part(from)
	end := t.Part(to)
	switch {
	case m.rules == puzzle.Adjacent && m.rules.Allows(from, to):
		if line, isInView := m.camera.clipped(Line{m.middleNear(start, via), m.middleNear(end, via)}); isInView {
			m.Lines = append(m.Lines, line)
		}
	case m.rules == puzzle.Cyclic && float64(uint64(1)<<start.Disks)*m.camera.scale >= finestArrows:
		first, firstInView := m.camera.Find(start.Corner(via))
		if _, lastInView := m.camera.Find(end.Corner(via)); firstInView && lastInView {
			m.Arrows = append(m.Arrows, m.arrow(first, t, from, to))
		}
	}
}

// arrow returns a move as a line. Its direction comes from the triangle's corners, since the move itself may be too short to have one.
func (m *mesher) arrow(first Place, t Triangle, from, to puzzle.Peg) Line {
	length := max(m.camera.scale, 0.01)
	var step offset
	step[t.corners[from]] = -length
	step[t.corners[to]] = length
	change := Camera{}.placeOf(step)
	return Line{first, Place{first.X + change.X, first.Y + change.Y}}
}

// middleNear returns the middle of the smallest triangle that can be seen at one corner of a triangle.
func (m *mesher) middleNear(t Triangle, peg puzzle.Peg) Place {
	for t.Disks > m.grain {
		t = t.Part(peg)
	}
	return m.camera.Middle(t)
}

// Middle returns the middle of a small triangle.
func (c Camera) Middle(t Triangle) Place {
	o := c.offsetOf(t.base)
	for corner := range o {
		o[corner] += float64(puzzle.TowerMoves(t.Disks)) * c.scale / 3
	}
	return c.placeOf(o)
}
