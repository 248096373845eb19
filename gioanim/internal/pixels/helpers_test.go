package pixels

import (
	"image"
	"image/color"
	"math"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const ms = time.Millisecond

var (
	black = color.NRGBA{A: 255}
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}

	// linear is a tenth of the way after each 100 ms.
	linear = gioanim.Tween(time.Second, nil)
	// margin is the room on each side of the widget, where anything that spills over shows.
	margin = image.Pt(100, 100)
)

// show lays a widget out in a Scene, with up to 200 by 200 pixels.
func show(widget layout.Widget) *animtest.Window {
	var scene gioanim.Scene
	w := &animtest.Window{Size: image.Pt(400, 400), Rate: 100}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		defer op.Offset(margin).Push(gtx.Ops).Pop()
		gtx.Constraints = layout.Constraints{Max: image.Pt(200, 200)}
		return scene.Layout(gtx, widget)
	})
	return w
}

// block is a widget of one colour.
func block(c color.NRGBA, width, height int) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		size := image.Pt(width, height)
		paint.FillShape(gtx.Ops, c, clip.Rect{Max: size}.Op())
		return layout.Dimensions{Size: size}
	}
}

// picture is a rendered frame, with the widget's corner at (0, 0).
type picture struct {
	t *testing.T
	*image.RGBA
}

func look(t *testing.T, w *animtest.Window) picture {
	t.Helper()
	shot, err := film.Image(w)
	tu.NoError(t, err)
	shot.Rect = shot.Rect.Sub(margin)
	return picture{t, shot}
}

// is allows for the roundings of different GPUs.
func (p picture) is(x, y int, want color.NRGBA) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 }
	got := p.RGBAAt(x, y)
	return near(got.R, want.R) && near(got.G, want.G) && near(got.B, want.B)
}

// pixel fails unless a pixel has a colour.
func (p picture) pixel(x, y int, want color.NRGBA) {
	p.t.Helper()
	if !p.is(x, y, want) {
		p.t.Fatalf("the pixel at (%d, %d) is %v, want %v", x, y, p.RGBAAt(x, y), want)
	}
}

// fills fails unless a colour fills a rectangle, and is nowhere else.
func (p picture) fills(c color.NRGBA, want image.Rectangle) {
	p.t.Helper()
	var bounds image.Rectangle
	count := 0
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if p.is(x, y, c) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
				count++
			}
		}
	}
	if bounds != want || count != want.Dx()*want.Dy() {
		p.t.Fatalf("%v covers %d pixels within %v, want all of %v", c, count, bounds, want)
	}
}

// blank fails if anything is drawn.
func (p picture) blank() {
	p.t.Helper()
	p.fills(white, p.Rect)
}

// over returns top at an opacity over bottom. Gio blends in linear light, so
// this decodes and encodes by the sRGB standard's formulas.
func over(top color.NRGBA, opacity float64, bottom color.NRGBA) color.NRGBA {
	decode := func(c uint8) float64 {
		if c <= 10 {
			return float64(c) / 255 / 12.92
		}
		return math.Pow((float64(c)/255+0.055)/1.055, 2.4)
	}
	blend := func(a, b uint8) uint8 {
		light := decode(a)*opacity + decode(b)*(1-opacity)
		if light <= 0.0031308 {
			return uint8(math.Round(255 * 12.92 * light))
		}
		return uint8(math.Round(255 * (1.055*math.Pow(light, 1/2.4) - 0.055)))
	}
	return color.NRGBA{R: blend(top.R, bottom.R), G: blend(top.G, bottom.G), B: blend(top.B, bottom.B), A: 255}
}
