package engine

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/layout"
)

// maxHints bounds the work of a frame in which very much begins to move.
const maxHints = 32

// hints are what a scene's widgets have declared in this frame, for a [Trail] to judge a step by.
type hints struct {
	growths []growth
	// onsets are the first steps of the motions that began in this frame, in pixels.
	onsets []float64
	// onsetFrame is the latest frame in which a motion began, or a Stepper stepped.
	onsetFrame uint64
}

// growth is how much a container of this module has changed its size by animating.
type growth struct {
	by image.Point
	// first is set if it did not change in the frame before.
	first bool
}

// AnyLength is the first step of a motion whose size is not known.
const AnyLength = -1

// NoteGrowth declares a container's change of size in this frame. last is its change in the frame before.
func (c *Clock) NoteGrowth(by, last image.Point) {
	if c != nil && by != (image.Point{}) && len(c.hints.growths) < maxHints {
		c.hints.growths = append(c.hints.growths, growth{by, last == image.Point{}})
	}
}

// NoteOnset declares that a motion has taken its first step in this frame.
func (c *Clock) NoteOnset(length float64) {
	c.NoteMotion()
	if c != nil && len(c.hints.onsets) < maxHints {
		c.hints.onsets = append(c.hints.onsets, length)
	}
}

// NoteMotion declares that something may have begun to move in this frame.
func (c *Clock) NoteMotion() {
	if c != nil {
		c.hints.onsetFrame = c.frame
	}
}

// explains reports whether a step is just what one container's growth, or that of all up to
// some point in the layout, would cause. A container that was growing before without
// moving the widget is unrelated to it, so unless underWay is set only first steps count.
func (c *Clock) explains(step f32.Point, blur float32, underWay bool) bool {
	if c == nil {
		return false
	}
	var sum growth
	for _, g := range c.hints.growths {
		sum = growth{sum.by.Add(g.by), sum.first || g.first}
		if (underWay || g.first) && g.causes(step, blur) || (underWay || sum.first) && sum.causes(step, blur) {
			return true
		}
	}
	return false
}

func (g growth) causes(step f32.Point, blur float32) bool {
	along := func(moved float32, grown int) bool {
		moved, whole := max(moved, -moved), float32(max(grown, -grown))
		near := func(to, within float32) bool { return max(moved-to, to-moved) <= within+blur }
		// What is centred moves half as far, in whole pixels.
		return near(0, 0) || near(whole, 0) || near(whole/2, 0.5)
	}
	return along(step.X, g.by.X) && along(step.Y, g.by.Y)
}

// onset is the evidence that a step is the first of an animation.
type onset uint8

const (
	noOnset onset = iota
	// someOnset is a motion that began with the step.
	someOnset
	// likeOnset is one that began with a step of that very length.
	likeOnset
)

// lastOnset returns the latest frame in which something may have begun to move.
func (c *Clock) lastOnset() uint64 {
	if c == nil {
		return 0
	}
	return c.hints.onsetFrame
}

func (c *Clock) onsetOf(length, pixelsPerDp float64) onset {
	if c == nil { // Without a scene nothing is declared, and steps in a row have to do.
		return likeOnset
	}
	for _, first := range c.hints.onsets {
		if first == AnyLength || math.Abs(first-length) <= rounding || math.Abs(first*pixelsPerDp-length) <= rounding {
			return likeOnset
		}
	}
	// A motion's very first step may have been too short to show.
	if c.hints.onsetFrame != 0 && c.hints.onsetFrame+1 >= c.frame {
		return someOnset
	}
	return noOnset
}

// Onsets declares the first steps of a value that no driver moves, such as a dragged offset.
type Onsets struct {
	value [2]float64
	// frame is the latest in which it changed.
	frame uint64
}

// Note takes the value as it is now.
func (o *Onsets) Note(gtx *layout.Context, value [2]float64) {
	if value == o.value {
		return
	}
	clock := Of(gtx)
	if o.frame == 0 || o.frame+1 < clock.Frame() {
		clock.NoteOnset(math.Sqrt(lengthSquared(subtract(value, o.value))))
	}
	o.value, o.frame = value, clock.Frame()
}
