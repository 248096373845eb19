package shape

// style is how a shape is painted. A fill closes open contours and has holes,
// so it morphs differently from a stroke.
type style int

const (
	filled style = iota
	stroked
	// tinted is a second fill, for the translucent layer of a two-tone icon.
	tinted
	styles
)

// pose is a shape's contours at one moment. They are worked out curve by curve
// as they are read, so that a frame needs no memory and shapes can be shared.
type pose struct {
	// A pose has either still contours or tracks.
	still    []contour
	tracks   []track
	progress float64
	trim     trim
	rotation rotation
}

func (s Shape) pose(how style) pose {
	if s.morph == nil {
		return pose{still: s.whole().contours[how], trim: s.trim}
	}
	return s.morph.pose(how, s.progress, s.trim)
}

func (p pose) count() int { return len(p.still) + len(p.tracks) }

func (p pose) blend(i int) blend {
	if p.still != nil {
		c := &p.still[i]
		return blend{from: c.curves, closed: c.closed, weight: c.weight}
	}
	return p.tracks[i].at(p.progress)
}

// step is one curve of a pose, with what a pen must know of its contour.
type step struct {
	curve
	// first is set where a contour, or what a trim leaves of it, begins.
	first  bool
	weight float64
}

// steps yields the curves that the trim leaves, in order.
func (p pose) steps(yield func(step)) {
	if p.rotation == (rotation{}) {
		p.uprightSteps(yield)
		return
	}
	p.uprightSteps(func(s step) {
		for i, q := range s.p {
			s.p[i] = p.rotation.apply(q)
		}
		yield(s)
	})
}

func (p pose) uprightSteps(yield func(step)) {
	if p.trim.set {
		p.trimmedSteps(yield)
		return
	}
	for i := range p.count() {
		b := p.blend(i)
		if b.weight == 0 {
			continue
		}
		for j := range b.from {
			yield(step{b.curve(j), j == 0, b.weight})
		}
	}
}

// contours returns a copy of the pose that holds still.
func (p pose) contours() []contour {
	var contours []contour
	p.steps(func(s step) {
		if s.first {
			contours = append(contours, contour{weight: s.weight})
		}
		c := &contours[len(contours)-1]
		c.curves = append(c.curves, s.curve)
	})
	for i, c := range contours {
		c.closed = c.end().Minus(c.start()).Length() < tiny
		contours[i] = c.tidied()
	}
	return contours
}
