package scene

import (
	"image"
	"image/color"
	"math"
)

// field gives the distance from a point to a shape: negative inside it.
type field func(x, y float64) float64

// mask draws a field in white, with smooth edges. A pixel is 1/scale units.
func mask(size int, scale float64, parts ...field) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		for x := range size {
			distance := math.Inf(1)
			for _, part := range parts {
				distance = min(distance, part((float64(x)+0.5)/scale, (float64(y)+0.5)/scale))
			}
			a := uint8(255 * max(0, min(0.5-distance*scale, 1)))
			picture.SetRGBA(x, y, color.RGBA{a, a, a, a})
		}
	}
	return picture
}

// roundel is the four corners of a box around one middle pixel, filled if rim is 0.
func roundel(radius, rim int) *image.RGBA {
	r := float64(radius)
	return mask(2*radius+1, 1, func(x, y float64) float64 {
		outside := math.Hypot(math.Abs(x-r-0.5)-0.5, math.Abs(y-r-0.5)-0.5) - r
		if x == r+0.5 || y == r+0.5 {
			outside = max(math.Abs(x-r-0.5), math.Abs(y-r-0.5)) - 0.5 - r
		}
		if rim == 0 {
			return outside
		}
		return max(outside, -outside-float64(rim))
	})
}

// icon draws on a grid of 20 by 20. The Go fonts have none of these signs.
func icon(shape Shape, size int) *image.RGBA {
	lens := arc(8.5, 8.5, 6.5, 0, 0)
	handle := stroke(13.5, 13.5, 18, 18)
	return mask(size, float64(size)/20, map[Shape][]field{
		Plus:     {stroke(4, 10, 16, 10), stroke(10, 4, 10, 16)},
		Minus:    {stroke(4, 10, 16, 10)},
		Play:     {filled(5, 3.5, 16, 10, 5, 16.5)},
		Pause:    {filled(5, 4, 7, 4, 7, 16, 5, 16), filled(13, 4, 15, 4, 15, 16, 13, 16)},
		First:    {stroke(4, 4, 4, 16), filled(16, 4, 8, 10, 16, 16)},
		Last:     {stroke(16, 4, 16, 16), filled(4, 4, 12, 10, 4, 16)},
		Previous: {stroke(13, 4, 6, 10, 13, 16)},
		Next:     {stroke(7, 4, 14, 10, 7, 16)},
		StepBack: {stroke(7, 3, 3, 7, 7, 11), stroke(3, 7, 12, 7), arc(12, 11.5, 4.5, 1, 0), stroke(12, 16, 7, 16)},
		StepInto: {stroke(10, 2, 10, 12), stroke(6, 8, 10, 12, 14, 8), stroke(5, 17, 15, 17)},
		StepOut:  {stroke(10, 3, 10, 13), stroke(6, 7, 10, 3, 14, 7), stroke(5, 17, 15, 17)},
		StepOver: {arc(9, 11, 7, 0, -1), stroke(12, 9, 16, 12.5, 19, 8), stroke(6, 17, 12, 17)},
		Theme:    {arc(10, 10, 8, 0, 0), func(x, y float64) float64 { return max(math.Hypot(x-10, y-10)-8, x-10) }},
		Globe:    {arc(10, 10, 8, 0, 0), stroke(2, 10, 18, 10), stroke(10, 2, 7.4, 5.5, 6.5, 10, 7.4, 14.5, 10, 18, 12.6, 14.5, 13.5, 10, 12.6, 5.5, 10, 2)},
		Flag:     {filled(0, 1, 18.5, 7, 0, 13)},
		Hand:     {filled(7, 2, 8, 2, 8, 8, 16, 9.5, 16, 14, 14.5, 18, 8, 18, 3, 11.5, 4, 10.5, 7, 13)},
		Tick:     {stroke(4, 10.5, 8.5, 15, 16, 5.5)},
		Cross:    {stroke(5, 5, 15, 15), stroke(15, 5, 5, 15)},
		Down:     {stroke(3, 7, 10, 14, 17, 7)},
		Menu:     {stroke(3, 5, 17, 5), stroke(3, 10, 17, 10), stroke(3, 15, 17, 15)},
		Erase:    {stroke(7, 4, 18.5, 4, 18.5, 16, 7, 16, 1.5, 10, 7, 4), stroke(10, 8, 14, 12), stroke(14, 8, 10, 12)},
		Redo:     {stroke(13, 3, 17, 7, 13, 11), stroke(17, 7, 8, 7), arc(8, 11.5, 4.5, -1, 0), stroke(8, 16, 13, 16)},
		Pencil:   {stroke(3, 17, 4, 12.5, 13.5, 3, 17, 6.5, 7.5, 16, 3, 17)},
		Diamond:  {filled(10, 1.5, 18.5, 10, 10, 18.5, 1.5, 10)},
		Keyboard: {stroke(1.5, 4, 18.5, 4, 18.5, 16, 1.5, 16, 1.5, 4), dot(6, 8), dot(10, 8), dot(14, 8), stroke(6, 12.5, 14, 12.5)},
		Shuffle:  {stroke(3, 3, 17, 3, 17, 17, 3, 17, 3, 3), dot(7, 7), dot(10, 10), dot(13, 13)},
		Bulb:     {arc(10, 7.5, 5.5, 0, 0), stroke(8, 15, 12, 15), stroke(9, 18, 11, 18)},
		Copy:     {stroke(7, 7, 17, 7, 17, 17, 7, 17, 7, 7), stroke(3, 13, 3, 3, 13, 3)},
		Paste:    {stroke(4, 4, 16, 4, 16, 18, 4, 18, 4, 4), filled(8, 2, 12, 2, 12, 5, 8, 5)},
		Help:     {arc(10, 6.5, 4, 0, -1), stroke(14, 7, 13, 9.2, 10, 11, 10, 13), dot(10, 17)},
		Clock:    {arc(10, 10, 8, 0, 0), stroke(10, 6, 10, 10.5, 13, 12)},
		ZoomIn:   {lens, handle, stroke(6, 8.5, 11, 8.5), stroke(8.5, 6, 8.5, 11)},
		ZoomOut:  {lens, handle, stroke(6, 8.5, 11, 8.5)},
		Arrow:    {stroke(2, 10, 18, 10), stroke(13, 5, 18, 10, 13, 15)},
		Code:     {stroke(5.5, 6, 1.5, 10, 5.5, 14), stroke(14.5, 6, 18.5, 10, 14.5, 14), stroke(11.5, 4, 8.5, 16)},
		Map:      {stroke(10, 2.5, 18.5, 17, 1.5, 17, 10, 2.5), stroke(5.75, 9.75, 14.25, 9.75, 10, 17, 5.75, 9.75)},
		Target:   {arc(10, 10, 6, 0, 0), dot(10, 10), stroke(10, 1.5, 10, 4), stroke(10, 16, 10, 18.5), stroke(1.5, 10, 4, 10), stroke(16, 10, 18.5, 10)},
		BothWays: {stroke(2, 10, 18, 10), stroke(14, 6, 18, 10, 14, 14), stroke(6, 6, 2, 10, 6, 14)},
	}[shape]...)
}

// stroke is a line two units wide through the points x0, y0, x1, y1 and so on.
func stroke(xy ...float64) field {
	return func(x, y float64) float64 {
		distance := math.Inf(1)
		for i := 0; i+3 < len(xy); i += 2 {
			px := x - xy[i]
			py := y - xy[i+1]
			dx := xy[i+2] - xy[i]
			dy := xy[i+3] - xy[i+1]
			along := max(0, min((px*dx+py*dy)/(dx*dx+dy*dy), 1))
			distance = min(distance, math.Hypot(px-along*dx, py-along*dy))
		}
		return distance - 1
	}
}

func dot(cx, cy float64) field {
	return func(x, y float64) float64 { return math.Hypot(x-cx, y-cy) - 1.5 }
}

// filled is a closed stroke and all that it surrounds.
func filled(xy ...float64) field {
	xy = append(xy, xy[0], xy[1])
	rim := stroke(xy...)
	return func(x, y float64) float64 {
		inside := false
		for i := 0; i+3 < len(xy); i += 2 {
			x0 := xy[i]
			y0 := xy[i+1]
			x1 := xy[i+2]
			y1 := xy[i+3]
			if (y0 > y) != (y1 > y) && x < x0+(y-y0)/(y1-y0)*(x1-x0) {
				inside = !inside
			}
		}
		if inside {
			return -2 - rim(x, y)
		}
		return rim(x, y)
	}
}

// arc is the half of a circle on the side of towardX, towardY, or all of it for 0, 0.
func arc(cx, cy, radius, towardX, towardY float64) field {
	return func(x, y float64) float64 {
		return max(math.Abs(math.Hypot(x-cx, y-cy)-radius)-1, -(x-cx)*towardX-(y-cy)*towardY-1)
	}
}
