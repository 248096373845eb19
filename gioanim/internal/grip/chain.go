package grip

import (
	"math"
	"slices"

	"gioui.org/f32"
	"gioui.org/layout"
)

// link is one member's part in a gesture.
type link struct {
	node *Node
	// member is kept here too, because a program may zero or overwrite a widget at any time.
	member Member
	held   bool
	// at is the press in the member's coordinates.
	at f32.Point
	// examined is set once the member has said whether the press is on text, and onText if it is.
	examined, onText bool
	// pulled adds up its share, in case the gesture turns out to be another widget's.
	pulled [2]float64
	// scale is the size of the member's pixels in the pointer's.
	scale [2]float64
}

func newLink(n *Node, m Member) link {
	return link{node: n, member: m, at: n.press.Position, scale: [2]float64{1, 1}}
}

func (l *link) room(axis int, distance float64) Room {
	room := l.member.Room(axis, distance > 0)
	room.Unwind, room.Free = room.Unwind*l.scale[axis], room.Free*l.scale[axis]
	return room
}

func (l *link) hold() {
	if !l.held {
		l.held, l.node.held = true, true
		l.member.Hold()
	}
}

func (l *link) release(gtx *layout.Context, t Throw) {
	l.held = false
	if l.node.inPlace() {
		l.node.held = false
		t.Velocity = [2]float64{t.Velocity[0] / l.scale[0], t.Velocity[1] / l.scale[1]}
		l.member.Release(*gtx, t)
	}
}

// pull gives the member up to limit of a distance, and returns the rest.
func (l *link) pull(axis int, distance, limit float64) float64 {
	share := upTo(distance, limit)
	if share != 0 {
		l.hold()
		l.pulled[axis] += share
		l.member.Pull(axis, share/l.scale[axis])
	}
	return distance - share
}

// chain is the members under a pointer, innermost first. It outlives the
// gesture, so that a fling can cross from one to the next.
type chain struct {
	links []link
	turns []*link
	// bystanders take no gesture themselves, but share in one that another member has taken.
	bystanders []link
}

func (c *chain) index(n *Node) int {
	return slices.IndexFunc(c.links, func(l link) bool { return l.node == n })
}

// admit makes links of the bystanders. Those under the pointer go in their places, and the others last.
func (c *chain) admit() {
	for _, b := range c.bystanders {
		at := slices.IndexFunc(c.links, func(l link) bool { return l.node.depth < b.node.depth })
		if at < 0 || !b.node.under {
			at = len(c.links)
		}
		b.examined = true
		c.links = slices.Insert(c.links, at, b)
	}
	clear(c.bystanders)
	c.bystanders = c.bystanders[:0]
}

// inTurn returns the members that move along an axis, in the order that they
// take a distance. It is from the inside out, except that those which go first
// come before the innermost scroller, outermost first.
func (c *chain) inTurn(axis int, distance float64) []*link {
	c.turns = c.turns[:0]
	scroller, kept := -1, false
	for i := range c.links {
		l := &c.links[i]
		traits := l.member.Traits()
		switch {
		case !traits.Axes[axis], kept && traits.Scrolls:
		case scroller >= 0 && goesFirst(traits, distance):
			c.turns = slices.Insert(c.turns, scroller, l)
		default:
			if scroller < 0 && traits.Scrolls {
				scroller = len(c.turns)
			}
			c.turns, kept = append(c.turns, l), kept || l.room(axis, distance).Keeps
		}
	}
	return c.turns
}

// share gives out a distance. It reports whether any went to a member that does
// not yet know where it ends.
func (c *chain) share(axis int, distance float64) (unsure bool) {
	turns := c.inTurn(axis, distance)
	for _, l := range turns {
		distance = l.pull(axis, distance, l.room(axis, distance).Unwind)
	}
	for _, l := range turns {
		free := l.room(axis, distance).Free
		unsure = unsure || distance != 0 && math.IsInf(free, 1)
		distance = l.pull(axis, distance, free)
	}
	if l := c.elastic(axis, distance); l != nil {
		l.pull(axis, distance, math.Inf(1))
	}
	return unsure
}

// elastic returns the innermost member that stretches, or nil.
func (c *chain) elastic(axis int, distance float64) *link {
	for i := range c.links {
		l := &c.links[i]
		if l.member.Traits().Axes[axis] && l.room(axis, distance).Elastic {
			return l
		}
	}
	return nil
}

// taker returns the member that would take the next bit of a distance, or nil.
func (c *chain) taker(axis int, distance float64) *link {
	turns := c.inTurn(axis, distance)
	for _, l := range turns {
		if l.room(axis, distance).Unwind > 0 {
			return l
		}
	}
	if l := firstWithRoom(turns, axis, distance); l != nil {
		return l
	}
	return c.elastic(axis, distance)
}

// heir returns the member that takes a fling when n has run out of room, or nil.
func (c *chain) heir(n *Node, axis int, velocity float64) *link {
	turns := c.inTurn(axis, velocity)
	i := slices.IndexFunc(turns, func(l *link) bool { return l.node == n })
	if i < 0 {
		return nil
	}
	heir := firstWithRoom(turns[i+1:], axis, velocity)
	if heir != nil && heir.member.Traits().Stays && turns[i].member.Traits().Scrolls {
		return nil
	}
	return heir
}

func firstWithRoom(turns []*link, axis int, distance float64) *link {
	for _, l := range turns {
		if l.room(axis, distance).Free > 0 {
			return l
		}
	}
	return nil
}

// release ends every hold. Along each axis, the velocity goes to one member.
func (c *chain) release(gtx *layout.Context, velocity [2]float64, cancelled bool) {
	var takers [2]*link
	for axis, v := range velocity {
		if v != 0 {
			takers[axis] = c.taker(axis, v)
		}
	}
	for i := range c.links {
		l := &c.links[i]
		throw := Throw{Cancelled: cancelled, Node: l.node}
		for axis, taker := range takers {
			if l == taker {
				throw.Velocity[axis] = velocity[axis]
			}
		}
		if l.held || throw.Velocity != [2]float64{} {
			l.release(gtx, throw)
		}
	}
}

// undo takes back every member's share.
func (c *chain) undo() {
	for _, l := range c.links {
		for axis, pulled := range l.pulled {
			if pulled != 0 {
				l.member.Pull(axis, -pulled/l.scale[axis])
			}
		}
	}
}

// drop cancels and removes the members that gone reports.
func (c *chain) drop(gtx *layout.Context, gone func(*Node) bool) {
	for _, l := range c.links {
		if l.held && gone(l.node) {
			l.release(gtx, Throw{Cancelled: true, Node: l.node})
		}
	}
	c.links = slices.DeleteFunc(c.links, func(l link) bool { return gone(l.node) })
	c.bystanders = slices.DeleteFunc(c.bystanders, func(l link) bool { return gone(l.node) })
	clear(c.turns[:cap(c.turns)]) // They may point into an outgrown array of links.
}
