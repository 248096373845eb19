package shape

// style is how a shape is painted. A fill closes open contours and has holes,
// so it morphs differently from a stroke.
type style int

const (
	filled style = iota
	stroked
)

func (f *figure) contours(s style) []contour {
	if s == filled {
		return f.fill
	}
	return f.stroke
}

// track is a contour on its way from one form to another with as many curves.
type track struct {
	from, to contour
	// begin and end are the part of the morph's progress in which it moves.
	begin, end float64
}

// pose is a shape's contours at one moment. They are worked out curve by curve
// as they are read, so that a frame needs no memory and shapes can be shared.
type pose struct {
	// A pose has either still contours or tracks.
	still    []contour
	tracks   []track
	progress float64
	trim     trim
}

func (s Shape) pose(how style) pose {
	if s.morph == nil {
		return pose{still: s.whole().contours(how), trim: s.trim}
	}
	return s.morph.pose(how, s.progress, s.trim)
}

func (p pose) count() int { return len(p.still) + len(p.tracks) }

// blend is a track at one moment.
type blend struct {
	from, to []curve
	part     float64
	closed   bool
	weight   float64
}

func (p pose) blend(i int) blend {
	if p.still != nil {
		c := &p.still[i]
		return blend{from: c.curves, closed: c.closed, weight: c.weight}
	}
	return p.tracks[i].at(p.progress)
}

func (t *track) at(progress float64) blend {
	part := min(max((progress-t.begin)/(t.end-t.begin), 0), 1)
	return blend{t.from.curves, t.to.curves, part, t.from.closed && t.to.closed, t.from.weight + (t.to.weight-t.from.weight)*part}
}

func (b *blend) curve(i int) curve {
	if b.part == 0 {
		return b.from[i]
	}
	return b.from[i].toward(&b.to[i], b.part)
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
		c.closed = c.end().minus(c.start()).length() < tiny
		contours[i] = c.tidied()
	}
	return contours
}
