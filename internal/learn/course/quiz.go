package course

import (
	"slices"
	"time"

	"hanoi/internal/learn/plan"
	"hanoi/internal/puzzle"
)

// quiz is a step of a few questions. A wrong answer is played out on the board, and the pupil chooses
// again. Then the same question comes back with other pegs, until it is answered at the first try.
type quiz []round

// round is one idea, which can be asked about any tower.
type round struct {
	job   plan.Job // the first tower; if it has no disks, the last round's
	grows bool     // after a miss the tower has another size too
	ask   func(*Course, plan.Job) question
}

// question is a round for one tower. Without answers it only tells something.
type question struct {
	ask, detail, hint Text
	answers           []answer
	aboutPegs         bool // there is an answer for each peg, in their order
	movable           int  // a disk that the pupil may take to that peg, with those above it, or 0
	guess             bool // nobody could know, so no answer is a miss

	setUp func()                       // puts it on the board, if that shows more than the job's tower
	show  func(p *Page, given *answer) // adds the cards and the board's marks; given may be nil
}

type answer struct {
	Choice
	right      bool
	told, more Text // a right answer that is told nothing leads straight to the next question
	play       func()
}

type quizzing struct {
	*Course
	rounds   []round // from the present one
	total    int     // how many there were
	job      plan.Job
	question question
	given    *answer
	missedAt int // the place of the first wrong answer, or −1
	hinted   bool
	touched  bool // the pupil has tried the board, where the answer is not
	praised  bool // the last question's right answer led straight to this one
	first    int  // the disks of the tower that was first asked about
}

// glance is how long an answer stays before the next question comes by itself.
const glance = 700 * time.Millisecond

func (q quiz) begin(c *Course) activity {
	t := &quizzing{Course: c, rounds: q, total: len(q)}
	t.beginRound()
	return t
}

func (q *quizzing) shareDone() float64 { return 1 - float64(len(q.rounds))/float64(q.total) }

func (q *quizzing) beginRound() {
	if first := q.rounds[0].job; first.Disks > 0 {
		q.job = first
		q.first = first.Disks
	}
	q.put(q.rounds[0].ask(q.Course, q.job))
}

func (q *quizzing) nextRound() {
	q.rounds = q.rounds[1:]
	q.beginRound()
}

func (q *quizzing) praiseAndGoOn() {
	q.nextRound()
	q.praised = true
}

func (q *quizzing) put(next question) {
	q.question = next
	q.given = nil
	q.missedAt = -1
	q.hinted = false
	q.touched = false
	q.praised = false
	q.setUpBoard()
}

func (q *quizzing) setUpBoard() {
	if q.question.setUp == nil {
		q.setUp(tower(q.job))
	} else {
		q.question.setUp()
	}
}

// askAgain deals other pegs. The right answer is neither where the pupil pressed first nor where
// they found it, so no habit of pressing gets through.
func (q *quizzing) askAgain() {
	round := q.rounds[0]
	last := q.job
	found := q.question.rightPlace()
	if round.grows {
		q.job.Disks = q.first + 1
		if q.job.Disks == last.Disks {
			q.job.Disks++
		}
	}
	for {
		pegs := q.random.Perm(3)
		q.job.From = puzzle.Peg(pegs[0])
		q.job.To = puzzle.Peg(pegs[1])
		next := round.ask(q.Course, q.job)
		if !next.aboutPegs {
			q.random.Shuffle(len(next.answers), func(i, j int) { next.answers[i], next.answers[j] = next.answers[j], next.answers[i] })
		}
		otherPegs := q.job.From != last.From || q.job.To != last.To
		if place := next.rightPlace(); otherPegs && place != q.missedAt && place != found {
			q.put(next)
			return
		}
	}
}

func (q question) rightPlace() int {
	return slices.IndexFunc(q.answers, func(a answer) bool { return a.right })
}

func (q *quizzing) choose(place int) {
	a := &q.question.answers[place]
	if a.Tried {
		return
	}
	if q.given != nil {
		q.setUpBoard()
	}
	q.given = a
	q.hinted = false
	q.touched = false
	if a.play != nil {
		a.play()
	}
	switch {
	case !q.answered():
		a.Tried = true
		if q.missedAt < 0 {
			q.missedAt = place
		}
	case q.missedAt >= 0:
	case len(q.rounds) == 1:
		q.pass()
	case a.told == nil:
		q.after(glance, q.praiseAndGoOn)
	}
}

func (q *quizzing) answered() bool { return q.given != nil && (q.given.right || q.question.guess) }

func (q *quizzing) page() Page {
	p := Page{Headline: q.question.ask, Detail: q.question.detail}
	switch {
	case q.answered():
		q.tellAnswer(&p)
	case q.question.answers == nil:
		p.Choices = []Choice{wayOn(say("Next"), q.nextRound)}
	case q.given == nil && q.Busy() && q.praised:
		p = Page{Headline: say("Yes!"), Mood: Right, Detail: say("The machine runs on.")}
	case q.given == nil && q.Busy():
		p = Page{Headline: say("The machine runs on.")}
	default:
		q.offerAnswers(&p)
	}
	if q.question.show != nil {
		q.question.show(&p, q.given)
	}
	if q.question.answers != nil && !q.answered() {
		q.offerBoard(&p.Board)
	}
	return p
}

// offerBoard lets the pupil answer on the board, or else tells them that the answer is not there.
func (q *quizzing) offerBoard(b *Board) {
	b.Touched = func() { q.touched = true }
	if q.question.aboutPegs {
		b.ChoosePeg = func(peg puzzle.Peg) { q.choose(int(peg)) }
		b.Movable = q.question.movable
	}
}

func (q *quizzing) offerAnswers(p *Page) {
	for place, a := range q.question.answers {
		a.Answer = true
		a.Do = func() { q.choose(place) }
		p.Choices = append(p.Choices, a.Choice)
	}
	p.Hint = func() {
		q.hinted = true
		q.touched = false
	}
	switch {
	case q.touched:
		p.Detail = say("The disks wait for your answer. Press one of the buttons.")
	case q.hinted:
		p.Detail = q.question.hint
	case q.given != nil:
		p.Detail = q.given.told
		p.DetailMood = Wrong
	}
}

func (q *quizzing) tellAnswer(p *Page) {
	a := q.given
	if a.right {
		p.Mood = Right
	}
	p.Headline, p.Detail = a.told, a.more
	if a.told == nil {
		p.Headline = say("Yes!")
	}
	switch {
	case q.missedAt >= 0:
		if p.Detail == nil {
			p.Detail = say("Now try the same with another tower.")
		}
		p.Choices = []Choice{wayOn(say("Try another"), q.askAgain)}
	case len(q.rounds) == 1:
		p.Choices = []Choice{q.next()}
	default:
		p.Choices = []Choice{wayOn(say("Next"), q.nextRound)}
	}
}

func labelled(label Text) Choice { return Choice{Label: label} }

func wordChoice(word plan.Word) Choice { return Choice{Label: word.In, Word: word} }

func blockChoice(b plan.Block) Choice { return Choice{Label: b.In, Block: b} }
