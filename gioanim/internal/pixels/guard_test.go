package pixels

import (
	"errors"
	"image"
	"image/color"
	"testing"

	"gioui.org/f32"
	"gioui.org/gpu/headless"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// fullPage fills the window with a colour, and has a red corner that a stale layer would spoil.
func fullPage(c color.NRGBA) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		size := gtx.Constraints.Constrain(image.Pt(400, 400))
		block(c, size.X, size.Y)(gtx)
		block(red, 150, 150)(gtx)
		return layout.Dimensions{Size: size}
	}
}

// coverAFade flips a switch, and looks at the page that has covered a fade 500 ms later.
func coverAFade(t *testing.T, draw func(gtx layout.Context, on bool)) {
	var scene gioanim.Scene
	w, on := &animtest.Window{Size: image.Pt(400, 400), Rate: 100}, false
	w.Show(func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min = image.Point{}
		return scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			draw(gtx, on)
			return layout.Dimensions{}
		})
	})
	on = true
	w.Frame()
	w.Run(500 * ms)
	p := look(t, w)
	p.pixel(10, 10, red)
	p.pixel(200, 200, black)
}

func TestAnOpaquePageCoversAFade(t *testing.T) {
	quick := gioanim.Tween(100*ms, nil)
	var list gioanim.List[int, int]
	for name, beneath := range map[string]func(gtx layout.Context, on bool){
		"a Transform": func(gtx layout.Context, _ bool) { gioanim.Transform{}.Opacity(0.5).Layout(gtx, fullPage(blue)) },
		"a row": func(gtx layout.Context, on bool) {
			list.Transition = gioanim.Fade().With(linear)
			list.Layout(gtx, map[bool][]int{true: {1}}[on], func(i int) int { return i }, func(gtx layout.Context, _ int) layout.Dimensions { return fullPage(blue)(gtx) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			var viewer gioanim.Presence
			coverAFade(t, func(gtx layout.Context, on bool) {
				beneath(gtx, on)
				viewer.Layout(gtx, true, gioanim.Fade(), fullPage(black))
			})
		})
	}
	fading := func(gtx layout.Context) { gioanim.Transform{}.Opacity(0.5).Layout(gtx, fullPage(blue)) }
	deferred := func(gtx layout.Context, w func()) {
		macro := op.Record(gtx.Ops)
		w()
		op.Defer(gtx.Ops, macro.Stop())
	}
	crosshair, err := shape.Parse("M0 12h24M12 0v24", "0 0 24 24")
	tu.NoError(t, err)
	var (
		sheet  gioanim.Drag
		inner  gioanim.Scene
		viewer gioanim.Presence
	)
	for name, draw := range map[string]func(gtx layout.Context, on bool){
		"a bare fill": func(gtx layout.Context, _ bool) { fading(gtx); fullPage(black)(gtx) },
		"a sheet":     func(gtx layout.Context, _ bool) { fading(gtx); sheet.Layout(gtx, fullPage(black)) },
		"a fill over a stroke": func(gtx layout.Context, _ bool) {
			fullPage(blue)(gtx)
			crosshair.Stroke(gtx, 300, 20, color.NRGBA{A: 128})
			fullPage(black)(gtx)
		},
		"a fill over an inner scene": func(gtx layout.Context, _ bool) {
			inner.Layout(gtx, func(gtx layout.Context) layout.Dimensions { fading(gtx); return layout.Dimensions{} })
			fullPage(black)(gtx)
		},
		"a deferred page that is laid out first": func(gtx layout.Context, _ bool) {
			deferred(gtx, func() { viewer.Layout(gtx, true, gioanim.Fade(), fullPage(black)) })
			fading(gtx)
		},
	} {
		t.Run(name, func(t *testing.T) { coverAFade(t, draw) })
	}
	pageOf := func(on bool) layout.Widget { return fullPage(map[bool]color.NRGBA{false: blue, true: black}[on]) }
	t.Run("the page before", func(t *testing.T) {
		var pages gioanim.Switch[bool]
		coverAFade(t, func(gtx layout.Context, on bool) {
			pages.Layout(gtx, on, gioanim.Fade().With(quick).Exit(gioanim.Fade().With(linear)), func(gtx layout.Context, on bool) layout.Dimensions { return pageOf(on)(gtx) })
		})
	})
	t.Run("a flight's other end", func(t *testing.T) {
		var (
			pages gioanim.Switch[bool]
			glide gioanim.Glide
		)
		coverAFade(t, func(gtx layout.Context, on bool) {
			pages.Layout(gtx, on, gioanim.Fade().With(gioanim.Tween(550*ms, nil)), func(gtx layout.Context, on bool) layout.Dimensions { return glide.Layout(gtx, quick, pageOf(on)) })
		})
	})
}

// BenchmarkGuard renders a window of 800 by 600 in which one row of fifteen is translucent. Only a Scene guards that.
func BenchmarkGuard(b *testing.B) {
	b.Setenv("EGL_PLATFORM", "surfaceless") // It needs no display.
	rows := func(gtx layout.Context) layout.Dimensions {
		for i := range 15 {
			gioanim.Transform{}.Offset(f32.Pt(0, float32(40*i))).Opacity(0.5+float32(i)).Layout(gtx, block(blue, 800, 38))
		}
		return layout.Dimensions{}
	}
	var scene gioanim.Scene
	for name, widget := range map[string]layout.Widget{
		"unguarded": rows, "guarded": func(gtx layout.Context) layout.Dimensions { return scene.Layout(gtx, rows) },
	} {
		b.Run(name, func(b *testing.B) {
			gpu, err := headless.NewWindow(800, 600)
			tu.NoError(b, err)
			defer gpu.Release()
			pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
			w := animtest.Window{OnFrame: func(ops *op.Ops) { tu.NoError(b, errors.Join(gpu.Frame(ops), gpu.Screenshot(pixel))) }}
			for w.Show(widget); b.Loop(); {
				w.Frame()
			}
		})
	}
}
