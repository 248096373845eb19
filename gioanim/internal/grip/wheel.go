package grip

import (
	"image"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Turn is one event of a wheel or a touchpad.
type Turn struct {
	// Distance is as a finger would move the content: against the event's own sign.
	Distance float64
	// Gap is the time since the node's last turn, or engine.Never if it has had none.
	Gap time.Duration
	// Reveal is set for the scroll that brings the focus into view.
	Reveal bool
	// At is where the pointer is or, for a reveal, the window's corner.
	At f32.Point
}

// Wheel is which of the wheel's events a widget wants.
type Wheel struct {
	Axis int
	// AnyAxis also takes the other axis, as if it were this one.
	AnyAxis bool
	// Back and Forward are its room. Gio gives what lies beyond to the widgets around it.
	Back, Forward float64
}

// Turn returns the next wheel event in the area of Listen. It also keeps up the
// node's interest in presses, since each question to Gio takes time.
func (n *Node) Turn(gtx *layout.Context, w Wheel) (Turn, bool) {
	for {
		e, ok := w.next(gtx, n, pointer.Scroll|pointer.Press)
		if !ok || e.Kind == pointer.Scroll {
			return n.turn(gtx, w, e, ok)
		}
		n.hear(e)
	}
}

// TurnUnder returns the next wheel event in the area of Surround that its content has left.
func (n *Node) TurnUnder(gtx *layout.Context, w Wheel) (Turn, bool) {
	for {
		ev, ok := gtx.Event(pointer.Filter{Target: &n.hovered, Kinds: pointer.Enter | pointer.Leave | pointer.Cancel})
		if !ok {
			break
		}
		e, _ := ev.(pointer.Event)
		n.hovered = e.Kind == pointer.Enter
	}
	e, ok := w.next(gtx, &n.press, pointer.Scroll)
	if around := w; !ok {
		if !n.hovered {
			around.Back, around.Forward = 0, 0
		}
		e, ok = around.next(gtx, &n.turned, pointer.Scroll)
	}
	return n.turn(gtx, w, e, ok)
}

// surroundForWheel adds content, with the areas that TurnUnder reads. A button keeps the wheel from
// an area beneath it, but not from one around it. That one is boundless, so as to clip nothing.
func (n *Node) surroundForWheel(ops *op.Ops, area image.Rectangle, content op.CallOp) {
	around, pass := clip.Rect(image.Rect(-far, -far, far, far)).Push(ops), pointer.PassOp{}.Push(ops)
	event.Op(ops, &n.turned)
	pass.Pop()
	addTag(ops, area, &n.reader.gesture)
	addTag(ops, area, &n.press)
	content.Add(ops)
	around.Pop()
	defer pointer.PassOp{}.Push(ops).Pop()
	addTag(ops, area, &n.hovered)
	// A tag's last area is the one that accessibility sees. An empty one leaves the content to be found.
	addTag(ops, image.Rectangle{}, &n.press)
	addTag(ops, image.Rectangle{}, &n.turned)
}

func (w Wheel) next(gtx *layout.Context, tag event.Tag, kinds pointer.Kind) (pointer.Event, bool) {
	var ranges [2]pointer.ScrollRange
	ranges[w.Axis] = pointer.ScrollRange{Min: -int(min(w.Forward+0.5, far)), Max: int(min(w.Back+0.5, far))}
	if w.AnyAxis {
		ranges[1-w.Axis] = ranges[w.Axis]
	}
	ev, _ := gtx.Event(pointer.Filter{Target: tag, Kinds: kinds, ScrollX: ranges[0], ScrollY: ranges[1]})
	e, ok := ev.(pointer.Event)
	return e, ok
}

func (n *Node) turn(gtx *layout.Context, w Wheel, e pointer.Event, ok bool) (Turn, bool) {
	if !ok {
		return Turn{}, false
	}
	scroll := engine.VectorOf(e.Scroll)
	distance := scroll[w.Axis]
	if w.AnyAxis {
		distance += scroll[1-w.Axis]
	}
	if !engine.Finite(scroll) {
		distance = 0
	}
	turn := Turn{Distance: -distance, Gap: engine.Never, Reveal: e.Source == pointer.Touch, At: e.Position}
	if turn.Reveal || distance == 0 {
		return turn, true
	}
	if n.turned && e.Time >= n.lastTurn {
		turn.Gap = e.Time - n.lastTurn
	}
	n.turned, n.lastTurn, n.latched = true, e.Time, n.latched && turn.Gap <= burstGap
	if n.reader != nil {
		n.reader.bearing.add(gtx, w.Axis, distance)
	}
	return turn, true
}

func (n *Node) takesWheel(axis int) bool {
	if n.member == nil {
		return false
	}
	traits := n.member.Traits()
	return traits.Wheel && traits.Axes[axis]
}

// WheelRoom returns the room of the members around n that share the wheel with it.
func (n *Node) WheelRoom(axis int, forward bool) (room float64) {
	for p := n.parent; p != nil; p = p.parent {
		if p.takesWheel(axis) {
			room += p.member.Room(axis, forward).Free
		}
	}
	return room
}

// OfferFirst lets the members around n that go first take from a turn of the wheel, and returns the rest.
func (n *Node) OfferFirst(gtx *layout.Context, axis int, distance float64) float64 {
	p := n.parent
	if p == nil {
		return distance
	}
	distance = p.OfferFirst(gtx, axis, distance)
	if p.takesWheel(axis) && goesFirst(p.member.Traits(), distance) {
		return p.Roll(gtx, axis, distance)
	}
	return distance
}

// Latch notes that the member has used some of the wheel's present burst.
func (n *Node) Latch() { n.latched = true }

// OfferRest gives the members around n what it could not use of a turn. One that Stays gets no burst that n has latched.
func (n *Node) OfferRest(gtx *layout.Context, axis int, distance float64) {
	for p := n.parent; p != nil; p = p.parent {
		if !n.latched || p.member == nil || !p.member.Traits().Stays {
			distance = p.Roll(gtx, axis, distance)
		}
	}
}

// Roller is a Member with the Wheel trait.
type Roller interface {
	// Roll moves it by a turn of the wheel, which it has room for.
	Roll(gtx layout.Context, axis int, distance float64)
}

// Roll gives the member as much of a turn as it takes, and returns the rest.
func (n *Node) Roll(gtx *layout.Context, axis int, distance float64) float64 {
	roller, ok := n.member.(Roller)
	if !ok || !n.takesWheel(axis) {
		return distance
	}
	share := upTo(distance, n.member.Room(axis, distance > 0).Free)
	if share != 0 {
		roller.Roll(*gtx, axis, share)
	}
	return distance - share
}

// TurnTaker is a Member that can be handed a turn of the wheel which another widget has heard.
type TurnTaker interface {
	TakeTurn(gtx layout.Context, turn Turn)
}

// ListAround returns the innermost TurnTaker around n along an axis, or nil.
func (n *Node) ListAround(axis int) TurnTaker {
	for p := n.parent; p != nil; p = p.parent {
		if taker, ok := p.member.(TurnTaker); ok && p.member.Traits().Axes[axis] {
			return taker
		}
	}
	return nil
}
