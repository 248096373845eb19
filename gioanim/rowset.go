package gioanim

import (
	"image"
	"slices"
	"time"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/rows"
)

// rowSet draws the keyed rows of a List or the cells of a Grid: their entrances
// and exits, and those that the layout no longer has.
type rowSet[K comparable, T any] struct {
	rows.Set[K, rowData[T]]
	frame  rows.Frame
	cursor engine.Cursor
	// dt is this frame's delta, and sleep the wait that the glides last asked for.
	dt, sleep time.Duration
	// lastLength is the view's in the last layout.
	lastLength int
	deaf       deafener
	flood      flood
}

type rowData[T any] struct {
	item T
	look appearance
	call op.CallOp
	size image.Point
	// known is set from the row's first layout on.
	known bool
}

// begin advances every row to this frame.
func (s *rowSet[K, T]) begin(gtx *layout.Context, t *Transition, n int, keyAt func(int) K) {
	s.Start(n, keyAt)
	clock := s.cursor.Clock(gtx)
	s.dt = s.cursor.Advance(gtx, clock, engine.Stall(t.enter.motion.plan.Has(engine.CatchUp)), s.sleep)
	s.Begin(s.dt, clock)
	for _, r := range s.Rows {
		if r.Data.look.Moving() {
			r.Data.look.Advance(gtx)
		}
	}
}

// arrange places the rows in s.frame's cells, and turns them in and out.
func (s *rowSet[K, T]) arrange(gtx *layout.Context, axis layout.Axis, t *Transition, n int, keyAt func(int) K) {
	f, fold := &s.frame, poseFoldX+axisIndex(axis)
	f.Motion, f.EntryPart, f.Folding = t.enter.motion.plan, 1-t.enter.hidden[fold], t.exit.hidden[fold] != 0 && f.PerLine == 1
	for _, r := range s.Rows {
		look := &r.Data.look
		if f.Animate {
			look.show(gtx, r.Index != rows.Gone, t)
			r.Taken = axis.Convert(look.fold(r.Data.size)).X
		}
		r.Leaving = look.Moving()
	}
	s.Arrange(f, n, keyAt)
	for _, r := range s.Rows {
		if !r.Data.known {
			r.Data.known, r.Data.look.visible = true, !r.Entering
			r.Data.look.show(gtx, true, t)
		}
	}
	if f.Animate && s.flooded(gtx.Now) {
		for _, r := range s.Rows {
			r.Data.look.Finish()
			r.Leaving = false
		}
		s.Step(engine.Never, nil)
	}
	if s.cursor.Clock(gtx).Skips(engine.Movement) {
		s.Step(engine.Never, nil)
	}
	// A Glide that starts to shrink first lays its content out at the final size, which must end no row's motion.
	s.Retire(max(f.Length, s.lastLength))
	s.lastLength = f.Length
}

// flood is a stream of edits that adds rows faster than they can enter.
type flood struct {
	lastEdit time.Time
	added    int
	on       bool
}

// flooded reports whether to show an edit at once, because the view would otherwise stay blank.
func (s *rowSet[K, T]) flooded(now time.Time) bool {
	const manyRows = 24
	if now.Sub(s.flood.lastEdit) > engine.StreamGap {
		s.flood = flood{}
	}
	streaming := s.flood.added > 0
	var hidden float64
	for _, r := range s.Rows {
		if r.Entering {
			s.flood.added++
		}
		if r.Placed {
			pose := r.Data.look.Value()
			hidden += float64(r.Size) * slices.Max(pose[:])
		}
	}
	perLine := s.frame.PerLine
	s.flood.lastEdit = now
	s.flood.on = s.flood.on || streaming && s.flood.added > manyRows*perLine && hidden > float64(s.frame.Length*perLine)/3
	return s.flood.on
}

// layOut lays out a row that the layout has not. A leaver gets no input.
func (s *rowSet[K, T]) layOut(gtx layout.Context, r *rows.Row[K, rowData[T]], w func(layout.Context, T) layout.Dimensions) {
	call, dims := s.deaf.record(gtx, r.Index == rows.Gone, func(gtx layout.Context) layout.Dimensions { return anchored(gtx, r.Data.item, w) })
	r.Data.call, r.Data.size = call, dims.Size
}

// request asks for the frames that the rows need, and at most waits as long as wait.
func (s *rowSet[K, T]) request(gtx *layout.Context, wait time.Duration) {
	s.deaf.endFrame(gtx)
	s.sleep = min(wait, s.Wait())
	s.cursor.Clock(gtx).Animate(gtx, s.sleep)
	for _, r := range s.Rows {
		if r.Data.look.Moving() {
			r.Data.look.request(gtx)
			sharedOf(gtx).noteLayer()
		}
	}
}

func (s *rowSet[K, T]) moving() bool {
	return slices.ContainsFunc(s.Rows, func(r *rows.Row[K, rowData[T]]) bool { return r.Gliding() || r.Data.look.Moving() })
}

// draw draws the rows, and above them any that the user is moving. They lie on
// whole pixels, since two edges that meet within a pixel show a seam.
func (s *rowSet[K, T]) draw(ops *op.Ops, axis layout.Axis, stretch int) {
	raised := false
	for _, r := range s.Rows {
		raised = raised || r.Raised
		if !r.Raised {
			drawRow(ops, axis, stretch, r)
		}
	}
	for i := 0; raised && i < len(s.Rows); i++ {
		if s.Rows[i].Raised {
			drawRow(ops, axis, stretch, s.Rows[i])
		}
	}
}

func drawRow[K comparable, T any](ops *op.Ops, axis layout.Axis, stretch int, r *rows.Row[K, rowData[T]]) {
	at := image.Pt(r.Place+stretch, r.Cross)
	if r.Gliding() || r.Raised {
		at = image.Pt(nearestPixel(r.At()[0])+stretch, nearestPixel(r.At()[1]))
	}
	moved := op.Offset(axis.Convert(at)).Push(ops)
	r.Data.look.draw(ops, r.Data.call, r.Data.size)
	moved.Pop()
}

// nearestPixel rounds halves the same way on both sides of zero, which keeps neighbours together.
func nearestPixel(x float64) int { return wholePixels(x + 1e-6) }

// orPose gives a pose to the halves of a transition that set none.
func (t *Transition) orPose(fallback pose) {
	for _, h := range [...]*half{&t.enter, &t.exit} {
		if h.hidden == (pose{}) {
			h.hidden = fallback
		}
	}
}
