// Package ui is the few controls that the window needs: rectangles, text, buttons, menus and a text field. It knows no Hanoi.
//
// Nothing is kept from frame to frame but the Pointer, the Focus and an open Dialog. Each frame is built anew on a Canvas:
//
//   - its Drawing turns shapes and text into the items of a scene;
//   - its Widgets list each Control, with its place, its label and what it does;
//   - its Access lists each Stop that the keyboard and a screen reader can reach.
//
// The next Input is then applied to those lists: the Pointer works the controls, and the Focus the stops.
package ui

// Canvas builds one frame of a window, in three parts: what is seen, what answers the pointer,
// and what the keyboard and a screen reader can reach. A picture that nobody works needs only a Drawing.
type Canvas struct {
	*Drawing
	Widgets *Widgets
	Access  *Access
}

// NewCanvas returns an empty canvas, whose widgets show where a pointer is.
func NewCanvas(s Screen, pointer *Pointer) *Canvas {
	drawing := NewDrawing(s)
	access := &Access{}
	return &Canvas{Drawing: drawing, Widgets: &Widgets{Pointer: pointer, draw: drawing, access: access}, Access: access}
}
