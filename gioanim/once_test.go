package gioanim_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"testing"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// growing is a Glide whose widget goes from 300 by 200 to 500 by 500.
type growing struct {
	gioanim.Glide
	size image.Point
	// exact gives the Glide that size by its constraints, instead of by its widget.
	exact bool
}

func newGrowing(exact bool) *growing { return &growing{size: image.Pt(300, 200), exact: exact} }

func (g *growing) grow() { g.size = image.Pt(500, 500) }

func (g *growing) layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	if g.exact {
		gtx.Constraints = layout.Exact(g.size)
	}
	return g.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints = layout.Exact(gtx.Constraints.Constrain(g.size))
		w(gtx)
		return layout.Dimensions{Size: gtx.Constraints.Max}
	})
}

// inGrowingGlide runs a test on content that is a tenth of the way through growing, sized in both ways.
func inGrowingGlide(t *testing.T, test func(t *testing.T, s *stage, show func(layout.Widget))) {
	for _, exact := range []bool{false, true} {
		t.Run(fmt.Sprint("exact=", exact), func(t *testing.T) {
			s, g := sceneStage(), newGrowing(exact)
			test(t, s, func(w layout.Widget) {
				s.show(func(gtx layout.Context) { g.layout(gtx, w) })
				g.grow()
				s.Frame()
				s.Run(100 * ms)
			})
		})
	}
}

func TestASceneCallsItsContentOnceAFrame(t *testing.T) {
	var region gioanim.Region
	s, outer, inner := sceneStage(), 0, 0
	a := &gallery{motion: linear, transition: push.With(linear)}
	c := newGlider(linear)
	s.show(func(gtx layout.Context) {
		outer++
		a.layout(gtx)
		region.Layout(gtx, func(gtx layout.Context) layout.Dimensions { inner++; return c.layout(gtx) })
	})
	for _, change := range []func(){
		func() { c.bounds = fullPhoto },
		func() { a.page = 1 },
		func() { a.pages.Hold(0, 0.3) },
		func() { a.pages.Hold(0, 0.6) },
		func() { a.pages.Release(5); a.page = 0 },
	} {
		change()
		s.Frame()
		s.Run(1200 * ms)
	}
	tu.Equal(t, "calls of the scene's content, and the region's", [2]int{outer, inner}, [2]int{s.Frames(), s.Frames()})
}

func TestNestedRegionsLayTheLeafOutOnce(t *testing.T) {
	s, height, calls := sceneStage(), 10, 0
	w := func(gtx layout.Context) layout.Dimensions { calls++; return fit(gtx, "leaf", image.Pt(10, height)) }
	s.Size = image.Pt(800, 2000)
	var glides [10]gioanim.Glide
	for i := range glides {
		region, inside := new(gioanim.Region), column([]layout.Widget{w, func(gtx layout.Context) layout.Dimensions { return glides[i].Layout(gtx, linear, blank) }})
		w = func(gtx layout.Context) layout.Dimensions { return region.Layout(gtx, inside) }
	}
	s.showWidget(w)
	height, calls = 50, 0
	s.Frame()
	tu.Equal(t, "layouts of the leaf", calls, 1)
	tu.Equal(t, "the first and last glide", glides[0].Moving() && glides[9].Moving(), true)
}

func TestNestedGlidesThatGrowDoNotDoubleTheWork(t *testing.T) {
	s, height, calls := sceneStage(), 10, 0
	w := func(gtx layout.Context) layout.Dimensions { calls++; return sized(10, height)(gtx) }
	for range 10 {
		glide, inside := new(gioanim.Glide), w
		w = func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints = layout.Constraints{Max: s.Size}
			return glide.Layout(gtx, linear, inside)
		}
	}
	s.showWidget(w)
	height, calls = 300, 0
	s.Frame()
	tu.Near(t, "layouts of the leaf at the change", float64(calls), 0, 56)
	s.Run(100 * ms)
	calls = 0
	s.Run(10 * ms)
	tu.Equal(t, "layouts of the leaf on the way", calls, 11)
}

func TestAnEditorKeepsTheProgramsInsertion(t *testing.T) {
	th := testTheme()
	type host func(gtx layout.Context, on bool, field layout.Widget)
	for name, makeHost := range map[string]func() host{
		"a growing Glide": func() host {
			g := newGrowing(false)
			return func(gtx layout.Context, on bool, field layout.Widget) {
				if on {
					g.grow()
				}
				g.layout(gtx, field)
			}
		},
		"a flight": func() host {
			var both sharedPages
			return func(gtx layout.Context, on bool, field layout.Widget) {
				page := map[bool]int{true: 4}[on]
				both.pages.Layout(gtx, page, push.With(linear), func(gtx layout.Context, page int) layout.Dimensions {
					return both.glide.Layout(gtx, linear, padded(&page, field))
				})
			}
		},
		"a ScrollToKey": func() host {
			list, sent := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}, false
			return func(gtx layout.Context, on bool, field layout.Widget) {
				if on && !sent {
					list.ScrollToKey(gtx, 3, layout.Start, linear)
					sent = true
				}
				list.Layout(gtx, numbered(60), itemID, func(gtx layout.Context, it item) layout.Dimensions {
					return map[bool]layout.Widget{true: field, false: blank}[it.id == 3](gtx)
				})
			}
		},
	} {
		var editor widget.Editor
		s, host, on := sceneAt(60), makeHost(), false
		s.show(func(gtx layout.Context) { host(gtx, on, material.Editor(th, &editor, "").Layout) })
		s.do(func(gtx layout.Context) { gtx.Execute(key.FocusCmd{Tag: &editor}) })
		s.Type("he")
		on = true
		s.Frame()
		s.Run(200 * ms)
		editor.Insert("llo")
		s.Run(2 * sec)
		s.Type("!")
		tu.Equal(t, name, editor.Text(), "hello!")
	}
}

func TestAGlideRestsAroundAFieldThatGrowsWithTheFocus(t *testing.T) {
	var (
		glide gioanim.Glide
		field typist
	)
	s := sceneAt(60)
	s.show(func(gtx layout.Context) {
		glide.Layout(gtx, gioanim.Motion{}, func(gtx layout.Context) layout.Dimensions {
			field.layout(gtx)
			return fit(gtx, "field", image.Pt(map[bool]int{false: 200, true: 400}[gtx.Focused(&field)], 40))
		})
	})
	s.do(func(gtx layout.Context) { gtx.Execute(key.FocusCmd{Tag: &field}) })
	s.RunUntilIdle(t)
	tu.Equal(t, "width", s.area("field").Dx(), 400)
}

func TestCommandsInAGrowingGlideTakeEffect(t *testing.T) {
	// Each returns content that is given the command once, and a check for half a second later.
	type command func(s *stage, once func() bool) (layout.Widget, func() bool)
	for name, setup := range map[string]command{
		"a click that moves the focus": func(s *stage, once func() bool) (layout.Widget, func() bool) {
			var button widget.Clickable
			field := new(typist)
			return func(gtx layout.Context) layout.Dimensions {
				if once() {
					button.Click()
				}
				if button.Clicked(gtx) {
					gtx.Execute(key.FocusCmd{Tag: field})
				}
				return field.layout(gtx)
			}, func() bool { s.Type("a"); return field.text == "a" }
		},
		"Scroller.To": func(_ *stage, once func() bool) (layout.Widget, func() bool) {
			l := &scrolled{list: layout.List{Axis: layout.Vertical}}
			return func(gtx layout.Context) layout.Dimensions {
				if once() {
					l.To(gtx, 30, layout.Start, gioanim.Tween(200*ms, nil))
				}
				return l.Layout(gtx, &l.list, 100, numberedRow)
			}, func() bool { return l.list.Position.First == 30 && l.list.Position.Offset == 0 }
		},
		"List.ScrollTo, after the list": func(_ *stage, once func() bool) (layout.Widget, func() bool) {
			l := &gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
			return func(gtx layout.Context) layout.Dimensions {
				dims := l.Layout(gtx, numbered(100), itemID, func(gtx layout.Context, it item) layout.Dimensions { return numberedRow(gtx, it.id) })
				if once() {
					l.ScrollTo(30)
				}
				return dims
			}, func() bool { return l.Position.First == 30 && l.Position.Offset == 0 }
		},
		"Pager.To": func(_ *stage, once func() bool) (layout.Widget, func() bool) {
			p := new(gioanim.Pager)
			return func(gtx layout.Context) layout.Dimensions {
				dims := p.Layout(gtx, 5, numberedRow)
				if once() {
					p.To(gtx, 3, gioanim.Tween(200*ms, nil))
				}
				return dims
			}, func() bool { return p.Value() == 3 }
		},
		"Drag.To": func(_ *stage, once func() bool) (layout.Widget, func() bool) {
			d := new(gioanim.Drag)
			return func(gtx layout.Context) layout.Dimensions {
				if d.Max.X = float32(gtx.Constraints.Max.X); once() {
					d.To(gtx, f32.Pt(80, 0), gioanim.Tween(200*ms, nil))
				}
				return d.Layout(gtx, blank)
			}, func() bool { return d.Value().X == 80 }
		},
		"Presence.Hold": func(_ *stage, once func() bool) (layout.Widget, func() bool) {
			p := new(gioanim.Presence)
			return func(gtx layout.Context) layout.Dimensions {
				if once() {
					p.Hold(0.25)
				}
				return p.Layout(gtx, true, push, blank)
			}, func() bool { return p.Progress() == 0.25 }
		},
		"Switch.Hold and Release": func(_ *stage, once func() bool) (layout.Widget, func() bool) {
			pages, page := new(gioanim.Switch[int]), 0
			return func(gtx layout.Context) layout.Dimensions {
				if once() {
					pages.Hold(1, 0.9)
					page = map[bool]int{true: 1}[pages.Release(0)]
				}
				return pages.Layout(gtx, page, push.With(gioanim.Spring(sec, 0)), numberedRow)
			}, func() bool { return pages.Progress(1) > 0.97 && pages.Moving() }
		},
	} {
		t.Run(name, func(t *testing.T) {
			inGrowingGlide(t, func(t *testing.T, s *stage, show func(layout.Widget)) {
				armed := false
				content, check := setup(s, func() bool { was := armed; armed = false; return was })
				show(content)
				armed = true
				s.Run(500 * ms)
				tu.Equal(t, "it has taken effect", check(), true)
			})
		})
	}
}

func TestAPullInAGrowingGlideRefreshes(t *testing.T) {
	inGrowingGlide(t, func(t *testing.T, s *stage, show func(layout.Widget)) {
		l, refreshes := &scrolled{Scroller: gioanim.Scroller{RefreshAt: 30}, list: layout.List{Axis: layout.Vertical}}, 0
		show(func(gtx layout.Context) layout.Dimensions {
			if l.RefreshStarted(gtx) {
				refreshes++
			}
			return l.Layout(gtx, &l.list, 100, numberedRow)
		})
		s.Touch(f32.Pt(50, 20)).MoveBy(f32.Pt(0, 150), 200*ms).Lift().Wait()
		s.Run(200 * ms)
		tu.Equal(t, "refreshes", refreshes, 1)
	})
}

func TestASliderInAGrowingGlideIsHitWhereItIsDrawn(t *testing.T) {
	inGrowingGlide(t, func(t *testing.T, s *stage, show func(layout.Widget)) {
		var slider widget.Float
		show(func(gtx layout.Context) layout.Dimensions {
			fit(gtx, "track", image.Point{})
			return slider.Layout(gtx, layout.Horizontal, 0)
		})
		s.Click(f32.Pt(float32(s.area("track").Max.X)-1, 10))
		tu.Near(t, "the value", slider.Value, 1, 0.01)
	})
}

func TestAListAtItsEndMovesAsItsPanelGrows(t *testing.T) {
	for _, kind := range []string{"plain", "Scroller", "List"} {
		var (
			glide gioanim.Glide
			list  gioanim.List[int, item]
		)
		list.Axis, list.Position.First = layout.Vertical, 7
		s, height := sceneStage(), 100
		s.show(func(gtx layout.Context) {
			if kind == "plain" { // Only exact constraints spare it a layout at the final size.
				gtx.Constraints = layout.Exact(image.Pt(100, height))
			}
			glide.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
				gtx.Constraints = layout.Exact(gtx.Constraints.Constrain(image.Pt(100, height)))
				switch kind {
				case "plain":
					return list.List.Layout(gtx, 10, numberedRow)
				case "Scroller":
					return list.Scroller.Layout(gtx, &list.List, 10, numberedRow)
				}
				return list.Layout(gtx, numbered(10), itemID, func(gtx layout.Context, it item) layout.Dimensions { return numberedRow(gtx, it.id) })
			})
		})
		height = 380
		s.Frame()
		tu.Equal(t, kind+": at the change", s.area("7").Min.Y, 0)
		s.Run(500 * ms)
		tu.Equal(t, kind+": halfway, with the last row at the bottom", s.area("9").Max.Y, 240)
		s.RunUntilIdle(t)
		tu.Equal(t, kind+": at rest", s.area("9").Max.Y, 380)
	}
}

func TestListsInAGlideComeToRestAfterAnyEdit(t *testing.T) {
	for _, columns := range []int{0, 1, 3} {
		var (
			glide gioanim.Glide
			grid  = gioanim.Grid[int, item]{Columns: columns}
			list  = gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
		)
		s, items, height := sceneAt(60), numbered(4), 0
		row := func(gtx layout.Context, it item) layout.Dimensions { return numberedRow(gtx, it.id) }
		s.show(func(gtx layout.Context) {
			height = glide.Layout(gtx, gioanim.Motion{}, func(gtx layout.Context) layout.Dimensions {
				if columns == 0 {
					return list.Layout(gtx, items, itemID, row)
				}
				return grid.Layout(gtx, items, itemID, row)
			}).Size.Y
		})
		for _, n := range []int{3, 1, 0, 5, 0} {
			items = numbered(n)
			s.Frame()
			tu.Near(t, "seconds to rest", s.RunUntilIdle(t).Seconds(), 0, 1.5)
			tu.Equal(t, "height", height, (n+max(1, columns)-1)/max(1, columns)*40)
		}
	}
}

func TestARowThatIsScrolledToGetsTheFocusThatItAsksFor(t *testing.T) {
	for name, m := range map[string]gioanim.Motion{"spring": {}, "slow": linear, "at once": gioanim.Tween(0, nil)} {
		for _, rows := range []int{12, 20, 60, 5000} {
			list, items := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}, numbered(rows)
			s, asked := phone(60, 1), false
			var field typist
			s.show(func(gtx layout.Context) {
				list.Layout(gtx, items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
					if it.id >= 0 {
						return numberedRow(gtx, it.id)
					}
					if !asked {
						asked = true
						gtx.Execute(key.FocusCmd{Tag: &field})
					}
					return field.layout(gtx)
				})
			})
			items = append(items, item{id: -1})
			s.do(func(gtx layout.Context) { list.ScrollToKey(gtx, -1, layout.End, m) })
			s.RunUntilIdle(t)
			s.Type("a")
			tu.Equal(t, fmt.Sprint(name, ", after ", rows, " rows"), field.text, "a")
		}
	}
}

func TestScrollToKeyLaysOutEachDrawnRowOnce(t *testing.T) {
	for _, rows := range []int{60, 5000} {
		list, items := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}, numbered(rows)
		s := phone(60, 1)
		var laidOut []int
		s.show(func(gtx layout.Context) {
			laidOut = laidOut[:0]
			list.Layout(gtx, items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
				tu.Equal(t, "enabled", gtx.Enabled(), true)
				laidOut = append(laidOut, it.id)
				return numberedRow(gtx, it.id)
			})
		})
		s.OnFrame = func(*op.Ops) {
			for i, id := range laidOut {
				tu.Equal(t, fmt.Sprint("row ", id, " is drawn, and laid out once"), s.shows(strconv.Itoa(id)) && slices.Index(laidOut, id) == i, true)
			}
		}
		for _, to := range []int{rows - 1, rows / 2, 0} {
			for _, align := range []layout.Alignment{layout.End, layout.Middle, layout.Start} {
				s.do(func(gtx layout.Context) { list.ScrollToKey(gtx, to, align, gioanim.Motion{}) })
				s.RunUntilIdle(t)
			}
		}
	}
}

func TestARowThatReadsOnceAFrameHearsEverything(t *testing.T) {
	list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
	s := phone(60, 1)
	var readers [60]onceAFrame
	s.show(func(gtx layout.Context) {
		list.Layout(gtx, numbered(60), itemID, func(gtx layout.Context, it item) layout.Dimensions {
			return readers[it.id].layout(gtx, image.Pt(400, 40))
		})
	})
	s.do(func(gtx layout.Context) { list.ScrollToKey(gtx, 30, layout.Start, gioanim.Spring(2*sec, 0)) })
	s.Run(sec)
	under := (list.Position.Offset+100)/40 + list.Position.First
	s.Queue(pointer.Event{Kind: pointer.Press, Source: pointer.Mouse, Buttons: pointer.ButtonSecondary, Position: f32.Pt(9, 100)})
	s.Queue(pointer.Event{Kind: pointer.Release, Source: pointer.Mouse, Position: f32.Pt(9, 100)})
	tu.Equal(t, "a right click during a scroll", [2]int{readers[under].presses, readers[under].releases}, [2]int{1, 1})

	s.RunUntilIdle(t)
	s.Touch(f32.Pt(9, 420)).MoveBy(f32.Pt(0, -3), 2*ms).Wait()
	tu.Equal(t, "a press that begins to move in its own frame", readers[40].presses, 1)
}

func TestScrollingToFarLargerRowsDoesNotRush(t *testing.T) {
	for name, m := range map[string]gioanim.Motion{"tween": linear, "spring": gioanim.Spring(sec, 0)} {
		f := newFeed(phone(60, 1), 60, func(i int) int { return map[bool]int{false: 20, true: 200}[i >= 50] })
		last, longest := 0, 0
		f.stage.OnFrame = func(*op.Ops) { last, longest = f.scrolled(), max(longest, f.scrolled()-last) }
		f.stage.do(func(gtx layout.Context) { f.To(gtx, 59, layout.End, m) })
		f.stage.RunUntilIdle(t)
		tu.Equal(t, name+": scrolled", f.scrolled(), 2400)
		tu.Near(t, name+": the longest step", float64(longest), 0, 110)
	}
}

func TestScrollingAtOnceLandsInThatFrame(t *testing.T) {
	for align, above := range map[layout.Alignment]int{layout.Start: 0, layout.Middle: 210, layout.End: 420} {
		s := phone(60, 1)
		s.scene.ReducedMotion = true
		f := newFeed(s, 300, uneven)
		s.do(func(gtx layout.Context) { f.To(gtx, 205, align, linear) })
		tu.Equal(t, align.String(), s.area("205").Min.Y, above)
	}
}

func TestADragInAGrowingGlideFollowsOnlyTheLimitsThatAreDrawn(t *testing.T) {
	inGrowingGlide(t, func(t *testing.T, s *stage, show func(layout.Widget)) {
		sheet, room := gioanim.Drag{Axis: gesture.Vertical}, 0
		show(func(gtx layout.Context) layout.Dimensions {
			room = gtx.Constraints.Max.Y
			closed := f32.Pt(0, float32(room-64))
			sheet.Max, sheet.Snaps = closed, append(sheet.Snaps[:0], f32.Point{}, closed)
			if s.Elapsed() == 200*ms {
				sheet.To(gtx, f32.Point{}, linear)
			}
			return sheet.From(closed).Layout(gtx, blank)
		})
		tu.Equal(t, "closed", sheet.Value().Y, float32(room-64))
		s.Run(100 * ms)
		tu.Near(t, "as it starts to open", sheet.Value().Y, float32(room-64), 4)
	})
}

func TestARegionThatIsDrawnTwiceShowsBoth(t *testing.T) {
	var (
		region gioanim.Region
		glide  gioanim.Glide
	)
	s := sceneStage()
	s.show(func(gtx layout.Context) {
		for i, name := range []string{"a", "b"} {
			placeAt(gtx, image.Pt(200*i, 0), func(gtx layout.Context) layout.Dimensions {
				return region.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return glide.Layout(gtx, linear, box(name)) })
			})
		}
	})
	s.Frame()
	tu.Equal(t, "corners", [2]image.Rectangle{s.area("a"), s.area("b")}, [2]image.Rectangle{image.Rect(0, 0, 100, 100), image.Rect(200, 0, 300, 100)})
}
