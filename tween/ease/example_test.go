package ease_test

import (
	"encoding/json"
	"fmt"

	"github.com/brio-anim/brio/tween/ease"
)

func Example() {
	fmt.Println(ease.InQuad(0.5), ease.OutQuad(0.5), ease.OutElastic(1))
	// Output: 0.25 0.75 1
}

func ExampleReverse() {
	overshoot := ease.Reverse(ease.Back(3))
	fmt.Println(overshoot(0.5))
	// Output: 1.25
}

func ExampleCubicBezier() {
	curve := ease.CubicBezier(0.25, 0.1, 0.25, 1) // Build it once, not on every frame.
	fmt.Printf("%.4f\n", curve(0.5))
	// Output: 0.8024
}

func ExampleSteps() {
	curve := ease.Steps(4, ease.JumpEnd)
	fmt.Println(curve(0.2), curve(0.3), curve(0.99))
	// Output: 0 0.25 0.75
}

func ExamplePiecewise() {
	curve := ease.Piecewise(ease.Point{}, ease.Point{X: 0.5, Y: 1.5}, ease.Point{X: 1, Y: 1})
	fmt.Println(curve(0.25), curve(0.75))
	// Output: 0.75 1.25
}

func ExampleParse() {
	for _, text := range []string{"cubic-bezier(.4, 0, .2, 1);", "OUT_CUBIC", "easeOutBonce"} {
		if curve, err := ease.Parse(text); err != nil {
			fmt.Println(err)
		} else {
			fmt.Printf("%.3f\n", curve(0.5))
		}
	}
	// Output:
	// 0.776
	// 0.875
	// ease: column 1: unknown curve "easeOutBonce"; the nearest is "ease-out-bounce"
}

func ExampleCurve() {
	var theme struct{ Enter ease.Curve }
	if err := json.Unmarshal([]byte(`{"enter": "ease-out-quad"}`), &theme); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(theme.Enter, theme.Enter.Func()(0.5))
	// Output: ease-out-quad 0.75
}
