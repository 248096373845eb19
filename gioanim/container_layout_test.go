package gioanim_test

import (
	"image"
	"math"
	"runtime"
	"testing"
	"time"
	"weak"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// leavingHosts lays out content in each container that lets it leave. The exit
// waits for a minute, so the container itself asks for no frames.
func leavingHosts() map[string]func(gtx layout.Context, visible bool, w layout.Widget) {
	var (
		presence gioanim.Presence
		pages    gioanim.Switch[bool]
	)
	late := gioanim.Fade().With(linear.After(time.Minute))
	list := gioanim.List[int, item]{Transition: late}
	return map[string]func(layout.Context, bool, layout.Widget){
		"Presence": func(gtx layout.Context, visible bool, w layout.Widget) { presence.Layout(gtx, visible, late, w) },
		"Switch": func(gtx layout.Context, visible bool, w layout.Widget) {
			pages.Layout(gtx, visible, late, func(gtx layout.Context, key bool) layout.Dimensions {
				if key {
					return w(gtx)
				}
				return blank(gtx)
			})
		},
		"List": func(gtx layout.Context, visible bool, w layout.Widget) {
			var items []item
			if visible {
				items = numbered(1)
			}
			list.Layout(gtx, items, itemID, func(gtx layout.Context, _ item) layout.Dimensions { return w(gtx) })
		},
	}
}

func TestLeavingContentGetsTheFramesItAsksFor(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		for wait, frames := range map[time.Duration]int{0: 100, 250 * ms: 4} {
			for name, host := range leavingHosts() {
				visible := true
				s.show(func(gtx layout.Context) {
					host(gtx, visible, func(gtx layout.Context) layout.Dimensions {
						gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(wait)})
						return blank(gtx)
					})
				})
				visible = false
				s.Frame()
				tu.Equal(t, name+": frames in a second", s.Run(sec), frames)
			}
		}
	})
}

// Gio measures a baseline from the bottom, so it must change as the bottom moves.
func TestTheBaselineStaysWithTheTextAsTheHeightChanges(t *testing.T) {
	var (
		presence          gioanim.Presence
		resize            gioanim.Resize
		expanded, resized layout.Dimensions
	)
	height := 60
	text := func(layout.Context) layout.Dimensions {
		return layout.Dimensions{Size: image.Pt(100, height), Baseline: height - 20}
	}
	s := newStage(nil)
	s.show(func(gtx layout.Context) {
		expanded = presence.Layout(gtx, height == 100, gioanim.Expand(layout.Vertical).With(linear), text)
		resized = resize.Layout(gtx, linear, text)
	})
	height = 100
	s.Frame()
	s.Run(500 * ms)
	tu.Equal(t, "Presence", expanded, layout.Dimensions{Size: image.Pt(100, 50), Baseline: 30})
	tu.Equal(t, "Resize", resized, layout.Dimensions{Size: image.Pt(100, 80), Baseline: 60})
}

func TestResizeSwingsOnlyWithinItsConstraints(t *testing.T) {
	var (
		resize  gioanim.Resize
		tallest int
	)
	s, height := newStage(nil), 100
	s.show(func(gtx layout.Context) {
		dims := resize.Layout(gtx, gioanim.Spring(300*ms, 0.6), func(layout.Context) layout.Dimensions {
			return layout.Dimensions{Size: image.Pt(100, height)}
		})
		tallest = max(tallest, dims.Size.Y)
	})
	height = s.Size.Y - 10
	s.Frame()
	s.RunUntilIdle(t)
	tu.Near(t, "tallest", float64(tallest), float64(s.Size.Y-5), 5)
}

func TestAnExitHasItsOwnMotionOrKeepsTheEntrances(t *testing.T) {
	quick := gioanim.Tween(200*ms, nil)
	slide := gioanim.Slide(1, 0)
	for name, c := range map[string]struct {
		transition  gioanim.Transition
		enter, exit time.Duration
	}{
		"kept":        {gioanim.Fade().With(linear).Exit(slide), sec, sec},
		"its own":     {gioanim.Fade().With(linear).Exit(slide.With(quick)), sec, 200 * ms},
		"kept by And": {gioanim.Fade().With(linear).And(slide), sec, sec},
		"set by And":  {gioanim.Fade().With(linear).And(slide.With(quick)), 200 * ms, 200 * ms},
	} {
		s := newStage(nil)
		p := newPanel(s, c.transition)
		p.toggle()
		tu.Equal(t, name+": entrance", s.RunUntilIdle(t), c.enter)
		p.toggle()
		tu.Equal(t, name+": exit", s.RunUntilIdle(t), c.exit)
	}
}

func TestSwitchTakesNaNForOneKey(t *testing.T) {
	var pages gioanim.Switch[float64]
	s, key := newStage(nil), 1.0
	s.show(func(gtx layout.Context) {
		pages.Layout(gtx, key, gioanim.Fade().With(linear), func(gtx layout.Context, _ float64) layout.Dimensions { return blank(gtx) })
	})
	for _, key = range []float64{math.NaN(), 2} {
		s.Frame()
		tu.Equal(t, "time to rest", s.RunUntilIdle(t), sec)
	}
}

func TestSwitchLetsGoOfKeysThatHaveLeft(t *testing.T) {
	type document [1024]byte
	var pages gioanim.Switch[*document]
	s, key := newStage(nil), new(document)
	first := weak.Make(key)
	s.show(func(gtx layout.Context) {
		pages.Layout(gtx, key, gioanim.Fade(), func(gtx layout.Context, _ *document) layout.Dimensions { return blank(gtx) })
	})
	// Gio's router may keep the latest page that left, so go through a few.
	for range 5 {
		key = new(document)
		s.Frame()
		s.RunUntilIdle(t)
	}
	runtime.GC()
	tu.Equal(t, "the first key is freed", first.Value() == nil, true)
	runtime.KeepAlive(s)
}

func TestALongTransitionsLastSnapIsInvisible(t *testing.T) {
	var presence gioanim.Presence
	presence.Appear = true
	s := newStage(nil)
	s.show(func(gtx layout.Context) {
		presence.Layout(gtx, true, gioanim.Slide(1, 0), func(gtx layout.Context) layout.Dimensions { return labelled(gtx, "page", 10_000, 10) })
	})
	var last image.Rectangle
	for presence.Moving() {
		last, _ = s.Bounds("page")
		s.Run(10 * ms)
	}
	tu.Equal(t, "whole pixels left before the last frame", last.Min.X, 0)
}
