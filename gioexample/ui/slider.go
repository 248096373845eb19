package ui

import (
	"cmp"
	"math"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/op/clip"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
)

// Slider sets a number by a click, a sideways drag or the arrow keys. Gio's own moves as soon
// as a finger lands, so a page could not be scrolled from it.
type Slider struct {
	// Value is from 0 to 1.
	Value float32
	// Steps is how many presses of an arrow go from end to end. Zero means 20.
	Steps int

	// drag gets the swipes that go sideways, and leaves the others to the page.
	drag gioanim.Drag
	// pressed is where the pointer went down. It, and the track's start and length, are in pixels.
	pressed       f32.Point
	start, length float32
}

const (
	sliderMargin unit.Dp = 12
	// tapSlop is how far a finger may stray in a tap.
	tapSlop unit.Dp = 6
)

// Dragging reports whether the user holds the knob.
func (s *Slider) Dragging() bool { return s.drag.Dragging() }

// Changed reads the pointer and the arrow keys, and reports whether they moved the slider.
func (s *Slider) Changed(gtx C) bool {
	before := s.Value
	s.drag.NoCoast = true
	s.readPointer(gtx)
	offset := s.drag.Update(gtx).X
	released := s.drag.Released(gtx)
	if offset != 0 && (released || s.drag.Dragging()) {
		s.moveTo(s.pressed.X + offset)
	}
	if !s.drag.Dragging() && offset != 0 {
		s.drag.Jump(f32.Point{})
	}
	s.readKeys(gtx)
	return s.Value != before
}

func (s *Slider) moveTo(x float32) { s.Value = max(0, min((x-s.start)/max(1, s.length), 1)) }

// readPointer follows a mouse's press at once, but waits to see that a finger's is a tap.
func (s *Slider) readPointer(gtx C) {
	filter := pointer.Filter{Target: s, Kinds: pointer.Press | pointer.Release}
	for ev, ok := gtx.Event(filter); ok; ev, ok = gtx.Event(filter) {
		e, _ := ev.(pointer.Event)
		switch {
		case e.Kind == pointer.Press:
			s.pressed = e.Position
			if e.Source == pointer.Mouse && e.Buttons == pointer.ButtonPrimary {
				s.moveTo(e.Position.X)
			}
		case e.Kind == pointer.Release && e.Source == pointer.Touch:
			strayed := e.Position.Sub(s.pressed)
			if math.Hypot(float64(strayed.X), float64(strayed.Y)) <= float64(gtx.Dp(tapSlop)) {
				s.moveTo(s.pressed.X)
			}
		}
	}
}

// readKeys moves to the next whole step, wherever the pointer has left the knob.
func (s *Slider) readKeys(gtx C) {
	// A knob that is this part of a step from one counts as on it.
	const near = 0.01
	steps := float64(cmp.Or(s.Steps, 20))
	for {
		ev, ok := gtx.Event(key.FocusFilter{Target: s}, key.Filter{Focus: s, Name: key.NameLeftArrow}, key.Filter{Focus: s, Name: key.NameRightArrow})
		if !ok {
			return
		}
		if e, ok := ev.(key.Event); ok && e.State == key.Press {
			step := math.Floor(float64(s.Value)*steps+near) + 1
			if e.Name == key.NameLeftArrow {
				step = math.Ceil(float64(s.Value)*steps-near) - 1
			}
			s.Value = float32(max(0, min(step/steps, 1)))
		}
	}
}

// Layout draws the slider at full width.
func (s *Slider) Layout(gtx C) D {
	return s.drag.Handle(gtx, Canvas(28, func(gtx C, size f32.Point) {
		defer clip.Rect{Max: size.Round()}.Push(gtx.Ops).Pop()
		event.Op(gtx.Ops, s)
		s.start = Px(gtx, sliderMargin)
		s.length = size.X - 2*s.start
		knob := s.start + s.Value*s.length
		HLine(gtx, Lilac, s.start, s.start+s.length, size.Y/2, 4)
		HLine(gtx, Indigo, s.start, knob, size.Y/2, 4)
		Dot(gtx, Indigo, f32.Pt(knob, size.Y/2), 8)
		FocusRing(gtx, s, size.Round(), 14)
	}))
}
