package gioanim_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

// follower lays out a widget whose place or size is at, beside other content, and returns what is shown.
type follower func(s *stage, gtx layout.Context, at func(layout.Context) int) (shown func() int)

func followers() map[string]follower {
	var (
		place, size gioanim.Glide
		resize      gioanim.Resize
	)
	return map[string]follower{
		"a Glide's place": func(s *stage, gtx layout.Context, at func(layout.Context) int) func() int {
			placeAt(gtx, image.Pt(0, at(gtx)), func(gtx layout.Context) layout.Dimensions { return place.Layout(gtx, linear, box("card")) })
			return func() int { return s.area("card").Min.Y }
		},
		"a Glide's size": func(s *stage, gtx layout.Context, at func(layout.Context) int) func() int {
			size.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions { return fit(gtx, "card", image.Pt(9, 10+at(gtx))) })
			return func() int { return s.area("card").Dy() - 10 }
		},
		"a Resize": func(_ *stage, gtx layout.Context, at func(layout.Context) int) func() int {
			dims := resize.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions { return sized(9, 10+at(gtx))(gtx) })
			return func() int { return dims.Size.Y - 10 }
		},
	}
}

// eachFollower shows each kind with what scenario returns, and gives play the lag after each frame so far.
func eachFollower(t *testing.T, rate float64, scenario func() (at func(layout.Context) int, play func(t *testing.T, s *stage, lags *[]int))) {
	for name, follow := range followers() {
		t.Run(fmt.Sprint(name, " at ", rate), func(t *testing.T) {
			var (
				lags   []int
				wanted int
				shown  func() int
			)
			s := sceneAt(rate)
			s.Size.Y, s.Size.X = 5000, 100
			at, play := scenario()
			s.OnFrame = func(*op.Ops) { lags = append(lags, wanted-shown()) }
			s.show(func(gtx layout.Context) {
				shown = follow(s, gtx, func(gtx layout.Context) int { wanted = at(gtx); return wanted })
			})
			play(t, s, &lags)
		})
	}
}

func lateFrames(lags []int) (late int) {
	for _, lag := range lags {
		if max(lag, -lag) > 3 {
			late++
		}
	}
	return late
}

func frameAt(rate float64) time.Duration { return time.Duration(float64(sec)/rate) + 1 }

func TestAnUnrelatedAnimationHasNoSay(t *testing.T) {
	for _, jump := range []int{2, 5, 8, 19, 20, 21, 100} {
		for _, target := range []float32{1, 1200, 100_000} {
			eachFollower(t, 60, func() (func(layout.Context) int, func(*testing.T, *stage, *[]int)) {
				var counter gioanim.Float
				to, y := float32(0), 0
				return func(gtx layout.Context) int { counter.To(gtx, to, linear); return y },
					func(t *testing.T, s *stage, lags *[]int) {
						s.Run(sec)
						to = target
						s.Frame()
						y = jump
						s.Run(frameAt(60))
						tu.Equal(t, fmt.Sprint("the lag behind a jump of ", jump, " beside a count to ", target), (*lags)[len(*lags)-1], jump)
					}
			})
		}
	}
}

func TestAContainerThatMovedNothingBeforeHasNoSay(t *testing.T) {
	eachFollower(t, 50, func() (func(layout.Context) int, func(*testing.T, *stage, *[]int)) {
		aside, y := gioanim.Presence{Appear: true}, 0
		return func(gtx layout.Context) int {
				aside.Layout(gtx, true, gioanim.Expand(layout.Vertical).With(linear), sized(9, 1000))
				return y
			}, func(t *testing.T, s *stage, lags *[]int) {
				s.Run(100 * ms)
				y = 20 // As long as the container's steps.
				s.Run(20 * ms)
				tu.Equal(t, "the lag", (*lags)[len(*lags)-1], 20)
			}
	})
}

func TestAnAnimatingLayoutIsFollowed(t *testing.T) {
	type cause func(gtx layout.Context, on bool) int
	value := func(scale float32, m gioanim.Motion) func() cause {
		return func() cause {
			var x gioanim.Float
			return func(gtx layout.Context, on bool) int {
				return int(math.Round(float64(scale * x.To(gtx, map[bool]float32{true: 600 / scale}[on], m))))
			}
		}
	}
	expanding := func(count int) func() cause {
		return func() cause {
			panels := make([]gioanim.Presence, count)
			return func(gtx layout.Context, on bool) (y int) {
				for i := range panels {
					y += panels[i].Layout(gtx, on, gioanim.Expand(layout.Vertical), sized(9, 300+50*i)).Size.Y
				}
				return y
			}
		}
	}
	for name, c := range map[string]struct {
		make func() cause
		late int
	}{
		"a Presence":      {expanding(1), 0},
		"three Presences": {expanding(3), 0},
		"a centred Presence": {func() cause {
			whole := expanding(1)()
			return func(gtx layout.Context, on bool) int { return whole(gtx, on) / 2 }
		}, 0},
		"a Resize": {func() cause {
			var r gioanim.Resize
			return func(gtx layout.Context, on bool) int {
				return r.Layout(gtx, gioanim.Motion{}, sized(9, map[bool]int{true: 600}[on])).Size.Y
			}
		}, 0},
		"a List": {func() cause {
			list := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
			return func(gtx layout.Context, on bool) int {
				gtx.Constraints = layout.Constraints{Max: image.Pt(100, 900)}
				return list.Layout(gtx, numbered(map[bool]int{true: 6}[on]), itemID, func(gtx layout.Context, _ item) layout.Dimensions { return blank(gtx) }).Size.Y
			}
		}, 0},
		"a spring":          {value(1, gioanim.Spring(400*ms, 0.5)), 1},
		"a linear tween":    {value(1, gioanim.Tween(290*ms, nil)), 1},
		"an eased fraction": {value(600, gioanim.Tween(300*ms, ease.OutCubic)), 1},
		"a linear fraction": {value(600, gioanim.Tween(300*ms, nil)), 1},
		"a Stepper": {func() cause {
			var stepper gioanim.Stepper
			y := 0.0
			return func(gtx layout.Context, on bool) int {
				if y += 2000 * stepper.Delta(gtx).Seconds(); on && y < 1500 {
					stepper.Continue(gtx)
				}
				return int(y)
			}
		}, 1},
	} {
		for _, rate := range []float64{30, 60, 240} {
			t.Run(name, func(t *testing.T) {
				eachFollower(t, rate, func() (func(layout.Context) int, func(*testing.T, *stage, *[]int)) {
					cause, on := c.make(), false
					return func(gtx layout.Context) int { return cause(gtx, on) }, func(t *testing.T, s *stage, lags *[]int) {
						s.Run(sec)
						on = true
						s.Frame()
						s.Run(120 * ms)
						s.Stall(300 * ms)
						s.RunUntilIdle(t)
						tu.Near(t, fmt.Sprint("late frames in ", *lags), float64(lateFrames(*lags)), 0, float64(c.late))
					}
				})
			})
		}
	}
}

func TestALayoutThatFollowsAFingerIsFollowed(t *testing.T) {
	for name, build := range map[string]func() func(layout.Context) int{
		"a Drag": func() func(layout.Context) int {
			drag := gioanim.Drag{Axis: gesture.Vertical}
			return func(gtx layout.Context) int {
				drag.Handle(gtx, sized(100, 900))
				return -int(drag.Value().Y / 2)
			}
		},
		"a Pager": func() func(layout.Context) int {
			pager := gioanim.Pager{Axis: layout.Vertical}
			return func(gtx layout.Context) int {
				pager.Layout(gtx, 3, func(gtx layout.Context, _ int) layout.Dimensions { return blank(gtx) })
				return int(pager.Value() * 5000)
			}
		},
		"a Scroller": func() func(layout.Context) int {
			scroller, list := gioanim.Scroller{}, layout.List{Axis: layout.Vertical}
			return func(gtx layout.Context) int {
				scroller.Layout(gtx, &list, 99, func(gtx layout.Context, _ int) layout.Dimensions { return blank(gtx) })
				offset, _ := scroller.Offset()
				return offset
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			eachFollower(t, 30, func() (func(layout.Context) int, func(*testing.T, *stage, *[]int)) {
				cause := build()
				return func(gtx layout.Context) int {
						gtx.Constraints = layout.Constraints{Max: image.Pt(100, 5000)}
						return cause(gtx)
					}, func(t *testing.T, s *stage, lags *[]int) {
						s.Run(sec)
						s.Touch(f32.Pt(50, 800)).MoveBy(f32.Pt(0, -600), 400*ms)
						s.Run(sec)
						tu.Near(t, fmt.Sprint("late frames in ", *lags), float64(lateFrames(*lags)), 1, 1)
					}
			})
		})
	}
}

func TestAKeyThatRepeatsAndStartsAMotionIsSmoothed(t *testing.T) {
	eachFollower(t, 30, func() (func(layout.Context) int, func(*testing.T, *stage, *[]int)) {
		var highlight gioanim.Float
		y := 0
		return func(gtx layout.Context) int { highlight.To(gtx, float32(y)/1000, linear); return y },
			func(t *testing.T, s *stage, lags *[]int) {
				y += 40
				s.Frame()
				for range 4 {
					y += 40
					s.Run(frameAt(30))
				}
				tu.Near(t, "the lag, as a part of the way", float64((*lags)[len(*lags)-1])/float64(y), 1, 0.15)
			}
	})
}

func TestJumpsInARowAreSmoothed(t *testing.T) {
	for name, c := range map[string]struct {
		rate  float64
		steps []int
	}{
		"two edits":           {60, []int{100, 100}},
		"two unequal edits":   {60, []int{100, 60}},
		"a key at 30 Hz":      {30, []int{40, 40, 40, 40, 40}},
		"a key, unequal rows": {30, []int{40, 60, 30, 50}},
		"a key at 60 Hz":      {60, []int{10, 0, 10, 0, 10, 0, 10}},
	} {
		t.Run(name, func(t *testing.T) {
			eachFollower(t, c.rate, func() (func(layout.Context) int, func(*testing.T, *stage, *[]int)) {
				var busy gioanim.Float
				y := 0
				return func(gtx layout.Context) int { busy.From(0).To(gtx, 1e5, gioanim.Tween(time.Minute, nil)); return y },
					func(t *testing.T, s *stage, lags *[]int) {
						s.Run(10 * frameAt(c.rate))
						for _, step := range c.steps {
							y += step
							s.Run(frameAt(c.rate))
						}
						tu.Near(t, "the lag, as a part of the way", float64((*lags)[len(*lags)-1])/float64(y), 1, 0.15)
					}
			})
		})
	}
}

func TestAJumpOnTopOfAnAnimationIsSmoothed(t *testing.T) {
	eachFollower(t, 50, func() (func(layout.Context) int, func(*testing.T, *stage, *[]int)) {
		var x gioanim.Float
		extra := 0
		return func(gtx layout.Context) int { return extra + int(x.From(0).To(gtx, 500, linear)+0.5) }, func(t *testing.T, s *stage, lags *[]int) {
			s.Run(200 * ms)
			extra = 60
			s.Run(520 * ms)
			tu.Near(t, "the lag, half a second after the jump", float64((*lags)[len(*lags)-1]), 30, 1)
		}
	})
}

func TestAGlideStaysInItsRowOfAPlainList(t *testing.T) {
	for _, clipped := range []bool{false, true} {
		var (
			inRow, aside, inOtherList gioanim.Glide
			buttons                   [50]widget.Clickable
			list, tabs                = layout.List{Axis: layout.Vertical}, layout.List{}
		)
		s := sceneAt(60)
		s.show(func(gtx layout.Context) {
			gtx.Constraints.Max.X = 300
			list.Layout(gtx, 50, func(gtx layout.Context, i int) layout.Dimensions {
				row := blank
				if i == 4 {
					row = func(gtx layout.Context) layout.Dimensions { return inRow.Layout(gtx, linear, box("in row")) }
				}
				if clipped {
					return buttons[i].Layout(gtx, row)
				}
				return row(gtx)
			})
			// These two move because of the scroll, but not with it.
			placeAt(gtx, image.Pt(400, 50*list.Position.First), func(gtx layout.Context) layout.Dimensions { return aside.Layout(gtx, linear, blank) })
			placeAt(gtx, image.Pt(500, 0), func(gtx layout.Context) layout.Dimensions {
				return tabs.Layout(gtx, 1, func(gtx layout.Context, _ int) layout.Dimensions {
					placeAt(gtx, image.Pt(50*list.Position.First, 0), func(gtx layout.Context) layout.Dimensions { return inOtherList.Layout(gtx, linear, blank) })
					return sized(300, 100)(gtx)
				})
			})
		})
		s.Scroll(middle, f32.Pt(0, 120))
		tu.Equal(t, "in its row", s.area("in row").Min.Y, 280)
		tu.Equal(t, "gliding", [3]bool{inRow.Moving(), aside.Moving(), inOtherList.Moving()}, [3]bool{false, true, true})
	}
}

func TestAGlideAmongLikeLabelsMovesAsAmongOthers(t *testing.T) {
	way := func(label func(i int) string) (places []image.Point) {
		s, c, list := sceneAt(60), newGlider(linear), layout.List{Axis: layout.Vertical}
		s.show(func(gtx layout.Context) {
			for i := range 1000 {
				labelled(gtx, label(i), 1, 1)
			}
			list.Layout(gtx, 50, func(gtx layout.Context, i int) layout.Dimensions {
				if i == 3 {
					c.layout(gtx)
				}
				return sized(500, 100)(gtx)
			})
		})
		for frame := range 20 {
			switch frame {
			case 2:
				s.Scroll(middle, f32.Pt(0, 120))
			case 8:
				c.bounds = c.bounds.Add(image.Pt(200, 0))
			}
			s.Frame()
			s.Run(20 * ms)
			places = append(places, s.area("card").Min)
		}
		return places
	}
	alike, distinct := way(func(int) string { return "0" }), way(strconv.Itoa)
	if last := alike[19]; !slices.Equal(alike, distinct) || last.Y != 180 || last.X <= 0 || last.X >= 200 {
		t.Errorf("among like labels it goes by %v, and among others by %v", alike, distinct)
	}
}

// lists returns a List, a Grid of one column and a Scroller, each of rows by index.
func lists() map[string]func(gtx layout.Context, n int, row layout.ListElement) {
	list, grid, plain := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}, gioanim.Grid[int, item]{}, scrolled{list: layout.List{Axis: layout.Vertical}}
	byItem := func(row layout.ListElement) func(layout.Context, item) layout.Dimensions {
		return func(gtx layout.Context, it item) layout.Dimensions { return row(gtx, it.id) }
	}
	return map[string]func(layout.Context, int, layout.ListElement){
		"List": func(gtx layout.Context, n int, row layout.ListElement) {
			list.Layout(gtx, numbered(n), itemID, byItem(row))
		},
		"Grid": func(gtx layout.Context, n int, row layout.ListElement) {
			grid.Layout(gtx, numbered(n), itemID, byItem(row))
		},
		"Scroller": func(gtx layout.Context, n int, row layout.ListElement) { plain.Layout(gtx, &plain.list, n, row) },
	}
}

func TestAGlideGoesFromRowToRow(t *testing.T) {
	for name, list := range lists() {
		var indicator gioanim.Glide
		s, selected := phone(100, 1), 0
		s.show(func(gtx layout.Context) {
			list(gtx, 50, func(gtx layout.Context, i int) layout.Dimensions {
				if i == selected {
					indicator.Layout(gtx, linear, box("indicator"))
				}
				return blank(gtx)
			})
		})
		selected = 2
		s.Frame()
		tu.Equal(t, name+": at the change", s.area("indicator").Min.Y, 0)
		s.Run(500 * ms)
		s.Scroll(middle, f32.Pt(0, 30))
		tu.Equal(t, name+": halfway, and scrolled", s.area("indicator").Min.Y, 70)
	}
}

func TestRowsThatAreGlidesStayTogether(t *testing.T) {
	for name, list := range lists() {
		var glides gioanim.Glides[int]
		s, extra := phone(100, 1), 0
		s.show(func(gtx layout.Context) {
			list(gtx, 50, func(gtx layout.Context, i int) layout.Dimensions {
				return glides.Layout(gtx, i, linear, fitted(strconv.Itoa(i), image.Pt(100, 50+map[bool]int{true: extra}[i == 1])))
			})
		})
		s.OnFrame = func(*op.Ops) {
			// The rows cover the view without a gap or an overlap, those that are pushed out of it included.
			for i, edge := 0, s.area("0").Min.Y; edge < s.Size.Y; i++ {
				row := s.area(strconv.Itoa(i))
				tu.Near(t, fmt.Sprint(name, ": the top of row ", i, " at ", s.Elapsed()), float64(row.Min.Y), float64(edge), 1)
				edge = row.Max.Y
			}
		}
		for _, extra = range []int{200, 0} {
			s.Frame()
			s.Run(500 * ms)
			tu.Equal(t, name+": halfway", s.area("2").Min.Y, 200)
			s.RunUntilIdle(t)
		}
	}
}

func TestAGlideStaysInARowThatAPlainRowPushes(t *testing.T) {
	for name, list := range lists() {
		var chip gioanim.Glide
		s, height := phone(100, 1), 50
		s.show(func(gtx layout.Context) {
			list(gtx, 50, func(gtx layout.Context, i int) layout.Dimensions {
				if i == 1 {
					return chip.Layout(gtx, linear, box("chip"))
				}
				return sized(100, height)(gtx)
			})
		})
		height = 250
		s.Frame()
		tu.Equal(t, name, s.area("chip").Min.Y, 250)
	}
}
