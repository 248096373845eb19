package gioanim_test

import (
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

func TestWithReducedMotionAFiniteTimelinePlaysOnFromAPausingMarker(t *testing.T) {
	timeline, err := tween.NewTimeline(tween.Sequence(tween.Marker("first").After(sec), tween.PauseMarker("pause"), tween.Marker("last").After(sec)))
	tu.NoError(t, err)
	s, player := newStage(&gioanim.Scene{ReducedMotion: true}), gioanim.Player{Timeline: timeline}
	s.show(func(gtx layout.Context) {
		if e, ok := player.Event(gtx); ok && !e.Done {
			player.Play(gtx)
		}
		player.Update(gtx)
	})
	s.RunUntilIdle(t)
	tu.Equal(t, "elapsed", player.Elapsed(), 2*sec)
}
