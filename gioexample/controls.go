package main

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

var (
	snappy = gioanim.SpringOf(spring.Snappy())
	tint   = gioanim.Tween(150*ms, ease.OutCubic)
)

// button tints under the pointer and sinks when pressed.
type button struct {
	widget.Clickable
	fill  gioanim.Color
	scale gioanim.Float
}

func (b *button) shaped(fill color.NRGBA, radius unit.Dp, content layout.Widget) layout.Widget {
	return func(gtx C) D {
		if !gtx.Enabled() {
			b.Clickable = widget.Clickable{} // It will not hear the pointer leave.
		}
		want, scale := fill, float32(1)
		if b.Hovered() {
			want = gioanim.LerpColor(fill, ink, 0.07)
		}
		if b.Pressed() {
			scale = 0.96
		}
		scale = b.scale.To(gtx, scale, snappy)
		dims := b.Layout(gtx, func(gtx C) D {
			semantic.Button.Add(gtx.Ops)
			return gioanim.Transform{}.Scale(scale, scale).Layout(gtx, surface(b.fill.To(gtx, want, tint), radius, content))
		})
		focusRing(gtx, &b.Clickable, dims.Size, radius)
		return dims
	}
}

func (b *button) pill(fill, text color.NRGBA, label string) layout.Widget {
	return b.shaped(fill, 18, pad(8, 14, strong.in(text).text(label)))
}

func (b *button) primary(label string) layout.Widget { return b.pill(indigo, white, label) }
func (b *button) quiet(label string) layout.Widget   { return b.pill(lilac, indigo, label) }

func focusRing(gtx C, tag event.Tag, size image.Point, radius unit.Dp) {
	if gtx.Focused(tag) {
		ring := clip.UniformRRect(image.Rectangle{Max: size}.Inset(gtx.Dp(1)), min(gtx.Dp(radius), size.Y/2-gtx.Dp(1)))
		paint.FillShape(gtx.Ops, amber, clip.Stroke{Path: ring.Path(gtx.Ops), Width: px(gtx, 2)}.Op())
	}
}

// toggle is a switch whose knob is on a spring.
type toggle struct {
	widget.Bool
	knob  gioanim.Dp
	track gioanim.Color
}

func (t *toggle) labelled(label string) layout.Widget {
	shape := func(gtx C) D {
		x, fill := unit.Dp(10), rgb(0xb9b8c0)
		if t.Value {
			x, fill = 24, indigo
		}
		size := image.Pt(gtx.Dp(34), gtx.Dp(20))
		roundRect(gtx, t.track.To(gtx, fill, tint), image.Rectangle{Max: size}, 10)
		x = t.knob.To(gtx, x, gioanim.Spring(300*ms, 0.35))
		dot(gtx, white, f32.Pt(float32(x)*px(gtx, 100)/100, px(gtx, 10)), 7)
		return D{Size: size}
	}
	return func(gtx C) D {
		dims := t.Layout(gtx, pad(6, 6, row(6, rigid(shape), rigid(caption.text(label)))))
		focusRing(gtx, &t.Bool, dims.Size, 16)
		return dims
	}
}

// tabs is a row of labels over an underline that glides between them.
type tabs struct {
	selected int
	// direction is 1 or -1: the way that the selection last went.
	direction   float32
	buttons     [6]button
	left, right gioanim.Float
	// tight sets the labels closer, for a phone.
	tight bool
}

func (t *tabs) choose(i int) {
	if i != t.selected {
		t.direction = float32(max(-1, min(i-t.selected, 1)))
	}
	t.selected = i
}

func (t *tabs) update(gtx C) {
	for i := range t.buttons {
		if t.buttons[i].Clicked(gtx) {
			t.choose(i)
		}
	}
}

func (t *tabs) of(labels []string) layout.Widget {
	return func(gtx C) D {
		var x, left, right, height float32
		margin := unit.Dp(10)
		if t.tight {
			margin = 8
		}
		for i, label := range labels {
			text := muted
			if i == t.selected {
				text = indigo
			}
			at(gtx, f32.Pt(x, 0), func(gtx C) D {
				dims := t.buttons[i].shaped(color.NRGBA{}, 8, pad(10, margin, strong.in(text).text(label)))(gtx)
				if i == t.selected {
					left, right = x+px(gtx, margin), x+float32(dims.Size.X)-px(gtx, margin)
				}
				x, height = x+float32(dims.Size.X), float32(dims.Size.Y)
				return dims
			})
		}
		// The leading end has the quicker spring, so the line stretches as it goes.
		lag := time.Duration(t.direction*70) * ms
		left, right = t.left.To(gtx, left, gioanim.Spring(300*ms+lag, 0.1)), t.right.To(gtx, right, gioanim.Spring(300*ms-lag, 0.1))
		rule(gtx, indigo, left, right, height-px(gtx, 2), 3)
		return D{Size: f32.Pt(x, height).Round()}
	}
}

// slider is Gio's, with arrow keys. Its Value is from 0 to 1.
type slider struct{ widget.Float }

func (s *slider) changed(gtx C) bool {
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

func (s *slider) layout(gtx C) D {
	return canvas(28, func(gtx C, size f32.Point) {
		defer clip.Rect{Max: size.Round()}.Push(gtx.Ops).Pop()
		event.Op(gtx.Ops, s)
		margin := px(gtx, 12)
		knob := margin + s.Value*(size.X-2*margin)
		rule(gtx, lilac, margin, size.X-margin, size.Y/2, 4)
		rule(gtx, indigo, margin, knob, size.Y/2, 4)
		dot(gtx, indigo, f32.Pt(knob, size.Y/2), 8)
		focusRing(gtx, s, size.Round(), 14)
		pad(0, 12, func(gtx C) D { return s.Layout(gtx, layout.Horizontal, 12) })(gtx)
	})(gtx)
}
