// Package film renders an [animtest.Window] off screen, as a GIF or a filmstrip.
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

	"github.com/brio-anim/brio/gioanim/animtest"
)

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
		c.film(w, w.Frame, func(shot *image.RGBA) {
			draw.Draw(sheet, shot.Rect.Add(image.Pt(i%columns*cell.X, i/columns*cell.Y)), shot, image.Point{}, draw.Src)
		})
	}
	if c.err != nil {
		return c.err
	}
	return png.Encode(out, sheet)
}

type camera struct {
	gpu  *headless.Window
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

// film renders every frame that is drawn during run. The image is reused.
func (c *camera) film(w *animtest.Window, run func(), develop func(shot *image.RGBA)) {
	users := w.OnFrame
	defer func() { w.OnFrame = users }()
	w.OnFrame = func(ops *op.Ops) {
		if users != nil {
			users(ops)
		}
		if c.err != nil {
			return
		}
		if err := errors.Join(c.gpu.Frame(ops), c.gpu.Screenshot(c.shot)); err != nil {
			c.err = fmt.Errorf("film: rendering: %w", err)
			return
		}
		onWhite(c.shot.Pix)
		develop(c.shot)
	}
	run()
}

// onWhite gives premultiplied pixels the background of a real window.
func onWhite(pix []uint8) {
	for i := 0; i < len(pix); i += 4 {
		if through := 255 - int(pix[i+3]); through > 0 {
			for j := i; j < i+4; j++ {
				pix[j] = uint8(min(255, int(pix[j])+through))
			}
		}
	}
}
