package stagetest

import (
	"strings"

	"hanoi/internal/check/movelist"
	"hanoi/internal/game"
	"hanoi/internal/game/intake"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/stage"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

const (
	RightOnThree = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n"
)

const FaultyList = `Move a disk from A to C
Move a disk from A to B
Move a disk from C to B
Move a disk from A to C
Move a disk from B to A
Move a disk from B to A
Move a disk from A to C
`

const SwappedSecondCall = `hanoi(n, from, to, via):
  if n>1: hanoi(n-1, from, via, to)
  move disk n: from → to
  if n>1: hanoi(n-1, via, from, to)
`

const NoBaseCase = `hanoi(n, from, to, via):
  hanoi(n-1, from, via, to)
  move disk n: from → to
`

// ChallengeConfig begins in a challenge.
func ChallengeConfig(letters string) stage.Config {
	c := Config(letters)
	c.Screen.Challenge = true
	return c
}

// LessonConfig begins in a lesson, or for 0 where the settings say.
func LessonConfig(lesson int) stage.Config {
	c := Config("AAA")
	c.Screen = intake.Screen{Learn: true, Lesson: lesson}
	return c
}

// WinThree is the keys of the shortest solution for three disks.
const WinThree = "1 3 1 2 3 2 1 3 2 1 2 3 1 3"

// PuzzleConfig begins paused, with a puzzle.
func PuzzleConfig(p game.Puzzle) stage.Config {
	return stage.Config{Begin: play.Begin{Game: game.New(p)}, Paused: true, Options: play.Options{Speed: 2}, Settings: store.Defaults()}
}

// RulesConfig begins paused, at a position under some rules.
func RulesConfig(rules puzzle.Rules, letters string) stage.Config {
	return PuzzleConfig(game.ToTower(rules, Must(rules.ParsePosition(letters)), rules.DefaultGoal(puzzle.A)))
}

// Config begins paused, at a position under the classic rule.
func Config(letters string) stage.Config { return RulesConfig(puzzle.Classic, letters) }

// ProgramConfig begins with a tower and a procedure in our notation.
func ProgramConfig(disks int, text string) stage.Config {
	return PuzzleConfig(game.Puzzle{Start: puzzle.Tower(disks, puzzle.A), Goal: puzzle.Tower(disks, puzzle.C), Program: Must(notation.Parse([]byte(text)))})
}

// ListConfig begins with a list of moves.
func ListConfig(text string) stage.Config {
	c := Config("A")
	c.Begin = play.Open{List: Must(intake.List("out.txt", strings.NewReader(text), movelist.Options{}))}
	return c
}

const ClassicProcedure = `hanoi(n, from, to, via):
  if n>1: hanoi(n-1, from, via, to)
  move disk n: from → to
  if n>1: hanoi(n-1, via, to, from)`

const PupilsSource = `# Ann Example, class 7b
def solve(n, src, dst, aux):
    if n == 0:
        return
    solve(n - 1, src, aux, dst)
    print(src, "->", dst)
    solve(n - 1, aux, dst, src)

solve(3, "A", "C", "B")
`

// TowerList is the shortest solution, by plain recursion.
func TowerList(disks int, from, to, via string) string {
	if disks == 0 {
		return ""
	}
	return TowerList(disks-1, from, via, to) + from + " -> " + to + "\n" + TowerList(disks-1, via, to, from)
}
