package grip

import (
	"image"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// link returns the node's part in a gesture that is under way, or nil.
func (n *Node) link() *link {
	if n.reader == nil || n.reader.phase == idle {
		return nil
	}
	if i := n.reader.index(n); i >= 0 {
		return &n.reader.links[i]
	}
	return nil
}

// Entered reports whether the node has ever been laid out.
func (n *Node) Entered() bool { return n.reader != nil }

// Velocity returns that of the pointer on the node, along an axis that it is dragging.
func (n *Node) Velocity(axis int) float64 {
	if n.link() == nil || !n.reader.axes[axis] {
		return 0
	}
	g := &n.reader.gesture
	// Pointer times have no known base, so a pointer's silence is told by the frames' times.
	return g.trackers[axis].Velocity(g.lastTime+n.reader.now.Sub(g.movedAt)) / n.link().scale[axis]
}

// Presses returns how often any pointer has been pressed on the node.
func (n *Node) Presses() uint32 { return n.presses }

// MousePressed reports, once, that the mouse has been pressed on the node.
func (n *Node) MousePressed() bool {
	pressed := n.mousePressed
	n.mousePressed = false
	return pressed
}

// Pressed reports whether a pointer that could move the member is down on it.
func (n *Node) Pressed() bool { return n.link() != nil }

// Touched reports whether that pointer is a finger.
func (n *Node) Touched() bool { return n.Pressed() && n.reader.press.Source == pointer.Touch }

// Resting returns where and since when a finger has been lying still on the node.
func (n *Node) Resting() (at f32.Point, since time.Time, ok bool) {
	if n.link() == nil {
		return at, since, false
	}
	g := &n.reader.gesture
	return n.link().at, g.pressedAt, g.phase == pressed && !g.grabbed && g.withinSlop() && n.Touched()
}

// Unexamined returns where a finger has pressed the node, until the gesture has an owner or
// Examined is called. urgent says that it has already moved far enough for an editor to grab it.
func (n *Node) Unexamined() (at f32.Point, urgent, ok bool) {
	l := n.link()
	if l == nil || l.examined || !n.Touched() || n.reader.phase != pressed && n.reader.phase != offered {
		return at, false, false
	}
	return l.at, n.reader.pastGiosSlop(l.member.Traits().Axes), true
}

// Examined says whether that press is on text. If so, the member takes a swipe before the text's widget can.
func (n *Node) Examined(gtx *layout.Context, onText bool) {
	_, urgent, ok := n.Unexamined()
	if !ok {
		return
	}
	l, r := n.link(), n.reader
	l.examined, l.onText = true, onText
	if onText && urgent {
		r.phase = pressed
		r.decide(gtx, false)
		r.read(gtx)
	}
}

// Seize gives the whole of a resting finger's gesture to a node inside this one.
func (n *Node) Seize(gtx *layout.Context, inner *Node, m Member) {
	r := n.reader
	inner.self, inner.member = inner, m
	inner.join(r)
	inner.frame = r.frame
	clear(r.links)
	r.links = append(r.links[:0], newLink(inner, m))
	r.links[0].hold()
	r.axes = m.Traits().Axes
	r.claim(gtx)
}

// Edger is a Member that scrolls when something is held near its ends.
type Edger interface {
	// ScrollAtEdge scrolls for a time with the pointer at a place, and returns how far, toward its end.
	ScrollAtEdge(gtx layout.Context, at float64, dt time.Duration) (distance float64, near bool)
}

// ScrollAround scrolls the innermost member around n at whose edge the pointer is held, along an axis.
func (n *Node) ScrollAround(gtx *layout.Context, axis int, dt time.Duration) (distance float64, near bool) {
	for p := n.parent; p != nil && !near; p = p.parent {
		if edger, ok := p.member.(Edger); ok && p.under && p.member.Traits().Axes[axis] {
			at := engine.VectorOf(p.press.Position)[axis] + n.reader.travel()[axis]
			distance, near = edger.ScrollAtEdge(*gtx, at, dt)
		}
	}
	return distance, near
}

// Turner is a Member with pages, which turns them for a row that is carried.
type Turner interface {
	// Overhang takes the area of the scene in which a row has been held for dt. It returns how many
	// pages to turn now, and whether the row is over an edge that has a page beyond it.
	Overhang(held image.Rectangle, dt time.Duration) (pages int, near bool)
	// TurnBy turns toward later pages, and reports whether there was one.
	TurnBy(gtx layout.Context, pages int) bool
	Moving() bool
}

// TurnerAround returns the innermost Turner around n, or nil.
func (n *Node) TurnerAround() Turner {
	for p := n.parent; p != nil; p = p.parent {
		if turner, ok := p.member.(Turner); ok {
			return turner
		}
	}
	return nil
}

// TakeOver gives a gesture that a node inside this one has to this one's member, with no Release.
func (n *Node) TakeOver() {
	if r := n.reader; r != nil && r.phase == dragging && r.index(n) < 0 {
		for _, l := range r.links {
			l.node.held = false
		}
		clear(r.links)
		r.links, r.axes = append(r.links[:0], newLink(n, n.member)), n.member.Traits().Axes
		r.links[0].hold()
	}
}

// SetCarrying tells all the nodes that share gestures with this one whether it carries something over them.
func (n *Node) SetCarrying(carrying bool) {
	if n.reader != nil && (carrying || n.carries) {
		n.reader.carrying, n.carries = carrying, carrying
	}
}

// Carrying reports what SetCarrying has said.
func (n *Node) Carrying() bool { return n.reader != nil && n.reader.carrying }

// Sidelined reports whether the node is being laid out beside the present page of a member around it.
func (n *Node) Sidelined() bool {
	for p := n.parent; p != nil; p = p.parent {
		if p.member != nil && p.member.Traits().Sidelines {
			return true
		}
	}
	return false
}

// Parent returns the node around this one, or nil.
func (n *Node) Parent() *Node { return n.parent }

// Member returns the node's, or nil.
func (n *Node) Member() Member { return n.member }

// Leave takes the node out of any gesture, without telling its member.
func (n *Node) Leave() {
	n.held = false
	if n.reader != nil {
		n.reader.links = slices.DeleteFunc(n.reader.links, func(l link) bool { return l.node == n })
	}
}

// Return gives back the part of a pull that the member has found no room for.
func (n *Node) Return(gtx *layout.Context, axis int, distance float64) {
	if l := n.link(); l != nil {
		distance *= l.scale[axis]
		l.pulled[axis] -= distance
		n.reader.share(axis, distance)
		engine.Of(gtx).Wake(gtx, 0)
	}
}

// HasHeir reports whether another member has room for a fling that this one cannot finish.
func (n *Node) HasHeir(axis int, velocity float64) bool {
	return n != nil && n.reader != nil && n.reader.phase == idle && n.reader.heir(n, axis, velocity) != nil
}

// Pass hands such a fling on, and reports whether it could.
func (n *Node) Pass(gtx *layout.Context, axis int, velocity float64, ago time.Duration) bool {
	if !n.HasHeir(axis, velocity) {
		return false
	}
	heir := n.reader.heir(n, axis, velocity)
	throw := Throw{Ago: ago, Node: heir.node}
	throw.Velocity[axis] = velocity * n.reader.links[n.reader.index(n)].scale[axis]
	heir.member.Advance(*gtx)
	heir.release(gtx, throw)
	engine.Of(gtx).Wake(gtx, 0)
	return true
}
