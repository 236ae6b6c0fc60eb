package film

import (
	"image/color"
	"math"
)

// unchanged is the palette's transparent entry, through which the last frame shows.
const unchanged = 0

// choosePalette returns up to 255 of the streaks' own colours, and the entry that
// stands for each colour. It keeps adding the colour that is worst served, by its
// area and its distance from the nearest entry. So flat areas come out exact and
// need no dithering, and what error there is falls on the pixels of smoothed edges.
func choosePalette(streaks []streak) (color.Palette, map[color.RGBA]uint8) {
	type candidate struct {
		colour           color.RGBA
		pixels, distance int64
		entry            uint8
	}
	var candidates []candidate // in order of appearance, so that a film is reproducible
	place := map[color.RGBA]int{}
	for _, st := range streaks {
		i, seen := place[st.colour]
		if !seen {
			i = len(candidates)
			place[st.colour] = i
			candidates = append(candidates, candidate{colour: st.colour, distance: math.MaxInt32})
		}
		candidates[i].pixels += int64(st.Dx())
	}

	palette := color.Palette{unchanged: color.RGBA{}}
	for next := candidates[0].colour; len(palette) <= min(len(candidates), 255); {
		added := next
		entry := uint8(len(palette))
		worst := int64(0)
		palette = append(palette, added)
		for i := range candidates {
			c := &candidates[i]
			if d := squaredDistance(c.colour, added); d < c.distance {
				c.distance, c.entry = d, entry
			}
			if harm := c.pixels * c.distance; harm > worst {
				next, worst = c.colour, harm
			}
		}
	}

	indexOf := make(map[color.RGBA]uint8, len(candidates))
	for _, c := range candidates {
		indexOf[c.colour] = c.entry
	}
	return palette, indexOf
}

func squaredDistance(a, b color.RGBA) int64 {
	red := int64(a.R) - int64(b.R)
	green := int64(a.G) - int64(b.G)
	blue := int64(a.B) - int64(b.B)
	return red*red + green*green + blue*blue
}
