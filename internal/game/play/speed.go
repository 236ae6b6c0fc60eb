package play

// The range of speeds, in moves a second. At the top, 64 disks take 19 seconds.
const (
	MinSpeed = 0.25
	MaxSpeed = 1e18
)

// The speeds above which less is shown.
const (
	fastestNarrated = 0.5 // above this, only moves get a sentence
	fastestTraced   = 2   // above this, calls and returns would flicker
	fastestGliding  = 16  // above this, a flight would last under four frames
)

// Speeds returns those that are offered, from the slowest.
func Speeds() []float64 {
	return []float64{MinSpeed, 0.5, 1, 2, 4, 8, 16, 32, 100, 1e3, 1e4, 1e5, 1e6, 1e8, 1e10, 1e12, 1e14, 1e16, MaxSpeed}
}

// above reports whether the machine is under way, faster than a speed.
func (p *pace) above(speed float64) bool { return p.running && p.startDelay == 0 && p.speed > speed }

// nudge goes to the next speed up or down.
func (p *pace) nudge(faster bool) {
	below := MinSpeed
	for _, stop := range Speeds() {
		if faster && stop > p.speed {
			p.speed = stop
			return
		}
		if stop < p.speed {
			below = stop
		}
	}
	p.speed = below
}
