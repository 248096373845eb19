package page

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
)

// Folded returns the room that content of that size takes up in the layout.
func (p *Page) Folded(size image.Point) image.Point { return p.folded(size, math.Round) }

func (p *Page) folded(size image.Point, round func(float64) float64) image.Point {
	pose := p.Pose()
	left := func(length, part int) int {
		const noise = 1e-6 // Rounding errors must not add a pixel.
		return int(round(float64(length)*num.Clamp(1-pose[part], 0, 2) - noise))
	}
	return image.Pt(left(size.X, FoldX), left(size.Y, FoldY))
}

// SetSize gives the size of content that is drawn without Draw while it rests.
func (p *Page) SetSize(size image.Point) { p.size = size }

// Draw draws content in its present pose, and returns the room that it takes up.
func (p *Page) Draw(gtx *layout.Context, content op.CallOp, size image.Point) image.Point {
	ops := gtx.Ops
	p.size = size
	if !p.Moving() {
		content.Add(ops)
		return size
	}
	p.drive.SetUnit(float32(max(size.X, size.Y)))
	pose := p.Pose()
	growth := -min(1, num.Float32(pose[Shrink]))
	placement := draw.Placement{
		Growth: f32.Pt(growth, growth),
		Pivot:  p.style.Pivot,
		Offset: p.offset(gtx, size),
	}
	matrix, ok := placement.Matrix(size)
	p.matrix = matrix
	// The opacity runs down to nothing at the faintest, from twice that.
	opacity := min(p.opacity(), 2*(p.opacity()-draw.Faintest))
	switch {
	case (!ok || opacity <= 0) && !p.visible && !p.hold.on:
		return p.Folded(size) // What it defers would escape a clip, and block the pointer unseen.
	case !ok || opacity <= 0:
		// Content that is missing from the operations would lose the focus.
		// In an empty clip it keeps it, and can be neither seen nor hit.
		defer clip.Rect{}.Push(ops).Pop()
		opacity = 1
	case pose[FoldX] != 0 || pose[FoldY] != 0:
		// Rounding up leaves no seam before what follows, which may lie on a part of a pixel.
		defer clip.Rect{Max: p.folded(size, math.Ceil)}.Push(ops).Pop()
	}
	if p.style.Effect != nil {
		exact, macro := *gtx, op.Record(ops)
		exact.Constraints = layout.Exact(size)
		p.style.Effect(exact, float32(p.Progress()), content)
		content = macro.Stop()
	}
	draw.Transformed(gtx, content, matrix, float32(opacity))
	return p.Folded(size)
}

// offset returns how far the pose moves content of that size.
func (p *Page) offset(gtx *layout.Context, size image.Point) f32.Point {
	pose, shift := p.Pose(), ShiftUnit*engine.PixelsPerDp(gtx.Metric)
	return f32.Pt(num.Float32(pose[SlideX]*float64(size.X)+pose[ShiftX]*shift), num.Float32(pose[SlideY]*float64(size.Y)+pose[ShiftY]*shift))
}

// record lays out the page's content, without input if it is leaving.
func (p *Page) record(gtx layout.Context, blocker *draw.Blocker, w layout.Widget) (op.CallOp, layout.Dimensions) {
	defer blocker.End(&gtx)
	switch {
	case !p.drawn():
		return op.CallOp{}, layout.Dimensions{}
	case p.visible:
		return draw.Record(gtx, w)
	}
	return blocker.Record(gtx, w)
}

// add draws what record has returned, and returns the dimensions that it has in its pose.
func (p *Page) add(gtx *layout.Context, content op.CallOp, dims layout.Dimensions) layout.Dimensions {
	if !p.drawn() {
		return layout.Dimensions{}
	}
	if p.opacity() == 1 {
		content = draw.Protect(gtx, content, dims.Size)
	}
	return draw.WithSize(dims, p.Draw(gtx, content, dims.Size))
}
