package window

import (
	"encoding/json"
	"slices"

	"hanoi/internal/gui/stage"
	"hanoi/internal/gui/ui"
)

// mirror hands the stage's narration to mirror.js, which keeps an unseen element for each stop.
type mirror struct{ shown string }

// element is a stop in the terms of ARIA and CSS.
type element struct {
	ID, Role, Name, Description     string
	Lines                           []string
	Box                             ui.Rect
	Tabbed, Disabled, Chosen, Opens bool
}

func (m *mirror) show(n *stage.Narration) {
	if n == nil {
		return
	}
	elements := []element{}
	for _, stop := range n.Stops {
		elements = append(elements, elementOf(stop, n.Scale/density()))
	}
	listed, _ := json.Marshal(elements) // it holds nothing that cannot be encoded
	if string(listed) != m.shown || n.Jumped {
		m.shown = string(listed)
		page().Get("mirror").Call("show", m.shown, n.Dialog, n.Focus, n.Jumped)
	}
	if n.News != "" {
		page().Get("mirror").Call("announce", n.News)
	}
}

func elementOf(s ui.Stop, scale float64) element {
	e := element{
		ID: s.ID, Role: "button", Name: s.Label, Description: s.Aside, Box: ui.At(s.Rect.X*scale, s.Rect.Y*scale, s.Rect.W*scale, s.Rect.H*scale),
		Tabbed: !s.Untabbed, Disabled: s.Do == nil && s.Role != ui.Passage, Chosen: s.Chosen, Opens: s.Opens,
	}
	if s.Aside == s.Label {
		e.Description = ""
	}
	if s.Keys != "" {
		e.Description += " (" + s.Keys + ")"
	}
	if s.Lines != nil {
		e.Lines = slices.DeleteFunc(slices.Clone(s.Lines()), func(line string) bool { return line == "" })
	}
	switch {
	case s.Role == ui.Passage:
		e.Role = "document"
	case s.Role == ui.TextField:
		e.Role = "textbox"
	case len(e.Lines) > 0: // a button's contents are not read, so they are its name
		e.Name, e.Lines = e.Lines[0], nil
	}
	return e
}
