package ui

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"
)

// Px converts a length to whole pixels.
func Px(gtx C, length unit.Dp) float32 { return float32(gtx.Dp(length)) }

// RoundRect fills a rectangle with round corners.
func RoundRect(gtx C, c color.NRGBA, r image.Rectangle, radius unit.Dp) {
	if c.A == 0 {
		return
	}
	paint.FillShape(gtx.Ops, c, clip.UniformRRect(r, min(gtx.Dp(radius), r.Dx()/2, r.Dy()/2)).Op(gtx.Ops))
}

// Dot fills a circle.
func Dot(gtx C, c color.NRGBA, center f32.Point, radius unit.Dp) {
	defer op.Affine(f32.AffineId().Offset(center)).Push(gtx.Ops).Pop()
	r := gtx.Dp(radius)
	paint.FillShape(gtx.Ops, c, clip.Ellipse(image.Rect(-r, -r, r, r)).Op(gtx.Ops))
}

// HLine draws a horizontal line, centred on y.
func HLine(gtx C, c color.NRGBA, from, to, y float32, thickness unit.Dp) {
	top := int(y - Px(gtx, thickness)/2)
	RoundRect(gtx, c, image.Rect(int(from), top, int(to), top+gtx.Dp(thickness)), thickness)
}

// Polyline draws a curve from point(0) to point(1), in straight steps.
func Polyline(gtx C, c color.NRGBA, width unit.Dp, steps int, point func(t float64) f32.Point) {
	var path clip.Path
	path.Begin(gtx.Ops)
	path.MoveTo(point(0))
	for i := 1; i <= steps; i++ {
		path.LineTo(point(float64(i) / float64(steps)))
	}
	paint.FillShape(gtx.Ops, c, clip.Stroke{Path: path.End(), Width: Px(gtx, width)}.Op())
}

// CachedDrawing keeps a drawing until its key changes, since stroking lines is slow.
type CachedDrawing[K comparable] struct {
	key  K
	ops  *op.Ops
	call op.CallOp
}

// Draw adds the drawing to gtx. It calls draw only if the key differs from the last.
func (c *CachedDrawing[K]) Draw(gtx C, key K, draw func(gtx C)) {
	if c.ops == nil || key != c.key {
		c.key, c.ops = key, new(op.Ops)
		kept := gtx
		kept.Ops = c.ops
		macro := op.Record(c.ops)
		draw(kept)
		c.call = macro.Stop()
	}
	c.call.Add(gtx.Ops)
}

// VLine draws a vertical line, centred on x.
func VLine(gtx C, c color.NRGBA, x, from, to float32, thickness unit.Dp) {
	left := int(x - Px(gtx, thickness)/2)
	RoundRect(gtx, c, image.Rect(left, int(from), left+gtx.Dp(thickness), int(to)), thickness)
}
