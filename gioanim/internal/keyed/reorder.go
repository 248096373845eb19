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

// reorder is a row that the user is moving. Until it is dropped the slice is left alone, and the list shows
// it as if the item at from were at to. On a board either may be Gone, when that end is in another list.
type reorder[K comparable] struct {
	lift[K]
	from, to int
	// start is where the row was when it was pinned, along the list and across it.
	start [2]float64
	// scrolling is set while it is near enough to an edge to scroll the list.
	scrolling bool
	// steeredAt is the latest frame in which the order has changed, once steered is set.
	steeredAt time.Time
	steered   bool
	longPress bool

	// While inRow is set, row is the index at which the row being laid out is shown.
	row     int
	inRow   bool
	handles handles[K]
}

// Index returns the index in the slice of the row that is being laid out, or Gone.
func (v *View[K, T]) Index() int {
	if v.board != nil && v.board.drawing {
		return v.board.carriedIndex(v)
	}
	if !v.reorder.inRow {
		return Gone
	}
	return v.reorder.source(v.reorder.row)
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

// source returns the index in the slice of the item that is shown at an index, or Gone for one from another list.
func (o *reorder[K]) source(i int) int {
	switch {
	case o.from == o.to:
		return i
	case i == o.to:
		return o.from
	case o.to != Gone && i > o.to:
		i--
	}
	if o.from != Gone && i >= o.from {
		i++
	}
	return i
}

// shown returns how many rows a slice of n items has.
func (o *reorder[K]) shown(n int) int { return n + min(0, o.to) - min(0, o.from) }

func (v *View[K, T]) hold() *lift[K] {
	if v.board != nil {
		return &v.board.lift
	}
	return &v.reorder.lift
}

func (v *View[K, T]) liftBy(h *handle[K], phase liftPhase) {
	if o := &v.reorder; v.board != nil {
		v.board.begin(v, h, phase)
	} else if o.phase == notLifted {
		o.lift, o.from, o.to = lift[K]{phase: phase, holder: h, key: h.key}, h.index, h.index
	}
}

func (o *reorder[K]) end() {
	if o.holder != nil {
		o.holder.node.Leave()
	}
	o.lift, o.from, o.to, o.scrolling = lift[K]{}, 0, 0, false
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
	if o.longPress = opt.LongPress; o.longPress && v.hold().phase == notLifted {
		v.awaitLongPress(gtx, opt)
	}
	if o.phase == notLifted {
		return false
	}
	o.follow(n, keyAt)
	before := o.to
	if o.lifted() && grip.KeyPressed(gtx, key.Filter{Name: key.NameEscape}) {
		o.phase = cancelled
	}
	r := v.liftedRow()
	switch {
	case o.phase == dropped:
		if o.expired(gtx) {
			o.end()
		}
		return o.phase == notLifted
	case r == nil || o.phase == cancelled:
		reordered = o.to != o.from
		o.followed.Undo()
		o.end()
		return reordered
	case o.pulled != [2]float64{} || o.phase == byPointer:
		o.to += v.followPointer(gtx, opt, r)
	}
	o.to, o.steps = max(0, min(o.to+o.steps[0]*v.perLine+o.steps[1], n-1)), [2]int{}
	reordered = o.to != before
	if o.phase == letGo {
		o.drop(gtx)
		if o.scrolling = false; o.to == o.from {
			o.end()
		}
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

// rowOf returns the row of the list with a key, or nil.
func (v *View[K, T]) rowOf(key K) *Row[K, T] {
	for _, r := range v.set.Rows {
		if r.Index != Gone && engine.SameKey(r.Key, key) {
			return r
		}
	}
	return nil
}

// heldAt returns where the pointer holds a row, within the view.
func (v *View[K, T]) heldAt(size int) float64 {
	start, pulled := v.reorder.start[0], v.reorder.pulled[0]
	return max(min(start+pulled, max(start, float64(v.frame.Length)-float64(size))), min(start, 0))
}

func (v *View[K, T]) followPointer(gtx *layout.Context, opt *Options, lifted *Row[K, T]) (steps int) {
	o := &v.reorder
	if !o.pinned {
		o.pinned, o.start = true, [2]float64{lifted.At()[0], lifted.At()[1]}
		if lifted == v.headers.pinned {
			o.start[0] = float64(v.headers.place)
		}
	}
	if top := v.heldAt(lifted.Size); v.perLine > 1 {
		steps = v.cellUnder(lifted, top, o.start[1]+o.pulled[1]) - lifted.Index
	} else {
		steps = v.passed(lifted, top)
	}
	o.scrolling = o.phase == byPointer && math.Abs(o.pulled[0]) > grip.Slop*engine.PixelsPerDp(gtx.Metric) && v.scrollAtEdge(gtx, opt, lifted)
	return steps
}

// passed returns how many rows one that is held at a place has passed. It passes
// a row when its leading edge passes that row's middle, which rows of any size cannot undo.
func (v *View[K, T]) passed(lifted *Row[K, T], top float64) (passed int) {
	for _, r := range v.set.Rows {
		switch middle := float64(r.Place) + float64(r.Size)/2; {
		case r.Index == Gone:
		case r.Index > lifted.Index && top+float64(lifted.Size) > middle:
			passed = r.Index - lifted.Index
		case r.Index < lifted.Index && top < middle:
			passed = min(passed, r.Index-lifted.Index)
		}
	}
	return passed
}

// scrollAtEdge scrolls the list if the lifted row is near its edge, or else a list around it. It reports whether either could.
func (v *View[K, T]) scrollAtEdge(gtx *layout.Context, opt *Options, lifted *Row[K, T]) bool {
	o, dt := &v.reorder, v.dt
	if !o.scrolling {
		dt = 0
	}
	depth := o.start[0] + o.pulled[0]
	if o.pulled[0] > 0 {
		depth = float64(v.frame.Length) - depth - float64(lifted.Size)
	}
	if _, near := opt.Viewport.ScrollAtEdge(gtx, o.pulled[0] < 0, depth, dt); near {
		return true
	}
	if top := o.start[0] + o.pulled[0]; top < 0 || top > float64(v.set.window.bottom-lifted.Size) {
		return false // The row has left its list.
	}
	distance, near := opt.Viewport.Node().ScrollAround(gtx, grip.Index(opt.Lines.Axis), dt)
	o.pulled[0] += distance // This list has moved from under the pointer.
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
			r.Pin(v.heldAt(r.Size), o.start[1]+o.pulled[1])
		}
		switch {
		case !isLifted:
			r.Glide(r.Box, &v.frame.Motion)
			if engine.Of(gtx).Skips(engine.Movement) {
				r.Pin(float64(r.Place), float64(r.Cross))
			}
		case o.phase == byKeys && again: // The frame's first layout has scrolled already.
		case o.phase == byKeys:
			o.followed.Nudge(opt.Viewport, float64(max(0, -r.Place)+min(0, v.frame.Length-r.Place-r.Size)))
		default:
			// The gesture needs the handle to be laid out, and a long press has none.
			o.holder.node.Enter(gtx, o.holder, grip.Place{Within: opt.Viewport.Node()}).Exit(gtx, image.Rectangle{})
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
	at = opt.Lines.Axis.FConvert(at)
	place := float64(at.X) - float64(opt.Viewport.Stretch())
	for _, r := range v.set.Rows {
		beside := v.perLine > 1 && (int(at.Y) < r.Cross || int(at.Y) >= r.Cross+r.Breadth)
		if top := r.At()[0]; r.Index != Gone && place >= top && place < top+float64(r.Size) && !beside {
			h := v.handleFor(r.Key, r.Index, opt.Lines.Axis)
			opt.Viewport.Node().Seize(gtx, &h.node, h)
			return
		}
	}
}
