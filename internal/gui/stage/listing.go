package stage

import (
	"slices"

	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/blocks"
	"hanoi/internal/gui/views/code"
	"hanoi/internal/gui/views/menus"
	"hanoi/internal/gui/views/verdicts"
	"hanoi/internal/procedure"
	"hanoi/internal/procedure/listing"
)

// procedureCard lists the running procedure in the chosen language.
type procedureCard struct {
	*Stage
	text   code.View
	blocks blocks.List
}

// listIn makes the machine run procedures as they are listed in a language.
func (s *Stage) listIn(language listing.Language) {
	s.send(play.ListWith{Lister: func(p *procedure.Program) *procedure.Program {
		if language == listing.Pseudo || p.Source != nil {
			return p // with its own comments and line numbers
		}
		return listing.In(language, p)
	}})
}

// code is the chosen way to list it, except for a pupil's own source, which is listed as it is.
func (c *procedureCard) code() listing.Language {
	if run := c.now.Run; run != nil && run.Listing.Source != nil {
		return listing.Pseudo
	}
	return c.settings.Code
}

func (c *procedureCard) height(f views.Frame, width float64) float64 {
	heading := f.ToolHeading()
	if f.Bare {
		heading = ui.CardHeading
	}
	if c.code() == listing.Blocks {
		return c.blocks.Height(f, f.Now.Run.Listing, width-16) + heading
	}
	return c.text.Height(f.Canvas, f.Now.Run.Listing, width) + heading
}

func (c *procedureCard) draw(f views.Frame, card ui.Rect, call *procedure.Call) {
	var tools []ui.Button
	run := f.Now.Run
	heading := sayWhose(f.Language, run.Ours && !(run.Waiting && f.Now.Program != nil))
	if run.Listing.Source != nil {
		heading = yourFunctionText.In(f.Language)
	}
	switch open := c.button(edit); {
	case f.Bare:
	case run.Listing.Source != nil:
		open.Label, open.Tip = verdicts.DoesItWorkText.In(f.Language), judgeAllText.In(f.Language)
		longer := open
		longer.Label = verdicts.DoesFunctionWorkText.In(f.Language)
		if f.ButtonWidth(longer)+f.Width(heading, ui.Style{Face: scene.Medium, Size: 14})+32 <= card.W {
			open = longer
		}
		tools = []ui.Button{open}
	default:
		tools = []ui.Button{c.chooser(chooseCode, sayCodeName(f.Language, c.code())), open}
	}
	free := f.ToolCard(card, heading, tools)
	if c.code() == listing.Blocks {
		c.runOnClick(f, run.Listing, c.blocks.Draw(f, free, run.Listing, f.Marks(call)))
	} else {
		c.runOnClick(f, run.Listing, c.text.Draw(f, card, free, run.Listing, f.Marks(call)))
	}
}

// runOnClick makes each line of a program's procedures take the machine there.
func (c *procedureCard) runOnClick(f views.Frame, program *procedure.Program, lines []views.LinePlace) {
	for _, place := range lines {
		if !slices.ContainsFunc(program.Procedures, func(p *procedure.Procedure) bool { return p.First <= place.Line && place.Line <= p.Last }) {
			continue
		}
		label := sayRunToLine(f.Language, place.Line)
		f.Add(ui.Control{Role: ui.Surface, Label: label, Tip: label, Rect: place.Rect, Click: func(ui.Point) { c.runTo(program, place.Line) }})
		if f.Hovered(place.Rect) || f.Pressed(place.Rect) {
			f.Outline(place.Rect, 7, f.Strong)
		}
	}
}

func (c *procedureCard) runTo(program *procedure.Program, line int) {
	if !slices.Equal(program.Lines, c.player.Game().Plan().Listing.Lines) {
		c.send(play.StepInto) // which shows the procedure that scattered disks need, with lines of its own
		return
	}
	c.send(play.RunTo{Line: line})
	if missed, stayed := c.now.Note.(play.NotReached); stayed {
		c.tell(sayNotReached(c.language, missed))
	}
}

func (c *procedureCard) showCodes() {
	m := &ui.Menu{Width: 230, From: []string{menus.MenuText.In(c.language), sayCodeName(c.language, c.code())}}
	for _, language := range listing.Languages() {
		m.Rows = append(m.Rows, ui.Button{Label: sayCodeName(c.language, language), Chosen: language == c.settings.Code, Do: func() {
			c.choose(func(stored *store.Settings) { stored.Code = language })
			c.show(c.screen)
		}})
	}
	m.Rows = append(m.Rows, ui.Button{Label: sayCopyCode(c.language, c.settings.Code), Icon: scene.Copy, Do: c.copyWhole})
	c.open(m)
}

// copyWhole copies what `code` prints for the puzzle on the board.
func (c *procedureCard) copyWhole() {
	p := c.now.Puzzle
	text, err := listing.Whole(c.settings.Code, p.Runs(), p.Rules, p.Start, p.Goal)
	if err != nil {
		c.warn(SayNoWholeProgram(c.language, err))
		return
	}
	c.transfers.copyText(text, codeCopiedText, sayCantCopyCode)
}
