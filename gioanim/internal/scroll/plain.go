package scroll

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/draw"
)

// Update brings the viewport to this frame. If the list lays itself out, it also carries out a seek.
func (v *Viewport) Update(gtx *layout.Context, list *layout.List, count int, w layout.ListElement) {
	if v.ready {
		v.advance(gtx)
		v.node.Read(gtx)
		v.readWheel(gtx)
	}
	laysOut := v.laidOut
	v.laidOut = false
	if laysOut || v.Seeking() == 0 && !v.rehearsal.Reached(gtx) {
		return
	}
	// Of several layouts at different sizes, each starts from where the frame began.
	if v.rehearsal.Reached(gtx) && v.seek.served != v.goal.number {
		v.rehearsal.Keep(&v.geometry)
	}
	v.given = list.Position
	take := v.rehearsal.Begin(gtx, &v.geometry, gtx.Constraints != v.constraints)
	if v.Seeking() != 0 && !take.Late {
		list.Position = v.given
		v.constraints = gtx.Constraints
		v.seekPlain(gtx, list, max(0, count), w)
	}
	v.rehearsal.End(&v.geometry, take)
}

// seekPlain moves a list that tells nothing of its rows but its Position. So it lays out
// each row once for its size, with its input, in the frame in which the list first will.
func (v *Viewport) seekPlain(gtx *layout.Context, list *layout.List, count int, w layout.ListElement) {
	win, sh, rowContext := &v.window, shapeOf(gtx, list, count), *gtx
	rowContext.Constraints = RowConstraints(list.Axis, gtx.Constraints)
	size := func(i int, row *Row) {
		if known := find(win.previous, i); known != nil {
			row.Size = known.Size
			return
		}
		_, dims := draw.Record(rowContext, func(gtx layout.Context) layout.Dimensions { return w(gtx, i) })
		row.Size = list.Axis.Convert(dims.Size).X
	}

	if v.goal.number != v.seek.served {
		stopFling(list)
	}
	moved, now := list.Dragging(), list.Position
	now.Length = v.position.Length
	if !v.underWay() || sh != win.shape || now != v.position {
		win.forget()
		if v.underWay() && !sameSpot(v.position, now) { // layout.List may name the same place by another row.
			win.start(layout.Position{BeforeEnd: true, First: v.position.First, Offset: v.position.Offset}, sh, 0)
			win.fill(size)
			win.describe()
			first := find(win.rows, now.First)
			moved = moved || first == nil || first.Place != -now.Offset
		}
	}
	v.beginSeek(moved)
	if v.activity != seeking {
		return
	}
	v.seek.drive.Advance(gtx)
	v.fillSeeking(gtx, list.Position, sh, false, size)
	v.position = win.describe()
	win.trim(v.position.First-1, v.position.First+v.position.Count+1)
	if !sameSpot(v.position, list.Position) {
		list.Position.First, list.Position.Offset, list.Position.BeforeEnd = v.position.First, v.position.Offset, true
	}
	v.rehearsal.Request(gtx, v.wait(gtx))
}

func sameSpot(a, b layout.Position) bool { return a.First == b.First && a.Offset == b.Offset }

// stopFling keeps an older fling from interrupting a new scroll. Gio offers no
// way but to make the list again.
func stopFling(l *layout.List) {
	if !l.Dragging() {
		*l = layout.List{Axis: l.Axis, ScrollToEnd: l.ScrollToEnd, Alignment: l.Alignment, ScrollAnyAxis: l.ScrollAnyAxis, Gap: l.Gap, Position: l.Position}
		l.Position.Length = 0 // This tells a List's own viewport.
	}
}
