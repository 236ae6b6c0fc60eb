package course

import (
	"hanoi/internal/game"
	"hanoi/internal/game/store"
	"hanoi/internal/learn/plan"
	"hanoi/internal/procedure/notation"
)

// edition numbers the lessons as they are now. Saved progress without one is from the first edition,
// in which lessons 5 and 6 had other steps, and a draft was a procedure in our notation.
//
// A step that is added at the end of a lesson needs nothing here. Any other change of the steps moves
// pupils' places: raise the number, and add a conversion from the last edition to migrate.
const edition = 2

// savedProgress returns the pupil's progress, after bringing it up to this edition if need be.
func (c *Course) savedProgress() store.Progress {
	saved := c.host.Progress()
	if saved.Edition >= edition {
		return saved
	}
	// Blocks cannot say all that a draft could, so each is also kept whole.
	for _, old := range migrate(&saved) {
		c.host.KeepProcedure(old.lesson, old.puzzle)
	}
	c.host.ChangeProgress(func(p *store.Progress) { migrate(p) })
	return saved
}

type oldDraft struct {
	lesson int
	puzzle game.Puzzle
}

// migrate takes progress through each edition in turn, and returns the drafts that had to be changed.
func migrate(p *store.Progress) (drafts []oldDraft) {
	if p.Edition < 2 {
		drafts = toSecondEdition(p)
	}
	return drafts
}

func toSecondEdition(p *store.Progress) (drafts []oldDraft) {
	p.Edition = 2
	p.Step = newStep(p.Lesson, p.Step)
	for i, old := range p.Left {
		lesson := i + 1
		p.Left[i] = store.Place{Step: newStep(lesson, old.Step)}
		program, err := notation.Parse([]byte(old.Draft))
		if err != nil {
			continue // there is no draft
		}
		task := plan.Classic
		written := program.Procedures[0]
		switch lesson {
		case 9:
			task = plan.Adjacent
		case 10:
			task = plan.Far
			if near := program.Find("near"); near != nil && old.Step == 3 {
				written = near
			}
		}
		p.Left[i].Draft = plan.FromProcedure(written).Draft()
		kept := tower(task.Job(keptDisks))
		kept.Rules = task.Rules()
		kept.Program = program
		drafts = append(drafts, oldDraft{lesson, kept})
	}
	return drafts
}

// newStep returns the step that teaches what a step of the first edition did, or that leads up to it.
func newStep(lesson, old int) int {
	moved := map[int][]int{5: {1, 2, 5, 6}, 6: {1, 1}}[lesson]
	if old < 1 || old > len(moved) {
		return old
	}
	return moved[old-1]
}
