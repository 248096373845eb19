package gioanim

import (
	"maps"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/frame"
	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// Scene holds what all the animations of one window share. It sends a single
// frame request for them, which is cheaper than one each and also serves
// widgets in a disabled context.
//
// Its fields may be set at any time, including from within Layout.
type Scene struct {
	// ReducedMotion makes values and transitions jump, and holds loops still.
	// Clocks stay true. Package system reads the user's setting.
	ReducedMotion bool
	// KeepFades makes ReducedMotion gentler: nothing moves or scales, but a
	// [Color] still blends, and every [Transition] but [Stay] is a fade.
	KeepFades bool
	// Paused holds everything but clocks, and asks for no frames for it.
	Paused bool
	// Speed scales time for everything but clocks: 0.2 is slow motion. Anything
	// but a positive, finite number means 1.
	Speed float64
	// MaxDelta is how far a late frame may advance. Zero or less means 50 ms.
	MaxDelta time.Duration
	// Meter gathers Stats. Set its Window and Budget here.
	Meter frame.Meter

	shared shared
	values map[string]any
	stats  frame.Stats
}

// shared is a Scene's entry in gtx.Values. Each internal package finds its own part there.
type shared struct {
	engine.Clock
	grip.Arena
	glide.Scene
	draw.Guard
}

// Layout lays out w, usually the window's whole content, in the scene. It calls w once,
// with a context that has a copy of gtx.Values with one entry added.
//
// A Scene inside another has its own settings and inherits none.
func (s *Scene) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	clock, outer, inner := &s.shared.Clock, engine.Of(&gtx), gtx
	if outer == clock {
		return w(gtx)
	}
	if clock.InLayout() { // Reached again through a context that lost the entry.
		inner.Values = s.values
		return w(inner)
	}
	inner.Values = s.addEntry(gtx.Values)

	settings := engine.Settings{Reduced: &s.ReducedMotion, KeepFades: &s.KeepFades, Paused: &s.Paused, Speed: &s.Speed, MaxDelta: &s.MaxDelta}
	if clock.Begin(&gtx, outer, settings) {
		s.measure()
	}
	defer clock.End(&gtx, outer)
	s.shared.Guard.Begin(gtx.Constraints.Max)
	return s.shared.Layout(inner, clock, func(gtx layout.Context) layout.Dimensions {
		s.shared.Arena.Begin(&gtx)
		dims := w(gtx)
		s.shared.Arena.End(&gtx)
		return dims
	})
}

// addEntry copies the program's map, which may be shared between windows.
func (s *Scene) addEntry(values map[string]any) map[string]any {
	if s.values == nil {
		s.values = make(map[string]any)
	}
	clear(s.values)
	maps.Copy(s.values, values)
	s.values[engine.Key] = &s.shared
	return s.values
}

func (s *Scene) measure() {
	stats, complete := s.Meter.Add(s.RawDelta())
	if complete {
		s.stats = stats
	}
}

// Stats returns the latest complete window of frame statistics, or zero before
// the first. Only frames in motion count: idle gaps and requested sleeps do not.
func (s *Scene) Stats() frame.Stats { return s.stats }

// RawDelta returns the unclamped time between the last two frames, for a graph.
// It is zero for a frame that followed an idle gap or a requested sleep.
func (s *Scene) RawDelta() time.Duration { return s.shared.BusyDelta() }

// ReducedMotion reports whether gtx is in a [Scene] with reduced motion, for
// animation that you step yourself.
func ReducedMotion(gtx layout.Context) bool { return engine.Of(&gtx).Skips(engine.Movement) }
