package ui

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/io/event"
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
		Ring(gtx, size, radius)
	}
}

// Ring outlines an area as FocusRing does, for a widget that has no tag to give.
func Ring(gtx C, size image.Point, radius unit.Dp) {
	ring := clip.UniformRRect(image.Rectangle{Max: size}.Inset(gtx.Dp(1)), min(gtx.Dp(radius), size.Y/2-gtx.Dp(1)))
	paint.FillShape(gtx.Ops, Amber, clip.Stroke{Path: ring.Path(gtx.Ops), Width: Px(gtx, 2)}.Op())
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
