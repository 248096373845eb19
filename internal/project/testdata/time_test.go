package docs

import (
	"testing"
	"time"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/spring"
)

func TestTheBallBounces(t *testing.T) {
	g, start := game{ball: spring.Body{Pos: 1, Accel: -2}}, time.Now()
	var y float64
	for frame := range 201 {
		y = g.update(start.Add(time.Duration(frame) * 10 * ms))
	}
	tu.Near(t, "back at the top", y, 1, 0.05)
}

func TestABallFallsAndTheWindowSleeps(t *testing.T) {
	var stepper gioanim.Stepper
	ball := spring.Body{Accel: 800}
	w := screen(func(gtx C) { falling(gtx, &stepper, &ball, 100) })
	tu.Near(t, "the seconds that it takes", w.RunUntilIdle(t).Seconds(), 0.5, 0.011)
}
