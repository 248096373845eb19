package film_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"runtime"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestBlendsOnWhiteInLinearLight(t *testing.T) {
	w := &animtest.Window{Size: image.Pt(10, 10)}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		defer paint.PushOpacity(gtx.Ops, 0.5).Pop()
		paint.Fill(gtx.Ops, color.NRGBA{A: 255})
		return layout.Dimensions{}
	})
	var sheet, movie bytes.Buffer
	tu.NoError(t, film.Strip(&sheet, w, 1, 1, 0))
	tu.NoError(t, film.GIF(&movie, w, func() {}))
	still, err := film.Image(w)
	tu.NoError(t, err)
	strip, err := png.Decode(&sheet)
	tu.NoError(t, err)
	frame, err := gif.Decode(&movie)
	tu.NoError(t, err)
	for name, picture := range map[string]image.Image{"Image": still, "Strip": strip, "GIF": frame} {
		grey := color.GrayModel.Convert(picture.At(5, 5)).(color.Gray)
		tu.Near(t, name, float64(grey.Y), 187.5, 1)
	}
}

func TestImageIsTheLastFrame(t *testing.T) {
	width := 30
	w := &animtest.Window{Size: image.Pt(100, 10)}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		recording := op.Record(gtx.Ops)
		paint.FillShape(gtx.Ops, red, clip.Rect{Max: image.Pt(width, 10)}.Op())
		op.Defer(gtx.Ops, recording.Stop())
		return layout.Dimensions{}
	})
	width = 60
	shot, err := film.Image(w)
	tu.NoError(t, err)
	tu.Equal(t, "bar", redWidth(t, shot, image.Point{}), 30)
	tu.Equal(t, "frames", w.Frames(), 1)
}

func TestFilmsWhatOnFrameAdds(t *testing.T) {
	w := growingBar(60)
	w.OnFrame = func(ops *op.Ops) { paint.FillShape(ops, red, clip.Rect{Max: image.Pt(7, 10)}.Op()) }
	var out bytes.Buffer
	tu.NoError(t, film.Strip(&out, w, 1, 1, 0))
	sheet, err := png.Decode(&out)
	tu.NoError(t, err)
	tu.Equal(t, "bar", redWidth(t, sheet, image.Point{}), 7)
}

func liveMegabytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

func TestGIFHoldsNoFrames(t *testing.T) {
	w := &animtest.Window{Rate: 25}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		// Squares in opposite corners make each change as large as the window.
		square := image.Rect(0, 0, 10, 10).Add(image.Pt(w.Frames(), 0))
		paint.FillShape(gtx.Ops, red, clip.Rect(square).Op())
		paint.FillShape(gtx.Ops, red, clip.Rect(square.Add(image.Pt(680, 590))).Op())
		gtx.Execute(op.InvalidateCmd{})
		return layout.Dimensions{}
	})
	before := liveMegabytes()
	tu.NoError(t, film.GIF(io.Discard, w, func() {
		w.Run(time.Second)
		tu.Near(t, "megabytes held", liveMegabytes()-before, 0, 6)
	}))
}

// fullDisk fails one write, the nth.
type fullDisk struct{ n int }

func (d *fullDisk) Write(data []byte) (int, error) {
	d.n--
	if d.n == 0 {
		return 0, errors.New("disk full")
	}
	return len(data), nil
}

func TestGIFReportsAFailedWrite(t *testing.T) {
	for _, n := range []int{1, 5} {
		w := growingBar(25)
		tu.ErrorHas(t, film.GIF(&fullDisk{n}, w, func() { w.Run(time.Second) }), "disk full")
	}
}
