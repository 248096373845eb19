// Package zoom magnifies a widget, and pans it.
//
// A point of the content is drawn at that point times the scale, plus the offset. The scale and
// the offset's two parts each have an axis. One motion moves all three, so a zoom keeps to its point.
package zoom

import (
	"image"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/internal/num"
)

// Options are the fields of a gioanim.Zoom, which documents them.
type Options struct {
	Min, Max float32
	Motion   engine.Motion
}

// unit is the scale's axis at a scale of 1. It is about a view's size, so that all three come to rest alike.
const unit = 1024

// Zoom is a widget that can be magnified. Set Options before each call.
type Zoom struct {
	Options
	state
	rehearsal engine.Rehearsal[state]

	node   grip.Node
	anchor glide.Owner
	held   bool
	pinch  pinch
	// focus is the point of the view that the scale last changed about.
	focus [2]float64
	// tappedAt and tapped are those of the last tap, if it may be the first of two.
	tappedAt                f32.Point
	tapped                  time.Duration
	onceTapped, twiceTapped bool
	// keys is its claim to the keys, which it renews when the pointer comes to it.
	keys grip.Claim
	// ctrlAt is the frame in which the wheel last turned with Ctrl. It is also the tag for the wheel.
	ctrlAt time.Time
}

// state is what a change of size alters.
type state struct {
	pan [2]axis.Axis
	// growth is the scale less one, in units.
	growth        axis.Axis
	view, content [2]float64
	// wanted is a To that waits for the next layout to tell the sizes.
	wanted goal
}

type goal struct {
	area    image.Rectangle
	motion  engine.Motion
	pending bool
}

// Layout lays out w, and draws it magnified in its own room.
func (z *Zoom) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	z.advance(&gtx)
	scope := z.node.Enter(&gtx, (*member)(z), grip.Place{})
	content, dims := draw.Record(gtx, func(gtx layout.Context) layout.Dimensions { return glide.Anchor(gtx, &z.anchor, 0, w) })
	scope.Settle(&gtx)
	size := gtx.Constraints.Constrain(dims.Size)
	z.fit(&gtx, engine.VectorOf(layout.FPt(size)), engine.VectorOf(layout.FPt(dims.Size)))
	z.followDoubleTap(&gtx, content)
	z.readKeys(&gtx) // After the content, so that an editor in it keeps its keys.
	z.readWheel(&gtx)

	view := clip.Rect{Max: size}.Push(gtx.Ops)
	scope.Listen(gtx.Ops)
	event.Op(gtx.Ops, &z.ctrlAt)
	draw.Transformed(&gtx, content, z.Transform(), 1)
	view.Pop()
	scope.Exit(&gtx, image.Rectangle{Max: size})
	z.rehearsal.Request(&gtx, min(z.pan[0].Wait(), z.pan[1].Wait(), z.growth.Wait()))
	return draw.WithSize(dims, size)
}

func (z *Zoom) advance(gtx *layout.Context) {
	z.growth.Advance(gtx)
	z.bound()
	for i := range z.pan {
		a := &z.pan[i]
		a.Advance(gtx)
		if velocity, ago, hit := a.Hit(); hit {
			a.Rebound(gtx, velocity, ago, z.Motion)
		}
	}
}

// fit takes in the sizes and the limits. The part of the content that was in the middle of the view stays there.
func (z *Zoom) fit(gtx *layout.Context, view, content [2]float64) {
	plain, resized := engine.Plain[state]{Of: &z.state}, view != z.view || content != z.content
	take := z.rehearsal.Begin(gtx, plain, resized || z.wanted.pending)
	defer z.rehearsal.End(plain, take)
	if scale := z.targetScale(); view != z.view || content != z.content || !z.held && scale != z.limit(scale) {
		middle := [2]float64{0.5, 0.5}
		for i := range middle {
			middle[i] = num.Or((z.view[i]/2-z.pan[i].Target())/(z.content[i]*scale), 0.5)
		}
		z.view, z.content, scale = view, content, z.limit(scale)
		z.growth.Jump((scale - 1) * unit)
		for i := range z.pan {
			z.pan[i].Jump(z.span(i, scale).Limit(view[i]/2 - middle[i]*content[i]*scale))
		}
		z.bound()
	}
	if g := z.wanted; g.pending && !z.held {
		z.show(gtx, g.area, g.motion)
	}
	z.wanted.pending = false
}

// span returns the offsets that keep the content in view at a scale. Content that is smaller than the view is centred.
func (z *Zoom) span(i int, scale float64) axis.Span {
	spare := z.view[i] - z.content[i]*scale
	if spare > -0.5 {
		return axis.Span{Lo: spare / 2, Hi: spare / 2}
	}
	return axis.Span{Lo: spare}
}

func (z *Zoom) bound() {
	z.growth.Bounds = axis.Open()
	for i := range z.pan {
		z.pan[i].Bounds, z.pan[i].Extent, z.pan[i].Elastic = z.span(i, z.Scale()), z.view[i], true
	}
}

func (z *Zoom) limits() (least, most float64) {
	least, most = 1, 4
	if num.Positive(float64(z.Min)) {
		least = float64(z.Min)
	}
	if num.Positive(float64(z.Max)) {
		most = float64(z.Max)
	}
	return least, max(least, most)
}

func (z *Zoom) limit(scale float64) float64 {
	least, most := z.limits()
	return num.Clamp(scale, least, most)
}

// Scale returns the present one.
func (z *Zoom) Scale() float64 {
	const smallest = 1.0 / 64 // A bouncy motion must not turn the content over.
	return max(smallest, 1+z.growth.Position()/unit)
}

func (z *Zoom) targetScale() float64 { return 1 + z.growth.Target()/unit }

// Transform takes the content's coordinates to the view's.
func (z *Zoom) Transform() f32.Affine2D {
	scale := float32(z.Scale())
	return f32.NewAffine2D(scale, 0, float32(z.pan[0].Position()), 0, scale, float32(z.pan[1].Position()))
}

// Moving reports whether the content is on its way somewhere.
func (z *Zoom) Moving() bool { return z.growth.Moving() || z.pan[0].Moving() || z.pan[1].Moving() }

// To shows an area of the content, from the next layout on.
func (z *Zoom) To(gtx *layout.Context, area image.Rectangle, m engine.Motion) {
	z.keep()
	z.wanted = goal{area.Canon(), m, true}
	engine.Of(gtx).Wake(gtx, 0)
}

func (z *Zoom) show(gtx *layout.Context, area image.Rectangle, m engine.Motion) {
	scale := z.limit(1)
	if !area.Empty() {
		scale = z.limit(min(z.view[0]/float64(area.Dx()), z.view[1]/float64(area.Dy())))
	}
	middle := engine.VectorOf(layout.FPt(area.Min.Add(area.Max)).Div(2))
	z.send(gtx, scale, [2]float64{z.view[0]/2 - middle[0]*scale, z.view[1]/2 - middle[1]*scale}, m)
}

// keep saves what a command or a gesture does from being taken back.
func (z *Zoom) keep() { z.rehearsal.Keep(engine.Plain[state]{Of: &z.state}) }

// send heads for a scale and an offset, which it keeps in view.
func (z *Zoom) send(gtx *layout.Context, scale float64, offset [2]float64, m engine.Motion) {
	z.growth.Throw((scale-1)*unit, z.growth.Velocity(), m)
	for i := range z.pan {
		z.pan[i].Throw(z.span(i, scale).Limit(offset[i]), z.pan[i].Velocity(), m)
	}
	z.advance(gtx)
	engine.Of(gtx).Wake(gtx, 0)
}

// zoomAbout heads for a scale, so that what would have rested at a point of the view still does.
func (z *Zoom) zoomAbout(gtx *layout.Context, point [2]float64, scale float64, m engine.Motion) {
	z.keep()
	scale = z.limit(scale)
	var offset [2]float64
	for i := range offset {
		offset[i] = point[i] - (point[i]-z.pan[i].Target())*scale/z.targetScale()
	}
	z.send(gtx, scale, offset, m)
}
