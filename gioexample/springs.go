package main

import (
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween"
)

// springsPage tunes a spring by eye and by hand.
type springsPage struct {
	duration, bounce slider
	response         still[responseKey]
	card             gioanim.Drag
	send             button
	list             layout.List
}

type responseKey struct {
	spec spring.Spec
	size f32.Point
}

func newSpringsPage() *springsPage {
	p := &springsPage{card: gioanim.Drag{Axis: gesture.Both}}
	p.duration.Value, p.bounce.Value = 0.4, 0.8/1.3
	return p
}

func (p *springsPage) layout(gtx C) D {
	p.duration.changed(gtx)
	p.bounce.changed(gtx)
	duration := time.Duration(math.Round(tween.Lerp(10.0, 110, float64(p.duration.Value)))) * 10 * ms
	bounce := math.Round(tween.Lerp(-50.0, 80, float64(p.bounce.Value))) / 100
	p.card.Motion = gioanim.Spring(duration, bounce)

	sliders := column(2,
		rigid(row(0, grow(strong.text("Duration")), rigid(body.text(duration.String())))), rigid(p.duration.layout),
		rigid(layout.Spacer{Height: 8}.Layout),
		rigid(row(0, grow(strong.text("Bounce")), rigid(body.text(fmt.Sprintf("%.2f", bounce))))), rigid(p.bounce.layout))
	plot := p.plot(spring.New(duration, bounce))
	tuning := row(24, layout.Flexed(2, sliders), layout.Flexed(3, plot))
	if narrow(gtx) {
		tuning = column(8, rigid(sliders), rigid(plot))
	}
	line := fmt.Sprintf("gioanim.Spring(%d*time.Millisecond, %g)", duration.Milliseconds(), bounce)
	return scrolling(gtx, &p.list,
		card(column(8, rigid(row(8, grow(body.text("It keeps your speed, and lands nearest to where it was heading.")), rigid(p.send.quiet("Next slot")))),
			rigid(canvas(190, p.table)))),
		card(column(12, rigid(surface(paper, 8, wide(pad(10, 10, code.text(line))))), rigid(tuning))))
}

// table is a card to throw between three slots.
func (p *springsPage) table(gtx C, size f32.Point) {
	cardSize := image.Pt(min(gtx.Dp(120), int(size.X*0.27)), gtx.Dp(80))
	margin := size.X * 0.06
	room := size.Sub(layout.FPt(cardSize))
	span := room.X - 2*margin
	p.card.Min, p.card.Max = f32.Pt(-margin, -room.Y/2), f32.Pt(span+margin, room.Y/2)
	p.card.Snaps = append(p.card.Snaps[:0], f32.Pt(0, 0), f32.Pt(span/2, 0), f32.Pt(span, 0))
	if p.send.Clicked(gtx) {
		p.card.To(gtx, p.card.Snaps[(slices.Index(p.card.Snaps, p.card.Target())+1)%3], p.card.Motion)
	}
	at(gtx, f32.Pt(margin, room.Y/2), func(gtx C) D {
		for _, slot := range p.card.Snaps {
			roundRect(gtx, paper, image.Rectangle{Max: cardSize}.Add(slot.Round()), 14)
		}
		return p.card.Layout(gtx, surface(indigo, 14, func(gtx C) D {
			gtx.Constraints = layout.Exact(cardSize)
			return layout.Center.Layout(gtx, strong.in(white).text("Throw me"))
		}))
	})
}

// plot draws the first two seconds of the spring's way from 0 to 1.
func (p *springsPage) plot(spec spring.Spec) layout.Widget {
	const shown = 2 * time.Second
	return canvas(140, func(gtx C, size f32.Point) {
		p.response.draw(gtx, responseKey{spec, size}, func(gtx C) {
			floor, target := size.Y-px(gtx, 20), 0.34*size.Y
			rule(gtx, hairline, 0, size.X, floor, 1)
			rule(gtx, hairline, 0, size.X, target, 1)
			trace(gtx, indigo, 2, 240, func(t float64) f32.Point {
				s := spring.Spring{Spec: spec, Target: 1}
				s.Step(time.Duration(t * float64(shown)))
				return f32.Pt(float32(t)*size.X, tween.Lerp(floor, target, s.Pos))
			})
		})
		settles, _ := spec.Curve()
		layout.SE.Layout(gtx, caption.text(fmt.Sprintf("The first %v; at rest after %v", shown, settles.Round(10*ms))))
	})
}
