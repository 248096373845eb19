package gioanim_test

import (
	"fmt"
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// fitted is a labelled box that obeys its constraints.
func fitted(label string, size image.Point) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions { return fit(gtx, label, size) }
}

func fit(gtx layout.Context, label string, size image.Point) layout.Dimensions {
	size = gtx.Constraints.Constrain(size)
	return labelled(gtx, label, size.X, size.Y)
}

func placeAt(gtx layout.Context, at image.Point, w layout.Widget) layout.Dimensions {
	defer op.Offset(at).Push(gtx.Ops).Pop()
	gtx.Constraints.Min = image.Point{}
	return w(gtx)
}

func (s *stage) area(label string) image.Rectangle {
	bounds, _ := s.Bounds(label)
	return bounds
}

// glider is a Glide that the test moves and resizes.
type glider struct {
	gioanim.Glide
	motion gioanim.Motion
	bounds image.Rectangle
}

func newGlider(m gioanim.Motion) *glider {
	return &glider{motion: m, bounds: image.Rect(0, 0, 100, 100)}
}

func (c *glider) layout(gtx layout.Context) layout.Dimensions {
	return placeAt(gtx, c.bounds.Min, func(gtx layout.Context) layout.Dimensions {
		return c.Layout(gtx, c.motion, func(gtx layout.Context) layout.Dimensions { return fit(gtx, "card", c.bounds.Size()) })
	})
}

func (c *glider) layoutAt(gtx layout.Context, at image.Point) {
	c.bounds = c.bounds.Add(at.Sub(c.bounds.Min))
	c.layout(gtx)
}

func TestGlideMovesAndResizes(t *testing.T) {
	s, c, calls := sceneStage(), newGlider(linear), 0
	s.show(func(gtx layout.Context) {
		calls++
		c.layout(gtx)
	})
	tu.Equal(t, "at first", s.Idle() && !c.Moving() && calls == 1, true)
	c.bounds = image.Rect(200, 400, 500, 420)
	s.Frame()
	tu.Equal(t, "the frame of the change", s.area("card"), image.Rect(0, 0, 100, 100))
	tu.Equal(t, "moving", c.Moving(), true)
	s.Run(250 * ms)
	tu.Equal(t, "a quarter of the way", s.area("card"), image.Rect(50, 100, 200, 180))
	s.RunUntilIdle(t)
	tu.Equal(t, "at the end", s.area("card"), c.bounds)
	tu.Equal(t, "extra layouts", calls-s.Frames(), 0)
	tu.Equal(t, "moving at the end", c.Moving(), false)
}

func TestGlideInGiosContainers(t *testing.T) {
	for name, c := range map[string]struct {
		container func(gtx layout.Context, on bool, w layout.Widget) layout.Dimensions
		halfway   image.Point
	}{
		"Flex": {func(gtx layout.Context, on bool, w layout.Widget) layout.Dimensions {
			return layout.Flex{Axis: map[bool]layout.Axis{true: layout.Vertical}[on]}.Layout(gtx, layout.Rigid(blank), layout.Rigid(w))
		}, image.Pt(50, 50)},
		"Direction": {func(gtx layout.Context, on bool, w layout.Widget) layout.Dimensions {
			gtx.Constraints.Min = gtx.Constraints.Max
			return map[bool]layout.Direction{true: layout.SE}[on].Layout(gtx, w)
		}, image.Pt(350, 250)},
		"Defer": {func(gtx layout.Context, on bool, w layout.Widget) layout.Dimensions {
			macro := op.Record(gtx.Ops)
			dims := placeAt(gtx, map[bool]image.Point{true: {60, 0}}[on], w)
			op.Defer(gtx.Ops, macro.Stop())
			return dims
		}, image.Pt(30, 0)},
		"a Transform that layout moves": {func(gtx layout.Context, on bool, w layout.Widget) layout.Dimensions {
			return placeAt(gtx, map[bool]image.Point{true: {60, 0}}[on], func(gtx layout.Context) layout.Dimensions {
				return gioanim.Transform{}.Scale(2, 2).Pivot(0, 0).Layout(gtx, w)
			})
		}, image.Pt(30, 0)},
	} {
		var glide gioanim.Glide
		s, on := sceneStage(), false
		s.show(func(gtx layout.Context) {
			c.container(gtx, on, func(gtx layout.Context) layout.Dimensions { return glide.Layout(gtx, linear, box("box")) })
		})
		before := s.area("box")
		on = true
		s.Frame()
		tu.Equal(t, name+": the frame of the change", s.area("box"), before)
		s.Run(500 * ms)
		tu.Equal(t, name+": halfway", s.area("box").Min, c.halfway)
	}
}

func TestGlideInterruptedGoesAsAValueDoes(t *testing.T) {
	play := func(w *animtest.Window) {
		var x gioanim.Float
		s, c := &stage{Window: w, scene: new(gioanim.Scene)}, newGlider(gioanim.Spring(400*ms, 0.2))
		s.show(func(gtx layout.Context) {
			c.layout(gtx)
			x.To(gtx, float32(c.bounds.Min.X), c.motion)
		})
		s.Watch("x", func() float32 {
			tu.Near(t, "x", float32(s.area("card").Min.X), x.Value(), 1.01)
			return s.where(t, "card").X
		})
		for _, to := range []int{300, 500, 40, 200} {
			c.bounds = image.Rect(to, 0, to+100, 100)
			s.Frame()
			s.Run(130 * ms)
		}
		s.RunUntilIdle(t)
	}
	animtest.CheckRates(t, 1, play)
	animtest.CheckNoJumps(t, 3000, play)
}

func TestClicksLandWhereAGlideIsDrawn(t *testing.T) {
	var (
		glide     gioanim.Glide
		button    widget.Clickable
		x, clicks int
	)
	s := sceneStage()
	s.show(func(gtx layout.Context) {
		if button.Clicked(gtx) {
			x, clicks = x+400, clicks+1
		}
		placeAt(gtx, image.Pt(x, 0), func(gtx layout.Context) layout.Dimensions {
			return glide.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions { return button.Layout(gtx, blank) })
		})
	})
	s.Click(f32.Pt(50, 50))
	s.Run(500 * ms)
	s.Click(f32.Pt(450, 50))
	tu.Equal(t, "clicks after one on its place", clicks, 1)
	s.Click(f32.Pt(250, 50))
	tu.Equal(t, "clicks after one on it", clicks, 2)
}

func TestGlidesNest(t *testing.T) {
	var outer, inner gioanim.Glide
	s, bounds, corner := sceneStage(), image.Rect(0, 0, 200, 200), layout.SE
	s.show(func(gtx layout.Context) {
		placeAt(gtx, bounds.Min, func(gtx layout.Context) layout.Dimensions {
			return outer.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
				gtx.Constraints = layout.Exact(gtx.Constraints.Constrain(bounds.Size()))
				return corner.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return inner.Layout(gtx, linear, box("inner")) })
			})
		})
	})
	bounds = image.Rect(100, 0, 700, 200)
	s.Frame()
	tu.Equal(t, "the frame of the change", s.area("inner").Min, image.Pt(100, 100))
	s.Run(500 * ms)
	tu.Equal(t, "in its parent's corner", s.area("inner").Min, image.Pt(350, 100))
	tu.Equal(t, "moving by itself", inner.Moving(), false)
	corner = layout.NE
	s.Frame()
	s.Run(500 * ms)
	tu.Equal(t, "halfway to another corner", s.area("inner").Min, image.Pt(600, 50))
}

func TestGlideIsJustTheWidget(t *testing.T) {
	for name, scene := range map[string]*gioanim.Scene{"no scene": nil, "reduced": {ReducedMotion: true}, "fades": {ReducedMotion: true, KeepFades: true}} {
		s, c, calls := newStage(scene), newGlider(linear), 0
		s.show(func(gtx layout.Context) {
			calls++
			c.layout(gtx)
		})
		c.bounds = image.Rect(200, 0, 250, 50)
		s.Frame()
		tu.Equal(t, name, s.area("card") == c.bounds && s.Idle() && !c.Moving() && calls == 2, true)
	}
}

func TestGlideLeftOutForgets(t *testing.T) {
	s, c, shown := sceneStage(), newGlider(linear), true
	s.show(func(gtx layout.Context) {
		if shown {
			c.layout(gtx)
		}
	})
	c.bounds = c.bounds.Add(image.Pt(200, 0))
	s.Frame()
	s.Run(100 * ms)
	shown = false
	s.Frame()
	tu.Equal(t, "moving while left out", c.Moving() || !s.Idle(), false)
	shown = true
	s.Frame()
	tu.Equal(t, "back", s.area("card"), c.bounds)
}

func TestGlideTwiceInOnePageIsPlain(t *testing.T) {
	var glide gioanim.Glide
	s := sceneStage()
	s.show(func(gtx layout.Context) {
		glide.Layout(gtx, linear, fitted("a", image.Pt(50, 50)))
		placeAt(gtx, image.Pt(200, 0), func(gtx layout.Context) layout.Dimensions { return glide.Layout(gtx, linear, box("b")) })
	})
	s.Frame()
	tu.Equal(t, "areas", [2]image.Rectangle{s.area("a"), s.area("b")}, [2]image.Rectangle{image.Rect(0, 0, 50, 50), image.Rect(200, 0, 300, 100)})
	tu.Equal(t, "idle", s.Idle(), true)
}

func TestGlideLeavesNoTrace(t *testing.T) {
	describe := func(scene *gioanim.Scene) (seen string) {
		var (
			glides  [3]gioanim.Glide
			buttons [3]widget.Clickable
			router  input.Router
		)
		content := func(gtx layout.Context) layout.Dimensions {
			for i := range glides {
				placeAt(gtx, image.Pt(0, 100*i), func(gtx layout.Context) layout.Dimensions {
					return glides[i].Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions { return buttons[i].Layout(gtx, box("b")) })
				})
			}
			return layout.Dimensions{}
		}
		gtx := layout.Context{Ops: new(op.Ops), Source: router.Source(), Constraints: layout.Exact(image.Pt(400, 400))}
		scene.Layout(gtx, content)
		router.Frame(gtx.Ops)
		for _, node := range router.AppendSemantics(nil) {
			seen += fmt.Sprint(node.ID, node.ParentID, node.Desc)
		}
		for range 4 {
			router.MoveFocus(key.FocusForward)
			for i := range buttons {
				seen += fmt.Sprint(buttons[i].Clicked(gtx), gtx.Focused(&buttons[i]))
			}
		}
		return seen
	}
	tu.Equal(t, "semantics and focus", describe(new(gioanim.Scene)), describe(&gioanim.Scene{ReducedMotion: true}))
}

func TestGlidesPastAHundredKeepTheirOwnPlaces(t *testing.T) {
	var glides gioanim.Glides[int]
	s, count, y := sceneStage(), 300, 0
	s.show(func(gtx layout.Context) {
		for i := range count {
			placeAt(gtx, image.Pt(2*i, y*i), func(gtx layout.Context) layout.Dimensions { return glides.Layout(gtx, i, linear, box(fmt.Sprint(i))) })
		}
	})
	// The crowd goes for long enough that the scene drops its marks, and comes back.
	for _, count = range []int{300, 3, 200} {
		y = 0
		s.Frame()
		for range 130 {
			s.Stall(10 * ms)
			s.Frame()
		}
		y = 2
		s.Frame()
		s.Run(500 * ms)
		tu.Equal(t, "the last, halfway", s.area(fmt.Sprint(count-1)).Min, image.Pt(2*(count-1), count-1))
	}
}
