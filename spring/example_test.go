package spring_test

import (
	"fmt"
	"time"

	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween"
)

func ExampleSpring() {
	s := spring.Spring{Spec: spring.New(400*time.Millisecond, 0.3), Target: 100}
	for !s.Settle(0.1) {
		s.Step(150 * time.Millisecond)
		fmt.Printf("%.1f ", s.Pos)
	}
	fmt.Println(s.Pos)
	// Output: 83.4 104.4 100.4 99.8 100.0 100
}

func ExampleSpec_StepAll() {
	pos, vel, target := make([]float64, 3), make([]float64, 3), []float64{1, 10, 100}
	spring.Physical(1, 100, 10).StepAll(pos, vel, target, 100*time.Millisecond)
	fmt.Printf("%.2f\n", pos)
	// Output: [0.34 3.40 34.03]
}

func ExampleSpec_Curve() {
	var timing tween.Timing
	timing.Duration, timing.Ease = spring.Bouncy().Curve()
	fmt.Printf("%v, %.2f at 300ms\n", timing.Duration.Round(10*time.Millisecond), timing.Progress(300*time.Millisecond))
	// Output: 1.07s, 1.09 at 300ms
}

func ExampleSpec_Validate() {
	fmt.Println(spring.Physical(-1, 100, 10).Validate())
	// Output: spring: mass is -1; it must be positive and finite
}

func ExampleBody() {
	b := spring.Body{Vel: 180}
	for range 25 {
		b.Step(40 * time.Millisecond)
	}
	fmt.Printf("%.0f\n", b.Pos)
	// Output: 180
}

func ExampleSmooth() {
	fmt.Println(spring.Smooth(0, 100, 50*time.Millisecond, 100*time.Millisecond))
	// Output: 75
}

// A drag's velocity becomes a fling whose resting point is known at once.
func ExampleTracker() {
	var tracker spring.Tracker
	for i := range 10 {
		tracker.Add(time.Duration(i)*10*time.Millisecond, float64(i)*8.4)
	}
	fling := spring.Decay{Vel: tracker.Velocity(95 * time.Millisecond)}
	fmt.Printf("%.0f px/s, stops after %.0f px\n", fling.Vel, fling.Target())
	// Output: 840 px/s, stops after 200 px
}

func ExampleRubberBand() {
	fmt.Printf("%.0f\n", spring.RubberBand(100, 960))
	// Output: 52
}
