package gioanim_test

import (
	"image"
	"image/color"
	"testing"
	"time"
	_ "time/tzdata"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

func TestAMotionThatCatchesUp(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		m := newMover(s)
		s.Run(time.Minute)
		m.send(1000, linear.CatchUp().After(100*ms))
		s.Stall(600 * ms)
		tu.Near(t, "after a stall", m.x.Value(), 500, 1e-3)
		m.send(1500, linear)
		s.Stall(600 * ms)
		tu.Near(t, "and the next motion resumes", m.x.Value(), 550, 1e-3)
	})
}

func TestNoOvershoot(t *testing.T) {
	for _, motion := range []gioanim.Motion{gioanim.Spring(500*ms, 0.6), gioanim.Spring(30*ms, 0.9), gioanim.Tween(sec, ease.OutBack)} {
		for _, rate := range []float64{24, 240} {
			m := newMover(newStage(nil))
			m.Rate = rate
			for m.send(100, motion.NoOvershoot()); !m.Idle(); {
				before := m.x.Value()
				m.Run(5 * ms)
				tu.Equal(t, "rises, and no further than the target", m.x.Value() >= before && m.x.Value() <= 100, true)
			}
			tu.Equal(t, "arrivals", m.arrivals, 1)
		}
	}
}

func TestFloat64HoldsNanoseconds(t *testing.T) {
	var x gioanim.Float64
	const start = 3.6e12
	s := newStage(nil)
	s.show(func(gtx layout.Context) { x.From(start).To(gtx, start+100, linear) })
	s.Run(250 * ms)
	tu.Equal(t, "x", x.Value(), start+25)
}

func TestRectKeepsItsCorners(t *testing.T) {
	var r gioanim.Rect
	s := newStage(nil)
	s.show(func(gtx layout.Context) {
		r.From(image.Rect(0, 0, 100, 100)).To(gtx, image.Rect(0, 0, 0, 100), gioanim.Tween(sec, ease.OutBack))
	})
	s.Run(600 * ms)
	tu.Equal(t, "empty in the overshoot", r.Value().Empty() && r.Value().Max.X < 0, true)
}

func TestColoursDoNotOvershoot(t *testing.T) {
	blue, grey := color.NRGBA{R: 0x29, G: 0x62, B: 0xff, A: 255}, color.NRGBA{R: 0xe3, G: 0xe5, B: 0xea, A: 255}
	tu.Equal(t, "past the end", [2]color.NRGBA{gioanim.LerpColor(blue, grey, 1.2), gioanim.LerpColor(blue, grey, 3)}, [2]color.NRGBA{grey, grey})
	tu.Equal(t, "before the start", gioanim.LerpColor(blue, grey, -0.2), blue)
	for _, motion := range []gioanim.Motion{gioanim.Spring(400*ms, 0.6), gioanim.Tween(sec, ease.InOutBack)} {
		var c gioanim.Color
		s := newStage(nil)
		s.show(func(gtx layout.Context) {
			now := c.From(blue).To(gtx, grey, motion)
			tu.Equal(t, "between the two", now.R >= blue.R && now.R <= grey.R, true)
		})
		s.RunUntilIdle(t)
	}
}

func TestNowAcrossAChangeOfOffset(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	tu.NoError(t, err)
	for _, day := range []time.Time{time.Date(2025, 3, 30, 0, 0, 0, 0, berlin), time.Date(2025, 10, 26, 0, 0, 0, 0, berlin)} {
		for _, after := range []time.Duration{time.Hour, 12 * time.Hour} {
			var shown time.Time
			s := newStage(nil)
			s.Start = day.Add(after)
			s.show(func(gtx layout.Context) { shown = gioanim.Now(gtx, 24*time.Hour) })
			tu.Equal(t, "the day", shown.String(), day.String())
			tomorrow := day.AddDate(0, 0, 1)
			tu.Equal(t, "frames until midnight", s.Run(tomorrow.Sub(s.Now())), 1)
			tu.Equal(t, "the next day", shown.String(), tomorrow.String())
		}
	}
}

func TestKeepFades(t *testing.T) {
	var (
		x        gioanim.Float
		fill     gioanim.Color
		presence = gioanim.Presence{Appear: true}
		size     image.Point
	)
	s := newStage(&gioanim.Scene{ReducedMotion: true, KeepFades: true})
	s.show(func(gtx layout.Context) {
		x.From(0).To(gtx, 1, linear)
		fill.From(color.NRGBA{}).To(gtx, color.NRGBA{A: 200}, linear)
		size = presence.Layout(gtx, true, gioanim.Slide(1, 0).And(gioanim.Expand(layout.Vertical)).With(linear), box("panel")).Size
	})
	s.Run(500 * ms)
	s.Frame()
	tu.Equal(t, "the number", x.Value(), 1)
	tu.Equal(t, "the colour", fill.Value().A, 100)
	tu.Equal(t, "the panel fades in its place", presence.Moving() && s.where(t, "panel") == middle && size.Y == 100, true)
}

func TestAPausedSwitchKeepsFewPages(t *testing.T) {
	var pages gioanim.Switch[int]
	s, key, laidOut := newStage(&gioanim.Scene{Paused: true}), 0, 0
	s.show(func(gtx layout.Context) {
		laidOut = 0
		pages.Layout(gtx, key, gioanim.Slide(1, 0).Exit(gioanim.Slide(-1, 0)), func(gtx layout.Context, _ int) layout.Dimensions {
			laidOut++
			return blank(gtx)
		})
	})
	for key = range 600 {
		s.Run(sec)
		s.Frame()
	}
	tu.Equal(t, "pages", laidOut, 2)
}
