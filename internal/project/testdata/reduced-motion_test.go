package docs

import (
	"testing"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestAnInnerSceneGetsTheSetting(t *testing.T) {
	outer, inner, reduced := gioanim.Scene{ReducedMotion: true}, gioanim.Scene{}, false
	screen(func(gtx C) {
		outer.Layout(gtx, func(gtx C) D {
			return preview(gtx, &inner, func(gtx C) D {
				reduced = gioanim.ReducedMotion(gtx)
				return D{}
			})
		})
	})
	tu.Equal(t, "reduced", reduced, true)
}
