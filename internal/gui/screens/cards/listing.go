package cards

import (
	"slices"
	"strconv"

	"hanoi/internal/game/play"
	"hanoi/internal/gui/screens"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/i18n"
	"hanoi/internal/procedure"
)

// SourceHeading heads the card of a listing that is not in our notation.
const SourceHeading i18n.Phrase = "Your function" // Heads the listing of a pupil’s Python, Java or other source file.

// ProcedureHeading heads the card of any other listing.
func ProcedureHeading(l i18n.Language, ours bool) string {
	if ours {
		return views.ProcedureLabel.In(l)
	}
	return l.Say("Your procedure")
}

// RunOnClick makes a click on a line of a program's procedures take the machine there.
func RunOnClick(f views.Frame, stage *screens.Stage, player *screens.Player, program *procedure.Program, lines []views.LinePlace) {
	for _, place := range lines {
		holdsLine := func(p *procedure.Procedure) bool { return p.First <= place.Line && place.Line <= p.Last }
		if !slices.ContainsFunc(program.Procedures, holdsLine) {
			continue
		}
		label := f.Language.Say("Run to line {line}", i18n.Values{"line": strconv.Itoa(place.Line)})
		click := func(ui.Point) { runTo(stage, player, program, place.Line) }
		f.Widgets.Add(ui.Control{Role: ui.Surface, Label: label, Tip: label, Rect: place.Rect, Click: click})
		if f.Widgets.Hovered(place.Rect) || f.Widgets.Pressed(place.Rect) {
			f.Outline(place.Rect, 7, f.Strong)
		}
	}
}

func runTo(stage *screens.Stage, player *screens.Player, program *procedure.Program, line int) {
	if !slices.Equal(program.Lines, player.Engine.Game().Plan().Listing.Lines) {
		player.Send(play.StepInto) // which shows the procedure that scattered disks need, with lines of its own
		return
	}
	player.Send(play.RunTo{Line: line})
	if missed, stayed := player.Now.Note.(play.NotReached); stayed {
		stage.Notices.Tell(explainNotReached(stage.Language(), missed))
	}
}

// explainNotReached says why a click on a line did nothing.
func explainNotReached(l i18n.Language, e play.NotReached) string {
	if e.Never {
		return l.Say("Line {line} does not run again.", i18n.Values{"line": strconv.Itoa(e.Line)})
	}
	return l.Say("Line {line} does not run in the next {count} steps.",
		i18n.Values{"line": strconv.Itoa(e.Line), "count": i18n.Number(l, play.MostStepsAhead)})
}
