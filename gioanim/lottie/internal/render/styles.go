package render

import (
	"math"

	"github.com/brio-anim/brio/gioanim/lottie/internal/model"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/outline"
)

// mark is a style, or an end of a translucent group, in the order of the file.
// Drawing has to wait for all of them, since a later modifier changes an earlier style's shapes.
type mark struct {
	// style paints the shapes from one index to another.
	style    *model.Style
	from, to int
	toPixels outline.Matrix
	// A mark with no style ends a group of this opacity, whose first mark is at from.
	opacity float64
}

func (r *Renderer) shapeLayer(items []model.Item, t float64, toPixels outline.Matrix) {
	r.shapes.reset()
	r.marks = r.marks[:0]
	r.gather(items, t, toPixels, 1)
	r.paintMarks(0, len(r.marks), t)
}

// gather makes and modifies the shapes of a group, and marks its styles.
func (r *Renderer) gather(items []model.Item, t float64, toPixels outline.Matrix, opacity float64) {
	s := &r.shapes
	firstShape, firstMark := len(s.all), len(r.marks)
	for _, item := range items {
		switch item := item.(type) {
		case *model.Group:
			r.gather(item.Items, t, item.Transform.At(t).Then(toPixels), item.Opacity.Fraction(t))
		case *model.Repeater:
			r.repeat(item, t, toPixels)
		case *model.Path:
			s.path(item.Vertices, t, toPixels)
		case *model.Rectangle:
			s.rectangle(item, t, toPixels)
		case *model.Ellipse:
			s.ellipse(item, t, toPixels)
		case *model.Star:
			s.star(item, t, toPixels)
		case *model.Trim:
			s.trim(s.all[firstShape:], item, t)
		case *model.Round:
			s.round(s.all[firstShape:], item.Radius.Scalar(t))
		case *model.Pucker:
			s.pucker(s.all[firstShape:], item.Amount.Scalar(t)/100)
		case *model.Style:
			r.marks = append(r.marks, mark{style: item, from: firstShape, to: len(s.all), toPixels: toPixels})
		}
	}
	if opacity == 0 {
		r.marks = r.marks[:firstMark]
	} else if opacity < 1 {
		r.marks = append(r.marks, mark{from: firstMark, opacity: opacity})
	}
}

func (r *Renderer) repeat(repeater *model.Repeater, t float64, toPixels outline.Matrix) {
	copies := math.Ceil(num.Clamp(repeater.Copies.Scalar(t), 0, repeater.Most))
	offset, start, end := repeater.Offset.Scalar(t), repeater.StartOpacity.Fraction(t), repeater.EndOpacity.Fraction(t)
	for i := 0.0; i < copies; i++ {
		n := i
		if repeater.Above {
			n = copies - 1 - i
		}
		r.gather(repeater.Items, t, repeater.Transform.Repeated(t, n+offset).Then(toPixels), start+(end-start)*n/max(1, copies-1))
	}
}

// paintMarks adds a range of marks to the picture. The last is at the bottom.
func (r *Renderer) paintMarks(from, to int, t float64) {
	for i := to - 1; i >= from; i-- {
		m := &r.marks[i]
		if m.style != nil {
			r.paintStyle(m, t)
			continue
		}
		first := len(r.pending)
		r.paintMarks(m.from, i, t)
		r.fade(first, m.opacity)
		i = m.from
	}
}

func (r *Renderer) paintStyle(m *mark, t float64) {
	style, all := m.style, r.shapes.all[m.from:m.to]
	opacity := style.Opacity.Fraction(t)
	if opacity == 0 || !drawable(m.toPixels) || r.points < 0 {
		return
	}
	var f figure
	switch {
	case style.Stroke != nil:
		pen := r.pen(style.Stroke, t)
		// As in a browser, a line thinner than a pixel is a fainter one of a pixel, which doesn't flicker
		// as it moves. In a matte each faintness would be one more level.
		if pixels := pen.Width * m.toPixels.Stretch(); pixels > 0 && pixels < 1 && r.mattes == 0 {
			pen.Width, opacity = pen.Width/pixels, opacity*pixels
		}
		r.stroke(all, pen, m.toPixels)
		f = r.polygons(&r.ink, m.toPixels)
	case style.EvenOdd:
		r.lines(all, outline.Identity())
		r.ink.Reset()
		f = r.polygons(r.combine(outline.Union, &r.line, outline.EvenOdd, &r.ink), outline.Identity())
	default:
		f = r.curves(all)
	}
	visible := f.bounds.intersect(r.view)
	switch {
	case visible.empty():
	case style.Gradient != nil:
		r.addFill(f, r.gradient(style.Gradient, t, m.toPixels, visible), opacity)
	default:
		c := r.mix(style.Color.Between(t))
		r.addFill(f, brush{color: model.Color(c[:])}, opacity*num.Clamp(c[3], 0, 1))
	}
}

// mix blends two colours, each after its replacement. The result has red, green, blue and alpha.
func (r *Renderer) mix(from, to []float64, progress float64) [4]float64 {
	a, b := r.replaced(from), r.replaced(to)
	for i := range a {
		a[i] += (b[i] - a[i]) * progress
	}
	return a
}

func (r *Renderer) replaced(rgb []float64) [4]float64 {
	if len(r.colors) > 0 {
		if c, ok := r.colors[model.Color(rgb)]; ok {
			return [...]float64{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, float64(c.A) / 255}
		}
	}
	return [...]float64{rgb[0], rgb[1], rgb[2], 1}
}

func (r *Renderer) pen(stroke *model.Stroke, t float64) outline.Style {
	r.dashes = r.dashes[:0]
	for _, dash := range stroke.Dashes {
		r.dashes = append(r.dashes, dash.Scalar(t))
	}
	return outline.Style{
		Width: stroke.Width.Scalar(t), Cap: stroke.Cap, Join: stroke.Join, MiterLimit: max(1, stroke.MiterLimit.Scalar(t)),
		Dashes: r.dashes, DashOffset: stroke.DashOffset.Scalar(t),
	}
}

// lines sets r.line to shapes, in the space that toPixels leads from.
func (r *Renderer) lines(all []shape, toPixels outline.Matrix) {
	fromPixels, tolerance := toPixels.Inverse(), outline.Tolerance(toPixels)
	r.line.Reset()
	for i := range all {
		m := outline.Identity()
		if all[i].toPixels != toPixels {
			m = all[i].toPixels.Then(fromPixels)
		}
		for _, c := range r.shapes.contoursOf(&all[i]) {
			if !r.shapes.near(c, m) {
				continue
			}
			r.line.MoveTo(m.Apply(r.shapes.vertices[c.from].at))
			for j := range c.segments() {
				if curve := r.shapes.segment(c, j); isLine(&curve) {
					r.line.LineTo(m.Apply(curve[3]))
				} else {
					r.cubeTo(&r.line, m.Apply(curve[1]), m.Apply(curve[2]), m.Apply(curve[3]), tolerance)
				}
			}
			if c.closed {
				r.line.Close()
			}
		}
	}
}

// near reports whether a transformed contour stays where its lengths can be worked out.
func (s *shapes) near(c contour, m outline.Matrix) bool {
	var sum float64
	for _, v := range s.vertices[c.from:c.to] {
		sum += m.Apply(v.at).Squared() + m.Apply(v.in).Squared() + m.Apply(v.out).Squared()
	}
	return sum < 1e30
}

// stroke sets r.ink to the outline of a stroke, in the space that toPixels leads from.
func (r *Renderer) stroke(all []shape, pen outline.Style, toPixels outline.Matrix) {
	r.ink.Reset()
	if pen.Width <= 0 {
		return
	}
	r.lines(all, toPixels)
	// Any vertex and any end of a dash may become a half circle. The finest of those are coarsened, to fit the frame's limit.
	var arcs float64
	for i := range all {
		for _, c := range r.shapes.contoursOf(&all[i]) {
			arcs += float64(c.to - c.from)
		}
	}
	if len(pen.Dashes) > 0 {
		if dashes := pen.DashCount(r.line.Length()); dashes <= outline.MostDashes {
			arcs += 2*dashes + float64(r.line.Len()*len(pen.Dashes))
		}
	}
	if lines := float64(r.points) / arcs; lines >= 4 {
		// A half circle of n lines strays by π²/8n² of its radius.
		r.stroker.Stroke(&r.ink, &r.line, pen, max(outline.Tolerance(toPixels), pen.Width/(lines*lines)))
	}
}
