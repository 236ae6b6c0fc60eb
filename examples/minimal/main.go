// Minimal is the whole idea of hanoi-gui in one file: a machine that runs the
// recursion on a list, one kind of sprite for every disk, and a game loop.
//
//	go run ./examples/minimal -disks 6
//
// It solves the puzzle as you watch. Drag a disk to play, and press Space to let the
// machine go on from there.
package main

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"log"
	"math"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"hanoi/assets"
	"hanoi/sprite"
	"hanoi/stackmachine"
)

const (
	width, height = 1080, 540
	panelX        = 720 // the board is to the left of this, and the call stack to the right
	rowHeight     = 22

	tick      = time.Second / ebiten.DefaultTPS
	glideTime = 450 * time.Millisecond // for a move
	stepTime  = 120 * time.Millisecond // for a call or a return

	goal = stackmachine.C
)

// game is what Ebitengine runs. It calls Update at each tick, and Draw for each frame.
type game struct {
	machine *stackmachine.Machine // it also knows where the disks are
	board   sprite.Board
	disks   []*sprite.Disk // disk 1, the smallest, is disks[0]

	solving bool          // the machine has the turn
	pause   time.Duration // until its next step
	held    int           // the disk that is being dragged, or 0
	moves   int
	title   string

	costumes []*ebiten.Image // one for each disk
	face     font.Face
	letters  map[rune]*ebiten.Image
}

func main() {
	count := flag.Int("disks", 5, "the number of disks, from 1 to 64")
	flag.Parse()
	log.SetFlags(0)
	g, err := newGame(*count)
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}

func newGame(count int) (*game, error) {
	if count < 1 || count > 64 {
		return nil, fmt.Errorf("-disks is %d, but must be from 1 to 64", count)
	}
	tower, err := stackmachine.ParsePosition(strings.Repeat("A", count))
	if err != nil {
		return nil, err
	}
	face, err := newFace()
	if err != nil {
		return nil, err
	}
	g := &game{
		machine: stackmachine.New(tower, goal),
		board:   sprite.Fit(sprite.Room{Left: 20, Right: panelX - 20, Top: 60, Floor: height - 80, Scale: 1}, count),
		solving: true,
		pause:   time.Second,
		face:    face,
		letters: map[rune]*ebiten.Image{},
	}
	// Every disk is the same sprite. Told which one it is, it finds its own size, colour and place.
	for index := 1; index <= count; index++ {
		disk := sprite.New(index, count, g.board, stackmachine.A)
		g.disks = append(g.disks, disk)
		g.costumes = append(g.costumes, costumeOf(disk))
	}
	return g, nil
}

// Update lets one tick pass.
func (g *game) Update() error {
	g.followPointer()
	if inpututil.IsKeyJustPressed(ebiten.KeySpace) && g.held == 0 {
		g.solving = !g.solving
	}
	for _, disk := range g.disks {
		disk.Advance(tick)
	}
	g.pause -= tick
	if g.solving && g.pause <= 0 {
		g.step()
	}
	if status := g.status(); status != g.title {
		g.title = status
		ebiten.SetWindowTitle("Tower of Hanoi: " + status)
	}
	return nil
}

// step runs one line of the procedure, and waits for as long as it takes to see it.
func (g *game) step() {
	switch g.machine.Step() {
	case stackmachine.Moved:
		g.glideHome(g.machine.LastMove().Disk)
		g.moves++
		g.pause = glideTime
	case stackmachine.Called, stackmachine.Returned:
		g.pause = stepTime
	default:
		g.solving = false
	}
}

// followPointer picks up, drags and drops a disk.
func (g *game) followPointer() {
	x, y := ebiten.CursorPositionF()
	pointer := sprite.Point{X: x, Y: y}
	peg := g.board.PegAt(pointer)
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) && x < panelX {
		g.pickUp(peg, pointer)
	}
	if g.held == 0 {
		return
	}
	g.disks[g.held-1].DragTo(pointer)
	if !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		g.drop(peg)
	}
}

func (g *game) pickUp(peg stackmachine.Peg, pointer sprite.Point) {
	g.held = g.machine.Position().Top(peg)
	if g.held > 0 {
		g.disks[g.held-1].Grab(pointer)
		g.solving = false
	}
}

// drop moves the held disk if the rules allow it. Otherwise the disk glides back.
func (g *game) drop(peg stackmachine.Peg) {
	before := g.machine.Position()
	move := stackmachine.Move{Disk: g.held, From: before.PegOf(g.held), To: peg}
	if after, err := stackmachine.Classic.Apply(before, move); err == nil {
		g.machine = stackmachine.New(after, goal) // the shortest way from here
		g.moves++
	}
	g.glideHome(g.held)
	g.held = 0
	g.pause = glideTime
}

// glideHome sends a disk to where the machine has it: on its peg, above the larger disks there.
func (g *game) glideHome(index int) {
	position := g.machine.Position()
	peg := position.PegOf(index)
	level := 0
	for larger := index + 1; larger <= len(g.disks); larger++ {
		if position.PegOf(larger) == peg {
			level++
		}
	}
	g.disks[index-1].Glide(peg, level, glideTime)
}

func (g *game) status() string {
	if g.held > 0 {
		return fmt.Sprintf("disk %d in hand", g.held)
	}
	left := g.machine.Position().Distance(goal)
	if left == 0 {
		return fmt.Sprintf("solved at move %d", g.moves)
	}
	return fmt.Sprintf("move %d, %d to go", g.moves, left)
}

// Layout says that the picture has a fixed size, which Ebitengine scales to the window.
func (g *game) Layout(_, _ int) (int, int) { return width, height }

// Draw paints one frame.
func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(rgb(0x161a22))
	g.drawPegs(screen)
	g.drawPanel(screen)
	g.drawText(screen, g.status(), 30, 22, rgb(0xffffff))
	g.drawText(screen, "Drag a disk to play. Space stops and starts the machine.", 30, height-38, rgb(0x9aa5b8))
	g.drawDisks(screen, false)
	g.drawDisks(screen, true)
}

func (g *game) drawPegs(screen *ebiten.Image) {
	b := g.board
	wood := rgb(0x465064)
	fillRect(screen, b.Left, b.Floor, b.Right-b.Left, rowHeight, wood)
	for peg := stackmachine.A; peg <= stackmachine.C; peg++ {
		fillRect(screen, b.PegX(peg)-5, b.Tips, 10, b.Floor-b.Tips, wood)
		g.drawText(screen, peg.String(), b.PegX(peg)-4, b.Floor, rgb(0xffffff))
	}
}

// drawDisks draws those that have gone to the front, or those that have not.
func (g *game) drawDisks(screen *ebiten.Image, inFront bool) {
	for i, disk := range g.disks {
		if disk.InFront() == inFront {
			size := g.costumes[i].Bounds().Size()
			centre := disk.Centre()
			var place ebiten.DrawImageOptions
			place.GeoM.Translate(centre.X-float64(size.X)/2, centre.Y-float64(size.Y)/2)
			screen.DrawImage(g.costumes[i], &place)
		}
	}
}

// drawPanel lists the procedure with its running line lit, and under it the call stack.
func (g *game) drawPanel(screen *ebiten.Image) {
	fillRect(screen, panelX, 0, width-panelX, height, rgb(0x202633))
	stack := g.machine.Stack()
	if len(stack) == 0 {
		g.drawText(screen, "The call stack is empty.", panelX+16, 22, rgb(0x9aa5b8))
		return
	}
	y := 22.0
	drawRow := func(text string, lit bool) {
		if lit {
			fillRect(screen, panelX, y, width-panelX, rowHeight, rgb(0x5a4a1c))
		}
		g.drawText(screen, text, panelX+16, y, rgb(0xe6eaf2))
		y += rowHeight
	}
	top := stack[len(stack)-1]
	for i, line := range top.Listing() {
		drawRow(fmt.Sprintf("%2d %s", i+1, line), i+1 == top.Line)
	}
	y += rowHeight
	drawRow("   n  from  to  via  line", false)
	rows := int(height-y) / rowHeight
	for _, f := range stack[max(len(stack)-rows, 0):] {
		drawRow(fmt.Sprintf("%4d %4v %4v %4v %5d", f.N, f.From, f.To, f.Via, f.Line), f == top)
	}
}

// costumeOf returns the one costume in a disk's colour, with its middle stretched to the disk's width.
func costumeOf(disk *sprite.Disk) *ebiten.Image {
	w, h := disk.Size()
	costume := assets.Costume(int(math.Round(h)), disk.Colour())
	stretched := image.NewRGBA(image.Rect(0, 0, int(w), costume.Rect.Dy()))
	for x := range stretched.Rect.Dx() {
		fromEdge := min(x, stretched.Rect.Dx()-1-x, costume.Rect.Dx()/2)
		for y := range stretched.Rect.Dy() {
			stretched.Set(x, y, costume.At(fromEdge, y))
		}
	}
	return ebiten.NewImageFromImage(stretched)
}

func newFace() (font.Face, error) {
	mono, err := opentype.Parse(gomono.TTF)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(mono, &opentype.FaceOptions{Size: 14, DPI: 72, Hinting: font.HintingFull})
}

// drawText draws one row, from its top left corner.
func (g *game) drawText(screen *ebiten.Image, text string, x, y float64, ink color.Color) {
	const letterWidth = 8
	var place ebiten.DrawImageOptions
	place.GeoM.Translate(math.Round(x), y)
	place.ColorScale.ScaleWithColor(ink)
	for _, letter := range text {
		if g.letters[letter] == nil {
			picture := image.NewRGBA(image.Rect(0, 0, 2*letterWidth, rowHeight))
			pen := font.Drawer{Dst: picture, Src: image.White, Face: g.face, Dot: fixed.P(0, 16)}
			pen.DrawString(string(letter))
			g.letters[letter] = ebiten.NewImageFromImage(picture)
		}
		screen.DrawImage(g.letters[letter], &place)
		place.GeoM.Translate(letterWidth, 0)
	}
}

func fillRect(screen *ebiten.Image, x, y, w, h float64, c color.Color) {
	vector.FillRect(screen, float32(x), float32(y), float32(w), float32(h), c, false)
}

func rgb(hex uint32) color.Color {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}
