package shape

import (
	"math"
	"slices"
)

// contour is an unbroken run of curves. It has at least one, and is shared once it is made.
type contour struct {
	curves []curve
	// closed means that it ends where it starts.
	closed bool
	// weight scales its stroke: 1, unless it is growing from a point or shrinking to one.
	weight float64
	origin origin
}

func (c contour) start() point { return c.curves[0].p[0] }
func (c contour) end() point   { return c.curves[len(c.curves)-1].p[3] }

// length counts a dot as a little, so that a trim reaches it in its turn.
func (c contour) length() (length float64) {
	for i := range c.curves {
		length += max(c.curves[i].lengthTo(1), dotLength)
	}
	return length
}

func (c contour) equal(d contour) bool {
	return c.closed == d.closed && c.weight == d.weight && slices.Equal(c.curves, d.curves)
}

// tidied drops curves too small to see, but leaves a dot if there is nothing
// else. It closes a contour whose ends meet. It overwrites the curves, so it is for new contours.
func (c contour) tidied() contour {
	pen := c.start()
	curves := c.curves[:0]
	for _, k := range c.curves {
		if k.p[3].Minus(pen).Squared() > tiny*tiny || k.lengthTo(1) > tiny {
			k.p[0] = pen
			pen = k.p[3]
			curves = append(curves, k)
		}
	}
	if len(curves) == 0 {
		return contour{curves: []curve{line(pen, pen)}, weight: c.weight, origin: c.origin}
	}
	// Relative commands with rounded numbers seldom come back exactly.
	const slack = 2e-4
	last := &curves[len(curves)-1]
	gap := pen.Minus(c.start()).Length()
	closed := c.closed || gap < slack && gap < last.lengthTo(1)/100
	if closed {
		last.p[3] = c.start()
	}
	return contour{curves, closed, c.weight, c.origin}
}

// sealed returns the contour that a fill sees, which is always closed.
func (c contour) sealed() contour {
	if !c.closed {
		length := c.length()
		c.curves = append(slices.Clip(c.curves), line(c.end(), c.start()))
		c.closed, c.origin = true, c.origin.placed(0, length/c.length())
	}
	return c
}

func (c contour) reversed() contour {
	c.curves, c.origin = slices.Clone(c.curves), c.origin.placed(1, -1)
	slices.Reverse(c.curves)
	for i := range c.curves {
		slices.Reverse(c.curves[i].p[:])
	}
	return c
}

// moved passes the contour's points through a function. Lines stay straight.
func (c contour) moved(move func(point) point) contour {
	curves := make([]curve, len(c.curves))
	pen := move(c.start())
	for i, k := range c.curves {
		curves[i] = line(pen, move(k.p[3]))
		if !k.straight {
			curves[i].p[1], curves[i].p[2], curves[i].straight = move(k.p[1]), move(k.p[2]), false
		}
		pen = curves[i].p[3]
	}
	c.curves = curves
	return c
}

// polygon follows the contour to within about 1 % of each curve's size.
func (c contour) polygon() []point {
	points := append(make([]point, 0, 4*len(c.curves)+1), c.start())
	for i := range c.curves {
		k := &c.curves[i]
		if !k.straight {
			bend := k.p[0].Toward(k.p[2], 0.5).Minus(k.p[1]).Length() + k.p[1].Toward(k.p[3], 0.5).Minus(k.p[2]).Length()
			const tolerance = 1e-3
			steps := min(16, math.Ceil(math.Sqrt(bend/tolerance)))
			for step := 1.0; step < steps; step++ {
				points = append(points, k.at(step/steps))
			}
		}
		points = append(points, k.p[3])
	}
	return points
}

func boundsOf(points []point) bounds {
	b := bounds{points[0], points[0]}
	for _, p := range points {
		b = b.including(p)
	}
	return b
}
