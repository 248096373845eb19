package shape

import (
	"image"
	"image/color"
	"math"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/svg"
)

// Layout draws the shape as its file paints it. What the file leaves to
// currentColor, or to an Android theme, is painted in current. So is bare path data, as a fill.
//
// The longer side of the view box is size long, or less if the constraints
// have no room for that. It is centred if they ask for more. A whole document is
// cut to its view box. Of any other shape, what lies outside is drawn too.
func (s Shape) Layout(gtx layout.Context, size unit.Dp, current color.NRGBA) layout.Dimensions {
	return s.paint(gtx, size, current, false)
}

// Fill is [Shape.Layout] with all of the shape in one colour. Opacities are kept.
//
// Bare path data is filled by the non-zero rule, and an open contour is closed by a line.
// An icon's strokes stay strokes.
func (s Shape) Fill(gtx layout.Context, size unit.Dp, c color.NRGBA) layout.Dimensions {
	return s.paint(gtx, size, c, true)
}

func (s Shape) paint(gtx layout.Context, size unit.Dp, c color.NRGBA, recolor bool) layout.Dimensions {
	d := drawing{view: s.view(own), place: fit(gtx, s.size(), size), current: c, recolor: recolor, width: 1}
	if s.cropped() {
		defer clip.Rect(d.place.box).Push(gtx.Ops).Pop()
	}
	return d.layout(gtx)
}

// Stroke paints a line along the shape, with round ends and joins. It is fitted
// as for [Shape.Layout], and if the constraints shrink it the width shrinks too.
//
// An icon that has strokes of its own keeps their caps, joins and dashes, and its
// fills stay filled. It takes the width and the colour.
func (s Shape) Stroke(gtx layout.Context, size, width unit.Dp, c color.NRGBA) layout.Dimensions {
	d := drawing{view: s.view(penned), place: fit(gtx, s.size(), size), current: c, recolor: true}
	d.width = num.Clamp(float64(width)*d.place.pixelsPerDp, 0, mostPixels) / d.place.scale
	return d.layout(gtx)
}

// drawing is a view, and how it is to be painted.
type drawing struct {
	view    view
	place   placement
	current color.NRGBA
	// recolor gives every layer the current colour.
	recolor bool
	// width scales the strokes.
	width float64
	// next is the index of the layer to paint.
	next int
}

func (d *drawing) layout(gtx layout.Context) layout.Dimensions {
	switch {
	case d.place.scale == 0:
	case d.current.A < 0xff && d.view.count() > 1 && d.oneColor():
		// Where layers overlap, a translucent colour must not show darker.
		opacity := float64(d.current.A) / 0xff
		d.current.A = 0xff
		d.fadedGroup(gtx, nil, opacity)
	default:
		d.group(gtx, nil)
	}
	return layout.Dimensions{Size: d.place.size}
}

func (d *drawing) oneColor() bool {
	for i := 0; i < d.view.count() && !d.recolor; i++ {
		if d.view.pose(i).current < 1 {
			return false
		}
	}
	return true
}

func (d *drawing) fadedGroup(gtx layout.Context, g *svg.Group, opacity float64) {
	gioanim.Transform{}.Opacity(float32(opacity)).Layout(gtx, func(gtx layout.Context) layout.Dimensions {
		d.group(gtx, g)
		return layout.Dimensions{Size: d.place.size}
	})
}

// group paints the next layers, for as long as they are in g. All are in nil.
func (d *drawing) group(gtx layout.Context, g *svg.Group) {
	for d.next < d.view.count() {
		p := d.view.pose(d.next)
		inner := p.group
		for inner != g && inner != nil && inner.Parent != g {
			inner = inner.Parent
		}
		switch inner {
		case g:
			if d.recolor {
				p.current = 1
			}
			p.width *= d.width
			p.paint(gtx.Ops, &d.place, p.ink(d.current))
			d.next++
		case nil:
			return
		default:
			d.fadedGroup(gtx, inner, math.Pow(inner.Alpha()/g.Alpha(), 1-p.loose))
		}
	}
}

// mostPixels limits sizes and widths to what float32 can place to a part of a pixel.
const mostPixels = 1 << 16

// placement maps a view box to pixels.
type placement struct {
	size image.Point
	// box is where the view box lies, to the nearest pixel.
	box    image.Rectangle
	center point
	scale  float64
	// pixelsPerDp includes any shrinking to fit the constraints.
	pixelsPerDp float64
}

func fit(gtx layout.Context, box point, size unit.Dp) placement {
	density := float64(gtx.Metric.PxPerDp)
	if density == 0 {
		density = 1
	}
	// A whole number of pixels keeps the edges of an icon on the pixel grid.
	wanted := math.Round(num.Clamp(float64(size)*density, 0, mostPixels))
	room := gtx.Constraints.Max
	scale := num.Clamp(min(float64(room.X)/box.X, float64(room.Y)/box.Y), 0, wanted)
	own := image.Pt(int(math.Round(box.X*scale)), int(math.Round(box.Y*scale)))
	outer := gtx.Constraints.Constrain(own)
	margin := outer.Sub(own).Div(2)
	return placement{
		size:        outer,
		box:         image.Rectangle{Min: margin, Max: margin.Add(own)},
		center:      pt(float64(margin.X)+float64(own.X)/2, float64(margin.Y)+float64(own.Y)/2),
		scale:       scale,
		pixelsPerDp: density * scale / max(wanted, 1),
	}
}

func (p *placement) pixel(q point) f32.Point {
	return f32.Pt(float32(p.center.X+q.X*p.scale), float32(p.center.Y+q.Y*p.scale))
}
