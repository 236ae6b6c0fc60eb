package keeper

import (
	"slices"

	"hanoi/internal/game"
	"hanoi/internal/game/store"
	"hanoi/internal/procedure"
)

// document is one entry in the list of procedures. Each edit replaces what it holds.
type document struct {
	slot   *store.Slot
	origin store.Name // of the entry that it was opened from, if any
}

func newDocument() *document { return &document{slot: &store.Slot{Category: store.Procedure}} }

// name is empty while the procedure is in no list.
func (d *document) name() store.Name {
	if name := d.slot.Name(); name != "" {
		return name
	}
	return d.origin
}

// Procedures returns those that are kept, the latest first.
func (k *Keeper) Procedures() []store.Summary {
	if k.store == nil {
		return nil
	}
	return k.store.Procedures()
}

// program returns the user's procedure on the board, or nil.
func (k *Keeper) program() *procedure.Program {
	if k.board.game == nil {
		return nil
	}
	return k.board.game.Puzzle().Program
}

// follow finds the document of a procedure that comes from a link, a file or a game. After
// a reload it is the entry with the same text, so that editing goes on there.
func (k *Keeper) follow(p game.Puzzle) {
	if p.Program == nil || k.documents[p.Program] != nil {
		return
	}
	k.documents[p.Program] = newDocument()
	for _, saved := range k.Procedures() {
		if saved.Rules != p.Rules || !slices.Equal(saved.Program.Lines, p.Program.Lines) {
			continue
		}
		if _, slot, ok := k.store.Load(saved.Name); ok {
			k.documents[p.Program] = &document{slot: slot, origin: saved.Name}
			return
		}
	}
}

// rewrite takes a game that the editor has started again. A new version belongs to the document of the one
// that it was made from, unless that was ours or this one is empty. A version that Undo brings back has its own.
func (k *Keeper) rewrite(g *game.Game, edited bool) {
	before := k.program()
	program := g.Puzzle().Program
	written := edited || k.board.written && program == before
	k.replace(unsaved(g))
	k.board.written = written
	if edited && k.documents[program] == nil {
		k.documents[program] = k.documents[before]
		if before == nil || isEmpty(program) {
			k.documents[program] = newDocument()
		}
	}
	if edited {
		k.keep(g.Puzzle())
	}
	k.Refresh(g)
}

func isEmpty(p *procedure.Program) bool {
	return len(p.Procedures) == 1 && len(p.Procedures[0].Body) == 0
}

// keep writes a puzzle's procedure to its document.
func (k *Keeper) keep(p game.Puzzle) {
	if k.store != nil && !isEmpty(p.Program) {
		k.store.Save(k.documents[p.Program].slot, game.New(p).Record())
	}
}

// keepOnce is keep, if the puzzle has a procedure that is in no list yet.
func (k *Keeper) keepOnce(p game.Puzzle) {
	if d := k.documents[p.Program]; d != nil && d.name() == "" {
		k.keep(p)
	}
}

// KeepFromLesson puts in the list a procedure that was written in the course.
func (k *Keeper) KeepFromLesson(lesson int, p game.Puzzle) {
	k.follow(p)
	k.documents[p.Program].slot.Lesson = lesson
	k.keep(p)
}
