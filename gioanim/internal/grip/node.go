package grip

import (
	"image"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/locate"
)

// Node is one widget's place among those that share gestures. In each layout:
// Enter, lay out the content, Settle, Listen in the widget's area, and Exit.
type Node struct {
	// self tells a node that has been copied, as when a slice of widgets grows.
	self   *Node
	member Member
	held   bool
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
	// lastTurn is the time of the wheel's last event, once turned is set.
	lastTurn time.Duration
	turned   bool
	// latched is set once the member has used some of the wheel's present burst.
	latched bool
	// carries is set while this node makes its reader's carrying true.
	carries bool
	// presses counts those that the node has heard.
	presses uint32
	// hovered is set while the mouse is over a node that shares the wheel. It is also the tag that hears so.
	hovered bool
	// silent is set for a node that shares the reader's tag. A pointer on it then has
	// a single handler, which Gio reports, and the drag needs no slop.
	silent bool
	spot   locate.Spot
}

// Place says where a node is laid out.
type Place struct {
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
	if !n.inPlace() {
		wasHeld := n.held
		*n = Node{self: n}
		if wasHeld { // Its pointer stays with the old address.
			m.Release(*gtx, Throw{Cancelled: true, Node: n})
		}
	}
	if !gtx.Enabled() {
		n.Read(gtx)
		return Scope{}
	}
	s, parent := Scope{node: n, fixed: at.View}, at.Within
	if arena := arenaOf(gtx); arena != nil && arena.source == gtx.Source {
		s.arena, s.outer, parent = arena, arena.inside, arena.inside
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

// inPlace reports whether the node is where it was last laid out.
func (n *Node) inPlace() bool { return n.self == n }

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
	if n.reader != nil && n.inPlace() {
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
	n.press, n.heard, n.presses = press, true, n.presses+1
	n.mousePressed = n.mousePressed || press.Source == pointer.Mouse
}

// Settle follows the layout of the content, which has had its turn at grabbing the pointer.
func (s Scope) Settle(gtx *layout.Context) {
	if s.node != nil && s.node.reader != nil && s.node.reader.index(s.node) >= 0 {
		s.node.reader.settle(gtx)
	}
}

// Listen makes the present clip area one in which the widget can be pressed.
// The node is also the tag for the widget's wheel events.
func (s Scope) Listen(ops *op.Ops) {
	n := s.node
	if n == nil || !n.inPlace() {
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
	if n == nil || !n.inPlace() {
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
		n.surroundForWheel(gtx.Ops, area, content)
	} else {
		content.Add(gtx.Ops)
	}
	defer pointer.PassOp{}.Push(gtx.Ops).Pop()
	addTag(gtx.Ops, area, &n.reader.gesture)
	if !n.silent {
		addTag(gtx.Ops, area, n)
		addTag(gtx.Ops, image.Rectangle{}, n)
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
	if !n.inPlace() {
		return
	}
	r := n.reader
	if n.parent == nil {
		r.finish(gtx)
	}
	if r.markScale(gtx, n); n.parent != nil {
		return
	}
	if r.floating {
		return
	}
	r.cover(gtx.Ops, bounds)
	// Positions are local to a tag's last area, and this one does not move with the pointer.
	if !s.fixed || len(r.nodes) > 1 {
		addTag(gtx.Ops, image.Rectangle{}, &r.gesture)
	}
}
