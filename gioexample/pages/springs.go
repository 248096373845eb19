package pages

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
	"github.com/brio-anim/brio/gioexample/ui"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween"
)

// Springs tunes a spring by eye and by hand.
type Springs struct {
	duration, bounce ui.Slider
	responseLine     ui.CachedDrawing[responseKey]
	card             gioanim.Drag
	nextSlot         ui.Button
	page             scrollingPage
	// sample is how far into the plot its dot is, from 0 to 1.
	sample gioanim.Float
	// replayDue is set once a slider has moved, until the new spring is played.
	replayDue bool
	copy      copyButton
}

type responseKey struct {
	spec spring.Spec
	size f32.Point
}

// NewSprings returns the page with a spring of 500 ms and a bounce of 0.3.
func NewSprings() *Springs {
	p := &Springs{card: gioanim.Drag{Axis: gesture.Both}}
	p.duration.Value, p.bounce.Value = 0.4, 0.8/1.3
	// An arrow moves by 50 ms, or by a bounce of 0.05.
	p.duration.Steps, p.bounce.Steps = 20, 26
	return p
}

// settings reads the sliders, in whole hundredths: an integer has no negative zero.
func (p *Springs) settings() (duration time.Duration, bounce float64) {
	hundredths := func(from, to float64, s *ui.Slider) int {
		return int(math.Round(tween.Lerp(from, to, float64(s.Value))))
	}
	return time.Duration(hundredths(10, 110, &p.duration)) * 10 * ms, float64(hundredths(-50, 80, &p.bounce)) / 100
}

// replay sends the card to the next slot, and the dot along the plot.
func (p *Springs) replay(gtx C) {
	if len(p.card.Snaps) > 0 {
		next := (slices.Index(p.card.Snaps, p.card.Target()) + 1) % len(p.card.Snaps)
		p.card.To(gtx, p.card.Snaps[next], p.card.Motion)
	}
	p.sample.Jump(0)
	p.replayDue = false
}

// Layout handles input and draws the page, as large as it may be.
func (p *Springs) Layout(gtx C) D {
	newDuration, newBounce := p.duration.Changed(gtx), p.bounce.Changed(gtx)
	duration, bounce := p.settings()
	p.card.Motion = gioanim.Spring(duration, bounce)
	// While a slider is held, the card finishes each trip before it shows the newest spring.
	p.replayDue = p.replayDue || newDuration || newBounce
	held := p.duration.Dragging() || p.bounce.Dragging()
	p.card.Update(gtx)
	if p.nextSlot.Clicked(gtx) || p.replayDue && (!held || !p.card.Moving()) {
		p.replay(gtx)
	}

	setting := func(name, value string) layout.Widget {
		return ui.Row(0, ui.Grow(ui.Strong.Text(name)), layout.Rigid(ui.Body.Text(value)))
	}
	sliders := ui.Column(2,
		layout.Rigid(setting("Duration", duration.String())), layout.Rigid(p.duration.Layout),
		layout.Rigid(layout.Spacer{Height: 8}.Layout),
		layout.Rigid(setting("Bounce", fmt.Sprintf("%.2f", bounce))), layout.Rigid(p.bounce.Layout))
	plot := p.plot(spring.New(duration, bounce))
	tuning := ui.Row(24, layout.Flexed(2, sliders), layout.Flexed(3, plot))
	if ui.IsNarrow(gtx) {
		tuning = ui.Column(8, layout.Rigid(sliders), layout.Rigid(plot))
	}
	line := fmt.Sprintf("gioanim.Spring(%d*time.Millisecond, %g)", duration.Milliseconds(), bounce)
	shown := line
	if ui.IsNarrow(gtx) {
		shown = strings.NewReplacer("(", "(\n ", ", ", ",\n ").Replace(line)
	}
	snippet := ui.Surface(ui.Night, 10, ui.Pad(4, 4, ui.Row(4,
		ui.Grow(ui.Pad(4, 6, ui.Code.WithColor(ui.Periwinkle).Text(shown))),
		layout.Rigid(p.copy.widget("the spring", func() string { return line })))))
	intro := ui.Column(3,
		layout.Rigid(ui.Row(8, ui.Grow(ui.Headline.Text("Tune a spring")), layout.Rigid(p.nextSlot.Quiet("Next slot")))),
		layout.Rigid(ui.Body.Text("The card keeps your speed, and lands nearest to where it was heading.")))
	upper := ui.Card(ui.Column(8, layout.Rigid(intro), layout.Rigid(ui.Canvas(176, p.throwArea))))
	lower := ui.Card(ui.Column(12, layout.Rigid(snippet), layout.Rigid(tuning)))
	return p.page.layout(gtx, withReducedMotionNote("the card jumps to its slot", aboveAndInFront(upper, lower)))
}

// aboveAndInFront puts one card above another, and draws the upper one last, so that what is thrown from it stays in sight.
func aboveAndInFront(upper, lower layout.Widget) layout.Widget {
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

// throwArea draws three slots, and a card to throw between them.
func (p *Springs) throwArea(gtx C, size f32.Point) {
	cardSize := image.Pt(min(gtx.Dp(120), int(size.X*0.3)), gtx.Dp(80))
	margin := size.X * 0.02
	room := size.Sub(layout.FPt(cardSize))
	span := room.X - 2*margin
	p.card.Min, p.card.Max = f32.Pt(-margin, -room.Y/2), f32.Pt(span+margin, room.Y/2)
	p.card.Snaps = append(p.card.Snaps[:0], f32.Pt(0, 0), f32.Pt(span/2, 0), f32.Pt(span, 0))
	ui.At(gtx, f32.Pt(margin, room.Y/2), func(gtx C) D {
		for _, slot := range p.card.Snaps {
			ui.RoundRect(gtx, ui.Paper, image.Rectangle{Max: cardSize}.Add(slot.Round()), 14)
		}
		return p.card.Layout(gtx, ui.Surface(ui.Indigo, 14, func(gtx C) D {
			gtx.Constraints = layout.Exact(cardSize)
			return layout.Center.Layout(gtx, ui.Strong.WithColor(ui.White).Text("Throw me"))
		}))
	})
}

// plot draws the first two seconds of the spring's way from 0 to 1.
func (p *Springs) plot(spec spring.Spec) layout.Widget {
	const shown = 2 * time.Second
	return ui.Canvas(140, func(gtx C, size f32.Point) {
		floor, target, margin := size.Y-ui.Px(gtx, 24), 0.4*size.Y, ui.Px(gtx, 6)
		point := func(t float64) f32.Point {
			s := spring.Spring{Spec: spec, Target: 1}
			s.Step(time.Duration(t * float64(shown)))
			return f32.Pt(tween.Lerp(margin, size.X-margin, t), tween.Lerp(floor, target, s.Pos))
		}
		p.responseLine.Draw(gtx, responseKey{spec, size}, func(gtx C) {
			ui.HLine(gtx, ui.Hairline, 0, size.X, floor, 1)
			ui.HLine(gtx, ui.Hairline, 0, size.X, target, 1)
			ui.Polyline(gtx, ui.Indigo, 2, 240, point)
		})
		ui.Dot(gtx, ui.Coral, point(float64(p.sample.To(gtx, 1, gioanim.Tween(shown, nil)))), 6)
		settles, _ := spec.Curve()
		layout.SE.Layout(gtx, ui.Caption.Text(fmt.Sprintf("The first %v; at rest after %v", shown, settles.Round(10*ms))))
	})
}
