package store

import "time"

// migrateFormat1 rewrites the only game of format 1 in today's format, under the same name. Its head then says what a
// list needs to know, and it ranks below every other game. If it cannot be written now, it still opens as it is.
func (s *Store) migrateFormat1() {
	file := gameFile(firstName)
	start, _ := s.shelf.read(file.name, headSize)
	if d, _ := unwrapHead(gameKind, start); d.version != 1 {
		return
	}
	unlock, err := s.shelf.lock()
	if err != nil {
		return
	}
	defer unlock()
	g, data, _ := file.load(s)
	if g == nil || headOf(data).version != 1 { // another window was quicker
		return
	}
	saved := s.shelf.modified(file.name)
	if saved.IsZero() { // a browser keeps no times
		saved = time.Now()
	}
	file.write(s, wrap(gameKind, encodeGame(head{Record: g.Record(), saved: saved})))
}
