package svg

import (
	"cmp"

	"github.com/brio-anim/brio/internal/path"
)

// geometry returns an element's path, with the start and direction that SVG gives it.
func (r *reader) geometry(e *element, s *state) *path.Path {
	var b path.Builder
	point := func(x, y string) path.Point { return path.Pt(r.x(e, x, s), r.y(e, y, s)) }
	switch e.name {
	case "path":
		return r.path(e.attributes["d"])
	case "line":
		b.MoveTo(point("x1", "y1"))
		b.LineTo(point("x2", "y2"))
	case "polyline", "polygon":
		n := r.numbers(e.attributes["points"])
		for i := 1; i < len(n); i += 2 {
			if i == 1 {
				b.MoveTo(path.Pt(n[0], n[1]))
			} else {
				b.LineTo(path.Pt(n[i-1], n[i]))
			}
		}
		if e.name == "polygon" && len(n) > 1 {
			b.Close()
		}
	case "circle":
		radius := r.size(cmp.Or(e.attributes["r"], "0"), s.diagonal())
		ellipse(&b, point("cx", "cy"), path.Pt(radius, radius))
	case "ellipse":
		ellipse(&b, point("cx", "cy"), r.radii(e, s))
	case "rect":
		rectangle(&b, point("x", "y"), point("width", "height"), r.radii(e, s))
	default:
		r.fail("the element is not supported")
	}
	p, err := b.Path()
	if err != nil {
		r.fail("%w", err)
	}
	return r.counted(p)
}

// radii reads rx and ry, of which either stands in for the other.
func (r *reader) radii(e *element, s *state) path.Point {
	radius := func(name string, whole float64) (float64, bool) {
		text := cmp.Or(e.attributes[name], "auto")
		if text == "auto" {
			return 0, false
		}
		return r.size(text, whole), true
	}
	x, hasX := radius("rx", s.viewport.Width)
	y, hasY := radius("ry", s.viewport.Height)
	if !hasX || !hasY {
		return path.Pt(x+y, x+y)
	}
	return path.Pt(x, y)
}

func ellipse(b *path.Builder, center, radii path.Point) {
	if radii.X <= 0 || radii.Y <= 0 {
		return
	}
	b.MoveTo(center.Plus(path.Pt(radii.X, 0)))
	for _, to := range []path.Point{{Y: radii.Y}, {X: -radii.X}, {Y: -radii.Y}, {X: radii.X}} {
		b.ArcTo(path.Arc{Radii: radii, Sweep: true}, center.Plus(to))
	}
	b.Close()
}

func rectangle(b *path.Builder, low, size, radii path.Point) {
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	rx, ry, high := min(radii.X, size.X/2), min(radii.Y, size.Y/2), low.Plus(size)
	if rx == 0 || ry == 0 {
		rx, ry = 0, 0
	}
	b.MoveTo(path.Pt(low.X+rx, low.Y))
	for _, corner := range [][4]float64{
		{high.X - rx, low.Y, high.X, low.Y + ry}, {high.X, high.Y - ry, high.X - rx, high.Y},
		{low.X + rx, high.Y, low.X, high.Y - ry}, {low.X, low.Y + ry, low.X + rx, low.Y},
	} {
		b.LineTo(path.Pt(corner[0], corner[1]))
		b.ArcTo(path.Arc{Radii: path.Pt(rx, ry), Sweep: true}, path.Pt(corner[2], corner[3]))
	}
	b.Close()
}
