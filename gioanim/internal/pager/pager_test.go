package pager_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/system"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/pager"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

const ms = time.Millisecond

// book is a pager of ten pages, each 800 px wide, that is open at page 5.
type book struct {
	pager.Pager
	animtest.Window
	pages     int
	direction system.TextDirection
	// next runs once, at the start of the next frame.
	next func(gtx layout.Context)
	// shown are the pages of the last layout.
	shown []int
}

func newBook(direction system.TextDirection) *book {
	b := &book{pages: 10, direction: direction}
	b.Jump(5)
	b.Show(func(gtx layout.Context) layout.Dimensions {
		gtx.Locale.Direction = b.direction
		if next := b.next; next != nil {
			b.next = nil
			next(gtx)
		}
		return b.layout(gtx)
	})
	return b
}

func (b *book) layout(gtx layout.Context) layout.Dimensions {
	b.shown = b.shown[:0]
	return b.Layout(gtx, b.pages, func(gtx layout.Context, i int) layout.Dimensions {
		b.shown = append(b.shown, i)
		return layout.Dimensions{Size: gtx.Constraints.Min}
	})
}

func (b *book) do(action func(gtx layout.Context)) {
	b.next = action
	b.Frame()
}

func TestWhichPageAReleaseTurnsTo(t *testing.T) {
	// A slow drag is followed by a flick, both in pixels toward later pages.
	for name, c := range map[string]struct {
		drag, flick float32
		want        int
	}{
		"short of halfway":        {390, 0, 5},
		"past halfway":            {410, 0, 6},
		"past halfway, backward":  {-410, 0, 4},
		"a flick":                 {0, 60, 6},
		"a flick backward":        {0, -60, 4},
		"a hard flick":            {0, 700, 6},
		"a change of mind":        {600, -60, 5},
		"one from two pages away": {1500, -60, 7},
	} {
		for direction, later := range map[system.TextDirection]float32{system.LTR: -1, system.RTL: 1} {
			b := newBook(direction)
			finger := b.Touch(f32.Pt(400, 300)).MoveBy(f32.Pt(c.drag*later, 0), 300*ms).Hold(300 * ms)
			finger.MoveBy(f32.Pt(c.flick*later, 0), 100*ms).Lift().Wait()
			b.RunUntilIdle(t)
			tu.Equal(t, fmt.Sprint(name, ", ", direction), fmt.Sprint(b.Page(), b.shown), fmt.Sprint(c.want, []int{c.want}))
		}
	}
}

func TestAResizeKeepsTheShareOfAHeldPage(t *testing.T) {
	b := newBook(system.LTR)
	b.Touch(f32.Pt(400, 300)).MoveBy(f32.Pt(-200, 0), 100*ms).Wait()
	b.Size.X = 400
	b.Frame()
	tu.Equal(t, "value, and pages in view", fmt.Sprint(b.Value(), b.shown), "5.25 [5 6]")
}

func TestToReachesAPageThatIsAddedInItsFrame(t *testing.T) {
	for pages, want := range map[int]int{10: 9, 12: 11, 20: 14} {
		b := newBook(system.LTR)
		b.do(func(gtx layout.Context) {
			b.pages = pages
			b.To(&gtx, 14, engine.Motion{})
		})
		b.RunUntilIdle(t)
		tu.Equal(t, "value", b.Value(), float64(want))
	}
}

func TestAMeasurementWithFewerPagesIsTakenBack(t *testing.T) {
	b := newBook(system.LTR)
	b.do(func(gtx layout.Context) {
		b.pages = 2
		b.layout(gtx.Disabled())
		tu.Equal(t, "page in the measurement", b.Page(), 1)
		b.pages = 10
	})
	tu.Equal(t, "page, and idle", fmt.Sprint(b.Page(), b.Idle()), "5 true")
}

func TestATurnInALayoutAtAnotherSizeStands(t *testing.T) {
	b := newBook(system.LTR)
	finger := b.Touch(f32.Pt(700, 300)).MoveBy(f32.Pt(-600, 0), 100*ms).Hold(300 * ms)
	finger.Wait()
	finger.Lift()
	b.do(func(gtx layout.Context) {
		gtx.Constraints = layout.Exact(image.Pt(400, 600))
		b.layout(gtx)
	})
	b.RunUntilIdle(t)
	tu.Equal(t, "value", b.Value(), 6)
}

func TestATurnThatTakesNoTimeAsksForAFrame(t *testing.T) {
	b := newBook(system.LTR)
	b.Motion = engine.Tween(0, ease.Linear)
	// The tabs are drawn before the pager reads its input.
	var tab int
	b.Show(func(gtx layout.Context) layout.Dimensions {
		tab = b.Page()
		return b.layout(gtx)
	})
	b.Touch(f32.Pt(700, 300)).MoveBy(f32.Pt(-600, 0), 100*ms).Hold(300 * ms).Lift()
	b.RunUntilIdle(t)
	tu.Equal(t, "tab", tab, 6)
}
