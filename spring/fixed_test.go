package spring_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/spring"
)

func TestFixedStepsAsASpringDoes(t *testing.T) {
	spec := spring.New(300*ms, 0.4)
	for _, dt := range []time.Duration{-ms, 0, 8 * ms, time.Second} {
		fixed := spec.Fixed(dt)
		for _, odd := range append(tu.OddFloats(), 3) {
			for _, s := range []spring.Spring{{Spec: spec, Pos: odd, Vel: 2, Target: 1}, {Spec: spec, Vel: odd, Target: 1}, {Spec: spec, Pos: 2, Target: odd}} {
				if dt <= 0 && odd != 3 {
					continue
				}
				pos, vel := fixed.Step(s.Pos, s.Vel, s.Target)
				s.Step(dt)
				tu.Near(t, fmt.Sprint("the position, with ", odd, " over ", dt), pos, s.Pos, 1e-9*max(1, math.Abs(s.Pos)))
				tu.Near(t, fmt.Sprint("the velocity, with ", odd, " over ", dt), vel, s.Vel, 1e-9*max(1, math.Abs(s.Vel)))
			}
		}
	}
}

func ExampleSpec_Fixed() {
	fixed := spring.New(400*time.Millisecond, 0).Fixed(10 * time.Millisecond)
	var pos, vel float64
	for range 20 {
		pos, vel = fixed.Step(pos, vel, 100)
	}
	fmt.Printf("%.0f\n", pos)
	// Output: 82
}
