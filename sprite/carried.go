package sprite

// ride is a disk's part in a tower that is carried as one.
type ride struct {
	base    *Disk // nil if it is not in one
	ceiling float64
}

// RideOn makes the disk part of a tower that is carried by its largest disk, base,
// which rides on itself. The tower is pressed flat where it would rise above a
// ceiling. A nil base ends the ride.
func (d *Disk) RideOn(base *Disk, ceiling float64) { d.ride = ride{base, ceiling} }

func (r ride) bottom() float64 { return r.base.ownCentre().Y + r.base.thickness/2 }

// thickness returns that of each disk of the tower.
func (r ride) thickness() float64 {
	disks := float64(r.base.index)
	full := r.base.thickness
	return max(full/disks, min((r.bottom()-r.ceiling)/disks, full))
}

// centreOf returns that of one disk of the tower.
func (r ride) centreOf(index int) Point {
	level := float64(r.base.index - index)
	return Point{r.base.ownCentre().X, r.bottom() - (level+0.5)*r.thickness()}
}

// fence is a rectangle that a disk does not leave. The zero fence is none.
type fence struct{ topLeft, bottomRight Point }

// StayInside keeps the disk within a rectangle, such as the window, however far it is
// dragged. Two zero points set it free.
func (d *Disk) StayInside(topLeft, bottomRight Point) { d.fence = fence{topLeft, bottomRight} }

// hold returns the nearest centre at which a size is inside the fence.
func (f fence) hold(centre Point, width, height float64) Point {
	if f == (fence{}) {
		return centre
	}
	return Point{
		X: max(f.topLeft.X+width/2, min(centre.X, f.bottomRight.X-width/2)),
		Y: max(f.topLeft.Y+height/2, min(centre.Y, f.bottomRight.Y-height/2)),
	}
}
