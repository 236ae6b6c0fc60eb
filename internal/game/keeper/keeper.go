// Package keeper decides what is worth keeping, and under which name, from the
// events of play: games, procedures and challenges. The store does the writing.
package keeper

import (
	"math/big"
	"slices"

	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/procedure"
)

// mostLists is how many replaced lists are kept. They stay in memory: a class's
// worth of them must not push a pupil's games out of the store.
const mostLists = 10

// Keeper follows the game on the board.
type Keeper struct {
	store *store.Store // nil keeps nothing

	board  place
	loaded place // by Load, for the Began that follows
	left   place // the last saved game to leave the board, in case that very game comes back

	// documents says where each version of a procedure that has been on the board belongs.
	documents map[*procedure.Program]*document

	list     *play.List   // on the board
	lists    []*play.List // replaced, the latest first
	leftList bool         // the last thing to leave the board was lists[0]
	latest   *store.Summary
	result   Result
}

// place is a game, and where it is saved.
type place struct {
	game    *game.Game
	slot    *store.Slot
	saved   *big.Int // the cursor as last saved or loaded; nil while the slot is empty
	written bool     // its procedure has just been edited, or opened from the list
	won     bool     // it is a challenge that was won, so its file must stay as it is
}

func unsaved(g *game.Game) place { return place{game: g, slot: new(store.Slot)} }

// New returns a keeper that writes to a store, which may be nil.
func New(s *store.Store) *Keeper {
	return &Keeper{store: s, board: unsaved(nil), documents: map[*procedure.Program]*document{}}
}

// Hear takes one event of the game on the board.
func (k *Keeper) Hear(e play.Event, g *game.Game) {
	if k.inChallenge() {
		k.hearChallenge(e, g)
		return
	}
	switch e := e.(type) {
	case play.Began:
		k.begin(g, e.List)
	case play.Rewrote:
		k.rewrite(g, e.Own)
	case play.Branched: // the moves that it lost stay under the old name
		k.board = unsaved(g)
		k.leftList = false
		k.Refresh(g)
	case play.Edited:
		k.result.New = false
		k.save(g)
	case play.Rested: // going back to look is no change
		k.result.New = false
		if k.board.saved == nil || g.Moves().Cmp(k.board.saved) > 0 {
			k.save(g)
		}
	case play.Played:
		k.enter(g)
	}
}

func (k *Keeper) begin(g *game.Game, list *play.List) {
	next := unsaved(g)
	switch {
	case g == k.left.game:
		next = k.left
	case g == k.loaded.game && k.loaded.slot.Category != store.Challenge: // which only BeginChallenge takes up
		next = k.loaded
	}
	if k.list != nil {
		k.leftList = true
		k.lists = slices.Insert(k.lists[:min(len(k.lists), mostLists-1)], 0, k.list)
	}
	k.lists = slices.DeleteFunc(k.lists, func(l *play.List) bool { return list != nil && l.Same(list) })
	k.list = list
	k.replace(next)
	k.follow(g.Puzzle())
	k.Refresh(g)
}

// replace takes another game on the board.
func (k *Keeper) replace(next place) {
	if k.board.saved != nil {
		k.left = k.board
		k.leftList = false
	}
	k.board = next
	k.result = Result{}
}

// save keeps a game in which the user has moved a disk.
func (k *Keeper) save(g *game.Game) {
	if k.board.saved != nil || g.HandMoves() > 0 {
		k.write(g)
	}
}

// Keep saves the game on the board even though no disk has been moved by hand. One that is saved already stays as it is.
func (k *Keeper) Keep(g *game.Game) {
	if k.board.saved == nil {
		k.write(g)
	}
}

func (k *Keeper) write(g *game.Game) {
	if k.board.saved == nil {
		k.keepOnce(g.Puzzle()) // since later games will push this one out
	}
	k.board.game = g
	k.board.saved = g.Moves()
	if k.store != nil {
		k.store.Save(k.board.slot, g.Record())
	}
}

// Refresh reads what another window may have changed.
func (k *Keeper) Refresh(g *game.Game) {
	if kind, counts := contest(g.Puzzle()); counts {
		k.result.Best = k.Records()[kind]
	}
	k.latest = k.findLatest()
}

// findLatest returns the latest unfinished thing that is not on the board, or else the
// latest finished one. A procedure is never finished, so it counts only if nothing is newer.
func (k *Keeper) findLatest() *store.Summary {
	if k.store == nil {
		return nil
	}
	var unfinished, finished []store.Summary
	for i, saved := range k.store.Saved() {
		switch isProcedure := saved.Category == store.Procedure; {
		case k.OnBoard(saved), isProcedure && i > 0:
		case saved.Solved && !isProcedure:
			finished = append(finished, saved)
		default:
			unfinished = append(unfinished, saved)
		}
	}
	for _, saved := range append(unfinished, finished...) {
		if k.store.Sound(saved.Name) {
			return &saved
		}
	}
	return nil
}

// Latest returns what Resume would bring back, as of the last Refresh: a list, something saved, or neither.
func (k *Keeper) Latest() (*play.List, *store.Summary) {
	if len(k.lists) > 0 && (k.leftList || k.latest == nil) {
		return k.lists[0], nil
	}
	return nil, k.latest
}

// Games returns the saved games, the latest first.
func (k *Keeper) Games() []store.Summary {
	if k.store == nil {
		return nil
	}
	return k.store.Games()
}

// Lists returns those that have left the board, the latest first.
func (k *Keeper) Lists() []*play.List { return k.lists }

// OnBoard reports whether something saved is this window's, and no other has played on in it.
func (k *Keeper) OnBoard(saved store.Summary) bool {
	if saved.Category == store.Procedure {
		d := k.documents[k.program()]
		return d != nil && d.name() == saved.Name
	}
	return k.board.saved != nil && saved.Name == k.board.slot.Name() && saved.Moves.Cmp(k.board.saved) == 0
}

// Saving reports whether the user has done something on the board that is saved.
func (k *Keeper) Saving() bool { return k.board.saved != nil || k.board.written }

// Load opens something as it is stored now. Begin it next. A failure becomes the store's Problem.
func (k *Keeper) Load(name store.Name) (*game.Game, bool) {
	g, slot, ok := k.store.Load(name)
	if !ok {
		return nil, false
	}
	k.loaded = place{game: g, slot: slot, saved: g.Moves()}
	if slot.Category == store.Procedure {
		k.documents[g.Puzzle().Program] = &document{slot: slot, origin: name}
		k.loaded = unsaved(g)
		k.loaded.written = true
	}
	return g, true
}

// LoadLatest is Load for what Latest would return.
func (k *Keeper) LoadLatest() (*game.Game, bool) {
	latest := k.findLatest()
	if latest == nil {
		return nil, false
	}
	return k.Load(latest.Name)
}

// Delete removes something saved. If it is on the board it stays there, and is saved again only if it is changed.
func (k *Keeper) Delete(name store.Name) {
	k.store.Delete(name)
	k.latest = k.findLatest()
}

// Clear forgets all that the user has made. Begin an empty game first.
func (k *Keeper) Clear() {
	if k.store != nil {
		k.store.Clear()
	}
	g := k.board.game
	*k = *New(k.store)
	k.board.game = g
}

// Settings returns them as they are stored now, or false if nothing is stored.
func (k *Keeper) Settings() (store.Settings, bool) {
	if k.store == nil {
		return store.Settings{}, false
	}
	return k.store.Settings(), true
}

// Choose changes the stored settings.
func (k *Keeper) Choose(change func(*store.Settings)) {
	if k.store != nil {
		k.store.SaveSettings(change)
	}
}

// Problem takes the store's next problem.
func (k *Keeper) Problem() (store.Problem, bool) {
	if k.store == nil {
		return store.Problem{}, false
	}
	return k.store.Problem()
}
