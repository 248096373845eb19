package shape

import (
	"image"
	"image/color"
	"math"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/internal/num"
)

// Fill paints the inside of the shape, by the non-zero rule. An open contour is
// closed by a line.
//
// The longer side of the view box is size long, or less if the constraints
// have no room for that. It is centred if they ask for more. What lies outside
// the view box is drawn too.
func (s Shape) Fill(gtx layout.Context, size unit.Dp, c color.NRGBA) layout.Dimensions {
	place := fit(gtx, s.size(), size)
	tint := s.tint()
	if tint > 0 {
		faint := c
		faint.A = uint8(math.Round(float64(c.A) * tint))
		s.pose(tinted).fill(gtx.Ops, &place, faint)
	}
	s.pose(filled).fill(gtx.Ops, &place, c)
	return layout.Dimensions{Size: place.size}
}

func (p pose) fill(ops *op.Ops, place *placement, c color.NRGBA) {
	var path clip.Path
	path.Begin(ops)
	p.steps(func(s step) {
		if s.first {
			path.Close()
			path.MoveTo(place.pixel(s.p[0]))
		}
		place.add(&path, &s.curve)
	})
	path.Close()
	paint.FillShape(ops, c, clip.Outline{Path: path.End()}.Op())
}

// Stroke paints a line along the shape, with round ends and joins. It is fitted
// as for [Shape.Fill], and if the constraints shrink it the width shrinks too.
func (s Shape) Stroke(gtx layout.Context, size, width unit.Dp, c color.NRGBA) layout.Dimensions {
	place := fit(gtx, s.size(), size)
	pixels := num.Clamp(float64(width)*place.pixelsPerDp, 0, mostPixels)
	if pixels == 0 || place.scale == 0 {
		return layout.Dimensions{Size: place.size}
	}
	pose := s.pose(stroked)
	stroke := func(gtx layout.Context) layout.Dimensions {
		pen := pen{ops: gtx.Ops, place: place, width: pixels, color: c}
		pose.steps(pen.add)
		pen.flush()
		return layout.Dimensions{Size: place.size}
	}
	if c.A == 0xff || pose.count() <= 1 {
		return stroke(gtx)
	}
	// Each contour is painted alone, and overlaps must not show darker.
	faded := gioanim.Transform{}.Opacity(float32(c.A) / 0xff)
	c.A = 0xff
	return faded.Layout(gtx, stroke)
}

// mostPixels limits sizes and widths to what float32 can place to a part of a pixel.
const mostPixels = 1 << 16

// placement maps a view box to pixels.
type placement struct {
	size   image.Point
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
		center:      pt(float64(margin.X)+float64(own.X)/2, float64(margin.Y)+float64(own.Y)/2),
		scale:       scale,
		pixelsPerDp: density * scale / max(wanted, 1),
	}
}

func (p *placement) pixel(q point) f32.Point {
	return f32.Pt(float32(p.center.X+q.X*p.scale), float32(p.center.Y+q.Y*p.scale))
}

func (p *placement) add(path *clip.Path, c *curve) {
	if c.straight {
		path.LineTo(p.pixel(c.p[3]))
		return
	}
	path.CubeTo(p.pixel(c.p[1]), p.pixel(c.p[2]), p.pixel(c.p[3]))
}
