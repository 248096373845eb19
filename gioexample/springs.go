package main

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"
	"gioui.org/op"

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
	page             scrollingPage
	// sample is how far into the plot its dot is, from 0 to 1.
	sample gioanim.Float
	// stale is set once a slider has moved, until the new spring is played.
	stale bool
	copy  copyButton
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

// settings reads the sliders, in whole hundredths: an integer has no negative zero.
func (p *springsPage) settings() (duration time.Duration, bounce float64) {
	hundredths := func(from, to float64, s *slider) int { return int(math.Round(tween.Lerp(from, to, float64(s.Value)))) }
	return time.Duration(hundredths(10, 110, &p.duration)) * 10 * ms, float64(hundredths(-50, 80, &p.bounce)) / 100
}

// replay sends the card to the next slot, and the dot along the plot.
func (p *springsPage) replay(gtx C) {
	if len(p.card.Snaps) > 0 {
		next := (slices.Index(p.card.Snaps, p.card.Target()) + 1) % len(p.card.Snaps)
		p.card.To(gtx, p.card.Snaps[next], p.card.Motion)
	}
	p.sample.Jump(0)
	p.stale = false
}

func (p *springsPage) layout(gtx C) D {
	newDuration, newBounce := p.duration.changed(gtx), p.bounce.changed(gtx)
	duration, bounce := p.settings()
	p.card.Motion = gioanim.Spring(duration, bounce)
	// While a slider is held, the card finishes each trip before it shows the newest spring.
	p.stale = p.stale || newDuration || newBounce
	held := p.duration.Dragging() || p.bounce.Dragging()
	p.card.Update(gtx)
	if p.send.Clicked(gtx) || p.stale && (!held || !p.card.Moving()) {
		p.replay(gtx)
	}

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
	shown := line
	if narrow(gtx) {
		shown = strings.Replace(line, "(", "(\n  ", 1)
	}
	snippet := surface(night, 10, pad(4, 4, row(4, grow(pad(4, 6, code.in(periwinkle).text(shown))), rigid(p.copy.of("the spring", line)))))
	intro := column(3, rigid(headline.text("Tune a spring")), rigid(body.text("The card keeps your speed, and lands nearest to where it was heading.")))
	table := card(column(8, rigid(row(8, grow(intro), rigid(p.send.quiet("Next slot")))), rigid(canvas(190, p.table))))
	return p.page.layout(gtx, whyStill("the card jumps to its slot", over(table, card(column(12, rigid(snippet), rigid(tuning))))))
}

// over puts one card above another, and draws the upper one last, so that what is thrown from it stays in sight.
func over(upper, lower layout.Widget) layout.Widget {
	return func(gtx C) D {
		macro := op.Record(gtx.Ops)
		size := upper(gtx).Size
		drawn := macro.Stop()
		size.Y += gtx.Dp(12)
		below := op.Offset(image.Pt(0, size.Y)).Push(gtx.Ops)
		size.Y += lower(gtx).Size.Y
		below.Pop()
		drawn.Add(gtx.Ops)
		return D{Size: size}
	}
}

// table is a card to throw between three slots.
func (p *springsPage) table(gtx C, size f32.Point) {
	cardSize := image.Pt(min(gtx.Dp(120), int(size.X*0.27)), gtx.Dp(80))
	margin := size.X * 0.06
	room := size.Sub(layout.FPt(cardSize))
	span := room.X - 2*margin
	p.card.Min, p.card.Max = f32.Pt(-margin, -room.Y/2), f32.Pt(span+margin, room.Y/2)
	p.card.Snaps = append(p.card.Snaps[:0], f32.Pt(0, 0), f32.Pt(span/2, 0), f32.Pt(span, 0))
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
		floor, target, margin := size.Y-px(gtx, 24), 0.4*size.Y, px(gtx, 6)
		point := func(t float64) f32.Point {
			s := spring.Spring{Spec: spec, Target: 1}
			s.Step(time.Duration(t * float64(shown)))
			return f32.Pt(tween.Lerp(margin, size.X-margin, t), tween.Lerp(floor, target, s.Pos))
		}
		p.response.draw(gtx, responseKey{spec, size}, func(gtx C) {
			rule(gtx, hairline, 0, size.X, floor, 1)
			rule(gtx, hairline, 0, size.X, target, 1)
			trace(gtx, indigo, 2, 240, point)
		})
		dot(gtx, coral, point(float64(p.sample.To(gtx, 1, gioanim.Tween(shown, nil)))), 6)
		settles, _ := spec.Curve()
		layout.SE.Layout(gtx, caption.text(fmt.Sprintf("The first %v; at rest after %v", shown, settles.Round(10*ms))))
	})
}
