package gioanim_test

import (
	"image"
	"math"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

type panel struct {
	gioanim.Presence
	stage   *stage
	visible bool
	size    image.Point
}

func newPanel(s *stage, t gioanim.Transition) *panel {
	p := &panel{stage: s}
	s.show(func(gtx layout.Context) { p.size = p.Layout(gtx, p.visible, t, box("panel")).Size })
	return p
}

func (p *panel) toggle() {
	p.visible = !p.visible
	p.stage.Frame()
}

func TestPresenceToggledFastReversesFromWhereItIs(t *testing.T) {
	checkSmooth(t, 0, 1100, func(s *stage) {
		p := newPanel(s, gioanim.Expand(layout.Vertical).Exit(gioanim.Expand(layout.Vertical).And(gioanim.Fade())))
		s.Watch("height", func() float32 { return float32(p.size.Y) })
		for range 10 {
			p.toggle()
			s.Run(47 * ms)
		}
		s.RunUntilIdle(t)
		tu.Equal(t, "still drawn", s.shows("panel") || p.size != image.Point{} || p.Moving(), false)
	})
}

func TestEnterAndExitDiffer(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		p := newPanel(s, gioanim.Slide(2, 0).And(gioanim.Scale(0.5)).With(linear).Exit(gioanim.Slide(0, 4)))
		tu.Equal(t, "hidden and idle", !s.shows("panel") && s.Idle(), true)
		p.toggle()
		s.Run(500 * ms)
		tu.Equal(t, "half in", s.where(t, "panel"), f32.Pt(150, 50))
		p.toggle()
		tu.Equal(t, "turning", s.where(t, "panel"), f32.Pt(150, 50))
		s.Run(500 * ms)
		tu.Equal(t, "half out", s.where(t, "panel"), f32.Pt(100, 250))
		s.RunUntilIdle(t)
		p.toggle()
		tu.Equal(t, "entering again", s.where(t, "panel"), f32.Pt(250, 50))
	})
}

func TestPresenceAtFirstAndReduced(t *testing.T) {
	var at, appearing gioanim.Presence
	appearing.Appear = true
	s, visible := newStage(new(gioanim.Scene)), true
	s.show(func(gtx layout.Context) {
		at.Layout(gtx, visible, gioanim.Transition{}, box("at"))
		appearing.Layout(gtx, visible, gioanim.Transition{}, box("appearing"))
	})
	tu.Equal(t, "moving", [2]bool{at.Moving(), appearing.Moving()}, [2]bool{false, true})
	s.scene.ReducedMotion, visible = true, false
	s.Frame()
	tu.Equal(t, "gone at once", !s.shows("at") && !s.shows("appearing") && s.Idle(), true)
}

func TestLeavingContentTakesNoInput(t *testing.T) {
	for _, polledOutside := range []bool{false, true} {
		var (
			presence gioanim.Presence
			button   widget.Clickable
			clicks   int
		)
		s, visible := newStage(nil), true
		poll := func(gtx layout.Context) {
			for button.Clicked(gtx) {
				clicks++
			}
		}
		s.show(func(gtx layout.Context) {
			if polledOutside {
				poll(gtx)
			}
			presence.Layout(gtx, visible, gioanim.Fade().With(linear), func(gtx layout.Context) layout.Dimensions {
				poll(gtx)
				tu.Equal(t, "looks enabled", gtx.Enabled(), true)
				return button.Layout(gtx, blank)
			})
		})
		s.Key(key.NameTab, 0)
		s.Click(f32.Pt(50, 50))
		visible = false
		s.Frame()
		s.Click(f32.Pt(50, 50))
		if !polledOutside {
			s.Key(key.NameSpace, 0)
		}
		tu.Equal(t, "clicks while leaving", clicks, 1)
		s.Run(100 * ms)
		visible = true
		s.Frame()
		s.Click(f32.Pt(50, 50))
		tu.Equal(t, "clicks after turning back", clicks, 2)
		s.RunUntilIdle(t)
	}
}

func TestSwitch(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var pages gioanim.Switch[string]
		tab := "a"
		s.show(func(gtx layout.Context) {
			pages.Layout(gtx, tab, gioanim.Slide(1, 0).Exit(gioanim.Slide(-1, 0)).With(linear), func(gtx layout.Context, key string) layout.Dimensions {
				return box(key)(gtx)
			})
		})
		tu.Equal(t, "idle at first", s.Idle(), true)
		tab = "b"
		s.Frame()
		s.Run(250 * ms)
		for _, tab = range []string{"b", "c", "a"} {
			s.Frame()
			tu.Equal(t, "places", [2]float32{s.where(t, "a").X, s.where(t, "b").X}, [2]float32{25, 125})
		}
		s.RunUntilIdle(t)
		tu.Equal(t, "left over", s.shows("b") || s.shows("c") || pages.Moving(), false)
		tu.Equal(t, "current", s.where(t, "a").X, 50)
	})
}

func TestResizeFollowsItsChild(t *testing.T) {
	checkSmooth(t, 0, 2000, func(s *stage) {
		var resize gioanim.Resize
		var shown int
		height := 20
		s.show(func(gtx layout.Context) {
			shown = resize.Layout(gtx, gioanim.Motion{}, func(gtx layout.Context) layout.Dimensions { return labelled(gtx, "child", 100, height) }).Size.Y
		})
		s.Watch("height", func() float32 { return float32(shown) })
		for _, height = range []int{200, 60} {
			s.Frame()
			tu.Equal(t, "moving", resize.Moving(), true)
			s.Run(90 * ms)
		}
		s.RunUntilIdle(t)
		tu.Equal(t, "height", shown, 60)
	})
}

func TestInputFollowsATransform(t *testing.T) {
	var none gioanim.Transform
	for name, c := range map[string]struct {
		transform gioanim.Transform
		hit, miss f32.Point
	}{
		"subpixel offset":     {none.Offset(f32.Pt(10.5, 0)).Opacity(0.5), f32.Pt(110.25, 1), f32.Pt(10.25, 1)},
		"scale":               {none.Scale(0.5, 2), f32.Pt(70, 140), f32.Pt(80, 50)},
		"turn about a corner": {none.Rotate(math.Pi/2).Pivot(1, 1), f32.Pt(190, 10), f32.Pt(50, 50)},
		"NaN is ignored":      {none.Scale(float32(math.NaN()), 1).Opacity(float32(math.NaN())), f32.Pt(99, 99), f32.Pt(101, 99)},
	} {
		var button widget.Clickable
		clicked := false
		s := newStage(nil)
		s.show(func(gtx layout.Context) {
			clicked = clicked || button.Clicked(gtx)
			dims := c.transform.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return button.Layout(gtx, blank) })
			tu.Equal(t, name+": size", dims.Size, image.Pt(100, 100))
		})
		s.Click(c.miss)
		tu.Equal(t, name+": miss", clicked, false)
		s.Click(c.hit)
		tu.Equal(t, name+": hit", clicked, true)
	}
	s := newStage(nil)
	s.show(func(gtx layout.Context) {
		none.Opacity(0).Layout(gtx, box("clear"))
		none.Scale(0, 1).Layout(gtx, box("flat"))
	})
	tu.Equal(t, "drawn", s.shows("clear") || s.shows("flat"), false)
}
