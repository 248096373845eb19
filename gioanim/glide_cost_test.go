package gioanim_test

import (
	"fmt"
	"image"
	"runtime"
	"testing"

	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestMeasuringMovesNoGlide(t *testing.T) {
	// Each logs the size that its content is drawn at, and whether anything moves.
	glide := func(gtx layout.Context, g *gioanim.Glide, on bool, log func(any)) layout.Dimensions {
		length := gtx.Constraints.Max.X / map[bool]int{false: 4, true: 2}[on]
		return placeAt(gtx, image.Pt(length, 0), func(gtx layout.Context) layout.Dimensions {
			return g.Layout(gtx, gioanim.Motion{}, func(gtx layout.Context) layout.Dimensions {
				size := gtx.Constraints.Constrain(image.Pt(length, 9))
				log(size)
				return layout.Dimensions{Size: size}
			})
		})
	}
	for name, widget := range map[string]measurable{
		"Glide": func(on *bool, log func(any)) layout.Widget {
			var g gioanim.Glide
			return func(gtx layout.Context) layout.Dimensions { return glide(gtx, &g, *on, log) }
		},
		"Region": func(on *bool, log func(any)) layout.Widget {
			var (
				g      gioanim.Glide
				region gioanim.Region
			)
			return func(gtx layout.Context) layout.Dimensions {
				return region.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return glide(gtx, &g, *on, log) })
			}
		},
		"Scene": func(on *bool, log func(any)) layout.Widget {
			var (
				g     gioanim.Glide
				scene gioanim.Scene
			)
			return func(gtx layout.Context) layout.Dimensions {
				return scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return glide(gtx, &g, *on, log) })
			}
		},
		"Switch": func(on *bool, log func(any)) layout.Widget {
			var pages gioanim.Switch[string]
			return func(gtx layout.Context) layout.Dimensions {
				key := fmt.Sprint(*on, gtx.Constraints.Max.X)
				return pages.Layout(gtx, key, push, func(gtx layout.Context, key string) layout.Dimensions {
					log(fmt.Sprint(key, pages.Progress(key)))
					return blank(gtx)
				})
			}
		},
		"Presence": func(on *bool, log func(any)) layout.Widget {
			var p gioanim.Presence
			return func(gtx layout.Context) layout.Dimensions {
				p.Layout(gtx, *on != (gtx.Constraints.Max.X > 200), push, blank)
				log(p.Progress())
				return layout.Dimensions{}
			}
		},
	} {
		t.Run(name, func(t *testing.T) { checkMeasuringMovesNothing(t, widget) })
	}
}

func TestGlidesDoNotAllocateInASteadyFrame(t *testing.T) {
	var (
		scene  gioanim.Scene
		region gioanim.Region
		keyed  gioanim.Glides[int]
		router input.Router
	)
	slow := gioanim.Spring(20*sec, 0)
	a, c := &gallery{motion: slow, transition: push.With(slow)}, newGlider(slow)
	content := func(gtx layout.Context) layout.Dimensions {
		region.Layout(gtx, c.layout)
		gioanim.Anchor(gtx, func(gtx layout.Context) layout.Dimensions { return keyed.Layout(gtx, 1, slow, blank) })
		return a.layout(gtx)
	}
	gtx := layout.Context{Ops: new(op.Ops), Source: router.Source(), Constraints: layout.Constraints{Max: image.Pt(800, 600)}}
	frame := func() {
		gtx.Reset()
		gtx.Now = gtx.Now.Add(10 * ms)
		scene.Layout(gtx, content)
	}
	frame()
	tu.NoAllocs(t, "a frame at rest", frame)
	a.page, c.bounds = 1, fullPhoto
	frame()
	tu.NoAllocs(t, "a frame in motion", frame)
	tu.Equal(t, "moving", a.glide.Moving() && c.Moving(), true)
	progress := float32(0.9)
	tu.NoAllocs(t, "a frame under a finger", func() {
		progress -= 0.001
		a.pages.Hold(0, progress)
		frame()
	})
}

func TestFramesOfAChangeDoNotAllocate(t *testing.T) {
	var (
		scene    gioanim.Scene
		presence gioanim.Presence
		resize   gioanim.Resize
		shared   sharedPages
		router   input.Router
		list     = gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
		grid     gioanim.Grid[int, item]
	)
	quick := gioanim.Tween(30*ms, nil)
	panel, items, on := newGrowing(false), numbered(9), 0
	// No content has input or a label, for which Gio's routers allocate when it arrives or leaves.
	page := func(gtx layout.Context, page int) layout.Dimensions {
		return placeAt(gtx, image.Pt(99*page, 0), func(gtx layout.Context) layout.Dimensions {
			return shared.glide.Layout(gtx, quick, [...]layout.Widget{blank, filling}[page])
		})
	}
	list.Transition, grid.Transition = push.With(quick), push.With(quick)
	row := func(gtx layout.Context, _ item) layout.Dimensions { return blank(gtx) }
	inPanel := func(gtx layout.Context) layout.Dimensions {
		grid.Columns = 2 + on
		grid.Layout(gtx, items[on:], itemID, row)
		return list.Layout(gtx, items[on:], itemID, row)
	}
	content := func(gtx layout.Context) layout.Dimensions {
		presence.Layout(gtx, on == 1, push.With(quick), blank)
		resize.Layout(gtx, quick, [...]layout.Widget{blank, filling}[on])
		placeAt(gtx, image.Pt(50*on, 0), func(gtx layout.Context) layout.Dimensions { return panel.layout(gtx, inPanel) })
		return shared.pages.Layout(gtx, on, push.With(quick), page)
	}
	gtx := layout.Context{Ops: new(op.Ops), Source: router.Source(), Constraints: layout.Constraints{Max: image.Pt(800, 600)}}
	thereAndBack := func() {
		for _, on = range [...]int{1, 0} {
			panel.size = image.Pt(300+200*on, 200+300*on)
			for range 6 {
				gtx.Reset()
				gtx.Now = gtx.Now.Add(10 * ms)
				scene.Layout(gtx, content)
			}
		}
	}
	for range 10 { // Buffers grow to their sizes.
		thereAndBack()
	}
	tu.NoAllocs(t, "two changes of everything", thereAndBack)
}

func TestARegionIsAnAnchor(t *testing.T) {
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

func TestAGlideLaysItsWidgetOutTwiceOnlyWhileItResizes(t *testing.T) {
	var (
		pages   gioanim.Switch[int]
		glide   gioanim.Glide
		enabled []bool
	)
	s, page, width := sceneStage(), 0, 100
	s.show(func(gtx layout.Context) {
		enabled = enabled[:0]
		pages.Layout(gtx, page, gioanim.Fade().With(linear), func(gtx layout.Context, p int) layout.Dimensions {
			return glide.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
				if p == page {
					enabled = append(enabled, gtx.Enabled())
				}
				return fit(gtx, "card", image.Pt(width+100*p, 100))
			})
		})
	})
	s.Frame()
	tu.Equal(t, "at rest", fmt.Sprint(enabled), "[true]")
	width = 300
	s.Frame()
	s.Run(500 * ms)
	tu.Equal(t, "resizing", fmt.Sprint(enabled), "[true true]")
	s.RunUntilIdle(t)
	page = 1
	s.Frame()
	s.Run(500 * ms)
	tu.Equal(t, "in flight", fmt.Sprint(enabled), "[true true]")
}

func TestGlidesByKeyNeedNoScene(t *testing.T) {
	var glides gioanim.Glides[int]
	s := newStage(nil)
	s.show(func(gtx layout.Context) { glides.Layout(gtx, 1, linear, box("card")) })
	tu.Equal(t, "the widget", s.area("card"), image.Rect(0, 0, 100, 100))
}

func TestAGlideInOtherOpsIsJustTheWidget(t *testing.T) {
	var cache op.Ops
	s, c := sceneStage(), newGlider(linear)
	s.show(func(gtx layout.Context) {
		own := gtx
		own.Ops = &cache
		cache.Reset()
		macro := op.Record(&cache)
		c.layout(own)
		macro.Stop().Add(gtx.Ops)
	})
	c.bounds = image.Rect(200, 0, 250, 50)
	s.Frame()
	tu.Equal(t, "its place", s.area("card"), c.bounds)
}
