package shape

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
	"github.com/brio-anim/brio/internal/svg"
	"github.com/brio-anim/brio/tween"
)

// speck is a length that doesn't show, but has a direction.
const speck = 10 * tiny

// iconReader turns a document's layers into a figure's.
type iconReader struct {
	frame frame
	// contours counts those so far, dashes included. budget is what is left for even-odd fills.
	contours, budget int
}

func newIcon(doc svg.Document) (*figure, error) {
	whole, err := wholePath(doc.Layers)
	if err != nil {
		return nil, fmt.Errorf("shape: %w", err)
	}
	frame, err := newFrame(whole.Contours(), Box(doc.Box))
	if err != nil {
		return nil, err
	}
	r := iconReader{frame: frame, budget: sweepBudget}
	f := &figure{path: tween.Path(whole), size: frame.size}
	hasStrokes := slices.ContainsFunc(doc.Layers, func(l svg.Layer) bool { return l.Stroke.Width > 0 })
	for _, source := range doc.Layers {
		l, err := r.layer(source)
		if err != nil {
			return nil, err
		}
		if len(l.contours) == 0 {
			continue
		}
		if err := r.checkClip(&l, source.Clip); err != nil {
			return nil, err
		}
		f.cropped = f.cropped || doc.Whole && doc.Box != svg.Box{} && !frame.visible().holds(l.bounds().grown(l.reach()))
		pen := l
		if source.EvenOdd {
			if l.fillEvenOdd(&r.budget); r.budget < 0 {
				return nil, errors.New("shape: the even-odd fills have too many edges that cross or overlap")
			}
		}
		switch {
		case !hasStrokes:
			pen.coat = pen.outlined()
		case l.style == stroked:
			pen.width = 1
		default:
			pen = l
		}
		pen.color, pen.current = color.NRGBA{}, 1
		f.layers[own], f.layers[penned] = append(f.layers[own], l), append(f.layers[penned], pen)
	}
	f.layers[own], f.layers[penned] = merged(f.layers[own]), merged(f.layers[penned])
	return f, nil
}

// wholePath joins the elements' paths, in the view box's units.
func wholePath(layers []svg.Layer) (path.Path, error) {
	layers = slices.CompactFunc(slices.Clone(layers), func(a, b svg.Layer) bool { return a.Path == b.Path })
	if len(layers) == 1 && layers[0].Matrix == outline.Identity() {
		return *layers[0].Path, nil
	}
	var b path.Builder
	for _, l := range layers {
		for _, c := range l.Path.Contours() {
			b.MoveTo(l.Matrix.Apply(c.Cubics[0][0]))
			for _, k := range c.Cubics {
				b.CubeTo(l.Matrix.Apply(k[1]), l.Matrix.Apply(k[2]), l.Matrix.Apply(k[3]))
			}
			if c.Closed {
				b.Close()
			}
		}
	}
	return b.Path()
}

func (r *iconReader) layer(source svg.Layer) (layer, error) {
	l := layer{coat: coat{color: source.Color, opacity: source.Opacity, group: source.Group}}
	if source.Current {
		l.color, l.current = color.NRGBA{}, 1
	}
	m, stroke := source.Matrix.Then(r.frame.matrix), source.Stroke
	// An element's units are first scaled to the figure's, and then skewed, turned and moved.
	scale := math.Sqrt(math.Abs(m.Determinant()))
	m = outline.Scale(1/scale, 1/scale).Then(m)
	if !(m.Stretch() < farthest && stroke.Width*scale < farthest) {
		return l, errors.New("shape: a transform or a stroke's width is too extreme to draw")
	}
	if stroke.Width > 0 {
		l.style, l.width, l.squash, l.tip = stroked, stroke.Width*scale, squashOf(m), tip{cap: stroke.Cap, join: stroke.Join}
		if stroke.Join == outline.MiterJoin {
			l.tip.miterLimit = stroke.MiterLimit
		}
	}
	for _, c := range source.Path.Contours() {
		pieces := []contour{l.tidy(contourOf(c, outline.Scale(scale, scale)))}
		if dot := &pieces[0]; l.tip.cap == outline.SquareCap && dot.length() <= dotLength {
			// A speck along the element's X axis turns the square as the element is turned.
			dot.curves[0] = line(dot.start(), dot.start().Plus(pt(speck, 0)))
		}
		if len(stroke.Dashes) > 0 {
			pieces[0].closed = pieces[0].closed && c.Closed
			if stroke.DashCount(pieces[0].length()/scale) > mostContours {
				return l, tooManyContours()
			}
			pieces = pieces[0].dashed(&stroke, scale)
		}
		for _, piece := range pieces {
			l.contours = append(l.contours, piece.moved(m.Apply))
		}
		// A fill and a stroke of one contour count twice, as they cost twice.
		if r.contours += len(pieces); r.contours > mostContours {
			return l, tooManyContours()
		}
	}
	return l, nil
}

func tooManyContours() error {
	return fmt.Errorf("shape: the icon is over the limit of %d contours and dashes", mostContours)
}

// squashOf returns the transform without rotation that does to a circle what m does. m keeps areas.
func squashOf(m outline.Matrix) outline.Matrix {
	if m.Stretch() < 1+1e-4 {
		return outline.Identity()
	}
	// It is the square root of m times its transpose.
	xx, xy, yy := m.A*m.A+m.C*m.C, m.A*m.B+m.C*m.D, m.B*m.B+m.D*m.D
	k := 1 / math.Sqrt(xx+yy+2)
	return outline.Matrix{A: (xx + 1) * k, B: xy * k, C: xy * k, D: (yy + 1) * k}
}

// dashed cuts a contour into a stroke's dashes, whose lengths are in units of a scale.
func (c contour) dashed(stroke *outline.Style, scale float64) (dashes []contour) {
	r := newRoute(c)
	length := r.length / scale
	if stroke.DashCount(length) == 0 {
		return []contour{c}
	}
	stroke.EachDash(length, c.closed, func(from, to float64) {
		if from == 0 && to == length {
			dashes = append(dashes, c)
			return
		}
		// A dash of no length still needs a direction for its caps.
		end := max(to/length, min(from/length+speck/r.length, 1))
		if curves := r.between(from/length, end); len(curves) > 0 {
			at := len(dashes)
			if from == 0 { // On a closed contour the first dash comes last.
				at = 0
			}
			dashes = slices.Insert(dashes, at, contour{curves: curves, weight: 1, origin: origin{wraps: c.closed}})
		}
	})
	return dashes
}

// reach is the furthest that a layer's paint can be from its contours.
func (c *coat) reach() float64 {
	radii := max(c.tip.miterLimit, 1)
	if c.tip.cap == outline.SquareCap {
		radii = max(radii, math.Sqrt2)
	}
	return c.width / 2 * radii * c.squash.Stretch()
}

// checkClip refuses a clip that would take something from what shows of a layer.
func (r *iconReader) checkClip(l *layer, clip *svg.Box) error {
	if clip == nil {
		return nil
	}
	const slack = 2e-3
	m, visible := r.frame.matrix, r.frame.visible()
	kept := bounds{m.Apply(pt(clip.X, clip.Y)), m.Apply(pt(clip.X+clip.Width, clip.Y+clip.Height))}.grown(slack)
	painted := l.bounds().grown(l.width / 2 * l.squash.Stretch())
	within := func(p point) point {
		return pt(num.Clamp(p.X, visible.low.X, visible.high.X), num.Clamp(p.Y, visible.low.Y, visible.high.Y))
	}
	if kept.holds(bounds{within(painted.low), within(painted.high)}) {
		return nil
	}
	return fmt.Errorf("shape: clips that cut the drawing are not supported; there is one of %.4g", *clip)
}
