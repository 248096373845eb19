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

// appendDashes adds the dashes of one contour of src. A dash of no length is given
// that of a speck, so that its caps have a direction.
func (p *Path) appendDashes(src *Path, i int, style *Style, speck float64) {
	c, length, period := src.contours[i], src.ContourLength(i), style.period()
	start := -math.Mod(style.DashOffset, period)
	if math.IsNaN(start) {
		start = 0
	}
	if start > 0 {
		start -= period
	}
	w := walker{src: src, contour: c, at: c.from}
	// opening is the length of the dash at a closed contour's start. It waits, since the last may run into it.
	opening, joined := 0.0, false
	for n := 0; start < length || start == 0; n++ {
		from, to := start, start+style.Dashes[n%len(style.Dashes)]
		start = to
		switch {
		case n%2 == 1 || to <= 0 && from < 0:
		case from <= 0 && to >= length:
			p.AppendContour(src, i)
			return
		case from <= 0 && to > 0 && c.closed:
			opening = to
		default:
			w.copy(p, max(from, 0), max(to, from+speck), false)
			joined = to >= length
		}
	}
	if opening > 0 {
		w = walker{src: src, contour: c, at: c.from}
		w.copy(p, 0, opening, joined)
	}
}
