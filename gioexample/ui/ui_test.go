package ui

import (
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// show puts a widget in a window, at its natural size.
func show(scene *gioanim.Scene, w layout.Widget) *animtest.Window {
	window := &animtest.Window{Size: image.Pt(300, 200), Rate: 50}
	window.Show(func(gtx C) D {
		gtx.Constraints.Min = image.Point{}
		return scene.Layout(gtx, w)
	})
	return window
}

func TestUnderlineGoesToTheClickedTab(t *testing.T) {
	var tabs Tabs
	labels := []string{"One", "Two", "Three"}
	w := show(new(gioanim.Scene), func(gtx C) D {
		tabs.Update(gtx)
		return tabs.Labelled(labels)(gtx)
	})
	for _, step := range []struct {
		tab       int
		direction float32
	}{{2, 1}, {1, -1}, {1, -1}} {
		at, _ := w.Find(labels[step.tab])
		w.Click(at)
		w.RunUntilIdle(t)
		tu.Equal(t, "selected", tabs.Selected, step.tab)
		tu.Equal(t, "direction", tabs.Direction, step.direction)
		label, _ := w.Bounds(labels[step.tab])
		tu.Near(t, "the underline's left end", tabs.left.Value(), float32(label.Min.X), 1)
	}
}

func TestArrowsMoveASliderWithinItsRange(t *testing.T) {
	var slider Slider
	changes := 0
	w := show(new(gioanim.Scene), func(gtx C) D {
		if slider.Changed(gtx) {
			changes++
		}
		return slider.Layout(gtx)
	})
	w.Key(key.NameTab, 0)
	w.Key(key.NameRightArrow, 0)
	tu.Equal(t, "after one step", slider.Value, 0.05)
	tu.Equal(t, "changes", changes, 1)
	for name, end := range map[key.Name]float32{key.NameLeftArrow: 0, key.NameRightArrow: 1} {
		for range 25 {
			w.Key(name, 0)
		}
		tu.Equal(t, "at the end", slider.Value, end)
	}
}

func TestDisabledButtonForgetsThePointer(t *testing.T) {
	var button Button
	disabled := false
	w := show(new(gioanim.Scene), func(gtx C) D {
		if disabled {
			gtx = gtx.Disabled()
		}
		return button.Primary("Go")(gtx)
	})
	w.Move(f32.Pt(10, 10), 50*ms)
	tu.Equal(t, "hovered", button.Hovered(), true)
	disabled = true
	w.Frame()
	tu.Equal(t, "hovered while disabled", button.Hovered(), false)
}

func TestFlowWrapsAtItsWidth(t *testing.T) {
	box := func(name string) layout.Widget { return Described(name, layout.Spacer{Width: 140, Height: 20}.Layout) }
	w := show(new(gioanim.Scene), Flow(10, box("first"), box("second"), box("third")))
	for name, want := range map[string]image.Point{"first": {0, 0}, "second": {150, 0}, "third": {0, 30}} {
		bounds, _ := w.Bounds(name)
		tu.Equal(t, name, bounds, image.Rect(0, 0, 140, 20).Add(want))
	}
}

func TestCachedDrawingIsDrawnAgainOnlyForANewKey(t *testing.T) {
	var cached CachedDrawing[int]
	draws := 0
	for _, step := range []struct{ key, draws int }{{0, 1}, {0, 1}, {7, 2}, {7, 2}, {0, 3}} {
		cached.Draw(C{Ops: new(op.Ops)}, step.key, func(C) { draws++ })
		tu.Equal(t, "draws", draws, step.draws)
	}
}

func TestFrameMeterReportsFramesAndAsksForNone(t *testing.T) {
	var (
		scene gioanim.Scene
		meter FrameMeter
		x     gioanim.Float
	)
	scene.Meter.Window = 15
	x.Jump(0)
	w := show(&scene, func(gtx C) D {
		x.To(gtx, 1, gioanim.Tween(time.Second, nil))
		return meter.Widget(&scene)(gtx)
	})
	w.Run(500 * ms)
	_, found := w.Find("50 fps, worst 20 ms")
	tu.Equal(t, "the rate is shown", found, true)
	w.Run(time.Second)
	tu.Equal(t, "frames at rest", w.Run(time.Minute), 0)
}

func TestPointerMovesASlider(t *testing.T) {
	at := func(value float32) f32.Point { return f32.Pt(12+276*value, 14) }
	for name, c := range map[string]struct {
		act  func(w *animtest.Window)
		want float32
	}{
		"a press":        {func(w *animtest.Window) { w.Press(at(0.25)) }, 0.25},
		"a right click":  {func(w *animtest.Window) { w.SecondaryClick(at(0.25)) }, 0.5},
		"a drag":         {func(w *animtest.Window) { w.Drag(at(0.25), at(0.75), 200*ms) }, 0.75},
		"a drag too far": {func(w *animtest.Window) { w.Drag(at(0.25), at(1.5), 200*ms) }, 1},
		"two drags": {func(w *animtest.Window) {
			w.Drag(at(0.25), at(0.75), 200*ms)
			w.Drag(at(0.3), at(0.1), 200*ms)
		}, 0.1},
		"a tap":            {func(w *animtest.Window) { w.Touch(at(0.75)).Hold(50 * ms).Lift().Wait() }, 0.75},
		"a finger at rest": {func(w *animtest.Window) { w.Touch(at(0.75)).Hold(time.Second).Wait() }, 0.5},
		"a swipe across":   {func(w *animtest.Window) { w.Touch(at(0.75)).MoveBy(f32.Pt(0, 12), 100*ms).Lift().Wait() }, 0.5},
	} {
		slider := Slider{Value: 0.5}
		w := show(new(gioanim.Scene), func(gtx C) D {
			slider.Changed(gtx)
			return slider.Layout(gtx)
		})
		c.act(w)
		w.Run(time.Second)
		tu.Near(t, name, slider.Value, c.want, 0.005)
	}
}
