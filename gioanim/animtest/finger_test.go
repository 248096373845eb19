package animtest_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// touchpad logs the touches that it gets, with a line for each frame that has any.
type touchpad struct {
	animtest.Window
	lines []string
}

func newTouchpad(rate, touchRate float64) *touchpad {
	p := &touchpad{Window: animtest.Window{Rate: rate, TouchRate: touchRate}}
	p.Show(func(gtx layout.Context) layout.Dimensions {
		event.Op(gtx.Ops, p)
		line := ""
		for {
			e, ok := gtx.Event(pointer.Filter{Target: p, Kinds: pointer.Press | pointer.Drag | pointer.Release})
			if !ok {
				break
			}
			if e := e.(pointer.Event); e.Source == pointer.Touch {
				line += fmt.Sprintf(" %v#%d@%d=%.0f", e.Kind, e.PointerID, e.Time/ms, e.Position.X)
			}
		}
		if line != "" {
			p.lines = append(p.lines, fmt.Sprint(p.Elapsed(), line))
		}
		return layout.Dimensions{}
	})
	return p
}

func (p *touchpad) expect(t *testing.T, lines ...string) {
	t.Helper()
	tu.Equal(t, "touches", strings.Join(p.lines, "\n"), strings.Join(lines, "\n"))
	p.lines = nil
}

func TestFingerReportsWaitForTheRefresh(t *testing.T) {
	p := newTouchpad(50, 0)
	p.Touch(f32.Pt(100, 5)).MoveBy(f32.Pt(44, 0), 44*ms).Hold(30 * ms).Lift()
	tu.Equal(t, "time to idle", p.RunUntilIdle(t), 80*ms)
	p.expect(t,
		"20ms Press#1@0=100 Drag#1@8=108 Drag#1@16=116",
		"40ms Drag#1@24=124 Drag#1@32=132 Drag#1@40=140",
		"60ms Drag#1@44=144",
		"80ms Release#1@74=144")
}

func TestWaitEndsWithTheLastStep(t *testing.T) {
	p := newTouchpad(1, 10)
	finger := p.Touch(f32.Pt(100, 5))
	finger.MoveBy(f32.Pt(20, 0), 200*ms).Wait()
	p.expect(t, "200ms Press#1@0=100 Drag#1@100=110 Drag#1@200=120")
	p.Run(300 * ms)
	finger.MoveBy(f32.Pt(-50, 0), 100*ms).Lift().Wait()
	p.expect(t, "600ms Drag#1@600=70 Release#1@600=70")
	finger.MoveBy(f32.Pt(1, 0), time.Second).Lift().Wait()
	new(animtest.Finger).Hold(time.Second).Wait()
	tu.Equal(t, "time after the lift", p.Elapsed(), 600*ms)
}

func TestFingersGoOnThroughAStallAndReuseNumbers(t *testing.T) {
	p := newTouchpad(60, 50)
	p.Touch(f32.Pt(100, 5)).Hold(10*ms).MoveBy(f32.Pt(40, 0), 40*ms).Lift()
	p.Touch(f32.Pt(300, 5)).MoveBy(f32.Pt(-40, 0), 40*ms)
	p.Stall(time.Second)
	p.expect(t, "1s Press#1@0=100 Press#2@0=300 Drag#2@20=280 Drag#1@30=120 Drag#2@40=260 Drag#1@50=140 Release#1@50=140")
	p.Touch(f32.Pt(1, 5))
	p.Touch(f32.Pt(2, 5)).Wait()
	p.expect(t, "1s Press#1@1000=1 Press#3@1000=2")
}

func TestFingerMovesWhileTheMouseDoes(t *testing.T) {
	p := newTouchpad(1, 100)
	p.Touch(f32.Pt(100, 5)).MoveBy(f32.Pt(20, 0), 20*ms)
	p.Move(f32.Pt(50, 50), 20*ms)
	p.expect(t, "20ms Press#1@0=100 Drag#1@10=110 Drag#1@20=120")
}

func TestCancelEndsAGesture(t *testing.T) {
	p := newTouchpad(60, 0)
	finger := p.Touch(f32.Pt(100, 5)).MoveBy(f32.Pt(40, 0), time.Second)
	p.Queue(pointer.Event{Kind: pointer.Cancel})
	finger.Hold(time.Second).Wait()
	tu.Equal(t, "time to idle", p.RunUntilIdle(t), 0)
	tu.Equal(t, "time", p.Elapsed(), 0)
}

func TestOddGesturesDoNotHang(t *testing.T) {
	for _, rate := range tu.OddFloats() {
		for _, d := range tu.OddDurations() {
			p := newTouchpad(60, rate)
			p.Touch(f32.Pt(1, 1)).MoveBy(f32.Pt(1, 1), d).Hold(d).Lift()
			p.Run(20 * ms)
			tu.Equal(t, "lifted", p.Idle(), d <= 1)
		}
	}
}
