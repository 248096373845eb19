package playback_test

import (
	"encoding/json"
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"gioui.org/gpu/headless"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/lottie"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// lottieCases are an icon of 3 layers and an illustration of 20, and that with its layers ten times over.
var lottieCases = []struct {
	name, file   string
	side, copies int
}{{"icon", "icon", 96, 1}, {"illustration", "illustration", 512, 1}, {"illustration×10", "illustration", 512, 10}}

func lottieFile(b *testing.B, name string, copies int) []byte {
	data, err := os.ReadFile("testdata/" + name + ".json")
	tu.NoError(b, err)
	var file map[string]json.RawMessage
	var layers []json.RawMessage
	tu.NoError(b, json.Unmarshal(data, &file))
	tu.NoError(b, json.Unmarshal(file["layers"], &layers))
	file["layers"], err = json.Marshal(slices.Repeat(layers, copies))
	tu.NoError(b, err)
	data, err = json.Marshal(file)
	tu.NoError(b, err)
	return data
}

// lottieFrames returns a function that builds the next frame of a loop at 60 Hz. The first laps have been played.
func lottieFrames(b *testing.B, data []byte, side int) func() *op.Ops {
	animation, err := lottie.Parse(data)
	tu.NoError(b, err)
	player := lottie.Player{Animation: animation, Loop: true}
	gtx := layout.Context{Ops: new(op.Ops), Constraints: layout.Exact(image.Pt(side, side)), Now: time.Unix(1, 0)}
	next := func() *op.Ops {
		gtx.Reset()
		gtx.Now = gtx.Now.Add(time.Second / 60)
		player.Layout(gtx)
		return gtx.Ops
	}
	for range 240 {
		next()
	}
	return next
}

func BenchmarkLottieParse(b *testing.B) {
	for _, c := range lottieCases {
		b.Run(c.name, func(b *testing.B) {
			data := lottieFile(b, c.file, c.copies)
			for b.Loop() {
				_, err := lottie.Parse(data)
				tu.NoError(b, err)
			}
		})
	}
}

func BenchmarkLottieFrame(b *testing.B) {
	for _, c := range lottieCases {
		b.Run(c.name, func(b *testing.B) {
			next := lottieFrames(b, lottieFile(b, c.file, c.copies), c.side)
			b.ReportAllocs()
			for b.Loop() {
				next()
			}
		})
	}
}

// BenchmarkLottieRendering times Gio's rendering of the frames, and gives their building as a percentage of that.
func BenchmarkLottieRendering(b *testing.B) {
	if os.Getenv("EGL_PLATFORM") == "" {
		b.Setenv("EGL_PLATFORM", "surfaceless")
	}
	for _, c := range lottieCases {
		b.Run(c.name, func(b *testing.B) {
			next := lottieFrames(b, lottieFile(b, c.file, c.copies), c.side)
			window, err := headless.NewWindow(c.side, c.side)
			tu.NoError(b, err)
			defer window.Release()
			// Reading a pixel waits for the renderer to finish.
			pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
			render := func(ops *op.Ops) {
				tu.NoError(b, window.Frame(ops))
				tu.NoError(b, window.Screenshot(pixel))
			}
			render(next())
			var building, rendering time.Duration
			for b.Loop() {
				start := time.Now()
				ops := next()
				built := time.Now()
				render(ops)
				building, rendering = building+built.Sub(start), rendering+time.Since(built)
			}
			b.ReportMetric(float64(rendering)/float64(b.N), "ns/op")
			b.ReportMetric(100*float64(building)/float64(rendering), "%building")
		})
	}
}
