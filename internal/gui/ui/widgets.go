package ui

// Widgets lists the controls of a frame, for the pointer to work in the next. Its buttons,
// cards and scroll areas also draw themselves, and add their own stops.
type Widgets struct {
	Controls []Control // later ones lie in front
	Pointer  *Pointer

	draw   *Drawing
	access *Access
}

// Role is the kind of a control.
type Role uint8

// The roles.
const (
	PushButton Role = iota
	MenuItem
	TextField
	Slot       // holds a value, and opens a choice of others
	Surface    // a picture that answers the pointer
	ScrollArea // takes the drags that the controls on it do not
	Passage    // is only read
	Backdrop   // what lies behind and around a dialog
)

// Control is a place that answers the pointer. Any of its functions may be nil.
// Its rectangle is its identity from frame to frame.
type Control struct {
	Role      Role
	Label     string
	Rect      Rect
	Tip, Keys string // for a tooltip
	Once      bool   // a double tap clicks it once, since it may by then stand for something else
	Sideways  bool   // a finger that pulls it sideways need not Hold it first

	Click   func(at Point)
	Press   func(at Point)
	Drag    func(last, at Point) // once the pointer has gone further than a click may wander
	Release func(at Point, dragged bool)
	Cancel  func()         // in place of Release
	Hold    func(at Point) // a finger has rested on it; if this is set, one that moves sooner only scrolls
	Hover   func(at Point)
	Wheel   func(notches float64, at Point)
}

// Add puts a control in front of the others. A button becomes a stop too.
func (ws *Widgets) Add(control Control) {
	ws.Controls = append(ws.Controls, control)
	if control.Role != PushButton {
		return
	}
	// The tip outlasts a label that tells a state, such as Pause.
	stop := Stop{ID: control.Tip, Label: control.Label, Aside: control.Tip, Keys: control.Keys, Rect: control.Rect}
	click := control.Click
	at := control.Rect.Centre()
	if click != nil {
		stop.Do = func() { click(at) }
	}
	ws.access.AddStop(stop)
}

// Hovered reports whether the mouse is over the control in r.
func (ws *Widgets) Hovered(r Rect) bool { return ws.Pointer.Hovers && ws.Pointer.over.Rect == r }

// Pressed reports whether letting go now would click the control in r.
func (ws *Widgets) Pressed(r Rect) bool {
	p := ws.Pointer
	return p.held != nil && p.held.Rect == r && r.Has(p.At)
}
