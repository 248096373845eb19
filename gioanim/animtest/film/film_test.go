package film_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	tu "github.com/brio-anim/brio/internal/testutil"
)

var red = color.NRGBA{R: 255, A: 255}

// growingBar shows a red bar that grows to 100 pixels in a second.
func growingBar(rate float64) *animtest.Window {
	var width gioanim.Float
	w := &animtest.Window{Size: image.Pt(100, 10), Rate: rate}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		size := image.Pt(int(width.From(0).To(gtx, 100, gioanim.Tween(time.Second, nil))+0.5), 10)
		paint.FillShape(gtx.Ops, red, clip.Rect{Max: size}.Op())
		return layout.Dimensions{Size: size}
	})
	return w
}

func redWidth(t *testing.T, img image.Image, from image.Point) (width int) {
	for x := range 100 {
		if c := color.NRGBAModel.Convert(img.At(from.X+x, from.Y)); c == red {
			width++
		} else {
			tu.Equal(t, "background", c, color.Color(color.NRGBA{R: 255, G: 255, B: 255, A: 255}))
		}
	}
	return width
}

func TestStrip(t *testing.T) {
	var out bytes.Buffer
	tu.NoError(t, film.Strip(&out, growingBar(60), 3, 2, 250*time.Millisecond))
	sheet, err := png.Decode(&out)
	tu.NoError(t, err)
	tu.Equal(t, "size", sheet.Bounds().Size(), image.Pt(204, 24))
	for i, corner := range []image.Point{{}, {X: 104}, {Y: 14}} {
		tu.Equal(t, "bar", redWidth(t, sheet, corner), 25*i)
	}
}

func TestGIFPlaysInRealTime(t *testing.T) {
	for _, rate := range []float64{25, 200} {
		var out bytes.Buffer
		w := growingBar(rate)
		tu.NoError(t, film.GIF(&out, w, func() { w.Run(3 * time.Second) }))
		movie, err := gif.DecodeAll(&out)
		tu.NoError(t, err)
		tu.Equal(t, "loop count, where 0 is for ever", movie.LoopCount, 0)
		screen, hundredths := image.NewRGBA(image.Rect(0, 0, 100, 10)), 0
		for i, frame := range movie.Image {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
			tu.Near(t, "bar", float64(redWidth(t, screen, image.Point{})), float64(hundredths), 2)
			tu.Equal(t, "a delay that browsers keep", movie.Delay[i] >= 2, true)
			hundredths += movie.Delay[i]
		}
		tu.Equal(t, "length", hundredths, 300)
	}
}

func TestErrors(t *testing.T) {
	tu.ErrorHas(t, film.GIF(io.Discard, new(animtest.Window), nil), "call Show")
	tu.ErrorHas(t, film.Strip(io.Discard, growingBar(60), 0, 1, 0), "0 shots")
	_, err := film.Image(new(animtest.Window))
	tu.ErrorHas(t, err, "call Show")
	w := growingBar(60)
	w.Size.X = -1
	tu.ErrorHas(t, film.Strip(io.Discard, w, 1, 1, 0), "Size is (-1,10)")
}

func ExampleImage() {
	w := growingBar(100)
	w.Run(500 * time.Millisecond)
	shot, err := film.Image(w)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(shot.At(49, 5), shot.At(50, 5))
	// Output: {255 0 0 255} {255 255 255 255}
}

func ExampleGIF() {
	var file bytes.Buffer
	w := growingBar(25)
	err := film.GIF(&file, w, func() { w.Run(2 * time.Second) })
	fmt.Println(string(file.Next(6)), err)
	// Output: GIF89a <nil>
}

func ExampleStrip() {
	var file bytes.Buffer
	err := film.Strip(&file, growingBar(60), 8, 4, 125*time.Millisecond)
	fmt.Println(string(file.Next(4)[1:]), err)
	// Output: PNG <nil>
}
