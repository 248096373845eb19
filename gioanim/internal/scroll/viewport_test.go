package scroll_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

const ms, sec = time.Millisecond, time.Second

func TestTheWindowPlacesRowsAsAListDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		sizes := make([]image.Point, 1+random.IntN(30))
		for i := range sizes {
			sizes[i] = image.Pt(1+random.IntN(80), 1+random.IntN(80))
		}
		start := layout.List{
			Axis: layout.Axis(random.IntN(2)), Alignment: layout.Alignment(random.IntN(3)), ScrollToEnd: random.IntN(3) == 0, Gap: random.IntN(2) * 7,
			Position: layout.Position{First: random.IntN(len(sizes) + 1), Offset: random.IntN(400) - 200, BeforeEnd: random.IntN(4) > 0},
		}
		room := image.Pt(80+random.IntN(200), 80+random.IntN(200))
		// describe returns the list's size and position, and the bounds of each row in view.
		describe := func(lay func(layout.Context, *layout.List, int, layout.ListElement) layout.Dimensions) string {
			list, w, size := start, animtest.Window{Size: room}, image.Point{}
			w.Show(func(gtx layout.Context) layout.Dimensions {
				gtx.Constraints.Min = image.Point{}
				size = lay(gtx, &list, len(sizes), func(gtx layout.Context, i int) layout.Dimensions {
					defer clip.Rect{Max: sizes[i]}.Push(gtx.Ops).Pop()
					semantic.DescriptionOp(strconv.Itoa(i)).Add(gtx.Ops)
					return layout.Dimensions{Size: sizes[i]}
				}).Size
				return layout.Dimensions{Size: size}
			})
			p := list.Position
			text := fmt.Sprintln(size, p.First, p.Offset, p.Count, p.OffsetLast, p.BeforeEnd)
			for i := range p.Count {
				text += fmt.Sprintln(w.Bounds(strconv.Itoa(p.First + i)))
			}
			return text
		}
		want := describe(func(gtx layout.Context, list *layout.List, n int, w layout.ListElement) layout.Dimensions {
			return list.Layout(gtx, n, w)
		})
		if got := describe(new(scroll.Viewport).Layout); got != want {
			t.Fatalf("rows %v in %v, on axis %v from %+v:\n%s\nwant\n%s", sizes, room, start.Axis, start.Position, got, want)
		}
	}
}

// column is a vertical list of 1,000 rows, in a view of 600 px.
type column struct {
	scroll.Viewport
	animtest.Window
	list   layout.List
	height func(row int) int
	// layouts counts the calls for a row.
	layouts int
	// next runs once, at the start of the next frame.
	next func(gtx layout.Context)
}

func even(int) int { return 50 }

func newColumn(height func(row int) int) *column {
	c := &column{list: layout.List{Axis: layout.Vertical}, height: height, Window: animtest.Window{Rate: 100}}
	c.Show(func(gtx layout.Context) layout.Dimensions {
		if next := c.next; next != nil {
			c.next = nil
			next(gtx)
		}
		return c.layout(gtx)
	})
	return c
}

func (c *column) layout(gtx layout.Context) layout.Dimensions {
	return c.Layout(gtx, &c.list, 1000, func(_ layout.Context, i int) layout.Dimensions {
		c.layouts++
		return layout.Dimensions{Size: image.Pt(800, c.height(i))}
	})
}

func (c *column) do(action func(gtx layout.Context)) {
	c.next = action
	c.Frame()
}

func (c *column) seek(row int, align layout.Alignment) {
	c.do(func(gtx layout.Context) { c.To(&gtx, row, align, engine.Tween(500*ms, ease.Linear)) })
}

// top returns the true distance from the list's start to a row.
func (c *column) top(row int) (pixels int) {
	for i := range row {
		pixels += c.height(i)
	}
	return pixels
}

func (c *column) scrolled() int { return c.top(c.list.Position.First) + c.list.Position.Offset }

func TestASeekLandsExactlyHoweverWrongItsEstimates(t *testing.T) {
	for name, height := range map[string]func(int) int{
		"even":      even,
		"uneven":    func(i int) int { return 20 + i*i%97 },
		"growing":   func(i int) int { return 20 + i/3 },
		"shrinking": func(i int) int { return max(20, 200-i) },
	} {
		c := newColumn(height)
		for _, goal := range []struct {
			row   int
			align layout.Alignment
		}{{500, layout.Start}, {503, layout.Middle}, {40, layout.End}, {998, layout.Start}, {1, layout.End}} {
			want := c.top(goal.row) - scroll.AlignedAt(goal.align, 600-height(goal.row))
			want = max(0, min(want, c.top(1000)-600))
			way := want - c.scrolled()
			c.seek(goal.row, goal.align)
			c.RunUntil(t, func() bool {
				if int64(want-c.scrolled())*int64(way) < 0 {
					t.Fatalf("%s: overshot %+v by %d", name, goal, c.scrolled()-want)
				}
				return !c.Moving()
			})
			tu.Equal(t, fmt.Sprint(name, ": scrolled for ", goal), c.scrolled(), want)
		}
	}
}

func TestASeekOverEvenRowsKeepsToItsMotionAndSkipsRows(t *testing.T) {
	c := newColumn(even)
	c.seek(900, layout.Start)
	for frame := 1; frame <= 50; frame++ {
		c.layouts = 0
		c.Run(10 * ms)
		tu.Equal(t, "scrolled", c.scrolled(), 900*frame)
		if c.layouts > 15 {
			t.Fatalf("frame %d lays out %d rows, with 12 in view", frame, c.layouts)
		}
	}
}

func TestOneActivityEndsAnother(t *testing.T) {
	fling := func(c *column) { c.Touch(f32.Pt(100, 500)).MoveBy(f32.Pt(0, -300), 100*ms).Lift().Wait() }
	seek := func(c *column) { c.seek(100, layout.Start) }
	for name, c := range map[string]struct {
		first, second func(*column)
		want          int
	}{
		"a seek ends a fling": {fling, seek, 5000},
		"a jump ends a fling": {fling, func(c *column) { c.list.Position = layout.Position{First: 7} }, 350},
		"a jump ends a seek":  {seek, func(c *column) { c.list.ScrollTo(7) }, 350},
		"a press ends a seek": {seek, func(c *column) { c.Touch(f32.Pt(100, 100)).Lift().Wait() }, 1000},
		"a seek leaves a drag alone": {
			func(c *column) { c.Touch(f32.Pt(100, 500)).MoveBy(f32.Pt(0, -300), 50*ms) }, seek, 300,
		},
	} {
		column := newColumn(even)
		c.first(column)
		column.Run(100 * ms)
		c.second(column)
		column.Frame()
		column.RunUntilIdle(t)
		tu.Equal(t, name, column.scrolled(), c.want)
	}
}

func TestOffsetIsExactUntilAJump(t *testing.T) {
	c := newColumn(func(i int) int { return 20 + i*i%97 })
	c.Touch(f32.Pt(100, 500)).MoveBy(f32.Pt(0, -400), 100*ms).Lift()
	c.Run(10 * sec)
	tu.Equal(t, "after a fling", fmt.Sprint(c.Offset()), fmt.Sprint(c.scrolled(), true))
	c.do(func(layout.Context) { c.list.ScrollTo(500) })
	_, exact := c.Offset()
	tu.Equal(t, "exact after a jump", exact, false)
	c.do(func(layout.Context) { c.list.ScrollTo(1) })
	tu.Equal(t, "with the start in sight", fmt.Sprint(c.Offset()), "20 true")
}
