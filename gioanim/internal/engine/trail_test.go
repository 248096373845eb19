package engine_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

func TestTrailTellsAJumpFromAnAnimation(t *testing.T) {
	const quick, keyRepeat = 16 * ms, 33 * ms
	grown := func(by, last int) func(*scene) {
		return func(s *scene) { s.NoteGrowth(image.Pt(0, by*int(s.density)), image.Pt(0, last)) }
	}
	setOff := func(length float64) func(*scene) { return func(s *scene) { s.NoteOnset(length) } }
	// Lengths are in dp. The motion is so slow that a lag is the sum of the jumps.
	slow := engine.Tween(time.Hour, ease.Linear)
	for name, c := range map[string]struct {
		gap         time.Duration
		declare     func(*scene)
		steps, lags []float32
	}{
		"one step":                          {quick, nil, []float32{100}, []float32{100}},
		"a rounding":                        {quick, nil, []float32{0.4}, []float32{0}},
		"short steps need a second":         {quick, nil, []float32{15, 15}, []float32{15, 0}},
		"long steps need a third":           {quick, nil, []float32{17, 17, 17}, []float32{17, 34, 0}},
		"a key that repeats":                {keyRepeat, nil, []float32{40, 40, 40}, []float32{40, 80, 120}},
		"steps far apart":                   {100 * ms, nil, []float32{12, 12}, []float32{12, 24}},
		"there and back":                    {quick, nil, []float32{12, -8}, []float32{12, 4}},
		"a pause between two":               {quick, nil, []float32{12, 0, 12}, []float32{12, 12, 24}},
		"an animation that gathers speed":   {quick, nil, []float32{2, 2, 2, 12}, []float32{2, 0, 0, 0}},
		"a jump on top of an animation":     {quick, nil, []float32{10, 10, 10, 110}, []float32{10, 0, 0, 100}},
		"a short step after a creep":        {quick, nil, []float32{0.4, 7}, []float32{0, 0}},
		"a long step after a creep":         {quick, nil, []float32{0.4, 9}, []float32{0, 9}},
		"a container's growth":              {quick, grown(20, 0), []float32{20, 27}, []float32{0, 0}},
		"a jump after a container's growth": {quick, grown(20, 0), []float32{20, 30}, []float32{0, 10}},
		"half of it, for what is centred":   {quick, grown(40, 0), []float32{-20}, []float32{0}},
		"growth of another length":          {quick, grown(30, 0), []float32{20}, []float32{20}},
		"growth that moved nothing before":  {quick, grown(20, 20), []float32{20}, []float32{20}},
		"a value that sets off as far":      {keyRepeat, setOff(40), []float32{40, 40}, []float32{40, 0}},
		"another value, and equal steps":    {keyRepeat, setOff(5), []float32{40, 40}, []float32{40, 0}},
		"another value, and unequal steps":  {keyRepeat, setOff(5), []float32{40, 60}, []float32{40, 0}},
	} {
		for _, dp := range []float32{1, 3} {
			s := scene{density: dp}
			var trail engine.Trail
			for i, step := range c.steps {
				s.frame(c.gap, func(gtx *layout.Context) {
					if i == 0 && c.declare != nil {
						c.declare(&s)
					}
					by := f32.Pt(0, step*dp)
					trail.Advance(gtx)
					trail.Take(gtx, engine.Step{By: by}, by, &slow)
				})
				tu.Near(t, fmt.Sprintf("%s, at density %v: lag after step %d", name, dp, i), -trail.Lag().Y/dp, c.lags[i], 0.01)
			}
		}
	}
}

func TestTrailFollowsWhatAStepAccountsFor(t *testing.T) {
	by := f32.Pt(10, 0)
	for step, jumps := range map[engine.Step]bool{
		{By: by, Blur: 11}:    false,
		{By: by, Blur: 9}:     true,
		{By: by, Stretch: 10}: false,
		{By: by, Stretch: 5}:  true,
	} {
		var trail engine.Trail
		new(scene).frame(0, func(gtx *layout.Context) { trail.Take(gtx, step, by, &linear) })
		tu.Equal(t, fmt.Sprintf("%+v jumps", step), trail.Moving(), jumps)
	}
}
