package zoom

import (
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

const (
	// Two taps within doubleTime, and doubleSlop dp of each other, zoom in to tapScale.
	doubleTime, doubleSlop, tapScale = 400 * time.Millisecond, 40, 2.5
	// give is how much of a pinch past a limit shows, as a power.
	give = 0.35
)

// pinch is how two fingers have taken hold.
type pinch struct {
	// point is the content's, between the fingers.
	point [2]float64
	// scalePerPixel is the scale that they ask for, over their distance.
	scalePerPixel float64
}

// member is a Zoom as gestures see it.
type member Zoom

func (m *member) Traits() grip.Traits {
	t := grip.Traits{Scrolls: true, Patient: true}
	for i := range m.pan {
		t.Axes[i] = m.pan[i].Bounds.Lo < m.pan[i].Bounds.Hi
	}
	return t
}

func (m *member) Advance(gtx layout.Context) (flying bool) {
	(*Zoom)(m).advance(&gtx)
	return !m.growth.Moving() && (m.pan[0].InFlight(&gtx) || m.pan[1].InFlight(&gtx))
}

func (m *member) Room(i int, forward bool) grip.Room {
	unwind, free := m.pan[i].Room(forward)
	return grip.Room{Unwind: unwind, Free: free, Elastic: true}
}

func (m *member) Hold() {
	z := (*Zoom)(m)
	z.keep()
	z.held, z.focus = true, [2]float64{z.view[0] / 2, z.view[1] / 2}
	z.growth.Stop()
	z.pan[0].Stop()
	z.pan[1].Stop()
}

func (m *member) Pull(i int, distance float64) {
	(*Zoom)(m).keep()
	m.pan[i].Pull(distance)
}

func (m *member) Pinch(centre f32.Point, apart float64, first bool) {
	z := (*Zoom)(m)
	z.keep()
	z.focus, apart = engine.VectorOf(centre), max(1, apart)
	if scale := z.Scale(); first {
		limit := z.limit(scale)
		z.pinch.scalePerPixel = limit * math.Pow(scale/limit, 1/give) / apart
		for i := range z.pan {
			z.pinch.point[i] = (z.focus[i] - z.pan[i].Position()) / scale
		}
	}
	asked := z.pinch.scalePerPixel * apart
	scale := z.limit(asked) * math.Pow(asked/z.limit(asked), give)
	z.growth.Jump((scale - 1) * unit)
	z.bound()
	for i := range z.pan {
		z.pan[i].Jump(z.focus[i] - z.pinch.point[i]*scale)
	}
}

func (m *member) Release(gtx layout.Context, t grip.Throw) {
	z := (*Zoom)(m)
	z.advance(&gtx)
	z.keep()
	z.held = false
	if scale := z.Scale(); scale != z.limit(scale) {
		z.zoomAbout(&gtx, z.focus, scale, z.Motion)
		return
	}
	for i := range z.pan {
		a := &z.pan[i]
		if velocity := a.Resist(t.Velocity[i]); a.Beyond() != 0 {
			a.Throw(a.Bounds.Limit(a.Rest(velocity, 0)), velocity, z.Motion)
		} else {
			a.Coast(velocity, 0, engine.SnapPixels)
		}
		a.Step(&gtx, t.Ago)
	}
	z.advance(&gtx)
	engine.Of(&gtx).Wake(&gtx, 0)
}

func (m *member) Tap(gtx layout.Context, at f32.Point, when time.Duration) {
	z := (*Zoom)(m)
	double := z.onceTapped && when-z.tapped < doubleTime && engine.Length(at.Sub(z.tappedAt)) < doubleSlop*engine.PixelsPerDp(gtx.Metric)
	z.tappedAt, z.tapped, z.onceTapped, z.twiceTapped = at, when, !double, double
	if double {
		engine.Of(&gtx).Wake(&gtx, 0)
	}
}

// followDoubleTap zooms in or out after a double tap, unless that was on text, where it selects a word.
func (z *Zoom) followDoubleTap(gtx *layout.Context, content op.CallOp) {
	if !z.twiceTapped || !gtx.Enabled() {
		return
	}
	if z.twiceTapped = false; probe.CursorAt(content, z.Transform().Invert().Transform(z.tappedAt)) == pointer.CursorText {
		return
	}
	const nearly = 1.01
	scale := z.limit(1)
	if z.targetScale() < nearly*scale {
		scale *= tapScale
	}
	z.zoomAbout(gtx, engine.VectorOf(z.tappedAt), scale, z.Motion)
}
