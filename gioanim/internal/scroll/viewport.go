package scroll

import (
	"image"
	"time"

	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/gioanim/internal/locate"
)

// Options are the fields of a gioanim.Scroller, which documents them.
type Options struct {
	Bar                                  Bar
	RefreshAt                            unit.Dp
	Bounce, SmoothWheel, Keys, MouseDrag bool
}

// Viewport scrolls a layout.List. Set Options before each layout.
type Viewport struct {
	Options
	geometry
	rehearsal engine.Rehearsal[geometry]

	node     grip.Node
	activity activity
	axis     axis.Axis
	// limits are how far the axis can take the rows, as far as is known.
	limits axis.Span
	// steps is what remains of the wheel's notches and the keys' presses.
	steps engine.Driver[[1]float64]
	goal  goal
	spent spentFling
	// sincePause is how long the wheel has been reporting without a pause.
	sincePause time.Duration
	// rolled is set if the wheel has moved the axis since the last layout.
	rolled bool

	main     layout.Axis
	anyAxis  bool
	anchors  glide.Owner
	revealer revealer
	// pointing is set from when a pointer is used on the list until that reveals the focus. presses is the node's count.
	pointing bool
	presses  uint32
	// anyFocus is set if some widget had the focus in the latest layout.
	anyFocus bool
	// laidOutAt is the frame of the last layout.
	laidOutAt time.Time
	// ready is set from the first layout on, and laidOut from each until the next Update.
	ready, laidOut bool
	// reported is the latest answer of Offset, if asked is set.
	reported int
	asked    bool
	onsets   engine.Onsets

	// opening is RefreshAt in pixels.
	opening                    float64
	refreshing, refreshStarted bool
	// opens is set until a refresh that the program has begun has opened the list.
	opens bool

	// size is the view's, and spot its place while a row is carried.
	size image.Point
	spot locate.Spot
}

// geometry is what a layout derives from its constraints.
type geometry struct {
	constraints layout.Constraints
	// given is the position that the program left for the last layout, and position the one that it left.
	given, position layout.Position
	window          window
	// applied is how much of the axis's position the rows have been moved by.
	applied float64
	// shift is how far from their places the rows are drawn.
	shift int
	found findings
	seek  seek
}

func (g *geometry) Save(to *geometry)      { to.set(g) }
func (g *geometry) Restore(from *geometry) { g.set(from) }
func (*geometry) Forget(*geometry)         {}

func (g *geometry) set(from *geometry) {
	own := g.window
	*g = *from
	g.window = own
	g.window.set(&from.window)
}

// Frame is one layout of a viewport.
type Frame struct {
	// Resized is set if the constraints are not those of the last frame. Only such a layout can be taken back.
	Resized bool
	// Kept is set if the program has scrolled since an earlier layout in this frame, which makes that one final.
	Kept bool
	// Jumped is set if the program has set the position, and Last is what it was before.
	Jumped bool
	Last   layout.Position

	take  engine.Take
	scope grip.Scope
	// barRoom has been taken off the constraints.
	barRoom int
}

// Layout lays out count rows as list.Layout would.
func (v *Viewport) Layout(gtx layout.Context, list *layout.List, count int, w layout.ListElement) layout.Dimensions {
	f := v.Begin(&gtx, list, count, w)
	v.Fill(&gtx, &f, list, count, false, w)
	region, breadth := glide.RegionOf(&gtx), v.Breadth()
	return v.Draw(&gtx, &f, list, v.Size(&gtx, list), func(shift int) {
		for i := range v.window.rows {
			row := &v.window.rows[i]
			strays := region.Name(row.Glides, &v.anchors, row.Index, list.Axis.Convert(image.Pt(row.Push, 0)))
			v.AddRow(gtx.Ops, image.Pt(row.Place+shift, AlignedAt(list.Alignment, breadth-row.Breadth)), row.Size, strays, row.Content)
		}
	})
}

// Begin advances to this frame, and handles input. The caller may then adjust the list's position for an edit.
func (v *Viewport) Begin(gtx *layout.Context, list *layout.List, count int, w layout.ListElement) (f Frame) {
	if !v.ready {
		v.limits, v.axis.Elastic, v.axis.AlwaysCoasts = axis.Open(), true, true
	}
	if v.Bar != nil {
		f.barRoom = v.makeRoomForBar(gtx, list.Axis)
	}
	v.main, v.anyAxis, v.opening = list.Axis, list.ScrollAnyAxis, max(0, float64(gtx.Dp(v.RefreshAt)))
	v.advance(gtx)

	if f.Kept = list.Position != v.position && v.rehearsal.Reached(gtx); f.Kept {
		v.rehearsal.Keep(&v.geometry)
	}
	v.given = list.Position
	f.take = v.rehearsal.Begin(gtx, &v.geometry, gtx.Constraints != v.constraints)
	list.Position = v.given
	f.Resized, f.Jumped, f.Last = gtx.Constraints != v.constraints, v.given != v.position, v.position
	if !v.ready || count != v.window.count || f.Jumped {
		tellCount(*gtx, list, count)
	}
	room := list.Axis.Convert(gtx.Constraints.Max)
	if room.Y != list.Axis.Convert(v.constraints.Max).Y { // The rows that have passed may have other sizes now.
		v.window.forget()
	}
	lastFrame := v.laidOutAt
	if v.constraints = gtx.Constraints; !f.take.Late {
		v.axis.Extent, v.laidOutAt, v.ready, v.laidOut = v.bandLength(gtx, room.X), gtx.Now, true, true
		v.resumeFling(gtx, lastFrame, count > v.window.count)
	}

	f.scope = v.node.Enter(gtx, (*member)(v), grip.Place{View: true})
	v.readWheel(gtx)
	if gtx.Enabled() {
		if v.anyFocus {
			v.readReveal(gtx)
		}
		v.examineSwipe(gtx, list, count, lastFrame, w)
	}
	if v.Keys {
		v.readFocus(gtx)
	}
	if list.Position.Length == 0 && f.Last.Length != 0 { // A position that was made anew is a jump, not an adjustment.
		v.halt(idle)
	}
	v.beginSeek(v.node.Pressed() || !sameSpot(list.Position, f.Last))
	return f
}

// tellCount gives the list its length, which ScrollBy needs and only a layout can set.
func tellCount(gtx layout.Context, list *layout.List, count int) {
	position := list.Position
	list.Position = layout.Position{BeforeEnd: true}
	gtx.Constraints = layout.Exact(image.Pt(1, 1))
	discarded := op.Record(gtx.Ops)
	list.Layout(gtx.Disabled(), count, func(layout.Context, int) layout.Dimensions { return layout.Dimensions{Size: image.Pt(1, 1)} })
	discarded.Stop()
	list.Position = position
}

// RowConstraints are those that layout.List gives its rows.
func RowConstraints(axis layout.Axis, cs layout.Constraints) layout.Constraints {
	const unbounded = 1e6
	return layout.Constraints{
		Min: axis.Convert(image.Pt(0, axis.Convert(cs.Min).Y)),
		Max: axis.Convert(image.Pt(unbounded, axis.Convert(cs.Max).Y)),
	}
}

func shapeOf(gtx *layout.Context, list *layout.List, count int) shape {
	return shape{count: count, length: list.Axis.Convert(gtx.Constraints.Max).X, gap: list.Gap, toEnd: list.ScrollToEnd}
}

// Fill scrolls the list and lays out its rows, each once. It returns how far they have
// moved. edited says that the rows are not those of the last layout.
func (v *Viewport) Fill(gtx *layout.Context, f *Frame, list *layout.List, count int, edited bool, w layout.ListElement) (moved int) {
	rowContext, region := *gtx, glide.RegionOf(gtx)
	rowContext.Constraints = RowConstraints(list.Axis, gtx.Constraints)
	row := func(i int, row *Row) {
		start, macro := region.BeginRow(), op.Record(gtx.Ops)
		size := list.Axis.Convert(w(rowContext, i).Size)
		row.Size, row.Breadth = size.X, size.Y
		row.Content, row.Glides = region.EndRow(start, macro.Stop())
	}
	win, sh, distance, unused := &v.window, shapeOf(gtx, list, count), v.unapplied(), 0
	sought := v.activity == seeking && v.Seeking() != 0
	if sought {
		moved = -engine.WholePixels(v.fillSeeking(gtx, list.Position, sh, edited, row))
		distance = 0
	} else {
		win.start(list.Position, sh, distance)
		unused = max(min(-win.fill(row), max(0, distance)), min(0, distance))
		moved = distance - unused
	}
	p := win.describe()
	first, next := p.First-1, p.First+p.Count+1
	if resized, lag := win.gliding(); resized || lag > 0 {
		first, next = win.keepTrailing(first, next, lag, row)
		if resized && !edited && !f.Jumped {
			win.notePushes(moved)
		}
	}
	if gtx.Enabled() {
		had := v.anyFocus
		v.pointing, v.presses = v.pointing || v.presses != v.node.Presses(), v.node.Presses()
		if v.anyFocus = !gtx.Focused(nil); v.anyFocus && !had {
			v.readReveal(gtx) // Gio routes to a tag only if it has been asked about.
		}
	}
	if v.anyFocus && gtx.Enabled() {
		first, next = win.extend(first-v.spareRows(gtx, first), next+v.spareRows(gtx, next-1), row)
	}
	win.trim(first, next)
	// A program that loads more rows when an end comes into view needs a frame in which to see that.
	if moved != 0 && (p.First == 0 && f.Last.First != 0 || p.First+p.Count == count && f.Last.First+f.Last.Count != count) {
		engine.Of(gtx).Wake(gtx, 0)
	}
	list.Position, v.position = p, p

	v.applied += float64(distance - unused)
	limits := axis.Span{Lo: v.applied - win.ahead, Hi: v.applied + win.back}
	v.found = findings{limits: limits, overran: unused != 0, jumped: sought && moved != 0 || f.Jumped, pending: true}
	before := v.limits
	if f.Resized {
		v.shift = v.Stretch()
	} else {
		v.meetEnds(gtx)
		// If an edit has put rows where the list was stretched, they scroll in only in the next frame.
		v.shift = v.Stretch() + v.unapplied()
	}
	if limits != before { // Gio routes the next events by the room that it was last told.
		if turn, ok := v.node.Turn(gtx, v.wheel(win.ahead, win.back)); ok {
			v.turn(gtx, turn)
		}
	}
	if gtx.Enabled() {
		v.examinePress(gtx, list)
	}
	return moved
}

// Draw ends the layout. It calls rows to draw them in a view of that size, shifted by any stretch.
func (v *Viewport) Draw(gtx *layout.Context, f *Frame, list *layout.List, size image.Point, rows func(shift int)) layout.Dimensions {
	f.scope.Settle(gtx)
	// A pull takes up room in a list that is shorter than its own.
	size = gtx.Constraints.Constrain(size.Add(v.main.Convert(image.Pt(max(0, v.shift), 0))))
	view := clip.Rect{Max: size}.Push(gtx.Ops)
	if v.Keys {
		event.Op(gtx.Ops, v.focusTag())
	}
	if v.window.count > 0 || v.Bounce || v.opening > 0 { // An empty list lets clicks through.
		f.scope.Listen(gtx.Ops)
	}
	rows(v.shift)
	view.Pop()
	if v.size = size; v.node.Carrying() {
		v.spot.Mark(gtx)
	}
	if v.Bar != nil {
		size = size.Add(v.main.Convert(image.Pt(0, f.barRoom)))
		v.layOutBar(*gtx, list, size)
	}
	f.scope.Exit(gtx, v.pressable(v.size))
	if v.Keys {
		v.readKeys(gtx) // After the rows, so that an editor among them keeps its keys.
	}

	wait := v.wait(gtx)
	if v.found.pending && (v.found.overran || v.Stretch() != 0 && v.found.limits != v.limits) {
		wait = 0
	}
	v.rehearsal.Request(gtx, wait)
	// What was drawn from Offset before this layout may be out of date.
	if !v.found.pending && v.unapplied() != 0 || v.asked && v.reported != v.window.offset && gtx.Enabled() {
		engine.Of(gtx).Wake(gtx, 0)
	}
	if v.asked {
		v.onsets.Note(gtx, [2]float64{float64(v.offset())})
	}
	v.asked = v.asked && !gtx.Enabled()
	if v.rehearsal.End(&v.geometry, f.take); f.take.Late && f.Resized {
		list.Position = v.given
	}
	return layout.Dimensions{Size: size}
}
