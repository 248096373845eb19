package gioanim_test

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"pgregory.net/rapid"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// reel is a plain list, 600 pixels high, with a Scroller.
type reel struct {
	gioanim.Scroller
	stage   *stage
	list    layout.List
	height  func(int) int
	laidOut int
}

func newReel(s *stage, n int, height func(int) int) *reel {
	r := &reel{stage: s, list: layout.List{Axis: layout.Vertical}, height: height}
	row := func(_ layout.Context, i int) layout.Dimensions {
		r.laidOut++
		return layout.Dimensions{Size: image.Pt(100, height(i))}
	}
	s.show(func(gtx layout.Context) {
		r.laidOut = 0
		r.Update(gtx, &r.list, n, row)
		r.list.Layout(gtx, n, row)
	})
	return r
}

func (r *reel) to(index int, m gioanim.Motion) {
	r.stage.do(func(gtx layout.Context) { r.To(gtx, index, layout.Start, m) })
}

func (r *reel) pixelsTo(index int) (pixels int) {
	for i := range index {
		pixels += r.height(i) + r.list.Gap
	}
	return pixels
}

func (r *reel) scrolled() float32 {
	return float32(r.pixelsTo(r.list.Position.First) + r.list.Position.Offset)
}

func even(int) int     { return 50 }
func uneven(i int) int { return 20 + i*i%7*40 }

func TestScrollingIsTheSameAtAnyRate(t *testing.T) {
	checkSmooth(t, 0, 45000, func(s *stage) {
		r := newReel(s, 300, even)
		s.Watch("scroll", r.scrolled)
		r.to(100, gioanim.Motion{})
		s.Run(100 * ms)
		r.to(10, gioanim.Spring(400*ms, 0.5))
		s.RunUntilIdle(t)
		tu.Equal(t, "end", r.scrolled(), 500)
	})
}

func TestScrollingFarMeasuresFewRows(t *testing.T) {
	s := newStage(nil)
	r := newReel(s, 100_000, even)
	r.to(90_000, linear)
	for ; !s.Idle(); s.Run(10 * ms) {
		tu.Near(t, "rows laid out", float64(r.laidOut), 0, 100)
		tu.Near(t, "row", float64(r.list.Position.First), 90_000*s.Elapsed().Seconds(), 1)
	}
}

func TestTheUserInterruptsScrolling(t *testing.T) {
	s := newStage(nil)
	r := newReel(s, 300, even)
	r.to(100, linear)
	s.Run(100 * ms)
	s.Scroll(middle, f32.Pt(0, -30))
	s.RunUntilIdle(t)
	tu.Equal(t, "scrolled", r.scrolled(), 470)
}

func TestScrollingAligns(t *testing.T) {
	for align, want := range map[layout.Alignment]float32{layout.Start: 5000, layout.Middle: 4725, layout.End: 4450} {
		s := newStage(nil)
		r := newReel(s, 300, even)
		s.do(func(gtx layout.Context) { r.To(gtx, 100, align, gioanim.Motion{}) })
		s.RunUntilIdle(t)
		tu.Equal(t, align.String(), r.scrolled(), want)
	}
}

func TestScrollingEndsAnOlderFling(t *testing.T) {
	s := newStage(nil)
	r := newReel(s, 300, even)
	for i, kind := range []pointer.Kind{pointer.Press, pointer.Move, pointer.Move, pointer.Move, pointer.Move, pointer.Release} {
		s.Queue(pointer.Event{Kind: kind, Source: pointer.Touch, Position: f32.Pt(50, 500-40*float32(i)), Time: s.Elapsed()})
		s.Run(10 * ms)
	}
	s.Run(100 * ms)
	tu.Equal(t, "coasting", r.scrolled() > 300 && !s.Idle(), true)
	r.to(0, gioanim.Motion{})
	s.RunUntilIdle(t)
	tu.Equal(t, "scrolled", r.scrolled(), 0)

	// Ending a fling copies the list's exported fields, so it must know them all.
	exported := slices.DeleteFunc(reflect.VisibleFields(reflect.TypeFor[layout.List]()), func(f reflect.StructField) bool { return !f.IsExported() })
	tu.Equal(t, "fields of layout.List", len(exported), 6)
}

func TestScrollingUnevenRowsNeverTurnsBack(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		s, n := newStage(new(gioanim.Scene)), rapid.IntRange(1, 300).Draw(rt, "rows")
		r := newReel(s, n, uneven)
		r.list.Gap = rapid.IntRange(0, 9).Draw(rt, "gap")
		for range 3 {
			index := rapid.IntRange(-2, n+2).Draw(rt, "index")
			want := float32(max(0, min(r.pixelsTo(min(index, n-1)), r.pixelsTo(n)-r.list.Gap-600)))
			from := r.scrolled()
			for r.to(index, drawMotion(rt)); !s.Idle(); from = r.scrolled() {
				if s.Run(10 * ms); (r.scrolled()-from)*(want-r.scrolled()) < 0 || (r.scrolled()-from)*(want-from) < 0 {
					rt.Fatalf("went from %v to %v on the way to %v", from, r.scrolled(), want)
				}
			}
			if r.scrolled() != want {
				rt.Fatalf("ended at %v, not %v", r.scrolled(), want)
			}
		}
	})
}
