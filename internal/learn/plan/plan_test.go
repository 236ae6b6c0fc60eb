package plan

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/internal/check/judge"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

// works asks the judge, which runs the plan and knows nothing of its solution.
func works(task Task, p Plan) bool {
	for disks := 1; disks <= 4; disks++ {
		job := task.Job(disks)
		if judge.One(task.Program(p), task.Rules(), puzzle.Tower(disks, job.From), job.To).Verdict != judge.Optimal {
			return false
		}
	}
	return true
}

// edited returns a task's solution after a few random edits.
func edited(t *rapid.T, task Task) Plan {
	p := task.Solution()
	for range rapid.IntRange(0, 3).Draw(t, "edits") {
		at := rapid.SampledFrom(p.Places()).Draw(t, "place")
		block := p[at.Block]
		switch rapid.IntRange(0, 4).Draw(t, "edit") {
		case 0:
			p = p.Without(at.Block)
		case 1:
			p = p.Without(at.Block).Inserted(rapid.IntRange(0, len(p)-1).Draw(t, "to"), block)
		case 2:
			if p.CanAdd(block.Kind) {
				p = p.Inserted(rapid.IntRange(0, len(p)).Draw(t, "to"), block)
			}
		default:
			p = p.With(at, rapid.SampledFrom(block.Kind.Choices(at.Slot)).Draw(t, "word"))
		}
	}
	return p
}

func TestAPlanHasAFaultExactlyWhenTheJudgeFailsIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		task := rapid.SampledFrom([]Task{Classic, Adjacent, Near, Far}).Draw(t, "task")
		p := edited(t, task)
		if fault, isFaulty := task.FirstFault(p); isFaulty == works(task, p) {
			t.Fatalf("%s has the fault %+v, and works: %t", p.Draft(), fault, works(task, p))
		}
		if again, ok := ParseDraft(p.Draft()); !ok || !slices.Equal(again, p) {
			t.Fatalf("%s comes back as %s", p.Draft(), again.Draft())
		}
	})
}

func TestTheFirstFaultIsWhereThePlanWasBroken(t *testing.T) {
	right := Classic.Solution()
	for _, c := range []struct {
		broken  Plan
		problem Problem
		at      Place
	}{
		{right.With(Place{3, To}, Start), WrongWord, Place{3, To}},
		{right.With(Place{1, From}, Empty), WrongWord, Place{1, From}},
		{right.With(Place{0, Disks}, Number(1)), WrongWord, Place{0, Disks}},
		{Plan{right[0], right[2], right[1], right[3]}, TooEarly, Place{1, Whole}},
		{right[:3], Missing, Place{3, Whole}},
		{right[1:], Missing, Place{0, Whole}},
		{right.Inserted(4, right[2]), NotNeeded, Place{4, Whole}},
		{right[1:].Inserted(3, right[0]), StopIsLate, Place{3, Whole}},
	} {
		if got, _ := Classic.FirstFault(c.broken); got.Problem != c.problem || got.At != c.at {
			t.Errorf("%s: %+v", c.broken.Draft(), got)
		}
	}
}

func TestThePlanIsTheTextbooksProcedure(t *testing.T) {
	const want = `carry(n, start, goal, spare):
  if n=0: return
  carry(n-1, start, spare, goal)
  move disk n: start → goal
  carry(n-1, spare, goal, start)`
	if got := strings.Join(Classic.Program(Classic.Solution()).Lines, "\n"); got != want {
		t.Errorf("it is\n%s", got)
	}
	if got := Classic.Solution()[1].In(i18n.Language{}); got != "carry n − 1 from start to spare" {
		t.Errorf("its first carry reads %q", got)
	}
}

func TestBlocksTakenOnTrustLeaveTheDisksWhereTheySay(t *testing.T) {
	job, right := Job{4, puzzle.B, puzzle.A}, Classic.Solution()
	for done, want := range []string{"BBBB", "BBBB", "BCCC", "ACCC", "AAAA"} {
		if got := job.After(puzzle.Classic, right[:done]).String(); got != want {
			t.Errorf("after %d blocks: %s, want %s", done, got, want)
		}
	}
	if got := job.After(puzzle.Classic, right[2:]).String(); got != "BBBB" {
		t.Errorf("blocks that cannot be done lead to %s", got)
	}
}

func TestADraftThatBlocksCouldNotMakeIsRefused(t *testing.T) {
	for _, text := range []string{"", "plan;", "plan;jump,n,,", "plan;carry,n,start", "plan;carry,n),start,goal", "plan;stop,0,,;stop,0,,"} {
		if p, ok := ParseDraft(text); ok {
			t.Errorf("%q is read as %v", text, p)
		}
	}
}

func TestAProcedureBecomesTheNearestPlan(t *testing.T) {
	const heading = "hanoi(n, from, to, via):\n  "
	for body, want := range map[string]string{
		"pass": "plan",
		"if n>1: hanoi(n-1, from, via, to)\n  move disk n: from → to\n  if n>1: hanoi(n-1, via, to, from)": Classic.Solution().Draft(),
		"if n=1: return\n  hanoi(n-2, via, to, from)":                                                      "plan;stop,1,,;carry,,spare,goal",
	} {
		program, err := notation.Parse([]byte(heading + body))
		if err != nil {
			t.Fatal(err)
		}
		if got := FromProcedure(program.Procedures[0]).Draft(); got != want {
			t.Errorf("%q becomes %s, want %s", body, got, want)
		}
	}
}
