package editor

import "hanoi/internal/procedure"

// Part is what a row of blocks shows.
type Part uint8

// The parts. A test takes a row for each arm of its C.
const (
	Header Part = iota
	Block       // a statement, or the top of a test
	Else
	End
)

// Row is one row of a program's blocks. A new block goes below a row.
type Row struct {
	Part      Part
	Depth     int // how many tests are around it
	Procedure *procedure.Procedure
	Statement *procedure.Statement // nil for a Header
	Rows      int                  // that a Header or a Block takes, with all that is in it

	in, below place
}

// place is an index in a list of statements.
type place struct {
	block *[]procedure.Statement
	index int
}

// Line returns the row's line in the listing, or 0 if it has no number.
func (r Row) Line() int {
	switch r.Part {
	case Header:
		return r.Procedure.First
	case Block:
		return r.Statement.Line
	}
	return 0
}

// Opens reports whether the next row lies in an arm that this one begins.
func (r Row) Opens() bool {
	return r.Part == Else || r.Part == Block && r.Statement.Verb == procedure.Tests
}

// Rows lays a program out from top to bottom.
func Rows(program *procedure.Program) (rows []Row) {
	for _, p := range program.Procedures {
		body := blockRows(p, &p.Body, 0)
		rows = append(append(rows, Row{Part: Header, Procedure: p, Rows: 1 + len(body), below: place{&p.Body, 0}}), body...)
	}
	return rows
}

func blockRows(p *procedure.Procedure, block *[]procedure.Statement, depth int) (rows []Row) {
	for i := range *block {
		s := &(*block)[i]
		first := len(rows)
		row := func(part Part, below place) {
			rows = append(rows, Row{Part: part, Depth: depth, Procedure: p, Statement: s, in: place{block, i}, below: below})
		}
		if s.Verb != procedure.Tests {
			row(Block, place{block, i + 1})
		} else {
			row(Block, place{&s.Then, 0})
			rows = append(rows, blockRows(p, &s.Then, depth+1)...)
			if s.Else != nil {
				row(Else, place{&s.Else, 0})
				rows = append(rows, blockRows(p, &s.Else, depth+1)...)
			}
			row(End, place{block, i + 1})
		}
		rows[first].Rows = len(rows) - first
	}
	return rows
}

// Top returns the row that begins the block of which a row is a part.
func Top(rows []Row, row int) int {
	for rows[row].Part == Else || rows[row].Part == End {
		s := rows[row].Statement
		for row--; rows[row].Statement != s; row-- {
		}
	}
	return row
}
