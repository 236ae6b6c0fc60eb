package menus

import (
	"math/big"
	"strconv"

	"hanoi/internal/game/intake"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
)

// Move asks for the number of one.
func Move(language i18n.Language, last *big.Int, use func(*big.Int)) *ui.Field {
	return number(language, GoToLabel.In(language), moveRangeAdvice(language, last), func(n *big.Int) bool {
		use(n)
		return true
	})
}

// Disks asks for their number.
func Disks(language i18n.Language, most int, use func(int)) *ui.Field {
	return number(language, DisksLabel.In(language), diskRangeAdvice(language, most), func(n *big.Int) bool {
		fits := n.Sign() > 0 && n.Cmp(big.NewInt(int64(most))) <= 0
		if fits {
			use(int(n.Int64()))
		}
		return fits
	})
}

func number(language i18n.Language, title, advice string, use func(*big.Int) (inRange bool)) *ui.Field {
	return &ui.Field{
		Title: title, Advice: advice, Close: closeLabel.In(language), Accept: language.Say("OK"), Erase: language.Say("Erase"),
		Submit: func(text string) string {
			n, ok := intake.Number(language, text)
			switch {
			case !ok:
				return notANumber(language, advice)
			case !use(n):
				return outOfRange(language, advice)
			}
			return ""
		},
	}
}

// moveRangeAdvice advises on the number of a move.
func moveRangeAdvice(l i18n.Language, last *big.Int) string {
	return l.Say("A number from 0 to {last}.", i18n.Values{"last": i18n.Number(l, last)})
}

// diskRangeAdvice advises on the number of disks.
func diskRangeAdvice(l i18n.Language, most int) string {
	return l.Say("A number from 1 to {limit}.", i18n.Values{"limit": strconv.Itoa(most)})
}

// notANumber refuses what was typed, and repeats the advice.
func notANumber(l i18n.Language, advice string) string {
	return i18n.Joined(l.Say("That is not a whole number, such as 20 or 1,000."), advice)
}

// outOfRange refuses a number, and repeats the advice.
func outOfRange(l i18n.Language, advice string) string {
	return i18n.Joined(l.Say("That number is out of range."), advice)
}
