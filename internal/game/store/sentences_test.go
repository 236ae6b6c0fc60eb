package store

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	"hanoi/internal/game"
	"hanoi/internal/i18n"
)

func TestStoreProblemsNameTheirCause(t *testing.T) {
	damaged := func(cause error) Problem {
		return Problem{Kind: SetAside, File: "game.txt", Aside: "aside.txt", Cause: cause}
	}
	for want, p := range map[string]Problem{
		`as aside.txt. Its line 6 reads "\x1b[2J\u202e".`: damaged(&Damage{Line: 6, Text: "\x1b[2J\u202e"}),
		"Its move 1,200 is illegal.":                      damaged(&game.IllegalMove{Number: big.NewInt(1200)}),
		"outside its history.":                            damaged(game.ErrOutsideHistory),
		"no “goal” line":                                  damaged(&Damage{Fault: LackingLine, Text: "goal"}),
		"is not “end”.":                                   damaged(&Damage{Fault: NoEnd}),
		"again. It is larger than 8 MiB.":                 {Kind: WouldNotLoad, Cause: &Damage{Fault: TooLarge}},
		"best.txt is from a newer version":                {Kind: Newer, File: "best.txt"},
		"Can’t save: The disk is full.":                   {Kind: Unwritable, Cause: errors.New("The disk is full" + ".")},
	} {
		if got := Explain(i18n.Language{}, p); !strings.Contains(got, want) || strings.Contains(got, "..") {
			t.Errorf("got %q, want one with %q", got, want)
		}
	}
}
