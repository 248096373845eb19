package gioanim

import (
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/internal/scroll"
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
	// Bar, if set, is drawn along the list. Package scrollbar has the one of a material.List.
	Bar Scrollbar

	viewport scroll.Viewport
}

// Scrollbar draws a [Scroller]'s bar. Places are parts of the list's whole length, from 0 to 1.
type Scrollbar interface {
	// Room is what the bar takes off the rows' breadth.
	Room() unit.Dp
	// Layout draws the bar over the list, whose size the constraints give, with the part from
	// start to end in view. It returns how far the user has moved it. It is not called if all rows are in view.
	Layout(gtx layout.Context, axis layout.Axis, start, end float32) (moved float32)
}

// inner returns the scroller's workings, with the fields as they are now.
func (s *Scroller) inner() *scroll.Viewport {
	s.viewport.Options = scroll.Options{Bar: s.Bar, Bounce: s.Bounce, RefreshAt: s.RefreshAt, SmoothWheel: s.SmoothWheel, Keys: s.Keys, MouseDrag: s.MouseDrag}
	return &s.viewport
}

// Layout lays out length rows as list.Layout would, which it replaces. The list's
// fields, Position, ScrollBy and ScrollTo work as ever, and so do scrollbars made
// from them. Ask the Scroller, not the list, whether it is Dragging.
func (s *Scroller) Layout(gtx layout.Context, list *layout.List, length int, w layout.ListElement) layout.Dimensions {
	return s.inner().Layout(gtx, list, max(0, length), w)
}

// To starts scrolling at the next Layout or Update, until the item is at the Start,
// Middle or End of the view, or the list can go no further. It is a command, unlike
// a value's To: call it once. A spring keeps the velocity of a scroll under way, and never
// overshoots. Any other scrolling, by the user or the program, interrupts it.
//
// No row is laid out ahead of the view, so the way is estimated from the rows in it.
// If the last ones are far larger than those, it takes longer rather than rush.
func (s *Scroller) To(gtx layout.Context, index int, align layout.Alignment, m Motion) {
	s.viewport.To(&gtx, index, align, m.plan)
}

// Reveal is To, but scrolls only as far as it takes to have the item in view.
func (s *Scroller) Reveal(gtx layout.Context, index int, m Motion) {
	s.viewport.To(&gtx, index, scroll.Nearest, m.plan)
}

// Update is for a list that lays itself out, such as a material.List: it carries
// out To. Call it just before laying the list out, with the same constraints,
// length and rows; if a scrollbar takes up room, take that off the constraints.
// Before Layout it is optional, and brings Offset up to this frame.
//
// Such a list does not tell its rows' sizes. So while To is under way, Update lays each
// row out once more as it comes into view, with its input.
func (s *Scroller) Update(gtx layout.Context, list *layout.List, length int, w layout.ListElement) {
	s.inner().Update(&gtx, list, length, w)
}

// Offset returns how far the list that Layout lays out is scrolled from its start.
// It is exact, being the sum of the rows that have passed, until a jump or an edit
// above the view; then it rests on the mean row until the start is seen again.
func (s *Scroller) Offset() (pixels int, exact bool) { return s.viewport.Offset() }

// Stretch returns how many pixels the list is pulled past its start, or, below
// zero, past its end. Draw a refresh's indicator in that room.
func (s *Scroller) Stretch() int { return s.viewport.Stretch() }

// StartRefresh begins a refresh as a pull would, for a button or a first load. If the list is at its start, it opens by RefreshAt.
func (s *Scroller) StartRefresh(gtx layout.Context) { s.viewport.StartRefresh(&gtx) }

// RefreshStarted reports, once, that a refresh has begun.
func (s *Scroller) RefreshStarted(layout.Context) bool { return s.viewport.RefreshStarted() }

// Refreshing reports whether a refresh has begun and not been ended.
func (s *Scroller) Refreshing() bool { return s.viewport.Refreshing() }

// EndRefresh ends a refresh, and lets the list close.
func (s *Scroller) EndRefresh(gtx layout.Context) { s.viewport.EndRefresh(&gtx) }

// Focused reports whether the list itself has the focus, which Keys allows, so that you can draw a ring.
func (s *Scroller) Focused(gtx layout.Context) bool { return s.viewport.Focused(&gtx) }

// Dragging reports whether a finger is on the list, as layout.List's does.
func (s *Scroller) Dragging() bool { return s.viewport.Node().Pressed() }

// Moving reports whether the list is scrolling by itself: for To, in a fling, or back from a stretch.
func (s *Scroller) Moving() bool { return s.viewport.Moving() }
