package grip

import (
	"math"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/locate"
)

// The pointer is read in the outermost node's pixels, or for a floating node in the scene's.
// A member that is drawn larger or smaller has pixels of another size. Gio does not tell how
// large, so the scene finds that out in the first frame of a drag.

type survey uint8

const (
	notSurveyed survey = iota
	marked
	surveyed
)

// markScale marks a node that is being laid out, if the gesture needs its scale.
func (r *reader) markScale(gtx *layout.Context, n *Node) {
	alone := len(r.links) == 1 && r.links[0].node == r.root && !r.floating
	if r.phase != dragging || r.survey == surveyed || alone || n != r.root && r.index(n) < 0 {
		return
	}
	n.spot.Mark(gtx)
	if n == r.root {
		r.survey = marked
	}
}

// takeScales gives each member its scale, and corrects what it has been pulled by without that.
func (r *reader) takeScales() {
	if r.survey != marked {
		return
	}
	r.survey = surveyed
	base := [2]float64{1, 1}
	if !r.floating {
		base = scaleOf(r.root.spot.Place())
	}
	for i := range r.links {
		l := &r.links[i]
		if place := l.node.spot.Place(); place.Known {
			for axis, own := range scaleOf(place) {
				const unnoticed = 0.02
				if scale := own / base[axis]; math.Abs(scale-1) > unnoticed {
					l.rescale(axis, scale)
				}
			}
		}
	}
}

func (l *link) rescale(axis int, scale float64) {
	if l.held && l.pulled[axis] != 0 {
		l.member.Pull(axis, l.pulled[axis]/scale-l.pulled[axis]/l.scale[axis])
	}
	l.scale[axis] = scale
}

func scaleOf(p locate.Place) [2]float64 {
	if !p.Known {
		return [2]float64{1, 1}
	}
	sx, hx, _, hy, sy, _ := p.Transform.Elems()
	return [2]float64{math.Hypot(float64(sx), float64(hy)), math.Hypot(float64(hx), float64(sy))}
}
