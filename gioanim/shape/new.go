package shape

import (
	"fmt"

	"github.com/brio-anim/brio/internal/path"
	"github.com/brio-anim/brio/tween"
)

const (
	// mostContours bounds the work of finding holes and partners.
	mostContours = 10_000
	// farthest is in view boxes. Gio's stroker takes longer the larger a curve is.
	farthest = 10_000
)

// New makes a shape of a path. It refuses one of more than 10,000 contours,
// one that lies wholly outside the box, and one that reaches 10,000 boxes away.
func New(path tween.Path, box Box) (Shape, error) {
	f, err := newFigure(contoursOf(path), box)
	if err != nil {
		return Shape{}, err
	}
	f.path = path
	return Shape{figure: f}, nil
}

func contoursOf(p tween.Path) []path.Contour { return path.Path(p).Contours() }

// newFigure scales contours from a view box's units to a figure's.
func newFigure(source []path.Contour, box Box) (*figure, error) {
	if len(source) > mostContours {
		return nil, fmt.Errorf("shape: the path has %d contours; the limit is %d", len(source), mostContours)
	}
	if box == (Box{}) {
		box = boxAround(source)
	}
	err := box.check()
	if err != nil {
		return nil, err
	}
	side := max(box.Width, box.Height)
	f := &figure{size: pt(box.Width/side, box.Height/side)}
	center := pt(box.X+box.Width/2, box.Y+box.Height/2)
	visible := bounds{f.size.Times(-0.5 - tiny), f.size.Times(0.5 + tiny)}
	var reach bounds
	for i, c := range source {
		curves := make([]curve, len(c.Cubics))
		for j := range curves {
			curves[j] = curveOf(&c.Cubics[j], center, 1/side)
		}
		if i == 0 {
			reach = bounds{curves[0].p[0], curves[0].p[0]}
		}
		for j := range curves {
			for _, p := range &curves[j].p {
				reach = reach.including(p)
			}
		}
		f.contours[filled] = append(f.contours[filled], contour{curves, c.Closed, 1}.tidied())
	}
	f.contours[stroked] = f.contours[filled]
	near := max(-reach.low.X, -reach.low.Y, reach.high.X, reach.high.Y) < farthest
	if !near || !reach.touches(visible) {
		return nil, fmt.Errorf("shape: the path covers %.4g, which is outside its view box, %v", boxAround(source), box)
	}
	return f, nil
}

func curveOf(cubic *path.Cubic, origin point, scale float64) curve {
	var p path.Cubic
	for i, q := range cubic {
		p[i] = q.Minus(origin).Times(scale)
	}
	const rounding = 1e-18
	off := p[0].Toward(p[3], 1.0/3).Minus(p[1]).Squared() + p[0].Toward(p[3], 2.0/3).Minus(p[2]).Squared()
	return curve{p, off < rounding}
}

// boxAround returns the bounds of some contours, with some width and height even for a line or a dot.
func boxAround(contours []path.Contour) Box {
	if len(contours) == 0 {
		return Box{Width: 1, Height: 1}
	}
	b := boundsOf(contours[0].Cubics[0][:1])
	for _, c := range contours {
		for _, cubic := range c.Cubics {
			const steps = 32
			for step := range steps + 1 {
				b = b.including(cubic.At(float64(step) / steps))
			}
		}
	}
	size := b.size()
	if size == (point{}) {
		size = pt(1, 1)
	}
	size = pt(max(size.X, size.Y*tiny), max(size.Y, size.X*tiny))
	corner := b.center().Minus(size.Times(0.5))
	return Box{corner.X, corner.Y, size.X, size.Y}
}
