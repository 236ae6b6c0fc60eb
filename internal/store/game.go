package store

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/puzzle"
)

const (
	movesPerLine = 24
	maxDigits    = 30 // more than any game needs; a number of millions of digits is slow to read
)

func gameFile() file[*game.Game] { return file[*game.Game]{kind: "game", decode: decodeGame} }

func playerKeys() []string {
	return []string{game.Hand: "hand", game.Hinted: "hinted", game.Listed: "listed", game.Machine: "machine"}
}

func encodeGame(r game.Record) string {
	var text strings.Builder
	fmt.Fprintf(&text, "start %v\ngoal %v\nat %v\n", r.Start, r.Goal, r.Cursor)
	for _, leg := range r.Legs {
		key := playerKeys()[leg.By]
		if leg.By == game.Machine {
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

func decodeGame(lines []line) (*game.Game, error) {
	if len(lines) < 3 {
		return nil, errors.New("it lacks “start”, “goal” or “at”")
	}
	var r game.Record
	var err error
	start, goal, at := lines[0], lines[1], lines[2]
	if r.Start, err = puzzle.ParsePosition(start.rest); err != nil || start.key != "start" {
		return nil, start.refused()
	}
	if r.Goal, err = puzzle.ParsePeg(goal.rest); err != nil || goal.key != "goal" {
		return nil, goal.refused()
	}
	if at.key == "at" && len(at.rest) <= maxDigits {
		r.Cursor, _ = new(big.Int).SetString(at.rest, 10)
	}
	if r.Cursor == nil {
		return nil, at.refused()
	}
	for _, l := range lines[3:] {
		leg, ok := decodeLeg(l)
		if !ok {
			return nil, l.refused()
		}
		r.Legs = append(r.Legs, leg)
	}
	return game.Restore(r)
}

func decodeLeg(l line) (leg game.Leg, ok bool) {
	player := slices.Index(playerKeys(), l.key)
	if player < 0 {
		return leg, false
	}
	if leg.By = game.Player(player); leg.By == game.Machine {
		count, err := strconv.ParseUint(l.rest, 10, 64)
		return game.Leg{By: game.Machine, Count: count}, err == nil
	}
	leg.Moves = make([]puzzle.Move, 0, len(l.rest)/len("AB ")+1)
	for pegs := range strings.FieldsSeq(l.rest) {
		from, fromErr := puzzle.ParsePeg(pegs[:1])
		to, toErr := puzzle.ParsePeg(pegs[1:])
		if fromErr != nil || toErr != nil {
			return leg, false
		}
		leg.Moves = append(leg.Moves, puzzle.Move{From: from, To: to})
	}
	return leg, true
}
