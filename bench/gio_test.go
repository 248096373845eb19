package bench

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"
	"github.com/charmbracelet/harmonica"
	"github.com/lucasb-eyer/go-colorful"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// window draws frames at varying intervals through a real router.
type window struct {
	router input.Router
	ops    op.Ops
	now    time.Time
	frame  int
	dt     time.Duration
	result float64
	asked  bool
}

func (w *window) drawing(content layout.Widget) func(n int) float64 {
	return func(n int) float64 {
		for range n {
			w.dt = deltas[w.frame%len(deltas)]
			w.now = w.now.Add(w.dt)
			w.ops.Reset()
			content(layout.Context{Ops: &w.ops, Now: w.now, Source: w.router.Source(), Constraints: layout.Exact(image.Pt(800, 600))})
			w.router.Frame(&w.ops)
			_, w.asked = w.router.WakeupTime()
			w.frame++
		}
		return w.result
	}
}

func inScene(content layout.Widget) layout.Widget {
	var scene gioanim.Scene
	return func(gtx layout.Context) layout.Dimensions { return scene.Layout(gtx, content) }
}

const floatCount = 2000

// harmonicaFloats gives each widget its own spring, as a widget would. With
// shared set, one spring is made for the whole frame.
func harmonicaFloats(shared bool) func(n int) float64 {
	w, springs := new(window), make([]struct{ pos, vel, target float64 }, floatCount)
	return w.drawing(func(gtx layout.Context) layout.Dimensions {
		h := harmonica.NewSpring(w.dt.Seconds(), omega, ratio)
		for i := range springs {
			s := &springs[i]
			if !shared {
				h = harmonica.NewSpring(w.dt.Seconds(), omega, ratio)
			}
			s.pos, s.vel = h.Update(s.pos, s.vel, s.target)
			s.target, w.result = flip(w.frame), s.pos
			gtx.Execute(op.InvalidateCmd{})
		}
		return layout.Dimensions{}
	})
}

func brioFloats(w *window, target func(frame int) float64) func(n int) float64 {
	values := make([]gioanim.Float, floatCount)
	return w.drawing(inScene(func(gtx layout.Context) layout.Dimensions {
		to := float32(target(w.frame))
		for i := range values {
			w.result = float64(values[i].To(gtx, to, gioanim.SpringOf(spec)))
		}
		return layout.Dimensions{}
	}))
}

func still(int) float64 { return 1 }

func BenchmarkFloats(b *testing.B) { pair(b, harmonicaFloats(false), brioFloats(new(window), flip)) }

// BenchmarkFloatsShared gives the peer its best case.
func BenchmarkFloatsShared(b *testing.B) {
	pair(b, harmonicaFloats(true), brioFloats(new(window), flip))
}

// BenchmarkFloatsAtRest has moving Floats as its peer.
func BenchmarkFloatsAtRest(b *testing.B) {
	pair(b, brioFloats(new(window), flip), brioFloats(new(window), still))
}

const (
	colorCount = 1000
	// A fade outlasts the 16 frames until the target changes.
	fade = 400 * ms
)

func shade(frame int) color.NRGBA {
	return [...]color.NRGBA{{R: 75, G: 71, B: 214, A: 255}, {R: 217, G: 72, B: 47, A: 255}}[frame>>4&1]
}

func colorfulColors() func(n int) float64 {
	type tween struct {
		from, to, now colorful.Color
		target        color.NRGBA
		elapsed       time.Duration
	}
	first, _ := colorful.MakeColor(shade(0))
	w, tweens := new(window), slices.Repeat([]tween{{first, first, first, shade(0), 0}}, colorCount)
	return w.drawing(func(gtx layout.Context) layout.Dimensions {
		for i := range tweens {
			t := &tweens[i]
			t.elapsed += w.dt
			t.now = t.from.BlendOkLab(t.to, min(1, float64(t.elapsed)/float64(fade))).Clamped()
			if target := shade(w.frame); target != t.target {
				t.from, t.target, t.elapsed = t.now, target, 0
				t.to, _ = colorful.MakeColor(target)
			}
			r, g, b := t.now.RGB255()
			w.result = float64(int(r) + int(g) + int(b))
			gtx.Execute(op.InvalidateCmd{})
		}
		return layout.Dimensions{}
	})
}

func brioColors() func(n int) float64 {
	w, values := new(window), make([]gioanim.Color, colorCount)
	return w.drawing(inScene(func(gtx layout.Context) layout.Dimensions {
		for i := range values {
			c := values[i].To(gtx, shade(w.frame), gioanim.Tween(fade, nil))
			w.result = float64(int(c.R) + int(c.G) + int(c.B))
		}
		return layout.Dimensions{}
	}))
}

func BenchmarkColors(b *testing.B) { pair(b, colorfulColors(), brioColors()) }

func TestGioPairsAgree(t *testing.T) {
	floats, peerFloats, sharedFloats := brioFloats(new(window), flip), harmonicaFloats(false), harmonicaFloats(true)
	colors, peerColors := brioColors(), colorfulColors()
	for range 70 {
		got := floats(1)
		tu.Near(t, "Float", got, peerFloats(1), 1e-4)
		tu.Near(t, "Float, shared", got, sharedFloats(1), 1e-4)
		tu.Near(t, "sum of channels", colors(1), peerColors(1), 3)
	}
	var moving, resting window
	brioFloats(&moving, flip)(20)
	brioFloats(&resting, still)(20)
	tu.Equal(t, "frames asked for", [2]bool{moving.asked, resting.asked}, [2]bool{true, false})
}
