package lesson

import (
	"slices"
	"strings"

	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/learn/course"
	"hanoi/internal/learn/plan"
)

const (
	signWidth        = 26.0
	smallestHeadline = 15
	choicePitch      = 54.0 // enough for a block in two lines
	chipWidth        = 76.0
)

// sentence is one of the prompt's two.
type sentence struct {
	text  string
	style ui.Style
	mood  course.Mood
}

func sentencesOf(f views.Frame, p course.Page, headlineSize float64) [2]sentence {
	detail := p.Detail.In(f.Language)
	if p.Story {
		detail, _ = story.Tell(f.Language, f.Now, f.PegNames(), true)
	}
	return [2]sentence{
		{p.Headline.In(f.Language), ui.Style{Face: scene.Bold, Size: headlineSize, Ink: f.Ink}, p.Mood},
		{detail, ui.Style{Size: ui.Clamp(headlineSize-4, ui.SmallestText, 18), Ink: f.Muted}, p.DetailMood},
	}
}

func (s sentence) indent() float64 {
	if s.mood == course.Neutral {
		return 0
	}
	return signWidth
}

func heightOf(f views.Frame, sentences [2]sentence, width float64) (height float64) {
	for _, s := range sentences {
		height += f.Height(s.text, s.style, width-s.indent()) + 2
	}
	return height
}

// promptMargins returns the space around the prompt, which is less where room is short.
func promptMargins(f views.Frame) (x, y float64) {
	if window := f.Window(); window.W < 700 || window.H < 560 {
		return 10, 6
	}
	return 22, 16
}

// inPrompt returns the choices that are not under the pegs.
func inPrompt(p course.Page) []course.Choice {
	return slices.DeleteFunc(slices.Clone(p.Choices), func(c course.Choice) bool { return slices.Contains(plan.PegNames(), c.Word) })
}

func buttonsOf(f views.Frame, choices []course.Choice) (buttons []ui.Button) {
	for _, c := range choices {
		b := ui.Button{Label: c.Label.In(f.Language), Do: c.Do, Primary: c.Primary && !c.Quiet, Disabled: c.Tried, Once: true}
		if c.Block.Kind != "" {
			b.Label = "" // it wraps, so any share of the row will do
		}
		buttons = append(buttons, b)
	}
	return buttons
}

// PromptHeight returns what the sentences and the choices take. So that the board
// keeps still, it is the same all through a step, unless even small type needs more.
func PromptHeight(f views.Frame, width float64, p course.Page) float64 {
	marginX, marginY := promptMargins(f)
	width -= 2 * marginX
	text := 104.0
	switch window := f.Window(); {
	case window.H < 470:
		text = 56
	case window.H < 700 && marginY < 10:
		text = 72
	case marginY < 10:
		text = 88
	}
	text = max(text, heightOf(f, sentencesOf(f, p, smallestHeadline), width))
	rows := max(len(f.Widgets.ButtonRows(buttonsOf(f, inPrompt(p)), width)), 1)
	return marginY + text + float64(rows)*choicePitch + 2
}

// DrawPrompt draws a page's two sentences, and its choices under them.
func (v *View) DrawPrompt(f views.Frame, r ui.Rect, p course.Page) {
	marginX, marginY := promptMargins(f)
	free := r.Inset(marginX, 0)
	free.CutTop(marginY, 0)
	choices := inPrompt(p)
	rows := f.Widgets.ButtonRows(buttonsOf(f, choices), free.W)
	choicesArea := free.CutBottom(float64(len(rows))*choicePitch, 2)

	size := 27.0
	if marginY < 10 {
		size = 21
	}
	for size > smallestHeadline && heightOf(f, sentencesOf(f, p, size), free.W) > free.H {
		size--
	}
	sentences := sentencesOf(f, p, size)
	for _, s := range sentences {
		free.CutTop(drawSentence(f, free, s), 2)
	}
	describe(f, r, p, sentences)
	for _, buttons := range rows {
		v.drawChoices(f, choicesArea.CutTop(choicePitch, 0), choices[:len(buttons)], buttons)
		choices = choices[len(buttons):]
	}
}

// drawSentence gives one that answers the pupil a sign as well as a colour. It returns the height that it took.
func drawSentence(f views.Frame, r ui.Rect, s sentence) float64 {
	sign := ui.Point{X: r.X + 10, Y: r.Y + 0.66*s.style.Size}
	switch s.mood {
	case course.Right:
		s.style.Ink = f.Accent
		f.Icon(scene.Tick, sign, 22, f.Accent)
	case course.Wrong:
		s.style.Ink = f.Warn
		f.Icon(scene.Cross, sign, 20, f.Warn)
	}
	r.CutLeft(s.indent(), 0)
	return f.Paragraph(r, s.text, s.style)
}

// drawChoices makes the answers of a row all one width if it can, so that none stands out.
func (v *View) drawChoices(f views.Frame, row ui.Rect, choices []course.Choice, buttons []ui.Button) {
	widest := chipWidth
	for i, c := range choices {
		switch {
		case c.Block.Kind != "":
			widest = 200
			clear(buttons) // the blocks need equal shares
		case c.Word == plan.Empty:
			widest = max(widest, f.Widgets.ButtonWidth(buttons[i]), 120)
		}
	}
	row.W = min(row.W, float64(len(choices))*(widest+ui.ButtonGap)-ui.ButtonGap)
	for i, place := range f.Widgets.Share(row, buttons) {
		c := choices[i]
		button := ui.Around(place.Centre(), place.W, ui.FingerSize)
		switch {
		case c.Word != plan.Empty:
			v.drawChip(f, button, c, nil)
		case slices.ContainsFunc(choices, func(c course.Choice) bool { return c.Block.Kind != "" }):
			drawBlockChoice(f, place.Inset(0, 1), c)
		default:
			f.Widgets.Button(button, buttons[i])
			f.Access.LastStop().Answer = true
		}
	}
}

// drawBlockChoice draws an answer that is a block, or one that stands among blocks.
func drawBlockChoice(f views.Frame, r ui.Rect, c course.Choice) {
	label := c.Label.In(f.Language)
	control := ui.Control{Role: ui.PushButton, Label: label, Rect: r, Once: true}
	colour := dimmed(f, c.Block.Kind)
	if !c.Tried {
		control.Click = func(ui.Point) { c.Do() }
		colour = blockColour(c.Block.Kind)
	}
	f.Widgets.Add(control)
	f.Access.LastStop().Answer = true
	if c.Block.Kind == "" {
		style := ui.Style{Face: scene.Medium, Size: 14, Ink: f.Ink, Align: ui.Centred}
		f.Box(r, 8, f.Raised)
		f.Paragraph(ui.Around(r.Centre(), r.W-8, min(f.Height(label, style, r.W-8)+0.1, r.H)), label, style)
	} else {
		drawInTwoLines(f, r, c.Block, colour)
	}
	if c.Tried {
		drawCross(f, r.Inset(9, 2))
	} else if f.Widgets.Hovered(r) {
		f.Outline(r.Inset(-2, -2), 10, f.Ink)
	}
}

// describe announces the two sentences, and how to answer them.
func describe(f views.Frame, r ui.Rect, p course.Page, sentences [2]sentence) {
	var labels []string
	for _, c := range p.Choices {
		if !c.Tried {
			labels = append(labels, c.Label.In(f.Language))
		}
	}
	how, detail := "", sentences[1].text
	switch card, _ := p.PlanCard(); {
	case card.Editor != nil:
		how = i18n.Joined(KeysFor(f.Language, p)+".", strings.Join(labels, "; "))
	case len(labels) == 1 && p.Choices[0].Primary:
		how = f.Language.Say("Press Space for “{button}”.", i18n.Values{"button": labels[0]})
	case len(labels) > 0:
		how = f.Language.Say("Choose with the arrows and Enter: {answers}.", i18n.Values{"answers": strings.Join(labels, "; ")})
	}
	if p.Story && (f.Now.Running || f.Now.Held.Disk > 0) {
		detail = "" // it would change with each move or lift
	}
	f.Access.Tell(r, views.MessageLabel.In(f.Language), sentences[0].text, detail, how)
}
