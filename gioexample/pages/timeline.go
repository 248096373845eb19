package pages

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
	"github.com/brio-anim/brio/gioexample/ui"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

// Timeline plays a choreographed scene. The timeline writes to the plain
// fields below, and the drawing only reads them.
type Timeline struct {
	bars           [15]bar
	titleProgress  float32
	flightProgress float64
	route          tween.Path

	player        gioanim.Player
	markers       []tween.Event
	page          scrollingPage
	scrubber      ui.Slider
	play, reverse ui.Button
}

type bar struct {
	height float32
	color  color.NRGBA
}

// NewTimeline returns the page with its timeline at the start.
func NewTimeline() *Timeline {
	p := new(Timeline)
	err := p.buildTimeline()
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

func (p *Timeline) buildTimeline() (err error) {
	var pop tween.Timing
	pop.Duration, pop.Ease = spring.Bouncy().Curve()
	blush, blushErr := tween.NewKeyframes(gioanim.LerpColor, []tween.Key[color.NRGBA]{
		{At: 0, Value: ui.Indigo}, {At: 400 * ms, Value: ui.Coral, Hold: true}, {At: 600 * ms, Value: ui.Coral}, {At: 1000 * ms, Value: ui.Teal},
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
			tween.Float[float64]{To: 1, Timing: tween.Timing{Duration: 2200 * ms, Ease: ease.InOutSine}}.Track(&p.flightProgress),
			tween.Stagger{Within: 1200 * ms}.Of(wave...),
		).After(-700*ms),
		tween.Marker("landing"),
		tween.Float[float32]{To: 1, Timing: tween.Timing{Duration: 600 * ms, Ease: ease.OutCubic}}.Track(&p.titleProgress).After(-300*ms),
	))

	// The route is in a box of 100 by 50.
	var routeErr error
	p.route, routeErr = tween.NewPath(tween.Point{X: 6, Y: 24},
		tween.CubeTo(tween.Point{X: 20, Y: 14}, tween.Point{X: 36, Y: 26}, tween.Point{X: 50, Y: 26}),
		tween.ArcAround(tween.Point{X: 50, Y: 19}, -2*math.Pi),
		tween.QuadTo(tween.Point{X: 76, Y: 26}, tween.Point{X: 94, Y: 14}))
	return errors.Join(blushErr, err, routeErr)
}

func (p *Timeline) update(gtx C) {
	end := p.player.Timeline.End()
	switch {
	case p.scrubber.Changed(gtx):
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
func (p *Timeline) run(gtx C, backward bool) {
	if p.player.Reversed() != backward {
		p.player.Reverse(gtx)
	}
	p.player.Play(gtx)
}

// status names the time and the last marker before it. It doesn't use marker events, since scrubbing sends none.
func (p *Timeline) status() string {
	status := fmt.Sprintf("%.2f s", p.player.Elapsed().Seconds())
	for _, m := range slices.Backward(p.markers) {
		if m.At <= p.player.Elapsed() {
			return status + ", after " + m.Marker
		}
	}
	return status
}

// Layout handles input and draws the page, as large as it may be.
func (p *Timeline) Layout(gtx C) D {
	p.update(gtx)
	action := "Play"
	if p.player.Playing() {
		action = "Pause"
	}
	heading := ui.Column(3,
		layout.Rigid(ui.Headline.Text("One timeline")),
		layout.Rigid(ui.Body.Text("A stagger, keyframes and a path. Scrub it, or turn it round.")))
	controls := ui.Row(8,
		ui.Grow(ui.Body.Text(p.status())),
		layout.Rigid(p.reverse.Quiet("Reverse")),
		layout.Rigid(p.play.Primary(action)))
	// The stage takes the room that the heading and the controls leave, as far as its shape allows.
	room := gtx.Metric.PxToDp(min(gtx.Constraints.Max.Y-gtx.Dp(230), gtx.Constraints.Max.X*3/4))
	return p.page.layout(gtx, withReducedMotionNote("Play and Reverse skip to the end, though the scrubber still works", ui.Card(ui.Column(8,
		layout.Rigid(heading),
		layout.Rigid(ui.FixedHeight(max(200, room), p.stage)),
		layout.Rigid(ui.Column(0, layout.Rigid(p.scrubber.Layout), layout.Rigid(ui.Canvas(24, p.drawMarkers)))),
		layout.Rigid(controls)))))
}

func (p *Timeline) drawMarkers(gtx C, size f32.Point) {
	for _, m := range p.markers {
		c := ui.Muted
		if m.At <= p.player.Elapsed() {
			c = ui.Indigo
		}
		x := tween.Lerp(ui.Px(gtx, 12), size.X-ui.Px(gtx, 12), float64(m.At)/float64(p.player.Timeline.End()))
		ui.VLine(gtx, c, x, 0, ui.Px(gtx, 6), 2)
		ui.CentredAt(gtx, f32.Pt(x, ui.Px(gtx, 7)), ui.Small.WithColor(c).Text(m.Marker))
	}
}

func (p *Timeline) stage(gtx C) D {
	size := layout.FPt(gtx.Constraints.Max)
	unit := min(size.X/100, size.Y/50)
	origin := size.Sub(f32.Pt(100, 50).Mul(unit)).Div(2)
	origin.Y /= 2
	place := func(x, y float64) f32.Point { return origin.Add(f32.Pt(float32(x), float32(y)).Mul(unit)) }

	for i, b := range p.bars {
		// The bars have the room below the route.
		full := place(6+6*float64(i), 29)
		top := f32.Pt(full.X, tween.Lerp(size.Y-unit, full.Y, float64(b.height)))
		ui.RoundRect(gtx, b.color, image.Rectangle{Min: top.Round(), Max: f32.Pt(full.X+4*unit, size.Y).Round()}, 6)
	}
	const crumbs = 48
	for i := 0.0; i < p.flightProgress*crumbs; i++ {
		crumb, _ := p.route.At(i / crumbs)
		ui.Dot(gtx, ui.RGB(0xc9c7f0), place(crumb.X, crumb.Y), 2)
	}
	position, heading := p.route.At(p.flightProgress)
	plane(gtx, f32.AffineId().Scale(f32.Point{}, f32.Pt(unit, unit)).Rotate(f32.Point{}, float32(heading)).Offset(place(position.X, position.Y)))

	ui.At(gtx, f32.Pt(0, place(0, 1).Y), ui.FullWidth(func(gtx C) D {
		return gioanim.Transform{}.Opacity(p.titleProgress).Offset(f32.Pt(0, (1-p.titleProgress)*ui.Px(gtx, 16))).Layout(gtx, func(gtx C) D {
			return ui.Row(0, ui.Grow(ui.Blank), layout.Rigid(ui.Headline.Text("Seconds, not frames")), ui.Grow(ui.Blank))(gtx)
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
	paint.FillShape(gtx.Ops, ui.Ink, clip.Outline{Path: shape.End()}.Op())
}
