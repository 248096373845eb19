package grip

import (
	"image"
	"runtime"
	"slices"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/num"
)

// reader reads the pointer for an outermost node and all the nodes inside it.
// Its gesture is the tag that gets the events.
type reader struct {
	gesture
	root   *Node
	source input.Source
	// nodes are those that were laid out in this frame or the one before, root included.
	nodes []*Node
	// frame counts the frames that have reached the reader, and now is the latest.
	frame uint
	now   time.Time
	// inArena is set while a scene lists the reader, and laidOut once it is in the scene's present layout.
	inArena, laidOut bool
	// justRead is set if the scene has read the pointer for its present layout.
	justRead bool
	// floating is set for an area that may move with the pointer, whose positions the scene supplies.
	floating bool
	bearing  bearing
	// carrying is set while a row is carried between lists.
	carrying bool
}

// reach notes that a frame has begun, and forgets the nodes that the last one
// left out: being hidden or disabled, they would never hear the release.
func (r *reader) reach(gtx *layout.Context) {
	if gtx.Now.Equal(r.now) || !gtx.Enabled() && gtx.Now.Before(r.now) { // That is a measurement of the last frame.
		return
	}
	gone := func(n *Node) bool { return n.reader != r || !n.inPlace() || n.frame != r.frame }
	if r.phase == offered || r.phase == released || gone(r.root) {
		r.cancel(gtx)
	}
	r.drop(gtx, gone)
	r.takeScales()
	r.nodes = slices.DeleteFunc(r.nodes, func(n *Node) bool {
		if n.reader == r && gone(n) {
			n.listed = false
		}
		return gone(n)
	})
	r.frame, r.now = r.frame+1, gtx.Now
}

func (r *reader) next(gtx *layout.Context, kinds pointer.Kind) (pointer.Event, bool) {
	ev, _ := gtx.Event(pointer.Filter{Target: &r.gesture, Kinds: kinds})
	e, ok := ev.(pointer.Event)
	return e, ok
}

// read handles the pointer's events. It stops at the move that crosses the slop,
// because a grab must come before the release is read, by anyone.
func (r *reader) read(gtx *layout.Context) {
	if gtx.Source != r.source {
		return
	}
	if r.phase == pressed || r.phase == dragging {
		for _, l := range r.links {
			l.member.Advance(*gtx)
		}
	}
	for r.phase != offered && r.phase != released {
		e, ok := r.next(gtx, pointer.Press|pointer.Drag|pointer.Release|pointer.Cancel)
		if !ok {
			break
		}
		r.handle(gtx, e)
	}
	if r.phase == dragging && !gtx.Now.Equal(r.movedAt) {
		r.follow()
	}
}

func (r *reader) handle(gtx *layout.Context, e pointer.Event) {
	mine := r.phase != idle && e.PointerID == r.press.PointerID
	switch {
	case e.Kind == pointer.Cancel:
		r.lose(gtx)
	case e.Kind == pointer.Press && !mine && e.Source == pointer.Touch && r.mayPinch():
		r.beginPinch(gtx, e)
	case e.Kind != pointer.Press && r.pinch.on && r.phase != idle:
		r.handlePinch(e)
	case e.Kind == pointer.Press:
		r.pressDown(gtx, e, mine)
	case e.Kind == pointer.Drag && mine:
		r.move(gtx, e)
		if r.phase == offered {
			r.lookAhead(gtx)
		}
	case e.Kind == pointer.Release && mine:
		r.lift(gtx, e)
	}
}

// lose ends a gesture that another widget has grabbed, or the system has cancelled.
func (r *reader) lose(gtx *layout.Context) {
	// Gio may put a grab off until the frame's end, so a child's can win over one that seemed to succeed.
	if r.phase == dragging && !r.confirmed {
		r.undo()
	}
	r.cancel(gtx)
}

// lookAhead reads an offered swipe's further moves in this frame, and grabs at once in
// two cases. On a sideways drag or a scroller, the swipe may stray so far across that a
// plain list would take it, only because the frame is long. Or it began in this frame, which
// is late: its release may be waiting too, and with no cover yet a button in the content would click.
func (r *reader) lookAhead(gtx *layout.Context) {
	if r.covered && (r.patient || r.across() == 0) {
		return
	}
	for (r.patient || r.across() < slantSlop*r.pixelsPerDp) && (r.covered || r.lastTime-r.press.Time <= lateFrame) {
		e, ok := r.next(gtx, pointer.Drag)
		if !ok {
			return
		}
		if e.PointerID == r.press.PointerID {
			r.track(e)
			r.readOn = true
		}
	}
	r.claim(gtx)
}

func (r *reader) pressDown(gtx *layout.Context, e pointer.Event, again bool) {
	var innermost *Node
	for _, n := range r.nodes {
		if n.reader != r || !n.inPlace() {
			continue
		}
		n.pollPress(gtx)
		n.under = n.heard && n.press.PointerID == e.PointerID && n.press.Time == e.Time || n == r.root && n.silent
		n.heard = n.heard && !n.under
		if n.under && (innermost == nil || n.depth > innermost.depth) {
			innermost = n
		}
	}
	primary := e.Source == pointer.Touch || e.Buttons == pointer.ButtonPrimary
	if r.phase != idle && !again || !primary || !num.Finite(e.Position.X+e.Position.Y) {
		return
	}
	r.cancel(gtx) // In case a release was lost.
	clear(r.links)
	clear(r.bystanders)
	r.links, r.bystanders = r.links[:0], r.bystanders[:0]
	touch := e.Source == pointer.Touch || runtime.GOOS == "android"
	for n := innermost; n != nil; n = n.parent {
		twice := slices.ContainsFunc(r.links, func(l link) bool { return l.member == n.member })
		decliner, mayDecline := n.member.(Decliner)
		switch {
		case !n.under || twice || e.Source == pointer.Touch && mayDecline && decliner.DeclinesFinger():
		case touch || !n.member.Traits().TouchOnly:
			r.links = append(r.links, newLink(n, n.member))
		default:
			r.bystanders = append(r.bystanders, newLink(n, n.member))
		}
	}
	if len(r.links) > 0 {
		if list := r.follower(); list != nil {
			r.bystanders = append(r.bystanders, newLink(list, list.member))
		}
		r.begin(gtx, e)
	}
}

// follower returns the list that goes on from a header which has been pressed, or nil.
func (r *reader) follower() *Node {
	i := slices.IndexFunc(r.links, func(l link) bool { return l.member.Traits().Leads })
	if i < 0 {
		return nil
	}
	header, first := r.links[i].node, (*Node)(nil)
	for _, n := range r.nodes {
		if n.reader != r || !n.inPlace() || !n.isIn(header) {
			continue
		}
		if traits := n.member.Traits(); traits.Scrolls && traits.Axes == header.member.Traits().Axes {
			if n.under {
				return nil
			}
			if first == nil || n.depth < first.depth {
				first = n
			}
		}
	}
	return first
}

// settle takes an offered gesture, unless a widget in the content has grabbed it.
func (r *reader) settle(gtx *layout.Context) {
	if r.phase != offered || gtx.Source != r.source {
		return
	}
	if _, taken := r.next(gtx, pointer.Cancel); taken {
		r.cancel(gtx)
		r.read(gtx)
		return
	}
	r.phase = dragging
	// A slider's grab may have been put off, unseen. Moving the slider a long way
	// from under its pointer would spoil its value, so that waits for the next frame.
	if !r.readOn || !r.axes[0] {
		r.follow()
	}
	// A button has heard the whole of a swipe that came within one frame, and has clicked.
	if !r.covered && !r.confirmed && r.root.silent {
		if _, lifted := r.next(gtx, pointer.Release); lifted {
			r.lose(gtx)
		}
	}
	// This late, a grab may put the remaining events off to the next frame, so it comes last.
	r.read(gtx)
	if r.phase == dragging {
		r.grab(gtx)
	}
	engine.Of(gtx).Wake(gtx, 0) // Some members have been laid out already.
}

// finish ends the frame's reading, once every member has been laid out.
func (r *reader) finish(gtx *layout.Context) {
	r.settle(gtx)
	r.unsure = false
	if r.phase == released {
		r.throw(gtx)
		engine.Of(gtx).Wake(gtx, 0)
		r.read(gtx)
	}
}

// cover hides the content beyond the slop while the gesture is undecided. A
// button that the pointer has thus left does not click, even if the rest of the
// swipe and its release arrive in one frame. A slider keeps its pointer.
func (r *reader) cover(ops *op.Ops, bounds image.Rectangle) {
	if r.phase != pressed || r.grabbed {
		return
	}
	r.covered = true
	var axes [2]bool
	for _, l := range r.links {
		own := l.member.Traits().Axes
		axes = [2]bool{axes[0] || own[0], axes[1] || own[1]}
	}
	tag := event.Tag(&r.covered)
	if r.mayPinch() { // A second finger must be heard there.
		tag = &r.gesture
	}
	at, slop := r.press.Position.Round(), int(min(Slop*r.pixelsPerDp, far))+1
	sides := [2][2]image.Rectangle{
		{image.Rect(-far, -far, at.X-slop, far), image.Rect(at.X+slop+1, -far, far, far)},
		{image.Rect(-far, -far, far, at.Y-slop), image.Rect(-far, at.Y+slop+1, far, far)},
	}
	for axis, moves := range axes {
		for _, side := range sides[axis] {
			if moves {
				addTag(ops, side.Intersect(bounds), tag)
			}
		}
	}
}

// far is beyond any window.
const far = 1 << 20

func addTag(ops *op.Ops, area image.Rectangle, tag event.Tag) {
	defer clip.Rect(area).Push(ops).Pop()
	event.Op(ops, tag)
}
