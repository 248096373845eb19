package keyed

import (
	"image"
	"math"
	"time"

	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

const longPress = 500 * time.Millisecond

type liftPhase uint8

const (
	notLifted liftPhase = iota
	// A row is lifted by a pointer or by keys.
	byPointer
	byKeys
	// letGo and cancelled wait for the next layout to put the row down.
	letGo
	cancelled
	// dropped waits for the program to ask.
	dropped
)

// reorder is a row that the user is moving. Until it is dropped the slice is
// left alone, and the list shows it as if the item at from were at to.
type reorder[K comparable] struct {
	phase    liftPhase
	key      K
	from, to int
	// pinned is set while the row follows a pointer, from start, by pulled.
	pinned        bool
	start, pulled float64
	// scrolling is set while it is near enough to an edge to scroll the list.
	scrolling bool
	// steps are the moves that keys have asked for.
	steps int
	// droppedAt is the frame of the drop, which the program has until the next to ask about.
	droppedAt time.Time
	// overdue is set in that next frame.
	overdue bool
	// steeredAt is the latest frame in which the order has changed, once steered is set.
	steeredAt time.Time
	steered   bool

	// While inRow is set, row is the index at which the row being laid out is shown.
	row            int
	inRow          bool
	holder         *handle[K]
	handles, spare []*handle[K]
}

// Reordered reports, once, that the user has moved the item at from so that its index is to be to.
func (v *View[K, T]) Reordered() (from, to int, ok bool) {
	o := &v.reorder
	if o.phase != dropped {
		return 0, 0, false
	}
	from, to = o.from, o.to
	o.end()
	return from, to, true
}

// Lifted reports whether the user is moving the row that is being laid out, so that it can look raised.
func (v *View[K, T]) Lifted() bool {
	o := &v.reorder
	return o.lifted() && o.inRow && o.row == o.to
}

// noteRow says which row is about to be laid out.
func (o *reorder[K]) noteRow(index int) { o.row, o.inRow = index, index != Gone }

func (o *reorder[K]) lifted() bool { return o.phase == byPointer || o.phase == byKeys }

// source returns the index in the slice of the item that is shown at an index.
func (o *reorder[K]) source(i int) int {
	switch {
	case i == o.to:
		return o.from
	case o.from <= i && i < o.to:
		return i + 1
	case o.to < i && i <= o.from:
		return i - 1
	}
	return i
}

func (o *reorder[K]) lift(h *handle[K], phase liftPhase) {
	if o.phase == notLifted {
		o.phase, o.holder, o.key, o.from, o.to = phase, h, h.key, h.index, h.index
		o.pinned, o.pulled, o.steps = false, 0, 0
	}
}

func (o *reorder[K]) end() {
	if o.holder != nil {
		o.holder.node.Leave()
	}
	var none K
	o.phase, o.holder, o.key, o.from, o.to = notLifted, nil, none, 0, 0
	o.overdue, o.scrolling = false, false
}

// follow finds the lifted item again if the program has edited the slice.
func (o *reorder[K]) follow(n int, keyAt func(int) K) {
	if o.phase == notLifted {
		return
	}
	if o.from >= n || !engine.SameKey(keyAt(o.from), o.key) {
		found := indexOf(o.key, n, keyAt)
		if found == Gone {
			o.end()
			return
		}
		o.from, o.to = found, o.to+found-o.from
	}
	o.to = max(0, min(o.to, n-1))
}

// steer moves the lifted item among the others, and reports whether that has changed their order in this frame.
func (v *View[K, T]) steer(gtx *layout.Context, opt *Options, n int, keyAt func(int) K) (reordered bool) {
	o := &v.reorder
	if v.moveLifted(gtx, opt, n, keyAt) {
		o.steered, o.steeredAt = true, gtx.Now
	}
	return o.steered && gtx.Now.Equal(o.steeredAt)
}

func (v *View[K, T]) moveLifted(gtx *layout.Context, opt *Options, n int, keyAt func(int) K) (reordered bool) {
	o := &v.reorder
	if opt.LongPress && o.phase == notLifted {
		v.awaitLongPress(gtx, opt)
	}
	if o.phase == notLifted {
		return false
	}
	o.follow(n, keyAt)
	before, clock := o.to, engine.Of(gtx)
	if o.lifted() && pressed(gtx, key.Filter{Name: key.NameEscape}) {
		o.phase = cancelled
	}
	r := v.liftedRow()
	switch {
	case o.phase == dropped:
		if !gtx.Now.Equal(o.droppedAt) {
			if o.overdue {
				o.end()
			} else {
				o.droppedAt, o.overdue = gtx.Now, true
			}
		}
		clock.Wake(gtx, 0)
		return o.phase == notLifted
	case r == nil || o.phase == cancelled:
		reordered = o.to != o.from
		o.end()
		return reordered
	case o.pulled != 0 || o.phase == byPointer:
		v.followPointer(gtx, opt, r)
	}
	o.to, o.steps = max(0, min(o.to+o.steps, n-1)), 0
	reordered = o.to != before
	if o.phase == letGo {
		o.phase, o.droppedAt, o.scrolling = dropped, gtx.Now, false
		if o.to == o.from {
			o.end()
		}
		clock.Wake(gtx, 0)
	}
	return reordered
}

// liftedRow returns the row that the user is moving, or nil.
func (v *View[K, T]) liftedRow() *Row[K, T] {
	o := &v.reorder
	for _, r := range v.set.Rows {
		if r.Index != Gone && engine.SameKey(r.Key, o.key) && (r.Raised || r.Index == o.to) {
			return r
		}
	}
	return nil
}

// heldAt returns where the pointer holds a row, within the view.
func (v *View[K, T]) heldAt(size int) float64 {
	o := &v.reorder
	return max(min(o.start+o.pulled, max(o.start, float64(v.frame.Length)-float64(size))), min(o.start, 0))
}

func (v *View[K, T]) followPointer(gtx *layout.Context, opt *Options, lifted *Row[K, T]) {
	o := &v.reorder
	if !o.pinned {
		o.pinned, o.start = true, lifted.At()[0]
	}
	top := v.heldAt(lifted.Size)
	bottom := top + float64(lifted.Size)
	// It passes a row when its leading edge passes that row's middle, which rows of any size cannot undo.
	passed := 0
	for _, r := range v.set.Rows {
		switch middle := float64(r.Place) + float64(r.Size)/2; {
		case r.Index == Gone:
		case r.Index > lifted.Index && bottom > middle:
			passed = r.Index - lifted.Index
		case r.Index < lifted.Index && top < middle:
			passed = min(passed, r.Index-lifted.Index)
		}
	}
	o.steps += passed

	o.scrolling = o.phase == byPointer && math.Abs(o.pulled) > grip.Slop*engine.PixelsPerDp(gtx.Metric) && v.scrollAtEdge(gtx, opt, lifted)
}

// scrollAtEdge scrolls the list if the lifted row is near its edge, or else a list around it. It reports whether either could.
func (v *View[K, T]) scrollAtEdge(gtx *layout.Context, opt *Options, lifted *Row[K, T]) bool {
	o, dt := &v.reorder, v.dt
	if !o.scrolling {
		dt = 0
	}
	depth := o.start + o.pulled
	if o.pulled > 0 {
		depth = float64(v.frame.Length) - depth - float64(lifted.Size)
	}
	if _, near := opt.Viewport.ScrollAtEdge(gtx, o.pulled < 0, depth, dt); near {
		return true
	}
	if top := o.start + o.pulled; top < 0 || top > float64(v.set.window.bottom-lifted.Size) {
		return false // The row has left its list.
	}
	distance, near := opt.Viewport.Node().ScrollAround(gtx, grip.Index(opt.Lines.Axis), dt)
	o.pulled += distance // This list has moved from under the pointer.
	return near
}

// carry draws the lifted row under the pointer, or keeps it in view for the keys, and lets one that was dropped settle.
func (v *View[K, T]) carry(gtx *layout.Context, opt *Options, again bool) {
	o := &v.reorder
	for _, r := range v.set.Rows {
		isLifted := o.lifted() && r.Index == o.to
		if !isLifted && !r.Raised {
			continue
		}
		if isLifted && o.pinned {
			r.Pin(v.heldAt(r.Size))
		}
		switch {
		case !isLifted:
			r.Glide(r.Box, &v.frame.Motion)
			if engine.Of(gtx).Skips(engine.Movement) {
				r.Pin(float64(r.Place))
			}
		case o.phase == byKeys && again: // The frame's first layout has scrolled already.
		case o.phase == byKeys:
			opt.Viewport.Nudge(float64(max(0, -r.Place) + min(0, v.frame.Length-r.Place-r.Size)))
		default:
			// The gesture needs the handle to be laid out, and a long press has none.
			o.holder.enter(gtx, opt.Viewport).Exit(gtx, image.Rectangle{})
		}
		r.Held, r.Raised = isLifted, isLifted || r.Gliding()
	}
}

func (v *View[K, T]) awaitLongPress(gtx *layout.Context, opt *Options) {
	at, since, resting := opt.Viewport.Node().Resting()
	if !resting {
		return
	}
	if wait := longPress - gtx.Now.Sub(since); wait > 0 {
		engine.Of(gtx).Wake(gtx, wait)
		return
	}
	place := float64(opt.Lines.Axis.FConvert(at).X) - float64(opt.Viewport.Stretch())
	for _, r := range v.set.Rows {
		if top := r.At()[0]; r.Index != Gone && place >= top && place < top+float64(r.Size) {
			h := v.reorder.handleFor(r.Key, r.Index, opt.Lines.Axis)
			opt.Viewport.Node().Seize(gtx, &h.node, h)
			return
		}
	}
}
