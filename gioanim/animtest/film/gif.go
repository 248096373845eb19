package film

import (
	"bytes"
	"image"
	"image/gif"
	"io"
	"math"
	"time"

	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/animtest"
)

// shortestDelay is in hundredths of a second. Browsers slow shorter ones down.
const shortestDelay = 2

// GIF records what the window draws while script acts on it, and writes it as a
// looping GIF in real time. The window must be showing a widget. A Rate of 25 or
// 50 fits the format best; frames less than 20 ms apart are merged.
//
// It writes as it records, so a long film takes no more memory than a short one.
func GIF(out io.Writer, w *animtest.Window, script func()) error {
	c, err := newCamera(w)
	if err != nil {
		return err
	}
	defer c.gpu.Release()

	r := reel{out: out, start: w.Elapsed(), shown: image.NewRGBA(c.shot.Rect), pix: make([]uint8, w.Size.X*w.Size.Y)}
	record := func() {
		w.Frame()
		script()
	}
	eachFrame(w, record, func(layers ...op.CallOp) {
		// Only a new frame tells how long the one before was on screen.
		r.add(c.shot, r.hundredths(w.Elapsed()))
		c.shoot(layers...)
	})
	if c.err != nil {
		return c.err
	}
	r.add(c.shot, max(r.hundredths(w.Elapsed()), r.at+shortestDelay))
	r.flush()
	r.write([]byte(trailer))
	return r.err
}

// The parts of a GIF89a file that are not its frames.
const (
	// headerSize covers the signature and the screen's description, with no global palette.
	headerSize  = 13
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer     = "\x3b"
)

// reel writes a GIF of only the pixels that change.
type reel struct {
	out   io.Writer
	err   error
	start time.Duration
	// shown is the picture up to the time at.
	shown *image.RGBA
	at    int64
	// The last change is held back, since its delay grows until the next one.
	change *image.Paletted
	delay  int64
	// pix and encoded are buffers, reused for each change.
	pix     []uint8
	encoded bytes.Buffer
	begun   bool
}

func (r *reel) hundredths(elapsed time.Duration) int64 {
	return int64((elapsed - r.start) / (10 * time.Millisecond))
}

// add shows a picture until the given time.
func (r *reel) add(picture *image.RGBA, until int64) {
	if until-r.at < shortestDelay {
		return
	}
	changed := difference(r.shown, picture)
	if !changed.Empty() {
		r.flush()
		r.change, r.delay = quantize(r.pix, r.shown, picture, changed), 0
		copy(r.shown.Pix, picture.Pix)
	}
	r.delay += until - r.at
	r.at = until
}

// flush writes the change that is held back. Package gif writes only whole
// files, so this encodes a file of one frame, and takes the frame out of it.
func (r *reel) flush() {
	if r.change == nil || r.err != nil {
		return
	}
	r.encoded.Reset()
	r.err = gif.EncodeAll(&r.encoded, &gif.GIF{
		Image:    []*image.Paletted{r.change},
		Delay:    []int{int(min(r.delay, math.MaxUint16))},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{Width: r.shown.Rect.Dx(), Height: r.shown.Rect.Dy()},
	})
	if r.err != nil {
		return
	}
	file := r.encoded.Bytes()
	if !r.begun {
		r.write(file[:headerSize])
		r.write([]byte(loopForever))
		r.begun = true
	}
	r.write(file[headerSize : len(file)-len(trailer)])
}

func (r *reel) write(data []byte) {
	if r.err == nil {
		_, r.err = r.out.Write(data)
	}
}

func difference(a, b *image.RGBA) (changed image.Rectangle) {
	for y := range a.Rect.Dy() {
		if bytes.Equal(a.Pix[y*a.Stride:][:a.Stride], b.Pix[y*b.Stride:][:b.Stride]) {
			continue
		}
		for x := range a.Rect.Dx() {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return changed
}
