package stage

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"hanoi/internal/puzzle"
)

// roughly writes a number as people say it: 0.25, 40, 12,000, 585 billion.
func roughly(n float64) string {
	scale := ""
	if n >= 999_500 {
		n /= 1000
		for _, word := range []string{"million", "billion", "trillion", "quadrillion", "quintillion"} {
			if n >= 999.5 {
				n, scale = n/1000, " "+word
			}
		}
	}
	if n >= 100 {
		return puzzle.Commas(uint64(math.Round(n))) + scale
	}
	return strconv.FormatFloat(n, 'g', 3, 64) + scale
}

func speedInWords(speed float64) string {
	switch {
	case speed == 1:
		return "1 move/s"
	case speed >= 999_500:
		return roughly(speed) + "/s"
	}
	return roughly(speed) + " moves/s"
}

func timeInWords(seconds float64) string {
	const year = 365.25 * 86400
	n, unit := math.Ceil(seconds), "second"
	for _, larger := range []struct {
		seconds float64
		name    string
	}{{60, "minute"}, {3600, "hour"}, {86400, "day"}, {year, "year"}} {
		if seconds >= 2*larger.seconds {
			n, unit = math.Round(seconds/larger.seconds), larger.name
		}
	}
	if n == 1 {
		return "1 " + unit
	}
	return roughly(n) + " " + unit + "s"
}

// disksUpTo names disks 1 to n.
func disksUpTo(n int) string {
	if n == 1 {
		return "disk 1"
	}
	return fmt.Sprintf("disks 1–%d", n)
}

// disksDo names disks 1 to n, with the verb that agrees.
func disksDo(n int, singular, plural string) string {
	if n == 1 {
		return disksUpTo(n) + " " + singular
	}
	return disksUpTo(n) + " " + plural
}

func capital(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }
