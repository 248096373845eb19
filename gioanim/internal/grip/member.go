// Package grip recognises drags, and shares each among the widgets under it.
//
// Every widget that can be dragged has a [Node], and nodes nest as the widgets
// do. The outermost reads the pointer for all of them. The others only note the
// press, which tells who is under the pointer: the chain. Each movement then goes
// to the members of the chain in turn, until it is used up.
//
// An axis is 0 for x and 1 for y, and distances are in the pointer's direction.
package grip

import (
	"math"
	"time"

	"gioui.org/io/key"
	"gioui.org/layout"
)

// Member is the physics of a widget that takes part in gestures.
type Member interface {
	Traits() Traits
	// Advance brings the member up to this frame, and reports whether it is in
	// flight, so that a press catches it.
	Advance(gtx layout.Context) (flying bool)
	// Room says how far it can be pulled along an axis, forward being positive.
	Room(axis int, forward bool) Room
	// Hold stops it under the pointer. It comes before the first Pull.
	Hold()
	// Pull moves it with the pointer.
	Pull(axis int, distance float64)
	// Release ends a hold, or hands it a fling that another member could not finish.
	Release(gtx layout.Context, t Throw)
}

// Decliner is a Member that leaves some fingers to the members around it.
type Decliner interface {
	DeclinesFinger() bool
}

// Traits are what a member is, as opposed to where it is.
type Traits struct {
	Axes [2]bool
	// Scrolls is set for lists and pagers.
	Scrolls bool
	// First is the sign of the direction in which it goes before a member inside it that Scrolls, or 0.
	First int
	// TouchOnly leaves the mouse out, as Gio's lists do.
	TouchOnly bool
	// Patient lets Gio's widgets inside it have even a slanted swipe.
	Patient bool
	// Leftovers takes its part of a slanted swipe that no member wants, as a layout.List does.
	Leftovers bool
	// Stays takes no fling from a member that Scrolls, so that a sheet is not shut by its list.
	Stays bool
	// Leads passes a gesture that it can't finish to a list inside it, as a header does.
	Leads bool
	// Sidelines is set while the content that is being laid out is beside the member's present page.
	Sidelines bool
	// Wheel takes a share of the wheel from the members inside it.
	Wheel bool
}

// Room is how far a member can be pulled one way.
type Room struct {
	// Unwind is what it takes before any other member, to undo a stretch.
	Unwind float64
	// Free is what it can take after that. It is infinite if the end is not known.
	Free float64
	// Elastic says that it stretches, if no member has room.
	Elastic bool
	// Keeps says that it stretches rather than pass anything to a member around it that Scrolls.
	Keeps bool
}

// Throw is how a hold ends.
type Throw struct {
	// Velocity is in pixels per second.
	Velocity [2]float64
	// Ago is how long before this frame the fling was handed over.
	Ago time.Duration
	// Cancelled is set for a gesture that was interrupted, or was only a tap.
	Cancelled bool
	// Node is the member's place in the chain, from which to pass the fling on.
	Node *Node
}

// Index returns an axis of a layout as gestures number it.
func Index(a layout.Axis) int {
	if a == layout.Vertical {
		return 1
	}
	return 0
}

// upTo limits the size of a distance, and keeps its sign.
func upTo(distance, limit float64) float64 {
	return math.Copysign(min(math.Abs(distance), limit), distance)
}

func goesFirst(t Traits, distance float64) bool { return float64(t.First)*distance > 0 }

// KeyPressed reports whether a key has gone down. Call it until it is false to see every press.
func KeyPressed(gtx *layout.Context, f key.Filter) bool {
	for {
		ev, ok := gtx.Event(f)
		if e, _ := ev.(key.Event); !ok || e.State == key.Press {
			return ok
		}
	}
}

// ArrowKeys returns the keys for back and forward along an axis.
func ArrowKeys(a layout.Axis) (back, forward key.Name) {
	if a == layout.Vertical {
		return key.NameUpArrow, key.NameDownArrow
	}
	return key.NameLeftArrow, key.NameRightArrow
}
