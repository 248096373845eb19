package docs

import (
	"testing"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestThemeAndSprings(t *testing.T) {
	sheet, reveal, err := motions([]byte(`{"sheet": "spring(350ms, 0.25)", "reveal": [0.05, 0.7, 0.1, 1]}`))
	tu.NoError(t, err)
	for _, motion := range []gioanim.Motion{sheet, reveal, standard, expressive, colourAndOpacity} {
		var x gioanim.Float
		took := screen(func(gtx C) { x.From(0).To(gtx, 1, motion) }).RunUntilIdle(t)
		tu.Near(t, "seconds", took.Seconds(), 0.5, 0.3)
	}
}
