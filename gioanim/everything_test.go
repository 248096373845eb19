package gioanim_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

// kitchenSink uses everything in the package. Flipping it sets all in motion.
type kitchenSink struct {
	motion gioanim.Motion
	amount float32
	on     bool
	items  []item

	x        gioanim.Float
	length   gioanim.Dp
	point    gioanim.Point
	fill     gioanim.Color
	bounds   gioanim.Rect
	presence [2]gioanim.Presence
	pages    gioanim.Switch[bool]
	resize   gioanim.Resize
	list     gioanim.List[int, item]
	plain    layout.List
	scroller gioanim.Scroller
	drag     gioanim.Drag
	pager    gioanim.Pager
	grid     gioanim.Grid[int, item]
	owned    layout.List
	owner    gioanim.Scroller
	player   gioanim.Player
	played   float32
	flipped  bool
	// sleepless leaves out the values that sleep between visible changes.
	sleepless bool
}

func newKitchenSink(t testing.TB) *kitchenSink {
	k := &kitchenSink{motion: gioanim.Spring(5*sec, 0.2), amount: 1, items: numbered(50)}
	k.player.Timeline = timeline(t, ramp(&k.played, 0, 1).Repeat(3, tween.Alternate))
	return k
}

func (k *kitchenSink) flip() {
	k.on, k.flipped = !k.on, true
	k.items = slices.Insert(slices.Delete(k.items, 1, 2), 3, item{id: slices.MaxFunc(k.items, func(a, b item) int { return a.id - b.id }).id + 1})
}

func (k *kitchenSink) layout(gtx layout.Context) layout.Dimensions {
	var to float32
	if k.on {
		to = 100 * k.amount
	}
	m := k.motion
	if k.flipped {
		k.flipped = false
		k.x.SetVelocity(gtx, to)
		k.drag.To(gtx, f32.Pt(to, to), m)
		k.scroller.To(gtx, 20+len(k.items), layout.Start, m)
		k.pager.To(gtx, len(k.items)/2-k.pager.Page(), m)
		k.owner.To(gtx, 70, layout.End, m)
		k.list.ScrollToKey(gtx, 30, layout.Middle, m)
	}
	k.x.To(gtx, to, m)
	k.x.Arrived(gtx)
	k.point.To(gtx, f32.Pt(to, -to), m)
	if !k.sleepless {
		k.bounds.To(gtx, image.Rect(0, 0, k.items[3].id, 9), m)
		k.length.To(gtx, unit.Dp(to), m)
		k.fill.To(gtx, gioanim.LerpColor(color.NRGBA{R: 255}, color.NRGBA{B: 255, A: 255}, float64(to)/200), m)
	}
	gioanim.Transform{}.Opacity(0.5).Scale(k.amount, k.amount).Rotate(k.x.Value()).Pivot(k.amount, 0).Offset(k.point.Value()).Layout(gtx, blank)

	transition := gioanim.Fade().And(gioanim.Slide(k.amount, 0)).And(gioanim.Scale(k.amount / 2)).And(gioanim.Expand(layout.Vertical)).With(m)
	k.presence[0].Layout(gtx, k.on, transition, blank)
	k.presence[1].Layout(gtx, !k.on, transition, blank)
	k.pages.Layout(gtx, k.on, transition, func(gtx layout.Context, _ bool) layout.Dimensions { return blank(gtx) })
	k.resize.Layout(gtx, m, func(layout.Context) layout.Dimensions { return layout.Dimensions{Size: image.Pt(9, k.items[3].id)} })
	k.list.Transition = transition
	k.list.Layout(gtx, k.items, itemID, func(gtx layout.Context, _ item) layout.Dimensions {
		return k.list.Handle(gtx, func(gtx layout.Context, _ bool) layout.Dimensions { return blank(gtx) })
	})
	row := func(gtx layout.Context, _ int) layout.Dimensions { k.x.Value(); return blank(gtx) }
	k.scroller.Update(gtx, &k.plain, 100, row)
	k.plain.Layout(gtx, 100, row)
	k.owner.Keys, k.owner.Bounce = true, true
	k.owner.Layout(gtx, &k.owned, 100, row)
	k.pager.Layout(gtx, 100, row)
	k.grid.Transition, k.grid.Columns = transition, 3
	if k.on {
		k.grid.Columns++
	}
	k.grid.Layout(gtx, k.items, itemID, func(gtx layout.Context, _ item) layout.Dimensions { return blank(gtx) })
	k.drag.Axis, k.drag.Motion, k.drag.Snaps = gesture.Both, m, append(k.drag.Snaps[:0], f32.Point{}, f32.Pt(to, to))
	k.drag.Layout(gtx, blank)
	k.player.Update(gtx)
	k.player.Event(gtx)
	return layout.Dimensions{}
}

func TestSteadyFramesDoNotAllocate(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var (
			loop    gioanim.Loop
			stepper gioanim.Stepper
			watch   tween.Stopwatch
			router  input.Router
		)
		k := newKitchenSink(t)
		k.sleepless = s.scene == nil // Without a scene, Gio allocates for each timed wake-up.
		content := func(gtx layout.Context) layout.Dimensions {
			watch.Play(gtx.Now)
			loop.Phase(gtx, sec, 0)
			gioanim.Now(gtx, 0)
			gioanim.Elapsed(gtx, &watch, 0)
			gioanim.Remaining(gtx, &watch, time.Hour, 0)
			stepper.Delta(gtx)
			stepper.Continue(gtx)
			return k.layout(gtx)
		}
		// The router's own Frame is left out: it is Gio's cost, and it allocates for semantics.
		gtx := layout.Context{Ops: new(op.Ops), Source: router.Source(), Constraints: layout.Constraints{Max: image.Pt(800, 600)}, Values: map[string]any{"own": 1}}
		frame := func() {
			gtx.Reset()
			if gtx.Now = gtx.Now.Add(10 * ms); s.scene != nil {
				s.scene.Layout(gtx, content)
			} else {
				content(gtx)
			}
		}
		frame()
		tu.NoAllocs(t, "a frame at rest", frame)
		k.flip()
		frame()
		tu.NoAllocs(t, "a frame in motion", frame)
		tu.Equal(t, "all moving", k.x.Moving() && k.presence[1].Moving() && k.pages.Moving() && k.resize.Moving() &&
			k.list.Moving() && k.scroller.Moving() && k.drag.Moving() && k.player.Playing() && k.pager.Moving() && k.grid.Moving() && k.owner.Moving(), true)
	})
}

func TestASceneAllocatesOnceForEachDeadline(t *testing.T) {
	m := newMover(newStage(new(gioanim.Scene)))
	m.send(1, linear.After(time.Hour))
	tu.NoAllocs(t, "a frame during a delay", func() {
		m.Stall(sec)
		m.Frame()
	})
}

func TestEverythingObeysTheScene(t *testing.T) {
	for name, scene := range map[string]*gioanim.Scene{"reduced": {ReducedMotion: true}, "paused": {Paused: true}} {
		s, k := newStage(scene), newKitchenSink(t)
		s.Show(func(gtx layout.Context) layout.Dimensions { return scene.Layout(gtx, k.layout) })
		k.flip()
		s.Frame()
		tu.Equal(t, name+": frames", s.Run(time.Minute), 1)
		for i, moving := range []bool{k.x.Moving(), k.presence[1].Moving(), k.pages.Moving(), k.list.Moving(), k.scroller.Moving(), k.drag.Moving(), k.player.Playing(), k.pager.Moving(), k.grid.Moving()} {
			tu.Equal(t, fmt.Sprint(name, ": on its way ", i), moving, scene.Paused)
		}
	}
}

func TestOddNumbersEndWithoutNaN(t *testing.T) {
	for _, a := range tu.OddFloats() {
		for _, b := range tu.OddFloats() {
			s, k := newStage(&gioanim.Scene{Speed: b}), newKitchenSink(t)
			s.Rate, s.Metric.PxPerDp = 20, float32(b)
			k.amount, k.motion = float32(a), gioanim.Spring(100*ms, b)
			if b < 0 {
				k.motion = gioanim.Tween(100*ms, func(float64) float64 { return a })
			}
			k.drag.Min, k.drag.Max, k.drag.Friction = f32.Pt(float32(b), 0), f32.Pt(float32(a), 9), b
			s.show(func(gtx layout.Context) {
				k.layout(gtx)
				p := gioanim.LerpPoint(k.point.Value(), k.drag.Value(), a)
				tu.Finite(t, fmt.Sprint(a, b), k.x.Value(), k.x.Velocity(), k.point.Value().Y, k.drag.Value().X, k.drag.Target().X, p.X)
			})
			k.flip()
			s.Drag(middle, f32.Pt(90, float32(a)), 20*ms)
			s.Run(200 * ms)
			k.flip()
			s.Frame()
			s.Run(100 * ms)
			s.scene.Speed = 1
			s.RunUntilIdle(t)
		}
	}
}

func TestOddTimesAreSurvived(t *testing.T) {
	for _, d := range tu.OddDurations() {
		for _, scene := range []*gioanim.Scene{nil, {MaxDelta: d}} {
			var (
				loop    gioanim.Loop
				stepper gioanim.Stepper
				watch   tween.Stopwatch
			)
			k := newKitchenSink(t)
			k.motion = gioanim.Tween(d, nil).After(d)
			content := func(gtx layout.Context) layout.Dimensions {
				watch.Play(gtx.Now)
				for _, e := range tu.OddDurations() {
					phase := loop.Phase(gtx, d, e)
					if !(phase >= 0 && phase < 1) || gioanim.Elapsed(gtx, &watch, e) < 0 || gioanim.Remaining(gtx, &watch, d, e) < 0 ||
						gioanim.Now(gtx, e).After(gtx.Now) || stepper.Delta(gtx) < 0 {
						t.Fatalf("a clock is out of range with %v and %v at %v", d, e, gtx.Now)
					}
				}
				stepper.Continue(gtx)
				return k.layout(gtx)
			}
			for _, now := range []time.Time{{}, {}, time.Unix(math.MaxInt32, 0), time.Unix(1<<55, 0), time.Unix(0, 0), {}} {
				gtx := layout.Context{Ops: new(op.Ops), Now: now}
				if k.flip(); scene != nil {
					scene.Layout(gtx, content)
				} else {
					content(gtx)
				}
				tu.Near(t, "length", k.length.Value(), 50, 50)
			}
		}
	}
}

func TestAYearOfUptimeLosesNoPrecision(t *testing.T) {
	path := func(uptime time.Duration) (xs []float32) {
		var x gioanim.Float
		s, target := newStage(new(gioanim.Scene)), float32(0)
		s.show(func(gtx layout.Context) {
			gioanim.Now(gtx, time.Hour)
			if x.To(gtx, target, gioanim.Spring(400*ms, 0.3)); x.Moving() {
				xs = append(xs, x.Value())
			}
		})
		s.Run(uptime)
		target = 1
		s.Frame()
		s.Run(2 * sec)
		return xs
	}
	fresh := path(0)
	tu.Equal(t, "the same path", len(fresh) > 10 && slices.Equal(path(365*24*time.Hour), fresh), true)
}
