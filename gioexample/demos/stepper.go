package demos

import (
	"math"

	"gioui.org/f32"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/spring"
)

type stepperDemo struct {
	stepper gioanim.Stepper
	wheel   spring.Decay
	spin    button
}

func (d *stepperDemo) Layout(gtx C) D {
	// For physics of your own: a delta that is safe after a stall.
	d.wheel.Friction = 1.4
	d.wheel.Step(d.stepper.Delta(gtx))
	if d.spin.Clicked(gtx) {
		d.wheel.Vel += 12
	}
	if gioanim.ReducedMotion(gtx) {
		d.wheel.Pos, d.wheel.Vel = d.wheel.Target(), 0
	}
	atRest := d.wheel.Settle(0.002)
	if !atRest {
		d.stepper.Continue(gtx)
	}
	return stage(gtx, sized(180, 180, d.draw), d.spin.text("Spin"))
}

func (d *stepperDemo) draw(gtx C) D {
	for i := range 8 {
		y, x := math.Sincos(d.wheel.Pos + float64(i)*math.Pi/4)
		at := f32.Pt(float32(1.25+x), float32(1.25+y))
		ball(gtx, at.Mul(px(gtx, 72)), 36, hue(i))
	}
	return empty(gtx)
}
