package shape

import (
	"fmt"
	"slices"

	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
	"github.com/brio-anim/brio/tween"
)

const (
	// mostContours bounds the work of finding holes and partners.
	mostContours = 10_000
	// farthest is in view boxes. A curve takes longer to draw the larger it is.
	farthest = 10_000
)

// New makes a shape of a path. It refuses one of more than 10,000 contours,
// one that lies wholly outside the box, and one that reaches 10,000 boxes away.
func New(path tween.Path, box Box) (Shape, error) {
	source := contoursOf(path)
	frame, err := newFrame(source, box)
	if err != nil {
		return Shape{}, err
	}
	contours := frame.contours(source)
	return Shape{figure: plainFigure(path, frame, contours, layer{plainFill(), contours})}, nil
}

func contoursOf(p tween.Path) []path.Contour { return path.Path(p).Contours() }

// plainFigure is a figure that has only fills, and the edges for Stroke to follow.
func plainFigure(p tween.Path, frame frame, edges []contour, fills ...layer) *figure {
	f := &figure{path: p, size: frame.size}
	for look, layers := range [looks][]layer{own: fills, penned: {{plainFill().outlined(), slices.Clone(edges)}}} {
		f.layers[look] = numbered(slices.DeleteFunc(layers, func(l layer) bool { return len(l.contours) == 0 }))
	}
	return f
}

// frame is a view box, as a figure has it.
type frame struct {
	// size has 1 for its longer side, and matrix leads from the view box's units to the figure's.
	size   point
	matrix outline.Matrix
}

// newFrame checks that a view box suits some contours.
func newFrame(source []path.Contour, box Box) (frame, error) {
	if len(source) > mostContours {
		return frame{}, fmt.Errorf("shape: the path has %d contours; the limit is %d", len(source), mostContours)
	}
	if box == (Box{}) {
		box = boxAround(source)
	}
	if err := box.check(); err != nil {
		return frame{}, err
	}
	side := max(box.Width, box.Height)
	f := frame{pt(box.Width/side, box.Height/side), outline.Translate(-box.X-box.Width/2, -box.Y-box.Height/2).Then(outline.Scale(1/side, 1/side))}
	reach := f.reach(source)
	near := max(-reach.low.X, -reach.low.Y, reach.high.X, reach.high.Y) < farthest
	if !near || !reach.touches(f.visible()) {
		return frame{}, fmt.Errorf("shape: the path covers %.4g, which is outside its view box, %v", boxAround(source), box)
	}
	return f, nil
}

func (f frame) visible() bounds { return bounds{f.size.Times(-0.5 - tiny), f.size.Times(0.5 + tiny)} }

// reach returns the bounds of the contours' control points.
func (f frame) reach(source []path.Contour) (b bounds) {
	for i, c := range source {
		if i == 0 {
			b = boundsOf([]point{f.matrix.Apply(c.Cubics[0][0])})
		}
		for j := range c.Cubics {
			for _, p := range &c.Cubics[j] {
				b = b.including(f.matrix.Apply(p))
			}
		}
	}
	return b
}

func (f frame) contours(source []path.Contour) []contour {
	contours := make([]contour, len(source))
	for i, c := range source {
		contours[i] = contourOf(c, f.matrix).tidied()
	}
	return contours
}

func contourOf(c path.Contour, m outline.Matrix) contour {
	curves := make([]curve, len(c.Cubics))
	for i := range curves {
		curves[i] = curveOf(&c.Cubics[i], m)
	}
	return contour{curves: curves, closed: c.Closed, weight: 1}
}

func curveOf(cubic *path.Cubic, m outline.Matrix) curve {
	var p path.Cubic
	for i, q := range cubic {
		p[i] = m.Apply(q)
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
