package gioanim_test

import (
	"fmt"
	"image"
	"runtime"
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
	"github.com/brio-anim/brio/tween/ease"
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

func sceneStage() *stage { return newStage(new(gioanim.Scene)) }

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
	tu.Equal(t, "extra layouts", calls-s.Frames(), 1)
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
			s.OnFrame = func(*op.Ops) { tu.Equal(t, fmt.Sprint("gliding at ", s.Elapsed()), glide.Moving(), false) }
			start()
			s.Frame()
			s.RunUntilIdle(t)
			tu.Equal(t, "it has moved", s.area("box") != before, true)
		})
	}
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

func TestRegionConfinesTheSecondLayout(t *testing.T) {
	var region gioanim.Region
	s, c, calls, x := sceneStage(), newGlider(linear), 0, 0
	s.show(func(gtx layout.Context) {
		calls++
		placeAt(gtx, image.Pt(x, 0), func(gtx layout.Context) layout.Dimensions { return region.Layout(gtx, c.layout) })
	})
	c.bounds, x = c.bounds.Add(image.Pt(0, 200)), 300
	s.Frame()
	s.Run(500 * ms)
	tu.Equal(t, "halfway, with the region", s.area("card").Min, image.Pt(300, 100))
	tu.Equal(t, "layouts of the scene", calls, s.Frames())
}

func TestGlidesByKeyDoNotLeak(t *testing.T) {
	var glides gioanim.Glides[*[1 << 16]byte]
	s, x := sceneStage(), 0
	kept, passing := new([1 << 16]byte), new([1 << 16]byte)
	s.show(func(gtx layout.Context) {
		glides.Layout(gtx, passing, linear, blank)
		placeAt(gtx, image.Pt(x, 0), func(gtx layout.Context) layout.Dimensions { return glides.Layout(gtx, kept, linear, box("kept")) })
	})
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heap()
	x = 400
	for range 500 {
		passing = new([1 << 16]byte)
		s.Frame()
		s.Stall(ms)
	}
	tu.Equal(t, "under a megabyte more", heap()-before < 1<<20, true)
	s.Frame()
	tu.Equal(t, "the key that stayed", s.area("kept").Min.X, 200)
	tu.Equal(t, "moving", glides.Moving(), true)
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
