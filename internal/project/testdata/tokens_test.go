package docs

import (
	"testing"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/tokens"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestMenuMotion(t *testing.T) {
	base := `{"duration": {"short": {"$value": "200ms"}},
		"transition": {"menu": {"$type": "transition", "$value": {"duration": "{duration.short}", "timingFunction": [0, 0, 0.2, 1]}}}}`
	motion, err := menuMotion([]byte(base), []byte(`{"duration": {"short": {"$value": "150ms"}}}`))
	tu.NoError(t, err)
	var x gioanim.Float
	tu.Equal(t, "the brand's duration", screen(func(gtx C) { x.From(0).To(gtx, 1, motion) }).RunUntilIdle(t), 150*ms)
}

func TestFullPace(t *testing.T) {
	set, err := tokens.Parse([]byte(`{"pace": {"$value": {"full": "200ms", "reduced": "0ms"}}}`))
	tu.NoError(t, err)
	pace, err := fullPace(set)
	tu.NoError(t, err)
	tu.Equal(t, "the pace", pace, 200*ms)
}
