package gioanim

import (
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// passes tells a measurement of a list from its real layout. A layout at another
// size would scroll the list and drop its rows, so a measurement must not be one.
//
// A disabled layout counts as a measurement if its constraints are not those of the
// last real one, in a list that was enabled, or laid out at two sizes, a frame ago.
type passes struct {
	drawn, latest layout.Constraints
	at            time.Time
	// seen is set once this frame has had a real layout.
	started, seen bool
	// suspect says that this frame may have a measurement, and suspectNext that the next may.
	suspect, suspectNext bool
	// measured says that this frame has had a measurement, and habit that the last had one and a real layout.
	measured, habit bool
	// first is the position before a first layout that was disabled, and may be taken back in the same frame.
	first     layout.Position
	tentative bool
	plain     layout.List
}

func (p *passes) measuring(gtx *layout.Context, list *layout.List, moving func() bool) bool {
	if engine.IsMeasuring(gtx) {
		return true
	}
	sameFrame := gtx.Now.Equal(p.at)
	if !sameFrame {
		if !p.seen {
			p.drawn = p.latest
		}
		p.habit, p.measured = p.measured && p.seen, false
		p.suspect, p.suspectNext = p.suspectNext, false
		p.at, p.seen = gtx.Now, false
	}
	if gtx.Enabled() || sameFrame && gtx.Constraints != p.latest {
		p.suspect, p.suspectNext = true, true
	}
	p.latest = gtx.Constraints
	if p.tentative && sameFrame && gtx.Constraints != p.drawn {
		list.Position, p.started = p.first, false
	}
	if p.started && !gtx.Enabled() && gtx.Constraints != p.drawn && p.suspect {
		p.measured = true
		if !p.habit && moving() { // If it was the real layout after all, the next frame shows that.
			engine.Of(gtx).Animate(gtx, 0)
		}
		return true
	}
	p.first, p.tentative = list.Position, !p.started && !gtx.Enabled()
	p.drawn, p.started, p.seen = gtx.Constraints, true, true
	return false
}

// measure lays out a copy of the list.
func (p *passes) measure(gtx layout.Context, list *layout.List, length int, w layout.ListElement) layout.Dimensions {
	c := &p.plain
	c.Axis, c.ScrollToEnd, c.Alignment, c.Gap, c.Position = list.Axis, list.ScrollToEnd, list.Alignment, list.Gap, list.Position
	return c.Layout(gtx, length, w)
}
