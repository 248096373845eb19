package outline

import "math"

// MostDashes is how many dashes one stroke may have. With more, it is drawn solid.
const MostDashes = 10_000

// period returns the length after which the dashes repeat, or 0 if there are none.
func (s *Style) period() float64 {
	sum := 0.0
	for _, length := range s.Dashes {
		if !(length >= 0) || math.IsInf(length, 0) {
			return 0
		}
		sum += length
	}
	return sum * float64(1+len(s.Dashes)%2)
}

// DashCount returns about how many dashes the style cuts from a length.
func (s *Style) DashCount(length float64) float64 {
	period := s.period()
	if period == 0 {
		return 0
	}
	return length / period * float64(len(s.Dashes)*(1+len(s.Dashes)%2)/2)
}

// EachDash yields the distances between which each dash lies, on a contour of some length.
// On a closed one the last may end past the length, and so carry on through the start.
// The style must have dashes, and the caller should check their number by [Style.DashCount].
func (s *Style) EachDash(length float64, closed bool, yield func(from, to float64)) {
	period := s.period()
	start := -math.Mod(s.DashOffset, period)
	if math.IsNaN(start) {
		start = 0
	}
	if start > 0 {
		start -= period
	}
	// opening is the length of the dash at a closed contour's start. It waits, since the last may run into it.
	opening := 0.0
	for n := 0; start < length || start == 0; n++ {
		from, to := start, start+s.Dashes[n%len(s.Dashes)]
		start = to
		switch {
		case n%2 == 1 || to <= 0 && from < 0:
		case from <= 0 && to > 0 && to < length && closed:
			opening = to
		case to >= length:
			yield(max(from, 0), length+opening)
			return
		default:
			yield(max(from, 0), to)
		}
	}
	if opening > 0 {
		yield(0, opening)
	}
}

// appendDashes adds the dashes of one contour of src. A dash of no length is given
// that of a speck, so that its caps have a direction.
func (p *Path) appendDashes(src *Path, i int, style *Style, speck float64) {
	c, length := src.contours[i], src.ContourLength(i)
	start := walker{src: src, contour: c, at: c.from}
	w := start
	style.EachDash(length, c.closed, func(from, to float64) {
		if from == 0 && to == length {
			p.AppendContour(src, i)
			return
		}
		if from == 0 {
			w = start
		}
		w.copy(p, from, max(to, from+speck), false)
		if to > length {
			w = start
			w.copy(p, 0, to-length, true)
		}
	})
}
