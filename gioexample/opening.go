package main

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
)

// opening says what brio is, beside an emblem that changes shape and can be thrown.
type opening struct {
	beat, orbit gioanim.Loop
	outline     shape.Value
	color       gioanim.Color
	drag        gioanim.Drag
	echoes      [2]gioanim.Point
}

// wholeIdea is all that it takes to animate a number.
const wholeIdea = "var x gioanim.Float\nat := x.To(gtx, target, motion)"

var emblems = []struct {
	outline shape.Shape
	color   color.NRGBA
}{
	{emblem("M12 1q1.5 9.5 11 11-9.5 1.5-11 11-1.5-9.5-11-11 9.5-1.5 11-11z"), rgb(0xffc95c)},
	{emblem("M8 3h8q5 0 5 5v8q0 5-5 5H8q-5 0-5-5V8q0-5 5-5z"), rgb(0x9d9aff)},
	{emblem("M12 22C-8 9 6-3 12 7c6-10 20 2 0 15z"), rgb(0xff7d66)},
	{emblem("M7 7a5 5 0 0110 0 5 5 0 010 10 5 5 0 01-10 0A5 5 0 017 7z"), rgb(0x4fd6c3)},
}

func emblem(path string) shape.Shape { return shape.Must(shape.Parse(path, "0 0 24 24")) }

func (o *opening) layout(gtx C) D {
	title := display
	if gtx.Constraints.Max.X < gtx.Dp(740) {
		title.size = 27
	}
	words := column(14,
		rigid(title.text("Motion for Gio, in seconds, not frames.")),
		rigid(lead.text("brio is a Go library of springs, gestures and transitions that move alike at any refresh rate, never jump after a stall, and draw nothing at rest.")),
		rigid(surface(dusk, 10, pad(10, 14, code.in(brioCode).text(wholeIdea)))))
	content := pad(20, 32, row(24, layout.Flexed(3, words), layout.Flexed(2, canvas(250, o.emblem))))
	if narrow(gtx) {
		content = pad(16, 14, column(8, rigid(canvas(190, o.emblem)), rigid(words)))
	}
	return rounded(15, surface(night, 0, wide(content)))(gtx)
}

func (o *opening) emblem(gtx C, size f32.Point) {
	const beat = 1400 * ms
	count := len(emblems)
	phase := o.beat.Phase(gtx, time.Duration(count)*beat, beat)
	now := emblems[int(phase*float32(count)+0.5)%count]
	outline := o.outline.To(gtx, now.outline, gioanim.Spring(650*ms, 0.35))
	fill := o.color.To(gtx, now.color, gioanim.Spring(500*ms, 0))

	middle, radius := size.Div(2), min(size.X, size.Y)/2-px(gtx, 8)
	o.planets(gtx, middle, radius)

	o.drag.Axis, o.drag.Motion = gesture.Both, gioanim.Spring(600*ms, 0.5)
	o.drag.Snaps = append(o.drag.Snaps[:0], f32.Point{})
	offset := o.drag.Update(gtx)
	side := gtx.Metric.PxToDp(int(radius * 1.15))
	corner := middle.Sub(f32.Pt(px(gtx, side), px(gtx, side)).Div(2))
	for i := range o.echoes {
		echo := o.echoes[i].To(gtx, offset, gioanim.Spring(time.Duration(360-160*i)*ms, 0))
		if echo != offset {
			shade := gioanim.LerpColor(night, fill, 0.2+0.25*float64(i))
			at(gtx, corner.Add(echo), func(gtx C) D { return outline.Fill(gtx, side, shade) })
		}
	}
	at(gtx, corner, func(gtx C) D {
		return o.drag.Layout(gtx, described("Emblem", func(gtx C) D {
			pointer.CursorGrab.Add(gtx.Ops)
			return outline.Fill(gtx, side, fill)
		}))
	})
}

// planets circle the emblem, each at its own pace.
func (o *opening) planets(gtx C, middle f32.Point, radius float32) {
	dot(gtx, dusk, middle, gtx.Metric.PxToDp(int(radius)+1))
	dot(gtx, night, middle, gtx.Metric.PxToDp(int(radius)-1))
	turn := float64(o.orbit.Phase(gtx, 24*time.Second, 0))
	for i, e := range emblems {
		y, x := math.Sincos(2 * math.Pi * (turn*float64(i+2) + float64(i)/4))
		dot(gtx, e.color, middle.Add(f32.Pt(float32(x), float32(y)).Mul(radius)), unit.Dp(7-i))
	}
}
