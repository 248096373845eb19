package tween

import "math"

// ellipticalArc is an arc as SVG gives it.
type ellipticalArc struct {
	radii        Point
	degrees      float64
	large, sweep bool
}

// between places the arc between two points that differ. It works in a space
// where the ellipse is the unit circle, and the arc is set by its chord alone.
func (a ellipticalArc) between(from, to Point) shape {
	rx, ry := math.Abs(a.radii.X), math.Abs(a.radii.Y)
	if rx == 0 || ry == 0 {
		return LineTo(to).startingAt(from)
	}
	// Only the ratio is used at first, so that tiny radii don't overflow.
	tilt, ratio := math.Mod(a.degrees, 360)*math.Pi/180, ry/rx
	half := to.minus(from).times(0.5).turned(-tilt)
	half.Y /= ratio
	reach := math.Hypot(half.X, half.Y)
	// Radii that are too small grow until the chord is a diameter.
	rx = max(rx, reach)

	// sin and cos are those of half the angle that the arc turns through.
	sin := reach / rx
	if sin == 0 && !a.large {
		return LineTo(to).startingAt(from)
	}
	cos := math.Sqrt((1 - sin) * (1 + sin))
	if a.large {
		cos = -cos
	}
	angle := 2 * math.Atan2(sin, cos)
	along := Point{half.X / reach, half.Y / reach}
	toCenter := Point{-along.Y, along.X}.times(cos)
	if !a.sweep {
		angle, toCenter = -angle, toCenter.times(-1)
	}
	radius := along.times(-sin).minus(toCenter)
	stretch := func(p Point) Point { return Point{p.X * rx, p.Y * rx * ratio}.turned(tilt) }
	return shape{
		points: [4]Point{from, stretch(radius), stretch(Point{-radius.Y, radius.X}), to},
		angle:  angle,
		arc:    true,
		even:   ratio == 1,
	}
}
