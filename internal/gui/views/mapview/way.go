package mapview

import (
	"hanoi/internal/game"
	"hanoi/internal/puzzle"
	"hanoi/internal/puzzle/triangle"
)

// mostCalls bounds the work for one way. Ours never come near it. A procedure that
// runs about in one corner of the map for millions of moves does, and its way is cut short.
const mostCalls = 30_000

// tracer turns a way into the lines that a camera sees of it.
type tracer struct {
	camera triangle.Camera
	grain  int // the moves of so many disks are too small to be seen
	calls  int

	lines []triangle.Line
	drawn map[triangle.Line]bool
}

func trace(camera triangle.Camera, rules puzzle.Rules, way game.Way) []triangle.Line {
	t := tracer{camera: camera, grain: camera.Grain(rules), drawn: map[triangle.Line]bool{}}
	var corner, last puzzle.Position // where the lines have got to, and where the way has
	hidden := 0                      // while only so many disks move from the corner, nothing can be seen of it
	for p := range way(t.passesOver) {
		if t.calls > mostCalls {
			break
		}
		if corner.Disks() == 0 || puzzle.LargestDifferent(corner, p) > hidden {
			t.join(corner, last)
			t.join(last, p)
			corner = p
			hidden = max(t.grain, camera.Unseen(p))
		}
		last = p
	}
	t.join(corner, last)
	return t.lines
}

// passesOver reports whether a call can be drawn from its two ends alone.
func (t *tracer) passesOver(s game.Stretch) bool {
	t.calls++
	if t.calls > mostCalls || s.Disks <= t.grain || !t.camera.Sees(triangle.Around(s.Start, s.Disks)) {
		return true
	}
	moves, isStraight := triangle.StraightMoves(triangle.PointOf(s.Start), triangle.PointOf(s.End))
	return isStraight && s.Moves.IsUint64() && s.Moves.Uint64() == moves
}

// join adds the line between two positions, unless it is out of view or is there already.
func (t *tracer) join(from, to puzzle.Position) {
	if from == to || from.Disks() == 0 || !t.camera.Sees(triangle.Around(from, puzzle.LargestDifferent(from, to))) {
		return
	}
	line, isInView := t.camera.Join(triangle.PointOf(from), triangle.PointOf(to))
	if !isInView || t.drawn[line] {
		return
	}
	t.drawn[line] = true
	if n := len(t.lines); n > 0 && t.lines[n-1].LeadsInto(line) {
		t.lines[n-1].To = line.To
		return
	}
	t.lines = append(t.lines, line)
}

// keptWay is the lines of the game's earlier moves. A list may have millions, so they are not traced for each frame.
type keptWay struct {
	camera triangle.Camera
	mark   game.Mark
	lines  []triangle.Line
}

func (k *keptWay) get(camera triangle.Camera, rules puzzle.Rules, ways game.Ways) []triangle.Line {
	if camera != k.camera || ways.Mark != k.mark {
		*k = keptWay{camera, ways.Mark, trace(camera, rules, ways.Before)}
	}
	return k.lines
}
