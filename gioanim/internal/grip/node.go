package grip

import (
	"image"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Node is one widget's place among those that share gestures. In each layout:
// Enter, lay out the content, Settle, Listen in the widget's area, and Exit.
type Node struct {
	member Member
	parent *Node
	depth  int
	// reader is the outermost node's, and own is this one's for when it is that.
	reader, own *reader
	// frame is the reader's count when the node was last laid out, and listed says that it knows the node.
	frame  uint
	listed bool
	// press is the last that the node heard, in its own coordinates. under says that it began the gesture.
	press        pointer.Event
	heard, under bool
	mousePressed bool
	// silent is set for a node that shares the reader's tag. A pointer on it then has
	// a single handler, which Gio reports, and the drag needs no slop.
	silent bool
}

// Place says where a node is laid out.
type Place struct {
	// Arena is the scene's, or nil.
	Arena *Arena
	// Within is the node around this one if there is no scene, or nil.
	Within *Node
	// Floating says that the area may move with the pointer.
	Floating bool
	// View says that the widget scrolls content in an area of its own: it calls Turn and Listen.
	View bool
}

// Scope is one layout of a node.
type Scope struct {
	node  *Node
	arena *Arena
	outer *Node
	// fixed says that the widget's own area does not move with the pointer.
	fixed bool
}

// Enter starts a layout of the node, and reads the pointer. In a disabled context
// the node takes no part, and the scope does nothing.
func (n *Node) Enter(gtx *layout.Context, m Member, at Place) Scope {
	if !gtx.Enabled() {
		n.Read(gtx)
		return Scope{}
	}
	s, parent := Scope{node: n, fixed: at.View}, at.Within
	if at.Arena != nil && at.Arena.source == gtx.Source {
		s.arena, s.outer, parent = at.Arena, at.Arena.inside, at.Arena.inside
		s.arena.inside = n
	}
	if parent != nil && (parent.reader == nil || parent.reader.source != gtx.Source || parent.isIn(n)) {
		parent = nil
	}
	n.member = m
	if parent == nil {
		n.lead(gtx, s.arena, at.Floating)
	} else {
		n.join(parent.reader)
		n.parent, n.depth = parent, parent.depth+1
	}
	r := n.reader
	r.reach(gtx)
	n.frame = r.frame
	if !n.listed {
		n.listed, r.nodes = true, append(r.nodes, n)
	}
	if !r.justRead {
		r.read(gtx)
	}
	if !at.View {
		n.pollPress(gtx)
	}
	return s
}

// isIn guards against a widget that is laid out inside itself.
func (n *Node) isIn(other *Node) bool {
	for ; n != nil; n = n.parent {
		if n == other {
			return true
		}
	}
	return false
}

func (n *Node) lead(gtx *layout.Context, arena *Arena, floating bool) {
	if n.own == nil {
		n.own = &reader{root: n}
	}
	r := n.own
	n.join(r)
	n.parent, n.depth = nil, 0
	if r.source != gtx.Source {
		r.cancel(gtx)
	}
	r.source, r.floating = gtx.Source, floating && arena != nil
	if arena == nil {
		return
	}
	if !r.inArena {
		arena.readers = append(arena.readers, r)
	}
	r.inArena, r.laidOut = true, true
}

func (n *Node) join(r *reader) {
	if n.reader != r {
		n.reader, n.listed, n.silent = r, false, false
	}
}

// Read handles the pointer's events, for a widget's Update.
func (n *Node) Read(gtx *layout.Context) {
	if n.reader != nil && !engine.IsMeasuring(gtx) {
		n.reader.reach(gtx)
		n.reader.read(gtx)
	}
}

func (n *Node) pollPress(gtx *layout.Context) {
	if n.silent {
		return
	}
	ev, _ := gtx.Event(pointer.Filter{Target: n, Kinds: pointer.Press})
	if e, ok := ev.(pointer.Event); ok {
		n.hear(e)
	}
}

func (n *Node) hear(press pointer.Event) {
	n.press, n.heard = press, true
	n.mousePressed = n.mousePressed || press.Source == pointer.Mouse
}

// Settle follows the layout of the content, which has had its turn at grabbing the pointer.
func (s Scope) Settle(gtx *layout.Context) {
	if s.node != nil && s.node.reader.index(s.node) >= 0 {
		s.node.reader.settle(gtx)
	}
}

// Listen makes the present clip area one in which the widget can be pressed.
// The node is also the tag for the widget's wheel events.
func (s Scope) Listen(ops *op.Ops) {
	n := s.node
	if n == nil {
		return
	}
	event.Op(ops, &n.reader.gesture)
	if !n.silent {
		event.Op(ops, n)
	}
}

// Surround adds content that has been recorded, and makes an area of it one in
// which the widget can be pressed, without clipping it.
func (s Scope) Surround(gtx *layout.Context, area image.Rectangle, content op.CallOp) {
	n := s.node
	if n == nil {
		content.Add(gtx.Ops)
		return
	}
	wasSilent := n.silent
	n.silent = n.parent == nil && len(n.reader.nodes) == 1
	if wasSilent && !n.silent {
		n.pollPress(gtx) // Gio routes to a tag only if it has been asked about.
	}
	// The lower area stops input from falling through, and the upper one hears it even where a child takes it too.
	addTag(gtx.Ops, area, &n.reader.gesture)
	if n.member.Traits().Wheel {
		addTag(gtx.Ops, area, &n.press)
	}
	content.Add(gtx.Ops)
	defer pointer.PassOp{}.Push(gtx.Ops).Pop()
	addTag(gtx.Ops, area, &n.reader.gesture)
	if !n.silent {
		addTag(gtx.Ops, area, n)
		addTag(gtx.Ops, image.Rectangle{}, n)
	}
	// A tag's last area is the one that accessibility sees. An empty one leaves the content to be found.
	if n.member.Traits().Wheel {
		addTag(gtx.Ops, image.Rectangle{}, &n.press)
	}
}

// Omit takes the place of Surround, for a widget that is only pressed through the nodes inside it.
func (s Scope) Omit() {
	if s.node != nil {
		s.node.silent = false
	}
}

// Exit ends the layout. bounds is the widget's area.
func (s Scope) Exit(gtx *layout.Context, bounds image.Rectangle) {
	n := s.node
	if n == nil {
		return
	}
	if s.arena != nil {
		s.arena.inside = s.outer
	}
	if n.parent != nil {
		return
	}
	r := n.reader
	r.finish(gtx)
	if r.floating {
		return
	}
	r.cover(gtx.Ops, bounds)
	// Positions are local to a tag's last area, and this one does not move with the pointer.
	if !s.fixed || len(r.nodes) > 1 {
		addTag(gtx.Ops, image.Rectangle{}, &r.gesture)
	}
}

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
	return g.trackers[axis].Velocity(g.lastTime + n.reader.now.Sub(g.movedAt))
}

// MousePressed reports, once, that the mouse has been pressed on the node.
func (n *Node) MousePressed() bool {
	pressed := n.mousePressed
	n.mousePressed = false
	return pressed
}

// Pressed reports whether a pointer that could move the member is down on it.
func (n *Node) Pressed() bool { return n.link() != nil }

// Resting returns where and since when a finger has been lying still on the node.
func (n *Node) Resting() (at f32.Point, since time.Time, ok bool) {
	if n.link() == nil {
		return at, since, false
	}
	g := &n.reader.gesture
	return n.press.Position, g.pressedAt, g.phase == pressed && !g.grabbed && g.withinSlop() && g.press.Source == pointer.Touch
}

// Seize gives the whole of a resting finger's gesture to a node inside this one.
func (n *Node) Seize(gtx *layout.Context, inner *Node, m Member) {
	r := n.reader
	inner.member = m
	inner.join(r)
	inner.frame = r.frame
	clear(r.links)
	r.links = append(r.links[:0], link{node: inner})
	r.links[0].hold()
	r.axes = m.Traits().Axes
	r.claim(gtx)
}

// Leave takes the node out of any gesture, without telling its member.
func (n *Node) Leave() {
	if n.reader != nil {
		n.reader.links = slices.DeleteFunc(n.reader.links, func(l link) bool { return l.node == n })
	}
}

// Return gives back the part of a pull that the member has found no room for.
func (n *Node) Return(gtx *layout.Context, axis int, distance float64) {
	if l := n.link(); l != nil {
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
	heir := n.reader.heir(n, axis, velocity).node
	throw := Throw{Ago: ago, Node: heir}
	throw.Velocity[axis] = velocity
	heir.member.Advance(*gtx)
	heir.member.Release(*gtx, throw)
	engine.Of(gtx).Wake(gtx, 0)
	return true
}
