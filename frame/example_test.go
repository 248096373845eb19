package frame_test

import (
	"fmt"
	"time"

	"github.com/brio-anim/brio/frame"
	"github.com/brio-anim/brio/tween"
)

func ExampleClock() {
	var clock frame.Clock
	now := time.Now()
	for _, gap := range []time.Duration{0, 16 * time.Millisecond, 2 * time.Second} {
		now = now.Add(gap)
		fmt.Println(clock.Tick(now), clock.RawDelta())
	}
	// Output:
	// 0s 0s
	// 16ms 16ms
	// 50ms 2s
}

func ExampleFixedStep() {
	var (
		fixed frame.FixedStep
		x     frame.States[float64]
	)
	steps, alpha := fixed.Advance(45 * time.Millisecond)
	for range steps {
		x.Push(x.Current + 120*frame.DefaultStep.Seconds())
	}
	fmt.Printf("%d steps, alpha %.1f, draw at %.1f\n", steps, alpha, x.Blend(alpha, tween.Lerp))
	// Output: 5 steps, alpha 0.4, draw at 4.4
}

func ExampleMeter() {
	meter := frame.Meter{Window: 4}
	for _, delta := range []time.Duration{10, 10, 50, 10} {
		if stats, ok := meter.Add(delta * time.Millisecond); ok {
			fmt.Printf("%.0f fps, worst %v, %d late\n", stats.FPS, stats.Worst, stats.Late)
		}
	}
	// Output: 50 fps, worst 50ms, 1 late
}
