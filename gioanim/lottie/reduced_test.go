package lottie_test

import (
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestReducedMotionKeepsALoopsPlace(t *testing.T) {
	s := looping(t).show()
	s.Run(200 * ms)
	s.scene.ReducedMotion = true
	s.Run(200 * ms)
	s.wantBar(t, 20)
	s.holdAt(0).do(s.player.Play)
	s.wantBar(t, 50)
}

func TestReducedMotionShowsAStill(t *testing.T) {
	const chosen = `"markers":[{"cm":"Reduced Motion","tm":30},{"cm":"a","tm":70}],`
	half := file("", `{`+redShape+`,"ks":{"p":{"k":[{"t":0,"s":[0,0]},{"t":100,"s":[80,0]}]}}}`)
	for _, c := range []struct {
		text string
		loop bool
		at   int
	}{{half, false, 80}, {half, true, 40}, {file(chosen, slider), false, 30}, {file(chosen, slider), true, 30}} {
		s := newStage(t, c.text)
		s.scene.ReducedMotion, s.player.Loop = true, c.loop
		s.show().Run(20 * ms)
		tu.Equal(t, "the frames", s.Run(time.Second), 0)
		s.wantBar(t, c.at)
		tu.Equal(t, "playing", s.player.Playing(), c.loop)
		s.do(s.player.Pause)
		s.wantBar(t, c.at)
		s.holdAt(0).wantBar(t, 0)
	}
	s := newStage(t, file(chosen, slider))
	s.scene.ReducedMotion = true
	s.show().playBetween(t, "", "a")
	s.wantBar(t, 70)
}

func TestReducedMotionFollowsAChainOfPartsButNoLoopMadeByHand(t *testing.T) {
	for _, c := range []struct {
		from, to   string
		dones, end int
	}{{"a", "b", 1, 60}, {"b", "a", 1, 60}, {"b", "b", 2, 80}, {"a", "", 2, 99}, {"z", "a", 1, 20}} {
		s, dones, started := sliding(t), 0, false
		s.scene.ReducedMotion = true
		s.Show(func(gtx C) D {
			return s.scene.Layout(gtx, func(gtx C) D {
				if !started {
					started = s.player.PlayBetween(gtx, "a", "b")
				}
				for e, ok := s.player.Event(gtx); ok; e, ok = s.player.Event(gtx) {
					if e.Done {
						dones++
						s.player.PlayBetween(gtx, c.from, c.to)
					}
				}
				return s.player.Layout(gtx)
			})
		})
		s.RunUntilIdle(t)
		tu.Equal(t, "the ends before "+c.from+" to "+c.to, dones, c.dones)
		tu.Equal(t, "the place", min(99, int(s.player.Elapsed()/(10*ms))), c.end)
	}
}

func TestASeekFromAStillIsKeptByAPause(t *testing.T) {
	s := looping(t)
	s.scene.ReducedMotion = true
	s.show().do(func(gtx C) {
		s.player.Seek(gtx, 200*ms)
		s.player.Pause(gtx)
	})
	s.wantBar(t, 20)
}
