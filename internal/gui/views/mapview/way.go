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

	pen    puzzle.Position // where the lines have got to
	penDot triangle.Point
	lines  []triangle.Line
	drawn  map[triangle.Line]bool
}

func trace(camera triangle.Camera, rules puzzle.Rules, way game.Way) []triangle.Line {
	t := tracer{camera: camera, grain: camera.Grain(rules), drawn: map[triangle.Line]bool{}}
	var last puzzle.Position
	hidden := 0 // while only so many disks move from where the pen is, nothing can be seen of it
	for p := range way(t.passesOver) {
		if t.calls > mostCalls {
			break
		}
		if puzzle.LargestDifferent(t.pen, p) > hidden {
			if hidden > t.grain {
				t.lineTo(last) // where the way comes back into view
			}
			t.lineTo(p)
			hidden = t.grain
			if _, isInView := camera.Find(t.penDot); !isInView {
				hidden = max(hidden, camera.Unseen(p))
			}
		}
		last = p
	}
	t.lineTo(last)
	return t.lines
}

// passesOver reports whether a call can be drawn from its two ends alone.
func (t *tracer) passesOver(s game.Stretch) bool {
	t.calls++
	if t.calls > mostCalls || s.Disks <= t.grain || !t.camera.Sees(triangle.Around(s.Start, s.Disks)) {
		return true
	}
	if !s.Moves.IsUint64() || s.Moves.Uint64() > puzzle.TowerMoves(s.Disks) {
		return false // longer than any straight line in its triangle
	}
	moves, isStraight := triangle.StraightMoves(triangle.PointOf(s.Start), triangle.PointOf(s.End))
	return isStraight && s.Moves.Uint64() == moves
}

// lineTo takes the pen to a position, and adds that line unless it is out of view or is there already.
func (t *tracer) lineTo(to puzzle.Position) {
	from, fromDot := t.pen, t.penDot
	t.pen = to
	t.penDot = triangle.PointOf(to)
	if from == to || from.Disks() == 0 || !t.camera.Sees(triangle.Around(from, puzzle.LargestDifferent(from, to))) {
		return
	}
	line, isInView := t.camera.Join(fromDot, t.penDot)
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

// keptWay is the lines of a way. A list may have millions of moves, so they are not traced for each frame.
type keptWay struct {
	camera triangle.Camera
	mark   game.Mark
	lines  []triangle.Line
}

func (k *keptWay) get(camera triangle.Camera, rules puzzle.Rules, way game.Way, mark game.Mark) []triangle.Line {
	if camera != k.camera || mark != k.mark {
		*k = keptWay{camera, mark, trace(camera, rules, way)}
	}
	return k.lines
}
