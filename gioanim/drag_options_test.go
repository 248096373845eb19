package gioanim_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

func along(xs ...float32) (points []f32.Point) {
	for _, x := range xs {
		points = append(points, f32.Pt(x, 0))
	}
	return points
}

func TestADragStaysWithItsOwnSnapPoint(t *testing.T) {
	for name, c := range map[string]struct {
		own   int
		after []float32
		want  float32
		glide bool
	}{
		"a resize onto another's place": {1, []float32{0, 200, 400}, 200, false},
		"the last in a resize":          {2, []float32{0, 200, 400}, 400, false},
		"shifted along the slice":       {1, []float32{400, 800, 1200}, 400, false},
		"reversed":                      {2, []float32{800, 400, 0}, 800, false},
		"one added before":              {1, []float32{-100, 0, 400, 800}, 400, false},
		"moved alone":                   {1, []float32{0, 450, 800}, 450, false},
		"all moved":                     {1, []float32{10, 410, 810}, 410, false},
		"removed":                       {1, []float32{0, 700}, 700, true},
		"removed, and one added":        {0, []float32{400, 800, 900}, 400, true},
	} {
		s := newStage(nil)
		card := newCard(s, gioanim.Drag{Snaps: along(0, 400, 800)})
		before := card.Snaps[c.own]
		card.Jump(before)
		s.Frame()
		card.Snaps = append(card.Snaps[:0], along(c.after...)...)
		s.Frame()
		tu.Equal(t, name+": glides", card.Moving() && card.Value() == before, c.glide)
		s.RunUntilIdle(t)
		tu.Equal(t, name, card.Value().X, c.want)
	}
}

func TestSnapPointsThatFollowThePage(t *testing.T) {
	var drag gioanim.Drag
	s := phone(60, 1)
	s.show(func(gtx layout.Context) {
		x := drag.Target().X
		drag.Snaps = append(drag.Snaps[:0], along(x+400, x, x-400)...)
		drag.Layout(gtx, sized(8000, 600))
	})
	for range 2 {
		s.Touch(f32.Pt(350, 50)).MoveBy(f32.Pt(-200, 0), 80*ms).Lift().Wait()
		s.Run(sec)
	}
	tu.Equal(t, "offset", drag.Value().X, -800)
}

func TestToInTheFrameOfTheFirstLayout(t *testing.T) {
	var drag gioanim.Drag
	s := newStage(nil)
	s.next = func(gtx layout.Context) { drag.To(gtx, f32.Point{}, linear) }
	s.show(func(gtx layout.Context) { drag.From(f32.Pt(500, 0)).Layout(gtx, blank) })
	s.Run(400 * ms)
	tu.Equal(t, "on its way", drag.Value().X, 300)
}

func TestADragFollowsAStreamOfTargets(t *testing.T) {
	for _, rate := range []float64{24, 240} {
		var drag gioanim.Drag
		s := phone(rate, 1)
		s.show(func(gtx layout.Context) {
			gioanim.Now(gtx, 0)
			drag.To(gtx, f32.Pt(float32(500*s.Elapsed().Seconds()), 0), gioanim.Tween(300*ms, ease.InOutCubic))
			drag.Layout(gtx, blank)
		})
		s.Run(sec)
		tu.Near(t, "offset", drag.Value().X, 390, 12)
	}
}

func TestTheBandGoesByLayoutsRoom(t *testing.T) {
	var offsets [2]float32
	for i, updateFirst := range []bool{false, true} {
		drag, s := gioanim.Drag{Max: f32.Pt(10, 0)}, newStage(nil)
		s.show(func(gtx layout.Context) {
			if updateFirst {
				drag.Update(gtx)
			}
			gtx.Constraints.Max = image.Pt(100, 100)
			drag.Layout(gtx, blank)
		})
		s.Touch(middle).MoveBy(f32.Pt(500, 0), 200*ms).Wait()
		offsets[i] = drag.Value().X
	}
	tu.Equal(t, "with Update first", offsets[1], offsets[0])
	tu.Near(t, "offset", offsets[0], 83, 1)
}

func TestADragRestsOnAWholePixel(t *testing.T) {
	for hold, want := range map[time.Duration]float32{0: 219, 200 * ms: 77} {
		s := newStage(nil)
		c := newCard(s, gioanim.Drag{})
		s.Touch(middle).MoveBy(f32.Pt(77.3, 0), 130*ms).Hold(hold).Lift().Wait()
		s.RunUntilIdle(t)
		tu.Equal(t, "offset", c.Value().X, want)
	}
}

func TestHardStopsAndPins(t *testing.T) {
	for name, c := range map[string]struct {
		drag       gioanim.Drag
		most, rest float32
	}{
		"hard stop":           {gioanim.Drag{Max: f32.Pt(100, 0), HardStop: true}, 100, 100},
		"hard stop at a snap": {gioanim.Drag{Max: f32.Pt(100, 0), HardStop: true, Snaps: along(0, 100), Motion: gioanim.Spring(sec, 0.6)}, 100, 100},
		"pinned":              {gioanim.Drag{Bounded: true, HardStop: true}, 0, 0},
		"pinned on a band":    {gioanim.Drag{Bounded: true}, 60, 0},
	} {
		s := newStage(nil)
		card := newCard(s, c.drag)
		var most float32
		s.OnFrame = func(*op.Ops) { most = max(most, card.Value().X) }
		s.Touch(middle).MoveBy(f32.Pt(80, 0), 40*ms).Lift().Wait()
		s.RunUntilIdle(t)
		tu.Near(t, name+": furthest", most, c.most, float64(c.most-c.rest)/4)
		tu.Equal(t, name+": rest", card.Value().X, c.rest)
	}
}

func TestVelocityAndRelease(t *testing.T) {
	s := newStage(nil)
	c := newCard(s, gioanim.Drag{Snaps: along(0, 400)})
	released := func() (n int) {
		for range 3 {
			s.do(func(gtx layout.Context) {
				if c.Released(gtx) {
					n++
				}
			})
		}
		return n
	}
	finger := s.Touch(middle)
	finger.MoveBy(f32.Pt(200, 0), 200*ms).Wait()
	tu.Near(t, "under the finger", c.Velocity().X, 1000, 1)
	finger.Hold(100 * ms).Wait()
	tu.Equal(t, "releases while held", released(), 0)
	tu.Equal(t, "at a standstill", c.Velocity().X, 0)
	finger.MoveBy(f32.Pt(60, 0), 120*ms).Lift().Wait()
	tu.Near(t, "in flight", c.Velocity().X, 500, 1)
	tu.Equal(t, "releases", released(), 1)
}

func TestOnlyHandlesTakeThePointer(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var drag gioanim.Drag
		s.show(func(gtx layout.Context) {
			drag.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
				drag.Handle(gtx, sized(100, 20))
				return blank(gtx)
			})
		})
		s.swipe(middle, f32.Pt(100, 0), 500)
		tu.Equal(t, "by the body", drag.Value().X, 0)
		s.swipe(f32.Pt(50, 10), f32.Pt(100, 0), 500)
		tu.Equal(t, "by the handle", drag.Value().X, 100)
	})
}

func TestAHandleThatTheProgramMoves(t *testing.T) {
	var drag gioanim.Drag
	s := phone(60, 1)
	s.show(func(gtx layout.Context) {
		defer op.Offset(drag.Update(gtx).Round()).Push(gtx.Ops).Pop()
		drag.Handle(gtx, blank)
	})
	s.swipe(middle, f32.Pt(200, 0), 500)
	tu.Equal(t, "offset", drag.Value().X, 200)
}

func TestWrappersLeaveSemanticsAlone(t *testing.T) {
	for _, outer := range layers() {
		for _, inner := range layers()[:3] {
			var (
				button widget.Clickable
				router input.Router
				scene  gioanim.Scene
			)
			w, _ := inner.make(inner.axis, func(gtx layout.Context) layout.Dimensions {
				return button.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
					semantic.LabelOp("button").Add(gtx.Ops)
					return blank(gtx)
				})
			})
			w, _ = outer.make(outer.axis, w)
			for range 2 {
				gtx := layout.Context{Ops: new(op.Ops), Source: router.Source(), Constraints: layout.Exact(image.Pt(400, 600))}
				scene.Layout(gtx, w)
				router.Frame(gtx.Ops)
			}
			id, _ := router.SemanticAt(middle)
			label := ""
			for _, node := range router.AppendSemantics(nil) {
				if node.ID == id {
					label = node.Desc.Label
				}
			}
			tu.Equal(t, fmt.Sprint(inner.name, " in ", outer.name), label, "button")
		}
	}
}

func TestATapOnAHardStopClicks(t *testing.T) {
	s := phone(60, 1)
	c := newCard(s, gioanim.Drag{HardStop: true, Max: f32.Pt(200, 0), Snaps: along(0, 200)})
	s.Touch(middle).MoveBy(f32.Pt(300, 0), 100*ms).Lift().Wait()
	still := s.Run(120 * ms)
	at, v := c.Value().X, c.Velocity().X
	s.Touch(f32.Pt(250, 50)).Hold(50 * ms).Lift().Wait()
	if c.clicks != 1 || v != 0 || still > 2 {
		t.Fatalf("at %v, its stop: %d clicks, a velocity of %v, %d frames", at, c.clicks, v, still)
	}
}

func TestADragKeepsItsSnapWhenAnotherTakesItsPlace(t *testing.T) {
	for _, c := range []struct {
		old, now []float32
		at, want float32
	}{
		{[]float32{0, 400}, []float32{400, 1000}, 400, 400},
		{[]float32{0, 300, 536}, []float32{0, 182, 300}, 300, 182},
	} {
		s := phone(60, 1)
		d := newCard(s, gioanim.Drag{Snaps: along(c.old...)})
		d.Jump(f32.Pt(c.at, 0))
		s.Frame()
		d.Snaps = along(c.now...)
		s.Frame()
		s.RunUntilIdle(t)
		if got := d.Value().X; got != c.want {
			t.Errorf("at %v of %v, which become %v: at %v, want %v", c.at, c.old, c.now, got, c.want)
		}
	}
}
