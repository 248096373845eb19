// Package locate finds out where in the outermost scene a widget has been drawn.
//
// A widget marks its [Spot] during layout. When the scene's content has been recorded, the
// scene's [Finder] replays it, and gives each spot its place. A frame with no mark has no replay.
package locate

import (
	"cmp"
	"image"
	"weak"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/probe"
)

// Spot is the origin of a widget.
type Spot struct {
	// Wakes asks for another frame whenever the place is new.
	Wakes bool
	place Place
	next  Place
}

// Place is where a spot was drawn.
type Place struct {
	// Transform takes the widget's coordinates to the scene's.
	Transform f32.Affine2D
	// Scene is the scene's size.
	Scene image.Point
	// Known is false if the spot was not drawn, or was too small to read.
	Known bool
}

// Place returns where the spot was in the latest finished layout that marked it.
func (s *Spot) Place() Place { return s.place }

// Forget makes the place unknown, until the spot is marked again.
func (s *Spot) Forget() { s.place = Place{} }

// Mark marks the spot at the present transform. Without a scene it does nothing.
func (s *Spot) Mark(gtx *layout.Context) {
	f := FinderOf(gtx)
	if f == nil || f.ops != gtx.Ops || probe.Check() != nil {
		return
	}
	if len(f.marks) == 0 {
		f.slots.Begin(f.ops, gtx.Now)
		f.nothing = op.Record(f.ops).Stop()
	}
	slot := f.slots.Next()
	slot.Bind(f.nothing).Add(f.ops)
	f.marks = append(f.marks, mark{spot: s, slot: slot})
}

type mark struct {
	spot *Spot
	slot *probe.Slot
	id   probe.Mark
}

// Finder finds the spots of a scene, and of the scenes inside it.
type Finder struct {
	// outermost is the finder that does the work. It is nil between layouts.
	outermost *Finder
	ops       *op.Ops
	nothing   op.CallOp
	marks     []mark
	slots     probe.Slots
	// probe is held weakly while no layout needs it, because its router refers to the tags that it has seen.
	probe *probe.Probe
	spare weak.Pointer[probe.Probe]
}

func (f *Finder) finder() *Finder { return f }

// FinderOf returns the finder at work for gtx, or nil. A scene's entry in gtx.Values embeds one.
func FinderOf(gtx *layout.Context) *Finder {
	if entry, ok := gtx.Values[engine.Key].(interface{ finder() *Finder }); ok {
		return entry.finder().outermost
	}
	return nil
}

// Begin starts a layout of a scene. outer is the finder around the scene, or nil.
func (f *Finder) Begin(gtx *layout.Context, outer *Finder) {
	f.outermost, f.ops = cmp.Or(outer, f), gtx.Ops
}

// End ends the layout, and finds the spots in the scene's content.
func (f *Finder) End(gtx *layout.Context, content op.CallOp) {
	if len(f.marks) > 0 {
		f.find(gtx, content)
	} else {
		f.probe = nil
	}
	f.outermost, f.ops = nil, nil
}

func (f *Finder) find(gtx *layout.Context, content op.CallOp) {
	if f.probe = f.spare.Value(); f.probe == nil {
		f.probe = new(probe.Probe)
		f.spare = weak.Make(f.probe)
	}
	f.probe.Reset()
	for i := range f.marks {
		m := &f.marks[i]
		var call op.CallOp
		m.id, call = f.probe.Record()
		m.slot.Bind(call)
		m.spot.next = Place{}
	}
	f.probe.Replay([]op.CallOp{content})
	for _, m := range f.marks { // A spot that was also measured has a mark that is not drawn.
		m.slot.Bind(f.nothing)
		if place := f.probe.Place(m.id); place.Legible() {
			m.spot.next = Place{Transform: place.Affine2D, Scene: gtx.Constraints.Max, Known: true}
		}
	}
	for _, m := range f.marks {
		if m.spot.Wakes && m.spot.next != m.spot.place {
			engine.Of(gtx).Wake(gtx, 0)
		}
		m.spot.place = m.spot.next
	}
	clear(f.marks)
	f.marks = f.marks[:0]
}
