package gioanim_test

import (
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestEachControlOfAPlayerActs(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		p := newShow(t, s)
		s.Run(400 * ms)
		s.do(p.Pause)
		s.Run(10 * ms)
		tu.Equal(t, "frames while paused", s.Run(sec), 0)
		tu.Near(t, "paused", p.x, 40, 0.01)

		s.do(p.Reverse)
		s.Run(100 * ms)
		tu.Near(t, "reversed", p.x, 30, 0.01)
		tu.Equal(t, "Reversed", p.Reversed(), true)

		s.do(p.Reverse)
		s.do(func(gtx layout.Context) { p.SetSpeed(gtx, 2) })
		s.Run(100 * ms)
		tu.Near(t, "at double speed", p.x, 50, 0.01)
		tu.Equal(t, "Speed", p.Speed(), 2)
	})
}

func TestAnEventIsReportedInTheFrameThatPassesIt(t *testing.T) {
	s := newStage(nil)
	p := newShow(t, s)
	s.RunUntil(t, func() bool { return p.events != "" })
	tu.Equal(t, "time", s.Elapsed(), 3*sec)
}

func TestWithReducedMotionAPausedPlayerWaitsForPlay(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	p := newShow(t, s)
	s.Run(400 * ms)
	s.do(p.Pause)
	s.scene.ReducedMotion = true
	s.Frame()
	tu.Near(t, "paused", p.x, 40, 0.01)
	s.do(p.Play)
	tu.Equal(t, "played", p.x, 200)

	s.Run(sec)
	s.do(p.Reverse)
	tu.Equal(t, "reversed in a later frame", p.x, 0)
}
