package pages

import (
	"image/color"
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/shape"
	"github.com/brio-anim/brio/gioexample/ui"
)

// banner says what brio is, beside an emblem that changes shape and can be thrown.
type banner struct {
	// turns is how far the planets have gone round.
	turns   gioanim.Float
	outline shape.Value
	color   gioanim.Color
	drag    gioanim.Drag
	// trail is the copies that lag behind the emblem when it is thrown.
	trail [2]gioanim.Point
}

var emblems = []struct {
	outline shape.Shape
	color   color.NRGBA
}{
	{emblem("M12 1q1.5 9.5 11 11-9.5 1.5-11 11-1.5-9.5-11-11 9.5-1.5 11-11z"), ui.RGB(0xffc95c)},
	{emblem("M8 3h8q5 0 5 5v8q0 5-5 5H8q-5 0-5-5V8q0-5 5-5z"), ui.RGB(0x9d9aff)},
	{emblem("M12 22C-8 9 6-3 12 7c6-10 20 2 0 15z"), ui.RGB(0xff7d66)},
	{emblem("M7 7a5 5 0 0110 0 5 5 0 010 10 5 5 0 01-10 0A5 5 0 017 7z"), ui.RGB(0x4fd6c3)},
}

func emblem(path string) shape.Shape { return shape.Must(shape.Parse(path, "0 0 24 24")) }

const (
	slogan = "Motion for Gio, in seconds, not frames."
	pitch  = "Springs, gestures and transitions for Go that move alike at any refresh rate, never jump after a stall, and draw nothing at rest."
)

// wide is the banner with room for more below its words. The emblem moves to the show's beat.
func (b *banner) wide(beat int, more layout.Widget) layout.Widget {
	words := ui.Column(8, layout.Rigid(ui.Display.Text(slogan)), layout.Rigid(ui.Lead.Text(pitch)), layout.Rigid(ui.MaxWidth(600, more)))
	return onNight(ui.Pad(14, 24, ui.Row(16, ui.Grow(words), layout.Rigid(b.emblemOf(170, beat)))))
}

// compact is the banner with the slogan alone.
func (b *banner) compact(beat int) layout.Widget {
	return func(gtx C) D {
		title := ui.Display
		title.Size = 26
		words := ui.Pad(0, 8, title.Text(slogan))
		if ui.IsNarrow(gtx) { // The bar above has no room for the name.
			title.Size = 18
			words = ui.Column(4, layout.Rigid(ui.Strong.WithColor(brioCode).Text("brio")), layout.Rigid(title.Text(slogan)))
		}
		return onNight(ui.Pad(8, 12, ui.Row(4, ui.Grow(words), layout.Rigid(b.emblemOf(92, beat)))))(gtx)
	}
}

func (b *banner) emblemOf(side unit.Dp, beat int) layout.Widget {
	return ui.MaxWidth(side, ui.Canvas(side, func(gtx C, size f32.Point) { b.emblem(gtx, size, beat) }))
}

func onNight(w layout.Widget) layout.Widget {
	return ui.Rounded(15, ui.Surface(ui.Night, 0, ui.FullWidth(w)))
}

func (b *banner) emblem(gtx C, size f32.Point, beat int) {
	now := emblems[beat/barBeats%len(emblems)]
	outline := b.outline.To(gtx, now.outline, gioanim.Spring(650*ms, 0.35))
	fill := b.color.To(gtx, now.color, gioanim.Spring(500*ms, 0))

	middle, radius := size.Div(2), min(size.X, size.Y)/2-ui.Px(gtx, 8)
	b.planets(gtx, middle, radius, beat)

	b.drag.Axis, b.drag.Motion = gesture.Both, gioanim.Spring(600*ms, 0.5)
	b.drag.Snaps = append(b.drag.Snaps[:0], f32.Point{})
	offset := b.drag.Update(gtx)
	side := gtx.Metric.PxToDp(int(radius * 1.15))
	corner := middle.Sub(f32.Pt(ui.Px(gtx, side), ui.Px(gtx, side)).Div(2))
	for i := range b.trail {
		lagging := b.trail[i].To(gtx, offset, gioanim.Spring(time.Duration(360-160*i)*ms, 0))
		if lagging != offset {
			shade := gioanim.LerpColor(ui.Night, fill, 0.2+0.25*float64(i))
			ui.At(gtx, corner.Add(lagging), func(gtx C) D { return outline.Fill(gtx, side, shade) })
		}
	}
	ui.At(gtx, corner, func(gtx C) D {
		return b.drag.Layout(gtx, ui.Described("Emblem", func(gtx C) D {
			pointer.CursorGrab.Add(gtx.Ops)
			return outline.Fill(gtx, side, fill)
		}))
	})
}

// planets circle the emblem, each at its own pace.
func (b *banner) planets(gtx C, middle f32.Point, radius float32, beat int) {
	ui.Dot(gtx, ui.Dusk, middle, gtx.Metric.PxToDp(int(radius)+1))
	ui.Dot(gtx, ui.Night, middle, gtx.Metric.PxToDp(int(radius)-1))
	turn := float64(b.turns.To(gtx, float32(beat)/100, gioanim.Spring(1500*ms, 0)))
	for i, e := range emblems {
		y, x := math.Sincos(2 * math.Pi * (turn*float64(i+2) + float64(i)/4))
		ui.Dot(gtx, e.color, middle.Add(f32.Pt(float32(x), float32(y)).Mul(radius)), gtx.Metric.PxToDp(int(radius)/(12+3*i)+1))
	}
}
