package plan

import (
	"slices"
	"strings"

	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
)

const draftHeading = "plan"

// Draft writes a plan for saving, empty slots and all: "plan;stop,0,,;carry,n-1,start,".
func (p Plan) Draft() string {
	parts := []string{draftHeading}
	for _, b := range p {
		parts = append(parts, strings.Join([]string{string(b.Kind), string(b.Words[Disks]), string(b.Words[From]), string(b.Words[To])}, ","))
	}
	return strings.Join(parts, ";")
}

// ParseDraft undoes Draft. It reports false for a text that the blocks could not have made.
func ParseDraft(text string) (Plan, bool) {
	parts := strings.Split(text, ";")
	if parts[0] != draftHeading {
		return nil, false
	}
	p := Plan{}
	for _, part := range parts[1:] {
		fields := strings.Split(part, ",")
		if len(fields) != 4 || !slices.Contains([]Kind{Stop, Carry, Move}, Kind(fields[0])) {
			return nil, false
		}
		p = p.withKnownWords(Kind(fields[0]), Word(fields[1]), Word(fields[2]), Word(fields[3]))
	}
	return p, p.Draft() == text
}

// withKnownWords adds a block if there is room, and leaves a slot empty if it cannot hold its word.
func (p Plan) withKnownWords(kind Kind, words ...Word) Plan {
	if !p.CanAdd(kind) {
		return p
	}
	b := Block{Kind: kind}
	for _, slot := range kind.Slots() {
		if slices.Contains(kind.Choices(slot), words[slot]) {
			b.Words[slot] = words[slot]
		}
	}
	return append(p, b)
}

// FromProcedure returns the plan that comes nearest to a procedure of n, from, to and via.
// A test that guards its calls becomes the stop block. What blocks cannot say is left out, or left empty.
func FromProcedure(from *procedure.Procedure) Plan {
	names := map[string]Word{"from": Start, "to": Goal, "via": Spare}
	word := func(e procedure.Expr) Word {
		if name, isPeg := names[listing.Expr(e)]; isPeg {
			return name
		}
		return Word(listing.Expr(e))
	}
	p := Plan{}
	guarded := false
	var add func([]procedure.Statement)
	add = func(statements []procedure.Statement) {
		for _, s := range statements {
			switch {
			case s.Verb == procedure.Calls && len(s.Args) >= 3:
				p = p.withKnownWords(Carry, word(s.Args[0]), word(s.Args[1]), word(s.Args[2]))
			case s.Verb == procedure.Moves && len(s.Args) == 3:
				p = p.withKnownWords(Move, word(s.Args[2]), word(s.Args[0]), word(s.Args[1]))
			case s.Verb == procedure.Tests && len(s.Then) == 1 && s.Then[0].Verb == procedure.Returns:
				p = p.withKnownWords(Stop, Word(strings.TrimPrefix(listing.Expr(s.Args[0]), "n=")))
				add(s.Else)
			case s.Verb == procedure.Tests:
				guarded = true
				add(s.Then)
				add(s.Else)
			}
		}
	}
	add(from.Body)
	if guarded && p.CanAdd(Stop) {
		return p.Inserted(0, NewBlock(Stop, Number(0)))
	}
	return p
}
