package gioanim

import (
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/internal/pager"
)

// Pager shows one page at a time. A flick turns one page however hard it is, and
// so does a burst of the wheel. In a right-to-left locale, pages run to the left.
// It shares gestures as a [Drag] does, and holds its page through a resize or a
// change of count.
type Pager struct {
	// Axis is the way that pages turn.
	Axis layout.Axis
	// Motion settles on a page after a gesture. It never overshoots.
	Motion Motion
	// ScrollAnyAxis lets the wheel turn pages whichever way it scrolls, for a mouse that has only one.
	ScrollAnyAxis bool
	// PageLength makes pages shorter than the view, for a carousel. The present one is in the middle, and its neighbours peek in.
	PageLength unit.Dp
	// Gap is the space between pages.
	Gap unit.Dp
	// Coast lets a fling or the wheel go over many pages, for a picker.
	Coast bool
	// Loop makes the first page follow the last.
	Loop bool
	// Locked leaves swipes and the wheel to other widgets, and ignores the arrows. To still turns pages.
	Locked bool
	// Keys lets the arrows along Axis turn pages, while the pager or nothing has the focus. It is then a Tab stop.
	Keys bool

	pager pager.Pager
}

// inner returns the pager's workings, with the fields as they are now.
func (p *Pager) inner() *pager.Pager {
	p.pager.Options = pager.Options{
		Axis: p.Axis, Motion: p.Motion.plan, ScrollAnyAxis: p.ScrollAnyAxis, PageLength: p.PageLength, Gap: p.Gap, Coast: p.Coast, Loop: p.Loop, Locked: p.Locked, Keys: p.Keys,
	}
	return &p.pager
}

// Layout lays out the pages that are in view, each filling the pager's room along its axis, or PageLength.
func (p *Pager) Layout(gtx layout.Context, pages int, w layout.ListElement) layout.Dimensions {
	return p.inner().Layout(gtx, pages, w)
}

// Update handles input, advances, and returns the Value for this frame. Call
// it before Layout when something that is drawn earlier, such as a tab indicator, depends on that.
func (p *Pager) Update(gtx layout.Context) float64 {
	p.inner().Update(&gtx)
	return p.Value()
}

// To goes to a page, limited to those there are, or with Loop the shorter way round. It is a command, unlike a value's To: called on every
// frame, it would undo each swipe. A page that is over four away comes in as if it were next. It does
// nothing while the user holds the pager. Until a Layout has pages, it sets the page to start on.
func (p *Pager) To(gtx layout.Context, page int, m Motion) { p.inner().To(&gtx, page, m.plan) }

// From makes the pager start on a page. It does nothing after the first Layout, so it can stay in the line.
func (p *Pager) From(page int) *Pager {
	p.inner().From(page)
	return p
}

// Shift says that you have put that many pages before the present one, or below zero
// taken them from there. The pager keeps showing what it does, also in mid-swipe.
func (p *Pager) Shift(pages int) { p.inner().Shift(pages) }

// FromCenter returns how far the page that is being laid out is from the middle of the view,
// in pages, to scale or fade it by. It is positive for later pages.
func (p *Pager) FromCenter() float32 { return float32(p.pager.FromCenter()) }

// Released reports, once, that the user has let go, so that Page is new. It may be called before or after Layout.
func (p *Pager) Released(gtx layout.Context) bool { return p.inner().Released(&gtx) }

// Arrived reports, once, that the pager has come to rest on its Page after a gesture or To. It may be called before or after Layout.
func (p *Pager) Arrived(gtx layout.Context) bool { return p.inner().Arrived(&gtx) }

// Jump shows a page at once, and ends any gesture.
func (p *Pager) Jump(page int) { p.pager.Jump(page) }

// Page returns the page that is shown or being turned to. It does not change until a gesture is released.
func (p *Pager) Page() int { return p.pager.Page() }

// Value returns where the pager is, in pages: 1.25 is a quarter of the way
// from page 1 to page 2. It passes the ends while they are stretched.
func (p *Pager) Value() float64 { return p.pager.Value() }

// Dragging reports whether the user holds the pager.
func (p *Pager) Dragging() bool { return p.pager.Held() }

// Focused reports whether the pager itself has the focus, which it can with Keys, to draw a ring.
func (p *Pager) Focused(gtx layout.Context) bool { return p.pager.Focused(&gtx) }

// Moving reports whether the pager is on its way to a page.
func (p *Pager) Moving() bool { return p.pager.Moving() }
