package stage

import (
	"time"

	"hanoi/internal/game/intake"
	"hanoi/internal/gui/screens"
	"hanoi/internal/i18n"
)

// inbox reads files and texts beside the window, and hands the switcher what they hold.
type inbox struct {
	reader   intake.Reader
	worker   *worker
	switcher *switcher
	notices  screens.Notices
	language func() i18n.Language

	lastRead    int           // the number of the latest file or text that was asked for
	changedFile intake.Opener // of the procedure, until it has been read
}

func (b *inbox) readFile(open intake.Opener) {
	b.receive(func(r intake.Reader) (intake.Arrival, error) { return r.File(open) })
}

func (b *inbox) readText(text string) {
	b.receive(func(r intake.Reader) (intake.Arrival, error) { return r.Text(text) })
}

// noteChange keeps a new version of the procedure's file for reloadChangedFile.
func (b *inbox) noteChange(open intake.Opener) { b.changedFile = open }

// reloadChangedFile reads that version, once no lesson or challenge would be cut short by it.
func (b *inbox) reloadChangedFile() {
	open := b.changedFile
	if open == nil || !b.switcher.canReload() {
		return
	}
	b.changedFile = nil
	running := b.switcher.main.Now.Running
	b.receive(func(r intake.Reader) (intake.Arrival, error) {
		arrival, err := r.NewVersion(open)
		arrival.Runs = running
		return arrival, err
	})
}

// receive puts on the board what read makes of a file or a text. A slow one cannot replace a later one.
func (b *inbox) receive(read func(intake.Reader) (intake.Arrival, error)) {
	b.lastRead++
	number := b.lastRead
	reader := b.reader
	reader.Puzzle = b.switcher.player().Now.Puzzle
	reader.Language = b.language()

	finished := false
	tellIfSlow := func() {
		if !finished && number == b.lastRead {
			b.notices.Tell(b.language().Say("Reading…"))
		}
	}
	timer := time.AfterFunc(time.Second, func() { b.worker.post(tellIfSlow) })
	b.worker.run(func() func() {
		arrival, err := read(reader)
		timer.Stop()
		return func() {
			finished = true
			switch {
			case number != b.lastRead:
			case err != nil:
				b.switcher.refuse(err)
			default:
				b.switcher.arrive(arrival)
			}
		}
	})
}
