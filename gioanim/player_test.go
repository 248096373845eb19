package gioanim_test

import (
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

func ramp(x *float32, from, to float32) tween.Clip {
	return tween.Float[float32]{From: from, To: to, Timing: tween.Timing{Duration: sec}}.Track(x)
}

func timeline(t testing.TB, clip tween.Clip) tween.Timeline {
	timeline, err := tween.NewTimeline(clip)
	tu.NoError(t, err)
	return timeline
}

// show is a player of two ramps, with a marker in the five seconds between them.
type show struct {
	gioanim.Player
	x      float32
	events string
}

func newShow(t testing.TB, s *stage) *show {
	p := new(show)
	p.Timeline = timeline(t, tween.Sequence(ramp(&p.x, 0, 100), tween.Marker("m").After(2*sec), ramp(&p.x, 100, 200).After(3*sec)))
	s.show(func(gtx layout.Context) {
		for e, ok := p.Event(gtx); ok; e, ok = p.Event(gtx) {
			p.events += e.Marker + "@" + e.At.String() + " "
		}
		p.Update(gtx)
	})
	return p
}

func TestPlayerIsTheSameAtAnyRate(t *testing.T) {
	checkSmooth(t, 1e-3, 201, func(s *stage) {
		p := newShow(t, s)
		s.Watch("x", func() float32 { return p.x })
		s.Run(333 * ms)
		s.do(p.Pause)
		s.Run(sec)
		s.do(p.Play)
		s.Run(2 * sec)
		s.do(func(gtx layout.Context) { p.SetSpeed(gtx, 2) })
		s.Run(2 * sec)
		s.do(p.Reverse)
		s.Run(5 * sec)
	})
}

func TestPlayerSleepsThroughHolds(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		p := newShow(t, s)
		s.Run(sec)
		tu.Equal(t, "frames in the hold", s.Run(5*sec), 2)
		tu.Equal(t, "rest of the time", s.RunUntilIdle(t), sec)
		tu.Equal(t, "events", p.events, "m@3s @7s ")
		s.do(func(gtx layout.Context) { p.Seek(gtx, 500*ms) })
		tu.Equal(t, "after seeking", p.x, 50)
		s.do(p.Skip)
		tu.Equal(t, "after skipping", p.x, 200)
	})
}

func TestPlayerChoosesWhatAStallMeans(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		p := newShow(t, s)
		s.Stall(4 * sec)
		tu.Equal(t, "resumed", p.Elapsed(), 50*ms)
		p.CatchUp = true
		s.Stall(4 * sec)
		tu.Equal(t, "caught up", p.Elapsed(), 4050*ms)
	})
}

func TestControlsThatChangeNothingLetThePlayerSleep(t *testing.T) {
	p, s := gioanim.Player{Timeline: timeline(t, tween.Hold(10*sec))}, newStage(nil)
	tu.Equal(t, "playing before the first frame", p.Playing(), true)
	s.show(func(gtx layout.Context) {
		p.SetSpeed(gtx, 1)
		p.Play(gtx)
		p.Update(gtx)
	})
	s.Run(sec)
	s.Frame()
	tu.Equal(t, "frames", s.Run(5*sec), 0)
}

func TestALoopMadeByHand(t *testing.T) {
	var x float32
	for name, c := range map[string]struct {
		clip    tween.Clip
		reduced bool
		laps    int
	}{"plain": {ramp(&x, 0, 1), false, 3}, "reduced": {ramp(&x, 0, 1), true, 1}, "no length": {tween.Hold(0), false, 301}} {
		p, s, laps := gioanim.Player{Timeline: timeline(t, c.clip)}, newStage(&gioanim.Scene{ReducedMotion: c.reduced}), 0
		s.show(func(gtx layout.Context) {
			for _, ok := p.Event(gtx); ok && laps < 1000; _, ok = p.Event(gtx) {
				laps++
				p.Play(gtx)
			}
			p.Update(gtx)
		})
		s.Run(3 * sec)
		tu.Equal(t, name+": laps", laps, c.laps)
		tu.Equal(t, name+": idle", s.Idle(), c.reduced)
	}
}

func TestPollingBeforeTheSceneKeepsItsSpeed(t *testing.T) {
	var (
		x      gioanim.Float
		played float32
	)
	p, s, scene := gioanim.Player{Timeline: timeline(t, ramp(&played, 0, 100))}, newStage(nil), gioanim.Scene{Speed: 0.5}
	s.show(func(gtx layout.Context) {
		x.Arrived(gtx)
		p.Event(gtx)
		scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			x.From(0).To(gtx, 100, linear)
			p.Update(gtx)
			return layout.Dimensions{}
		})
	})
	s.Run(sec)
	tu.Equal(t, "values", [2]float32{x.Value(), played}, [2]float32{50, 50})
	scene.Paused = true
	tu.Equal(t, "frames in a pause", s.Run(sec), 1)
}

func TestPlayerWithReducedMotion(t *testing.T) {
	s := newStage(&gioanim.Scene{ReducedMotion: true})
	p := newShow(t, s)
	tu.Equal(t, "at the end and idle", p.x == 200 && s.Idle(), true)
	tu.Equal(t, "events", p.events, "m@3s @7s ")

	var pulse float32
	p.Timeline = timeline(t, tween.Sequence(ramp(&p.x, 0, 1), ramp(&pulse, 5, 6).Repeat(tween.Forever, tween.Alternate)))
	for range 3 {
		s.Frame()
		tu.Equal(t, "entered, and holding still", [2]float32{p.x, pulse}, [2]float32{1, 5})
		tu.Equal(t, "frames", s.Run(300*ms), 0)
	}
}
