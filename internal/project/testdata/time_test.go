package docs

import (
	"testing"
	"time"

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
