package tween_test

import (
	"fmt"
	"math"
	"time"

	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

func ExampleTiming() {
	pulse := tween.Timing{Duration: time.Second, Iterations: tween.Forever, Direction: tween.Alternate}
	fmt.Println(pulse.Progress(250*time.Millisecond), pulse.Progress(1250*time.Millisecond))
	// Output: 0.25 0.75
}

func ExampleFloat() {
	x := tween.Float[float32]{From: 100, To: 200, Timing: tween.Timing{Duration: time.Second, Ease: ease.OutQuad}}
	fmt.Println(x.At(500*time.Millisecond), x.At(time.Minute), x.Done(time.Minute))
	// Output: 175 200 true
}

// A compass needle goes from 350° to 30° by way of north.
func ExampleValue() {
	const degree = math.Pi / 180
	needle := tween.Value[float64]{
		From: 350 * degree, To: 30 * degree,
		Timing: tween.Timing{Duration: time.Second}, Lerp: tween.LerpAngle[float64],
	}
	fmt.Printf("%.0f°\n", needle.At(250*time.Millisecond)/degree)
	// Output: 360°
}

func ExamplePhase() {
	elapsed := 365*24*time.Hour + 1500*time.Millisecond
	fmt.Println(tween.Phase(elapsed, 2*time.Second), tween.Cycles(elapsed, time.Hour), tween.UntilCycle(elapsed, time.Second))
	// Output: 0.75 8760 500ms
}

func ExampleStopwatch() {
	var timer tween.Stopwatch
	start := time.Now()
	timer.Play(start)
	timer.Pause(start.Add(20 * time.Second))
	fmt.Println(timer.Remaining(start.Add(time.Hour), time.Minute))
	// Output: 40s
}

func ExampleKeyframes() {
	shake, err := tween.NewKeyframes(tween.Lerp[float32], []tween.Key[float32]{
		{At: 0, Value: 0, Ease: ease.OutQuad},
		{At: 100 * time.Millisecond, Value: 8, Hold: true},
		{At: 200 * time.Millisecond, Value: -8},
		{At: 300 * time.Millisecond, Value: 0},
	}...)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(shake.At(50*time.Millisecond), shake.At(150*time.Millisecond), shake.At(250*time.Millisecond))
	// Output: 6 8 -4
}

func ExampleTimeline() {
	var opacity, y float32
	second := tween.Timing{Duration: time.Second}
	intro, err := tween.NewTimeline(tween.Sequence(
		tween.Float[float32]{From: 0, To: 1, Timing: second}.Track(&opacity),
		tween.Float[float32]{From: 40, To: 0, Timing: second}.Track(&y).After(-500*time.Millisecond),
	))
	if err != nil {
		fmt.Println(err)
		return
	}
	intro.Sample(750 * time.Millisecond)
	fmt.Println(opacity, y, intro.End())
	// Output: 0.75 30 1.5s
}

func ExampleStagger() {
	wave := tween.Stagger{Gap: 40 * time.Millisecond, From: tween.Center}
	fmt.Println(wave.Delay(0, 5), wave.Delay(1, 5), wave.Delay(2, 5))
	// Output: 80ms 40ms 0s
}

func ExamplePlayer() {
	laps, err := tween.NewTimeline(tween.Sequence(tween.Hold(time.Second), tween.Marker("lap")).Repeat(2, tween.Normal))
	if err != nil {
		fmt.Println(err)
		return
	}
	player, start := tween.Player{Timeline: laps, CatchUp: true}, time.Now()
	player.Update(start)
	player.Update(start.Add(time.Minute))
	for e, ok := player.Event(); ok; e, ok = player.Event() {
		fmt.Printf("%+v\n", e)
	}
	// Output:
	// {Marker:lap Done:false At:1s}
	// {Marker:lap Done:false At:2s}
	// {Marker: Done:true At:2s}
}

func ExamplePath() {
	corner, err := tween.NewPath(tween.Point{}, tween.LineTo(tween.Point{X: 30}), tween.LineTo(tween.Point{X: 30, Y: 70}))
	if err != nil {
		fmt.Println(err)
		return
	}
	place, heading := corner.At(0.5)
	fmt.Printf("%.0f, heading %.2f\n", place, heading)
	// Output: {30 20}, heading 1.57
}

// A game loop with its own clock.
func ExamplePlayer_Advance() {
	var x float32
	slide, err := tween.NewTimeline(tween.Float[float32]{To: 100, Timing: tween.Timing{Duration: time.Second}}.Track(&x))
	if err != nil {
		fmt.Println(err)
		return
	}
	player := tween.Player{Timeline: slide}
	player.Advance(250 * time.Millisecond)
	player.SetSpeed(time.Time{}, 2)
	player.Advance(250 * time.Millisecond)
	fmt.Println(x)
	// Output: 75
}

func ExamplePlayer_SeekMarker() {
	song, err := tween.NewTimeline(tween.Sequence(tween.Hold(time.Minute), tween.Marker("chorus"), tween.Hold(time.Minute)))
	if err != nil {
		fmt.Println(err)
		return
	}
	player := tween.Player{Timeline: song}
	found := player.SeekMarker(time.Now(), "chorus")
	fmt.Println(found, player.Elapsed())
	// Output: true 1m0s
}

// A card slides in, waits to be dismissed, and slides on.
func ExamplePauseMarker() {
	var x float32
	second := tween.Timing{Duration: time.Second}
	card, err := tween.NewTimeline(tween.Sequence(
		tween.Float[float32]{From: 0, To: 100, Timing: second}.Track(&x),
		tween.PauseMarker("shown"),
		tween.Float[float32]{From: 100, To: 200, Timing: second}.Track(&x),
	))
	if err != nil {
		fmt.Println(err)
		return
	}
	player := tween.Player{Timeline: card}
	player.Advance(1200 * time.Millisecond)
	fmt.Println(x, player.Playing())
	player.Play(time.Time{})
	player.Advance(500 * time.Millisecond)
	fmt.Println(x, player.Playing())
	// Output:
	// 100 false
	// 150 true
}

// A sprite of four pictures needs four frames a second.
func ExampleTiming_UntilChange() {
	sprite := tween.Timing{Duration: time.Second, Iterations: tween.Forever, Ease: ease.Steps(4, ease.JumpEnd)}
	fmt.Println(sprite.UntilChange(100 * time.Millisecond))
	// Output: 150ms
}
