package inbox

import (
	"image"
	"os"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/gpu/headless"
	"gioui.org/io/key"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// timedWindow draws the inbox off screen, and adds up what its frames cost.
type timedWindow struct {
	*mailUser
	gpu            *headless.Window
	ops            op.Ops
	layout, render time.Duration
}

func newTimedWindow(b *testing.B) *timedWindow {
	if os.Getenv("EGL_PLATFORM")+os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
		b.Setenv("EGL_PLATFORM", "surfaceless")
	}
	size := image.Pt(900, 640)
	gpu, err := headless.NewWindow(size.X, size.Y)
	tu.NoError(b, err)
	b.Cleanup(gpu.Release)
	return &timedWindow{mailUser: newMailUser(b, &animtest.Window{Size: size}), gpu: gpu}
}

// frame draws one frame, a sixtieth of a second after the last, and reports whether the inbox asked for it.
func (w *timedWindow) frame() (asked bool) {
	start := time.Now()
	if asked = w.Run(time.Second/60) > 0; !asked {
		w.Frame()
	}
	routed := time.Now()
	w.ops.Reset()
	w.Drawn().Add(&w.ops)
	tu.NoError(w.t, w.gpu.Frame(&w.ops))
	// Reading a pixel back waits for the GPU to finish.
	tu.NoError(w.t, w.gpu.Screenshot(image.NewRGBA(image.Rect(0, 0, 1, 1))))
	w.layout, w.render = w.layout+routed.Sub(start), w.render+time.Since(routed)
	return asked
}

// BenchmarkFrame times whole frames of the inbox in motion, beside those of a twin that has done the
// same and come to rest. The two take turns, so they meet the same noise. "layout" includes routing.
func BenchmarkFrame(b *testing.B) {
	click := func(name string) func(*mailUser) { return func(u *mailUser) { u.Click(u.place(name)) } }
	escape := func(u *mailUser) { u.Key(key.NameEscape, 0) }
	wheel := func(by float32) func(*mailUser) {
		return func(u *mailUser) { u.Scroll(f32.Pt(450, 300), f32.Pt(0, by)) }
	}
	sort := func(order mailOrder) func(*mailUser) {
		return func(u *mailUser) { u.inbox.folder().sort(order); u.Frame() }
	}
	for _, c := range []struct {
		name  string
		steps [2]func(*mailUser)
	}{
		{"scroll", [2]func(*mailUser){wheel(300), wheel(-300)}},
		{"sort", [2]func(*mailUser){sort(bySender), sort(byDate)}},
		{"open", [2]func(*mailUser){click("City Library"), click("Back")}},
		{"drawer", [2]func(*mailUser){click("Menu"), escape}},
	} {
		b.Run(c.name, func(b *testing.B) {
			moving, resting := newTimedWindow(b), newTimedWindow(b)
			// One operation is a step and its way back, with this many frames of each.
			const framesPerStep = 12
			round := func() {
				for _, step := range c.steps {
					moving.settle()
					step(moving.mailUser)
					step(resting.mailUser)
					resting.Run(3 * time.Second)
					for range framesPerStep {
						tu.Equal(b, "in motion", moving.frame(), true)
						resting.frame()
					}
				}
			}
			round() // This fills the caches of text and paths.
			moving.layout, moving.render, resting.layout, resting.render = 0, 0, 0, 0
			for b.Loop() {
				round()
			}
			frames := float64(b.N * len(c.steps) * framesPerStep)
			for name, w := range map[string]*timedWindow{"moving": moving, "resting": resting} {
				for part, spent := range map[string]time.Duration{"layout": w.layout, "render": w.render, "whole": w.layout + w.render} {
					b.ReportMetric(spent.Seconds()*1000/frames, name+"-"+part+"-ms/frame")
				}
			}
			b.ReportMetric(float64(moving.layout+moving.render)/float64(resting.layout+resting.render), "moving/resting")
			b.ReportMetric(0, "ns/op") // It would count the untimed frames too.
		})
	}
}
