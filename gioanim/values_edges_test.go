package gioanim_test

import (
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestRemovedFloatsStayUntilTheyHaveShrunkToZero(t *testing.T) {
	var (
		bars gioanim.Floats
		got  []float32
	)
	s, targets := sceneStage(), []float32{40, 40, 40, 40}
	s.show(func(gtx layout.Context) { got = bars.To(gtx, targets, linear) })
	targets = nil
	s.Frame()
	s.Run(750 * ms)
	tu.Equal(t, "how many are left", len(got), 4)
	tu.Near(t, "the last", got[len(got)-1], 10, 0.01)
}
