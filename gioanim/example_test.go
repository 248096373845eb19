package gioanim_test

import (
	"fmt"
	"image"
	"image/color"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

// frames stands in for a window: it draws n frames, 50 ms apart.
func frames(n int, draw func(gtx layout.Context, frame int)) {
	gtx := layout.Context{Ops: new(op.Ops), Constraints: layout.Constraints{Max: image.Pt(400, 400)}}
	for frame := range n {
		draw(gtx, frame)
		gtx.Now = gtx.Now.Add(50 * time.Millisecond)
	}
}

var square = layout.Spacer{Width: 100, Height: 100}.Layout

func ExampleValue_To() {
	var x gioanim.Float
	frames(6, func(gtx layout.Context, frame int) {
		target := float32(100 * min(frame, 1))
		fmt.Printf("%.0f ", x.To(gtx, target, gioanim.Spring(200*time.Millisecond, 0.4)))
	})
	// Output: 0 0 60 106 107 101
}

func ExampleValue_From() {
	var opacity gioanim.Float
	frames(3, func(gtx layout.Context, _ int) {
		fmt.Println(opacity.From(0).To(gtx, 1, gioanim.Tween(100*time.Millisecond, ease.OutQuad)), opacity.Arrived(gtx))
	})
	// Output:
	// 0 false
	// 0.75 false
	// 1 true
}

// A wrong password shakes its field: the target stays, and the velocity moves it.
func ExampleValue_SetVelocity() {
	var shake gioanim.Float
	frames(5, func(gtx layout.Context, frame int) {
		if frame == 0 {
			shake.SetVelocity(gtx, 600)
		}
		fmt.Printf("%.0f ", shake.To(gtx, 0, gioanim.Spring(150*time.Millisecond, 0.8)))
	})
	// Output: 0 9 -5 -1 3
}

type insetConverter struct{}

func (insetConverter) Vector(in layout.Inset) [4]float64 {
	return [4]float64{float64(in.Top), float64(in.Bottom), float64(in.Left), float64(in.Right)}
}

func (insetConverter) Value(v [4]float64) layout.Inset {
	return layout.Inset{Top: unit.Dp(v[0]), Bottom: unit.Dp(v[1]), Left: unit.Dp(v[2]), Right: unit.Dp(v[3])}
}

// LooksSame is optional. It lets the value sleep until a side is another pixel.
func (insetConverter) LooksSame(m unit.Metric, a, b layout.Inset) bool {
	return m.Dp(a.Top) == m.Dp(b.Top) && m.Dp(a.Bottom) == m.Dp(b.Bottom) && m.Dp(a.Left) == m.Dp(b.Left) && m.Dp(a.Right) == m.Dp(b.Right)
}

// Any type animates, given a Converter.
func ExampleValue() {
	var padding gioanim.Value[layout.Inset, [4]float64, insetConverter]
	frames(2, func(gtx layout.Context, _ int) {
		fmt.Println(padding.From(layout.Inset{Top: 8}).To(gtx, layout.UniformInset(16), gioanim.Tween(100*time.Millisecond, nil)))
	})
	// Output:
	// {8 0 0 0}
	// {12 8 8 8}
}

func ExampleMotion_NoOvershoot() {
	var opacity gioanim.Float
	frames(4, func(gtx layout.Context, _ int) {
		fmt.Printf("%.1f ", opacity.From(0).To(gtx, 1, gioanim.Spring(200*time.Millisecond, 0.6).NoOvershoot()))
	})
	// Output: 0.0 0.7 1.0 1.0
}

func ExampleMotion_CatchUp() {
	var progress gioanim.Float
	var window animtest.Window
	window.Show(func(gtx layout.Context) layout.Dimensions {
		progress.From(0).To(gtx, 100, gioanim.Tween(10*time.Second, nil).CatchUp())
		return layout.Dimensions{}
	})
	window.Stall(4 * time.Second)
	fmt.Println(progress.Value())
	// Output: 40
}

func ExampleLerpColor() {
	fmt.Println(gioanim.LerpColor(color.NRGBA{}, color.NRGBA{R: 255, G: 255, B: 255, A: 255}, 0.5))
	// Output: {255 255 255 128}
}

func ExampleScene() {
	var x gioanim.Float
	scene := gioanim.Scene{Speed: 0.5}
	frames(3, func(gtx layout.Context, frame int) {
		scene.ReducedMotion = frame == 2
		scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			fmt.Println(x.From(0).To(gtx, 1000, gioanim.Tween(time.Second, nil)))
			return layout.Dimensions{}
		})
	})
	// Output:
	// 0
	// 25
	// 1000
}

func ExampleTransform() {
	frames(1, func(gtx layout.Context, _ int) {
		fmt.Println(gioanim.Transform{}.Opacity(0.8).Scale(0.9, 0.9).Offset(f32.Pt(0, 2.5)).Layout(gtx, square).Size)
	})
	// Output: (100,100)
}

func ExamplePresence() {
	var details gioanim.Presence
	fold := gioanim.Fade().And(gioanim.Expand(layout.Vertical)).With(gioanim.Tween(100*time.Millisecond, nil))
	frames(4, func(gtx layout.Context, frame int) {
		fmt.Print(details.Layout(gtx, frame == 0, fold, square).Size, " ")
	})
	// Output: (100,100) (100,100) (100,50) (0,0)
}

func ExampleSwitch() {
	var tabs gioanim.Switch[string]
	frames(3, func(gtx layout.Context, frame int) {
		tab := []string{"inbox", "sent", "sent"}[frame]
		tabs.Layout(gtx, tab, gioanim.Fade().With(gioanim.Tween(50*time.Millisecond, nil)), func(gtx layout.Context, tab string) layout.Dimensions {
			fmt.Print(frame, ":", tab, " ")
			return square(gtx)
		})
	})
	// Output: 0:inbox 1:inbox 1:sent 2:sent
}

func ExampleResize() {
	var card gioanim.Resize
	frames(4, func(gtx layout.Context, frame int) {
		content := square
		if frame > 0 {
			content = layout.Spacer{Width: 100, Height: 300}.Layout
		}
		fmt.Print(card.Layout(gtx, gioanim.Tween(100*time.Millisecond, nil), content).Size.Y, " ")
	})
	// Output: 100 100 200 300
}

func ExampleList() {
	list := gioanim.List[string, string]{List: layout.List{Axis: layout.Vertical}}
	frames(5, func(gtx layout.Context, frame int) {
		chores := []string{"shop", "cook", "wash"}[min(frame, 1):]
		dims := list.Layout(gtx, chores, func(chore string) string { return chore }, func(gtx layout.Context, _ string) layout.Dimensions {
			return square(gtx)
		})
		fmt.Print(dims.Size.Y, " ")
	})
	// Output: 300 300 272 238 218
}

func ExampleScroller() {
	var (
		list     layout.List
		scroller gioanim.Scroller
	)
	row := func(gtx layout.Context, _ int) layout.Dimensions { return square(gtx) }
	frames(5, func(gtx layout.Context, frame int) {
		if frame == 0 {
			scroller.To(gtx, 800, layout.Start, gioanim.Tween(200*time.Millisecond, nil))
		}
		scroller.Update(gtx, &list, 1000, row)
		list.Layout(gtx, 1000, row)
		fmt.Print(list.Position.First, " ")
	})
	// Output: 0 200 400 600 800
}

// A short, fast swipe goes to the far snap point.
func ExampleDrag() {
	swipe := gioanim.Drag{Snaps: []f32.Point{{X: 0}, {X: 400}}}
	var window animtest.Window
	window.Show(func(gtx layout.Context) layout.Dimensions { return swipe.Layout(gtx, square) })
	window.Drag(f32.Pt(10, 10), f32.Pt(70, 10), 50*time.Millisecond)
	fmt.Println(swipe.Value(), swipe.Target())
	// Output: (60,0) (400,0)
}

func ExamplePlayer() {
	var x float32
	there := tween.Float[float32]{To: 10, Timing: tween.Timing{Duration: 100 * time.Millisecond}}.Track(&x)
	andBack, err := tween.NewTimeline(there.Repeat(2, tween.Alternate))
	if err != nil {
		fmt.Println(err)
		return
	}
	player := gioanim.Player{Timeline: andBack}
	frames(5, func(gtx layout.Context, _ int) {
		player.Update(gtx)
		fmt.Print(x, " ")
	})
	// Output: 0 5 10 5 0
}

func ExampleLoop() {
	var caret gioanim.Loop
	frames(5, func(gtx layout.Context, _ int) {
		fmt.Print(caret.Phase(gtx, 200*time.Millisecond, 100*time.Millisecond) < 0.5, " ")
	})
	// Output: true true false false true
}

func ExampleRemaining() {
	var timer tween.Stopwatch
	frames(4, func(gtx layout.Context, _ int) {
		timer.Play(gtx.Now)
		fmt.Print(gioanim.Remaining(gtx, &timer, 150*time.Millisecond, 100*time.Millisecond), " ")
	})
	// Output: 200ms 100ms 100ms 0s
}

func ExampleStepper() {
	var stepper gioanim.Stepper
	puck := spring.Body{Vel: 180}
	frames(5, func(gtx layout.Context, _ int) {
		if puck.Step(stepper.Delta(gtx)); puck.Pos < 20 {
			stepper.Continue(gtx)
		}
		fmt.Printf("%.0f ", puck.Pos)
	})
	// Output: 0 9 18 27 27
}
