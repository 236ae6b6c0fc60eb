package stage

import (
	"hanoi/internal/game/intake"
	"hanoi/internal/game/keeper"
	"hanoi/internal/game/link"
	"hanoi/internal/game/play"
	"hanoi/internal/game/store"
	"hanoi/internal/gui/sound"
	"hanoi/internal/i18n"
)

// Config is how a stage begins.
type Config struct {
	play.Options
	Begin    play.Command // a play.Begin or a play.Open
	Paused   bool
	Notice   func(i18n.Language) string // nil, or empty, for none
	Settings store.Settings
	System   i18n.Tag // the language for settings that name none
	Bare     bool     // no controls and no prompts: a picture for a slide

	Map        bool // show it in the place of the panel
	PanelAsked bool // a flag asks for Settings.Panel, so that it holds on a phone too

	Screen intake.Screen
	Dealt  bool // the start was shuffled, so the address must be told of it

	Keeper *keeper.Keeper // nil keeps nothing
	Reader intake.Reader
	Host   Host
}

// Host is what the stage needs of the system. Its zero value has no clipboard,
// and makes the stage wait for whatever it reads.
type Host struct {
	Page, Mac bool
	Address   string // of the page, which a copied link begins with
	Wake      func() // makes the window run a frame; any goroutine may call it
	Copy      func(text string) error
	Paste     func() (string, error)
}

// Output is what the stage asks of its window after an Update.
type Output struct {
	Title            string
	Language         i18n.Tag
	Puzzle           link.Link // set when another is on the board
	Busy             bool      // something moves, so the next frame must not wait for input
	Clickable        bool      // a press here would do something
	Typing           bool      // a text field is open
	Notes            []sound.Note
	Narration        *Narration // for a page, unless it can wait
	ToggleFullscreen bool
	Quit             bool
}
