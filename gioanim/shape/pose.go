package shape

// view is a shape's layers at one moment. They are worked out curve by curve
// as they are read, so that a frame needs no memory and shapes can be shared.
type view struct {
	// A view has either still layers or moving ones.
	still    []layer
	moving   []movingLayer
	progress float64
	trim     trim
	rotation rotation
}

func (s Shape) view(look look) view {
	if s.morph == nil {
		return view{still: s.whole().layers[look], trim: s.trim}
	}
	return s.morph.view(look, s.progress, s.trim)
}

func (v view) count() int { return len(v.still) + len(v.moving) }

// pose is one layer of a view.
type pose struct {
	coat
	// A pose has either still contours or tracks.
	still    []contour
	tracks   []track
	progress float64
	trim     trim
	rotation rotation
}

func (v view) pose(i int) pose {
	if v.still != nil {
		return pose{coat: v.still[i].coat, still: v.still[i].contours, trim: v.trim}
	}
	l := &v.moving[i]
	return pose{coat: l.coat(v.progress), tracks: l.tracks, progress: v.progress, trim: v.trim, rotation: v.rotation}
}

func (p *pose) count() int { return len(p.still) + len(p.tracks) }

func (p *pose) blend(i int) blend {
	if p.still != nil {
		c := &p.still[i]
		return blend{from: c.curves, closed: c.closed, weight: c.weight, origins: [2]*origin{&c.origin, &c.origin}}
	}
	return p.tracks[i].at(p.progress)
}

// step is one curve of a pose, with what a pen must know of its contour.
type step struct {
	curve
	// first is set where a contour, or what a trim leaves of it, begins.
	first  bool
	closed bool
	weight float64
}

// steps yields the curves that the trim leaves, in order.
func (p *pose) steps(yield func(step)) {
	for i := range p.count() {
		b := p.blend(i)
		p.contourSteps(&b, yield)
	}
}

func (p *pose) contourSteps(b *blend, yield func(step)) {
	turned := func(s step) {
		for i, q := range s.p {
			s.p[i] = p.rotation.apply(q)
		}
		yield(s)
	}
	send := yield
	if p.rotation != (rotation{}) {
		send = turned
	}
	switch {
	case b.weight == 0:
	case p.trim.set:
		b.trimmedSteps(p.trim, send)
	default:
		b.steps(send)
	}
}

// layers returns a copy of the view that holds still.
func (v view) layers() (layers []layer) {
	// Without this floor, every interruption would leave a layer or a contour behind.
	const unseen = 1e-3
	for i := range v.count() {
		p := v.pose(i)
		l := layer{coat: p.coat}
		for j := range p.count() {
			b := p.blend(j)
			if b.weight < unseen {
				continue
			}
			p.contourSteps(&b, func(s step) {
				if s.first {
					l.contours = append(l.contours, contour{closed: s.closed, weight: s.weight})
					if !v.trim.set {
						l.contours[len(l.contours)-1].origin = mixed(*b.origins[0], *b.origins[1], b.part)
					}
				}
				c := &l.contours[len(l.contours)-1]
				c.curves = append(c.curves, s.curve)
			})
		}
		for j, c := range l.contours {
			l.contours[j] = l.tidy(c)
		}
		if len(l.contours) > 0 && l.opacity > unseen && (l.style == filled || l.width > unseen*unseen) {
			layers = append(layers, l)
		}
	}
	if v.trim.set {
		return numbered(layers)
	}
	return layers
}
