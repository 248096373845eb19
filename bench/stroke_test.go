//go:build cgo

package bench

import (
	"image"
	"image/color"
	"os"
	"testing"

	"gioui.org/f32"
	"gioui.org/gpu/headless"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

// BenchmarkStrokeFrame renders whole frames, off screen, of a stroke whose width changes in
// each. The peer is Gio's stroker. The empty frame has what Gio's renderer costs whatever is drawn.
func BenchmarkStrokeFrame(b *testing.B) {
	const side = 96
	if os.Getenv("EGL_PLATFORM")+os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
		b.Setenv("EGL_PLATFORM", "surfaceless")
	}
	data, ink := badge(50, 5), color.NRGBA{A: 0xff}
	icon := shape.Must(shape.Parse(data, "0 0 24 24"))
	path, err := tween.ParsePath(data)
	tu.NoError(b, err)
	contours := path.Contours()
	pixel := func(p tween.Point) f32.Point { return f32.Pt(float32(p.X), float32(p.Y)).Mul(side / 24) }
	for _, c := range []struct {
		name string
		draw func(gtx layout.Context, width float32)
	}{
		{"empty", func(layout.Context, float32) {}},
		{"fill", func(gtx layout.Context, _ float32) { icon.Fill(gtx, side, ink) }},
		{"brio", func(gtx layout.Context, width float32) { icon.Stroke(gtx, side, unit.Dp(width), ink) }},
		{"peer", func(gtx layout.Context, width float32) {
			var p clip.Path
			p.Begin(gtx.Ops)
			for _, contour := range contours {
				p.MoveTo(pixel(contour.Cubics[0][0]))
				for _, k := range contour.Cubics {
					p.CubeTo(pixel(k[1]), pixel(k[2]), pixel(k[3]))
				}
				p.Close()
			}
			paint.FillShape(gtx.Ops, ink, clip.Stroke{Path: p.End(), Width: width}.Op())
		}},
	} {
		b.Run("impl="+c.name, func(b *testing.B) {
			gpu, err := headless.NewWindow(side, side)
			if err != nil {
				b.Skip("no off-screen GPU context: ", err)
			}
			defer gpu.Release()
			gtx := layout.Context{Ops: new(op.Ops), Constraints: layout.Exact(image.Pt(side, side))}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				gtx.Reset()
				c.draw(gtx, 3+float32(times[i%len(times)]))
				tu.NoError(b, gpu.Frame(gtx.Ops))
			}
		})
	}
}
