package glide

import (
	"math"

	"gioui.org/f32"

	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// position is where an instance lies from its anchor.
type position struct {
	probe.Place
	// laidOut is the same without any Transform between the two, which is what layout has decided.
	laidOut f32.Affine2D
}

func (r *Region) position(in *instance) position {
	p := position{Place: r.finder.probe.Place(in.mark)}
	p.laidOut = p.Affine2D
	for s := &r.spaces[in.space]; ; s = &r.spaces[s.outer] {
		around := r.finder.probe.Place(s.mark)
		p.Blur += around.Blur
		if !p.Legible() {
			return p
		}
		if s.kind != transformSpace {
			back := around.Invert()
			p.Affine2D, p.laidOut = back.Mul(p.Affine2D), back.Mul(p.laidOut)
			return p
		}
		p.laidOut = undo(around.Affine2D, s.matrix, p.laidOut)
	}
}

// undo returns where a place would be without a matrix that was applied around
// it. inside is the place of that matrix's content.
func undo(inside, matrix, place f32.Affine2D) f32.Affine2D {
	return inside.Mul(matrix.Invert()).Mul(inside.Invert()).Mul(place)
}

// inRegion returns the place of a mark in a space, as it will be on screen. The instances around it must be resolved.
func (r *Region) inRegion(mark probe.Mark, space int) probe.Place {
	place := r.finder.probe.Place(mark)
	if parent := r.parentOf(space); parent != nil {
		place.Affine2D, place.Blur = parent.at.Mul(place.Affine2D), place.Blur+parent.at.Blur
	}
	return place
}

// atRest returns an instance's place in the region without the pose of its page, so
// that a flight heads for where its end will be, and does not chase a page that slides.
func (r *Region) atRest(in *instance) f32.Affine2D {
	place, mover := r.inRegion(in.mark, in.space), r.spaces[in.space].mover
	page := &r.spaces[mover]
	around := r.inRegion(page.mark, mover)
	if mover == 0 || r.carrierOf(mover) != r.carrierOf(in.space) || !around.Legible() {
		return place.Affine2D
	}
	return probe.Tidy(undo(around.Affine2D, page.page.Matrix(), place.Affine2D))
}

// carrierOf returns the innermost flying instance around a space, or nil. A flight is outside its page's pose.
func (r *Region) carrierOf(space int) *instance {
	parent := r.parentOf(space)
	for parent != nil && !parent.flying {
		parent = r.parentOf(parent.space)
	}
	return parent
}

// stepFrom returns the way from an old point to the origin of a transform, in that transform's own pixels.
func stepFrom(old f32.Point, now f32.Affine2D) f32.Point {
	return tidy(now.Invert().Transform(old).Mul(-1))
}

// tidy rounds to what the probe can tell apart, so that whole pixels stay whole.
func tidy(p f32.Point) f32.Point { return rounded(p.Mul(64)).Div(64) }

func rounded(p f32.Point) f32.Point {
	return f32.Pt(float32(math.Round(float64(p.X))), float32(math.Round(float64(p.Y))))
}
