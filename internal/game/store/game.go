package store

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"hanoi/internal/check/source"
	"hanoi/internal/game"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/notation"
	"hanoi/internal/puzzle"
)

const (
	gameKind     = "game"
	codeKey      = "code"
	movesPerLine = 24
	maxDigits    = 500 // more than any procedure can make within its limits; a number of millions of digits is slow to read
)

// head is what a game's file says before its history. The record's legs are not part of it.
type head struct {
	game.Record
	saved  time.Time
	order  int64 // ranks the games, since a clock can be wrong
	lesson int   // in which the procedure was written, or 0

	// These are known only of a head that was read.
	version   uint64
	lines     int      // how many it takes
	whole     bool     // the history or the end mark was reached
	code      []string // the lines of the user's procedure, as far as they have been read
	procedure string   // what was read from them, if they are in a programming language
}

// isOldProcedure reports whether this is a game of format 2 with a procedure. There was no other place to keep one.
func (h head) isOldProcedure() bool { return h.code != nil && h.version < 3 }

// program returns the user's procedure, or nil if there is none. Our own notation is exact, so there the text is the procedure.
func (h head) program() (*procedure.Program, error) {
	var program *procedure.Program
	var err error
	text := strings.Join(h.code, "\n")
	switch {
	case h.procedure != "":
		program, sound := decodeProgram(h.procedure, h.code)
		if !sound {
			return nil, &Damage{Fault: BadProcedure}
		}
		return program, nil
	case h.isOldProcedure():
		program, err = source.ReadFormat2(text)
	case h.code != nil:
		program, err = notation.Parse([]byte(text))
	}
	if err != nil {
		return nil, &Damage{Fault: BadProcedure}
	}
	return program, nil
}

func gameFile(name Name) file[*game.Game] {
	return file[*game.Game]{kind: gameKind, name: name.file(), decode: decodeGame}
}

func playerKeys() [6]string {
	return [...]string{
		game.Hand:    "hand",
		game.Hinted:  "hinted",
		game.Listed:  "listed",
		game.Machine: "machine",
		game.Program: "program",
		game.Carried: "carried",
	}
}

// player returns whose moves a line holds, if it is a line of the history.
func (l line) player() (game.Player, bool) {
	keys := playerKeys()
	i := slices.Index(keys[:], l.key)
	return game.Player(i), i >= 0
}

// count reads a line that holds a number of moves.
func (l line) count() (n *big.Int, ok bool) {
	if len(l.rest) <= maxDigits {
		n, ok = new(big.Int).SetString(l.rest, 10)
	}
	return n, ok && n.Sign() >= 0
}

// encodeGame puts first what a list of games shows, so that it lies within headSize.
func encodeGame(h head) string {
	var text strings.Builder
	fmt.Fprintf(&text, "start %v\ngoal %v\nat %v\nsolved %t\n", h.Start, game.GoalLetters(h.Goal), h.Cursor, h.Solved)
	fmt.Fprintf(&text, "saved %s\norder %d\n", h.saved.UTC().Format(time.RFC3339), h.order)
	if h.Hinted {
		text.WriteString("hint true\n")
	}
	if h.Rules != puzzle.Classic {
		fmt.Fprintln(&text, "rules", h.Rules)
	}
	if h.lesson > 0 {
		fmt.Fprintln(&text, "lesson", h.lesson)
	}
	if h.Program != nil {
		for _, code := range h.Program.Lines {
			fmt.Fprintln(&text, codeKey, strconv.QuoteToASCII(code))
		}
		if h.Program.Source != nil {
			fmt.Fprintln(&text, "procedure", encodeProgram(h.Program))
		}
	}
	for _, leg := range h.Legs {
		key := playerKeys()[leg.By]
		if leg.By == game.Carried {
			fmt.Fprintln(&text, key, leg.Count, leg.Tower, leg.To)
		} else if leg.Count != nil {
			fmt.Fprintln(&text, key, leg.Count)
		}
		for moves := range slices.Chunk(leg.Moves, movesPerLine) {
			text.WriteString(key)
			for _, move := range moves {
				text.WriteString(" " + move.From.String() + move.To.String())
			}
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// decodeHead reads up to the history.
func decodeHead(d document) (head, error) {
	h := head{version: d.version, whole: d.ended}
	var seen []string
	for l := range d.lines() {
		if _, inHistory := l.player(); inHistory {
			h.whole = true
			break
		}
		if slices.Contains(seen, l.key) || !h.set(l) {
			return h, l.refused()
		}
		h.lines++
		if l.key != codeKey {
			seen = append(seen, l.key)
		}
	}
	for _, key := range []string{"start", "goal", "at"} {
		if !slices.Contains(seen, key) {
			return h, &Damage{Fault: LackingLine, Text: key}
		}
	}
	if h.Goal.Disks() == 1 { // one letter stands for the whole tower
		h.Goal = puzzle.Tower(h.Start.Disks(), h.Goal.PegOf(1))
	} else if !h.allowsScatteredGoal() {
		return h, &Damage{Fault: NotThatPuzzle}
	}
	_, err := h.Rules.ParsePosition(h.Start.String())
	if err != nil || h.Start.Disks() > h.Rules.MostDisks() || !h.Rules.Has(h.GoalPeg()) {
		return h, &Damage{Fault: NotThatPuzzle}
	}
	return h, nil
}

// allowsScatteredGoal reports whether a goal with a letter for each disk is scattered, and goes with the rest of the head.
func (h head) allowsScatteredGoal() bool {
	return h.HasScatteredGoal() && h.Goal.Disks() == h.Start.Disks() && h.Rules == puzzle.Classic && h.code == nil
}

// set takes in one line of the head, and reports whether it made sense.
func (h *head) set(l line) (ok bool) {
	var err error
	switch l.key {
	case "start":
		h.Start, err = puzzle.FourPegs.ParsePosition(l.rest)
	case "goal":
		if len(l.rest) > 1 {
			h.Goal, err = puzzle.Classic.ParsePosition(l.rest)
		} else {
			h.Goal, err = puzzle.FourPegs.ParsePosition(l.rest)
		}
	case "at":
		h.Cursor, ok = l.count()
		return ok
	case "rules":
		h.Rules, err = puzzle.ParseRules(l.rest)
	case codeKey:
		var code string
		code, err = strconv.Unquote(l.rest)
		h.code = append(h.code, code)
	case "procedure":
		h.procedure = l.rest
	case "lesson":
		h.lesson, err = strconv.Atoi(l.rest)
		return err == nil && h.lesson >= 1 && h.lesson <= mostLessons
	case "solved":
		h.Solved, ok = l.flag()
		return ok
	case "saved":
		h.saved, err = time.Parse(time.RFC3339, l.rest)
	case "order":
		h.order, err = strconv.ParseInt(l.rest, 10, 64)
	case "hint":
		h.Hinted, ok = l.flag()
		return ok
	default:
		return false
	}
	return err == nil
}

// decodeHeadAndProgram reads all of a whole file but its history.
func decodeHeadAndProgram(d document) (head, error) {
	h, err := decodeHead(d)
	if err != nil {
		return h, err
	}
	h.Program, err = h.program()
	return h, err
}

func decodeGame(d document) (*game.Game, error) {
	h, err := decodeHeadAndProgram(d)
	if err != nil {
		return nil, err
	}
	headLines := h.lines
	for l := range d.lines() {
		if headLines > 0 {
			headLines--
			continue
		}
		leg, ok := decodeLeg(l)
		if !ok {
			return nil, l.refused()
		}
		if last := len(h.Legs) - 1; last >= 0 && h.Legs[last].By == leg.By && leg.Count == nil {
			h.Legs[last].Moves = append(h.Legs[last].Moves, leg.Moves...)
		} else {
			h.Legs = append(h.Legs, leg)
		}
	}
	return game.Restore(h.Record)
}

// decodeLeg reads a line of the history.
func decodeLeg(l line) (leg game.Leg, ok bool) {
	leg.By, ok = l.player()
	if !ok {
		return leg, false
	}
	if leg.By == game.Machine || leg.By == game.Program {
		leg.Count, ok = l.count()
		return leg, ok
	}
	if leg.By == game.Carried {
		return decodeCarried(strings.Fields(l.rest))
	}
	for pegs := range strings.FieldsSeq(l.rest) {
		from, fromErr := puzzle.FourPegs.ParsePeg(pegs[:1])
		to, toErr := puzzle.FourPegs.ParsePeg(pegs[1:])
		if fromErr != nil || toErr != nil {
			return leg, false
		}
		leg.Moves = append(leg.Moves, puzzle.Move{From: from, To: to})
	}
	return leg, true
}

func decodeCarried(words []string) (leg game.Leg, ok bool) {
	if len(words) != 3 {
		return leg, false
	}
	count, ok := line{rest: words[0]}.count()
	tower, towerErr := strconv.Atoi(words[1])
	to, toErr := puzzle.FourPegs.ParsePeg(words[2])
	return game.Leg{By: game.Carried, Count: count, Tower: tower, To: to}, ok && towerErr == nil && toErr == nil
}
