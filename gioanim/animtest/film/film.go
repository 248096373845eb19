// Package film renders an [animtest.Window] off screen, as an image, a
// filmstrip or a GIF. As in a real window, the background is white.
//
// It uses Gio's gpu/headless, so on Linux it needs cgo and EGL, though no
// display. That is why it is apart from animtest. If neither a display nor
// EGL_PLATFORM is set, it sets EGL_PLATFORM=surfaceless for the process.
package film

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"os"
	"time"

	"gioui.org/gpu/headless"
	"gioui.org/op"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim/animtest"
)

// Image returns what the window shows now, which is its last frame. It draws no
// new one, so a widget that failed to ask for a frame is seen to be out of date.
func Image(w *animtest.Window) (*image.RGBA, error) {
	c, err := newCamera(w)
	if err != nil {
		return nil, err
	}
	defer c.gpu.Release()

	c.shoot(w.Drawn())
	if c.err != nil {
		return nil, c.err
	}
	return c.shot, nil
}

// Strip writes a PNG of several shots, one every interval from now on, in rows
// of the given number of columns. It runs the window, which must be showing a widget.
func Strip(out io.Writer, w *animtest.Window, shots, columns int, interval time.Duration) error {
	const gutter, mostShots = 4, 1000
	if shots < 1 || shots > mostShots || columns < 1 {
		return fmt.Errorf("film: %d shots in %d columns; there must be 1 to %d shots, and a column", shots, columns, mostShots)
	}
	columns = min(columns, shots)
	c, err := newCamera(w)
	if err != nil {
		return err
	}
	defer c.gpu.Release()

	cell := w.Size.Add(image.Pt(gutter, gutter))
	sheet := image.NewRGBA(image.Rect(0, 0, columns*cell.X-gutter, (shots+columns-1)/columns*cell.Y-gutter))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.Gray{Y: 0x80}), image.Point{}, draw.Src)
	for i := range shots {
		if i > 0 {
			w.Run(interval)
		}
		eachFrame(w, w.Frame, c.shoot)
		corner := image.Pt(i%columns*cell.X, i/columns*cell.Y)
		draw.Draw(sheet, c.shot.Rect.Add(corner), c.shot, image.Point{}, draw.Src)
	}
	if c.err != nil {
		return c.err
	}
	return png.Encode(out, sheet)
}

type camera struct {
	gpu  *headless.Window
	ops  op.Ops
	shot *image.RGBA
	err  error
}

func newCamera(w *animtest.Window) (*camera, error) {
	if w.Frames() == 0 {
		return nil, errors.New("film: the window shows nothing; call Show first")
	}
	const largest = 1 << 13
	if min(w.Size.X, w.Size.Y) < 1 || max(w.Size.X, w.Size.Y) > largest {
		return nil, fmt.Errorf("film: Size is %v; each side must be from 1 to %d", w.Size, largest)
	}
	if os.Getenv("EGL_PLATFORM")+os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
		if err := os.Setenv("EGL_PLATFORM", "surfaceless"); err != nil {
			return nil, fmt.Errorf("film: %w", err)
		}
	}
	gpu, err := headless.NewWindow(w.Size.X, w.Size.Y)
	if err != nil {
		return nil, fmt.Errorf("film: no off-screen GPU context: %w", err)
	}
	return &camera{gpu: gpu, shot: image.NewRGBA(image.Rectangle{Max: w.Size})}, nil
}

// shoot renders the layers into c.shot. After a failure it does nothing.
func (c *camera) shoot(layers ...op.CallOp) {
	if c.err != nil {
		return
	}
	// The GPU blends in linear light, so the white must be there before it draws.
	c.ops.Reset()
	paint.Fill(&c.ops, color.NRGBA{R: 255, G: 255, B: 255, A: 255})
	for _, layer := range layers {
		layer.Add(&c.ops)
	}
	err := errors.Join(c.gpu.Frame(&c.ops), c.gpu.Screenshot(c.shot))
	if err != nil {
		c.err = fmt.Errorf("film: rendering: %w", err)
	}
}

// eachFrame passes on every frame that is drawn during run, and what the
// window's own OnFrame draws over it.
func eachFrame(w *animtest.Window, run func(), see func(layers ...op.CallOp)) {
	own := w.OnFrame
	defer func() { w.OnFrame = own }()
	w.OnFrame = func(ops *op.Ops) {
		recording := op.Record(ops)
		if own != nil {
			own(ops)
		}
		see(w.Drawn(), recording.Stop())
	}
	run()
}
