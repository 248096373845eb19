package ui

import (
	"image"
	"image/color"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween/ease"
)

// Motions that the controls and the pages share.
var (
	// Snappy is for a small change of size.
	Snappy = gioanim.SpringOf(spring.Snappy())
	// Tint is for a change of colour, and for fading out.
	Tint = gioanim.Tween(150*ms, ease.OutCubic)
)

// Button tints under the pointer and sinks when pressed.
type Button struct {
	widget.Clickable
	fill  gioanim.Color
	scale gioanim.Float
}

// Shaped is the button with any content, on a rounded background.
func (b *Button) Shaped(fill color.NRGBA, radius unit.Dp, content layout.Widget) layout.Widget {
	return func(gtx C) D {
		if !gtx.Enabled() {
			b.Clickable = widget.Clickable{} // A disabled widget gets no Leave event, and would stay hovered.
		}
		want, scale := fill, float32(1)
		if b.Hovered() {
			want = gioanim.LerpColor(fill, Ink, 0.07)
		}
		if b.Pressed() {
			scale = 0.96
		}
		scale = b.scale.To(gtx, scale, Snappy)
		dims := b.Layout(gtx, func(gtx C) D {
			semantic.Button.Add(gtx.Ops)
			return gioanim.Transform{}.Scale(scale, scale).Layout(gtx, Surface(b.fill.To(gtx, want, Tint), radius, content))
		})
		FocusRing(gtx, &b.Clickable, dims.Size, radius)
		return dims
	}
}

// Pill is the button with a label and round ends.
func (b *Button) Pill(fill, text color.NRGBA, label string) layout.Widget {
	return b.Shaped(fill, 18, Pad(8, 14, Strong.WithColor(text).Text(label)))
}

// Primary is a Pill for the main action.
func (b *Button) Primary(label string) layout.Widget { return b.Pill(Indigo, White, label) }

// Quiet is a Pill for a lesser action.
func (b *Button) Quiet(label string) layout.Widget { return b.Pill(Lilac, Indigo, label) }

// FocusRing outlines an area of that size while tag has the focus.
func FocusRing(gtx C, tag event.Tag, size image.Point, radius unit.Dp) {
	if gtx.Focused(tag) {
		ring := clip.UniformRRect(image.Rectangle{Max: size}.Inset(gtx.Dp(1)), min(gtx.Dp(radius), size.Y/2-gtx.Dp(1)))
		paint.FillShape(gtx.Ops, Amber, clip.Stroke{Path: ring.Path(gtx.Ops), Width: Px(gtx, 2)}.Op())
	}
}

// Toggle is a switch whose knob is on a spring.
type Toggle struct {
	widget.Bool
	knob  gioanim.Dp
	track gioanim.Color
}

// Labelled is the switch, followed by a label.
func (t *Toggle) Labelled(label string) layout.Widget {
	shape := func(gtx C) D {
		x, fill := unit.Dp(10), RGB(0xb9b8c0)
		if t.Value {
			x, fill = 24, Indigo
		}
		size := image.Pt(gtx.Dp(34), gtx.Dp(20))
		RoundRect(gtx, t.track.To(gtx, fill, Tint), image.Rectangle{Max: size}, 10)
		x = t.knob.To(gtx, x, gioanim.Spring(300*ms, 0.35))
		Dot(gtx, White, f32.Pt(float32(x)*Px(gtx, 100)/100, Px(gtx, 10)), 7)
		return D{Size: size}
	}
	return func(gtx C) D {
		dims := t.Layout(gtx, Pad(6, 6, Row(6, layout.Rigid(shape), layout.Rigid(Caption.Text(label)))))
		FocusRing(gtx, &t.Bool, dims.Size, 16)
		return dims
	}
}

// Tabs is a row of labels over an underline that glides between them.
type Tabs struct {
	// Selected is the index of the underlined tab.
	Selected int
	// Direction is 1 or -1: the way that the selection last went.
	Direction float32
	buttons   [6]Button
	// left and right are the ends of the underline.
	left, right gioanim.Float
	// Compact sets the labels closer, for a phone.
	Compact bool
}

// Select moves the selection to tab i, and sets Direction.
func (t *Tabs) Select(i int) {
	if i != t.Selected {
		t.Direction = float32(max(-1, min(i-t.Selected, 1)))
	}
	t.Selected = i
}

// Update selects a tab that was clicked.
func (t *Tabs) Update(gtx C) {
	for i := range t.buttons {
		if t.buttons[i].Clicked(gtx) {
			t.Select(i)
		}
	}
}

// Labelled is the row of tabs, of which there may be up to six.
func (t *Tabs) Labelled(labels []string) layout.Widget {
	return func(gtx C) D {
		var x, left, right, height float32
		margin := unit.Dp(10)
		if t.Compact {
			margin = 8
		}
		for i, label := range labels {
			text := Muted
			if i == t.Selected {
				text = Indigo
			}
			At(gtx, f32.Pt(x, 0), func(gtx C) D {
				dims := t.buttons[i].Shaped(color.NRGBA{}, 8, Pad(10, margin, Strong.WithColor(text).Text(label)))(gtx)
				if i == t.Selected {
					left, right = x+Px(gtx, margin), x+float32(dims.Size.X)-Px(gtx, margin)
				}
				x, height = x+float32(dims.Size.X), float32(dims.Size.Y)
				return dims
			})
		}
		// The leading end has the quicker spring, so the line stretches as it goes.
		lag := time.Duration(t.Direction*70) * ms
		left, right = t.left.To(gtx, left, gioanim.Spring(300*ms+lag, 0.1)), t.right.To(gtx, right, gioanim.Spring(300*ms-lag, 0.1))
		HLine(gtx, Indigo, left, right, height-Px(gtx, 2), 3)
		return D{Size: f32.Pt(x, height).Round()}
	}
}

// Slider is Gio's, with arrow keys. Its Value is from 0 to 1.
type Slider struct{ widget.Float }

// Changed reads the pointer and the arrow keys, and reports whether they moved the slider.
func (s *Slider) Changed(gtx C) bool {
	changed := s.Update(gtx)
	for {
		e, ok := gtx.Event(key.FocusFilter{Target: s}, key.Filter{Focus: s, Name: key.NameLeftArrow}, key.Filter{Focus: s, Name: key.NameRightArrow})
		if !ok {
			return changed
		}
		if e, ok := e.(key.Event); ok && e.State == key.Press {
			step := float32(0.05)
			if e.Name == key.NameLeftArrow {
				step = -step
			}
			s.Value, changed = max(0, min(s.Value+step, 1)), true
		}
	}
}

// Layout draws the slider at full width.
func (s *Slider) Layout(gtx C) D {
	return Canvas(28, func(gtx C, size f32.Point) {
		defer clip.Rect{Max: size.Round()}.Push(gtx.Ops).Pop()
		event.Op(gtx.Ops, s)
		margin := Px(gtx, 12)
		knob := margin + s.Value*(size.X-2*margin)
		HLine(gtx, Lilac, margin, size.X-margin, size.Y/2, 4)
		HLine(gtx, Indigo, margin, knob, size.Y/2, 4)
		Dot(gtx, Indigo, f32.Pt(knob, size.Y/2), 8)
		FocusRing(gtx, s, size.Round(), 14)
		Pad(0, 12, func(gtx C) D { return s.Float.Layout(gtx, layout.Horizontal, 12) })(gtx)
	})(gtx)
}
