package lottie_test

import (
	"image"
	"math"
	"sync"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/lottie"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const markers = `"markers":[{"cm":"a","tm":20},{"cm":"b","tm":60,"dr":20},{"cm":"z","tm":100}],`

func sliding(t *testing.T) *stage { return newStage(t, file(markers, slider)) }

func looping(t *testing.T) *stage {
	s := sliding(t)
	s.player.Loop = true
	return s
}

func (s *stage) playBetween(t *testing.T, from, to string) {
	s.do(func(gtx C) { tu.Equal(t, "that the markers exist", s.player.PlayBetween(gtx, from, to), true) })
}

func TestPlaysOnceAndRestsOnItsLastPicture(t *testing.T) {
	s := newStage(t, file(markers, `{"op":100,`+redCover+`}`, slider))
	tu.Equal(t, "playing before the first layout", s.player.Playing(), true)
	tu.Near(t, "the time", s.show().RunUntilIdle(t).Seconds(), 1, 0.011)
	s.wantEvents(t, "a@200ms b@600ms z@1s done@1s")
	tu.Equal(t, "playing", s.player.Playing(), false)
	tu.Equal(t, "red at the end", s.picture(t).RGBAAt(50, 50).G, 0)
	s.do(s.player.Play)
	s.Run(300 * ms)
	s.wantElapsed(t, 300*ms)
}

func TestIsDrawnBetweenTheFilesFrames(t *testing.T) {
	const slow = `{"fr":2,"ip":0,"op":2,"w":100,"h":100,"layers":[{` + redShape + `,"ks":{"p":{"k":[{"t":0,"s":[0,0]},{"t":2,"s":[100,0]}]}}}]}`
	s := newStage(t, slow).show()
	s.Run(370 * ms)
	s.wantBar(t, 37)
	animtest.CheckRates(t, 1e-3, func(w *animtest.Window) {
		p := lottie.Player{Animation: parse(t, slow)}
		w.Show(p.Layout)
		w.Watch("elapsed", func() float32 { return float32(p.Elapsed().Seconds()) })
		w.Run(1200 * ms)
	})
}

func TestControls(t *testing.T) {
	s := sliding(t).show()
	s.Run(100 * ms)
	s.do(s.player.Pause)
	s.Run(20 * ms)
	tu.Equal(t, "the frames while paused", s.Run(time.Second), 0)
	s.do(func(gtx C) {
		tu.Equal(t, "an unknown marker", s.player.SeekMarker(gtx, "x"), false)
		tu.Equal(t, "a known one", s.player.SeekMarker(gtx, "b"), true)
		s.player.SetSpeed(gtx, 2)
	})
	s.wantBar(t, 60)
	s.do(s.player.Reverse)
	s.Run(100 * ms)
	s.wantBar(t, 40)
	tu.Equal(t, "the state", s.player.Reversed() && s.player.Playing() && s.player.Speed() == 2, true)
	s.do(s.player.Skip)
	s.wantEvents(t, "b@600ms a@200ms done@0s")
	for _, d := range tu.OddDurations() {
		s.holdAt(d).wantElapsed(t, min(max(d, 0), time.Second))
	}
}

func TestAControlAfterLayoutGetsAFrame(t *testing.T) {
	p, start := lottie.Player{Animation: parse(t, file(markers, slider))}, false
	w := animtest.Window{Rate: 100}
	w.Show(func(gtx C) D {
		dims := p.Layout(gtx)
		if start {
			start = !p.PlayBetween(gtx, "a", "b")
		}
		return dims
	})
	w.RunUntilIdle(t)
	start = true
	w.Frame()
	tu.Near(t, "the time", w.RunUntilIdle(t).Seconds(), 0.4, 0.011)
}

func TestLoops(t *testing.T) {
	s := looping(t).show()
	s.Run(2300 * ms)
	s.wantBar(t, 30)
	s.wantEvents(t, "a@200ms b@600ms z@1s a@200ms b@600ms z@1s a@200ms")
	s.do(s.player.Skip)
	s.wantElapsed(t, 300*ms)

	s.do(s.player.Reverse)
	s.Run(5500 * ms)
	s.wantBar(t, 80)
	s.do(func(gtx C) { s.player.Seek(gtx, 100*ms) })
	s.Run(200 * ms)
	s.wantElapsed(t, 900*ms)

	s.events, s.player.Loop = nil, false
	tu.Near(t, "the rest of the lap", s.RunUntilIdle(t).Seconds(), 0.9, 0.011)
	s.wantEvents(t, "b@600ms a@200ms done@0s")
}

func TestSettingLoopKeepsThePlaceAndThePause(t *testing.T) {
	s := sliding(t).show().holdAt(700 * ms)
	s.player.Loop = true
	s.Frame()
	s.Run(time.Second)
	s.wantElapsed(t, 700*ms)
	s.holdAt(time.Second).wantElapsed(t, time.Second)
	s.do(s.player.Play)
	s.Run(250 * ms)
	s.wantElapsed(t, 250*ms)
}

func TestPlayBetween(t *testing.T) {
	s := sliding(t).show()
	for _, c := range []struct {
		from, to, events string
		start, end       int
	}{
		{"a", "b", "a@200ms b@600ms done@600ms", 20, 60},
		{"b", "a", "b@600ms a@200ms done@200ms", 60, 20},
		{"b", "b", "b@600ms done@800ms", 60, 80},
		{"a", "a", "a@200ms done@200ms", 20, 20},
		{"", "a", "a@200ms done@200ms", 0, 20},
	} {
		s.playBetween(t, c.from, c.to)
		s.wantBar(t, c.start)
		s.RunUntilIdle(t)
		s.wantBar(t, c.end)
		s.wantEvents(t, c.events)
	}
	s.do(func(gtx C) {
		tu.Equal(t, "unknown markers", s.player.PlayBetween(gtx, "a", "x") || s.player.PlayBetween(gtx, "x", ""), false)
	})
	s.holdAt(900*ms).wantElapsed(t, 200*ms)

	s.player.Loop, s.events = true, nil
	s.playBetween(t, "b", "")
	s.Run(500 * ms)
	s.wantBar(t, 70)
	s.wantEvents(t, "b@600ms z@1s b@600ms")
}

func TestAnotherAnimationStartsFromZero(t *testing.T) {
	s := sliding(t).show()
	s.playBetween(t, "b", "a")
	s.do(s.player.Pause)
	s.player.Animation = parse(t, file("", slider))
	tu.Equal(t, "the state", s.player.Elapsed() == 0 && s.player.Playing() && !s.player.Reversed(), true)
	s.Frame()
	s.Run(700 * ms)
	s.wantBar(t, 70)
}

func TestASpringDrivesIt(t *testing.T) {
	var progress gioanim.Float
	s := looping(t)
	s.Show(func(gtx C) D {
		s.player.SetProgress(gtx, progress.From(0).To(gtx, 0.5, gioanim.Motion{}))
		return s.player.Layout(gtx)
	})
	s.RunUntilIdle(t)
	s.wantBar(t, 50)

	s = sliding(t).show()
	s.playBetween(t, "a", "b")
	for progress, at := range map[float32]time.Duration{0.25: 300 * ms, 7: 600 * ms, -1: 200 * ms, float32(math.NaN()): 200 * ms} {
		s.do(func(gtx C) { s.player.SetProgress(gtx, progress) })
		s.wantElapsed(t, at)
	}
}

func TestObeysTheScene(t *testing.T) {
	s := sliding(t)
	s.scene.Speed = 0.5
	s.show().Run(400 * ms)
	s.wantBar(t, 20)
	s.scene.Paused = true
	s.Run(20 * ms)
	tu.Equal(t, "the frames while paused", s.Run(time.Second), 0)
	tu.Near(t, "the place", s.player.Elapsed().Seconds(), 0.2, 0.006)
}

func TestAStallCountsOnlyWithCatchUp(t *testing.T) {
	for catchUp, want := range map[bool]time.Duration{false: 50 * ms, true: 500 * ms} {
		s := sliding(t)
		s.player.CatchUp = catchUp
		s.show().Stall(500 * ms)
		s.wantElapsed(t, want)
	}
}

func TestIsFittedAndCentred(t *testing.T) {
	p := lottie.Player{Animation: parse(t, `{"fr":1,"op":1,"w":40,"h":20,"layers":[{`+redCover+`}]}`)}
	for constraints, want := range map[layout.Constraints]image.Point{
		{Max: image.Pt(100, 100)}:                       {100, 50},
		{Max: image.Pt(1e6, 30)}:                        {60, 30},
		{Max: image.Pt(1e6, 1e6)}:                       {80, 40},
		{Min: image.Pt(0, 90), Max: image.Pt(100, 100)}: {100, 90},
		{}: {},
	} {
		gtx := contextOf(new(op.Ops), 0)
		gtx.Constraints, gtx.Metric = constraints, unit.Metric{PxPerDp: 2}
		tu.Equal(t, "the size", p.Layout(gtx).Size, want)
	}
	tall := newStage(t, `{"fr":1,"op":1,"w":20,"h":40,"layers":[{"ks":{"p":{"k":[-9,0]}},`+redCover+`}]}`)
	tall.show().wantRow(t, row{24: white, 25: red, 74: red, 75: white})
}

func TestPlayersWithNothingToPlay(t *testing.T) {
	for _, a := range []*lottie.Animation{nil, {}, parse(t, `{"fr":1,"w":1,"h":1,"layers":[]}`)} {
		s := looping(t)
		s.player.Animation = a
		s.show().do(func(gtx C) {
			p := &s.player
			p.SetProgress(gtx, 0.5)
			p.Reverse(gtx)
			p.Skip(gtx)
			p.Play(gtx)
			tu.Equal(t, "a marker", p.SeekMarker(gtx, "a") || p.PlayBetween(gtx, "a", ""), false)
			tu.Equal(t, "the size", p.Layout(gtx).Size, s.Size)
		})
		s.RunUntilIdle(t)
		s.wantElapsed(t, 0)
	}
}

func TestALoopThatIsTakenAwayLeavesNoState(t *testing.T) {
	s := looping(t).show()
	s.Run(300 * ms)
	a := s.player.Animation
	s.player.Animation = nil
	s.do(s.player.Pause)
	s.RunUntilIdle(t)
	s.player.Animation = a
	s.Frame()
	s.Run(100 * ms)
	s.wantBar(t, 10)
}

// This one is for the race detector.
func TestWindowsShareAnAnimation(t *testing.T) {
	for _, name := range features(t) {
		a := parse(t, read(t, name))
		var windows sync.WaitGroup
		for range 2 {
			windows.Add(1)
			go func() {
				defer windows.Done()
				p, w := lottie.Player{Animation: a}, animtest.Window{Size: image.Pt(32, 32), Rate: 20}
				w.Show(p.Layout)
				if w.Run(3 * time.Second); p.Elapsed() != a.Duration() {
					t.Errorf("%s stopped at %v", name, p.Elapsed())
				}
			}()
		}
		windows.Wait()
	}
}

func TestPlayBetweenAfterLayoutWakesAPlayerThatWaitsAtTheStart(t *testing.T) {
	s := sliding(t).show().holdAt(0)
	start := true
	s.Show(func(gtx C) D {
		dims := s.player.Layout(gtx)
		if start {
			start = !s.player.PlayBetween(gtx, "", "a")
		}
		return dims
	})
	s.RunUntilIdle(t)
	s.wantBar(t, 20)
}
