package stagetest

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/i18n"
	"hanoi/internal/puzzle"
)

// MarkedLine returns the texts inside the red outline.
func (u *User) MarkedLine() (texts []string) {
	for _, outline := range u.Items(scene.Outline) {
		for _, it := range u.Items(scene.Text) {
			if outline.Colour == u.Canvas().Warn && it.Rect.Min.Add(it.Rect.Max).Div(2).In(outline.Rect) {
				texts = append(texts, strings.TrimSpace(it.Text))
			}
		}
	}
	return texts
}

// Frames returns the n of each row in the stack.
func (u *User) Frames() (shown []int) {
	for _, it := range u.Items(scene.Text) {
		at := ui.Point{X: float64(it.Rect.Min.X) / u.Scale(), Y: float64(it.Rect.Min.Y) / u.Scale()}
		if n, err := strconv.Atoi(it.Text); err == nil && it.Font.Face == scene.Bold && u.Layout().Stack.Has(at) {
			shown = append(shown, n)
		}
	}
	return shown
}

// Roles returns the label under each peg.
func (u *User) Roles() (roles [3]string) {
	for _, it := range u.Items(scene.Text) {
		for peg := range roles {
			at := u.Peg(puzzle.Peg(peg))
			underPeg := it.Rect.Min.X < int(at.X) && it.Rect.Max.X > int(at.X) && it.Rect.Min.Y > int(at.Y)
			if underPeg && it.Colour == u.Canvas().LitInk {
				roles[peg] = it.Text
			}
		}
	}
	return roles
}

var languages = sync.OnceValue(func() (all []i18n.Language) {
	for _, t := range i18n.Languages() {
		all = append(all, i18n.Load(t.Tag))
	}
	return all
})

// InEveryLanguage draws the same moment in each, and ends in English.
func (u *User) InEveryLanguage(check func(*User)) {
	for _, language := range slices.Concat(languages()[1:], []i18n.Language{{}}) {
		u.SetLanguage(language)
		u.Canvas()
		check(u)
	}
}

// Ink is the part of a line that its letters fill.
func Ink(it scene.Item) image.Rectangle {
	r := it.Rect
	r.Min.Y = r.Min.Y + r.Dy()/5
	r.Max.Y = r.Max.Y - r.Dy()/8
	return r
}

// CheckPicture holds at every moment: all is inside the window, and each text is
// whole, legible on its ground, and clear of the other texts on that ground.
func CheckPicture(u *User) {
	checkItems(u)
	checkAreas(u)
}

func checkItems(u *User) {
	picture := u.Scene()
	for i, it := range picture.Items {
		if !it.Rect.In(image.Rectangle{Max: picture.Size}) {
			u.T.Fatalf("%+v leaves the window of %v", it, picture.Size)
		}
		if it.Shape != scene.Text {
			continue
		}
		if it.Font.Size < 12 {
			u.T.Fatalf("%q is %v px in a window of %v", it.Text, it.Font.Size, picture.Size)
		}
		if strings.HasSuffix(it.Text, "…") && it.Text != u.Language().Say("Reading…") {
			u.T.Fatalf("%q is cut short in a window of %v", it.Text, picture.Size)
		}
		middle := it.Rect.Min.Add(it.Rect.Max).Div(2)
		for _, under := range slices.Backward(picture.Items[:i]) {
			if under.Shape == scene.Text && Ink(under).Overlaps(Ink(it)) {
				u.T.Fatalf("%q overlaps %q in a window of %v", it.Text, under.Text, picture.Size)
			}
			solid := (under.Shape == scene.Box || under.Shape == scene.Disk) && under.Colour.A == 255
			if solid && middle.In(under.Rect) && under.Rect.Dx() >= it.Rect.Dx() && under.Rect.Dy() >= Ink(it).Dy() {
				if ratio := Contrast(it.Colour, under.Colour); ratio < 4.5 {
					u.T.Fatalf("%q has a contrast of %.2f on %v", it.Text, ratio, under.Colour)
				}
				break
			}
		}
	}
}

// checkAreas holds that no two cards overlap, nor two buttons, and that a finger can hit each button.
func checkAreas(u *User) {
	picture := u.Scene()
	l := u.Layout()
	cards := append([]ui.Rect{l.Board, l.Procedure, l.Stack, l.Track}, l.Others...)
	var buttons []ui.Rect
	for _, c := range u.Controls() {
		if c.Role != ui.PushButton && c.Role != ui.MenuItem && c.Role != ui.Slot {
			continue
		}
		buttons = append(buttons, c.Rect)
		if u.State.Touchscreen && min(c.Rect.W, c.Rect.H)*u.Scale() < 43.99 {
			u.T.Fatalf("%q is %v in a window of %v: too small for a finger", c.Label, c.Rect, picture.Size)
		}
	}
	for _, areas := range [][]ui.Rect{cards, buttons} {
		for i, a := range areas {
			for _, b := range areas[:i] {
				if min(a.Right(), b.Right())-max(a.X, b.X) > 0.01 && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > 0.01 {
					u.T.Fatalf("%v overlaps %v in a window of %v", a, b, picture.Size)
				}
			}
		}
	}
}

// Contrast is the ratio that WCAG 2 defines.
func Contrast(a, b color.NRGBA) float64 {
	luminance := func(c color.NRGBA) (sum float64) {
		for i, channel := range []uint8{c.R, c.G, c.B} {
			linear := float64(channel) / 255 / 12.92
			if channel > 10 {
				linear = math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
			}
			sum += []float64{0.2126, 0.7152, 0.0722}[i] * linear
		}
		return sum + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

// Labels returns those of the controls with a role.
func (u *User) Labels(role ui.Role) (labels []string) {
	for _, c := range u.Controls() {
		if c.Role == role {
			labels = append(labels, c.Label)
		}
	}
	return labels
}

// Items returns the items of the picture that have a shape.
func (u *User) Items(shape scene.Shape) []scene.Item {
	return slices.DeleteFunc(slices.Clone(u.Scene().Items), func(it scene.Item) bool { return it.Shape != shape })
}

// Texts returns each line of text in the picture.
func (u *User) Texts() (texts []string) {
	for _, it := range u.Items(scene.Text) {
		texts = append(texts, it.Text)
	}
	return texts
}

// Sees reports whether the picture has a text, even across lines.
func (u *User) Sees(text string) bool { return strings.Contains(strings.Join(u.Texts(), " "), text) }

// ExpectText fails unless the picture has a text.
func (u *User) ExpectText(text string) {
	u.T.Helper()
	if !u.Sees(text) {
		u.T.Fatalf("%q is not among %q", text, u.Texts())
	}
}

// ExpectNoText fails if it has.
func (u *User) ExpectNoText(text string) {
	u.T.Helper()
	if u.Sees(text) {
		u.T.Fatalf("%q is among %q", text, u.Texts())
	}
}

// Lit returns the texts in a card that are written in the colour of the present line.
func (u *User) Lit(card ui.Rect) (texts []string) {
	for _, it := range u.Items(scene.Text) {
		at := ui.Point{X: float64(it.Rect.Min.X) / u.Scale(), Y: float64(it.Rect.Min.Y) / u.Scale()}
		if card.Has(at) && (it.Colour == u.Canvas().LitInk || it.Colour == u.Canvas().Warn) {
			texts = append(texts, strings.TrimSpace(it.Text))
		}
	}
	return texts
}

// DrawnPosition reads the position off the picture, and fails unless each peg's
// disks are piled on one floor, centred. Disks at rest are drawn largest first.
func (u *User) DrawnPosition() (letters string) {
	u.T.Helper()
	disks := u.Items(scene.Disk)
	disks = disks[:min(len(disks), u.Now().Position.Disks())] // a card beside the board may have copies
	tops := slices.Repeat([]int{disks[0].Rect.Max.Y}, 4)
	for _, it := range disks {
		d := it.Rect
		offCentre := func(peg puzzle.Peg) float64 { return float64(d.Min.X+d.Max.X)/2 - u.Peg(peg).X*u.Scale() }
		peg := slices.IndexFunc(u.Now().Rules.Pegs(), func(p puzzle.Peg) bool { return offCentre(p) > -1.5 && offCentre(p) < 1.5 })
		if peg < 0 {
			u.T.Fatalf("a disk at %v is on no peg", d)
		}
		if gap := tops[peg] - d.Max.Y; gap < -1 || gap > 2+d.Dy()/10 {
			u.T.Fatalf("a disk at %v is %d above its pile", d, gap)
		}
		tops[peg] = d.Min.Y
		letters = letters + puzzle.Peg(peg).String()
	}
	return letters
}
