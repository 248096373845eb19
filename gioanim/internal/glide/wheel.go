package glide

import (
	"image"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/draw"
)

// wheelListener hears the wheel without taking any of it. By its step alone, a notch
// that scrolls a plain layout.List looks like a jump to the Glides in its rows.
type wheelListener struct {
	filter event.Filter
	// frame is the scene's frame in which it last heard the wheel, and at where that was.
	frame uint64
	at    f32.Point
}

// read reads the wheel, and reports whether to listen for the next frame: whether a Glide could be in a plain list.
func (l *wheelListener) read(gtx *layout.Context, r *Region) (listen bool) {
	for i := 0; i < len(r.instances) && !listen; i++ {
		listen = r.instances[i].drawn && r.clipped(&r.instances[i])
	}
	if !listen || !gtx.Enabled() {
		return false
	}
	if f, _ := l.filter.(pointer.Filter); f.Target != l { // It is boxed once, and again if the region has been copied.
		l.filter = pointer.Filter{Target: l, Kinds: pointer.Scroll}
	}
	for {
		ev, _ := gtx.Event(l.filter)
		e, ok := ev.(pointer.Event)
		if !ok {
			return true
		}
		l.frame, l.at = r.scene.clock.Frame(), e.Position
	}
}

// add puts the listener above the region's content, deferred content included.
func (l *wheelListener) add(ops *op.Ops) {
	const far = 1 << 19
	macro := op.Record(ops)
	pass := pointer.PassOp{}.Push(ops)
	draw.Listen(ops, image.Rect(-far, -far, far, far), l)
	// A tag's last area is the one that accessibility sees. An empty one leaves the content to be found.
	draw.Listen(ops, image.Rectangle{}, l)
	pass.Pop()
	op.Defer(ops, macro.Stop())
}

// clipped reports whether there is a clip between an instance and its anchor, as there is in any list.
func (r *Region) clipped(in *instance) bool {
	own := r.finder.probe.Clip(in.mark).ID
	return own != 0 && own != r.finder.probe.Clip(r.spaces[r.spaces[in.space].anchor].mark).ID
}

// scrolled reports whether the wheel accounts for an instance's step in this frame. The clip
// around it is then the list's, under the pointer, or else its row's, which has moved from wasAt.
func (r *Region) scrolled(in *instance, wasAt f32.Point) bool {
	if r.wheel.frame != r.scene.clock.Frame() || !r.clipped(in) {
		return false
	}
	clip, at := r.finder.probe.Clip(in.mark), r.wheel.at
	if parent := r.parentOf(in.space); parent != nil {
		at = parent.at.Invert().Transform(at)
	}
	return clip.Min != wasAt || clip.Min.X <= at.X && at.X < clip.Max.X && clip.Min.Y <= at.Y && at.Y < clip.Max.Y
}
