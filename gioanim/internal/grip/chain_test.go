package grip_test

import (
	"cmp"
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const ms = time.Millisecond

// slide is a member that moves between -room and room, and notes what happens to it.
type slide struct {
	traits         grip.Traits
	room           float64
	elastic, keeps bool
	// area is where it can be pressed, if that is not the whole window.
	area image.Rectangle

	node     grip.Node
	position float64
	held     bool
	thrown   float64
}

func (s *slide) Traits() grip.Traits          { return s.traits }
func (s *slide) Advance(layout.Context) bool  { return false }
func (s *slide) Hold()                        { s.held = true }
func (s *slide) Pull(_ int, distance float64) { s.position += distance }

func (s *slide) Release(_ layout.Context, t grip.Throw) { s.held, s.thrown = false, t.Velocity[1] }

func (s *slide) Room(_ int, forward bool) grip.Room {
	ahead := s.position
	if !forward {
		ahead = -ahead
	}
	return grip.Room{Unwind: max(0, -ahead-s.room), Free: max(0, s.room-max(ahead, -s.room)), Elastic: s.elastic, Keeps: s.keeps}
}

var (
	vertical   = grip.Traits{Axes: [2]bool{false, true}}
	horizontal = grip.Traits{Axes: [2]bool{true, false}}
	list       = grip.Traits{Axes: vertical.Axes, Scrolls: true}
	sheet      = grip.Traits{Axes: vertical.Axes, First: -1}
)

// nest shows slides inside each other, the first innermost.
func nest(slides []slide) *animtest.Window {
	var lay func(gtx layout.Context, i int, within *grip.Node) layout.Dimensions
	lay = func(gtx layout.Context, i int, within *grip.Node) layout.Dimensions {
		area := image.Rectangle{Max: gtx.Constraints.Max}
		if i >= 0 {
			s := &slides[i]
			scope, macro := s.node.Enter(&gtx, s, grip.Place{Within: within}), op.Record(gtx.Ops)
			lay(gtx, i-1, &s.node)
			content := macro.Stop()
			scope.Settle(&gtx)
			scope.Surround(&gtx, cmp.Or(s.area, area), content)
			scope.Exit(&gtx, area)
		}
		return layout.Dimensions{Size: area.Max}
	}
	w := new(animtest.Window)
	w.Show(func(gtx layout.Context) layout.Dimensions { return lay(gtx, len(slides)-1, nil) })
	return w
}

func TestTheChainSharesAPull(t *testing.T) {
	for name, c := range map[string]struct {
		slides []slide
		pull   float32
		want   []float64
	}{
		"from the inside out":              {[]slide{{traits: list, room: 30}, {traits: list, room: 50}, {traits: list, room: 50}}, 100, []float64{30, 50, 20}},
		"past a member on the other axis":  {[]slide{{traits: list, room: 30}, {traits: horizontal, room: 50}, {traits: list, room: 90}}, 100, []float64{30, 0, 70}},
		"a sheet opens before its list":    {[]slide{{traits: list, room: 80}, {traits: sheet, room: 80}}, -100, []float64{-20, -80}},
		"and closes after it":              {[]slide{{traits: list, room: 80}, {traits: sheet, room: 80}}, 100, []float64{80, 20}},
		"the outer of two sheets first":    {[]slide{{traits: list, room: 80}, {traits: sheet, room: 80}, {traits: sheet, room: 80}}, -100, []float64{0, -20, -80}},
		"a sheet waits for a drag in it":   {[]slide{{traits: vertical, room: 80}, {traits: sheet, room: 80}}, -100, []float64{-80, -20}},
		"the innermost elastic stretches":  {[]slide{{traits: list, room: 10}, {traits: list, room: 10, elastic: true}, {traits: list, room: 10, elastic: true}}, 100, []float64{10, 80, 10}},
		"a stretch is undone first":        {[]slide{{traits: list, room: 500}, {traits: list, room: 10, position: -40}}, 100, []float64{70, -10}},
		"one that keeps starves a list":    {[]slide{{traits: list, room: 10, elastic: true, keeps: true}, {traits: list, room: 500}}, 100, []float64{100, 0}},
		"but not what does not scroll":     {[]slide{{traits: list, room: 10, elastic: true, keeps: true}, {traits: vertical, room: 500}}, 100, []float64{10, 90}},
		"past one that is not under it":    {[]slide{{traits: list, room: 10}, {traits: list, room: 500, area: image.Rect(0, 0, 50, 50)}}, 100, []float64{10, 0}},
		"what none has room for is unused": {[]slide{{traits: list, room: 10}, {traits: list, room: 20}}, 100, []float64{10, 20}},
	} {
		finger := nest(c.slides).Touch(f32.Pt(400, 300))
		finger.MoveBy(f32.Pt(0, c.pull), 200*ms).Hold(300 * ms).Lift().Wait()
		for i := range c.slides {
			tu.Near(t, fmt.Sprintf("%s: member %d", name, i), c.slides[i].position, c.want[i], 1e-3)
			tu.Equal(t, name+": still held", c.slides[i].held, false)
		}
	}
}

func TestAFlingGoesToOneMemberAndThenToItsHeir(t *testing.T) {
	slides := []slide{{traits: list, room: 30}, {traits: list, room: 500}, {traits: list}, {traits: list, room: 500}}
	flung := func() (all [4]bool) {
		for i := range slides {
			all[i] = slides[i].thrown > 0
		}
		return all
	}
	nest(slides).Touch(f32.Pt(400, 300)).MoveBy(f32.Pt(0, 100), 100*ms).Lift().Wait()
	tu.Equal(t, "flung at the release", flung(), [4]bool{1: true})
	tu.Equal(t, "passed on", slides[1].node.Pass(new(layout.Context), 1, 300, 0), true)
	tu.Equal(t, "flung, past one with no room", flung(), [4]bool{1: true, 3: true})
	tu.Equal(t, "the outermost has an heir", slides[3].node.HasHeir(1, 300), false)
}

func TestASwipeGoesToTheMemberOnItsMainAxis(t *testing.T) {
	for by, want := range map[f32.Point][2]float64{{X: 100, Y: 40}: {100, 0}, {X: 40, Y: 100}: {0, 100}, {X: 2, Y: 2}: {0, 0}} {
		slides := []slide{{traits: horizontal, room: 500}, {traits: vertical, room: 500}}
		nest(slides).Touch(f32.Pt(400, 300)).MoveBy(by, 200*ms).Wait()
		tu.Equal(t, by.String(), [2]float64{slides[0].position, slides[1].position}, want)
	}
}

func TestAMemberThatIsForTouchOnlySharesAMousesGesture(t *testing.T) {
	slides := []slide{{traits: grip.Traits{Axes: vertical.Axes, TouchOnly: true}, room: 500}, {traits: vertical, room: 500}}
	nest(slides).Drag(f32.Pt(400, 300), f32.Pt(400, 400), 100*ms)
	tu.Equal(t, "positions", [2]float64{slides[0].position, slides[1].position}, [2]float64{100, 0})
	alone := []slide{{traits: grip.Traits{Axes: vertical.Axes, TouchOnly: true}, room: 500}}
	nest(alone).Drag(f32.Pt(400, 300), f32.Pt(400, 400), 100*ms)
	tu.Equal(t, "alone", alone[0].position, 0)
}
