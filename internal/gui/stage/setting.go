package stage

import (
	"hanoi/internal/game"
	"hanoi/internal/game/play"
	"hanoi/internal/gui/scene"
	"hanoi/internal/gui/story"
	"hanoi/internal/gui/ui"
	"hanoi/internal/gui/views"
	"hanoi/internal/gui/views/board"
	"hanoi/internal/gui/views/caption"
	"hanoi/internal/gui/views/toolbar"
	"hanoi/internal/puzzle"
)

// settingChallenge is the screen on which a teacher chooses a challenge, sees its length and copies its link.
type settingChallenge struct{ watching }

// enter begins with the puzzle on the board, from where any moves by hand have left it.
func (c *settingChallenge) enter() {
	p := c.now.Puzzle
	p.Program = nil
	if c.player.Game().LastByHand() && !c.now.Solved {
		p.Start = c.now.Position
	}
	if puzzle.Misplaced(p.Start, p.Goal) == 0 {
		p.Start = puzzle.Tower(p.Start.Disks(), p.Home())
	}
	c.send(play.Begin{Game: game.New(p)})
}

func (c *settingChallenge) leave() { c.showAddress(c.now.Puzzle) }

func (c *settingChallenge) hear(e play.Event) {
	c.watching.hear(e)
	if _, began := e.(play.Began); began {
		c.out.Puzzle = challengeLink(c.player.Game().Puzzle())
	}
}

// tower deals again if the disks were scattered.
func (c *settingChallenge) tower(disks int) {
	scattered := !puzzle.IsTower(c.now.Start)
	c.watching.tower(disks)
	if scattered {
		c.send(play.Shuffle)
	}
}

func (c *settingChallenge) back()     { c.show(&watching{c.Stage}) }
func (c *settingChallenge) copyLink() { c.transfers.copyAddress(challengeLink(c.now.Puzzle)) }

func (c *settingChallenge) key(key ui.Key) bool {
	switch key {
	case ui.Escape:
		c.back()
	case ui.CtrlC, ui.Enter:
		c.copyLink()
	default:
		return c.withholds(key, shuffle, moreDisks, fewerDisks, typeDisks, chooseRules)
	}
	return true
}

// rows returns the buttons of the card, a row at a time.
func (c *settingChallenge) rows() [][]ui.Button {
	fewer, disks, more := c.button(fewerDisks), c.button(typeDisks), c.button(moreDisks)
	fewer.IconOnly = true
	more.IconOnly = true
	disks.Label = puzzle.SayDisks(c.language, c.now.Start.Disks())

	whole := ui.Button{Label: wholeTowerText.In(c.language), Do: func() { c.watching.tower(c.now.Start.Disks()) }}
	whole.Disabled = puzzle.IsTower(c.now.Start)
	deal := c.button(shuffle)
	deal.Icon = scene.Box

	copying := c.button(copyLink)
	copying.Icon = scene.Box
	copying.Primary = true
	copying.Do = c.copyLink
	try := ui.Button{Label: playChallengeText.In(c.language), Do: func() { c.show(newChallenge(c.Stage)) }}
	return [][]ui.Button{{fewer, disks, more}, {whole, deal}, {try, copying}}
}

func (c *settingChallenge) draw(f views.Frame) {
	const gap, padding, pitch, sentenceHeight = 6, 10, ui.FingerSize + ui.ButtonGap, 84
	l := &c.parts.layout
	*l = layout{wordless: true}
	free := margins(f.Window())
	l.header = free.CutTop(ui.FingerSize, gap)
	rows := c.rows()
	height := sentenceHeight + float64(len(rows))*pitch + 2*padding
	if isUpright(f.Window()) {
		l.prompt = free.CutTop(height, gap)
	} else {
		l.prompt = free.CutRight(ui.Clamp(free.W*0.34, 330, 420), gap)
	}
	l.board = free

	c.drawHeader(f, l.header)
	f.Box(l.prompt, ui.CardRadius, f.Card)
	card := l.prompt.Inset(padding, padding)
	card.H = min(card.H, height-2*padding)
	buttons := card.CutBottom(float64(len(rows))*pitch-ui.ButtonGap, gap)
	sentence := sayChallengeLength(f.Language, &c.now)
	f.Tell(card, views.MessageText.In(f.Language), sentence)
	f.Paragraph(card.Inset(4, 0), sentence, ui.Style{Size: 18, Ink: f.Ink})
	for _, row := range rows {
		for i, place := range f.Share(buttons.CutTop(ui.FingerSize, ui.ButtonGap), row) {
			f.Button(place, row[i])
		}
	}
	c.drawBoard(f, board.Options{Locked: true}, caption.Options{})
}

func (c *settingChallenge) drawHeader(f views.Frame, row ui.Rect) {
	back := toolbar.BackText.In(f.Language)
	f.Button(row.CutLeft(ui.FingerSize, 12), ui.Button{Label: back, Tip: back, Icon: scene.Previous, IconOnly: true, Do: c.back})
	rules := c.chooser(chooseRules, story.SayRulesName(f.Language, c.now.Rules))
	f.Button(row.CutRight(f.ButtonWidth(rules), 8), rules)
	title := c.button(setChallenge).Label
	f.FirstThatFits(row, ui.Style{Face: scene.Bold, Size: 22, Ink: f.Ink}, title)
}
