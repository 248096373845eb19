// Package locate finds out where in the outermost scene a widget has been drawn.
//
// A widget marks its [Spot] during layout. When the scene's content has been recorded, the
// scene's [Finder] replays it, and gives each spot its place. A frame with no mark has no replay.
package locate

import (
	"cmp"
	"image"
	"slices"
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
	// Lost may point at a function, which is called when the spot has been found in one layout, and not in the next.
	Lost  *func(layout.Context)
	place Place
	// next is the place that the present layout gives it.
	next Place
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

// ToScene returns the bounds in the scene of an area of the widget.
func (p Place) ToScene(area image.Rectangle) image.Rectangle { return p.bounds(p.Transform, area) }

// Room returns the bounds of the scene, in the widget's coordinates.
func (p Place) Room() image.Rectangle {
	return p.bounds(p.Transform.Invert(), image.Rectangle{Max: p.Scene})
}

func (p Place) bounds(t f32.Affine2D, area image.Rectangle) (bounds image.Rectangle) {
	if !p.Known {
		return area
	}
	for i, corner := range [...]image.Point{area.Min, {area.Max.X, area.Min.Y}, {area.Min.X, area.Max.Y}, area.Max} {
		at := t.Transform(layout.FPt(corner)).Round()
		if i == 0 {
			bounds = image.Rectangle{at, at}
		}
		bounds.Min = image.Pt(min(bounds.Min.X, at.X), min(bounds.Min.Y, at.Y))
		bounds.Max = image.Pt(max(bounds.Max.X, at.X), max(bounds.Max.Y, at.Y))
	}
	return bounds
}

// Place returns where the spot was in the scene's last layout.
func (s *Spot) Place() Place { return s.place }

// Mark marks the spot at the present transform. Without a scene it does nothing.
func (s *Spot) Mark(gtx *layout.Context) {
	f := FinderOf(gtx)
	if f == nil || f.ops != gtx.Ops || probe.Check() != nil {
		return
	}
	if len(f.marks) == 0 {
		f.slots.Begin(f.ops, gtx.Now)
		f.nothing, f.find = op.Record(f.ops).Stop(), findMarks
	}
	if !s.place.Known {
		s.place.Scene = f.size
	}
	slot := f.slots.Next()
	slot.Bind(f.nothing).Add(f.ops)
	f.marks = append(f.marks, mark{spot: s, slot: slot})
}

func (s *Spot) watched() bool { return s.Lost != nil && *s.Lost != nil }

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
	size      image.Point
	nothing   op.CallOp
	marks     []mark
	// found are the spots that have a place.
	found []*Spot
	slots probe.Slots
	// probe is held weakly while no layout needs it, because its router refers to the tags that it has seen.
	probe *probe.Probe
	spare weak.Pointer[probe.Probe]
	// find is findMarks. Through this field, only a program that marks a spot links the probe.
	find func(*Finder, op.CallOp)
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
	f.outermost, f.ops, f.size = cmp.Or(outer, f), gtx.Ops, gtx.Constraints.Max
}

// End ends the layout, and finds the spots in the scene's content.
func (f *Finder) End(gtx *layout.Context, content op.CallOp) {
	for _, s := range f.found {
		s.next = Place{}
	}
	switch {
	case !gtx.Enabled(): // It is only measured.
	case len(f.marks) > 0:
		f.find(f, content)
		f.tell(gtx)
	default:
		f.probe = nil
		f.tell(gtx)
	}
	clear(f.marks)
	f.outermost, f.ops, f.marks = nil, nil, f.marks[:0]
}

func findMarks(f *Finder, content op.CallOp) {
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
			m.spot.next = Place{Transform: place.Affine2D, Scene: f.size, Known: true}
		}
	}
}

// tell gives the spots their new places.
func (f *Finder) tell(gtx *layout.Context) {
	for _, m := range f.marks {
		if m.spot.next.Known && !slices.Contains(f.found, m.spot) {
			f.found = append(f.found, m.spot)
		}
	}
	f.found = slices.DeleteFunc(f.found, func(s *Spot) bool {
		if s.Wakes && s.next != s.place && (s.next.Known || s.watched()) {
			engine.Of(gtx).Wake(gtx, 0)
		}
		if s.place = s.next; !s.place.Known && s.watched() {
			(*s.Lost)(*gtx)
		}
		return !s.place.Known
	})
}
