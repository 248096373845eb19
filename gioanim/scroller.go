package gioanim

import (
	"time"

	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/gioanim/internal/rows"
)

// Scroller scrolls a layout.List: by finger, wheel and keys through Layout, and
// smoothly to an item through To. In a [Scene] it shares a gesture with the
// drags, scrollers and pagers in it and around it, and hands them what is left of
// a fling. A [List] has its own.
type Scroller struct {
	// Bounce stretches the list past its ends, on a rubber band.
	Bounce bool
	// RefreshAt, if positive, is how far the list must be pulled past its start for a
	// release to begin a refresh. It stays open that far until EndRefresh.
	RefreshAt unit.Dp
	// SmoothWheel glides through each notch of a wheel. A touchpad is followed at once.
	SmoothWheel bool
	// Keys makes the list a Tab stop. While it or nothing has the focus, the arrows,
	// Space, Home and End scroll it. Page Up and Page Down do unless another widget takes them.
	Keys bool
	// MouseDrag lets the mouse drag the list as a finger does.
	MouseDrag bool

	seek   seek
	window rows.Window[laidOut]
	node   grip.Node
	cursor engine.Cursor
	passes passes
	// axis moves as a finger does, from any origin. The rows have been moved to
	// applied, and can go as far as reach. The rest is shown as a stretch.
	axis    axis.Axis
	applied float64
	reach   axis.Span
	// drawnAt is how far from their places the rows are drawn.
	drawnAt int
	// main is the list's axis, and length and position are the list's as of the last Layout.
	main     layout.Axis
	anyAxis  bool
	length   int
	position layout.Position
	// across is the room across the list, and jumped says that the program has set the position.
	across int
	jumped bool
	// growth is how much longer the view of the last layout, at laidOutAt, was than the one before,
	// and oldReach is the reach that it started with.
	growth    float64
	oldReach  axis.Span
	laidOutAt time.Time
	// sought is how far To has moved the list since the last Layout.
	sought float64
	// glide is what remains of the wheel's notches and the keys' steps.
	glide engine.Course[[1]float64]
	// lastTurn is the time of the wheel's last event, and lastNotch that of the last one after a pause.
	lastTurn, lastNotch time.Duration
	// onText is set if the present press is on an editor or other text that can be selected.
	onText bool
	// opening is RefreshAt in pixels.
	opening float64
	// told is the latest answer of Offset, if asked.
	told                              int
	asked, held, rolled, turned       bool
	refreshing, refreshStarted, ready bool
}

// Layout lays out length rows as list.Layout would, which it replaces. The list's
// fields, Position, ScrollBy and ScrollTo work as ever, and so do scrollbars made
// from them. Ask the Scroller, not the list, whether it is Dragging.
func (s *Scroller) Layout(gtx layout.Context, list *layout.List, length int, w layout.ListElement) layout.Dimensions {
	length = max(0, length)
	if s.passes.measuring(&gtx, list, s.Moving) {
		return s.passes.measure(gtx, list, length, w)
	}
	scope := s.begin(&gtx, list, length, w)
	s.seek.yield(&gtx, list, length, w)
	s.sought += s.seek.move(&gtx, list, length, w)
	s.fill(&gtx, list, length, w)
	scope.Settle(&gtx)

	size := s.stretched(&gtx, s.size(&gtx, list))
	view := s.open(&gtx, scope, size)
	s.drawRows(gtx.Ops, list)
	s.end(&gtx, scope, view, size)
	return layout.Dimensions{Size: size}
}

// To starts scrolling at the next Layout or Update, until the item is at the Start,
// Middle or End of the view, or the list can go no further. Call it once, not on
// every frame. A spring keeps the velocity of a scroll under way, and never
// overshoots. Any other scrolling, by the user or the program, interrupts it.
func (s *Scroller) To(gtx layout.Context, index int, align layout.Alignment, m Motion) {
	if engine.IsMeasuring(&gtx) {
		return
	}
	s.seek.wanted, s.seek.motion, s.seek.pending = scrollItem{index, align}, m, true
	engine.Of(&gtx).Wake(&gtx, 0)
}

// Update is for a list that lays itself out, such as a material.List: it carries
// out To. Call it just before laying the list out, with the same constraints,
// length and rows; if a scrollbar takes up room, take that off the constraints.
// Before Layout it is optional, and brings Offset up to this frame.
//
// While To is under way, a few screens of rows are measured, with a disabled context.
func (s *Scroller) Update(gtx layout.Context, list *layout.List, length int, w layout.ListElement) {
	if engine.IsMeasuring(&gtx) {
		return
	}
	if s.ready {
		s.advance(&gtx)
		s.node.Read(&gtx)
		s.readWheel(&gtx)
	}
	if s.seek.pending {
		s.halt()
		stopFling(list)
	}
	s.seek.yield(&gtx, list, length, w)
	s.sought += s.seek.move(&gtx, list, length, w)
}

// stopFling keeps an older fling from interrupting a new scroll. Gio offers no
// way but to make the list again.
func stopFling(l *layout.List) {
	if !l.Dragging() {
		*l = layout.List{Axis: l.Axis, ScrollToEnd: l.ScrollToEnd, Alignment: l.Alignment, ScrollAnyAxis: l.ScrollAnyAxis, Gap: l.Gap, Position: l.Position}
		l.Position.Length = 0 // This tells a List's own Scroller.
	}
}

// Offset returns how far the list that Layout lays out is scrolled from its start.
// It is exact, being the sum of the rows that have passed, until a jump or an edit
// above the view; then it rests on the mean row until the start is seen again.
func (s *Scroller) Offset() (pixels int, exact bool) {
	if !s.ready {
		return 0, true
	}
	s.told, s.asked = max(0, s.window.Offset+wholePixels(s.sought)-s.pending()), true
	return s.told, s.window.Exact
}

// Stretch returns how many pixels the list is pulled past its start, or, below
// zero, past its end. Draw a refresh's indicator in that room.
func (s *Scroller) Stretch() int {
	return wholePixels(s.axis.Position() - s.reach.Limit(s.axis.Position()))
}

// RefreshStarted reports, once, that the user has pulled the list to begin a refresh.
func (s *Scroller) RefreshStarted(gtx layout.Context) bool {
	if !s.refreshStarted || engine.IsMeasuring(&gtx) {
		return false
	}
	s.refreshStarted = false
	return true
}

// Refreshing reports whether a refresh has begun and not been ended.
func (s *Scroller) Refreshing() bool { return s.refreshing }

// EndRefresh ends a refresh, and lets the list close.
func (s *Scroller) EndRefresh(gtx layout.Context) {
	if s.refreshing {
		s.refreshing, s.refreshStarted = false, false
		engine.Of(&gtx).Wake(&gtx, 0)
	}
}

// Focused reports whether the list itself has the focus, which Keys allows, so that you can draw a ring.
func (s *Scroller) Focused(gtx layout.Context) bool { return gtx.Focused(&s.Keys) }

// Dragging reports whether a finger is on the list, as layout.List's does.
func (s *Scroller) Dragging() bool { return s.node.Pressed() }

// Moving reports whether the list is scrolling by itself: for To, in a fling, or back from a stretch.
func (s *Scroller) Moving() bool { return s.seek.moving() || s.axis.Moving() || s.glide.Moving() }
