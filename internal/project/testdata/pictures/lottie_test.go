package docs

import (
	"os"
	"strings"
	"testing"

	"gioui.org/layout"
	"gioui.org/unit"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestPicture(t *testing.T) {
	demo, err := os.ReadFile("../../gioexample/demos/lottie.go") // Its one raw string is the showcase's own file.
	tu.NoError(t, err)
	loader, err := newLoader([]byte(strings.Split(string(demo), "`")[1]))
	tu.NoError(t, err)
	loader.Loop = false
	picture(t, 130, func(gtx C) D {
		gtx.Metric = unit.Metric{PxPerDp: 2.5}
		return layout.Center.Layout(gtx, func(gtx C) D { return drawLoader(gtx, loader) })
	}, func(s *stage) { s.Run(1200 * ms) })
}
