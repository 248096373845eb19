package gioanim_test

import (
	"fmt"
	"image"
	"strconv"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestAGlideSmoothsAJumpWhileItsLayoutAnimates(t *testing.T) {
	for _, rate := range []float64{30, 60, 120, 240} {
		s := sceneAt(rate)
		var p gioanim.Presence
		g := newGlider(gioanim.Spring(400*ms, 0))
		open, extra := false, 0
		s.show(func(gtx layout.Context) {
			above := p.Layout(gtx, open, gioanim.Expand(layout.Vertical), sized(100, 200))
			g.layoutAt(gtx, image.Pt(0, above.Size.Y+extra))
		})
		open = true
		s.Frame()
		s.Run(100 * ms)
		before := s.area("card").Min.Y
		extra = 60
		s.Run(time.Duration(float64(sec)/rate) + ms)
		if after := s.area("card").Min.Y; !g.Moving() {
			t.Errorf("%v Hz: it went from %d to %d in one frame, and does not glide", rate, before, after)
		}
	}
}

func TestAGlideIgnoresAnUnrelatedAnimation(t *testing.T) {
	t.Run("short jump", func(t *testing.T) {
		s := sceneAt(60)
		g := newGlider(gioanim.Motion{})
		var counter gioanim.Float
		x := 0
		s.show(func(gtx layout.Context) {
			counter.From(0).To(gtx, 5000, gioanim.Tween(3*sec, nil))
			g.layoutAt(gtx, image.Pt(x, 0))
		})
		s.Run(100 * ms)
		x = 8
		s.Run(17 * ms)
		if !g.Moving() {
			t.Errorf("it jumped to %v", s.area("card").Min)
		}
	})
	t.Run("key repeat", func(t *testing.T) {
		s := sceneAt(30)
		g := newGlider(gioanim.Spring(400*ms, 0))
		var fade gioanim.Float
		x := 0
		s.show(func(gtx layout.Context) {
			fade.From(0).To(gtx, 1, gioanim.Tween(20*sec, nil))
			g.layoutAt(gtx, image.Pt(x, 0))
		})
		s.Run(100 * ms)
		for range 2 {
			x += 100
			s.Run(34 * ms)
		}
		if at := s.area("card").Min.X; at > 50 {
			t.Errorf("a frame after it was at 0, it is at %d", at)
		}
	})
}

func TestADisabledSceneStillGlidesAfterAResize(t *testing.T) {
	s := sceneAt(60)
	var inner gioanim.Scene
	g := newGlider(gioanim.Motion{})
	x := 0
	s.show(func(gtx layout.Context) {
		inner.Layout(gtx.Disabled(), func(gtx layout.Context) layout.Dimensions {
			g.layoutAt(gtx, image.Pt(x, 0))
			return layout.Dimensions{}
		})
	})
	s.Run(sec)
	s.Size = image.Pt(900, 600)
	s.Frame()
	s.Run(sec)
	checkStill(t, s, "card", func() { x = 100 })
}

func TestAGlideThatStartsToResizeLeavesAListStretched(t *testing.T) {
	for _, height := range []int{300, 580} {
		for _, held := range []bool{true, false} {
			var glide gioanim.Glide
			scroller, list := gioanim.Scroller{Bounce: true}, layout.List{Axis: layout.Vertical}
			s, size := phone(60, 1), image.Pt(400, 500)
			s.show(func(gtx layout.Context) {
				gtx.Constraints = layout.Exact(size)
				glide.Layout(gtx, gioanim.Tween(sec, nil), func(gtx layout.Context) layout.Dimensions {
					return scroller.Layout(gtx, &list, 15, numberedRow)
				})
			})
			finger := s.Touch(f32.Pt(200, 450)).MoveBy(f32.Pt(0, -400), 300*ms).Hold(200 * ms)
			if !held {
				finger.Lift()
			}
			finger.Wait()
			s.Frame()
			before := s.where(t, "10").Y
			size.Y = height
			s.Frame()
			name := fmt.Sprintf("to %d, held %v", height, held)
			tu.Equal(t, name+": stretched", scroller.Stretch() < -80, true)
			tu.Near(t, name, float64(s.where(t, "10").Y), float64(before), 15)
		}
	}
}

func TestAGlideThatStartsToShrinkLeavesAListsRowsGliding(t *testing.T) {
	var glide gioanim.Glide
	list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}, Transition: gioanim.Transition{}.With(linear)}
	s, items, height := sceneStage(), numbered(12), 600
	s.show(func(gtx layout.Context) {
		glide.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints = layout.Exact(gtx.Constraints.Constrain(image.Pt(100, height)))
			return list.Layout(gtx, items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
				return labelled(gtx, strconv.Itoa(it.id), 100, 40)
			})
		})
	})
	items[6], items[10] = items[10], items[6]
	s.Frame()
	s.Run(250 * ms)
	height = 100
	s.Frame()
	tu.Near(t, "row 6, a quarter of the way", s.where(t, "6").Y, 300, 2)
}
