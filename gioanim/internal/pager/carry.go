package pager

import (
	"image"
	"time"

	"gioui.org/layout"
)

// dwell is how long a carried row must hang over an edge to turn a page.
const dwell = 500 * time.Millisecond

// Overhang implements [grip.Turner]. A row hangs over an edge if a quarter of it is beyond that.
func (m *member) Overhang(held image.Rectangle, dt time.Duration) (pages int, near bool) {
	p, place := (*Pager)(m), m.spot.Place()
	view, quarter := place.ToScene(image.Rectangle{Max: p.size}), p.Axis.Convert(held.Size()).X/4
	var way float64 // That of a finger which would turn the page.
	switch {
	case p.Axis.Convert(view.Min.Sub(held.Min)).X > quarter:
		way = 1
	case p.Axis.Convert(held.Max.Sub(view.Max)).X > quarter:
		way = -1
	}
	if !place.Known || way == 0 || p.wheelRoom(way) == 0 {
		p.overhung = 0
		return 0, false
	}
	if p.overhung += dt; p.overhung >= dwell {
		p.overhung -= 2 * dwell // The next page is to be seen before it turns too.
		pages = int(way * p.forward())
	}
	return pages, true
}

// TurnBy implements [grip.Turner].
func (m *member) TurnBy(gtx layout.Context, pages int) bool {
	p, from := (*Pager)(m), m.slot
	if !p.Locked {
		p.turn(&gtx, float64(from+pages), p.axis.Velocity(), false)
	}
	return p.slot != from
}

// Moving implements [grip.Turner].
func (m *member) Moving() bool { return m.axis.Moving() }
