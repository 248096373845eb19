package render

import (
	"image"
	"image/color"
	"maps"
	"math"

	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/lottie/internal/model"
	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
)

// The most that one frame may take, in points of lines and in steps of the sweep. What is past either is left out.
const (
	maxPoints = 2_000_000
	maxSweep  = 8_000_000
)

// Renderer draws frames. The zero Renderer is ready to use.
type Renderer struct {
	// built and colors are what the picture was built from.
	built  request
	colors map[color.NRGBA]color.NRGBA
	picture
	// view is the part of the widget that the animation fills.
	view box
	// points and sweep are what is left of the frame's limits.
	points, sweep int
	// mattes is how many mattes the layer at hand is part of.
	mattes int

	shapes    shapes
	marks     []mark
	coverages coverages
	gradients gradients
	stroker   outline.Stroker
	sweeper   outline.Sweeper
	dashes    []float64
	// These hold geometry from one step of a calculation to the next.
	line, ink, swept outline.Path
}

type request struct {
	file  *model.File
	frame float64
	size  image.Point
}

// Draw draws a frame, fitted and centred in a size, with some colours replaced.
func (r *Renderer) Draw(gtx layout.Context, file *model.File, frame float64, size image.Point, colors map[color.NRGBA]color.NRGBA) {
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	if next := (request{file, frame, size}); next != r.built || !maps.Equal(colors, r.colors) {
		if r.colors == nil && len(colors) > 0 {
			r.colors = map[color.NRGBA]color.NRGBA{}
		}
		clear(r.colors)
		maps.Copy(r.colors, colors)
		r.built = next
		r.build()
	}
	defer clip.Rect(r.view.pixels()).Push(gtx.Ops).Pop()
	for _, n := range r.pending {
		r.emit(gtx, n, 1)
	}
}

func (r *Renderer) build() {
	file, size := r.built.file, path.Pt(float64(r.built.size.X), float64(r.built.size.Y))
	scale := min(size.X/file.Size.X, size.Y/file.Size.Y)
	corner := size.Minus(file.Size.Times(scale)).Times(0.5)
	r.view = box{corner, size.Minus(corner)}
	r.points, r.sweep = maxPoints, maxSweep
	r.reset()
	r.composition(file.Root, r.built.frame, outline.Matrix{A: scale, D: scale, E: corner.X, F: corner.Y})
	r.gradients.endFrame()
}

func (r *Renderer) composition(c *model.Composition, frame float64, toPixels outline.Matrix) {
	for i := len(c.Layers) - 1; i >= 0; i-- {
		if l := c.Layers[i]; !l.Hidden {
			r.layer(l, frame, toPixels)
		}
	}
}

// layer adds a layer to the picture. outer is its composition's transform.
func (r *Renderer) layer(l *model.Layer, frame float64, outer outline.Matrix) {
	t := model.Snap(frame)
	if t < l.In || t >= l.Out || r.points < 0 || l.Items == nil && l.Image == nil && l.Precomposition == nil {
		return
	}
	opacity := l.Opacity.Fraction(t)
	if opacity == 0 {
		return
	}
	toPixels := l.Transform.At(t)
	for parent := l.Parent; parent != nil; parent = parent.Parent {
		toPixels = toPixels.Then(parent.Transform.At(t))
	}
	if toPixels = toPixels.Then(outer); !drawable(toPixels) {
		return
	}
	first := len(r.pending)
	switch {
	case l.Image != nil:
		r.image(l.Image, toPixels)
	case l.Precomposition != nil:
		r.composition(l.Precomposition.Composition, l.Precomposition.Time(frame), toPixels)
		r.crop(first, l.Precomposition.Size, toPixels)
	default:
		r.shapeLayer(l.Items, t, toPixels)
	}
	if len(l.Masks) > 0 && len(r.pending) > first {
		r.mask(first, l.Masks, t, toPixels)
	}
	if l.Matte != nil && len(r.pending) > first {
		matte := len(r.pending)
		r.mattes++
		r.layer(l.Matte, frame, outer)
		r.mattes--
		r.matte(first, matte, l.Inverted)
	}
	r.fade(first, opacity)
}

// drawable reports whether a transform leaves something to see, and can be undone.
func drawable(m outline.Matrix) bool {
	area := math.Abs(m.Determinant())
	return area > 1e-18 && math.Abs(m.A)+math.Abs(m.B)+math.Abs(m.C)+math.Abs(m.D)+math.Abs(m.E)+math.Abs(m.F) < 1e15
}

// crop clips the nodes from first on to a box at the origin, unless they are within it.
func (r *Renderer) crop(first int, size path.Point, toPixels outline.Matrix) {
	if size.X <= 0 || size.Y <= 0 || first == len(r.pending) {
		return
	}
	const slack = 0.01 // of a pixel
	drawn := r.bounds(r.pending[first:]).intersect(r.view).inset(slack).transformed(toPixels.Inverse())
	if drawn.low.X < 0 || drawn.low.Y < 0 || drawn.high.X > size.X || drawn.high.Y > size.Y {
		r.addGroup(r.take(first), r.rectangle(size, toPixels), 1)
	}
}

// image covers an asset's box with its pixels, keeping their proportions.
func (r *Renderer) image(m *model.Image, toPixels outline.Matrix) {
	pixels := path.Pt(float64(m.Op.Size().X), float64(m.Op.Size().Y))
	if pixels.X == 0 {
		return
	}
	scale := max(m.Size.X/pixels.X, m.Size.Y/pixels.Y)
	corner := m.Size.Minus(pixels.Times(scale)).Times(0.5)
	placed := outline.Matrix{A: scale, D: scale, E: corner.X, F: corner.Y}.Then(toPixels)
	r.addFill(r.rectangle(m.Size, toPixels), brush{texture: m.Op, toPixels: placed}, 1)
}
