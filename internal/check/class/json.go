package class

import (
	"cmp"
	"encoding/json"
	"io"
	"math/big"

	"hanoi/internal/check"
	"hanoi/internal/check/judge"
)

// record is a report as JSON.
type record struct {
	File      string        `json:"file"`
	Verdict   judge.Verdict `json:"verdict"`
	Disks     int           `json:"disks"`
	Moves     *big.Int      `json:"moves"`
	BadMove   *big.Int      `json:"bad_move,omitempty"`
	Line      int           `json:"line,omitempty"`
	FaultLine int           `json:"fault_line,omitempty"`
	Outcome   string        `json:"outcome"`
	Expected  string        `json:"expected,omitempty"`
	Reading   string        `json:"reading,omitempty"`
}

// WriteJSON writes one object a line.
func WriteJSON(w io.Writer, reports []check.Report) error {
	for _, r := range reports {
		line := record{
			File:      r.File,
			Verdict:   r.Verdict,
			Disks:     r.Disks,
			Moves:     cmp.Or(r.Moves, new(big.Int)),
			BadMove:   r.BadMove,
			Line:      r.Line,
			FaultLine: r.FaultLine,
			Outcome:   r.Outcome,
			Expected:  r.Expected,
			Reading:   r.Reading,
		}
		if err := json.NewEncoder(w).Encode(line); err != nil {
			return err
		}
	}
	return nil
}
