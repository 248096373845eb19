package gioanim_test

import (
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestScrollingLeavesNoRoomForAHeaderBeforeTheFirst(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		l := newTable(sceneStage(), numbered(200))
		l.scene.ReducedMotion, l.Sticky = reduced, func(it item) bool { return it.id == 50 }
		l.scrollTo(80, 0)
		l.do(func(gtx layout.Context) { l.ScrollToKey(gtx, 20, layout.Start, gioanim.Motion{}) })
		l.RunUntilIdle(t)
		tu.Equal(t, "the row's top", l.top(t, 20), 0)
	}
}
