package shape_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

const ms = time.Millisecond

var (
	bouncy = gioanim.Spring(400*ms, 0.3)
	steady = gioanim.Tween(400*ms, ease.Linear)
)

// stage shows a Value in a Scene, and keeps the last shape that it gave.
type stage struct {
	animtest.Window
	scene  gioanim.Scene
	value  shape.Value
	target func() shape.Shape
	shown  shape.Shape
}

func newStage(first shape.Shape, m gioanim.Motion) *stage {
	s := &stage{target: func() shape.Shape { return first }}
	s.Show(func(gtx layout.Context) layout.Dimensions {
		return s.scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			s.shown = s.value.To(gtx, s.target(), m)
			return s.shown.Fill(gtx, side, ink)
		})
	})
	return s
}

func (s *stage) aim(target shape.Shape) {
	s.target = func() shape.Shape { return target }
	s.Frame()
}

func TestAValueMorphsAndRests(t *testing.T) {
	for _, rate := range []float64{30, 60, 240} {
		s := newStage(icon(square), steady)
		s.Rate = rate
		tu.Equal(t, "frames at first", s.Run(time.Second), 0)
		small := icon("M8 8h8v8H8z")
		s.aim(small)
		s.Run(200 * ms)
		s.Frame()
		looksAlike(t, map[string][2]layout.Widget{"half-way": {fill(s.shown), fill(icon("M6 6h12v12H6z"))}})
		s.RunUntilIdle(t)
		tu.Equal(t, "the end", s.shown, small)
	}
}

func TestANewTargetStartsFromWhatIsShown(t *testing.T) {
	targets := []shape.Shape{icon(play), icon(pause), icon(ring + "M8 8v8h8V8z"), icon(check), icon(ring).Trim(0, 0.6)}
	s := newStage(targets[0], bouncy)
	cases := map[string][2]layout.Widget{}
	for i, next := range []int{1, 0, 1, 2, 3, 2, 4, 1, 3, 0} {
		before := s.shown
		s.aim(targets[next])
		cases[fmt.Sprint("fill ", i)] = [2]layout.Widget{fill(before), fill(s.shown)}
		cases[fmt.Sprint("stroke ", i)] = [2]layout.Widget{stroke(before), stroke(s.shown)}
		// The longest wait ends in the overshoot.
		s.Run([]time.Duration{80, 130, 280}[i%3] * ms)
		s.Frame()
	}
	looksAlike(t, cases)
	s.RunUntilIdle(t)
	tu.Equal(t, "the end", s.shown, targets[0])
}

func TestAReversalKeepsItsVelocity(t *testing.T) {
	small := icon("M10 10h4v4h-4z")
	s := newStage(small, bouncy)
	s.aim(icon(square))
	s.Run(80 * ms)
	s.aim(small)
	before := s.shown
	s.Run(20 * ms)
	p := render(t, fill(before), fill(s.shown))
	tu.Equal(t, "it still grows at first", p[1].area() > p[0].area()+2, true)
}

func TestAShapeParsedInEveryFrameArrives(t *testing.T) {
	s := newStage(icon(play), steady)
	s.target = func() shape.Shape { return icon(pause) }
	s.Frame()
	tu.Near(t, "seconds", s.RunUntilIdle(t).Seconds(), 0.4, 0.04)
}

func TestATargetThatIsBeingTrimmedIsFollowed(t *testing.T) {
	line := icon("M2 12h20")
	s := newStage(icon("M2 2h4"), steady)
	s.target = func() shape.Shape { return line.Trim(0, 0.2+float32(s.Elapsed().Seconds())) }
	s.Frame()
	s.Run(200 * ms)
	s.Frame()
	p := render(t, stroke(s.shown))[0]
	tu.Near(t, "ink half-way down", p.at(4, 7), 1, 0.01)
	s.Run(250 * ms)
	s.Frame()
	tu.Equal(t, "afterwards", s.shown, s.target())
	tu.Equal(t, "moving", s.value.Moving(), false)
}

func TestReducedMotionJumps(t *testing.T) {
	s := newStage(icon(play), bouncy)
	s.scene.ReducedMotion = true
	s.aim(icon(pause))
	tu.Equal(t, "the shape", s.shown, s.target())
}

func TestTogglingAllocatesNothing(t *testing.T) {
	targets := [...]shape.Shape{icon(play), icon(pause)}
	var scene gioanim.Scene
	var value shape.Value
	frame := 0
	gtx := layout.Context{Ops: new(op.Ops), Constraints: layout.Exact(image.Pt(side, side))}
	content := func(gtx layout.Context) layout.Dimensions {
		return value.To(gtx, targets[frame/10%2], bouncy).Fill(gtx, side, ink)
	}
	tu.NoAllocs(t, "forty frames", func() {
		for frame = range 40 {
			gtx.Reset()
			gtx.Now = gtx.Now.Add(16 * ms)
			scene.Layout(gtx, content)
		}
	})
}

func TestAValueJumps(t *testing.T) {
	s, small := newStage(icon(square), steady), icon("M8 8h8v8H8z")
	s.aim(icon("M2 2h4v4H2z"))
	s.Run(200 * ms)
	s.value.Jump(small)
	s.aim(icon(square))
	looksAlike(t, map[string][2]layout.Widget{"it starts from the jump": {fill(s.shown), fill(small)}})
	tu.Equal(t, "moving", s.value.Moving(), true)
}
