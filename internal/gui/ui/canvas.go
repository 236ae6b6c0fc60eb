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
