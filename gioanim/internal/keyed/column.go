package keyed

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/io/system"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
)

// column is what a board knows of one of its lists, from that list's last layout.
type column struct {
	number int
	// frame is the board's, in that layout.
	frame          uint64
	port           *scroll.Viewport
	axis           layout.Axis
	rowConstraints layout.Constraints
	// count is the length of its slice.
	count int
}

// joinBoard starts a layout of one of the board's lists, which is to show the move that is under way.
func (v *View[K, T]) joinBoard(gtx *layout.Context, o *Options, n int, keyAt func(int) K) {
	b, c, order := v.board, &v.column, &v.reorder
	c.frame, c.port, c.axis, c.count, b.inside = b.frame, o.Viewport, o.Lines.Axis, n, v
	order.from, order.to = Gone, Gone
	if b.phase == notLifted {
		return
	}
	m := &b.move
	if m.FromList == c.number {
		if m.From >= n || !engine.SameKey(keyAt(m.From), b.key) { // The program has edited the slice.
			m.From = indexOf(b.key, n, keyAt)
		}
		if order.from = m.From; m.From == Gone {
			b.end()
			b.carry = carry[K, T]{}
			engine.Of(gtx).Wake(gtx, 0)
			return
		}
	}
	if m.ToList == c.number {
		m.To = min(m.To, b.lastPlace(v))
		order.to = m.To
	}
}

// isGhost reports whether the board draws the row with a key.
func (v *View[K, T]) isGhost(key K) bool { return v.board.placed && engine.SameKey(key, v.board.key) }

// lastPlace returns the highest index that the row can have in a list.
func (b *Board[K, T]) lastPlace(v *View[K, T]) int {
	if v.column.number == b.move.FromList {
		return max(0, v.column.count-1)
	}
	return v.column.count
}

// list returns the list with a number if it is in view, or nil.
func (b *Board[K, T]) list(number int) *View[K, T] {
	if number < 0 || number >= len(b.lists) || b.lists[number] == nil || b.lists[number].column.port == nil || b.lists[number].column.frame+1 < b.frame {
		return nil
	}
	return b.lists[number]
}

// ghostAt returns where in the scene a list has the row, at rest.
func (b *Board[K, T]) ghostAt() (at f32.Point, known bool) {
	for number := range b.lists {
		v := b.list(number)
		if v == nil {
			continue
		}
		area, known := v.column.port.Area()
		if r := v.rowOf(b.key); r != nil && known {
			return layout.FPt(area.Min.Add(v.column.axis.Convert(image.Pt(r.Place+v.column.port.Shift(), r.Cross)))), true
		}
	}
	return at, false
}

// offer moves the row's place to an index in a list, and reports whether that is allowed.
func (b *Board[K, T]) offer(list, index int) bool {
	m := Move{b.move.FromList, b.move.From, list, index}
	allowed := m == b.move || b.Judge == nil || b.Judge.AllowsMove(b.item, m)
	if allowed {
		b.move = m
	}
	return allowed
}

// offerNear is offer for the allowed index of a list that is nearest to one.
func (b *Board[K, T]) offerNear(v *View[K, T], index int) bool {
	last := b.lastPlace(v)
	for away := 0; away <= max(index, last-index); away++ {
		if index+away <= last && b.offer(v.column.number, index+away) || away > 0 && away <= index && b.offer(v.column.number, index-away) {
			return true
		}
	}
	return false
}

// carriedIndex returns the index that the row which the board draws has in a list's slice, or Gone.
func (b *Board[K, T]) carriedIndex(v *View[K, T]) int {
	switch r := v.rowOf(b.key); {
	case b.phase != notLifted && v.column.number == b.move.FromList:
		return b.move.From
	case b.phase == notLifted && r != nil:
		return r.Index
	}
	return Gone
}

// followPointer gives the row a place in the nearest list, or its own if that is refused, and scrolls what it is near the edge of.
func (b *Board[K, T]) followPointer(gtx *layout.Context) {
	held := image.Rectangle{Max: b.size}.Add(b.start.Add(b.travel()).Round())
	centre := held.Min.Add(held.Max).Div(2)
	var nearest *View[K, T]
	least := math.Inf(1)
	for number := range b.lists {
		v := b.list(number)
		if v == nil {
			continue
		}
		area, known := v.column.port.Area()
		// An empty list may have no size, and its room begins at its corner.
		area.Max = image.Pt(max(area.Max.X, area.Min.X+b.size.X), max(area.Max.Y, area.Min.Y+b.size.Y))
		away := v.column.axis.Convert(image.Pt(max(area.Min.X-centre.X, centre.X-area.Max.X, 0), max(area.Min.Y-centre.Y, centre.Y-area.Max.Y, 0)))
		const along = 1e-3 // Being in line with a list counts for much more than being near its end.
		if distance := float64(away.Y) + along*float64(away.X); known && distance < least {
			nearest, least = v, distance
		}
	}
	if nearest != nil && !b.offer(nearest.column.number, b.indexIn(nearest, held)) {
		b.move.ToList, b.move.To = b.move.FromList, b.move.From
	}
	dt := b.dt
	if !b.scrolling {
		dt = 0
	}
	if b.phase != byPointer || nearest == nil {
		b.scrolling = false
		return
	}
	b.scrolling = nearest.column.port.ScrollNear(gtx, held, b.travel(), dt)
	if b.pager != nil {
		pages, near := b.pager.Overhang(held, dt)
		if b.scrolling = b.scrolling || near; pages != 0 {
			b.turn(gtx, pages)
		}
	}
	if b.scrolling {
		engine.Of(gtx).Wake(gtx, 0)
	}
}

// turn turns the pager around the lists, and reports whether it could.
func (b *Board[K, T]) turn(gtx *layout.Context, pages int) bool {
	turned := b.pager != nil && b.pager.TurnBy(*gtx, pages)
	if turned {
		b.turned += pages
	}
	return turned
}

// awaitsPage reports whether the next list one way is on a page that has yet to come into view. It turns to that, once.
func (b *Board[K, T]) awaitsPage(gtx *layout.Context, way int) bool {
	if v := b.list(b.move.ToList + way); v != nil {
		_, known := v.column.port.Area()
		return b.awaiting && !known
	}
	if !b.awaiting {
		b.awaiting = b.turn(gtx, way)
		return b.awaiting
	}
	return b.pager.Moving()
}

// indexIn returns the index in a list for the row, when that is held in an area of the scene.
func (b *Board[K, T]) indexIn(v *View[K, T], held image.Rectangle) (index int) {
	area, _ := v.column.port.Area()
	top, size := float64(v.column.axis.Convert(held.Min.Sub(area.Min)).X), v.column.axis.Convert(held.Size()).X
	top = max(-float64(size), min(top, float64(v.frame.Length)))
	if ghost := v.rowOf(b.key); ghost != nil {
		return ghost.Index + v.passed(ghost, top)
	}
	index = Gone
	for _, r := range v.set.Rows {
		switch {
		case !r.Placed:
		case float64(r.Place)+float64(r.Size)/2 < top+float64(size)/2:
			index = r.Index + 1
		case index == Gone:
			index = r.Index
		}
	}
	return max(0, min(index, b.lastPlace(v)))
}

// followKeys moves the row's place by the arrows, passing over places that are refused, and keeps it in view.
func (b *Board[K, T]) followKeys(gtx *layout.Context) {
	if b.steps != [2]int{} { // Its new place is known only in the next frame.
		engine.Of(gtx).Wake(gtx, 0)
	}
	for ; b.steps[1] != 0; b.steps[1] -= sign(b.steps[1]) {
		way := sign(b.steps[1])
		if b.holder.axis == layout.Vertical && gtx.Locale.Direction.Progression() == system.TowardOrigin {
			way = -way
		}
		if b.awaitsPage(gtx, way) {
			return
		}
		b.awaiting = false
		held := image.Rectangle{Max: b.size}.Add(engine.PointOf(b.corner.Target()).Round())
		for number := b.move.ToList + way; number >= 0 && number < len(b.lists); number += way {
			if v := b.list(number); v != nil && b.offerNear(v, b.indexIn(v, held)) {
				break
			}
		}
	}
	v := b.list(b.move.ToList)
	for ; b.steps[0] != 0 && v != nil; b.steps[0] -= sign(b.steps[0]) {
		for index := b.move.To + sign(b.steps[0]); index >= 0 && index <= b.lastPlace(v) && !b.offer(b.move.ToList, index); {
			index += sign(b.steps[0])
		}
	}
	if ghost, known := b.ghostAt(); v != nil && known && b.dt > 0 && v.column.port.ScrollOnto(image.Rectangle{Max: b.size}.Add(ghost.Round()), &b.followed) {
		engine.Of(gtx).Wake(gtx, 0)
	}
}

func sign(n int) int { return max(-1, min(n, 1)) }
