package gioanim_test

import (
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestOneLoopServesTwoPeriods(t *testing.T) {
	var (
		loop       gioanim.Loop
		fast, slow float32
	)
	s := sceneStage()
	s.show(func(gtx layout.Context) { fast, slow = loop.Phase(gtx, sec, 0), loop.Phase(gtx, 4*sec, 0) })
	s.Run(1250 * ms)
	tu.Near(t, "the fast phase", fast, 0.25, 1e-4)
	tu.Near(t, "the slow phase", slow, 0.3125, 1e-4)
}
