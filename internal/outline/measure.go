package outline

// Length returns the distance along all the contours.
func (p *Path) Length() float64 {
	length := 0.0
	for i := range p.contours {
		length += p.ContourLength(i)
	}
	return length
}

// ContourLength returns the distance along one contour.
func (p *Path) ContourLength(i int) float64 {
	points, _ := p.Contour(i)
	length := 0.0
	for j, q := range points[1:] {
		length += q.Minus(points[j]).Length()
	}
	return length
}

// AppendPart adds what lies between two distances along src, whose contours follow each other.
func (p *Path) AppendPart(src *Path, from, to float64) {
	for i := 0; i < len(src.contours) && to > 0; i++ {
		length := src.ContourLength(i)
		p.AppendContourPart(src, i, max(from, 0), min(to, length))
		from, to = from-length, to-length
	}
}

// AppendContourPart adds what lies between two distances along one contour of src.
// On a closed contour, a part whose end is past the length carries on through the
// start, in one piece. A part that takes in all of a closed contour is closed.
func (p *Path) AppendContourPart(src *Path, i int, from, to float64) {
	length, c := src.ContourLength(i), src.contours[i]
	from = max(from, 0)
	if !c.closed {
		to = min(to, length)
	}
	switch {
	case !(from < to && from < length):
	case to-from >= length:
		p.AppendContour(src, i)
	default:
		w := walker{src: src, contour: c, at: c.from}
		w.copy(p, from, min(to, length), false)
		if to > length {
			w = walker{src: src, contour: c, at: c.from}
			w.copy(p, 0, to-length, true)
		}
	}
}

// walker goes forward along a contour of two or more points.
type walker struct {
	src     *Path
	contour contour
	// at is the index of the point last passed, and distance is how far along that lies.
	at       int
	distance float64
}

// copy adds the part between two distances, as a new contour unless joined.
func (w *walker) copy(dst *Path, from, to float64, joined bool) {
	start := w.advance(from, nil)
	if !joined {
		dst.MoveTo(start)
	}
	dst.add(w.advance(to, dst), false)
}

// advance returns the point at a distance, and adds those that it passes to dst, if there is one.
func (w *walker) advance(distance float64, dst *Path) Point {
	for {
		a, b := w.src.points[w.at], w.src.points[w.at+1]
		length := b.Minus(a).Length()
		switch {
		case distance < w.distance+length:
			return a.Toward(b, (distance-w.distance)/length)
		case w.at+2 == w.contour.to:
			return b
		}
		w.at, w.distance = w.at+1, w.distance+length
		if dst != nil {
			dst.add(b, w.src.smooth[w.at])
		}
	}
}
