package gioanim

import (
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Values keeps a V, such as a [Float] or a struct of several, for each key that is in use.
// It forgets the others, so it does not grow with the keys that it has seen.
//
//	width := bars.Of(gtx, id).To(gtx, target, motion)
type Values[K comparable, V any] struct {
	store engine.Store[K, V]
	// frame counts the frames that have used it, of which now is the latest.
	frame uint64
	now   time.Time
	// sceneFrame is the scene's number for that frame, or zero outside a scene.
	sceneFrame uint64
}

// Of returns the value for a key, which is valid during this frame. It is the zero V unless the key
// was asked for in the last frame. Outside a [Scene], frames that ask for no key don't count.
func (s *Values[K, V]) Of(gtx layout.Context, key K) *V {
	if s.frame == 0 || gtx.Now.After(s.now) || gtx.Enabled() && gtx.Now.Before(s.now) {
		sceneFrame := engine.Of(&gtx).Frame()
		if s.sceneFrame != 0 && sceneFrame > s.sceneFrame+1 {
			s.frame++
		}
		s.frame, s.now, s.sceneFrame = s.frame+1, gtx.Now, sceneFrame
	}
	return s.store.Get(key, s.frame)
}

// Floats animates a slice of numbers whose length may change, such as a chart's.
// A number that is added grows from zero, and one that is removed shrinks to zero before it goes.
type Floats struct {
	each    []Float
	values  []float32
	count   Float
	started bool
}

// To moves toward targets, as [Value.To] does, and returns the numbers for this frame. They are
// valid until the next call, and there are more than targets while some are on their way out.
func (f *Floats) To(gtx layout.Context, targets []float32, m Motion) []float32 {
	for len(f.each) < len(targets) {
		if f.each = append(f.each, Float{}); f.started {
			f.each[len(f.each)-1].Jump(0)
		}
	}
	f.started, f.values = true, f.values[:0]
	kept := max(len(targets), engine.WholePixels(0.499+float64(f.count.To(gtx, float32(len(targets)), m))))
	for i := range f.each {
		var target float32
		if i < len(targets) {
			target = targets[i]
		}
		if f.values = append(f.values, f.each[i].To(gtx, target, m)); f.each[i].Moving() {
			kept = max(kept, i+1)
		}
	}
	f.each = f.each[:min(kept, len(f.each))]
	return f.values[:len(f.each)]
}

// Len returns how many numbers there are as of the latest frame. It moves
// smoothly from one length to the next, for spacing bars or points by it.
func (f *Floats) Len() float32 { return max(0, f.count.Value()) }

// Moving reports whether any number has yet to arrive.
func (f *Floats) Moving() bool {
	for i := range f.each {
		if f.each[i].Moving() {
			return true
		}
	}
	return f.count.Moving()
}
