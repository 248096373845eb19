package gioanim

import (
	"image"
	"math"
	"slices"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
)

// List is a layout.List whose rows enter, leave and glide to their new places.
// Edit your slice in any way between calls of Layout, though not from inside a row.
//
// Only rows on screen are laid out or animated. A frame costs the same however
// long the slice is, unless its length or the keys on screen have changed: then
// every key is read once. Edits above the view do not move it, but a list at its
// very start stays there. Position counts the items of your slice.
type List[K comparable, T any] struct {
	layout.List
	// Transition is how rows enter and leave, and its motion is how they glide.
	// Unless it is set, rows expand and fade.
	Transition Transition

	keys keyIndex[K]
	// rows are those on screen: first the leavers, then the rest by index.
	rows, spare []*row[K, T]
	// slots are the rows that layout.List has placed in this frame, by index.
	slots []slot[K, T]
	// last is the position, and window the placed rows, of the frame before.
	last   layout.Position
	window window
	deaf   deafener
	// length is the list's size along its axis at rest, and stretch how far from that it is.
	length  int
	stretch engine.Driver[[1]float64]

	scroller  Scroller
	scrollKey K
	started   bool
}

// row is an item on screen. layout.List only ever sees the slice as it is, at
// full size; a row in motion is drawn away from its place, by shift.
type row[K comparable, T any] struct {
	keyed[K]
	item T
	// place is where the row belongs along the main axis, in the viewport.
	place   int
	size    image.Point
	content op.CallOp
	shift   engine.Driver[[1]float64]
	look    appearance
	// placed says whether layout.List laid the row out, in this frame and the one before.
	placed, wasPlaced bool
	// fresh is set in the row's first frame.
	fresh bool
}

func (r *row[K, T]) position() float64 { return float64(r.place) + r.shift.Value()[0] }

type slot[K comparable, T any] struct {
	index, place int
	size         image.Point
	content      op.CallOp
	row          *row[K, T]
}

// window is a run of items, and the stretch of the main axis that it covers.
type window struct{ first, end, top, bottom int }

// listFrame is what the steps of one Layout share.
type listFrame struct {
	gtx        layout.Context
	transition Transition
	viewport   int
}

// Layout lays out items, calling w for each row on screen. A row that is
// leaving is drawn from a copy of its item as last drawn, and gets no input.
//
// key identifies an item across edits. Items with the same key are told apart
// by their order: the nth before an edit is the nth after it. The first Layout
// shows the items as they are.
func (l *List[K, T]) Layout(gtx layout.Context, items []T, key func(T) K, w func(gtx layout.Context, item T) layout.Dimensions) layout.Dimensions {
	f := &listFrame{gtx: gtx, transition: l.transition(), viewport: l.main(gtx.Constraints.Max)}
	keyAt := func(i int) K { return key(items[i]) }
	edited := l.started && len(items) != len(l.keys.current)
	for _, r := range l.rows {
		r.shift.Advance(&f.gtx)
		r.look.Advance(&f.gtx)
		r.was, r.wasPlaced, r.placed, r.fresh = r.index, r.placed, false, false
		edited = edited || r.index != gone && !sameKey(keyAt(r.index), r.key)
	}
	element := func(gtx layout.Context, i int) layout.Dimensions { return w(gtx, items[i]) }
	if edited {
		l.scrollBeforeEdit(gtx)
	}
	l.scroller.yield(&l.List)
	if edited {
		l.match(len(items), keyAt)
		l.holdScroll()
	}
	l.followKey(len(items), keyAt, edited)
	if pixels := l.scroller.move(gtx, &l.List, len(items), element); edited {
		l.scrollRows(int(num.Clamp(pixels, -1e8, 1e8)))
	}
	dims := l.measure(gtx, len(items), element)
	if !l.started || slices.ContainsFunc(l.slots, func(s slot[K, T]) bool { return !sameKey(keyAt(s.index), l.keys.current[s.index]) }) {
		l.keys.read(len(items), keyAt) // An edit that was made off screen has come into view.
	}
	l.started = true
	l.arrange(f, edited)

	rowContext := gtx
	rowContext.Constraints = rowConstraints(l.Axis, gtx.Constraints)
	for _, r := range l.rows {
		if r.index != gone {
			r.item = items[r.index]
		}
		if !r.placed {
			content, dims := l.deaf.record(rowContext, r.index == gone, func(gtx layout.Context) layout.Dimensions { return w(gtx, r.item) })
			r.content, r.size = content, dims.Size
		}
		r.shift.Request(&f.gtx, nil)
		r.look.request(&f.gtx)
	}
	l.deaf.endFrame(&f.gtx)
	return l.draw(gtx, len(items), l.visibleSize(f, dims.Size, edited))
}

// Moving reports whether any row is entering, leaving or gliding, or ScrollToKey is under way.
func (l *List[K, T]) Moving() bool {
	return l.stretch.Moving() || l.scroller.Moving() ||
		slices.ContainsFunc(l.rows, func(r *row[K, T]) bool { return r.shift.Moving() || r.look.Moving() })
}

func (l *List[K, T]) transition() Transition {
	t := l.Transition
	for _, p := range [...]*half{&t.enter, &t.exit} {
		if p.hidden == (pose{}) {
			p.hidden = Fade().And(Expand(l.Axis)).enter.hidden
		}
	}
	return t
}

func (l *List[K, T]) main(size image.Point) int { return l.Axis.Convert(size).X }

// rowConstraints are those that layout.List gives its rows.
func rowConstraints(axis layout.Axis, cs layout.Constraints) layout.Constraints {
	const unbounded = 1e6
	return layout.Constraints{
		Min: axis.Convert(image.Pt(0, axis.Convert(cs.Min).Y)),
		Max: axis.Convert(image.Pt(unbounded, axis.Convert(cs.Max).Y)),
	}
}

// measure lets layout.List scroll and choose rows, and fills slots from that,
// without drawing.
func (l *List[K, T]) measure(gtx layout.Context, n int, w layout.ListElement) layout.Dimensions {
	clear(l.slots)
	l.slots = l.slots[:0]
	discarded := op.Record(gtx.Ops)
	dims := l.List.Layout(gtx, n, func(gtx layout.Context, i int) layout.Dimensions {
		macro := op.Record(gtx.Ops)
		dims := w(gtx, i)
		l.slots = append(l.slots, slot[K, T]{index: i, size: dims.Size, content: macro.Stop()})
		return dims
	})
	discarded.Stop()
	l.last = l.Position

	// One hidden row at each end stays, so that focus can move to it.
	first := l.Position.First
	l.slots = slices.DeleteFunc(l.slots, func(s slot[K, T]) bool { return s.index < first-1 || s.index > first+l.Position.Count })
	slices.SortFunc(l.slots, func(a, b slot[K, T]) int { return a.index - b.index })
	place := -l.Position.Offset
	for i := range l.slots {
		s := &l.slots[i]
		if s.index < first {
			place -= l.main(s.size) + l.Gap
		}
		s.place = place
		place += l.main(s.size) + l.Gap
	}
	return dims
}

// visibleSize lets a list that is shorter than its viewport grow and shrink with its rows.
func (l *List[K, T]) visibleSize(f *listFrame, atRest image.Point, edited bool) image.Point {
	size := l.Axis.Convert(atRest)
	l.stretch.Advance(&f.gtx)
	if edited && size.X != l.length {
		l.stretch.Launch(&f.gtx, [1]float64{l.stretch.Value()[0] + float64(l.length-size.X)}, l.stretch.Velocity(), [1]float64{}, f.transition.enter.motion.plan)
	}
	l.stretch.Request(&f.gtx, nil)
	l.length = size.X
	size.X += int(math.Round(num.Clamp(l.stretch.Value()[0], -1e8, 1e8)))
	for _, r := range l.rows {
		if !r.placed {
			size.Y = max(size.Y, l.Axis.Convert(r.size).Y)
		}
	}
	return f.gtx.Constraints.Constrain(l.Axis.Convert(size))
}

// draw draws the rows as one element of a second, inert pass of layout.List.
// Nothing else puts them inside its scroll area, where input must find them.
func (l *List[K, T]) draw(gtx layout.Context, n int, size image.Point) layout.Dimensions {
	position, toEnd := l.Position, l.ScrollToEnd
	defer func() { l.Position, l.ScrollToEnd = position, toEnd }()
	l.Position, l.ScrollToEnd = layout.Position{}, false
	gtx.Constraints = layout.Exact(size)
	// The list remembers n, for ScrollBy.
	return l.List.Layout(gtx.Disabled(), max(1, n), func(gtx layout.Context, i int) layout.Dimensions {
		if i > 0 {
			return layout.Dimensions{}
		}
		for _, r := range l.rows {
			var cross int
			switch free := l.Axis.Convert(size.Sub(r.size)).Y; l.Alignment {
			case layout.End:
				cross = free
			case layout.Middle:
				cross = free / 2
			default:
			}
			offset := l.Axis.FConvert(f32.Pt(float32(r.position()), float32(cross)))
			moved := op.Affine(f32.AffineId().Offset(offset)).Push(gtx.Ops)
			r.look.draw(gtx.Ops, r.content, r.size)
			moved.Pop()
		}
		return layout.Dimensions{Size: size}
	})
}
