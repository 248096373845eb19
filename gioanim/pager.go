package gioanim

import (
	"gioui.org/layout"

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

	pager pager.Pager
}

// inner returns the pager's workings, with the fields as they are now.
func (p *Pager) inner() *pager.Pager {
	p.pager.Options = pager.Options{Axis: p.Axis, Motion: p.Motion.plan, ScrollAnyAxis: p.ScrollAnyAxis}
	return &p.pager
}

// Layout lays out the one or two pages that are in view, each filling the
// pager's room along its axis.
func (p *Pager) Layout(gtx layout.Context, pages int, w layout.ListElement) layout.Dimensions {
	return p.inner().Layout(gtx, pages, w)
}

// Update handles input, advances, and returns the Value for this frame. Call
// it before Layout when something that is drawn earlier, such as a tab indicator, depends on that.
func (p *Pager) Update(gtx layout.Context) float64 {
	p.inner().Update(&gtx)
	return p.Value()
}

// To goes to a page, limited to those there are. One that is over four pages away comes
// in as if it were next. It does nothing while the user holds the pager. Until a Layout
// has pages, it sets the page to start on.
func (p *Pager) To(gtx layout.Context, page int, m Motion) { p.inner().To(&gtx, page, m.plan) }

// Jump shows a page at once, and ends any gesture.
func (p *Pager) Jump(page int) { p.pager.Jump(page) }

// Page returns the page that is shown or being turned to. It does not change until a gesture is released.
func (p *Pager) Page() int { return p.pager.Page() }

// Value returns where the pager is, in pages: 1.25 is a quarter of the way
// from page 1 to page 2. It passes the ends while they are stretched.
func (p *Pager) Value() float64 { return p.pager.Value() }

// Dragging reports whether the user holds the pager.
func (p *Pager) Dragging() bool { return p.pager.Held() }

// Moving reports whether the pager is on its way to a page.
func (p *Pager) Moving() bool { return p.pager.Moving() }
