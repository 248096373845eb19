package drag

import (
	"math"
	"slices"

	"gioui.org/f32"
	"gioui.org/gesture"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
)

func (o *Options) movesAlong(i int) bool {
	return o.Axis != [...]gesture.Axis{gesture.Vertical, gesture.Horizontal}[i]
}

func (d *Drag) hasBounds() bool { return d.Min != d.Max || d.Bounded || d.hadBounds }

func (d *Drag) bounds(i int) axis.Span {
	open := axis.Span{Lo: -math.MaxFloat32, Hi: math.MaxFloat32}
	if !d.hasBounds() || !d.movesAlong(i) {
		return open
	}
	lo, hi := num.Or(engine.VectorOf(d.Min)[i], open.Lo), num.Or(engine.VectorOf(d.Max)[i], open.Hi)
	return axis.Span{Lo: min(lo, hi), Hi: max(lo, hi)}
}

func (d *Drag) bounded(p f32.Point) f32.Point {
	return f32.Pt(float32(d.bounds(0).Limit(float64(p.X))), float32(d.bounds(1).Limit(float64(p.Y))))
}

// allowed returns the nearest target that the widget may have. A snap point may lie outside the bounds.
func (d *Drag) allowed(p f32.Point) f32.Point {
	if slices.Contains(d.Snaps, p) {
		return p
	}
	return d.bounded(p)
}

// configure gives the axes the options as they are now.
func (d *Drag) configure() {
	d.hadBounds = d.hadBounds || d.Min != d.Max
	for i, extent := range [...]int{d.room.X, d.room.Y} {
		a := &d.axes[i]
		a.Bounds, a.Extent, a.Elastic = d.bounds(i), float64(extent), !d.HardStop
	}
}

// home returns the target, moved with its snap point or into the bounds.
// removed says that its snap point is gone.
func (d *Drag) home() (home f32.Point, removed bool) {
	if point, removed, ok := d.snaps.Follow(d.Snaps, d.target); ok {
		return point, removed
	}
	return d.bounded(d.target), false
}

func (d *Drag) setTarget(target f32.Point) {
	d.target = target
	d.snaps.Choose(d.Snaps, target)
}

func (d *Drag) restAt(offset f32.Point) {
	for i, at := range engine.VectorOf(offset) {
		d.axes[i].Jump(at)
	}
	d.setTarget(offset)
}

func (d *Drag) sendTo(target f32.Point, m engine.Motion) {
	for i, to := range engine.VectorOf(target) {
		d.axes[i].Send(to, m)
	}
	d.setTarget(target)
}
