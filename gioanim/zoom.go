package gioanim

import (
	"image"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/zoom"
)

// Zoom lets the user magnify a widget: by a pinch, a double tap, Ctrl with the wheel, or the keys
// +, - and 0, which need Ctrl while a widget has the focus. Of several Zooms, the keys go
// to the one that a pointer last came to. Input follows what is drawn.
//
// Magnified content pans by finger, mouse, wheel and arrows, and stays in view. In a [Scene],
// what a drag has left at its edge goes to a [Pager] or a [Drag] around it. It holds its place through a resize.
type Zoom struct {
	// Min and Max limit the scale. Zero means 1 and 4.
	Min, Max float32
	// Motion moves it after a double tap, a key or a pinch past its limits.
	Motion Motion

	zoom zoom.Zoom
}

// inner returns the zoom's workings, with the fields as they are now.
func (z *Zoom) inner() *zoom.Zoom {
	z.zoom.Options = zoom.Options{Min: z.Min, Max: z.Max, Motion: z.Motion.plan}
	return &z.zoom
}

// Layout lays out w as usual, and draws it magnified and clipped to its own size.
// If that is less than the least that the constraints allow, it is centred in that.
func (z *Zoom) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	return z.inner().Layout(gtx, w)
}

// To zooms until an area of the widget fills the view, as far as the limits allow. An empty area zooms out.
// It is a command, unlike a value's To: call it once. It does nothing while the user holds the widget.
func (z *Zoom) To(gtx layout.Context, area image.Rectangle, m Motion) {
	z.inner().To(&gtx, area, m.plan)
}

// Scale returns the magnification as of the latest frame.
func (z *Zoom) Scale() float32 { return float32(z.zoom.Scale()) }

// Transform takes a point of the widget to where it is drawn, as of the latest frame.
func (z *Zoom) Transform() f32.Affine2D { return z.zoom.Transform() }

// Moving reports whether the widget is zooming or coasting by itself.
func (z *Zoom) Moving() bool { return z.zoom.Moving() }
