package page_test

import (
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/page"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

const ms, sec = time.Millisecond, time.Second

// over returns a transition that takes a second, at a steady speed.
func over(enter, exit page.Pose) *page.Transition {
	linear := engine.Tween(sec, ease.Linear)
	return &page.Transition{Enter: page.Half{Hidden: enter, Motion: linear}, Exit: page.Half{Hidden: exit, Motion: linear}}
}

var fade, left, right, stay = page.Pose{page.Fade: 1}, page.Pose{page.SlideX: -1}, page.Pose{page.SlideX: 1}, page.Pose{page.Away: 1}

type presence struct {
	page.Presence
	animtest.Window
	visible bool
	size    image.Point
}

func newPresence(visible bool, t *page.Transition) *presence {
	p := &presence{visible: visible, Window: animtest.Window{Rate: 100}}
	p.Show(func(gtx layout.Context) layout.Dimensions {
		dims := p.Layout(gtx, p.visible, false, t, func(layout.Context) layout.Dimensions { return layout.Dimensions{Size: image.Pt(100, 200)} })
		p.size = dims.Size
		return dims
	})
	return p
}

func (p *presence) set(visible bool, run time.Duration) {
	p.visible = visible
	p.Frame()
	p.Run(run)
}

func TestMergeLetsTheOtherHalfWin(t *testing.T) {
	h := page.Half{Motion: engine.Tween(sec, ease.Linear), Timed: true}
	h.Merge(&page.Half{Hidden: left})
	h.Merge(&page.Half{Hidden: right})
	tu.Equal(t, "pose, from the zero one's fade", h.Hidden, page.Pose{page.Fade: 1, page.SlideX: 1})
	tu.Equal(t, "duration, which neither has set", h.Motion.Duration(), sec)
}

func TestAFoldTakesUpItsShareOfTheRoom(t *testing.T) {
	for pose, want := range map[page.Pose]image.Point{{page.FoldX: 1}: {30, 200}, {page.FoldY: 1}: {100, 60}, left: {100, 200}} {
		p := newPresence(false, over(pose, pose))
		tu.Equal(t, "size while hidden", p.size, image.Point{})
		p.set(true, 300*ms)
		tu.Equal(t, "size on the way", p.size, want)
	}
}

func TestAnEntranceTurnsIntoAnotherExitFromWhereItIs(t *testing.T) {
	p := newPresence(false, over(left, fade))
	p.set(true, 500*ms)
	p.set(false, 500*ms)
	tu.Near(t, "slide", p.Page().Pose()[page.SlideX], -0.25, 1e-6)
	tu.Near(t, "fade", p.Page().Pose()[page.Fade], 0.5, 1e-6)
	tu.Near(t, "progress", p.Page().Progress(), 0.25, 1e-6)
}

func TestAHoldPicksTheWayThatThePageIsOn(t *testing.T) {
	for name, c := range map[string]struct {
		first, then bool
		slide       float64
	}{
		"shown": {true, true, 0.75}, "hidden": {false, false, -0.75}, "entering": {false, true, -0.75}, "leaving": {true, false, 0.75},
	} {
		p := newPresence(c.first, over(left, right))
		p.set(c.then, 500*ms)
		p.Hold(0.25)
		p.Frame()
		tu.Near(t, name, p.Page().Pose()[page.SlideX], c.slide, 1e-6)
		tu.Equal(t, name+": idle while held", p.Idle(), true)
	}
}

func TestAReleaseGoesByWhereItWouldCoast(t *testing.T) {
	for _, c := range []struct {
		progress, velocity float32
		shown              bool
	}{{0.4, 0, false}, {0.6, 0, true}, {0.4, 0.3, false}, {0.4, 0.5, true}, {0.6, -0.5, false}, {0.6, float32(math.NaN()), true}} {
		p := newPresence(true, over(left, left))
		p.Hold(c.progress)
		p.Frame()
		p.set(p.Presence.Release(c.velocity), 0)
		p.RunUntilIdle(t)
		tu.Equal(t, fmt.Sprintf("%+v: shown", c), p.size != image.Point{}, c.shown)
	}
}
