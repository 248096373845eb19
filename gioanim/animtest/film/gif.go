package film

import (
	"image"
	"image/gif"
	"io"
	"math"
	"time"

	"github.com/brio-anim/brio/gioanim/animtest"
)

// shortestDelay is in hundredths of a second. Browsers slow shorter ones down.
const shortestDelay = 2

// GIF records what the window draws while script acts on it, and writes it as a
// looping GIF in real time. The window must be showing a widget. A Rate of 25 or
// 50 fits the format best; frames less than 20 ms apart are merged.
func GIF(out io.Writer, w *animtest.Window, script func()) error {
	c, err := newCamera(w)
	if err != nil {
		return err
	}
	defer c.gpu.Release()

	r := reel{start: w.Elapsed(), shown: image.NewRGBA(c.shot.Rect), waiting: image.NewRGBA(c.shot.Rect)}
	c.film(w, func() {
		w.Frame()
		script()
	}, func(shot *image.RGBA) {
		r.cut(r.hundredths(w.Elapsed()))
		copy(r.waiting.Pix, shot.Pix)
	})
	if c.err != nil {
		return c.err
	}
	r.cut(max(r.hundredths(w.Elapsed()), r.at+shortestDelay))
	r.gif.Config = image.Config{Width: c.shot.Rect.Dx(), Height: c.shot.Rect.Dy()}
	return gif.EncodeAll(out, &r.gif)
}

// reel builds a GIF of only the pixels that change.
type reel struct {
	gif   gif.GIF
	start time.Duration
	// shown is the picture up to the time at, and waiting the one from then on.
	shown, waiting *image.RGBA
	at             int64
}

func (r *reel) hundredths(elapsed time.Duration) int64 {
	return int64((elapsed - r.start) / (10 * time.Millisecond))
}

// cut adds the waiting picture, to be shown until the given time.
func (r *reel) cut(until int64) {
	if until-r.at < shortestDelay {
		return
	}
	delay := int(min(until-r.at, math.MaxUint16))
	r.at = until
	changed := difference(r.shown, r.waiting)
	if changed.Empty() {
		last := &r.gif.Delay[len(r.gif.Delay)-1]
		*last = min(*last+delay, math.MaxUint16)
		return
	}
	r.gif.Image = append(r.gif.Image, quantize(r.shown, r.waiting, changed))
	r.gif.Delay = append(r.gif.Delay, delay)
	r.gif.Disposal = append(r.gif.Disposal, gif.DisposalNone)
	copy(r.shown.Pix, r.waiting.Pix)
}

func difference(a, b *image.RGBA) (changed image.Rectangle) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return changed
}
