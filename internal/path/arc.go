package path

import "math"

// Arc is an arc of an ellipse as SVG gives it, without its two ends.
type Arc struct {
	Radii Point
	// Degrees is the rotation of the ellipse's axes.
	Degrees float64
	// Of the four arcs between two points, Large chooses one of over half a turn,
	// and Sweep one that is clockwise on screen.
	Large, Sweep bool
}

// between places the arc between two points that differ. It works in a space
// where the ellipse is the unit circle, and the arc is set by its chord alone.
func (a Arc) between(from, to Point) curve {
	rx, ry := math.Abs(a.Radii.X), math.Abs(a.Radii.Y)
	if rx == 0 || ry == 0 {
		return LineTo(to).startingAt(from)
	}
	// Only the ratio is used at first, so that tiny radii don't overflow.
	tilt, ratio := math.Mod(a.Degrees, 360)*math.Pi/180, ry/rx
	half := to.Minus(from).Times(0.5).Turned(-tilt)
	half.Y /= ratio
	halfChord := math.Hypot(half.X, half.Y)
	// Radii that are too small grow until the chord is a diameter.
	rx = max(rx, halfChord)

	// sin and cos are those of half the angle that the arc turns through.
	sin := halfChord / rx
	if sin == 0 && !a.Large {
		return LineTo(to).startingAt(from)
	}
	cos := math.Sqrt((1 - sin) * (1 + sin))
	if a.Large {
		cos = -cos
	}
	angle := 2 * math.Atan2(sin, cos)
	along := Point{half.X / halfChord, half.Y / halfChord}
	toCenter := Point{-along.Y, along.X}.Times(cos)
	if !a.Sweep {
		angle, toCenter = -angle, toCenter.Times(-1)
	}
	radius := along.Times(-sin).Minus(toCenter)
	stretch := func(p Point) Point { return Point{p.X * rx, p.Y * rx * ratio}.Turned(tilt) }
	return curve{
		points:  Cubic{from, stretch(radius), stretch(Point{-radius.Y, radius.X}), to},
		angle:   angle,
		arc:     true,
		uniform: ratio == 1,
	}
}
