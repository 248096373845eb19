package gioanim_test

import (
	"fmt"
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

func TestGlideFollowsAtOnce(t *testing.T) {
	// Each returns a layout around a Glide, and what sets that in motion.
	type around func(gtx layout.Context, w layout.Widget) layout.Dimensions
	for name, setup := range map[string]func(s *stage) (around, func()){
		"a window resize": func(s *stage) (around, func()) {
			return func(gtx layout.Context, w layout.Widget) layout.Dimensions {
				gtx.Constraints.Min = gtx.Constraints.Max
				return layout.SE.Layout(gtx, w)
			}, func() { s.Size = image.Pt(500, 300) }
		},
		"an anchored scroll": func(s *stage) (around, func()) {
			list := layout.List{Axis: layout.Vertical}
			return func(gtx layout.Context, w layout.Widget) layout.Dimensions {
				return list.Layout(gtx, 50, func(gtx layout.Context, i int) layout.Dimensions {
					return gioanim.Anchor(gtx, map[bool]layout.Widget{true: w, false: blank}[i == 4])
				})
			}, func() { s.Scroll(f32.Pt(5, 5), f32.Pt(0, 300)) }
		},
		"a List": func(s *stage) (around, func()) {
			list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
			items := numbered(50)
			return func(gtx layout.Context, w layout.Widget) layout.Dimensions {
					return list.Layout(gtx, items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
						return map[bool]layout.Widget{true: w, false: blank}[it.id == 4](gtx)
					})
				}, func() {
					s.Scroll(f32.Pt(5, 5), f32.Pt(0, 150))
					items = append(items[:3], items[4:]...)
				}
		},
		"a Drag": func(*stage) (around, func()) {
			drag := new(gioanim.Drag)
			return drag.Layout, func() { drag.Jump(f32.Pt(90, 0)) }
		},
		"an animated inset": func(*stage) (around, func()) {
			var inset gioanim.Float
			var to float32
			return func(gtx layout.Context, w layout.Widget) layout.Dimensions {
				return placeAt(gtx, image.Pt(int(inset.To(gtx, to, gioanim.Tween(300*ms, ease.OutCubic))), 0), w)
			}, func() { to = 200 }
		},
		"an Expand above": func(*stage) (around, func()) {
			var above gioanim.Presence
			open := false
			return func(gtx layout.Context, w layout.Widget) layout.Dimensions {
				return placeAt(gtx, image.Pt(0, above.Layout(gtx, open, gioanim.Expand(layout.Vertical), sized(9, 300)).Size.Y), w)
			}, func() { open = true }
		},
		"a transition": func(*stage) (around, func()) {
			var page gioanim.Presence
			open := false
			return func(gtx layout.Context, w layout.Widget) layout.Dimensions {
				return page.Layout(gtx, open, gioanim.Slide(3, 1).And(gioanim.Scale(0)).With(linear), w)
			}, func() { open = true }
		},
		"a scale from next to nothing": func(*stage) (around, func()) {
			var scale gioanim.Float
			to := float32(0.0001)
			return func(gtx layout.Context, w layout.Widget) layout.Dimensions {
				k := scale.To(gtx, to, gioanim.Tween(sec, ease.InCubic))
				return gioanim.Transform{}.Scale(k, k).Rotate(k).Layout(gtx, func(gtx layout.Context) layout.Dimensions { return placeAt(gtx, image.Pt(37, 91), w) })
			}, func() { to = 1 }
		},
	} {
		t.Run(name, func(t *testing.T) {
			var glide gioanim.Glide
			s := sceneStage()
			container, start := setup(s)
			s.show(func(gtx layout.Context) {
				container(gtx, func(gtx layout.Context) layout.Dimensions { return glide.Layout(gtx, linear, box("box")) })
			})
			before := s.area("box")
			late := 0
			s.OnFrame = func(*op.Ops) {
				if glide.Moving() {
					late++
				}
			}
			start()
			s.Frame()
			s.RunUntilIdle(t)
			// Only its second step shows that a program's own value is behind a movement.
			tu.Equal(t, "late frames", late, map[string]int{"an animated inset": 1}[name])
			tu.Equal(t, "it has moved", s.area("box") != before, true)
		})
	}
}

func TestGlideFollowsContentThatResizesItself(t *testing.T) {
	var (
		glide  gioanim.Glide
		drawer gioanim.Presence
		height int
	)
	s, open := sceneStage(), false
	s.show(func(gtx layout.Context) {
		glide.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
			height = 20 + drawer.Layout(gtx, open, gioanim.Expand(layout.Vertical), sized(9, 300)).Size.Y
			return fit(gtx, "card", image.Pt(100, height))
		})
	})
	open = true
	s.OnFrame = func(*op.Ops) { tu.Equal(t, "height", s.area("card").Dy(), height) }
	s.Frame()
	s.RunUntilIdle(t)
	tu.Equal(t, "at the end", height, 320)
}

func TestGlideCatchesUpWithAnAnimationThatItCannotSee(t *testing.T) {
	s, c := sceneStage(), newGlider(linear)
	s.show(func(gtx layout.Context) { c.layout(gtx) })
	for frame := range 20 {
		s.Stall(10 * ms)
		c.bounds = c.bounds.Add(image.Pt(10, 0))
		s.Frame()
		tu.Equal(t, fmt.Sprint("in its place in frame ", frame), s.area("card") == c.bounds, frame > 0)
	}
}

func TestGlideSmoothsAKeyThatRepeats(t *testing.T) {
	s, c := sceneStage(), newGlider(gioanim.Motion{})
	s.Rate = 30
	s.show(func(gtx layout.Context) { c.layout(gtx) })
	for range 8 {
		s.Stall(33 * ms)
		c.bounds = c.bounds.Add(image.Pt(0, 40))
		s.Frame()
		tu.Equal(t, "it lags", c.bounds.Min.Y-s.area("card").Min.Y >= 40, true)
	}
}

func TestGlideBetweenAnchors(t *testing.T) {
	var glide gioanim.Glide
	s, column := sceneStage(), 0
	s.show(func(gtx layout.Context) {
		for i := range 2 {
			placeAt(gtx, image.Pt(300*i, 0), func(gtx layout.Context) layout.Dimensions {
				return gioanim.Anchor(gtx, func(gtx layout.Context) layout.Dimensions {
					if i != column {
						return layout.Dimensions{}
					}
					return placeAt(gtx, image.Pt(0, 100*i), func(gtx layout.Context) layout.Dimensions { return glide.Layout(gtx, linear, box("box")) })
				})
			})
		}
	})
	column = 1
	s.Frame()
	s.Run(500 * ms)
	tu.Equal(t, "halfway", s.area("box").Min, image.Pt(150, 50))
}

func TestADragInARegionCountsEachMoveOnce(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	var (
		region gioanim.Region
		drag   gioanim.Drag
		glide  gioanim.Glide
	)
	s.show(func(gtx layout.Context) {
		region.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			drag.Layout(gtx, box("card"))
			defer op.Offset(image.Pt(0, 200+int(drag.Value().X)/40*40)).Push(gtx.Ops).Pop()
			return glide.Layout(gtx, linear, box("follower"))
		})
	})
	s.Touch(f32.Pt(50, 50)).MoveBy(f32.Pt(130, 0), 300*ms).Hold(200 * ms).Wait()
	tu.Equal(t, "the card", s.where(t, "card"), f32.Pt(180, 50))
	tu.Equal(t, "gliding", glide.Moving(), true)
	s.Run(2 * sec)
	tu.Equal(t, "the follower", s.where(t, "follower"), f32.Pt(50, 370))
}
