package main

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

// timelinePage plays a choreographed scene. The timeline writes to the plain
// fields below, and the drawing only reads them.
type timelinePage struct {
	bars   [15]bar
	title  float32
	flight float64
	route  tween.Path

	player        gioanim.Player
	markers       []tween.Event
	page          scrollingPage
	scrubber      slider
	play, reverse button
}

type bar struct {
	height float32
	color  color.NRGBA
}

func newTimelinePage() *timelinePage {
	p := new(timelinePage)
	err := p.choreograph()
	if err != nil {
		panic(err) // The scene is made of constants.
	}
	p.markers = markersOf(p.player.Timeline)
	return p
}

// markersOf plays a timeline through, to learn where its markers are.
func markersOf(timeline tween.Timeline) (markers []tween.Event) {
	player := tween.Player{Timeline: timeline}
	player.Skip(time.Time{})
	for e, ok := player.Event(); ok && !e.Done; e, ok = player.Event() {
		markers = append(markers, e)
	}
	return markers
}

func (p *timelinePage) choreograph() (err error) {
	var pop tween.Timing
	pop.Duration, pop.Ease = spring.Bouncy().Curve()
	blush, blushErr := tween.NewKeyframes(gioanim.LerpColor, []tween.Key[color.NRGBA]{
		{At: 0, Value: indigo}, {At: 400 * ms, Value: coral, Hold: true}, {At: 600 * ms, Value: coral}, {At: 1000 * ms, Value: teal},
	}...)

	var rise, wave []tween.Clip
	for i := range p.bars {
		height := float32(0.6 + 0.3*math.Sin(float64(i)*0.8))
		rise = append(rise, tween.Float[float32]{To: height, Timing: pop}.Track(&p.bars[i].height))
		wave = append(wave, blush.Track(&p.bars[i].color))
	}
	p.player.Timeline, err = tween.NewTimeline(tween.Sequence(
		tween.Stagger{Gap: 60 * ms, From: tween.Center}.Of(rise...),
		tween.Marker("take-off").After(-700*ms),
		tween.Together(
			tween.Float[float64]{To: 1, Timing: tween.Timing{Duration: 2200 * ms, Ease: ease.InOutSine}}.Track(&p.flight),
			tween.Stagger{Within: 1200 * ms}.Of(wave...),
		).After(-700*ms),
		tween.Marker("landing"),
		tween.Float[float32]{To: 1, Timing: tween.Timing{Duration: 600 * ms, Ease: ease.OutCubic}}.Track(&p.title).After(-300*ms),
	))

	// The route is in a box of 100 by 50.
	var routeErr error
	p.route, routeErr = tween.NewPath(tween.Point{X: 6, Y: 24},
		tween.CubeTo(tween.Point{X: 20, Y: 14}, tween.Point{X: 36, Y: 26}, tween.Point{X: 50, Y: 26}),
		tween.ArcAround(tween.Point{X: 50, Y: 19}, -2*math.Pi),
		tween.QuadTo(tween.Point{X: 76, Y: 26}, tween.Point{X: 94, Y: 14}))
	return errors.Join(blushErr, err, routeErr)
}

func (p *timelinePage) update(gtx C) {
	end := p.player.Timeline.End()
	switch {
	case p.scrubber.changed(gtx):
		p.player.Pause(gtx)
		p.player.Seek(gtx, time.Duration(float64(p.scrubber.Value)*float64(end)))
	case p.reverse.Clicked(gtx):
		p.run(gtx, true)
	case !p.play.Clicked(gtx):
	case p.player.Playing():
		p.player.Pause(gtx)
	default:
		p.run(gtx, false)
	}
	p.player.Update(gtx)
	p.scrubber.Value = float32(p.player.Elapsed()) / float32(end)
}

// run plays in a direction. Player.Play alone keeps the direction that it had.
func (p *timelinePage) run(gtx C, backward bool) {
	if p.player.Reversed() != backward {
		p.player.Reverse(gtx)
	}
	p.player.Play(gtx)
}

// status goes by the player's place, since scrubbing reports no markers.
func (p *timelinePage) status() string {
	status := fmt.Sprintf("%.2f s", p.player.Elapsed().Seconds())
	for _, m := range slices.Backward(p.markers) {
		if m.At <= p.player.Elapsed() {
			return status + ", after " + m.Marker
		}
	}
	return status
}

func (p *timelinePage) layout(gtx C) D {
	p.update(gtx)
	action := "Play"
	if p.player.Playing() {
		action = "Pause"
	}
	// The stage takes the room that the heading and the controls leave, as far as its shape allows.
	room := gtx.Metric.PxToDp(min(gtx.Constraints.Max.Y-gtx.Dp(230), gtx.Constraints.Max.X*3/4))
	return p.page.layout(gtx, whyStill("Play and Reverse skip to the end, though the scrubber still works", card(column(8,
		rigid(column(3, rigid(headline.text("One timeline")), rigid(body.text("A stagger, keyframes and a path. Scrub it, or turn it round.")))),
		rigid(canvasFor(max(200, room), p.stage)),
		rigid(column(0, rigid(p.scrubber.layout), rigid(canvas(24, p.drawMarkers)))),
		rigid(row(8, grow(body.oneLine().text(p.status())), rigid(p.reverse.quiet("Reverse")), rigid(p.play.primary(action))))))))
}

func (p *timelinePage) drawMarkers(gtx C, size f32.Point) {
	for _, m := range p.markers {
		c := muted
		if m.At <= p.player.Elapsed() {
			c = indigo
		}
		x := tween.Lerp(px(gtx, 12), size.X-px(gtx, 12), float64(m.At)/float64(p.player.Timeline.End()))
		post(gtx, c, x, -px(gtx, 5), px(gtx, 5), 2)
		centredAt(gtx, f32.Pt(x, px(gtx, 7)), small.in(c).text(m.Marker))
	}
}

func (p *timelinePage) stage(gtx C) D {
	size := layout.FPt(gtx.Constraints.Max)
	unit := min(size.X/100, size.Y/50)
	origin := size.Sub(f32.Pt(100, 50).Mul(unit)).Div(2)
	origin.Y /= 2
	place := func(x, y float64) f32.Point { return origin.Add(f32.Pt(float32(x), float32(y)).Mul(unit)) }

	for i, b := range p.bars {
		// The bars have the room below the route.
		full := place(6+6*float64(i), 29)
		top := f32.Pt(full.X, tween.Lerp(size.Y-unit, full.Y, float64(b.height)))
		roundRect(gtx, b.color, image.Rectangle{Min: top.Round(), Max: f32.Pt(full.X+4*unit, size.Y).Round()}, 6)
	}
	const crumbs = 48
	for i := 0.0; i < p.flight*crumbs; i++ {
		crumb, _ := p.route.At(i / crumbs)
		dot(gtx, rgb(0xc9c7f0), place(crumb.X, crumb.Y), 2)
	}
	position, heading := p.route.At(p.flight)
	plane(gtx, f32.AffineId().Scale(f32.Point{}, f32.Pt(unit, unit)).Rotate(f32.Point{}, float32(heading)).Offset(place(position.X, position.Y)))

	at(gtx, f32.Pt(0, place(0, 1).Y), wide(func(gtx C) D {
		return gioanim.Transform{}.Opacity(p.title).Offset(f32.Pt(0, (1-p.title)*px(gtx, 16))).Layout(gtx, func(gtx C) D {
			return row(0, grow(fill), rigid(headline.text("Seconds, not frames")), grow(fill))(gtx)
		})
	}))
	return D{Size: gtx.Constraints.Max}
}

func plane(gtx C, pose f32.Affine2D) {
	defer op.Affine(pose).Push(gtx.Ops).Pop()
	var shape clip.Path
	shape.Begin(gtx.Ops)
	shape.MoveTo(f32.Pt(3, 0))
	shape.LineTo(f32.Pt(-2, 2))
	shape.LineTo(f32.Pt(-1, 0))
	shape.LineTo(f32.Pt(-2, -2))
	shape.Close()
	paint.FillShape(gtx.Ops, ink, clip.Outline{Path: shape.End()}.Op())
}
