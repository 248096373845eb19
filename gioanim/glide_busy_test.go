package gioanim_test

import (
	"image"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
)

func sceneAt(rate float64) *stage {
	s := newStage(new(gioanim.Scene))
	s.Rate = rate
	return s
}

func cornerOf(s *stage, label string) image.Point {
	r, _ := s.Bounds(label)
	return r.Min
}

func glideAt(gtx layout.Context, g *gioanim.Glide, at image.Point, m gioanim.Motion) {
	defer op.Offset(at).Push(gtx.Ops).Pop()
	g.Layout(gtx, m, box("g"))
}

func TestAGlideSmoothsAJumpWhileItsLayoutAnimates(t *testing.T) {
	for _, rate := range []float64{30, 60, 120, 240} {
		s := sceneAt(rate)
		var p gioanim.Presence
		var g gioanim.Glide
		open, extra := false, 0
		s.show(func(gtx layout.Context) {
			above := p.Layout(gtx, open, gioanim.Expand(layout.Vertical), sized(100, 200))
			glideAt(gtx, &g, image.Pt(0, above.Size.Y+extra), gioanim.Spring(400*ms, 0))
		})
		open = true
		s.Frame()
		s.Run(100 * ms)
		before := cornerOf(s, "g").Y
		extra = 60
		s.Run(time.Duration(float64(sec)/rate) + ms)
		if after := cornerOf(s, "g").Y; !g.Moving() {
			t.Errorf("%v Hz: it went from %d to %d in one frame, and does not glide", rate, before, after)
		}
	}
}

func TestAGlideIgnoresAnUnrelatedAnimation(t *testing.T) {
	t.Run("short jump", func(t *testing.T) {
		s := sceneAt(60)
		var g gioanim.Glide
		var counter gioanim.Float
		x := 0
		s.show(func(gtx layout.Context) {
			counter.From(0).To(gtx, 5000, gioanim.Tween(3*sec, nil))
			glideAt(gtx, &g, image.Pt(x, 0), gioanim.Motion{})
		})
		s.Run(100 * ms)
		x = 8
		s.Run(17 * ms)
		if !g.Moving() {
			t.Errorf("it jumped to %v", cornerOf(s, "g"))
		}
	})
	t.Run("key repeat", func(t *testing.T) {
		s := sceneAt(30)
		var g gioanim.Glide
		var fade gioanim.Float
		x := 0
		s.show(func(gtx layout.Context) {
			fade.From(0).To(gtx, 1, gioanim.Tween(20*sec, nil))
			glideAt(gtx, &g, image.Pt(x, 0), gioanim.Spring(400*ms, 0))
		})
		s.Run(100 * ms)
		for range 2 {
			x += 100
			s.Run(34 * ms)
		}
		if at := cornerOf(s, "g").X; at > 50 {
			t.Errorf("a frame after it was at 0, it is at %d", at)
		}
	})
}

func TestADisabledSceneStillGlidesAfterAResize(t *testing.T) {
	s := sceneAt(60)
	var inner gioanim.Scene
	var g gioanim.Glide
	x := 0
	s.show(func(gtx layout.Context) {
		inner.Layout(gtx.Disabled(), func(gtx layout.Context) layout.Dimensions {
			glideAt(gtx, &g, image.Pt(x, 0), gioanim.Motion{})
			return layout.Dimensions{}
		})
	})
	s.Run(sec)
	s.Size = image.Pt(900, 600)
	s.Frame()
	s.Run(sec)
	checkStill(t, s, "g", func() { x = 100 })
}
